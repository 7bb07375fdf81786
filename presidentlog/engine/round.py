"""What changes only now and then in a round, in four parts: the deal, the exchange, the places and the doubts."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from presidentlog.cards.deck import Deck
from presidentlog.cards.faces import Card, Cards
from presidentlog.engine.players import NO_PLAYERS, NOBODY, PlayerId, Players, PlayerSet
from presidentlog.rules.ruleset import Rules

GiftKind = Literal["best", "worst", "dealt", "any"]  # `dealt` is any card but one just received


class Dealt(NamedTuple):
    """How the table sat, and what each player was dealt."""

    seats: Players = ()  # clockwise
    clockwise_from: Mapping[PlayerId, Players] = {}  # for each player, everyone from their left on, themselves last
    dealer: PlayerId = NOBODY
    standing: Players = ()  # the places that the table goes by; none in a first round
    sizes: tuple[int, ...] = ()  # by player
    hands: Mapping[PlayerId, Cards] = {}  # those that were recorded
    is_bad: bool = False  # the recorded hands do not fit the deck
    is_redeal: bool = False
    may_lead: PlayerSet = NO_PLAYERS  # while no one leader is known


class Debt(NamedTuple):
    """One gift of the exchange."""

    giver: PlayerId
    receiver: PlayerId
    number: int
    kind: GiftKind
    is_return: bool  # from the higher player to the lower


class Exchange(NamedTuple):
    debts: tuple[Debt, ...] = ()
    unrecorded: tuple[Debt, ...] = ()  # those that no action has recorded
    cards: Mapping[Debt, Cards] = {}  # of those that were rightly recorded, where they bear on who leads
    has_wrong_gift: bool = False
    presumed_in_play: tuple[tuple[PlayerId, PlayerId, int], ...] = ()  # with no referee: giver, receiver and number


class Places(NamedTuple):
    """Places fill from both ends while the round goes on."""

    top: Players = ()  # those who went out cleanly, first place first
    bottom: Players = ()  # those who fouled, left or fell, last place first
    fallen: PlayerId = NOBODY  # the last round's winner, if the `downfall` rule has put them among `bottom`
    fouls: tuple[tuple[PlayerId, Cards], ...] = ()  # those of `bottom` who went out on a foul, with any recorded play
    complete: bool = False
    finish: Players = ()  # once complete. NOBODY stands in each place that nobody remembers
    closed_by_result: bool = False  # and not by play
    rejected_result: Players = ()  # one that the play contradicted. The next round goes by it all the same


class CertainPlaces(NamedTuple):
    """How many players at each end of `Places` are sure of their place."""

    top: int
    bottom: int


class Doubts(NamedTuple):
    """What the record leaves open. A round in which everything was seen has none."""

    certain_places: CertainPlaces | None = None  # None while all are
    count_is_upper_bound: PlayerSet = NO_PLAYERS  # these may have played cards that went unrecorded
    may_fall: PlayerSet = NO_PLAYERS  # something unrecorded may bring these down by the `downfall` rule at any time
    finish_in_doubt: bool = False  # the places hang on something unseen, such as whether a last play was a foul
    standing_guessed: bool = False  # the finish of the round before was in doubt
    unplaced: PlayerSet = NO_PLAYERS  # nobody remembers their places in the round before, so they have no titles
    seats_presumed: bool = False  # the seats follow from a guessed standing, and play has not yet contradicted them
    sizes_presumed: bool = False  # likewise, who was dealt one card more
    untracked: bool = False  # nobody can tell any more who is due, or what lies on the pile
    handovers_unseen: bool = (
        False  # cards may have been handed on or laid aside, and nobody can tell how many or to whom
    )


NO_DOUBTS = Doubts()


class Round(NamedTuple):
    """Before the first deal, a game has an empty round with no number."""

    rules: Rules
    number: int = 0
    deal: Dealt = Dealt()
    exchange: Exchange = Exchange()
    places: Places = Places()
    doubts: Doubts = NO_DOUBTS
    led: bool = False  # the exchange is over, and play has begun

    @property
    def is_dealt(self) -> bool:
        return self.number > 0

    @property
    def seats(self) -> Players:
        return self.deal.seats

    @property
    def complete(self) -> bool:
        return self.places.complete

    @property
    def deck(self) -> Deck:
        return self.rules.deck(len(self.seats))

    @property
    def opening_card(self) -> Card | None:
        """The card whose holder leads this round, if one does."""
        if self.doubts.standing_guessed:
            return None
        return self.rules.later_opening_card if self.deal.standing else self.rules.opening_card

    def title(self, place: int) -> str:
        """Places count from 0."""
        return self.rules.title(place, len(self.seats))

    def points(self, place: int) -> int:
        return self.rules.points(place, len(self.seats))

    @property
    def titles_won(self) -> tuple[str, ...]:
        """By place in the finish."""
        return tuple("" if player == NOBODY else self.title(at) for at, player in enumerate(self.places.finish))

    @property
    def points_won(self) -> tuple[int, ...]:
        return tuple(0 if player == NOBODY else self.points(at) for at, player in enumerate(self.places.finish))

    def unplaced(self, order: Players) -> Players:
        """Those who sat in the round, and whom a finishing order leaves out."""
        return tuple(player for player in self.seats if player not in order)

    def filled_in(self, order: Players) -> Players:
        """With the places that nobody remembers given out in order of seat."""
        if NOBODY not in order:
            return order
        unplaced = iter(self.unplaced(order))
        return tuple(next(unplaced) if player == NOBODY else player for player in order)
