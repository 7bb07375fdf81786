"""A game's events, actions and findings, and what a change to them did or would do."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from presidentlog.analysis.report import FindingView
from presidentlog.answers.table import Line
from presidentlog.engine.actions import Action
from presidentlog.league.searching import Text
from presidentlog.league.summary import Summary
from presidentlog.log.events import CorrectionOp, Event, Why
from presidentlog.referee.history import RoundResult

ImportStatus = Literal["created", "extended", "corrected", "unchanged"]


class NamedAction(NamedTuple):
    action: Action
    names: tuple[str, ...]  # by player


class EventView(NamedTuple):
    """An event with only the secrets that its reader may see."""

    event: Event
    hash: str
    names: tuple[str, ...]  # by player


class Receipt(NamedTuple):
    """What a command stored. `action_id` is that of the first event, and None if there was nothing to store."""

    game: str
    action_id: int | None
    version: int
    events: list[EventView]


class EventPage(NamedTuple):
    events: list[EventView]
    next: int | None


class CorrectionView(NamedTuple):
    id: int
    op: CorrectionOp
    why: Why
    told: str  # what it did, who did it and why, in a sentence
    by: str
    at: str
    stands: bool
    text: str | None = None  # the action that it is about, where that is not shown beside it


class EntryView(NamedTuple):
    """An action of the timeline, which may be void."""

    line: Line
    round: int
    action: NamedAction
    by: str
    is_void: bool
    voided_by: int | None
    corrections: list[CorrectionView]


class Change(NamedTuple):
    """Something that was stored before a late request arrived."""

    text: str  # the action, or the one that was corrected
    is_correction: bool


class Findings(NamedTuple):
    findings: list[FindingView]
    cannot_tell: list[str]  # where there may be more


class Outcome(NamedTuple):
    """Where a game stands, in brief."""

    turn: str | None
    counts: dict[str, int]
    scores: dict[str, int]
    rounds: list[RoundResult]


class Preview(NamedTuple):
    """`version` is the one to expect when storing the change, so that nothing else is changed than was shown."""

    version: int
    voided: list[Line]
    added: list[Line]
    findings_added: list[FindingView]
    findings_removed: list[FindingView]
    before: Outcome
    after: Outcome


class ReadAction(NamedTuple):
    text: str  # in the notation
    fault: str | None  # a rule that it plainly breaks
    player: str | None = None  # these two are for a play
    cards: Sequence[str] = ()


class Reading(NamedTuple):
    version: int
    actions: list[ReadAction]
    notes: list[str]
    warnings: list[str]


class Imported(NamedTuple):
    id: str
    version: int
    status: ImportStatus
    findings: int
    warnings: Sequence[str] = ()
    rules: str | None = None  # those that a new game was judged by


class GamePage(NamedTuple):
    games: list[Summary]
    next: int | None
    found: dict[str, Text]  # by game: the note or remark that the words were found in
    current: list[str]  # the ids of those that are tonight's
