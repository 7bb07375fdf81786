"""Contested plays: the verdict, the table's comments and votes, and the host's ruling with its remedy."""

from presidentlog.engine.actions import NOBODY
from presidentlog.errors import ConflictError, ForbiddenError, NotFoundError, UnreadableError
from presidentlog.log.chain import Data
from presidentlog.log.codec import nested
from presidentlog.log.draft import Draft
from presidentlog.log.game import SETUP_ID, Game
from presidentlog.log.sight import author, view
from presidentlog.log.talk import DECISIONS, Dispute, Remark
from presidentlog.notation.notes import checked_text
from presidentlog.notation.roster import Roster
from presidentlog.referee.course import Course
from presidentlog.referee.verdict import verdict_on
from presidentlog.rules.sheet import rule_text
from presidentlog.service.caller import Caller
from presidentlog.service.desk import Desk
from presidentlog.service.remedies import carry_out
from presidentlog.service.reports import show_line
from presidentlog.service.state_view import show_table
from presidentlog.service.wire import Spec, read_written

_NEVER_STORED = 0  # stands for the id of a refused action


class Disputes:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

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

        With no target it is the last play, or for a refused play the last action.
        """

        def decide(draft: Draft) -> None:
            course = view(draft.game, caller.viewer)
            index = course.index_of(target) if target else _latest(course, plays_only=not (refused or exchange))
            if course.ids[index] == SETUP_ID or (exchange and not course.steps[index].state.round.debts):
                raise UnreadableError(
                    f"There is {'no exchange in that round' if exchange else 'no play there'} to contest."
                )
            fields: Data = {"type": "disputed", "target": course.ids[index], "text": checked_text(text)}
            if refused:
                action = read_written(refused, course.steps[index].state)
                if action.type not in ("play", "pass"):
                    raise UnreadableError("Only a play or a pass can be contested without having been stored.")
                fields["action"] = nested(action)
            draft.add(fields | ({"exchange": True} if exchange and not refused else {}))

        return self.get(caller, id, self._desk.write(caller, id, decide).action_id or 0)

    def comment(self, caller: Caller, id: str, dispute: int, text: str) -> Data:
        def decide(draft: Draft) -> None:
            _find(draft.game, dispute)
            if not text.strip():
                raise UnreadableError("A comment needs some text.")
            draft.add({"type": "dispute_commented", "dispute": dispute, "text": checked_text(text)})

        self._desk.write(caller, id, decide)
        return self.get(caller, id, dispute)

    def vote(self, caller: Caller, id: str, dispute: int, decision: str, player: str | None = None) -> Data:
        """One vote a seat: a second takes the place of the first. The host may enter the vote of any seat."""

        def decide(draft: Draft) -> None:
            _find_open(draft.game, dispute)
            seat = Roster(draft.game.course.state.table.names).find(player) if player else caller.viewer.player
            if seat == NOBODY:
                raise UnreadableError("Say whose vote this is.")
            if not caller.viewer.is_host and seat != caller.viewer.player:
                raise ForbiddenError("A player votes only for their own seat.")
            draft.add({"type": "dispute_voted", "dispute": dispute, "player": seat, "decision": decision})

        self._desk.write(caller, id, decide)
        return self.get(caller, id, dispute)

    def rule(
        self, caller: Caller, id: str, dispute: int, decision: str, text: str = "", remedy: Spec | None = None,
        adopt: Spec | None = None,
    ) -> Data:  # fmt: skip
        """The ruling, its remedy and any house rule that is adopted are stored together or not at all."""
        caller.must_host()

        def decide(draft: Draft) -> None:
            contested = _find_open(draft.game, dispute)
            in_words = carry_out(draft, caller, contested, decision, remedy, adopt)
            ruling = {"dispute": dispute, "decision": decision, "text": checked_text(text), "remedy": in_words}
            draft.add({"type": "dispute_ruled", **ruling, "since": draft.rows[0].seq if draft.rows else draft.next_id})

        self._desk.write(caller, id, decide)
        return self.get(caller, id, dispute)

    def get(self, caller: Caller, id: str, dispute: int) -> Data:
        with self._desk.open(caller, id) as game:
            return self._show(caller, game, _find(game, dispute))

    def all(self, caller: Caller, id: str) -> list[Data]:
        with self._desk.open(caller, id) as game:
            return [self._show(caller, game, dispute) for dispute in game.talk.disputes.values()]

    def _show(self, caller: Caller, game: Game, dispute: Dispute) -> Data:
        """An open dispute is judged by all that is known now, and a closed one as the record stood for the ruling."""
        at = None
        if dispute.ruling and dispute.ruling.since <= max(game.timeline.corrections, default=0):
            at = dispute.ruling.since - 1
        then, course = self._desk.as_of(caller, game, at)
        if not then.timeline.entries[dispute.target]:
            _, course = self._desk.as_of(caller, game, dispute.id)
        index = course.index_of(dispute.target)
        if dispute.refused:
            index += 1
            course = course.branch(index)
            course.add(_NEVER_STORED, dispute.refused)
        verdict = verdict_on(course, index, dispute.exchange)
        stood = course.steps[index - (course.steps[index].action.type != "deal")].state
        return outline(game, dispute) | {
            "contested": "The exchange" if dispute.exchange else show_line(course, index)["text"],
            "verdict": verdict.verdict,
            "message": verdict.message,
            "code": verdict.finding and verdict.finding.code,
            "player": verdict.finding and verdict.finding.player,
            "rule": verdict.rule,
            "rule_text": rule_text(stood.round.rules, verdict.rule),
            "table": show_table(stood),
            "proof": [show_line(course, course.index_of(each)) for each in verdict.proof],
            "unseen": [each._asdict() for each in verdict.unseen],
            "alternatives": [each._asdict() for each in verdict.alternatives],
        }


def outline(game: Game, dispute: Dispute) -> Data:
    """A dispute without its verdict."""
    state, ruling = game.course.state, dispute.ruling

    def said(remark: Remark) -> Data:
        return {"by": author(remark.by, state), "at": remark.at, "text": remark.text}

    votes = {state.name(player): decision for player, decision in dispute.votes}
    return {
        "id": dispute.id,
        "action_id": dispute.target,
        "refused": dispute.refused is not None,
        **said(dispute.remark),
        "status": "ruled" if ruling else "open",
        "comments": list(map(said, dispute.comments)),
        "votes": votes,
        "tally": {decision: list(votes.values()).count(decision) for decision in DECISIONS},
        "ruling": ruling and {**said(ruling.remark), "decision": ruling.decision, "remedy": ruling.remedy},
    }


def _latest(course: Course, plays_only: bool) -> int:
    indexes = range(len(course.steps) - 1, 0, -1)
    return next((index for index in indexes if not plays_only or course.steps[index].action.type == "play"), 0)


def _find(game: Game, id: int) -> Dispute:
    if id not in game.talk.disputes:
        raise NotFoundError(f"There is no dispute {id} in this game.")
    return game.talk.disputes[id]


def _find_open(game: Game, id: int) -> Dispute:
    dispute = _find(game, id)
    if dispute.ruling:
        raise ConflictError(f"Dispute {id} has already been ruled on.", code="already_ruled")
    return dispute
