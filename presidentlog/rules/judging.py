"""Answers "can this go on that?" with no game."""

from collections.abc import Iterable
from typing import NamedTuple

from presidentlog.budget import Budget
from presidentlog.cards.faces import UNKNOWN, Cards, with_symbols
from presidentlog.cards.reading import parse_cards
from presidentlog.errors import UnreadableError
from presidentlog.rules.combos import describe, readings
from presidentlog.rules.laying import allowing_topic, explain, lay, mildness
from presidentlog.rules.pile import Landing, Pile
from presidentlog.rules.ruleset import Rules, parse_rules

Written = str | Iterable[str]

_EFFECTS = {"skip": "skips the next player", "wins_trick": "wins the trick", "revolution": "reverses the order"}
_BUDGET = 500_000
_WORK_OF_A_READING = 20
_UNSEEN_ALLOW_IT = "the cards that were not seen allow it"


class Judgement(NamedTuple):
    """`code` is None for a legal play. `rule` is the one that decides it, either way.

    Effects are `skip`, `wins_trick` and `revolution`.
    """

    legal: bool
    code: str | None
    rule: str | None
    message: str
    effects: tuple[str, ...] = ()


class Answer(NamedTuple):
    """A judgement, and for a play that is legal only if the unknown is right, what must be true."""

    judgement: Judgement
    only_if: str | None = None


class _TooMuchUnseenError(Exception):
    """The pile could be too many things."""


def judge(cards: Written, pile: Iterable[Written] = (), rules: str | Rules = "pa") -> Judgement:
    """May `cards` go on `pile`, whose oldest play comes first? Cards are not counted against the deck.

    Raises `UnreadableError` for a pile that is illegal or already won.
    """
    return answer(cards, pile, rules).judgement


def answer(cards: Written, pile: Iterable[Written], rules: str | Rules) -> Answer:
    book = parse_rules(rules) if isinstance(rules, str) else rules
    laid = [_read(book, written) for written in ([pile] if isinstance(pile, str) else pile)]
    play, budget = _read(book, cards), Budget(_BUDGET)
    try:
        piles = _piles_left_by(book, laid, budget)
        options = _options(book, piles, play, budget)
    except _TooMuchUnseenError:
        message = "Too much of the pile is unseen, so the judge cannot tell. Nothing proves the play irregular."
        return Answer(Judgement(True, None, "U1", message), _UNSEEN_ALLOW_IT)
    under, landing = options[0]
    top = laid[-1] if laid else ()
    if landing.fault:
        message = explain(book, under, landing, top=top)
        return Answer(Judgement(False, landing.fault.code, book.cite(landing.fault.topic), message))
    only_if = landing.only_if
    unseen_play_could_fail = UNKNOWN in play and (under.top is not None or len(play) > 1)
    if unseen_play_could_fail or {each for each, _ in options} != set(piles):
        only_if = _UNSEEN_ALLOW_IT
    return Answer(_allowed(book, under, landing, top, only_if), only_if or None)


def _allowed(rules: Rules, under: Pile, landing: Landing, top: Cards, only_if: str) -> Judgement:
    happens = (landing.skips, landing.wins, landing.pile.revolved != under.revolved)
    effects = tuple(effect for effect, holds in zip(_EFFECTS, happens, strict=True) if holds)
    where = f"go on the {describe(rules, under.top, top)}" if under.top else "be led"
    condition = f" only if {only_if}" if only_if else ""
    then = "".join(f" It {_EFFECTS[effect]}." for effect in effects)
    message = f"The {describe(rules, landing.combo, landing.cards)} may {where}{condition}.{then}"
    return Judgement(True, None, rules.cite(allowing_topic(rules, under, landing)), message, effects)


def _piles_left_by(rules: Rules, plays: list[Cards], budget: Budget) -> list[Pile]:
    """Each way that the pile may lie: more than one where cards were not seen."""
    piles = [Pile()]
    top: Cards = ()
    for number, play in enumerate(plays, 1):
        options = _options(rules, piles, play, budget)
        under, first = options[0]
        if first.fault:
            raise UnreadableError(f"Play {number} of the pile is not legal. {explain(rules, under, first, top=top)}")
        piles = list(dict.fromkeys(landing.pile for _, landing in options if not landing.wins))
        top = play
        if not piles:
            shown = with_symbols(" ".join(play))
            raise UnreadableError(f"Play {number} of the pile, {shown}, has won the trick. Judge the next as a lead.")
    return piles


def _read(rules: Rules, written: Written) -> Cards:
    if cards := parse_cards(written, rules.book.suited):
        return cards
    raise UnreadableError("A play needs at least one card.")


def _options(rules: Rules, piles: list[Pile], cards: Cards, budget: Budget) -> list[tuple[Pile, Landing]]:
    if not budget.spend(len(piles) * len(readings(rules, cards)) * _WORK_OF_A_READING):
        raise _TooMuchUnseenError
    options = [(pile, landing) for pile in piles for landing in lay(rules, pile, cards)]
    mildest = max(mildness(landing.fault) for _, landing in options)
    kept = [option for option in options if mildness(option[1].fault) == mildest]
    return sorted(kept, key=lambda option: option[1].skips or option[1].wins)
