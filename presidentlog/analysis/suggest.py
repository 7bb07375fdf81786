"""Finds the fewest option changes under which a game is legal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from presidentlog.budget import Budget, sharing
from presidentlog.cards.faces import USUAL_RANKS, suit_of
from presidentlog.engine.actions import Action, Play, SetRules, Start
from presidentlog.engine.doubts import work_of
from presidentlog.referee.history import GameHistory
from presidentlog.rules.choosing import MixError, with_options
from presidentlog.rules.mixes import can_change
from presidentlog.rules.options import OPTIONS
from presidentlog.rules.ruleset import Rules
from presidentlog.words import listed

MOST_CHANGES = 3
_BUDGET = 5_000_000
_WORK_OF_A_TRY = 400
_MOST_ANSWERS = 4
_NEVER_AT_FAULT = ("titles", "drinks", "drink_words")

Changes = tuple[tuple[str, str], ...]


class Suggestion(NamedTuple):
    """Each of `changes` is one way to make the game legal. All have the same number of changes."""

    changes: tuple[dict[str, str], ...]
    message: str


def suggest(history: GameHistory) -> Suggestion:
    """Tries every single change, then every two, then three, for as long as the budget lasts."""
    with sharing(Budget(_BUDGET)) as budget:
        return _search(history, budget)


def _search(history: GameHistory, budget: Budget) -> Suggestion:
    actions = [step.action for step in history.steps]
    singles = list(_candidates(history.setup.rules, actions))
    level: list[Changes] = [()]
    for size in range(1, MOST_CHANGES + 1):
        reach: dict[Changes, int] = {}
        for changes in _grown(level, singles):
            legal = _legal_actions(history.setup, actions, changes, budget)
            if not budget.spend(_WORK_OF_A_TRY):
                break
            reach[changes] = legal
        if found := [changes for changes, legal in reach.items() if legal == len(actions)][:_MOST_ANSWERS]:
            ways = (listed(f"{name}={value}" for name, value in changes) for changes in found)
            return Suggestion(tuple(map(dict, found)), f"This game is legal with {', or with '.join(ways)}.")
        if budget.is_spent:
            tried = f"No change of fewer than {size} options makes it legal. " if size > 1 else ""
            return Suggestion((), f"{tried}The search stopped there, and cannot tell whether other rules would.")
        level = sorted(reach, key=reach.__getitem__, reverse=True)  # those that get furthest are grown first
    return Suggestion((), f"No change of up to {MOST_CHANGES} options makes this game legal.")


def _grown(level: list[Changes], singles: list[tuple[str, str]]) -> Iterator[Changes]:
    tried: set[Changes] = set()
    for changes in level:
        for single in singles:
            grown = tuple(sorted((*changes, single)))
            if single[0] not in dict(changes) and grown not in tried:
                tried.add(grown)
                yield grown


def _candidates(rules: Rules, actions: Sequence[Action]) -> Iterator[tuple[str, str]]:
    first_play = next((action.cards for action in actions if isinstance(action, Play)), ())
    more = {"first_lead": tuple(filter(suit_of, first_play)), "wild": USUAL_RANKS, "transparent": USUAL_RANKS}
    for name, option in OPTIONS.items():
        if can_change(rules.book, option) and name not in _NEVER_AT_FAULT:
            values = option.meanings if name == "target" else (*option.values, *more.get(name, ()))
            yield from ((name, value) for value in dict.fromkeys(values) if value != rules[name] and "=" not in value)


def _legal_actions(setup: Start, actions: Sequence[Action], changes: Changes, budget: Budget) -> int:
    """How many actions pass before the first finding, with the changes made to every set of rules in the game."""

    def changed(action: Action) -> Action:
        return SetRules(with_options(action.rules, dict(changes))) if isinstance(action, SetRules) else action

    try:
        history = GameHistory(replace(setup, rules=with_options(setup.rules, dict(changes))))
        for index in range(1, len(actions)):
            work = work_of(history.state, actions[index])
            step = history.add(index, changed(actions[index]))
            if step.irregularity or step.state.round.doubts.untracked or not budget.spend(work):
                return index
    except MixError:
        return 0
    if findings := history.findings():
        return findings[0].at
    return len(actions) - 1 if history.cannot_tell() else len(actions)
