"""May these cards go on that pile, and what then? Asking, playing, hinting and searching all come here."""

from functools import lru_cache

from presidentlog.cards.faces import JOKER, UNKNOWN, Cards, without_suits
from presidentlog.quick import from_fields
from presidentlog.rules.codes import FINDING_ORDER
from presidentlog.rules.combos import describe, is_atomic, readings
from presidentlog.rules.pile import (
    AK47,
    DEVIL,
    FLUSH,
    FULL_ROW,
    JUNK,
    LONE_KING,
    RUN,
    SEQUENCE,
    SET,
    Combo,
    ComboKind,
    Fault,
    Pile,
    PlayOutcome,
)
from presidentlog.rules.ruleset import Rules
from presidentlog.words import sentence

_SPECIALS: dict[ComboKind, int] = {LONE_KING: 1, AK47: 2, DEVIL: 3}
_TOO_LOW = Fault("too_low", "follow", "{play} does not beat {top}.")
_TOO_LOW_REVERSED = Fault("too_low", "follow", "{play} does not beat {top} while the order is reversed.")
_EQUAL = Fault("too_low", "follow", "{play} does not beat {top}: equal plays are not allowed here.")
_WRONG_KIND = Fault("wrong_shape", "follow", "{play} cannot go on {top}: it is another kind of play.")
_WRONG_SIZE = Fault("wrong_shape", "follow", "{play} cannot go on {top}: it is the wrong number of cards.")
_WRONG_JOKERS = _WRONG_SIZE._replace(topic="P8")
_NO_FLUSH = Fault("wrong_shape", "K5", "{play} cannot go on {top}: it is not all of one suit.")
_NOTHING = Fault("not_a_combination", "combinations", "{play} is not a combination in this game.")
_ONE_SUIT = "its cards are all of one suit"


@lru_cache(maxsize=50_000)
def evaluate_play(rules: Rules, pile: Pile, cards: Cards) -> tuple[PlayOutcome, ...]:
    """Every outcome that the cards leave open, the one with no effect first. All are legal, or all have one fault."""
    combos = readings(rules, cards) or (Combo(JUNK, len(cards)),)
    outcomes = [_evaluate_combo(rules, pile, cards, combo) for combo in combos]
    if len(outcomes) > 1:
        best_rank = max(fault_rank(outcome.fault) for outcome in outcomes)
        outcomes = [outcome for outcome in outcomes if fault_rank(outcome.fault) == best_rank]
        if UNKNOWN in cards:
            outcomes.sort(key=lambda each: each.skips or each.wins or each.pile.is_reversed != pile.is_reversed)
        else:  # wild cards take their strongest reading, and a set comes before a sequence
            outcomes = [max(outcomes, key=lambda each: (each.combo.kind == SET, _strength(rules, pile, each.combo)))]
    first = outcomes[0]
    if first.fault and first.fault.code == "wrong_shape" and rules["equal"] == "skip" and _same_rank(pile, first.combo):
        outcomes.append(first._replace(skips=True))  # the table may or may not have taken it for an equal play
    return tuple(outcomes)


@lru_cache(maxsize=50_000)
def plain_outcome(rules: Rules, pile: Pile, cards: Cards) -> PlayOutcome | None:
    """The outcome, if the cards have just one, which is legal and leaves the order of ranks alone.

    Where suits do not matter it is that of the bare ranks, so that 7♥ and 7♠ on one pile are judged once.
    """
    ranks = cards if rules.suits_matter else without_suits(cards)
    if ranks != cards:
        return plain_outcome(rules, pile, ranks)
    outcome, *others = evaluate_play.__wrapped__(rules, pile, cards)
    return None if others or outcome.fault or outcome.reverses_order_of(pile) else outcome


def fault_rank(fault: Fault | None) -> int:
    """Higher for a fault that comes later in `FINDING_ORDER`, and highest for none."""
    return FINDING_ORDER.index(fault.code) if fault else len(FINDING_ORDER)


def explain(
    rules: Rules, pile: Pile, outcome: PlayOutcome, player: str = "the", owner: str = "the", top: Cards = ()
) -> str:
    """An outcome's fault as a sentence. `player` and `owner` are possessives, and `top` the cards played last."""
    assert outcome.fault
    under = f"{owner} {describe(rules, pile.top, top)}" if pile.top else ""
    text = outcome.fault.wording.format(play=f"{player} {describe(rules, outcome.combo, outcome.cards)}", top=under)
    return sentence(text) if player == "the" else text


