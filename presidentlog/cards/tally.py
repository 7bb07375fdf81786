"""A tally says "at least these cards": so many of each rank, and of those, so many of each suit.

The referee compares thousands of tallies in a search, so one is a single integer with a byte for each count: a row of
bytes for the ranks, then a row for each suit. `+` adds two tallies, and the functions here work on all bytes at once.
No count may pass 127, since a byte's top bit is borrowed for comparing.
"""

from collections.abc import Iterable
from functools import lru_cache

from presidentlog.cards.faces import JOKER, KING_OF_HEARTS, NUMBERED_RANKS, SUITS, UNKNOWN, Card, Cards

Tally = int

# K♥ is a rank of its own in the rulebooks that set it above the jokers.
_RANKS = (*NUMBERED_RANKS, "J", "Q", "K", "A", JOKER, KING_OF_HEARTS)
_PLACE_OF_RANK = {rank: place for place, rank in enumerate(_RANKS)}
_ROW = 8 * len(_RANKS)
_RANK_ROW = (1 << _ROW) - 1
_ONES = int.from_bytes(b"\x01" * len(_RANKS) * 5)
_TOPS = _ONES << 7
_REMEMBERED = 4096  # a search asks about the same few hands again and again
_SUIT_ROWS = sum(1 << _ROW * row for row in range(1, 5))


def units(lone_king: bool) -> dict[Card, Tally]:
    """The tally of each single card. With `lone_king`, K♥ is not counted among the kings."""
    table = {UNKNOWN: 0}
    for place, rank in enumerate(_RANKS[:-1]):
        table[rank] = one = 1 << 8 * place
        if rank != JOKER:
            table.update({rank + suit: one + (one << _ROW * row) for row, suit in enumerate(SUITS, 1)})
    if lone_king:
        table[KING_OF_HEARTS] = 1 << 8 * _RANKS.index(KING_OF_HEARTS)
    return table


def mask(ranks: Iterable[str]) -> Tally:
    """`tally & mask(ranks)` keeps those ranks, and forgets suits."""
    return sum(0xFF << 8 * _RANKS.index(rank) for rank in ranks)


def card_mask(cards: Iterable[Card]) -> Tally:
    """`tally & card_mask(cards)` keeps the counts of just those cards with their suits, and of no rank."""
    places = (8 * _RANKS.index(card[:-1]) + _ROW * (1 + SUITS.index(card[-1])) for card in cards)
    return sum(0xFF << place for place in places)


def place_of(unit: Tally) -> int:
    """`tally >> place_of(unit) & 0xFF` is how many there are of one card: of its suit, if it has one."""
    return unit.bit_length() - 1


def ranks_of(tally: Tally) -> Tally:
    return tally & _RANK_ROW


def count_in(tally: Tally, masks: Tally) -> int:
    """How many cards fall under a `mask` and a `card_mask` that share no rank."""
    return (tally & masks) % 255


def most_in(tally: Tally, masks: Tally) -> int:
    """As `count_in`, with the cards of unknown suit that may fall under the `card_mask`."""
    if masks <= _RANK_ROW:
        return count_in(tally, masks)
    ranks_in_part = masks >> _ROW | masks >> 2 * _ROW | masks >> 3 * _ROW | masks >> 4 * _ROW
    suitless = (tally & _RANK_ROW) - suited(tally)
    return count_in(tally, masks) + size(suitless & ranks_in_part)


def size(tally: Tally) -> int:
    return (tally & _RANK_ROW) % 255  # the sum of a number's base-256 digits


def by_rank(tally: Tally) -> dict[str, int]:
    return dict(zip(_RANKS, (tally & _RANK_ROW).to_bytes(len(_RANKS), "little"), strict=True))


def covers(whole: Tally, part: Tally) -> bool:
    """Whether no count in `part` is above the same count in `whole`."""
    return ((whole | _TOPS) - part) & _TOPS == _TOPS


@lru_cache(maxsize=_REMEMBERED)
def union(one: Tally, other: Tally) -> Tally:
    """The least that a hand must hold if both tallies are true of it."""
    most = one + _excess(other, one)
    return most if most <= _RANK_ROW else most + _excess(suited(most), most & _RANK_ROW)


@lru_cache(maxsize=_REMEMBERED)
def without(tally: Tally, gone: Tally, unknown: int = 0) -> Tally:
    """What is sure to be left when these cards, and so many unknown ones, are taken away."""
    suitless = (gone & _RANK_ROW) - suited(gone)
    return _excess(tally, gone + suitless * _SUIT_ROWS + unknown * _ONES)


def remainder(deck: Tally, gone: Tally) -> Tally:
    """The most that can be left of a deck when these cards are out of it."""
    return _excess(deck, gone)


def suited(tally: Tally) -> Tally:
    """By rank, the cards whose suit is known."""
    return ((tally >> _ROW) + (tally >> 2 * _ROW) + (tally >> 3 * _ROW) + (tally >> 4 * _ROW)) & _RANK_ROW


@lru_cache(maxsize=_REMEMBERED)
def cards_in(tally: Tally, ranks: tuple[str, ...]) -> Cards:
    """The cards themselves, in the order of `ranks`."""
    counts, has_suits = tally.to_bytes(5 * len(_RANKS), "little"), tally > _RANK_ROW
    cards: list[Card] = []
    for rank in ranks:
        place = _PLACE_OF_RANK[rank]
        suitless = counts[place]
        if has_suits and any(by_suit := counts[place + len(_RANKS) :: len(_RANKS)]):
            for suit, number in zip(SUITS, by_suit, strict=True):
                cards += [rank + suit] * number
                suitless -= number
        cards += [rank] * suitless
    return tuple(cards)


def _excess(one: Tally, other: Tally) -> Tally:
    """Each count of `one` less the same count of `other`, and never below zero."""
    difference = (one | _TOPS) - other
    tops = difference & _TOPS
    return difference & (tops - (tops >> 7))
