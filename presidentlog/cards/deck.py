"""The cards that a round is played with."""

from collections.abc import Iterable
from functools import cache

from presidentlog.cards import tally
from presidentlog.cards.faces import JOKER, KING_OF_HEARTS, SUITS, Card, face_of, rank_of


class Deck:
    """`order` lists the kinds of card from worst to best, as the exchange judges them.

    `only`, `below` and `above` are tally masks by kind: for that kind, for the worse ones, and for the better ones.
    With `lone_king`, K♥ is a kind of its own above the jokers.
    """

    def __init__(self, ranks: tuple[str, ...], suited: bool, jokers: int, lone_king: bool, copies: int) -> None:
        self.lone_king = lone_king
        if suited:
            one = [rank + suit for rank in ranks for suit in SUITS]
            self.order = (*ranks, JOKER, KING_OF_HEARTS) if lone_king else (*ranks, JOKER)
        else:
            one = [rank for rank in ranks for _ in range(int(rank))]
            self.order = (JOKER, *ranks)
        self.cards = tuple(one + [JOKER] * jokers) * copies
        self.unit = tally.units(lone_king)
        self.supply = self.tally(self.cards)
        self.only = {kind: tally.mask([kind]) for kind in self.order}
        self.below = {kind: tally.mask(self.order[:place]) for place, kind in enumerate(self.order)}
        self.above = {kind: tally.mask(self.order[place + 1 :]) for place, kind in enumerate(self.order)}

    def tally(self, cards: Iterable[Card]) -> tally.Tally:
        unit = self.unit
        total = 0
        for card in cards:
            total += unit[card] if card in unit else unit[face_of(card)]
        return total

    def kind_of(self, card: Card) -> str:
        """The card's entry in `order`: its rank, but for a K♥ that stands alone."""
        card = face_of(card)
        return card if self.lone_king and card == KING_OF_HEARTS else rank_of(card)

    def has(self, cards: Iterable[Card]) -> bool:
        return tally.covers(self.supply, self.tally(cards))


deck_of = cache(Deck)
