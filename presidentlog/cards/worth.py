"""Which cards count as better or worse than others in the exchange."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from presidentlog.cards import tally
from presidentlog.cards.faces import JOKER, SUITS, Card, Cards, face_of, suit_of

_A_GROUP = 100  # more than ranks and suits can make up for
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
        self.goes_by_rank = order == GiftOrder()
        self._kinds = list(cards_by_kind)
        if order.second_best in self._kinds[: self._kinds.index(JOKER) - 1]:
            self._kinds.remove(order.second_best)
            self._kinds.insert(self._kinds.index(JOKER) - 1, order.second_best)
        self._worths = {kind: [self._of(kind, card) for card in cards] for kind, cards in cards_by_kind.items()}
        self._possible = dict(self._worths)  # by a card as it may be written
        for kind, cards in cards_by_kind.items():
            self._possible |= {card: [worth] for card, worth in zip(cards, self._worths[kind], strict=True)}
        self.kinds = tuple(sorted(cards_by_kind, key=lambda kind: max(self._worths[kind])))  # by their best cards
        self.better = lru_cache(_REMEMBERED)(self._better)
        self.worse = lru_cache(_REMEMBERED)(self._worse)
        self._beyond = cache(self._mask_beyond)

    def of(self, card: Card) -> int:
        """The better the card, the higher. One with no suit counts as the first of its rank."""
        return self._possible[card][0]

    def _of(self, kind: str, card: Card) -> int:
        order, worth = self._order, self._kinds.index(kind) * len(SUITS)
        if order.suits and suit_of(card):
            worth += order.suits.index(suit_of(card))
        if card in order.best:
            return worth + 2 * _A_GROUP
        return worth + _A_GROUP if card in order.any_pile or kind in order.any_pile else worth

    def _better(self, *cards: Card) -> tally.Tally:
        bars = [max(worths) for card in cards if (worths := self._possible.get(face_of(card)))]
        return self._beyond(min(bars), 1) if bars else 0

    def _worse(self, *cards: Card) -> tally.Tally:
        bars = [min(worths) for card in cards if (worths := self._possible.get(face_of(card)))]
        return self._beyond(max(bars), -1) if bars else 0

    def _mask_beyond(self, bar: int, side: int) -> tally.Tally:
        """`side` is 1 for the cards above the bar, and -1 for those below."""
        kept, whole_kinds, single_cards = self._order.kept, [], []
        for kind, cards in self._cards_by_kind.items():
            beyond = [card for card, worth in zip(cards, self._worths[kind], strict=True) if (worth - bar) * side > 0]
            owed = [card for card in beyond if card not in kept and kind not in kept] if kept else beyond
            if len(owed) == len(cards):
                whole_kinds.append(kind)
            else:
                single_cards += owed
        return tally.mask(whole_kinds) + tally.card_mask(single_cards)
