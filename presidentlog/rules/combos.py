"""What some cards can be. Unknown and wild cards may allow several readings."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from presidentlog.cards.faces import JOKER, KING_OF_HEARTS, SUITS, UNKNOWN, Cards, rank_of, suit_of, with_symbols
from presidentlog.rules.pile import AK47, BOMB, DEVIL, FLUSH, JUNK, LONE_KING, RUN, SEQUENCE, SET, Combo, ComboKind
from presidentlog.rules.ruleset import Rules
from presidentlog.rules.triggers import name_of_rank
from presidentlog.words import spelt

AK47_RANKS = ("A", "K", "4", "7")
RUN_SIZES = range(3, 7)
BOMB_SIZE = 6
LARGEST_SET_BESIDE_RUNS = 4
_SET_WORDS = {1: "", 2: "pair of "}


@lru_cache(maxsize=20_000)
def readings(rules: Rules, cards: Cards) -> tuple[Combo, ...]:
    """Every combination that the cards could be: sets first, and weaker before stronger."""
    found = _readings_by_rank(rules, cards)
    if len(cards) == 1 and rules.cards_with_powers:
        return tuple(single for combo in found for single in _told_apart(rules, combo))
    return found


def _told_apart(rules: Rules, single: Combo) -> list[Combo]:
    """A single card as an ordinary one, and as each card with powers of its own that it may be."""
    could_be = [single.rank + suit for suit in single.suits or SUITS]
    special = [single._replace(suits=suit_of(card), card=card) for card in could_be if card in rules.cards_with_powers]
    return special if len(special) == len(could_be) else [single, *special]


def _readings_by_rank(rules: Rules, cards: Cards) -> tuple[Combo, ...]:
    fixed: list[str] = []  # the ranks that are settled
    natural = declared = ""
    wilds = 0
    for card in cards:
        face, _, claim = card.partition("=")
        if rank_of(face) == rules.wild:
            wilds += 1
            if claim:
                fixed.append(rank_of(claim))
                declared += suit_of(claim)
        elif claim:
            return ()
        elif face != UNKNOWN:
            fixed.append(rank_of(face))
            natural += suit_of(face)
    size, suits = len(cards), "".join(sorted(natural))
    if wilds == size:
        return (Combo(SET, size, rules.wild, "".join(sorted(suit_of(card.partition("=")[0]) for card in cards))),)
    found = [Combo(SET, size, rank, suits, wilds) for rank in _set_ranks(rules, cards, fixed)]
    if rules.book.specials:
        found = list(_with_specials(rules, cards, fixed, found))
    if rules.book.runs and size in RUN_SIZES:
        kind: ComboKind = FLUSH if len(suits) == size and len(set(suits)) == 1 else RUN
        found += [Combo(kind, size, top, suits) for top in _tops(rules, fixed, size, 1)]
        if size == BOMB_SIZE:
            found += [Combo(BOMB, size, top) for top in _tops(rules, fixed, size // 2, 2)]
    if size >= 3 and rules.uses("sequences") and (rules["sequences"] == "mixed" or len(set(suits + declared)) <= 1):
        found += [Combo(SEQUENCE, size, top, suits, wilds) for top in _tops(rules, fixed, size, 1)]
    return tuple(found)


def _set_ranks(rules: Rules, cards: Cards, fixed: list[str]) -> list[str]:
    if rules.book.runs and len(cards) > LARGEST_SET_BESIDE_RUNS:
        return []
    if fixed:
        return fixed[:1] if len(set(fixed)) == 1 and fixed[0] in rules.strength else []
    jokers = int(rules["jokers"]) * (1 if rules["decks"] == "1" else 2)
    enough = len(cards) <= jokers or rules.wild not in ("", JOKER)
    return [rank for rank in sorted(rules.strength, key=rules.strength.__getitem__) if rank != JOKER or enough]


def _with_specials(rules: Rules, cards: Cards, fixed: list[str], sets: list[Combo]) -> Iterator[Combo]:
    size = len(cards)
    if KING_OF_HEARTS not in cards or (size > 1 and rules.uses("kh_as_king")):
        yield from (combo for combo in sets if (combo.rank, size) != ("6", 3))
    if cards in ((KING_OF_HEARTS,), (UNKNOWN,)):
        yield Combo(LONE_KING, 1)
    if size == 4 and len(set(fixed)) == len(fixed) and set(fixed) <= set(AK47_RANKS):
        yield Combo(AK47, 4)
    if size == 3 and set(fixed) <= {"6"}:
        yield Combo(DEVIL, 3)


def _tops(rules: Rules, fixed: list[str], length: int, each: int) -> Iterator[str]:
    """The top rank of each span of `length` ranks that holds the fixed cards, at most `each` to a rank."""
    ranks, held = rules.ranks, Counter(fixed)
    if max(held.values(), default=0) <= each:
        for start in range(len(ranks) - length + 1):
            if held.keys() <= set(ranks[start : start + length]):
                yield ranks[start + length - 1]


def is_atomic(rules: Rules, combo: Combo) -> bool:
    return combo.kind == BOMB and combo.rank == rules.ranks[-1]


def rank_in_words(rules: Rules, rank: str) -> str:
    return "jester" if rank == JOKER and not rules.book.suited else name_of_rank(rank)


def describe(rules: Rules, combo: Combo, cards: Cards = ()) -> str:
    """A play as it is said at the table, to follow "Bob's" or "the": `pair of 7s`."""
    if combo.kind == JUNK or UNKNOWN in cards:
        return with_symbols(" ".join(cards))
    if combo.size == 1 and combo.suits and (combo.card or rules.suit_order):
        return with_symbols(combo.rank + combo.suits)
    if combo.kind == SET:
        rank = rank_in_words(rules, combo.rank)
        return _SET_WORDS.get(combo.size, f"{spelt(combo.size)} ") + rank + ("s" if combo.size > 1 else "")
    if not combo.rank:
        return combo.kind
    if is_atomic(rules, combo):
        return "atomic bomb"
    length = combo.size // 2 if combo.kind == BOMB else combo.size
    lowest = rules.ranks[rules.strength[combo.rank] - length + 1]
    return f"{'running flush' if combo.kind == FLUSH else combo.kind} from {lowest} to {combo.rank}"
