"""What the player who is due has to play, in a few words."""

from functools import lru_cache

from presidentlog.cards.faces import with_symbols
from presidentlog.engine.state import State
from presidentlog.rules.combos import describe
from presidentlog.rules.comparing import compare, suit_margins
from presidentlog.rules.pile import BOMB, JUNK, SET, Combo, Pile
from presidentlog.rules.ruleset import Rules

_SETS = {1: "card", 2: "pair"}


def needs(state: State) -> str | None:
    """Such as `a pair of 9s or better`. Powers may let more through. None on a lead, or where it cannot be told."""
    rules = state.round.rules
    piles = {trick.pile for trick in state.tricks if trick.turn == state.turn}
    if not (state.in_play and rules.is_refereed) or state.round.doubts.untracked or len(piles) != 1:
        return None
    (pile,) = piles
    if not pile.top or pile.top.kind == JUNK:
        return None
    suits = with_symbols(pile.lock[0] if len(set(pile.lock)) == 1 else pile.lock)
    in_suits = f" in {suits}" if suits else ""
    if pile.must_match:
        return f"{with_article(rules, Combo(SET, pile.top.size, pile.top.rank))}{in_suits}, or must pass"
    return _wanted(rules, pile, pile.top) + (f",{in_suits}" if suits else "")


@lru_cache(maxsize=4096)
def _wanted(rules: Rules, pile: Pile, top: Combo) -> str:
    if pile.demand == "resets" and top.kind != SET:
        return f"any set or {top.kind} of {top.size}"
    if pile.demand == "resets":
        return f"any {_SETS.get(top.size, f'{top.size} of a kind')}"
    goes_down = pile.is_reversed != (pile.demand == "lower")
    for rank in reversed(_tops(rules, top)) if goes_down else _tops(rules, top):
        combo = Combo(top.kind, top.size, rank)
        margins = suit_margins(rules, pile, combo) if rules.suit_order else (0,)
        follows = [_follows(rules, pile, top, combo, margin) for margin in margins]
        if all(follows):
            return f"{with_article(rules, combo)} or {direction(rules, pile, goes_down)}"
        if any(follows):  # only in some suits
            return _against(rules, pile, top, goes_down, may_equal=0 in margins)
    return _against(rules, pile, top, goes_down, may_equal=not top.card)


def _follows(rules: Rules, pile: Pile, top: Combo, combo: Combo, suit_margin: int) -> bool:
    fault, is_equal = compare(rules, pile, top, combo, suit_margin)
    return not fault or (is_equal and rules.uses("equal"))


def direction(rules: Rules, pile: Pile, goes_down: bool) -> str:
    if goes_down == rules.book.suited:  # among numbered cards, lower is stronger
        return "lower"
    return "better" if rules.book.suited and not pile.demand else "higher"


def _against(rules: Rules, pile: Pile, top: Combo, goes_down: bool, may_equal: bool) -> str:
    """Where no rank can be named as the least that will do."""
    verb = "beat" if not pile.demand else "go under" if goes_down else "go over"
    return f"to {'match or ' if may_equal and rules.uses('equal') else ''}{verb} {with_article(rules, top)}"


def _tops(rules: Rules, top: Combo) -> tuple[str, ...]:
    """The ranks that a play of the top one's shape can reach, weakest first."""
    if not top.rank:
        return ()
    span = 1 if top.kind == SET else top.size // 2 if top.kind == BOMB else top.size
    return rules.ranks[span - 1 :]


def with_article(rules: Rules, combo: Combo) -> str:
    if combo.card:
        return with_symbols(combo.card)
    said = describe(rules, combo)
    is_one_card_by_suit = combo.size == 1 and combo.suits and rules.suit_order
    if is_one_card_by_suit or (combo.kind == SET and combo.size > 2) or not combo.rank:
        return said
    return f"{'an' if said.startswith(('a', '8', '11')) else 'a'} {said}"
