"""Between a stored game and the notation."""

from collections.abc import Mapping, Sequence

from presidentlog import limits
from presidentlog.engine.actions import Deal, Start, Turn
from presidentlog.engine.seating import with_seating
from presidentlog.engine.state import State
from presidentlog.log.discussion import Annotation, Dispute
from presidentlog.log.events import Annotated, Decision
from presidentlog.log.game_view import GameView
from presidentlog.log.pending import PendingEvents
from presidentlog.log.reasons import remedy_in_words
from presidentlog.log.roles import author, is_player
from presidentlog.log.secrets import face_down
from presidentlog.log.visibility import first_hidden_step
from presidentlog.notation.lines import write_line
from presidentlog.notation.record import Note, Record
from presidentlog.plog.writer import write_game
from presidentlog.referee.history import GameHistory

_RULED: dict[Decision, str] = {"uphold": "Upheld", "dismiss": "Dismissed", "let_stand": "Let stand"}
_LONGEST_QUOTE = 1000  # characters, so that the account of a dispute fits in one note


def add_record(pending: PendingEvents, record: Record, history: GameHistory, today: str | None = None) -> None:
    """Writes a whole game that was read from the notation, irregularities included."""
    first_hidden = max(1, first_hidden_step(history))
    public = history.branch(first_hidden)
    public.extend((0, face_down(action)) for action in record.actions[first_hidden:])
    for index, action in enumerate(record.actions):
        if isinstance(action, Deal):
            action = with_seating(history.steps[index - 1].state, action)
        id = pending.start(action, today) if isinstance(action, Start) else pending.action(action, public.steps[index])
        for note in record.notes.get(index, ()):
            pending.add(Annotated(id, note))


def write_plog(game: GameView, all_face_down: bool = False) -> str:
    """The corrected game."""
    return (write_face_down if all_face_down else write_game)(game.history, notes_of(game))


def notes_of(game: GameView) -> dict[int, list[Note]]:
    """By an action's index. What was said about a void action moves to the one before."""
    history = game.history
    places, anchors = {id: index for index, id in enumerate(history.ids)}, game.timeline.anchors()
    said = [(each.id, each.target, _placed(game, each)) for each in game.annotations.values()]
    said += [(each.id, each.target, _account(history.state, each)) for each in game.disputes.values()]
    notes: dict[int, list[Note]] = {}
    for _, target, note in sorted(said):
        notes.setdefault(places[anchors[target]], []).append(note)
    return notes


def write_face_down(history: GameHistory, notes: Mapping[int, Sequence[Note]]) -> str:
    """The notation with `?` for every hand and gift, which is the same whoever exported the game."""
    to_write = history.branch(len(history.steps))
    to_write.steps = [step._replace(action=face_down(step.action)) for step in history.steps]
    return write_game(to_write, notes)


def _placed(game: GameView, annotation: Annotation) -> Note:
    """A note on a void action says so. Its mark and variation become part of its text, or they would be misplaced."""
    note, voided = annotation.note, game.voided_line(annotation.target)
    if voided is None:
        return note
    line = "; ".join(write_line(each, game.history.state) for each in note.variation)
    parts = [f"On “{voided}”, which was voided:", note.mark, note.text, line and f"What if: {line}"]
    return note._replace(text=" ".join(filter(None, parts))[: limits.TEXT.most], mark="", variation=())


def _account(state: State, dispute: Dispute) -> Note:
    """The notation has no disputes, so each is told in a note."""
    names, ruling = state.table.names, dispute.ruling
    what = f"“{write_line(dispute.contested, state)}”" if isinstance(dispute.contested, Turn) else "this"
    what = f"“{str(dispute.question)[: _LONGEST_QUOTE // 2]}”" if dispute.question else what
    parts = [f"{author(dispute.remark.by, names)} contested {'the exchange' if dispute.exchange else what}."]
    objection = dispute.remark.text[:_LONGEST_QUOTE]
    if objection and ruling and is_player(dispute.remark.by):  # the host signs this note, but did not say that
        objection = "They said: “" + objection.replace("”", "'") + "”"
    parts.append(objection)
    if ruling:
        remedy = ruling.stored_words or remedy_in_words(
            ruling.done, "", names
        )  # a file stays the same in every release
        parts += [f"{_RULED[ruling.decision]}.", ruling.remark.text[:_LONGEST_QUOTE], remedy[:_LONGEST_QUOTE]]
    by = author((ruling.remark if ruling else dispute.remark).by, names)
    return Note(" ".join(filter(None, parts)), author=by, ruling=ruling.decision if ruling else "open")
