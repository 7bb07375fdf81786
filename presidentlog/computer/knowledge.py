"""What one player can tell about the other hands, from the play and the exchange."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache

from presidentlog.cards.faces import JOKER, UNKNOWN, Cards, face_of
from presidentlog.cards.tally import Tally
from presidentlog.engine.actions import CallRevolution, Drop, Give, Pass, Play, cards_of
from presidentlog.engine.open_round import OpenRound, without
from presidentlog.engine.players import PlayerId
from presidentlog.engine.round import Debt
from presidentlog.engine.state import Trick
from presidentlog.rules.evaluation import evaluate_play
from presidentlog.rules.pile import Pile
from presidentlog.rules.ruleset import Rules


@dataclass
class AboutHand:
    sure: Cards = ()  # it holds these
    gone: Cards = ()  # it has been seen to part with these for good
    lacks: Tally = 0  # a mask of the cards that the exchange rules out, but for the `sure` ones
    most: dict[str, int] = field(default_factory=dict)  # by kind, if its player passed only for want of a play
    holds_back: bool = False  # they have been seen to pass with a play in hand


class Knowledge:
    """`round` has only this player's hand, and `?` for the cards of others' gifts."""

    def __init__(self, round: OpenRound, player: PlayerId) -> None:
        self._round, self._me = round.state.round, player
        self.hands = {each: AboutHand() for each in self._round.seats}
        self.unseen_tributes: list[Debt] = []  # of the best cards, between two others
        self._has_led = False
        for action, trick in zip(round.made, round.met, strict=True):
            cards = tuple(face_of(card) for card in cards_of(action) if card != UNKNOWN)
            if isinstance(action, CallRevolution):
                self._shows(action.player, (JOKER, JOKER))
            elif isinstance(action, Play):
                self._plays(action.player, cards)
            elif isinstance(action, Pass) and trick:
                self._passes(action.player, trick)
            elif isinstance(action, Give):
                self._gives(action, cards)
            elif isinstance(action, Drop):
                self._parts_with(action.player, cards)
                self.hands[action.player].gone += cards
        self.hands[player].sure = round.hands[player]

    def _shows(self, player: PlayerId, cards: Cards) -> None:
        hand = self.hands[player]
        hand.sure = (*without(hand.sure, cards), *cards)

    def _plays(self, player: PlayerId, cards: Cards) -> None:
        round, hand = self._round, self.hands[player]
        if not self._has_led and round.opening_card and sum(round.deal.sizes) == len(round.deck.cards):
            self._shows(player, (round.opening_card,))
        self._has_led = True
        self._parts_with(player, cards)
        hand.gone += cards
        for kind in map(round.deck.kind_of, cards):
            if hand.most.get(kind) == 0:
                hand.holds_back = True
            elif kind in hand.most:
                hand.most[kind] -= 1

    def _passes(self, player: PlayerId, trick: Trick) -> None:
        if trick.turn == player and trick.plays and not trick.is_back_at_owner:
            most = self.hands[player].most
            for kind, number in _fewest_that_go(self._round.rules, len(self._round.seats), trick.pile).items():
                most[kind] = min(number - 1, most.get(kind, number))

    def _gives(self, gift: Give, cards: Cards) -> None:
        owed = (debt for debt in self._round.exchange.debts if debt.giver == gift.player and not self._has_led)
        debt, giver, receiver = next(owed, None), self.hands[gift.player], self.hands[gift.to]
        self._parts_with(gift.player, cards)
        receiver.sure += cards
        receiver.most = {}
        if not cards:
            receiver.lacks = 0
        if not debt:
            self.unseen_tributes.clear()
        elif cards and debt.kind in ("best", "worst"):
            worth = self._round.deck.worth
            giver.lacks = worth.better(*cards) if debt.kind == "best" else worth.worse(*cards)
        elif debt.kind == "best":
            self.unseen_tributes.append(debt)

    def _parts_with(self, player: PlayerId, cards: Cards) -> None:
        """With none, they were not seen, and may be any."""
        hand = self.hands[player]
        hand.sure = without(hand.sure, cards) if cards else ()


@lru_cache(maxsize=1024)
def _fewest_that_go(rules: Rules, players: int, pile: Pile) -> dict[str, int]:
    """By kind, the smallest set that goes on the pile whatever its suits."""
    deck, fewest = rules.deck(players), {}
    for kind, supply in Counter(map(deck.kind_of, deck.cards)).items():
        for size in range(supply, 0, -1):
            if not any(each.fault or each.only_if for each in evaluate_play.__wrapped__(rules, pile, (kind,) * size)):
                fewest[kind] = size
    return fewest
