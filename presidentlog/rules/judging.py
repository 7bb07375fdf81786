"""Answers "can this go on that?" with no game."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from presidentlog.budget import Budget
from presidentlog.cards.faces import UNKNOWN, Cards, with_symbols
from presidentlog.cards.reading import parse_cards
from presidentlog.errors import UnreadableError
from presidentlog.rules.choosing import parse_rules
from presidentlog.rules.codes import FindingCode
from presidentlog.rules.combos import describe, readings
from presidentlog.rules.evaluation import allowing_topic, evaluate_play, explain, fault_rank
from presidentlog.rules.pile import Pile, PlayOutcome
from presidentlog.rules.powers import POWERS
from presidentlog.rules.ruleset import Rules

Written = str | Iterable[str]

PlayEffect = Literal["skip", "wins_trick", "revolution"]

_EFFECTS: dict[PlayEffect, str] = {
    "skip": "skips the next player",
    "wins_trick": "wins the trick",
    "revolution": "reverses the order",
}
_OTHER_EFFECTS = ("turns", "back", "lower", "resets", "or_nothing", "gives", "drops")  # told in the message alone
_BUDGET = 500_000
_WORK_OF_A_READING = 20
_UNSEEN_ALLOW_IT = "the cards that were not seen allow it"


class Judgement(NamedTuple):
    """`code` is None for a legal play. `rule` is the one that decides it, either way.

    Effects are `skip`, `wins_trick` and `revolution`.
    """

    legal: bool
    code: FindingCode | None
    rule: str | None
    message: str
    effects: tuple[PlayEffect, ...] = ()


class ConditionalJudgement(NamedTuple):
    """A judgement, and for a play that is legal only if the unknown is right, what must be true."""

    judgement: Judgement
    only_if: str | None = None


class _TooMuchUnseenError(Exception):
    """The pile could be too many things."""


def judge(cards: Written, pile: Iterable[Written] = (), rules: str | Rules = "pa") -> Judgement:
    """May `cards` go on `pile`, whose oldest play comes first? Cards are not counted against the deck.

    Raises `UnreadableError` for a pile that is illegal or already won.
    """
    return judge_with_condition(cards, pile, rules).judgement


def judge_with_condition(cards: Written, pile: Iterable[Written], rules: str | Rules) -> ConditionalJudgement:
    book = parse_rules(rules) if isinstance(rules, str) else rules
    plays = [_read(book, written) for written in ([pile] if isinstance(pile, str) else pile)]
    play, budget = _read(book, cards), Budget(_BUDGET)
    try:
        piles = _piles_left_by(book, plays, budget)
        options = _options(book, piles, play, budget)
    except _TooMuchUnseenError:
        message = "Too much of the pile is unseen, so the judge cannot tell. Nothing proves the play irregular."
        return ConditionalJudgement(Judgement(True, None, "U1", message), _UNSEEN_ALLOW_IT)
    under, outcome = options[0]
    top = plays[-1] if plays else ()
    if not book.is_refereed:
        message = "This table plays without a referee, so any cards may be played."
        return ConditionalJudgement(Judgement(True, None, book.cite("referee"), message))
    if outcome.fault:
        message = explain(book, under, outcome, top=top)
        return ConditionalJudgement(Judgement(False, outcome.fault.code, book.cite(outcome.fault.topic), message))
    only_if = outcome.only_if
    unseen_play_could_fail = UNKNOWN in play and (under.top is not None or len(play) > 1)
    if unseen_play_could_fail or {each for each, _ in options} != set(piles):
        only_if = _UNSEEN_ALLOW_IT
    return ConditionalJudgement(_allowed(book, under, outcome, top, only_if), only_if or None)


def _allowed(rules: Rules, under: Pile, outcome: PlayOutcome, top: Cards, only_if: str) -> Judgement:
    happens = (outcome.skips > 0, outcome.wins, outcome.pile.in_revolution != under.in_revolution)
    effects = tuple(effect for effect, holds in zip(_EFFECTS, happens, strict=True) if holds)
    where = f"go on the {describe(rules, under.top, top)}" if under.top else "be led"
    condition = f" only if {only_if}" if only_if else ""
    said = [_EFFECTS[effect] for effect in effects]
    if outcome.skips > 1:
        said[0] = f"skips the next {outcome.skips} players"
    said += [POWERS[power].does for power in _OTHER_EFFECTS if power in outcome.powers]
    then = "".join(f" It {each}." for each in said)
    message = f"The {describe(rules, outcome.combo, outcome.cards)} may {where}{condition}.{then}"
    return Judgement(True, None, rules.cite(allowing_topic(rules, under, outcome)), message, effects)


def _piles_left_by(rules: Rules, plays: list[Cards], budget: Budget) -> list[Pile]:
    """Each way that the pile may lie: more than one where cards were not seen."""
    piles = [Pile()]
    top: Cards = ()
    for number, play in enumerate(plays, 1):
        options = _options(rules, piles, play, budget)
        under, first = options[0]
        if first.fault and rules.is_refereed:
            raise UnreadableError(f"Play {number} of the pile is not legal. {explain(rules, under, first, top=top)}")
        piles = list(dict.fromkeys(outcome.pile for _, outcome in options if not outcome.wins))
        if not rules.is_refereed:
            piles = piles or [Pile()]
        top = play
        if not piles:
            shown = with_symbols(" ".join(play))
            raise UnreadableError(f"Play {number} of the pile, {shown}, has won the trick. Judge the next as a lead.")
    return piles


def _read(rules: Rules, written: Written) -> Cards:
    if cards := parse_cards(written, rules.book.suited):
        return cards
    raise UnreadableError("A play needs at least one card.")


def _options(rules: Rules, piles: list[Pile], cards: Cards, budget: Budget) -> list[tuple[Pile, PlayOutcome]]:
    if not budget.spend(len(piles) * len(readings(rules, cards)) * _WORK_OF_A_READING):
        raise _TooMuchUnseenError
    options = [(pile, outcome) for pile in piles for outcome in evaluate_play(rules, pile, cards)]
    best_rank = max(fault_rank(outcome.fault) for _, outcome in options)
    kept = [option for option in options if fault_rank(option[1].fault) == best_rank]
    return sorted(kept, key=lambda option: bool(option[1].skips or option[1].wins))
