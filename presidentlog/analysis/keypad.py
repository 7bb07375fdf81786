"""The plays that a rulebook knows, laid out as keys."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from presidentlog.cards.faces import JOKER, Cards
from presidentlog.rules.combos import KINDS, kinds_of
from presidentlog.rules.kinds.spans import Span
from presidentlog.rules.kinds.specials import Special
from presidentlog.rules.pile import BOMB, FLUSH, JUNK, RUN, SEQUENCE, SET, Pile
from presidentlog.rules.ruleset import Rules

SINGLES = "set1"
_LONGEST_SPAN_KEY = 6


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
    deck = rules.deck(players)
    supply = Counter(map(deck.kind_of, deck.cards))
    wilds = supply[rules.wild]
    largest = rules.book.largest_set or max(supply.values()) + wilds
    shapes = [Shape(f"set{size}", SET, size, tuple(_set_keys(rules, supply, size))) for size in range(1, largest + 1)]
    for kind in kinds_of(rules):
        if isinstance(kind, Span):
            shape: ShapeKind = BOMB if kind.name == BOMB else RUN
            sizes = (size for size in kind.sizes(rules) if size <= _LONGEST_SPAN_KEY)
            shapes += [Shape(f"{shape}{size}", shape, size, span_keys(rules, kind, size)) for size in sizes]
    return tuple(shapes)


def shape_to_follow(pile: Pile) -> str:
    top = pile.top
    if top is None or top.kind == JUNK or KINDS[top.kind].precedence:
        return SINGLES
    return f"{RUN if top.kind in (FLUSH, SEQUENCE) else top.kind}{top.size}"


def _set_keys(rules: Rules, supply: Counter[str], size: int) -> Iterator[Key]:
    yield from (Key(rank, rank, (rank,) * size) for rank in rules.ranks)
    if supply[JOKER]:
        yield Key(JOKER, JOKER, (JOKER,) * size)
    for kind in kinds_of(rules):
        if isinstance(kind, Special):
            id = kind.name if len(kind.cards) > 1 else kind.cards[0]
            yield Key(id, id, kind.cards)
    if rules.book.one_joker_fewer and supply[JOKER] and size > 1:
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
    if rules.book.one_joker_fewer:  # its jokers have such a key already
        numbers.pop(JOKER, None)
    return (Key(f"{rank}-", rank, (rank,) * number) for rank, number in numbers.items())


def span_keys(rules: Rules, kind: Span, size: int) -> tuple[Key, ...]:
    return tuple(
        Key(span[0], f"{span[0]}–{span[-1]}", tuple(rank for rank in span for _ in range(kind.each)))
        for span in kind.spans(rules, size)
    )
