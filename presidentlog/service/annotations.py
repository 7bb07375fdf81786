"""Notes, marks and variations."""

from collections.abc import Callable, Sequence

from presidentlog import limits
from presidentlog.engine.actions import NOBODY, Action
from presidentlog.engine.state import State
from presidentlog.errors import ForbiddenError, NotFoundError, UnreadableError
from presidentlog.log.chain import Data
from presidentlog.log.draft import Draft
from presidentlog.log.game import SETUP_ID, Game
from presidentlog.log.notes import signed, voided_line
from presidentlog.log.parties import author
from presidentlog.log.talk import Annotation
from presidentlog.notation.lines import write_line
from presidentlog.notation.notes import checked_text
from presidentlog.notation.reader import checked_variation
from presidentlog.notation.record import Note
from presidentlog.referee.course import Course
from presidentlog.service.caller import Caller
from presidentlog.service.desk import Desk
from presidentlog.service.wire import Spec, read_written, show_action

Variation = Sequence[Spec | str]


class Annotations:
    """A note on a round hangs on its deal, and one on the game on its start."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def add(
        self, caller: Caller, id: str, text: str = "", mark: str = "", action_id: int | None = None,
        round: int | None = None, author_name: str = "", variation: Variation = (),
    ) -> Data:  # fmt: skip
        """A player signs with their own name. The host may give anyone's."""

        def decide(draft: Draft) -> int:
            game, state = draft.game, draft.game.course.state
            if action_id and round:
                raise UnreadableError("A note is about an action or a round, not both.")
            target = action_id or (game.course.ids[stretch_of(game.course, round).start] if round else SETUP_ID)
            if target not in game.timeline.entries:
                raise NotFoundError(f"There is no action {target} in this game.")
            limits.NAME.check(len(author_name))
            name = author_name if author_name and caller.viewer.is_host else author(draft.by, state)
            note = Note(checked_text(text), mark, checked_text(name), read_line_of_play(variation, state))
            return draft.annotation(target, _not_empty(note))

        return self._store(caller, id, decide)

    def edit(self, caller: Caller, id: str, annotation: int, text: str | None, mark: str | None) -> Data:
        def decide(draft: Draft) -> int:
            note = _own(draft.game, caller, annotation).note
            changes = {
                "text": note.text if text is None else checked_text(text),
                "mark": note.mark if mark is None else mark,
            }
            _not_empty(note._replace(text=changes["text"], mark=changes["mark"]))
            draft.add({"type": "annotation_edited", "annotation": annotation, **changes})
            return annotation

        return self._store(caller, id, decide)

    def remove(self, caller: Caller, id: str, annotation: int) -> None:
        def decide(draft: Draft) -> None:
            draft.add({"type": "annotation_removed", "annotation": _own(draft.game, caller, annotation).id})

        self._desk.write(caller, id, decide)

    def get(self, caller: Caller, id: str, annotation: int) -> Data:
        with self._desk.open(caller, id) as game:
            return show_annotation(game, caller, _find(game, annotation))

    def all(self, caller: Caller, id: str) -> list[Data]:
        with self._desk.open(caller, id) as game:
            return [show_annotation(game, caller, each) for each in game.talk.annotations.values()]

    def _store(self, caller: Caller, id: str, decide: Callable[[Draft], int]) -> Data:
        """`decide` gives the id of the annotation."""

        def answer(draft: Draft) -> Data:
            return show_annotation(draft.game, caller, _find(draft.game, decide(draft)))

        return self._desk.write_and_answer(
            caller, id, answer, lambda event: self.get(caller, id, event.get("annotation") or event["action_id"])
        )


def show_annotation(game: Game, caller: Caller, annotation: Annotation) -> Data:
    state, note = game.course.state, signed(game, annotation)
    return {
        "id": annotation.id,
        "action_id": annotation.target,
        "about": {"start": "game", "deal": "round"}.get(
            game.timeline.last_form(annotation.target).action.type, "action"
        ),
        "voided": voided_line(game, annotation.target),
        "text": note.text,
        "mark": note.mark,
        "author": note.author,
        "ruling": note.ruling,
        "variation": [show_action(action, state) for action in note.variation],
        "lines": [write_line(action, state) for action in note.variation],
        "at": annotation.at,
        "edited": annotation.edited,
        "yours": _may_change(caller, annotation),
    }


def read_line_of_play(variation: Variation, state: State) -> tuple[Action, ...]:
    limits.BATCH.check(len(variation))
    return checked_variation([read_written(each, state, NOBODY) for each in variation])


def stretch_of(course: Course, round: int) -> range:
    rounds = course.rounds()
    if round not in rounds:
        raise NotFoundError(f"There is no round {round}: this game has {len(rounds)}.")
    return rounds[round]


def _not_empty(note: Note) -> Note:
    if not (note.text.strip() or note.mark or note.variation):
        raise UnreadableError("An annotation needs text, a mark or a variation.")
    return note


def _may_change(caller: Caller, annotation: Annotation) -> bool:
    return caller.viewer.is_host or caller.viewer.entered(annotation.by)


def _find(game: Game, id: int) -> Annotation:
    if id not in game.talk.annotations:
        raise NotFoundError(f"There is no annotation {id} in this game.")
    return game.talk.annotations[id]


def _own(game: Game, caller: Caller, id: int) -> Annotation:
    annotation = _find(game, id)
    if not _may_change(caller, annotation):
        raise ForbiddenError("Only its author or the host may change an annotation.")
    return annotation
