"""Between a stored game and the notation."""

from presidentlog import limits
from presidentlog.engine.seating import pinned
from presidentlog.log.codec import masked
from presidentlog.log.draft import Draft
from presidentlog.log.game import Game
from presidentlog.log.notes import signed, voided_line
from presidentlog.log.parties import author, is_player
from presidentlog.log.sight import first_open_step
from presidentlog.log.talk import Annotation, Dispute
from presidentlog.notation.lines import write_line
from presidentlog.notation.record import Note, Record
from presidentlog.notation.writer import write_game
from presidentlog.referee.course import Course

_RULED = {"uphold": "Upheld", "dismiss": "Dismissed", "let_stand": "Let stand"}


def draft_record(draft: Draft, record: Record, course: Course) -> None:
    """Writes a whole game that was read from the notation, irregularities included."""
    first_open = max(1, first_open_step(course))
    public = course.branch(first_open)
    public.extend((0, masked(action)) for action in record.actions[first_open:])
    for index, action in enumerate(record.actions):
        if action.type == "deal":
            action = pinned(course.steps[index - 1].state, action)
        id = draft.action(action, public.steps[index]) if index else draft.start(action)
        for note in record.notes.get(index, ()):
            draft.annotation(id, note)


def write_plog(game: Game, course: Course) -> str:
    """The corrected game, as far as `course` shows it. What was said about a void action moves to the one before."""
    places, anchors = {id: index for index, id in enumerate(course.ids)}, game.timeline.anchors()
    said = [(each.id, each.target, _placed(game, course, each)) for each in game.talk.annotations.values()]
    said += [(each.id, each.target, _account(course, each)) for each in game.talk.disputes.values()]
    notes: dict[int, list[Note]] = {}
    for _, target, note in sorted(said):
        notes.setdefault(places[anchors[target]], []).append(note)
    return write_game(course, notes)


def _placed(game: Game, course: Course, annotation: Annotation) -> Note:
    """A note on a void action says so. Its mark and variation become part of its text, or they would be misplaced."""
    note, voided = signed(game, annotation), voided_line(game, annotation.target)
    if voided is None:
        return note
    line = "; ".join(write_line(each, course.state) for each in note.variation)
    parts = [f"On “{voided}”, which was voided:", note.mark, note.text, line and f"What if: {line}"]
    return note._replace(text=" ".join(filter(None, parts))[: limits.TEXT.most], mark="", variation=())


def _account(course: Course, dispute: Dispute) -> Note:
    state, ruling = course.state, dispute.ruling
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
