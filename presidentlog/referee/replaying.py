"""Part of a game played over again, under other rules."""

from collections.abc import Iterator

from presidentlog.budget import Budget
from presidentlog.engine.actions import AnyDeal, Pass, PassAll
from presidentlog.engine.doubts import work_of
from presidentlog.engine.effects import TrickWon, presumed_passers
from presidentlog.engine.reducer import apply
from presidentlog.engine.state import State
from presidentlog.engine.steps import Step
from presidentlog.referee.history import NEVER_STORED, GameHistory
from presidentlog.rules.ruleset import Rules


def trick_start(history: GameHistory, span: range, index: int) -> int:
    """The last step before this one that left the pile empty, or after which it is presumed to have been cleared."""
    for before in range(index - 1, span.start, -1):
        tricks = history.steps[before].state.tricks
        if (tricks and not tricks[0].plays) or history.steps[before + 1].is_lead:
            return before
    return min(span.start, index)


def state_met_by(history: GameHistory, index: int) -> State:
    """The state before this step, with the passes made that the step presumes."""
    state, effects = history.steps[index - 1].state, history.steps[index].effects
    for player in presumed_passers(effects):
        state = apply(state, Pass(player, fill_passes=True)).state
    ends_trick = any(isinstance(effect, TrickWon) and effect.presumed for effect in effects)
    return apply(state, PassAll()).state if ends_trick else state


def with_passes_spelt_out(history: GameHistory) -> GameHistory:
    """A branch in which the passes that the last round presumed were recorded, and so bind."""
    branch = history.branch(history.starts[-1] + 1)
    for index in history.last_deal_span[1:]:
        action, _, effects, _ = history.steps[index]
        branch.extend((NEVER_STORED, Pass(player, fill_passes=True)) for player in presumed_passers(effects))
        branch.add(history.ids[index], action)
    return branch


def replayed(history: GameHistory, steps: range, rules: Rules, budget: Budget) -> Iterator[Step]:
    """As far as the budget goes. The first step is a deal, or starts a trick."""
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
