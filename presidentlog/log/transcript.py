"""Between a stored game and the notation."""

from presidentlog import limits
from presidentlog.engine.seating import with_seating
from presidentlog.log.codec import masked
from presidentlog.log.discussion import Annotation, Dispute
from presidentlog.log.game_log import GameLog
from presidentlog.log.notes import signed, voided_line
from presidentlog.log.pending import PendingEvents
from presidentlog.log.roles import author, is_player
from presidentlog.log.visibility import first_hidden_step
from presidentlog.notation.lines import write_line
from presidentlog.notation.record import Note, Record
from presidentlog.notation.writer import write_game
from presidentlog.referee.history import GameHistory

_RULED = {"uphold": "Upheld", "dismiss": "Dismissed", "let_stand": "Let stand"}


def add_record(pending: PendingEvents, record: Record, history: GameHistory) -> None:
    """Writes a whole game that was read from the notation, irregularities included."""
    first_open = max(1, first_hidden_step(history))
    public = history.branch(first_open)
    public.extend((0, masked(action)) for action in record.actions[first_open:])
    for index, action in enumerate(record.actions):
        if action.type == "deal":
            action = with_seating(history.steps[index - 1].state, action)
        id = pending.action(action, public.steps[index]) if index else pending.start(action)
        for note in record.notes.get(index, ()):
            pending.annotation(id, note)


def write_plog(game: GameLog, history: GameHistory) -> str:
    """The corrected game, as far as `history` shows it. What was said about a void action moves to the one before."""
    places, anchors = {id: index for index, id in enumerate(history.ids)}, game.timeline.anchors()
    said = [(each.id, each.target, _placed(game, history, each)) for each in game.discussion.annotations.values()]
    said += [(each.id, each.target, _account(history, each)) for each in game.discussion.disputes.values()]
    notes: dict[int, list[Note]] = {}
    for _, target, note in sorted(said):
        notes.setdefault(places[anchors[target]], []).append(note)
    return write_game(history, notes)


def _placed(game: GameLog, history: GameHistory, annotation: Annotation) -> Note:
    """A note on a void action says so. Its mark and variation become part of its text, or they would be misplaced."""
    note, voided = signed(game, annotation), voided_line(game, annotation.target)
    if voided is None:
        return note
    line = "; ".join(write_line(each, history.state) for each in note.variation)
    parts = [f"On “{voided}”, which was voided:", note.mark, note.text, line and f"What if: {line}"]
    return note._replace(text=" ".join(filter(None, parts))[: limits.TEXT.most], mark="", variation=())


def _account(history: GameHistory, dispute: Dispute) -> Note:
    state, ruling = history.state, dispute.ruling
    action = dispute.contested
    what = f"“{write_line(action, state)}”" if action.type in ("play", "pass") else "this"
    parts = [f"{author(dispute.remark.by, state)} contested {'the exchange' if dispute.exchange else what}."]
    objection = dispute.remark.text[:1000]
    if objection and ruling and is_player(dispute.remark.by):  # the host signs this note, but did not say that
        objection = "They said: “" + objection.replace("”", "'") + "”"
    parts.append(objection)
    if ruling:
        parts += [f"{_RULED[ruling.decision]}.", ruling.remark.text[:1000], ruling.remedy[:1000]]
    by = author((ruling.remark if ruling else dispute.remark).by, state)
    return Note(" ".join(filter(None, parts)), "", by, (), ruling.decision if ruling else "open")
