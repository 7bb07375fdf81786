"""Notes, marks and variations."""

from collections.abc import Callable, Sequence

from presidentlog import limits
from presidentlog.engine.actions import NOBODY, Action
from presidentlog.engine.state import State
from presidentlog.errors import ForbiddenError, NotFoundError, UnreadableError
from presidentlog.log.chain import Data
from presidentlog.log.discussion import Annotation
from presidentlog.log.game_log import SETUP_ID, GameLog
from presidentlog.log.notes import signed, voided_line
from presidentlog.log.pending import PendingEvents
from presidentlog.log.roles import author
from presidentlog.notation.lines import write_line
from presidentlog.notation.notes import checked_text
from presidentlog.notation.reader import checked_variation
from presidentlog.notation.record import Note
from presidentlog.referee.history import GameHistory
from presidentlog.service.caller import Caller
from presidentlog.service.repository import GameRepository
from presidentlog.service.wire import Spec, read_written, show_action

Variation = Sequence[Spec | str]


class Annotations:
    """A note on a round hangs on its deal, and one on the game on its start."""

    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository

    def add(
        self, caller: Caller, id: str, text: str = "", mark: str = "", action_id: int | None = None,
        round: int | None = None, author_name: str = "", variation: Variation = (),
    ) -> Data:  # fmt: skip
        """A player signs with their own name. The host may give anyone's."""

        def decide(pending: PendingEvents) -> int:
            game, state = pending.game, pending.game.history.state
            if action_id and round:
                raise UnreadableError("A note is about an action or a round, not both.")
            target = action_id or (game.history.ids[round_span(game.history, round).start] if round else SETUP_ID)
            if target not in game.timeline.entries:
                raise NotFoundError(f"There is no action {target} in this game.")
            limits.NAME.check(len(author_name))
            name = author_name if author_name and caller.viewer.is_host else author(pending.by, state)
            note = Note(checked_text(text), mark, checked_text(name), read_line_of_play(variation, state))
            return pending.annotation(target, _not_empty(note))

        return self._store(caller, id, decide)

    def edit(self, caller: Caller, id: str, annotation: int, text: str | None, mark: str | None) -> Data:
        def decide(pending: PendingEvents) -> int:
            note = _own(pending.game, caller, annotation).note
            changes = {
                "text": note.text if text is None else checked_text(text),
                "mark": note.mark if mark is None else mark,
            }
            _not_empty(note._replace(text=changes["text"], mark=changes["mark"]))
            pending.add({"type": "annotation_edited", "annotation": annotation, **changes})
            return annotation

        return self._store(caller, id, decide)

    def remove(self, caller: Caller, id: str, annotation: int) -> None:
        def decide(pending: PendingEvents) -> None:
            pending.add({"type": "annotation_removed", "annotation": _own(pending.game, caller, annotation).id})

        self._repository.write(caller, id, decide)

    def get(self, caller: Caller, id: str, annotation: int) -> Data:
        with self._repository.open(caller, id) as game:
            return show_annotation(game, caller, _find(game, annotation))

    def all(self, caller: Caller, id: str) -> list[Data]:
        with self._repository.open(caller, id) as game:
            return [show_annotation(game, caller, each) for each in game.discussion.annotations.values()]

    def _store(self, caller: Caller, id: str, decide: Callable[[PendingEvents], int]) -> Data:
        """`decide` gives the id of the annotation."""

        def answer(pending: PendingEvents) -> Data:
            return show_annotation(pending.game, caller, _find(pending.game, decide(pending)))

        return self._repository.write_and_answer(
            caller, id, answer, lambda event: self.get(caller, id, event.get("annotation") or event["action_id"])
        )


def show_annotation(game: GameLog, caller: Caller, annotation: Annotation) -> Data:
    state, note = game.history.state, signed(game, annotation)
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


def round_span(history: GameHistory, round: int) -> range:
    rounds = history.rounds()
    if round not in rounds:
        raise NotFoundError(f"There is no round {round}: this game has {len(rounds)}.")
    return rounds[round]


def _not_empty(note: Note) -> Note:
    if not (note.text.strip() or note.mark or note.variation):
        raise UnreadableError("An annotation needs text, a mark or a variation.")
    return note


def _may_change(caller: Caller, annotation: Annotation) -> bool:
    return caller.viewer.is_host or caller.viewer.entered(annotation.by)


def _find(game: GameLog, id: int) -> Annotation:
    if id not in game.discussion.annotations:
        raise NotFoundError(f"There is no annotation {id} in this game.")
    return game.discussion.annotations[id]


def _own(game: GameLog, caller: Caller, id: int) -> Annotation:
    annotation = _find(game, id)
    if not _may_change(caller, annotation):
        raise ForbiddenError("Only its author or the host may change an annotation.")
    return annotation
