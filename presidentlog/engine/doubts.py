"""Rounds in which the order of play cannot be told, so that nobody is accused of breaking it.

That happens in two ways. Unseen cards may leave more possible tricks than are worth following. Or the seats and hand
sizes were presumed from a last card that may have been a foul, and the play then contradicts them.
"""

from collections.abc import Callable

from presidentlog.engine.actions import Action, AnyDeal, Clear, Pass, Play, Skip
from presidentlog.engine.finishing import set_count
from presidentlog.engine.round import CertainPlaces
from presidentlog.engine.state import State
from presidentlog.engine.steps import Step
from presidentlog.rules.codes import FindingCode
from presidentlog.rules.combos import readings

_MOST_POSSIBLE_TRICKS = 600
_WORK_OF_AN_ACTION = 10
_WORK_OF_A_POSSIBILITY = 3
_FREE_WORK = 150  # for each action, so that a few unseen cards in every round never use the budget up
_ABOUT_TURNS: tuple[FindingCode, ...] = ("not_your_turn", "must_lead", "record_mismatch")
_ABOUT_COUNTS: tuple[FindingCode, ...] = ("card_not_held", "round_over")
_ABOUT_THE_PILE: tuple[FindingCode, ...] = ("wrong_shape", "too_low")


def work_of(state: State, action: Action) -> int:
    """The units of budget that this action costs the reducer: more for each way that the trick may stand."""
    ways_to_read = len(readings(state.round.rules, action.cards)) if isinstance(action, Play) else 1
    possibilities = len(state.tricks) * ways_to_read + len(state.moves) * (1 + len(state.maybe_out))
    return _WORK_OF_AN_ACTION + possibilities * _WORK_OF_A_POSSIBILITY


def charge_for_tracking(state: State, action: Action) -> State:
    """Pays for following every possible trick through this action, or stops following them if that costs too much."""
    left = state.table.tracking_budget - max(0, work_of(state, action) - _FREE_WORK)
    state = state.with_table(state.table._replace(tracking_budget=max(0, left)))
    return _stop_tracking(state) if left < 0 or len(state.tricks) > _MOST_POSSIBLE_TRICKS else state


def excuse_if_unproved(state: State, step: Step, apply_rule: Callable[[State, Action], Step]) -> Step:
    """An irregular step from this state, without its finding if the doubts about the round could account for it."""
    if step.irregularity and _may_be_wrongly_presumed(state, step.action, step.irregularity.code):
        retried = _without_unprovable_finding(apply_rule(_without_presumptions(state), step.action))
        if not retried.irregularity:
            return retried
    return _without_unprovable_finding(step) if state.round.doubts.untracked else step


def for_powers_that_need_counts(state: State) -> State:
    """A gift that went to the wrong seat, or a last play that was not known for one, could not be put right later."""
    if state.round.doubts.seats_presumed and state.round.rules.hands_cards_on:
        return _without_presumptions(state)
    return _without_presumed_sizes(state)


def _stop_tracking(state: State) -> State:
    state = state.with_doubts(state.round.doubts._replace(untracked=True))
    return state._replace(moves=state.moves[:1], tricks=state.tricks[:1])


def _without_unprovable_finding(step: Step) -> Step:
    """In an untracked round, nothing about turns or the pile is held against somebody who sits in it."""
    action, irregularity = step.action, step.irregularity
    if not irregularity or not isinstance(action, Play | Pass | Skip | Clear):
        return step
    takes_part = isinstance(action, Clear) or action.player in step.state.round.seats
    if takes_part and irregularity.code in (*_ABOUT_TURNS, *_ABOUT_THE_PILE):
        return step._replace(irregularity=None)
    return step


def _may_be_wrongly_presumed(state: State, action: Action, code: FindingCode) -> bool:
    round, doubts = state.round, state.round.doubts
    if round.places.closed_by_result or isinstance(action, AnyDeal):
        return False
    somebody_is_nearly_out = any(state.counts[player] <= 1 for player in round.seats)
    turn_is_in_doubt = doubts.seats_presumed or (doubts.sizes_presumed and somebody_is_nearly_out)
    if code in _ABOUT_TURNS:
        return turn_is_in_doubt and round.led
    if code in _ABOUT_THE_PILE:  # the play may have been a lead, in a possible trick that has another player due
        return turn_is_in_doubt and len(state.tricks) > 1
    return code in _ABOUT_COUNTS and doubts.sizes_presumed


def _without_presumptions(state: State) -> State:
    """Anyone may be due, and hold a card more than was presumed."""
    return _without_presumed_sizes(_stop_tracking(state.with_doubts(state.round.doubts._replace(seats_presumed=False))))


def _without_presumed_sizes(state: State) -> State:
    """Anyone whose hand was not counted may have been dealt the larger share."""
    deal, presumed = state.round.deal, state.round.doubts
    if not presumed.sizes_presumed:
        return state
    state = state.with_doubts(presumed._replace(sizes_presumed=False))
    uncounted = [player for player in deal.seats if player not in deal.hands]
    for player in uncounted:
        if deal.sizes[player] < max(deal.sizes):
            state, _ = set_count(state, player, state.counts[player] + 1)
    upper_bounds = presumed.count_is_upper_bound.plus(*state.active.also_in(uncounted))
    doubts = state.round.doubts._replace(
        count_is_upper_bound=upper_bounds, certain_places=CertainPlaces(0, 0), finish_in_doubt=True
    )
    return state.with_doubts(doubts)
