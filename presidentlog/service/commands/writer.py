"""Stores a command's events in one transaction. Every write to a game but an import goes through here.

A command is judged with the store unlocked. The store's lock is then held only to check that the game has not moved on,
and to append. Readers never wait for it: they see the game as it was until the write is durable.
"""

import time
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from presidentlog.answers.record import Receipt
from presidentlog.engine.actions import Drop, Give, Hold, Join, Pass, PassAll, Play, Start
from presidentlog.engine.effects import PlayerEffect
from presidentlog.errors import BusyError, PresidentlogError
from presidentlog.log.chain import fingerprint
from presidentlog.log.codec import read_row
from presidentlog.log.discussion import subject_id
from presidentlog.log.events import (
    ActionRecorded,
    Archived,
    Consequence,
    Corrected,
    Details,
    DiscussionEvent,
    GameStarted,
)
from presidentlog.log.game_log import GameLog, Write
from presidentlog.log.game_view import GameView
from presidentlog.log.pending import PendingEvents
from presidentlog.service.caller import LOCAL_OWNER, Caller
from presidentlog.service.commands.homes import check_at_home
from presidentlog.service.commands.quotas import check_quotas
from presidentlog.service.commands.retries import AlreadyAnsweredError, kept_from_first_time
from presidentlog.service.game_cache import LockPerGame
from presidentlog.service.reader import event_views
from presidentlog.service.repository import GameRepository
from presidentlog.store import answers, before_write, catalogue, events, members, projections
from presidentlog.store.answers import KeptAnswer, KeptEvents
from presidentlog.store.projections import Projection

T = TypeVar("T")

# Looks at `pending.game` and adds events, or raises. It is run again if another process writes first.
Command = Callable[[PendingEvents], T]


class _Judged(NamedTuple):
    pending: PendingEvents
    answer_to_keep: object = None  # for a retry, where the events alone do not give it
    scorer: str | None = None  # of a new game


