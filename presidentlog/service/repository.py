"""Opens games for reading and writing. Every write to a game but an import goes through here.

A write is judged with the store unlocked. The store's lock is then held only to check that the game has not moved on,
and to append. Readers never wait for it: they see the game as it was until the write is durable.
"""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from presidentlog.errors import BusyError, NotFoundError, UnreadableError, quoted
from presidentlog.league.store_log import STORE_LOG_ID, StoreLog, may_be_game
from presidentlog.log.chain import GENESIS, Data, Row, first_break
from presidentlog.log.discussion import TALK_TYPES
from presidentlog.log.game_log import GameLog, damaged
from presidentlog.log.pending import PendingEvents
from presidentlog.log.visibility import hidden_ids, view
from presidentlog.referee.history import GameHistory
from presidentlog.service.caller import Caller
from presidentlog.service.event_views import show_events
from presidentlog.service.game_cache import GameCache, LockPerGame
from presidentlog.service.quotas import check_share
from presidentlog.service.retries import first_time
from presidentlog.store import answers, catalogue, events
from presidentlog.store.answers import Answered
from presidentlog.store.catalogue import Projection
from presidentlog.store.database import Database, Store
from presidentlog.store.events import Remembered

# Events that change nothing in the list of games or the standings.
_ROUTINE = frozenset({"played", "passed", "all_passed", "skipped", "trick_won", "went_out", "gave", "held"})
_WITH_WORDS = frozenset({*TALK_TYPES, "game_started", "corrected"})

Decide = Callable[[PendingEvents], object]


class Receipt(NamedTuple):
    """`action_id` is that of the first event, and None if there was nothing to store."""

    game: str
    action_id: int | None
    version: int
    events: list[Data]


def check_seq(game: GameLog, seq: int) -> None:
    if not 1 <= seq <= game.version:
        raise UnreadableError(f"There is no event {seq}: this game has events 1 to {game.version}.")


