"""The rule changes that might account for one finding, with the likeliest first.

How likely a change is comes from which rules are commonly played, and from how near its play is to the finding.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from presidentlog.cards.faces import JOKER, UNKNOWN, Cards, face_of, rank_of, suit_of
from presidentlog.engine.actions import Play, cards_of
from presidentlog.engine.effects import WentOut
from presidentlog.referee.history import GameHistory
from presidentlog.referee.replaying import state_met_by
from presidentlog.rules.codes import ABOUT_THE_PILE, FindingCode
from presidentlog.rules.evaluation import evaluate_play
from presidentlog.rules.house_rules import HOUSE_RULES
from presidentlog.rules.judging import Question
from presidentlog.rules.mixes import can_change
from presidentlog.rules.options import OPTIONS, find_option
from presidentlog.rules.pile import Pile
from presidentlog.rules.power_options import PREFIX, power_option
from presidentlog.rules.powers import POWERS, PowerName, powers_in, write_powers
from presidentlog.rules.ruleset import Rules
from presidentlog.rules.triggers import TRIGGERS, kind_of, triggers_of_play

Changes = Mapping[str, str]
_Powers = tuple[PowerName, ...]
_Oddness = Mapping[_Powers, int]

_NEVER_AT_FAULT = ("titles", "drinks", "drink_words", "scoring", "penalties", "referee")
_ONLY_SWITCHED_OFF = ("target", "rounds", "transparent", "must_play", "must_open")
_ABOUT_HANDS = (
    "decks", "jokers", "ranks", "suits", "deal", "first_lead", "later_lead", "exchange", "tribute", "returns",
    "wilds_owed", "must_play",
)  # fmt: skip
_WITHIN_A_TRICK = {
    *(option.name for option in HOUSE_RULES),
    *("suits", "pass_locks", "own_play", "wild", "sequences", "kh_as_king"),
} - {"revolution", "foul_finish"}
_UNTIL_THE_LEAD = ("first_lead", "later_lead", "must_open", "exchange", "tribute", "returns", "wilds_owed")

# Oddness: the higher, the less likely it is that a table means this.
_ODDNESS_OF_OPTIONS = {
    **dict.fromkeys(("equal", "twos", "pass_locks", "eight_cut", "four_in_a_row", "jokers", "sequences"), 0),
    **dict.fromkeys(("revolution", "eleven_back", "spade_three", "jump_in", "later_lead", "first_lead"), 3),
    **dict.fromkeys(("ranks", "suits"), 7),
}
_ACES_HIGH = ("ranks", "2-3-4-5-6-7-8-9-10-J-Q-K-A")
_ODDNESS_OF_OTHER_OPTIONS = 5
_GOING_ON: _Oddness = {
    ("any_pile",): 6, ("any_pile", "wins"): 7, ("any_rank",): 7, ("one_fewer",): 6, ("see_through",): 7, ("best",): 2,
}  # fmt: skip
_AFTER_THE_LAST_PLAY: _Oddness = {
    ("wins",): 5, ("skips",): 5, ("skips_each",): 6, ("turns",): 6, ("lower",): 6, ("resets",): 7, ("back",): 7,
    ("or_nothing",): 7, ("gives",): 7, ("drops",): 7, ("see_through",): 8, ("revolution",): 8, ("foul",): 9,
    ("wins", "any_pile"): 9,
}  # fmt: skip
_AFTER_AN_EARLIER_PLAY: _Oddness = {
    ("back",): 9, ("revolution",): 10, ("turns",): 10, ("gives",): 10, ("drops",): 10,
}  # fmt: skip
_IN_THE_EXCHANGE: _Oddness = {("kept",): 6, ("any_pile",): 7}
_ODDNESS_OF_TRIGGERS = {"card": 5, "single_match": 1, "four": -1, "row": -1, "match": -1, "first_out": -1}
_LASTING: frozenset[PowerName] = frozenset({"revolution", "turns", "gives", "drops", "foul", "kept"})
_COMMON: dict[PowerName, tuple[str, ...]] = {
    "any_pile": ("10", "2", JOKER, "four"), "wins": ("10", "A", JOKER), "skips": ("5", "8"), "skips_each": ("5",),
    "turns": ("9",), "lower": ("7",), "resets": ("2",), "or_nothing": ("match",), "gives": ("7",), "drops": ("10",),
    "see_through": ("3",), "any_rank": ("3", "2"),
    "best": ("3C", "3D", "3H", "3S"), "kept": ("2", JOKER),
}  # fmt: skip
_FOR_BEING_COMMON = 5
_STORIES: dict[str, tuple[PowerName, ...]] = {
    "this play may go anywhere": ("any_pile", "any_rank", "one_fewer", "see_through", "best"),
    "a play changed what follows it in the trick": ("lower", "back", "resets", "or_nothing"),
    "somebody was skipped": ("skips", "skips_each"),
}

# An option says each of these in the name that tables know it by.
_HAVE_NAMES = {("8", "wins"), ("J", "back"), ("four", "revolution"), ("row", "wins"), ("2", "wins"), ("match", "skips")}


class Guess(NamedTuple):
    oddness: int
    changes: Changes
    story: str  # guesses that tell the same one differ only in their fine points
    since: int = 0  # the first step of the round that it can make a difference to, as far as the finding goes


def guesses(history: GameHistory, index: int, code: FindingCode, from_hindsight: bool) -> list[Guess]:
    """For the finding at this step."""
    rules, deal = history.steps[index].state.round.rules, history.deal_span_at(index - 1).start
    plays = [at for at in range(deal, index) if isinstance(history.steps[at].action, Play)]
    triggers = {at: _triggers_at(history, at) for at in plays}
    first_played = {trigger: at for at in reversed(plays) for trigger in triggers[at]}
    last_play = plays[-1] if plays else deal

    def more_powers(some_triggers: Iterable[str], oddness_of: _Oddness) -> Iterator[Guess]:
        for trigger in some_triggers:
            for guess, powers in _more_powers(rules, trigger, oddness_of):
                lasts = not _LASTING.isdisjoint(powers)
                yield guess._replace(since=first_played.get(trigger, deal) if lasts else last_play)

    names = _options_in_question(history, index, from_hindsight)
    options = _other_options(rules, names, cards_of(history.steps[index].action))
    found = [guess._replace(since=last_play if guess.changes.keys() <= _WITHIN_A_TRICK else deal) for guess in options]
    found += (guess._replace(since=deal) for guess in _fewer_powers(rules))
    if code == "wrong_gift" or from_hindsight:
        found += more_powers(rules.strength, _IN_THE_EXCHANGE)
    if code in ABOUT_THE_PILE:
        found += more_powers(_triggers_at(history, index), _GOING_ON)
    found += more_powers(triggers.get(last_play, ()), _AFTER_THE_LAST_PLAY)
    earlier = dict.fromkeys(each for at in reversed(plays[:-1]) for each in triggers[at] if kind_of(each) != "card")
    found += more_powers(earlier, _AFTER_AN_EARLIER_PLAY)
    return _likeliest_first(found)


def guesses_for_question(question: Question, rules: Rules) -> list[Guess]:
    """For the judge's answer, whether that was yes or no."""
    triggers: list[list[str]] = [[]]  # a lead has none before it
    pile = Pile(in_revolution=question.revolution)
    for cards in (*question.pile, question.cards):
        triggers.append(_triggers_of(rules, pile, cards))
        pile = evaluate_play(rules, pile, cards)[0].pile
    *earlier, last, own = triggers
    before_the_last = [each for play in earlier for each in play if kind_of(each) != "card"]
    powers = ((own, _GOING_ON), (last, _AFTER_THE_LAST_PLAY), (before_the_last, _AFTER_AN_EARLIER_PLAY))
    found = [guess for some, oddness in powers for each in some for guess, _ in _more_powers(rules, each, oddness)]
    names = [name for name in OPTIONS if name not in (*_NEVER_AT_FAULT, *_UNTIL_THE_LEAD)]
    return _likeliest_first([*_other_options(rules, names, question.cards), *_fewer_powers(rules), *found])