class GameWriter:
    def __init__(self, repository: GameRepository) -> None:
        self.repository, self.store = repository, repository.store
        self._writing = LockPerGame()  # held for the whole of a write, so that a game's writes take turns

    def start(self, caller: Caller, id: str, setup: Start, scorer: str | None = None) -> Receipt:
        def judge() -> _Judged:
            pending = PendingEvents(GameLog(id), caller.viewer.by)
            pending.start(setup)
            return _Judged(pending, scorer=scorer)

        return self._write_for_receipt(caller, id, judge)

    def write(self, caller: Caller, id: str, command: Command[object]) -> Receipt:
        """Stores all the events that the command adds, or none if it raises."""
        return self._write_for_receipt(caller, id, lambda: _Judged(self._run_on_fork(caller, id, command)[0]))

    def write_one_action(self, caller: Caller, id: str, command: Command[object]) -> Receipt:
        """Like `write`, for a command that adds one action and does not look at the game afterwards.

        It runs on the game itself and not on a fork, so that a tap never copies a long game.
        """

        def judge(trusts_cache: bool = False) -> _Judged:
            with self.repository.open(caller, id, trusts_cache) as game:
                pending = PendingEvents(game, caller.viewer.by, applies=False)
                command(pending)
                if not _is_routine(pending):  # its projection needs the outcome
                    pending.apply_to(game.fork())
            check_quotas(game, pending)
            return _Judged(pending)

        with self._writing(id):
            receipt = self._write_from_memory(caller, id, lambda: judge(trusts_cache=True))
            return receipt or self._write_for_receipt(caller, id, judge)

    def _write_from_memory(self, caller: Caller, id: str, judge: Callable[[], _Judged]) -> Receipt | None:
        """Judges on the game in memory, and leaves it to the commit to find that out of date, or the request a retry.

        That spares nearly every tap three lookups. None if it has to be judged again, after them.
        """
        game = self.repository.cache.get(id)
        if game is None:
            return None
        caller.must_open(id)
        judged_at = (game.version, game.head)
        try:
            caller.must_write()
            judged = judge()
            is_stored = self._commit(caller, judged)
        except PresidentlogError:
            if self._kept(caller) or self.store.glance(events.head, id) != judged_at:
                return None
            raise
        return self._publish(caller, judged.pending) if is_stored else None

    def write_and_answer(self, caller: Caller, id: str, command: Command[T], look_up: Callable[[int], T]) -> T:
        """Gives what the command gives. A retry raises `AlreadyAnsweredError`, with that answer as it was sent.

        A store of format 1 kept no answers. For a request first made then, `look_up` gets the note's or dispute's id.
        """
        given: list[T] = []

        def judge() -> _Judged:
            pending, answer = self._run_on_fork(caller, id, command)
            given.append(answer)
            return _Judged(pending, caller.request.to_wire(answer) if caller.request else None)

        match self._write(caller, id, judge):
            case KeptAnswer() as kept:
                raise AlreadyAnsweredError(kept.answer)
            case KeptEvents() as kept:
                return look_up(subject_id(self._first_receipt(caller, kept).events[-1].event))
            case _:
                return given[-1]

    def _write_for_receipt(self, caller: Caller, id: str, judge: Callable[[], _Judged]) -> Receipt:
        match self._write(caller, id, judge):
            case KeptAnswer() as kept:
                return Receipt(id, None, kept.answer["version"], [])
            case KeptEvents() as kept:
                return self._first_receipt(caller, kept)
            case receipt:
                return receipt

    def _write(self, caller: Caller, id: str, judge: Callable[[], _Judged]) -> Receipt | KeptAnswer | KeptEvents:
        """For a request that is being made again, gives what was kept of the first time."""
        caller.must_open(id)
        with self._writing(id):
            deadline = time.monotonic() + self.store.timeout
            while (kept := self._kept(caller)) is None:
                caller.must_write()
                judged = judge()
                if self._commit(caller, judged):
                    return self._publish(caller, judged.pending)
                if time.monotonic() > deadline:
                    raise BusyError("Other programs keep writing to this game. Nothing was stored; try again.")
            return kept

    def _run_on_fork(self, caller: Caller, id: str, command: Command[T]) -> tuple[PendingEvents, T]:
        with self.repository.open(caller, id) as game:
            pending = PendingEvents(game.fork(), caller.viewer.by)
        answer = command(pending)
        check_quotas(game, pending)
        return pending, answer

    def _commit(self, caller: Caller, judged: _Judged) -> bool:
        """False if another process has written to the game, or answered this request, since it was judged."""
        pending, answer, scorer = judged
        id, request = pending.game.id, caller.request.id if caller.request else None
        if not pending.rows and not request:
            return True
        if not pending.rows and answer is None:
            answer = {"version": pending.stored_version}
        projection = _projection(pending)
        with self.store.writing() as db:
            found = before_write.look(db, id, request.key if request else None)
            if found.is_answered or (found.version, found.head) != (pending.stored_version, pending.stored_head):
                return False
            if request and answer is not None:
                answers.keep(db, request, id, answer)
            if pending.rows:
                if found.has_moved:
                    check_at_home(db, id)
                events.append(db, id, pending.rows, request if answer is None else None)
                if found.has_digest:
                    catalogue.drop_digest(db, id)
            if projection:
                projections.keep(db, projection)
            if scorer:
                members.set_scorer(db, id, scorer)
        return True

    def _publish(self, caller: Caller, pending: PendingEvents) -> Receipt:
        """Brings the game in memory up to the stored events, and tells those who follow it."""
        game = pending.game
        with self.repository.lock(game.id):
            if not pending.applies and game.version == pending.stored_version:  # or else a reader has loaded them
                pending.apply_to(game)
            if pending.rows:
                game.last_write = Write(fingerprint(pending.stored_version, pending.stored_head), pending.rows)
            self.repository.cache.keep(game)
            stored = event_views(GameView(game, caller.viewer), pending.events, pending.rows)
        if not stored:
            return Receipt(game.id, None, pending.stored_version, [])
        has_secrets = any(row.secrets for row in pending.rows)
        self.repository.announce(game.id, None if has_secrets else stored)  # with none, each follower reads its own
        return Receipt(game.id, pending.events[0].action_id, pending.events[-1].seq, stored)

    def _kept(self, caller: Caller) -> KeptAnswer | KeptEvents | None:
        return self.store.glance(kept_from_first_time, caller) if caller.request else None

    def _first_receipt(self, caller: Caller, kept: KeptEvents) -> Receipt:
        """It is given again even to a player who has been taken out of the game since."""
        with self.store.reading() as db:
            rows = events.read(db, kept.game, kept.first - 1, kept.last)
        with self.repository.open(LOCAL_OWNER, kept.game) as game:
            stored = event_views(GameView(game, caller.viewer), map(read_row, rows), rows, game.names_at(kept.last))
        return Receipt(kept.game, stored[0].event.action_id, kept.last, stored)


def _is_routine(pending: PendingEvents) -> bool:
    """Whether its events change nothing in the list of games or the standings."""
    return all(_is_routine_event(event.details) for event in pending.events)


def _is_routine_event(details: Details) -> bool:
    if isinstance(details, ActionRecorded):
        return isinstance(details.action, Play | Pass | PassAll | Give | Drop | Hold)
    return isinstance(details, Consequence) and isinstance(details.effect, PlayerEffect)


def _projection(pending: PendingEvents) -> Projection | None:
    """No more of it than these events can have changed."""
    if _is_routine(pending):
        return None
    details = [event.details for event in pending.events]
    is_one_action = pending.events[0].action_id == pending.events[-1].action_id
    past_stands = is_one_action and not any(isinstance(each, Corrected | Archived) for each in details)
    from_round = pending.game.history.state.round.number if past_stands else 0
    has_texts = any(
        isinstance(each, DiscussionEvent | GameStarted | Corrected) or each.kind == Join.event for each in details
    )
    return projections.projection_of(pending.game, from_round, has_texts)
