"""The house rules that bear on a single play. Each is one block: its option, its words, and what it does.

A function gets the pile as it lay and the outcome as worked out so far, and gives the outcome as it should be.
"""

from collections import Counter
from collections.abc import Callable

from presidentlog.cards.faces import JOKER, UNKNOWN, face_of, rank_of, with_symbols
from presidentlog.rules import values
from presidentlog.rules.option import FreeValue, Option, switch
from presidentlog.rules.pile import FULL_ROW, SEQUENCE, SET, Combo, Fault, Foul, Pile, PlayOutcome
from presidentlog.rules.ruleset import PlayRule, Rules

HOUSE_RULES: list[Option] = []  # in the order of this file, in which they run: a later rule has the last word


def house_rule(option: Option) -> Callable[[PlayRule], PlayRule]:
    """Joins an option to the function that runs on each play while the option is not at its first value."""

    def register(play_rule: PlayRule) -> PlayRule:
        HOUSE_RULES.append(option._replace(play_rule=play_rule))
        return play_rule

    return register


def _is_set(combo: Combo | None, rank: str) -> bool:
    return combo is not None and combo.kind == SET and combo.rank == rank


def _set_under(pile: Pile, outcome: PlayOutcome) -> Combo | None:
    """The top play, if both it and the new play are sets."""
    return pile.top if pile.top and pile.top.kind == outcome.combo.kind == SET else None


@house_rule(Option(
    "equal", "P5", "May you play the same rank as the top play?",
    {
        "forbid": "A play that only equals the top play is too low.",
        "allow": "A play may equal the top play.",
        "skip": "A play may equal the top play, and then the next player in the trick misses one turn. That is no "
                "pass. Skipping the only other player wins the trick.",
    },
))  # fmt: skip
def equal(rules: Rules, pile: Pile, outcome: PlayOutcome) -> PlayOutcome:
    return outcome._replace(fault=None, skips=rules["equal"] == "skip") if outcome.equal else outcome


@house_rule(Option(
    "bigger_sets", "V10", "Does a larger set beat a smaller one?",
    switch("Any larger set beats a smaller one, and the next player must match the new size."),
))  # fmt: skip
def bigger_sets(rules: Rules, pile: Pile, outcome: PlayOutcome) -> PlayOutcome:
    under = _set_under(pile, outcome)
    return outcome._replace(fault=None) if under and outcome.combo.size > under.size else outcome


@house_rule(Option(
    "twos", "V6", "Do 2s clear the pile?",
    {
        "plain": "",
        "clear": "2s win the trick at once. While the order is reversed, 3s do so instead.",
        "single": "2s win the trick at once, and one is enough on a weaker set of any size. While the order is "
                  "reversed, 3s do so instead.",
    },
    ranks=lambda rules: ("2", "3") if rules.can_reverse else ("2",),
))  # fmt: skip
def twos(rules: Rules, pile: Pile, outcome: PlayOutcome) -> PlayOutcome:
    rank = rules.top_rank(pile)
    if not _is_set(outcome.combo, rank):
        return outcome
    under = _set_under(pile, outcome)
    if rules["twos"] == "single" and under and outcome.combo.size == 1 and under.rank not in (rank, JOKER):
        return outcome._replace(fault=None, wins=True)
    return outcome._replace(wins=True)


@house_rule(Option(
    "transparent", "V8", "Is any rank see-through?",
    {"none": ""},
    FreeValue("a rank", values.rank,
         "A set of {}s goes on any set of its size, and the next player must beat what lies under it. It is never an "
         "equal play, and it breaks four in a row. Led, it is an ordinary set.", ("3", "7", "8")),
    ranks=lambda rules: (rules["transparent"],),
))  # fmt: skip
def transparent(rules: Rules, pile: Pile, outcome: PlayOutcome) -> PlayOutcome:
    under = _set_under(pile, outcome)
    if under and under.size == outcome.combo.size and outcome.combo.rank == rules["transparent"]:
        return outcome._replace(fault=None, equal=False, skips=False, pile=pile._replace(in_a_row=0))
    return outcome


@house_rule(Option(
    "suit_lock", "D6", "Does matching the suits lock them?",
    switch("When a play has exactly the suits of the one that it beats, the rest of the trick needs those suits. A "
           "joker stands for any suit, but starts no lock."),
    clash=lambda rules: "a lock needs every play in the trick to be of one size, which bigger_sets and twos=single undo"
    if rules.uses("bigger_sets") or rules["twos"] == "single" else None,
    needs_suits=True,
))  # fmt: skip
def suit_lock(rules: Rules, pile: Pile, outcome: PlayOutcome) -> PlayOutcome:
    combo, fault = outcome.combo, outcome.fault
    if not pile.top or combo.kind not in (SET, SEQUENCE) or (fault and fault.code == "wrong_shape"):
        return outcome
    if pile.lock and Counter(combo.suits) - Counter(pile.lock):
        wording = f"{{play}} breaks the lock: this trick needs {with_symbols(pile.lock)}."
        return outcome._replace(fault=Fault("wrong_shape", "suit_lock", wording), pile=outcome.pile._replace(lock=""))
    if len(combo.suits) == combo.size and combo.suits == pile.top.suits:
        return outcome._replace(pile=outcome.pile._replace(lock=combo.suits))
    unseen = combo.rank != JOKER and len(combo.suits) + combo.wilds < combo.size
    if pile.lock and unseen:
        return outcome._replace(only_if=f"it keeps the lock on {with_symbols(pile.lock)}")
    return outcome


