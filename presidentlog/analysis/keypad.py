"""The plays that a rulebook knows, laid out as keys."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from presidentlog.cards.faces import JOKER, KING_OF_HEARTS, Cards
from presidentlog.rules.combos import AK47_RANKS, BOMB_SIZE, LARGEST_SET_BESIDE_RUNS, RUN_SIZES
from presidentlog.rules.pile import AK47, BOMB, DEVIL, FLUSH, JUNK, LONE_KING, RUN, SEQUENCE, SET, Pile
from presidentlog.rules.ruleset import Rules

SINGLES = "set1"
_LONGEST_SEQUENCE_KEY = 6


ShapeKind = Literal["set", "run", "bomb"]  # a sequence is a run here


class Key(NamedTuple):
    """`id` is the same in every shape, so that a tap can be kept until the shape is known.

    An id that ends in `-` is a key that plays fewer cards than its shape has.
    """

    id: str
    label: str
    cards: Cards


class Shape(NamedTuple):
    id: str
    kind: ShapeKind
    size: int
    keys: tuple[Key, ...]


@lru_cache(maxsize=256)
def keypad(rules: Rules, players: int) -> tuple[Shape, ...]:
    deck, ranks = rules.deck(players), rules.ranks
    supply = Counter(map(deck.kind_of, deck.cards))
    wilds = supply[rules.wild]
    largest = LARGEST_SET_BESIDE_RUNS if rules.book.runs else max(supply.values()) + wilds
    shapes = [Shape(f"set{size}", SET, size, tuple(_set_keys(rules, supply, size))) for size in range(1, largest + 1)]
    sizes = RUN_SIZES if rules.book.runs else range(3, _LONGEST_SEQUENCE_KEY + 1) if rules.uses("sequences") else ()
    shapes += [Shape(f"run{size}", RUN, size, span_keys(ranks, size, 1)) for size in sizes]
    if rules.book.runs:
        shapes.append(Shape(f"bomb{BOMB_SIZE}", BOMB, BOMB_SIZE, span_keys(ranks, BOMB_SIZE // 2, 2)))
    return tuple(shapes)


def shape_to_follow(pile: Pile) -> str:
    top = pile.top
    if top is None or top.kind in (JUNK, LONE_KING, AK47, DEVIL):
        return SINGLES
    return f"{RUN if top.kind in (FLUSH, SEQUENCE) else top.kind}{top.size}"


def _set_keys(rules: Rules, supply: Counter[str], size: int) -> Iterator[Key]:
    yield from (Key(rank, rank, (rank,) * size) for rank in rules.ranks)
    if supply[JOKER]:
        yield Key(JOKER, JOKER, (JOKER,) * size)
    if rules.book.specials:
        yield Key(KING_OF_HEARTS, KING_OF_HEARTS, (KING_OF_HEARTS,))
        yield Key(AK47, AK47, AK47_RANKS)
        yield Key(DEVIL, DEVIL, ("6",) * 3)
        if supply[JOKER] and size > 1:
            yield Key(f"{JOKER}-", JOKER, (JOKER,) * (size - 1))
    if size > 1:
        yield from _keys_for_fewer(rules, size)


def _keys_for_fewer(rules: Rules, size: int) -> Iterator[Key]:
    """For the ranks of which fewer cards than the pile's may do."""
    ends = [rules.top_rank(Pile(in_revolution=way)) for way in (False, True)[: 1 + rules.can_reverse]]
    numbers = dict.fromkeys(ends if rules["twos"] == "single" else (), 1)
    for rank in rules.strength:
        powers = rules.powers.get(rank, {})
        if "any_pile" in powers or "one_fewer" in powers:
            numbers.setdefault(rank, 1 if "any_pile" in powers else size - 1)
    if rules.book.specials:  # its jokers have such a key already
        numbers.pop(JOKER, None)
    return (Key(f"{rank}-", rank, (rank,) * number) for rank, number in numbers.items())


def span_keys(ranks: tuple[str, ...], length: int, each: int) -> tuple[Key, ...]:
    spans = (ranks[start : start + length] for start in range(len(ranks) - length + 1))
    return tuple(Key(span[0], f"{span[0]}–{span[-1]}", tuple(r for r in span for _ in range(each))) for span in spans)
