"""Which action an Undo means. The state names it, and the command voids it."""

from presidentlog.engine.actions import AnyDeal
from presidentlog.errors import ConflictError
from presidentlog.log.discussion import Dispute
from presidentlog.log.game_view import GameView
from presidentlog.log.secrets import SecretAction


def step_to_undo(game: GameView) -> int:
    """The last step, passing over hands and gifts that others entered: the viewer never saw those. 0 for none."""
    history = game.history
    index = len(history.steps) - 1
    while isinstance(history.steps[index].action, SecretAction):
        if game.viewer.entered(game.entered_by(history.ids[index])):
            break
        index -= 1
    return index


def check_undoable(game: GameView, index: int) -> None:
    history = game.history
    if index == 0:
        raise _nothing_to_undo("There is nothing to undo.")
    if isinstance(history.steps[index].action, AnyDeal) and index < len(history.steps) - 1:
        raise _nothing_to_undo("Undo stops at a deal for which players have entered cards. Call a misdeal instead.")
    if any(_rests_on(dispute, history.ids[index]) for dispute in game.disputes.values()):
        raise _nothing_to_undo("Undo stops at a ruling. Undo the ruling from its dispute, or correct the record.")


def _rests_on(dispute: Dispute, id: int) -> bool:
    """Whether it has a ruling on this very action, or one whose remedy came after it."""
    ruling = dispute.ruling
    is_about_it = dispute.target == id and not dispute.refused
    return ruling is not None and (is_about_it or (bool(ruling.remedy) and ruling.remark.seq > id))


def _nothing_to_undo(why: str) -> ConflictError:
    return ConflictError(why, code="nothing_to_undo")