@house_rule(Option(
    "foul_finish", "V11", "Is it a foul to go out on a 2 or a joker?",
    switch("Going out on a joker or the top rank is legal, but costs you the lowest place still free."),
))  # fmt: skip
def foul_finish(rules: Rules, pile: Pile, outcome: PlayOutcome) -> PlayOutcome:
    held = {rank_of(face_of(card)) for card in outcome.cards}
    if held & {JOKER, rules.top_rank(pile)}:
        return outcome._replace(foul=Foul.YES)
    return outcome._replace(foul=Foul.MAYBE) if UNKNOWN in held else outcome


@house_rule(Option(
    "spade_three", "D7", "Does 3♠ beat a joker?",
    switch("3♠ on a single joker wins the trick at once, whatever the order or lock. Where fouls are played, going out "
           "on 3♠ alone is one."),
    ranks=lambda rules: ("3",),
    clash=lambda rules: "it needs jokers" if rules["jokers"] == "0" else None,
    needs_suits=True,
))  # fmt: skip
def spade_three(rules: Rules, pile: Pile, outcome: PlayOutcome) -> PlayOutcome:
    combo = outcome.combo
    if not (_is_set(combo, "3") and combo.size == 1 and combo.suits in ("S", "")):
        return outcome
    on_joker = pile.top is not None and _is_set(pile.top, JOKER) and pile.top.size == 1
    if rules.uses("foul_finish"):
        outcome = outcome._replace(foul=max(outcome.foul, Foul.YES if combo.suits or on_joker else Foul.MAYBE))
    if not on_joker:
        return outcome
    return outcome._replace(fault=None, wins=True, only_if="" if combo.suits else "it is 3♠")


@house_rule(Option(
    "eight_cut", "D5", "Do 8s end the trick?",
    switch("A set of 8s wins the trick at once; a sequence with an 8 does not. Where fouls are played, going out on "
           "that set is one."),
    ranks=lambda rules: ("8",),
))  # fmt: skip
def eight_cut(rules: Rules, pile: Pile, outcome: PlayOutcome) -> PlayOutcome:
    if not _is_set(outcome.combo, "8"):
        return outcome
    return outcome._replace(wins=True, foul=Foul.YES if rules.uses("foul_finish") else Foul.NO)


@house_rule(Option(
    "eleven_back", "D11", "Do jacks reverse the order for a trick?",
    switch("A set of jacks reverses the order of ranks until the trick ends."),
    ranks=lambda rules: ("J",),
))  # fmt: skip
def eleven_back(rules: Rules, pile: Pile, outcome: PlayOutcome) -> PlayOutcome:
    if not _is_set(outcome.combo, "J"):
        return outcome
    return outcome._replace(pile=outcome.pile._replace(reversed_for_trick=not pile.reversed_for_trick))


@house_rule(Option(
    "four_in_a_row", "P7", "Do four of a rank in a row win the trick?",
    switch("Whoever brings the top of the pile to four cards of one rank wins the trick at once, and skips nobody."),
))  # fmt: skip
def four_in_a_row(rules: Rules, pile: Pile, outcome: PlayOutcome) -> PlayOutcome:
    return outcome._replace(wins=True) if outcome.pile.in_a_row >= FULL_ROW else outcome


@house_rule(Option(
    "revolution", "L8", "Do four of a kind reverse the order?",
    switch("Four or more of a rank in one play reverse the ordinary ranks at once, until the next such play or deal."),
))  # fmt: skip
def revolution(rules: Rules, pile: Pile, outcome: PlayOutcome) -> PlayOutcome:
    if outcome.combo.kind == SET and outcome.combo.size >= 4:
        return outcome._replace(pile=outcome.pile._replace(in_revolution=not pile.in_revolution))
    return outcome


@house_rule(Option(
    "jump_in", "V9", "May you jump in to complete four of a kind?",
    switch("Whoever can complete four of the top play's rank may do so at any time, even after passing. It wins the "
           "trick, and is no revolution."),
))  # fmt: skip
def jump_in(rules: Rules, pile: Pile, outcome: PlayOutcome) -> PlayOutcome:
    combo = outcome.combo
    completes = 0 < pile.in_a_row < FULL_ROW <= pile.in_a_row + combo.size
    if combo.kind == SET and _is_set(pile.top, combo.rank) and completes:
        unmoved = outcome.pile._replace(in_revolution=pile.in_revolution)
        return outcome._replace(fault=None, wins=True, any_time=True, pile=unmoved)
    return outcome
