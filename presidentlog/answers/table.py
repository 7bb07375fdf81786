"""The table as one reader sees it, with all that a page needs so as to hold no rules of its own."""

from typing import Literal, NamedTuple

from presidentlog.analysis.lit_keys import LitKeys
from presidentlog.cards.faces import Cards
from presidentlog.engine.round import GiftKind
from presidentlog.log.chain import Row
from presidentlog.log.roles import Role
from presidentlog.referee.history import RoundResult

Phase = Literal["between", "play", "over"]
Ask = Literal["own_play", "match", "lower", "any_rank"]
Drop = Literal["foul", "downfall"]
Whereabouts = Literal["here", "elsewhere"]


class Line(NamedTuple):
    """An action in the notation."""

    action_id: int
    text: str


class SeatView(NamedTuple):
    name: str
    cards: int
    is_upper_bound: bool
    title: str
    is_dealer: bool
    is_out: bool
    place: int | None
    is_place_presumed: bool
    drop: Drop | None
    why_dropped: str | None
    has_passed: bool
    is_pass_presumed: bool
    was_skipped: bool


class PlayView(NamedTuple):
    player: str
    cards: Cards


class TrickPlay(NamedTuple):
    action_id: int
    play: PlayView


class TableView(NamedTuple):
    """What anyone standing by the table could see."""

    round: int
    turn: str | None
    led: bool
    seats: list[SeatView]
    pile: list[PlayView]  # oldest first
    is_reversed: bool
    lock: str
    is_turned: bool
    asks: Ask | None

    @property
    def counts(self) -> dict[str, int]:
        return {seat.name: seat.cards for seat in self.seats}


class Happening(NamedTuple):
    """One effect of an action, for a screen to show."""

    kind: str  # the `type` of its event
    player: str
    is_presumed: bool


class DebtView(NamedTuple):
    giver: str
    receiver: str
    number: int
    kind: GiftKind
    is_recorded: bool


class HandoverView(NamedTuple):
    """Cards that the last play made its player part with, and that nobody has named."""

    giver: str
    receiver: str | None  # None if they are laid aside
    number: int


class NextRound(NamedTuple):
    round: int
    dealer: str
    leader: str | None
    seats: list[str]
    moves_seats: bool
    has_moved_seats: bool  # for an earlier round
    is_presumed: bool  # it hangs on places that nobody remembers
    exchange: list[DebtView]
    you_may_deal: bool


class RecentTurn(NamedTuple):
    line: Line
    ranks: list[str]  # sorted; a pass has none


class You(NamedTuple):
    role: Role
    player: str | None
    mark: str
    chooses_seat: bool


class Onlooker(NamedTuple):
    """Another phone that has opened the caller's seat."""

    id: str
    name: str | None  # None for a program that used the link as it is
    since: str


class RecordersView(NamedTuple):
    """Whether it is the caller's phone that records the table, and each seat that a player has taken up."""

    table: Whereabouts | None
    seats: dict[str, Whereabouts]
    onlookers: list[Onlooker]  # the newest first


class LogTail(NamedTuple):
    """The events after `after`, with only the secrets that the reader may see."""

    after: int
    rows: list[Row]


class Notice(NamedTuple):
    seq: int
    text: str
    dispute: int | None = None  # that was ruled on


class GameState(NamedTuple):
    id: str
    version: int
    fingerprint: str
    title: str
    headers: dict[str, str]
    archived: bool
    you: You
    rules: str
    rules_name: str
    next_rules: str
    phase: Phase
    players: list[str]
    scores: dict[str, int]
    season: str | None  # these three are None unless its season has points by place
    season_points: dict[str, int] | None
    season_gains: dict[str, int] | None
    winners: list[str]
    table: TableView
    needs: str | None
    revolution: bool
    happened: list[Happening]
    just_passed: list[str]
    won_pile: list[PlayView]
    bottom: list[str]
    trick: list[TrickPlay]
    foul_in_doubt: str | None
    plays: list[Cards]
    keys: dict[str, LitKeys]
    shape: str
    hands: dict[str, Cards]
    unplayed: dict[str, Cards]
    exchange: list[DebtView]
    handovers: list[HandoverView]
    may_call_revolution: bool
    result: RoundResult | None
    result_in_doubt: bool
    result_only: bool
    next: NextRound | None
    last: Line | None
    last_play: Line | None
    undo: Line | None
    recorded_elsewhere: list[RecentTurn]
    recorders: RecordersView
    untracked: bool
    awaits_confirmed_end: bool
    drinks: str | None
    open_disputes: list[int]
    notice: Notice | None
    moved_to: str | None
    hands_left_behind: bool | None  # for a game that has moved: whether its log went without some
    log: LogTail | None
    written: list[str]  # where a front end may keep its wording of the fields that all viewers share
    written_by_cards: list[str]  # likewise, of those that go `BY_CARDS`


# The first of these go by the viewer's history. A state's other fields are as a rule the same for every viewer.
BY_CARDS = ("trick", "foul_in_doubt", "plays", "keys", "hands", "unplayed", "last", "last_play", "result_only")
PERSONAL = ("you", "next", "undo", "notice", "recorded_elsewhere", "recorders", "moved_to", "hands_left_behind", "log")
BY_SEASON = ("season", "season_points", "season_gains")  # these can change while the log does not
