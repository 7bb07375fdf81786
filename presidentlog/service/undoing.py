"""Which action an Undo means."""

from presidentlog.errors import ConflictError
from presidentlog.log.codec import SECRET_TYPES
from presidentlog.log.discussion import Dispute
from presidentlog.log.game_log import SETUP_ID, GameLog
from presidentlog.log.visibility import Viewer


def place_to_undo(game: GameLog, viewer: Viewer) -> int:
    """The last step of the course, passing over hands and gifts that others entered: the viewer never saw those."""
    history = game.history
    index = len(history.steps) - 1
    while index and _is_anothers_secret(game, viewer, history.ids[index]):
        index -= 1
    return index


def check_undoable(game: GameLog, index: int) -> None:
    history, id = game.history, game.history.ids[index]
    if id == SETUP_ID:
        raise _nothing_to_undo("There is nothing to undo.")
    if history.steps[index].action.type in ("deal", "redeal") and index < len(history.steps) - 1:
        raise _nothing_to_undo("Undo stops at a deal for which players have entered cards. Call a misdeal instead.")
    if any(_rests_on(dispute, id) for dispute in game.discussion.disputes.values()):
        raise _nothing_to_undo("Undo stops at a ruling. Undo the ruling from its dispute, or correct the record.")


def _rests_on(dispute: Dispute, id: int) -> bool:
    """Whether it has a ruling on this very action, or one whose remedy came after it."""
    ruling = dispute.ruling
    is_about_it = dispute.target == id and not dispute.refused
    return ruling is not None and (is_about_it or (bool(ruling.remedy) and ruling.remark.seq > id))


def _is_anothers_secret(game: GameLog, viewer: Viewer, id: int) -> bool:
    action, by = game.timeline.last_form(id)
    return action.type in SECRET_TYPES and not viewer.entered(by)


def _nothing_to_undo(why: str) -> ConflictError:
    return ConflictError(why, code="nothing_to_undo")