def allowing_topic(rules: Rules, pile: Pile, outcome: PlayOutcome) -> str:
    """The topic of the rule sheet that says why a legal play is legal."""
    combo, top = outcome.combo, pile.top
    if outcome.allowed_by:
        return outcome.allowed_by
    if outcome.only_if and pile.lock:
        return "suit_lock"
    if combo.kind == SEQUENCE:
        return "sequences"
    if combo.wilds:
        return "wild"
    if combo.kind in _SPECIALS:
        return "P9"
    if top is None:
        return "C3"
    if top.kind == FLUSH:
        return "K5"
    if outcome.equal:
        return "K6"
    return "P8" if rules.book.specials and combo.rank == JOKER else "follow"


def _evaluate_combo(rules: Rules, pile: Pile, cards: Cards, combo: Combo) -> PlayOutcome:
    top = pile.top if pile.top and pile.top.kind != JUNK else None
    fault, equal = _compare(rules, pile, top, combo) if top else (None, False)
    if combo.kind == JUNK:
        fault, equal = _NOTHING, False
    follows = top is not None and (fault is None or fault.code == "too_low")
    needs_one_suit = combo.kind == SEQUENCE and len(combo.suits) + combo.wilds < combo.size
    lies_as = combo
    if top and follows and combo.kind in (RUN, FLUSH):  # the lead decides whether a trick is for flushes
        lies_as = combo._replace(kind=top.kind)
        needs_one_suit = top.kind == FLUSH and combo.kind == RUN
    if lies_as.suits and not rules.uses("suit_lock"):
        lies_as = Combo(lies_as.kind, combo.size, combo.rank)
    in_a_row = 0
    if combo.kind == SET:
        in_a_row = min(FULL_ROW, combo.size + (pile.in_a_row if _same_rank(pile, combo) else 0))
    lock = pile.lock if follows else ""
    after = from_fields(Pile, (lies_as, in_a_row, pile.in_revolution, pile.reversed_for_trick, lock))
    only_if = _ONE_SUIT if needs_one_suit else ""
    outcome = PlayOutcome(cards, combo, after, fault, equal, wins=combo.kind == DEVIL, only_if=only_if)
    for option, play_rule in rules.play_rules.items():
        at_fault = outcome.fault
        outcome = play_rule(rules, pile, outcome)
        if at_fault and not outcome.fault:
            outcome = outcome._replace(allowed_by=option)
    return outcome._replace(skips=False) if outcome.wins and outcome.skips else outcome


def _compare(rules: Rules, pile: Pile, top: Combo, combo: Combo) -> tuple[Fault | None, bool]:
    """The fault in following `top` before any house rule, and whether the two plays are equal."""
    if top.kind in _SPECIALS or combo.kind in _SPECIALS:
        margin = _SPECIALS.get(combo.kind, 0) - _SPECIALS.get(top.kind, 0)
        if margin > 0:
            return None, False
        return (_TOO_LOW if margin else _EQUAL)._replace(topic="P9"), margin == 0
    if top.rank == JOKER != combo.rank and rules.book.suited and combo.kind == SET:
        return _TOO_LOW, False
    if top.kind != combo.kind and {top.kind, combo.kind} != {RUN, FLUSH}:
        return _WRONG_KIND, False
    if rules.book.specials and combo.rank == JOKER:
        if combo.size not in (top.size, top.size - (top.rank != JOKER)):
            return _WRONG_JOKERS, False
    elif combo.size != top.size:
        return _WRONG_SIZE, False
    if top.kind == FLUSH and len(set(combo.suits)) > 1:
        return _NO_FLUSH, False
    margin = _strength(rules, pile, combo) - _strength(rules, pile, top)
    if margin > 0 or is_atomic(rules, combo):
        return None, margin == 0
    if margin == 0:
        return _EQUAL, True
    return (_TOO_LOW_REVERSED if pile.is_reversed else _TOO_LOW), False


def _strength(rules: Rules, pile: Pile, combo: Combo) -> int:
    strength = rules.strength[combo.rank]
    return -strength if pile.is_reversed and combo.rank != JOKER else strength


def _same_rank(pile: Pile, combo: Combo) -> bool:
    return pile.top is not None and pile.top.kind == combo.kind == SET and pile.top.rank == combo.rank
