"""Whether the end of a round is sure enough to show everybody's cards.

A player's token can say that its player is out. That alone must not turn the other hands face up, or one false tap
would show them in mid-round.
"""

from presidentlog.cards.faces import UNKNOWN
from presidentlog.engine.state import Step
from presidentlog.log.game import Game
from presidentlog.log.parties import is_player

_MOVING_ON = ("result", "deal", "end")
_SHORT_CUTS = ("count", "out", "leave")


def is_vouched_for(game: Game, stretch: range) -> bool:
    """For a complete round: nobody went out on their own word, or somebody else has since moved on from it."""
    course = game.course
    last_steps = range(min(stretch.stop, len(course.steps) - 1), stretch.start, -1)
    moved_on = set()
    for index in last_steps:
        step = course.steps[index]
        if index < stretch.stop and not step.state.round.complete:
            break
        if step.action.type in _MOVING_ON and not step.irregularity:
            moved_on.add(_entered_by(game, index))
    if not all(map(is_player, moved_on)):
        return True
    claimants = _claimants(game, stretch)
    return not claimants or bool(moved_on - claimants)


def _claimants(game: Game, stretch: range) -> set[str]:
    """The players' tokens on whose word alone their player is out."""
    course = game.course
    still_in = course.steps[stretch[-1]].state.active
    claimants = set()
    for index in stretch:
        step, by = course.steps[index], _entered_by(game, index)
        if not is_player(by) or step.action.type in ("pass", "deal") or still_in >> step.action.player & 1:
            continue
        goes_out = any(effect.type == "went_out" for effect in step.effects)
        if _is_short_cut(step) or (goes_out and not _is_borne_out(game, stretch, step)):
            claimants.add(by)
    return claimants


def _is_short_cut(step: Step) -> bool:
    action = step.action
    unseen_play = action.type == "play" and UNKNOWN in action.cards
    return action.type in _SHORT_CUTS or unseen_play or step.irregularity is not None


def _is_borne_out(game: Game, stretch: range, last_play: Step) -> bool:
    """Whether the player's plays came from a hand that was entered in full before the lead."""
    course, player = game.course, last_play.action.player
    lead = next((course.steps[index] for index in stretch if course.steps[index].state.round.led), last_play)
    if UNKNOWN in dict(lead.state.round.hands).get(player, (UNKNOWN,)):
        return False
    audit = course.audit(stretch)
    return audit.whole and all(proof.irregularity.player != player for proof in audit.proofs)


def _entered_by(game: Game, index: int) -> str:
    return game.timeline.last_form(game.course.ids[index]).by
