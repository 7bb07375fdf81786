"""Whether the end of a round is sure enough to show everybody's cards.

A player's token can say that its player is out. That alone must not turn the other hands face up, or one false tap
would show them in mid-round.
"""

from presidentlog.cards.faces import UNKNOWN
from presidentlog.engine.actions import Count, Deal, Drop, End, Give, Leave, Out, Pass, Play, Result
from presidentlog.engine.effects import WentOut
from presidentlog.engine.steps import Step
from presidentlog.log.game_log import GameLog
from presidentlog.log.roles import is_player


def is_end_confirmed(game: GameLog, span: range) -> bool:
    """For a complete round: nobody went out on their own word, or somebody else has since moved on from it."""
    history = game.history
    last_steps = range(min(span.stop, len(history.steps) - 1), span.start, -1)
    moved_on = set()  # the tokens that gave a result, dealt again or ended the game
    for index in last_steps:
        step = history.steps[index]
        if index < span.stop and not step.state.round.complete:
            break
        if isinstance(step.action, Result | Deal | End) and not step.irregularity:
            moved_on.add(_entered_by(game, index))
    if not all(map(is_player, moved_on)):
        return True
    claimants = _claimants(game, span)
    return not claimants or bool(moved_on - claimants)


def _claimants(game: GameLog, span: range) -> set[str]:
    """The players' tokens on whose word alone their player is out."""
    history = game.history
    still_in = history.steps[span[-1]].state.active
    claimants = set()
    for index in span:
        step, by = history.steps[index], _entered_by(game, index)
        if not is_player(by) or isinstance(step.action, Pass | Deal) or step.action.actor in still_in:
            continue
        goes_out = any(isinstance(effect, WentOut) for effect in step.effects)
        if _is_short_cut(step) or (goes_out and not _is_borne_out(game, span, step)):
            claimants.add(by)
    return claimants


def _is_short_cut(step: Step) -> bool:
    """Whether it may have emptied a hand without showing the cards."""
    action = step.action
    unseen_play = isinstance(action, Play) and UNKNOWN in action.cards
    parts_freely = isinstance(action, Give | Drop) and not step.state.round.rules.is_refereed
    return isinstance(action, Count | Out | Leave) or parts_freely or unseen_play or step.irregularity is not None


def _is_borne_out(game: GameLog, span: range, last_play: Step) -> bool:
    """Whether the player's plays came from a hand that was entered in full before the lead."""
    history, player = game.history, last_play.action.actor
    lead = next((history.steps[index] for index in span if history.steps[index].state.round.led), last_play)
    if UNKNOWN in lead.state.round.deal.hands.get(player, (UNKNOWN,)):
        return False
    audit = history.audit(span)
    return audit.whole and all(proof.irregularity.player != player for proof in audit.proofs)


def _entered_by(game: GameLog, index: int) -> str:
    return game.timeline.last_form(game.history.ids[index]).by
