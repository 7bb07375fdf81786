"""Notes, replays, variations and endgames."""

from typing import Literal, NamedTuple

from presidentlog.analysis.lit_keys import LitKeys
from presidentlog.analysis.report import FindingView
from presidentlog.answers.disputes import DisputeOutline
from presidentlog.answers.record import CorrectionView, NamedAction
from presidentlog.answers.table import Happening, Line, TableView
from presidentlog.cards.faces import Cards
from presidentlog.log.files import LogFile
from presidentlog.referee.hands import Hand
from presidentlog.referee.history import RoundResult

NoteSubject = Literal["game", "round", "action"]
EndgameStatus = Literal["solved", "too_large", "unknown"]


class AnnotationView(NamedTuple):
    id: int
    action_id: int
    about: NoteSubject
    voided: str | None  # its action, if that is void
    text: str
    mark: str
    author: str
    ruling: str
    variation: list[NamedAction]
    lines: list[str]  # the variation in the notation
    at: str
    edited: bool
    is_yours: bool
    frames: "list[Frame] | None" = None  # the variation played out, in a `WholeGame`


class Frame(NamedTuple):
    """The table after one action. A frame of a variation has None for what was said and corrected there."""

    line: Line
    table: TableView
    action: NamedAction
    trick: int
    effects: list[str]  # in words
    happened: list[Happening]
    hands: dict[str, Hand]
    findings: list[FindingView]
    notes: list[AnnotationView] | None = None
    notes_on_voided: list[AnnotationView] | None = None
    disputes: list[DisputeOutline] | None = None
    corrections: list[CorrectionView] | None = None


class RoundReplay(NamedTuple):
    round: int
    rounds: int
    rules: str
    result: RoundResult
    scores: dict[str, int]
    notes: list[AnnotationView]  # on the whole game
    frames: list[Frame]


class WholeGame(NamedTuple):
    id: str
    title: str
    headers: dict[str, str]
    fingerprint: str
    players: list[str]
    scores: dict[str, int]
    recap: str
    notes: list[AnnotationView]
    rounds: list[RoundReplay]


class VariationView(NamedTuple):
    frames: list[Frame]  # the first is the moment that it starts from
    plays: list[Cards]
    keys: LitKeys | None
    shape: str
    finish: list[str]


class EndgameMoment(NamedTuple):
    action_id: int
    player: str
    played: str
    best_place: int
    best_play: str
    place_after: int

    @property
    def thrown_away(self) -> bool:
        return self.place_after > self.best_place


class EndgameView(NamedTuple):
    status: EndgameStatus
    message: str
    moments: list[EndgameMoment]


Export = str | LogFile | WholeGame  # text that is ready, the log for JSONL, or the game for a web page
