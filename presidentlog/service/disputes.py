"""Contested plays: the table's comments and votes, and the host's ruling with its remedy."""

from collections.abc import Callable

from presidentlog.errors import ConflictError, NotFoundError, UnreadableError
from presidentlog.log.chain import Data
from presidentlog.log.codec import nested
from presidentlog.log.discussion import Dispute
from presidentlog.log.game_log import SETUP_ID, GameLog
from presidentlog.log.pending import PendingEvents
from presidentlog.log.roles import is_player
from presidentlog.log.visibility import view
from presidentlog.notation.notes import checked_text
from presidentlog.referee.history import GameHistory
from presidentlog.service import previews
from presidentlog.service.caller import Caller
from presidentlog.service.contested import about_the_same, disputes_about, recorded_as, recorded_lately, subject
from presidentlog.service.dispute_views import show_disputes
from presidentlog.service.lateness import check_on_time
from presidentlog.service.remedies import carry_out, undo_remedy
from presidentlog.service.repository import GameRepository
from presidentlog.service.wire import Spec, read_written

Decide = Callable[[PendingEvents], int]  # gives the id of the dispute


class Disputes:
    """`ruling` and `reopening` say what is to be done; `store` does it, and `dry_run` previews it."""

    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository

    def open(
        self,
        caller: Caller,
        id: str,
        target: int | None,
        text: str = "",
        refused: Spec | str | None = None,
        exchange: bool = False,
    ) -> Data:
        """Contests an action, a `refused` play that would have followed it, or the `exchange` of its round.

        With no target it is the last play, or for a refused play the last action. One play has one open dispute: a
        second challenge gets that one, and its text becomes a comment.
        """

        def decide(pending: PendingEvents) -> int:
            history = view(pending.game, caller.viewer)
            index = history.index_of(target) if target else _latest(history, plays_only=not (refused or exchange))
            if history.ids[index] == SETUP_ID or (exchange and not history.steps[index].state.round.debts):
                raise UnreadableError(
                    f"There is {'no exchange in that round' if exchange else 'no play there'} to contest."
                )
            action = read_written(refused, history.steps[index].state) if refused else None
            if action and action.type not in ("play", "pass"):
                raise UnreadableError("Only a play or a pass can be contested without having been stored.")
            recorded = action and (recorded_as(history, index, action) if target else recorded_lately(history, action))
            if recorded:
                index, action = recorded, None
            is_exchange = exchange and not refused
            about = subject(pending.game, history.ids[index], action, is_exchange)
            if already := [each for each in disputes_about(pending.game, about) if not each.ruling]:
                return _join(pending, already[0], text)
            fields: Data = {"type": "disputed", "target": history.ids[index], "text": checked_text(text)}
            fields |= {"action": nested(action)} if action else {}
            fields |= {"exchange": True} if is_exchange else {}
            return pending.add(fields)

        return self.store(caller, id, decide)

    def comment(self, caller: Caller, id: str, dispute: int, text: str) -> Data:
        def decide(pending: PendingEvents) -> int:
            _find(pending.game, dispute)
            if not text.strip():
                raise UnreadableError("A comment needs some text.")
            return _add_comment(pending, dispute, text)

        return self.store(caller, id, decide)

    def vote(self, caller: Caller, id: str, dispute: int, decision: str, player: str | None = None) -> Data:
        """One vote a seat: a second takes the place of the first. The host enters it for a player with no phone."""

        def decide(pending: PendingEvents) -> int:
            votes, state = _find_open(pending.game, dispute).votes, pending.game.history.state
            names = state.table.names
            seat = caller.seat(names, player, "Say whose vote this is.", "A player votes only for their own seat.")
            if caller.viewer.is_host and seat in votes and is_player(votes[seat].by):
                raise ConflictError(f"{state.name(seat)} has voted, and alone can change that.", code="already_voted")
            pending.add({"type": "dispute_voted", "dispute": dispute, "player": seat, "decision": decision})
            return dispute

        return self.store(caller, id, decide)

    def ruling(
        self, caller: Caller, dispute: int, decision: str, text: str = "", remedy: Spec | None = None,
        adopt: Spec | None = None,
    ) -> Decide:  # fmt: skip
        """The ruling, its remedy and any house rule that is adopted are stored together or not at all."""
        caller.must_host()

        def decide(pending: PendingEvents) -> int:
            contested, since, length = (
                _find_open(pending.game, dispute),
                pending.next_id,
                len(pending.game.history.steps),
            )
            in_words = carry_out(pending, caller, contested, decision, remedy, adopt)
            ruling = {"dispute": dispute, "decision": decision, "text": checked_text(text), "remedy": in_words}
            if remedy and remedy["type"] == "take_back":
                ruling["took_back"] = len(pending.game.history.steps) - bool(adopt) < length
            pending.add({"type": "dispute_ruled", **ruling, "since": since})
            return dispute

        return decide

    def reopening(self, caller: Caller, dispute: int) -> Decide:
        """Undoes a ruling with all that it did, and leaves the dispute open."""
        caller.must_host()

        def decide(pending: PendingEvents) -> int:
            game = pending.game
            ruled = _find(game, dispute)
            if not ruled.ruling:
                raise ConflictError(f"Dispute {dispute} has no ruling to undo.", code="nothing_to_undo")
            same = about_the_same(game, ruled)
            if still_open := [each.id for each in same if not each.ruling]:
                raise ConflictError(f"That play has been contested again. Rule on dispute {still_open[0]} first.")
            undo_remedy(pending, ruled, ruled.ruling)
            pending.add({"type": "dispute_reopened", "dispute": dispute})
            return dispute

        return decide

    def store(self, caller: Caller, id: str, decide: Decide, expected: int | None = None) -> Data:
        def answer(pending: PendingEvents) -> Data:
            check_on_time(pending.game, caller, expected, None)
            dispute = _find(pending.game, decide(pending))
            return show_disputes(caller, pending.game, [dispute])[0]

        return self._repository.write_and_answer(
            caller, id, answer, lambda event: self.get(caller, id, event.get("dispute") or event["action_id"])
        )

    def dry_run(self, caller: Caller, id: str, decide: Decide) -> Data:
        return previews.dry_run(self._repository, caller, id, decide)

    def get(self, caller: Caller, id: str, dispute: int) -> Data:
        with self._repository.open(caller, id) as game:
            return show_disputes(caller, game, [_find(game, dispute)])[0]

    def all(self, caller: Caller, id: str) -> list[Data]:
        with self._repository.open(caller, id) as game:
            return show_disputes(caller, game, game.discussion.disputes.values())


def _join(pending: PendingEvents, dispute: Dispute, text: str) -> int:
    said = [(each.by, each.text) for each in (dispute.remark, *dispute.comments)]
    is_new = text.strip() and (pending.by, text) not in said
    return _add_comment(pending, dispute.id, text) if is_new else dispute.id


def _add_comment(pending: PendingEvents, dispute: int, text: str) -> int:
    pending.add({"type": "dispute_commented", "dispute": dispute, "text": checked_text(text)})
    return dispute


def _latest(history: GameHistory, plays_only: bool) -> int:
    indexes = range(len(history.steps) - 1, 0, -1)
    return next((index for index in indexes if not plays_only or history.steps[index].action.type == "play"), 0)


def _find(game: GameLog, id: int) -> Dispute:
    if id not in game.discussion.disputes:
        raise NotFoundError(f"There is no dispute {id} in this game.")
    return game.discussion.disputes[id]


def _find_open(game: GameLog, id: int) -> Dispute:
    dispute = _find(game, id)
    if dispute.ruling:
        raise ConflictError(f"Dispute {id} has already been ruled on.", code="already_ruled")
    return dispute