def _likeliest_first(found: list[Guess]) -> list[Guess]:
    likeliest: dict[object, Guess] = {}
    for guess in sorted(found, key=lambda guess: guess.oddness):
        likeliest.setdefault(frozenset(guess.changes.items()), guess)
    return list(likeliest.values())


def _options_in_question(history: GameHistory, index: int, from_hindsight: bool) -> list[str]:
    if from_hindsight:
        return list(_ABOUT_HANDS)
    is_in_same_round = history.deal_span_at(index) == history.deal_span_at(index - 1)
    is_after_the_lead = history.steps[index - 1].state.round.led and is_in_same_round
    left_out = (*_NEVER_AT_FAULT, *_UNTIL_THE_LEAD) if is_after_the_lead else _NEVER_AT_FAULT
    return [name for name in OPTIONS if name not in left_out]


def _other_options(rules: Rules, names: Iterable[str], played: Cards) -> Iterator[Guess]:
    faces = [face_of(card) for card in played if card != UNKNOWN]
    cards = [face for face in faces if suit_of(face)]
    ranks = dict.fromkeys(rank_of(face) for face in faces if face != JOKER)
    from_the_play = {"first_lead": cards, "later_lead": cards, "wild": list(ranks) if len(ranks) > 1 else []}
    for option in (OPTIONS[name] for name in names if can_change(rules.book, OPTIONS[name])):
        name = option.name
        values = (option.default,) if name in _ONLY_SWITCHED_OFF else (*option.values, *from_the_play.get(name, ()))
        for value in (each for each in values if each != rules[name]):
            needs_jokers = (value == "joker" or name == "spade_three") and not rules.uses("jokers")
            changes = {name: value, "jokers": "2"} if needs_jokers else {name: value}
            is_likely = (name, value) == _ACES_HIGH or value in cards
            oddness = 1 if is_likely else _ODDNESS_OF_OPTIONS.get(name, _ODDNESS_OF_OTHER_OPTIONS)
            yield Guess(oddness, changes, name)


