"""The one list of the plays that a hand can make. Those that differ only in suits that cannot matter come once."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from presidentlog.cards.faces import Card, Cards, rank_of
from presidentlog.rules.combos import kinds_of
from presidentlog.rules.evaluation import evaluate_play
from presidentlog.rules.kinds.base import Groups, Held
from presidentlog.rules.pile import JUNK, SEQUENCE, Combo, Pile, PlayOutcome
from presidentlog.rules.ruleset import Rules


@lru_cache(maxsize=20_000)
def plays_on(rules: Rules, pile: Pile, hand: Cards, apart: Card | None = None) -> tuple[PlayOutcome, ...]:
    """The legal ones, each as its outcome. A card that is set `apart` is like no other."""
    tried = (evaluate_play(rules, pile, cards)[0] for cards in _remembered(rules, hand, _shape(pile), apart))
    return tuple(outcome for outcome in tried if is_listed(rules, outcome))


def is_listed(rules: Rules, outcome: PlayOutcome) -> bool:
    """For one of the `candidates`. A set with wild cards may pass for a sequence, which has a place of its own."""
    if outcome.fault:
        return False
    return outcome.combo.kind != SEQUENCE or sum("=" in card for card in outcome.cards) == outcome.combo.wilds


def candidates(rules: Rules, hand: Cards, top: Combo | None = None, apart: Card | None = None) -> Iterator[Cards]:
    """All that could follow `top` or be led, and some that could not. There may be too many to wait for."""
    held, seen = _sorted_out(rules, hand, apart), set()
    for kind in kinds_of(rules):
        for cards in kind.plays(rules, held, None if top and top.kind == JUNK else top):
            if cards not in seen:
                seen.add(cards)
                yield cards


def alike_together(rules: Rules, cards: Iterable[Card], apart: Card | None = None) -> Groups:
    groups: dict[Card, Cards] = {}
    for card in cards:
        likeness = card if card == apart else rules.likeness(card)
        groups[likeness] = (*groups.get(likeness, ()), card)
    return list(groups.values())


@lru_cache(maxsize=4096)
def _remembered(rules: Rules, hand: Cards, top: Combo | None, apart: Card | None) -> tuple[Cards, ...]:
    return tuple(candidates(rules, hand, top, apart))


def _shape(pile: Pile) -> Combo | None:
    return pile.top and Combo(pile.top.kind, pile.top.size)


def _sorted_out(rules: Rules, hand: Cards, apart: Card | None) -> Held:
    by_rank: dict[str, list[Cards]] = {}
    for group in alike_together(rules, hand, apart):
        by_rank.setdefault(rank_of(group[0]), []).append(group)
    wild = by_rank.pop(rules.wild, [])
    return Held({rank: by_rank[rank] for rank in rules.strength if rank in by_rank}, wild)
