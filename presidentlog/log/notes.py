"""An annotation as its readers get it: signed by those who really wrote it, and clear about what it is on."""

from presidentlog.log.codec import masked
from presidentlog.log.discussion import Annotation
from presidentlog.log.game_log import GameLog
from presidentlog.log.roles import author, is_player
from presidentlog.notation.lines import headline
from presidentlog.notation.record import Note


def signed(game: GameLog, annotation: Annotation) -> Note:
    """A player's note bears that player's name, whatever its event says, and is never the account of a ruling."""
    note, state = annotation.note, game.history.state
    if not is_player(annotation.by):
        return note
    edit = f", edited by the {annotation.editor}" if annotation.editor else ""
    return note._replace(author=author(annotation.by, state) + edit, ruling="")


def voided_line(game: GameLog, id: int) -> str | None:
    """The action in the notation, if it is void. Its notes must not pass for notes on the action before it."""
    if game.timeline.entries[id]:
        return None
    action = masked(game.timeline.last_form(id).action)
    return "a deal" if action.type == "deal" else headline(action, game.history.state)