def _fewer_powers(rules: Rules) -> Iterator[Guess]:
    for name in rules.in_use:
        own = powers_in(rules[name]) if find_option(name).group else ()
        for power in own:
            yield Guess(_ODDNESS_OF_OTHER_OPTIONS, {name: write_powers(each for each in own if each != power)}, name)


def _more_powers(rules: Rules, trigger: str, oddness_of: _Oddness) -> Iterator[tuple[Guess, _Powers]]:
    kind, name = kind_of(trigger), PREFIX + trigger
    for powers, oddness in oddness_of.items() if can_change(rules.book, power_option(trigger)) else ():
        is_new = not set(powers) <= rules.powers.get(trigger, {}).keys()
        if is_new and (trigger, *powers) not in _HAVE_NAMES and kind in POWERS[powers[0]].is_for:
            is_common = trigger in _COMMON.get(powers[0], ())
            oddness += _ODDNESS_OF_TRIGGERS.get(kind, 0) - _FOR_BEING_COMMON * is_common
            story = next((story for story, told_by in _STORIES.items() if powers[0] in told_by), powers[0])
            yield Guess(oddness, {name: write_powers((*powers_in(rules[name]), *powers))}, story), powers


def _triggers_at(history: GameHistory, index: int) -> list[str]:
    """Those that hold for the play at this step, as far as its cards were seen."""
    before, (play, _, effects, _) = state_met_by(history, index), history.steps[index]
    if not isinstance(play, Play) or set(play.cards) == {UNKNOWN}:
        return []
    found = _triggers_of(before.round.rules, before.tricks[0].pile if before.tricks else Pile(), play.cards)
    if WentOut(play.player) in effects:
        found += ("out",) if before.round.places.top else ("out", "first_out")
    return found


def _triggers_of(rules: Rules, pile: Pile, cards: Cards) -> list[str]:
    found = triggers_of_play(rules, pile, evaluate_play(rules, pile, cards)[0])
    if len(cards) == 1:
        found.append(face_of(cards[0]))
    return [trigger for trigger in dict.fromkeys(found) if trigger in TRIGGERS]