class GameRepository:
    """Keeps folded games in memory, and checks each against the store before use: other processes may write too."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.listeners: list[Callable[[str, list[Data]], None]] = []
        self.cache = GameCache()
        self._lock = LockPerGame()  # held to read or change a cached game
        self._writers_lock = LockPerGame()  # held for the whole of a write, so that a game's writes take turns

    @contextmanager
    def open(self, caller: Caller, id: str) -> Iterator[GameLog]:
        """The game is nobody else's until the block ends."""
        caller.must_open(id)
        with self._lock(id):
            game = self._current(id)
            caller.must_be_in(game)
            yield game

    @contextmanager
    def view(self, caller: Caller, id: str, at: int | None = None) -> Iterator[tuple[GameLog, GameHistory]]:
        """The game now, or as it stood at a `seq`, with the course that the caller may see."""
        if at and caller.viewer.local:  # with no seals to look up, the start of a damaged game can still be read
            then = self.load_copy(id, at)
            if then.version == at:
                yield then, then.history
                return
        with self.open(caller, id) as game:
            yield self.as_of(caller, game, at)

    def as_of(self, caller: Caller, game: GameLog, at: int | None) -> tuple[GameLog, GameHistory]:
        if at is None or at == game.version:
            return game, view(game, caller.viewer)
        check_seq(game, at)
        with self.store.reading() as db:
            (row,) = checked_rows(db, game.id, at - 1, at)
        then = game.as_of(at, row.hash)
        return then, view(then, caller.viewer, hidden_ids(game))

    def names(self, caller: Caller, id: str) -> tuple[str, ...]:
        """By player."""
        with self.open(caller, id) as game:
            return game.history.state.table.names

    def load_copy(self, id: str, upto: int) -> GameLog:
        """A copy from the store, that is in no cache."""
        game = GameLog(id)
        with self.store.reading() as db:
            rows = events.read(db, id, 0, upto)
        game.load(rows)
        return game

    def write(self, caller: Caller, id: str, decide: Decide, new: bool = False, folds: bool = True) -> Receipt:
        """Stores all that `decide` drafts in one transaction, or nothing if it raises. `folds` is as for a `PendingEvents`."""
        done = self._transact(caller, id, decide, new=new, folds=folds)
        return done if isinstance(done, Receipt) else Receipt(id, None, done["version"], [])

    def write_and_answer(
        self, caller: Caller, id: str, decide: Callable[[PendingEvents], Data], now: Callable[[Data], Data]
    ) -> Data:
        """Likewise, where `decide` gives the answer. A retry gets that very answer.

        A store of format 1 kept no answers. For a request first made then, `now` answers from its last event.
        """
        done = self._transact(caller, id, decide, keeps_answer=True)
        return now(done.events[-1]) if isinstance(done, Receipt) else done

    def shown(self, caller: Caller, game: GameLog, rows: list[Row], as_at: int | None = None) -> list[Data]:
        return show_events(game, caller.viewer, ((json.loads(row.body), row) for row in rows), as_at)

    def store_log(self, db: Database) -> StoreLog:
        return StoreLog(events.read(db, STORE_LOG_ID))

    def announce(self, id: str, public: list[Data] | None = None) -> None:
        """Says that a game, its tokens or its phones have changed, with the new events if all may see them whole."""
        for listener in self.listeners:
            listener(id, public or [])

    def _transact(
        self, caller: Caller, id: str, decide: Decide, new: bool = False, folds: bool = True, keeps_answer: bool = False
    ) -> Receipt | Data:
        caller.must_open(id)
        with self._writers_lock(id):
            deadline = time.monotonic() + self.store.timeout
            while (again := self._answered(caller)) is None:
                caller.must_write()
                pending, answer = self._drafted(caller, id, decide, new, folds)
                kept = answer if keeps_answer and isinstance(answer, dict) else None
                if kept is None and not pending.rows:
                    kept = {"version": pending.game.version}
                if self._commit(caller, pending, kept):
                    receipt = self._publish(caller, pending)
                    return receipt if kept is None else kept
                if time.monotonic() > deadline:
                    raise BusyError("Other programs keep writing to this game. Nothing was stored; try again.")
            return again

    def _answered(self, caller: Caller) -> Receipt | Data | None:
        """The first answer to a request that is being made again."""
        if not caller.request:
            return None
        with self.store.reading() as db:
            first = first_time(db, caller)
            rows = events.read(db, first.game, first.first - 1, first.last) if isinstance(first, Remembered) else []
        if first is None:
            return None
        if isinstance(first, Answered):
            kept: Data = first.answer
            return kept
        with self._lock(first.game):
            shown = self.shown(caller, self._current(first.game), rows, first.last)
        return Receipt(first.game, shown[0]["action_id"], first.last, shown)

    def _drafted(self, caller: Caller, id: str, decide: Decide, new: bool, folds: bool) -> tuple[PendingEvents, object]:
        with self._lock(id):
            game = GameLog(id) if new else self._current(id)
            caller.must_be_in(game)
            pending = PendingEvents(game.fork() if folds and not new else game, caller.viewer.by, folds)
            if not folds:
                decide(pending)
                if not _is_routine(pending):
                    pending.fold_into(game.fork())
        answer = decide(pending) if folds else None
        check_share(game, pending)
        return pending, answer

    def _commit(self, caller: Caller, pending: PendingEvents, answer: Data | None) -> bool:
        """False if another process has written to the game, or answered this request, since the draft was begun."""
        if not pending.rows and not caller.request:
            return True
        id, projected = pending.game.id, _projection(pending)
        with self.store.writing() as db:
            if (events.head(db, id) or (0, GENESIS)) != pending.base or first_time(db, caller):
                return False
            if caller.request and answer is not None:
                answers.keep(db, caller.request, id, answer)
            if pending.rows:
                events.append(db, id, pending.rows, caller.request if answer is None else None)
                catalogue.drop_digest(db, id)
            if projected:
                catalogue.project(db, projected)
        return True

    def _publish(self, caller: Caller, pending: PendingEvents) -> Receipt:
        """Brings the cache up to the stored draft, and tells those who follow the game."""
        game = pending.game
        with self._lock(game.id):
            if not pending.folds and game.version == pending.base[0]:  # or else a reader has found the rows already
                pending.fold_into(game)
            self.cache.keep(game)
            shown = show_events(game, caller.viewer, zip(pending.events, pending.rows, strict=True))
        if shown:
            self.announce(game.id, None if any(row.secrets for row in pending.rows) else shown)
        return Receipt(game.id, shown[0]["action_id"] if shown else None, pending.next_id - 1, shown)

    def _current(self, id: str) -> GameLog:
        """The caller holds the game's lock."""
        game = self.cache.get(id)
        with self.store.reading() as db:
            head = events.head(db, id) if may_be_game(id) else None
            if not head:
                self.cache.drop(id)
                raise no_such_game(db, id)
            if game is None or (game.version >= head[0] and (game.version, game.head) != head):
                game = GameLog(id)
            rows = events.read(db, id, game.version) if game.version < head[0] else []
        if rows:
            self.cache.drop(id)  # if a row is damaged, the game is left half changed
            game.load(rows)
        self.cache.keep(game)
        return game


def checked_rows(db: Database, id: str, after: int, upto: int) -> list[Row]:
    """Rows to hand out as they are. Raises `DamagedError` if one is missing or has been altered."""
    rows = events.read(db, id, max(0, after - 1), upto)
    head = rows.pop(0).hash if after and rows else GENESIS
    if broken := first_break(id, rows, after, head):
        raise damaged(id, *broken)
    if len(rows) < upto - after:
        raise damaged(id, after + len(rows) + 1, "is missing")
    return rows


def no_such_game(db: Database, id: str) -> NotFoundError:
    when = events.purged_at(db, id) if id.isascii() else None
    return NotFoundError(f"Game {id} was purged on {when[:10]}." if when else f"There is no game {quoted(id)}.")


def _is_routine(pending: PendingEvents) -> bool:
    return all(data["type"] in _ROUTINE for data in pending.events)


def _projection(pending: PendingEvents) -> Projection | None:
    if _is_routine(pending):
        return None
    types = {data["type"] for data in pending.events}
    one_action = pending.events[0]["action_id"] == pending.events[-1]["action_id"]
    past_stands = one_action and not types & {"corrected", "archived"}
    from_round = pending.game.history.state.round.number if past_stands else 1
    return catalogue.projection(pending.game, from_round, with_words=bool(types & _WITH_WORDS))
