"""An action is what somebody says happened. "Adding an action" in docs/design.md lists what a new one needs."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal, get_args

from presidentlog.cards.faces import Cards
from presidentlog.engine.players import NOBODY, PlayerId, Players, besides
from presidentlog.rules.ruleset import Rules

Headers = tuple[tuple[str, str], ...]
Finish = Literal["clean", "foul"]


@dataclass(frozen=True, slots=True)
class BaseAction:
    """Both names are stored in logs, and so can never change.

    A subclass needs `@dataclass` only if it adds fields. Each use of it adds a millisecond to every command's start.
    """

    kind: ClassVar[str]  # its `type` in a request, and inside a correction or a variation
    event: ClassVar[str]  # the `type` of the event that records it

    @property
    def actor(self) -> PlayerId:
        """Whose action it is, or NOBODY if it is the whole table's."""
        return NOBODY

    @property
    def mentions(self) -> Players:
        """Everyone whom it names."""
        return ()


@dataclass(frozen=True, slots=True)
class PlayerAction(BaseAction):
    """An action by one player, or about one."""

    player: PlayerId

    @property
    def actor(self) -> PlayerId:
        return self.player

    @property
    def mentions(self) -> Players:
        return (self.player,)


# The deal and the exchange


@dataclass(frozen=True, slots=True)
class Deal(BaseAction):
    """Starts a round. Whatever is left out is as the rules would have it."""

    kind = "deal"
    event = "dealt"

    dealer: PlayerId = NOBODY
    seats: Players = ()
    places: Players = ()  # the standing that the table goes by
    hands: tuple[tuple[PlayerId, Cards], ...] = ()

    @property
    def actor(self) -> PlayerId:
        return self.dealer

    @property
    def mentions(self) -> Players:
        named = (self.dealer, *self.seats, *self.places, *dict(self.hands))
        return tuple(player for player in named if player != NOBODY)


class Redeal(BaseAction):
    """A misdeal: the round starts again."""

    kind = "redeal"
    event = "redealt"


@dataclass(frozen=True, slots=True)
class Hold(PlayerAction):
    """A hand as it was dealt. A hand of `?` gives only its size."""

    kind = "hold"
    event = "held"

    cards: Cards


@dataclass(frozen=True, slots=True)
class Give(PlayerAction):
    """A gift of the exchange, or the cards that a play made its player hand on."""

    kind = "give"
    event = "gave"

    cards: Cards
    to: PlayerId

    @property
    def mentions(self) -> Players:
        return (self.player, self.to)


class CallRevolution(PlayerAction):
    """In The Great Dalmuti, whoever was dealt both jesters calls off the exchange."""

    kind = "call_revolution"
    event = "revolution_called"


# The play


@dataclass(frozen=True, slots=True)
class Play(PlayerAction):
    kind = "play"
    event = "played"

    cards: Cards
    fill_passes: bool = False  # the passes before it may have gone unrecorded, and are presumed


@dataclass(frozen=True, slots=True)
class Drop(PlayerAction):
    """The cards that a play made its player lay aside, face down."""

    kind = "drop"
    event = "dropped"

    cards: Cards


@dataclass(frozen=True, slots=True)
class Pass(PlayerAction):
    kind = "pass"
    event = "passed"

    fill_passes: bool = False


class PassAll(BaseAction):
    """Everyone who is still due in this trick passes."""

    kind = "pass_all"
    event = "all_passed"


# What the recorder remarks about the play


class Skip(PlayerAction):
    """The player was skipped. The rules work that out anyway, so this is only checked."""

    kind = "skip"
    event = "skip_noted"


class Out(PlayerAction):
    """The player has no cards left."""

    kind = "out"
    event = "out_noted"


@dataclass(frozen=True, slots=True)
class Clear(BaseAction):
    """The pile was cleared."""

    kind = "clear"
    event = "clear_noted"

    fill_passes: bool = False


@dataclass(frozen=True, slots=True)
class Count(PlayerAction):
    """Puts right how many cards the player holds."""

    kind = "count"
    event = "counted"

    left: int | None = None  # None for some, which nobody counted
    finish: Finish | None = None  # with none left, how they went out. By default, on their last recorded play


@dataclass(frozen=True, slots=True)
class Show(PlayerAction):
    """Cards in hand now, seen by all."""

    kind = "show"
    event = "showed"

    cards: Cards


class Gap(BaseAction):
    """The recorder missed some actions here."""

    kind = "gap"
    event = "track_lost"


@dataclass(frozen=True, slots=True)
class Result(BaseAction):
    """The finishing order. NOBODY stands in each place that nobody remembers."""

    kind = "result"
    event = "result_noted"

    places: Players

    @property
    def mentions(self) -> Players:
        return besides(self.places, NOBODY)


# The table, from round to round


@dataclass(frozen=True, slots=True)
class Start(BaseAction):
    """Sets a game up. It is the first action of every game, and nobody can send another."""

    kind = "start"
    event = "game_started"

    names: tuple[tuple[PlayerId, str], ...]  # clockwise
    rules: Rules
    headers: Headers = ()


@dataclass(frozen=True, slots=True)
class Join(PlayerAction):
    kind = "join"
    event = "joined"

    name: str


class Leave(PlayerAction):
    kind = "leave"
    event = "left"


@dataclass(frozen=True, slots=True)
class SetRules(BaseAction):
    """The rules from the next deal on."""

    kind = "set_rules"
    event = "rules_changed"

    rules: Rules


@dataclass(frozen=True, slots=True)
class Adjust(PlayerAction):
    """Adds to the player's score, or takes from it."""

    kind = "adjust"
    event = "points_adjusted"

    points: int


class Demote(PlayerAction):
    """The player drops to last place in this round."""

    kind = "demote"
    event = "demoted"


class End(BaseAction):
    kind = "end"
    event = "game_ended"


Action = (
    Start
    | Deal
    | Play
    | Pass
    | Give
    | Drop
    | CallRevolution
    | Hold
    | Redeal
    | PassAll
    | Skip
    | Out
    | Clear
    | Count
    | Show
    | Gap
    | Result
    | Join
    | Leave
    | SetRules
    | Adjust
    | Demote
    | End
)

ACTION_CLASSES: tuple[type[Action], ...] = get_args(Action)

Turn = Play | Pass
AnyDeal = Deal | Redeal
CardAction = Play | Give | Drop | Hold | Show
AfterPasses = Play | Pass | Clear  # these may need passes before them


def fills_passes(action: Action) -> bool:
    return isinstance(action, AfterPasses) and action.fill_passes


def with_fill_passes(action: Action, fills: bool = True) -> Action:
    """An action that needs no passes before it stays as it is."""
    return replace(action, fill_passes=fills) if isinstance(action, AfterPasses) else action


def cards_of(action: Action) -> Cards:
    """The cards that one player plays, gives, drops, holds or shows. Other actions have none."""
    return action.cards if isinstance(action, CardAction) else ()


def names_in(action: Action) -> dict[PlayerId, str]:
    """The players whom an action brings into the game."""
    if isinstance(action, Start):
        return dict(action.names)
    return {action.player: action.name} if isinstance(action, Join) else {}
