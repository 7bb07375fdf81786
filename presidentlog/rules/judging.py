"""Answers "can this go on that?" with no game."""

from collections.abc import Iterable
from typing import NamedTuple

from presidentlog.cards.faces import Cards, with_symbols
from presidentlog.cards.reading import parse_cards
from presidentlog.errors import UnreadableError
from presidentlog.rules.combos import describe
from presidentlog.rules.laying import explain, lay, mildness
from presidentlog.rules.pile import Landing, Pile
from presidentlog.rules.ruleset import Rules, parse_rules

Written = str | Iterable[str]

_EFFECTS = {"skip": "skips the next player", "wins_trick": "wins the trick", "revolution": "reverses the order"}


class Judgement(NamedTuple):
    """`code` and `rule` are None for a legal play. Effects are `skip`, `wins_trick` and `revolution`."""

    legal: bool
    code: str | None
    rule: str | None
    message: str
    effects: tuple[str, ...] = ()


def judge(cards: Written, pile: Iterable[Written] = (), rules: str | Rules = "pa") -> Judgement:
    """May `cards` go on `pile`, whose oldest play comes first? Cards are not counted against the deck.

    Raises `UnreadableError` for a pile that is illegal or already won.
    """
    book = parse_rules(rules) if isinstance(rules, str) else rules
    piles = [Pile()]
    top: Cards = ()
    for number, written in enumerate([pile] if isinstance(pile, str) else pile, 1):
        play = _read(book, written)
        options = _options(book, piles, play)
        under, first = options[0]
        if first.fault:
            raise UnreadableError(f"Play {number} of the pile is not legal. {explain(book, under, first, top=top)}")
        piles, top = list(dict.fromkeys(landing.pile for _, landing in options if not landing.wins)), play
        if not piles:
            shown = with_symbols(" ".join(play))
            raise UnreadableError(f"Play {number} of the pile, {shown}, has won the trick. Judge the next as a lead.")
    under, landing = _options(book, piles, _read(book, cards))[0]
    if landing.fault:
        message = explain(book, under, landing, top=top)
        return Judgement(False, landing.fault.code, book.cite(landing.fault.topic), message)
    happens = (landing.skips, landing.wins, landing.pile.revolved != under.revolved)
    effects = tuple(effect for effect, holds in zip(_EFFECTS, happens, strict=True) if holds)
    where = f"go on the {describe(book, under.top, top)}" if under.top else "be led"
    then = "".join(f" It {_EFFECTS[effect]}." for effect in effects)
    return Judgement(
        True, None, None, f"The {describe(book, landing.combo, landing.cards)} may {where}.{then}", effects
    )


def _read(rules: Rules, written: Written) -> Cards:
    if cards := parse_cards(written, rules.book.suited):
        return cards
    raise UnreadableError("A play needs at least one card.")


def _options(rules: Rules, piles: list[Pile], cards: Cards) -> list[tuple[Pile, Landing]]:
    options = [(pile, landing) for pile in piles for landing in lay(rules, pile, cards)]
    mildest = max(mildness(landing.fault) for _, landing in options)
    kept = [option for option in options if mildness(option[1].fault) == mildest]
    return sorted(kept, key=lambda option: option[1].skips or option[1].wins)
