"""Which cards count as better or worse than others in the exchange."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from presidentlog.cards import tally
from presidentlog.cards.faces import JOKER, Card, Cards, face_of, suit_of

_REMEMBERED = 4096  # a search asks about the same few gifts again and again


class GiftOrder(NamedTuple):
    """How a table's rules depart from the plain order of ranks. The sets hold ranks, and single cards."""

    suits: tuple[str, ...] = ()  # weakest first, if they count
    best: frozenset[str] = frozenset()
    any_pile: frozenset[str] = frozenset()
    kept: frozenset[str] = frozenset()  # never owed
    second_best: str = ""  # a rank that counts just below the strongest


class Worth:
    """`better` and `worse` give a mask of the cards that are surely owed before one of some, whatever is unseen."""

    def __init__(self, cards_by_kind: Mapping[str, Cards], order: GiftOrder) -> None:
        """`cards_by_kind` goes from the weakest kind to the strongest."""
        self._cards_by_kind, self._order = cards_by_kind, order
        self._kinds = list(cards_by_kind)
        if order.second_best in self._kinds[: self._kinds.index(JOKER) - 1]:
            self._kinds.remove(order.second_best)
            self._kinds.insert(self._kinds.index(JOKER) - 1, order.second_best)
        self._kind_of = {card: kind for kind, cards in cards_by_kind.items() for card in cards}
        self.better = lru_cache(_REMEMBERED)(self._better)
        self.worse = lru_cache(_REMEMBERED)(self._worse)

    def of(self, card: Card) -> tuple[int, int, int]:
        """For a card with its suit, a key that sorts the worst first."""
        order, kind = self._order, self._kind_of[card]
        group = 2 if card in order.best else 1 if {card, kind} & order.any_pile else 0
        suit = order.suits.index(suit_of(card)) if suit_of(card) in order.suits else 0
        return group, self._kinds.index(kind), suit

    def _better(self, *cards: Card) -> tally.Tally:
        bar = min((max(map(self.of, each)) for each in map(self._could_be, cards) if each), default=None)
        return self._mask({card for card in self._kind_of if bar and self.of(card) > bar})

    def _worse(self, *cards: Card) -> tally.Tally:
        bar = max((min(map(self.of, each)) for each in map(self._could_be, cards) if each), default=None)
        return self._mask({card for card in self._kind_of if bar and self.of(card) < bar})

    def _could_be(self, card: Card) -> Cards:
        face = face_of(card)
        return (face,) if face in self._kind_of else self._cards_by_kind.get(face, ())

    def _mask(self, cards: set[Card]) -> tally.Tally:
        owed = {card for card in cards if not {card, self._kind_of[card]} & self._order.kept}
        whole_kinds = [kind for kind, its_cards in self._cards_by_kind.items() if owed.issuperset(its_cards)]
        return tally.mask(whole_kinds) + tally.card_mask(
            card for card in owed if self._kind_of[card] not in whole_kinds
        )
