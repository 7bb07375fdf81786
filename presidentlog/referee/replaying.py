"""Part of a game played over again, under other rules."""

from collections.abc import Iterator

from presidentlog.budget import Budget
from presidentlog.engine.actions import AnyDeal
from presidentlog.engine.doubts import work_of
from presidentlog.engine.reducer import apply
from presidentlog.engine.steps import Step
from presidentlog.referee.history import GameHistory
from presidentlog.rules.ruleset import Rules


def trick_start(history: GameHistory, span: range, index: int) -> int:
    """The last step before this one that left the pile empty."""
    for before in range(index - 1, span.start, -1):
        tricks = history.steps[before].state.tricks
        if tricks and not tricks[0].plays:
            return before
    return min(span.start, index)


def replayed(history: GameHistory, steps: range, rules: Rules, budget: Budget) -> Iterator[Step]:
    """As far as the budget goes. The first step is a deal, or comes while the pile is empty."""
    state = history.steps[steps.start - 1].state
    state = state.with_table(state.table._replace(rules=rules))
    if not isinstance(history.steps[steps.start].action, AnyDeal):
        state = state.with_round(state.round._replace(rules=rules))
    for index in steps:
        action = history.steps[index].action
        if not budget.spend(work_of(state, action)):
            return
        step = apply(state, action)
        state = step.state
        yield step
