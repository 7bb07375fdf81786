"""What the player who is due has to play, in a few words."""

from presidentlog.cards.faces import JOKER, with_symbols
from presidentlog.engine.state import State
from presidentlog.rules.combos import describe
from presidentlog.rules.comparing import compare
from presidentlog.rules.pile import BOMB, JUNK, SET, Combo, Pile
from presidentlog.rules.ruleset import Rules
from presidentlog.rules.triggers import name_of_rank

_SETS = {1: "card", 2: "pair"}
# By whether the deck is the usual one, and whether weaker cards are wanted. Among numbered cards, lower is stronger.
_DIRECTIONS = {(True, False): "better", (True, True): "lower", (False, False): "lower", (False, True): "higher"}


def needs(state: State) -> str | None:
    """Such as `a pair of 9s or better`. Powers may let more through. None on a lead, or where it cannot be told."""
    rules = state.round.rules
    piles = {trick.pile for trick in state.tricks if trick.turn == state.turn}
    if not (state.in_play and rules.is_refereed) or state.round.doubts.untracked or len(piles) != 1:
        return None
    (pile,) = piles
    if not pile.top or pile.top.kind == JUNK:
        return None
    return _wanted(rules, pile, pile.top) + (f", in {with_symbols(pile.lock)}" if pile.lock else "")


def _wanted(rules: Rules, pile: Pile, top: Combo) -> str:
    if pile.must_match:
        return f"{_a(rules, top)}, or must pass"
    if pile.demand == "resets":
        return f"any {_SETS.get(top.size, f'{top.size} of a kind')}"
    goes_down = pile.is_reversed != (pile.demand == "lower")
    for rank in reversed(_tops(rules, top)) if goes_down else _tops(rules, top):
        combo = Combo(top.kind, top.size, rank)
        fault, is_equal = compare(rules, pile, top, combo, 0)
        if not fault or (is_equal and rules.uses("equal")):
            return f"{_a(rules, combo)} or {_DIRECTIONS[rules.book.suited, goes_down]}"
    return f"to beat {_a(rules, top)}"


def _tops(rules: Rules, top: Combo) -> tuple[str, ...]:
    """The ranks that a play of the top one's shape can reach, weakest first."""
    if not top.rank:
        return ()
    span = 1 if top.kind == SET else top.size // 2 if top.kind == BOMB else top.size
    return rules.ranks[span - 1 :]


def _a(rules: Rules, combo: Combo) -> str:
    """With its article."""
    if combo.kind == SET and combo.size == 1 and combo.rank != JOKER and not combo.card:
        return f"{'an' if combo.rank in ('8', '11', 'A') else 'a'} {name_of_rank(combo.rank)}"
    said = describe(rules, combo)
    if (combo.kind == SET and combo.size > 2) or combo.card or not combo.rank:
        return said
    return f"{'an' if said.startswith('a') else 'a'} {said}"
