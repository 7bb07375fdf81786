"""The plays that a rulebook knows, laid out as keys, and which of them the player who is due could make."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain
from typing import Literal, NamedTuple

from presidentlog.cards import tally
from presidentlog.cards.deck import Deck
from presidentlog.cards.faces import JOKER, KING_OF_HEARTS, UNKNOWN, Cards
from presidentlog.engine.players import NOBODY
from presidentlog.engine.state import State
from presidentlog.referee.hands import Hands
from presidentlog.rules.combos import AK47_RANKS, BOMB_SIZE, LARGEST_SET_BESIDE_RUNS, RUN_SIZES
from presidentlog.rules.evaluation import is_legal
from presidentlog.rules.pile import AK47, BOMB, DEVIL, FLUSH, JUNK, LONE_KING, RUN, SEQUENCE, SET, Pile
from presidentlog.rules.ruleset import Rules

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
    shapes += [Shape(f"run{size}", RUN, size, _span_keys(ranks, size, 1)) for size in sizes]
    if rules.book.runs:
        shapes.append(Shape(f"bomb{BOMB_SIZE}", BOMB, BOMB_SIZE, _span_keys(ranks, BOMB_SIZE // 2, 2)))
    return tuple(shapes)


def shape_to_follow(state: State) -> str:
    top = state.tricks[0].pile.top if state.in_play else None
    if top is None or top.kind in (JUNK, LONE_KING, AK47, DEVIL):
        return "set1"
    return f"{RUN if top.kind in (FLUSH, SEQUENCE) else top.kind}{top.size}"


def possible_plays(state: State, hands: Hands | None) -> list[Cards]:
    """The keys that the player who is due could play, as far as their hand and the deck are known."""
    if not state.in_play or hands is None:
        return []
    round, turn = state.round, state.turn
    piles = dict.fromkeys(trick.pile for trick in state.tricks if trick.turn == turn)
    if not round.rules.is_refereed:  # anything that could be led may be played
        piles = {Pile(): None}
    legal = dict.fromkeys(chain.from_iterable(_legal_keys(round.rules, len(round.seats), pile) for pile in piles))
    if turn == NOBODY:
        return list(legal)
    return list(filter(_Holding(hands, state).could_play, legal))


@lru_cache(maxsize=4096)
def _legal_keys(rules: Rules, players: int, pile: Pile) -> tuple[Cards, ...]:
    every = dict.fromkeys(key.cards for shape in keypad(rules, players) for key in shape.keys)
    return tuple(cards for cards in every if is_legal(rules, pile, cards))


class _Holding:
    """The known cards of the player who is due, and what their unknown ones could be."""

    def __init__(self, hands: Hands, state: State) -> None:
        turn, deck = state.turn, hands.deck
        hand = hands.now(turn)
        self.deck, self.wild, self.size, self.blind = deck, state.round.rules.wild, len(hand), hand.count(UNKNOWN)
        self.known = _by_kind(deck, hand)
        # Known cards that the hand may or may not still hold stay possible.
        elsewhere = sum([hands.played_or_held(player) for player in state.round.seats if player != turn])
        self.most = tally.by_rank(tally.remainder(deck.supply, hands.played[turn] + elsewhere))

    def could_play(self, cards: Cards) -> bool:
        if len(cards) > self.size:
            return False
        if self.deck.lone_king and cards == AK47_RANKS and self._has(("A", KING_OF_HEARTS, "4", "7")):
            return True
        return self._has(cards)

    def _has(self, cards: Cards) -> bool:
        lacking = beyond = 0
        for kind, number in _counted(cards):
            known, most = self.known.get(kind, 0), self.most[kind]
            lacking += number - known if number > known else 0
            beyond += number - most if number > most else 0
        if lacking <= self.blind and not beyond:
            return True
        if not self.wild:
            return False
        spare = 0 if self.wild in cards else len(cards) - 1
        wilds_held, wilds_about = min(spare, self.known[self.wild]), min(spare, self.most[self.wild])
        return lacking <= self.blind + wilds_held and beyond <= wilds_about


@lru_cache(maxsize=1024)
def _by_kind(deck: Deck, hand: Cards) -> Counter[str]:
    return Counter(map(deck.kind_of, hand))


@cache
def _counted(cards: Cards) -> tuple[tuple[str, int], ...]:
    """For a key's cards, of which there are only so many."""
    return tuple(Counter(cards).items())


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


def _span_keys(ranks: tuple[str, ...], length: int, each: int) -> tuple[Key, ...]:
    spans = (ranks[start : start + length] for start in range(len(ranks) - length + 1))
    return tuple(Key(span[0], f"{span[0]}–{span[-1]}", tuple(r for r in span for _ in range(each))) for span in spans)
