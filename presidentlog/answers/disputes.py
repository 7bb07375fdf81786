"""Disputes, and the referee's verdict on each."""

from typing import Literal, NamedTuple

from presidentlog.analysis.asking import Grounds
from presidentlog.answers.table import Line, PlayView, TableView
from presidentlog.log.events import DECISIONS, Decision
from presidentlog.referee.verdict import Alternative, Legality, Unseen
from presidentlog.rules.codes import FindingCode
from presidentlog.rules.judging import Question

DisputeStatus = Literal["open", "ruled"]


class RemarkView(NamedTuple):
    by: str
    at: str
    text: str


class RulingView(NamedTuple):
    remark: RemarkView
    decision: Decision
    remedy: str
    headline: str


class DisputeOutline(NamedTuple):
    """What the table said and decided."""

    id: int
    action_id: int
    objection: RemarkView
    was_refused: bool
    question: Question | None
    unrecorded: str | None  # the play, if it was refused, voided or only asked about
    comments: list[RemarkView]
    votes: dict[str, Decision]
    own_votes: list[str]  # those who voted with their own token
    ruling: RulingView | None

    @property
    def status(self) -> DisputeStatus:
        return "ruled" if self.ruling else "open"

    @property
    def tally(self) -> dict[Decision, int]:
        return {decision: list(self.votes.values()).count(decision) for decision in DECISIONS}


class VerdictView(NamedTuple):
    contested: str
    play: PlayView | None
    legality: Legality
    message: str
    code: FindingCode | None
    player: str | None
    rule: str
    grounds: Grounds
    table: TableView  # as it stood
    proof: list[Line]
    unseen: tuple[Unseen, ...]
    alternatives: tuple[Alternative, ...]


class DisputeView(NamedTuple):
    outline: DisputeOutline
    verdict: VerdictView
