"""The cards that a round is played with."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from presidentlog.cards import tally
from presidentlog.cards.faces import JOKER, KING_OF_HEARTS, SUITS, Card, Cards, face_of, rank_of
from presidentlog.cards.tally import Tally
from presidentlog.cards.worth import GiftOrder, Worth


class Deck:
    """`order` lists the kinds of card from weakest to strongest, and `only` has a tally mask for each.

    With `lone_king`, K♥ is a kind of its own above the jokers.
    """

    def __init__(
        self, ranks: tuple[str, ...], suited: bool, jokers: int, lone_king: bool, copies: int, gift_order: GiftOrder
    ) -> None:
        self.lone_king, self._gift_order = lone_king, gift_order
        if suited:
            one = [rank + suit for rank in ranks for suit in SUITS]
            self.order = (*ranks, JOKER, KING_OF_HEARTS) if lone_king else (*ranks, JOKER)
        else:
            one = [rank for rank in ranks for _ in range(int(rank))]
            self.order = (JOKER, *ranks)
        self.cards = tuple(one + [JOKER] * jokers) * copies
        self.unit = tally.units(lone_king)
        self.tally_of = lru_cache(maxsize=4096)(self.tally)  # for a play or a gift, which come again and again
        self.supply = self.tally(self.cards)
        self.only = {kind: tally.mask([kind]) for kind in self.order}

    @cached_property
    def worth(self) -> Worth:
        by_kind: dict[str, Cards] = dict.fromkeys(self.order, ())
        for card in dict.fromkeys((*self.cards, JOKER)):
            by_kind[self.kind_of(card)] += (card,)
        return Worth(by_kind, self._gift_order)

    def tally(self, cards: Iterable[Card]) -> Tally:
        unit = self.unit
        total = 0
        for card in cards:
            total += unit[card] if card in unit else unit[face_of(card)]
        return total

    def kind_of(self, card: Card) -> str:
        """The card's entry in `order`: its rank, but for a K♥ that stands alone."""
        card = face_of(card)
        return card if self.lone_king and card == KING_OF_HEARTS else rank_of(card)

    def under(self, masks: Tally) -> list[str]:
        """The kinds, and then the single cards, that a mask of `Worth` takes in."""
        kinds = [kind for kind in self.order if self.only[kind] & masks]
        cards = (card for card in dict.fromkeys(self.cards) if self.kind_of(card) not in kinds)
        return kinds + [card for card in cards if self.unit[card] & masks]

    def has_all(self, plays: Iterable[Cards]) -> bool:
        return tally.covers(self.supply, sum(map(self.tally_of, plays)))


deck_of = lru_cache(maxsize=256)(Deck)
