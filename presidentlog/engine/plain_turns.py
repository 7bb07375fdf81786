"""A short way through the reducer for nine actions in ten: a legal play or pass, in turn, with nothing in doubt.

It gives just the step that the long way does, which a property test checks, in 2.9 µs and not 7.0.
"""

from presidentlog.engine.actions import Pass, Play, Turn
from presidentlog.engine.finishing import go_out
from presidentlog.engine.players import NOBODY
from presidentlog.engine.round import NO_DOUBTS
from presidentlog.engine.state import Move, State, with_item
from presidentlog.engine.steps import Step
from presidentlog.engine.turns import effects_of_turn, next_turn, pass_move, play_move
from presidentlog.quick import from_fields
from presidentlog.rules.evaluation import plain_outcome


def plain_turn(state: State, action: Turn) -> Step | None:
    """None if the action has to go the long way."""
    table, round, counts, active, maybe_out, _, tricks = state
    if len(tricks) != 1 or maybe_out or table.ended or not round.led or action.fill_passes:
        return None
    trick, player = tricks[0], action.player
    if trick.turn != player or player not in active:
        return None
    if type(action) is Pass:
        if not trick.plays:
            return None
        move = pass_move(trick, round)
    else:
        assert type(action) is Play
        doubts = round.doubts
        if doubts is not NO_DOUBTS and (doubts.count_is_upper_bound or doubts.untracked):
            return None
        outcome = plain_outcome(round.rules, trick.pile, action.cards)
        left = counts[player] - len(action.cards)
        if outcome is None or left < 0:
            return None
        move = play_move(action, trick, outcome)
        if not left:
            return _last_play(state, action, move)
        counts = with_item(counts, player, left)
    trick = next_turn(move, round, active)
    effects = effects_of_turn(move, trick) if trick.skipped or trick.winner != NOBODY else ()
    after = from_fields(State, (table, round, counts, active, maybe_out, (move,), (trick,)))
    return from_fields(Step, (action, after, effects, None))


def _last_play(state: State, action: Play, move: Move) -> Step | None:
    if state.round.doubts is not NO_DOUBTS or state.round.rules.effects_hang_on_counts:
        return None
    after, effects = go_out(state.with_moves((move,)), action.player)
    if not after.round.complete:
        effects += effects_of_turn(move, after.tricks[0])
    return Step(action, after, effects)
