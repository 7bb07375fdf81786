"""Rounds in which the order of play cannot be told, so that nobody is accused of breaking it.

That happens in two ways. Unseen cards may leave more courses open than are worth following. Or the seats and hand sizes
were presumed from a last card that may have been a foul, and the play then contradicts them.
"""

from collections.abc import Callable

from presidentlog.engine.actions import Action
from presidentlog.engine.finishing import set_count
from presidentlog.engine.state import State, Step, bits
from presidentlog.rules.combos import readings

_MOST_POSSIBLE_TRICKS = 600
_WORK_OF_AN_ACTION = 10
_WORK_OF_A_POSSIBLE_TRICK = 3
_FREE_WORK = 150  # for each action, so that a few unseen cards in every round never use the credit up
_ABOUT_TURNS = ("not_your_turn", "must_lead", "record_mismatch")
_ABOUT_COUNTS = ("card_not_held", "round_over")
_ABOUT_THE_PILE = ("wrong_shape", "too_low")


def work_of(state: State, action: Action) -> int:
    """About how many microseconds the reducer needs for this action: more for each course that is open."""
    ways_to_read = len(readings(state.round.rules, action.cards)) if action.type == "play" else 1
    possibilities = len(state.tricks) * ways_to_read + len(state.moves) * (1 + state.unsure.bit_count())
    return _WORK_OF_AN_ACTION + possibilities * _WORK_OF_A_POSSIBLE_TRICK


def charged(state: State, action: Action) -> State:
    """The state with the work of following its courses through this action paid for, or with the courses given up."""
    credit = state.table.credit - max(0, work_of(state, action) - _FREE_WORK)
    state = state._replace(table=state.table._replace(credit=max(0, credit)))
    return _untracked(state) if credit < 0 or len(state.tricks) > _MOST_POSSIBLE_TRICKS else state


def excused(state: State, step: Step, judge: Callable[[State, Action], Step]) -> Step:
    """An irregular step from this state, without its finding if the doubts about the round could account for it."""
    if _may_be_wrongly_presumed(state, step):
        retried = _without_unprovable_finding(judge(_without_presumptions(state), step.action))
        if not retried.irregularity:
            return retried
    return _without_unprovable_finding(step) if state.round.untracked else step


def _untracked(state: State) -> State:
    return state._replace(round=state.round._replace(untracked=True), moves=state.moves[:1], tricks=state.tricks[:1])


def _without_unprovable_finding(step: Step) -> Step:
    action, irregularity = step.action, step.irregularity
    if not irregularity or action.type not in ("play", "pass", "skip", "clear"):
        return step
    takes_part = action.type == "clear" or action.player in step.state.round.seats
    if takes_part and irregularity.code in (*_ABOUT_TURNS, *_ABOUT_THE_PILE):
        return step._replace(irregularity=None)
    return step


def _may_be_wrongly_presumed(state: State, step: Step) -> bool:
    assert step.irregularity
    round, code = state.round, step.irregularity.code
    if round.told or step.action.type in ("deal", "redeal"):
        return False
    somebody_is_nearly_out = any(state.counts[player] <= 1 for player in round.seats)
    turn_is_in_doubt = round.seats_presumed or (round.sizes_presumed and somebody_is_nearly_out)
    if code in _ABOUT_TURNS:
        return turn_is_in_doubt and round.led
    if code in _ABOUT_THE_PILE:  # the play may have been a lead, in a course that has another player due
        return turn_is_in_doubt and len(state.tricks) > 1
    return code in _ABOUT_COUNTS and round.sizes_presumed


def _without_presumptions(state: State) -> State:
    """Anyone may be due, and anyone whose hand was not counted may have been dealt the larger share."""
    round = state.round
    state = _untracked(state._replace(round=round._replace(seats_presumed=False, sizes_presumed=False)))
    if not round.sizes_presumed:
        return state
    uncounted = [player for player in round.seats if player not in dict(round.hands)]
    for player in uncounted:
        if round.sizes[player] < max(round.sizes):
            state, _ = set_count(state, player, state.counts[player] + 1)
    loose = round.loose | bits(uncounted) & state.active
    return state._replace(round=state.round._replace(loose=loose, firm=(0, 0), foul_in_doubt=True))
