"""The plays that can be made from a hand, without trying every subset of it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from presidentlog.cards.faces import KING_OF_HEARTS, SUITS, Card, Cards, rank_of, suit_of
from presidentlog.rules.combos import AK47_RANKS, BOMB_SIZE, readings
from presidentlog.rules.ruleset import Rules

_SHORTEST_SPAN = 3


@lru_cache(maxsize=4096)
def plays_from(rules: Rules, hand: Cards) -> tuple[Cards, ...]:
    """Smaller and weaker sets come first. Of mixed suits in a sequence or run, one choice stands for all."""
    wilds = tuple(card for card in hand if rank_of(card) == rules.wild)
    by_rank = {rank: tuple(card for card in hand if rank_of(card) == rank) for rank in rules.strength}
    found = sorted(_sets(rules, by_rank, wilds), key=len)
    if rules.book.runs or rules.uses("sequences"):
        found += _spans(rules, by_rank, wilds)
    if rules.book.specials and all(by_rank[rank] for rank in AK47_RANKS):
        found.append(tuple(by_rank[rank][0] for rank in AK47_RANKS))
    return tuple(cards for cards in dict.fromkeys(found) if readings(rules, cards))


def _sets(rules: Rules, by_rank: dict[str, Cards], wilds: Cards) -> Iterator[Cards]:
    for rank, cards in by_rank.items():
        spare = 0 if rank == rules.wild else len(wilds)
        for number in range(1, len(cards) + 1):
            suits_tell_apart = rules.suits_matter or KING_OF_HEARTS in cards
            for natural in combinations(cards, number) if suits_tell_apart else (cards[:number],):
                yield from (natural + wilds[:used] for used in range(spare + 1))


def _spans(rules: Rules, by_rank: dict[str, Cards], wilds: Cards) -> Iterator[Cards]:
    ranks = rules.ranks
    for start in range(len(ranks)):
        for suit in ("", *SUITS):
            span: list[Card] = []
            spare = list(wilds)
            for rank in ranks[start:]:
                natural = [card for card in by_rank[rank] if rank != rules.wild and suit in ("", suit_of(card))]
                if not (natural or spare):
                    break
                span.append(natural[0] if natural else spare.pop())
                if len(span) >= _SHORTEST_SPAN:
                    yield tuple(span)
        if rules.book.runs:
            pairs = tuple(card for rank in ranks[start : start + BOMB_SIZE // 2] for card in by_rank[rank][:2])
            yield from (pairs,) if len(pairs) == BOMB_SIZE else ()
