"""What the words of one action come to at the table, and how unlikely that is. The engine says what is legal."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from presidentlog.analysis.keypad import keypad
from presidentlog.analysis.lit_keys import may_hold
from presidentlog.cards.faces import JOKER, Cards, rank_of, suit_of
from presidentlog.dictation.clauses import Clause
from presidentlog.dictation.grammar import Stage
from presidentlog.dictation.spotting import Spot
from presidentlog.engine.actions import Action, Out, Pass, Play, with_fill_passes
from presidentlog.engine.effects import presumed_passers
from presidentlog.engine.players import NOBODY, PlayerId, Players, besides
from presidentlog.engine.reducer import apply
from presidentlog.engine.state import State
from presidentlog.engine.steps import Step
from presidentlog.errors import UnreadableError
from presidentlog.notation.sense import check_makes_sense
from presidentlog.plain_words.other_meanings import size_of_top
from presidentlog.plain_words.said import as_action
from presidentlog.plain_words.sentences import trick_won
from presidentlog.referee.hands import Hands
from presidentlog.rules.combos import readings
from presidentlog.rules.pile import SET

_ILLEGAL, _ILLEGAL_AGAIN, _NOT_HELD, _NO_PLAY = 2.4, 1.0, 1.2, 1.5
_AT_WORST_IF_EXACT = 1.2  # which is less than any other reading of exact words costs
_UNSAID_PASS, _UNSAID_NAME = 0.5, 0.8  # the second only after an action with a name
_UNSAID_COUNTS = {2: 0.3, 3: 0.6, 4: 0.9}  # for "nines", where the pile does not say how many
_NAMELESS_RUN = 0.8  # "five six seven" is likelier to be three plays
_HAZY_SKIP = 0.4  # for a name that is not quite written, of somebody who is not due
_MOST_CARDS = 14


class Phrase(NamedTuple):
    """The words of an action so far."""

    player: PlayerId = NOBODY
    earlier: Players = ()  # the names before theirs, as in "Bob and Cy pass"
    number: int = 0  # of the rank that is to come
    cards: Cards = ()
    is_uncounted: bool = False  # the last of the cards was a plural, with no count
    is_called_a_run: bool = False
    is_exact: bool = True  # each word is written just as it is spelt
    is_name_exact: bool = False
    last: Spot | None = None  # the word that ends the action, where that is no card


class Course(NamedTuple):
    """The table after the actions that have been heard."""

    state: State
    actions: tuple[Action, ...] = ()
    was_named: bool = False
    has_fault: bool = False


class Listener:
    def __init__(self, state: State, hands: Hands, fill_passes: bool) -> None:
        self._state, self._hands, self._fill_passes = state, hands, fill_passes
        self._keypad = keypad(state.round.rules, len(state.round.seats))
        self._mixed_keys = [key.cards for shape in self._keypad for key in shape.keys if len(set(key.cards)) > 1]
        self._steps: dict[tuple[Action, ...], tuple[Step, float]] = {}
        self._may_go_together = cache(self._are_part_of_a_play)

    def cost_of(self, cards: Cards) -> float:
        """For the cards of an action so far, each time that it gains some."""
        return 0 if self._may_go_together(cards) else _NO_PLAY

    def _are_part_of_a_play(self, cards: Cards) -> bool:
        rules = self._state.round.rules
        ranks = [rank_of(card) for card in cards if card != rules.wild]
        if len(set(ranks)) <= 1:
            return any(shape.size >= len(cards) for shape in self._keypad if shape.kind == SET)
        return bool(readings(rules, cards)) or any(
            all(ranks.count(rank) <= key.count(rank) for rank in ranks) for key in self._mixed_keys
        )

    def extended(self, phrase: Phrase, stage: Stage, spot: Spot) -> Phrase | None:
        """None if the word makes no sense there."""
        phrase = phrase if spot.is_exact else phrase._replace(is_exact=False)
        role, value, cards = spot.role, spot.value, phrase.cards
        match role:
            case "name":
                earlier = besides((*phrase.earlier, phrase.player), NOBODY)
                return phrase._replace(player=value, earlier=earlier, is_name_exact=spot.is_exact)
            case _ if phrase.earlier and role != "and" and value is not Pass:
                return None
            case "count" | "number":
                return phrase._replace(number=value)
            case "instead" | "and out" if not spot.is_exact:
                return None
            case "instead":
                return phrase._replace(cards=(), is_uncounted=False)
            case "act" | "table" | "won" | "clause" | "and out":
                return phrase._replace(last=spot)
            case "card" | "plural" if phrase.is_uncounted or len(cards) + phrase.number > _MOST_CARDS:
                return None
            case "card" | "plural" if spot.is_far_off and phrase.player == NOBODY and not phrase.number:
                return None  # with no name or count before it, it is likelier to be chatter
            case "card" if stage == "to":
                run = self._run(cards, value)
                return phrase._replace(cards=run, is_called_a_run=True) if run else None
            case "card" | "plural":
                is_uncounted = role == "plural" and not phrase.number
                more = (value,) * (phrase.number or 1)
                return phrase._replace(number=0, cards=cards + more, is_uncounted=is_uncounted)
            case "run":
                return phrase._replace(is_called_a_run=True)
            case "suit":
                return self._with_suit(phrase, value)
            case _:
                return phrase

    def _run(self, cards: Cards, last: str) -> Cards:
        return next((run for run in self._mixed_keys if (run[:1], run[-1]) == (cards, last)), ())

    def _with_suit(self, phrase: Phrase, suit: str) -> Phrase | None:
        """It is that of the cards before it that have none, as in "five, six, seven of hearts"."""
        plain = [card for card in phrase.cards if card != JOKER and not suit_of(card)]
        if not self._state.round.rules.book.suited or phrase.is_uncounted or not 0 < len(plain) == len(set(plain)):
            return None
        return phrase._replace(cards=tuple(card + suit if card in plain else card for card in phrase.cards))

    def outcomes(self, course: Course, phrase: Phrase) -> Iterator[tuple[Course, float]]:
        """There are several where a count was left unsaid, and none where nobody is due for want of a name."""
        state, last = course.state, phrase.last
        player = state.turn if phrase.player == NOBODY else phrase.player
        if last and last.role == "clause":
            yield from self._of_clause(course, last.value)
        elif last and last.role == "table":
            yield self._after(course, last.value)
        elif player != NOBODY:
            for action, cost in _actions(state, player, phrase):
                goes_out = [Out(player)] if last and last.role == "and out" else []
                after, unlikeliness = self._after_all(course, [*map(Pass, phrase.earlier), action, *goes_out])
                cost += min(unlikeliness, _AT_WORST_IF_EXACT) if phrase.is_exact else unlikeliness
                yield after._replace(was_named=phrase.player != NOBODY), cost + _cost_of_naming(course, phrase)

    def _after_all(self, course: Course, actions: list[Action]) -> tuple[Course, float]:
        total = 0.0
        for action in actions:
            course, cost = self._after(course, action)
            total += cost
        return course, total

    def _of_clause(self, course: Course, clause: Clause) -> Iterator[tuple[Course, float]]:
        cost = 0.0
        with suppress(UnreadableError):
            for said in clause.read():
                action = as_action(said, clause.written, course.state, course.state.turn)
                check_makes_sense(course.state, action)
                course, more = self._after(course, action)
                cost += min(more, _AT_WORST_IF_EXACT) if clause.stands else more
            yield course._replace(was_named=not clause.setting.may_omit_name), cost

    def _after(self, course: Course, action: Action) -> tuple[Course, float]:
        actions = (*course.actions, action)
        if actions not in self._steps:
            self._steps[actions] = self._step(course, action)
        step, cost = self._steps[actions]
        return Course(step.state, actions, course.was_named, course.has_fault or bool(step.irregularity)), cost

    def _step(self, course: Course, action: Action) -> tuple[Step, float]:
        step = apply(course.state, with_fill_passes(action, self._fill_passes))
        cost = _UNSAID_PASS * len(presumed_passers(step.effects))
        if step.irregularity:
            cost += _ILLEGAL_AGAIN if course.has_fault else _ILLEGAL
        elif isinstance(action, Play) and not may_hold(self._state, self._hands, action.player, action.cards):
            cost += _NOT_HELD
        return step, cost


def _cost_of_naming(course: Course, phrase: Phrase) -> float:
    if phrase.player == NOBODY:
        return _UNSAID_NAME * course.was_named
    is_due = course.state.turn in (NOBODY, phrase.player, *phrase.earlier)
    return 0 if is_due or phrase.is_name_exact else _HAZY_SKIP


def _actions(state: State, player: PlayerId, phrase: Phrase) -> Iterator[tuple[Action, float]]:
    cards, last = phrase.cards, phrase.last
    if last and last.role == "won":
        with suppress(UnreadableError):
            yield trick_won(player, state, state.turn), 0
    elif last and last.role == "act" and (phrase.player != NOBODY or last.value is Pass):
        yield last.value(player), 0 if last.value is Pass else 0.6
    elif phrase.is_uncounted:
        sizes = _UNSAID_COUNTS | {size_of_top(state): 0.1}
        more = ((cards[-1:] * (size - len(cards)), cost) for size, cost in sizes.items() if size > len(cards))
        yield from ((Play(player, cards + rest), cost) for rest, cost in more)
    elif cards:
        may_be_several = phrase.player == NOBODY and not phrase.is_called_a_run and len(set(cards) - {JOKER}) > 1
        yield Play(player, cards), _NAMELESS_RUN * may_be_several
