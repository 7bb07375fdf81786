"""What some typed or dictated lines would record, shown before they do."""

from itertools import pairwise

from presidentlog.answers.record import ReadAction, Reading
from presidentlog.engine.actions import Play
from presidentlog.engine.legality import objection_to
from presidentlog.engine.state import State
from presidentlog.engine.steps import Step
from presidentlog.notation.lines import headline
from presidentlog.plog.reader import read_more
from presidentlog.service.caller import Caller
from presidentlog.service.reader import GameReader


class ReadingViews:
    def __init__(self, reader: GameReader) -> None:
        self._reader = reader

    def read(self, caller: Caller, id: str, text: str, fill_passes: bool = False) -> Reading:
        caller.must_write()
        with self._reader.view(caller, id) as game:
            stored = len(game.history.steps)
            history, ids_used, version = game.history.branch(stored), len(game.names), game.version
        record = read_more(text, history, ids_used, fill_passes=fill_passes)
        notes = [note.text for each in record.notes.values() for note in each]
        return Reading(
            version,
            [_read_action(before.state, step) for before, step in pairwise(history.steps[stored - 1 :])],
            notes,
            record.warnings,
        )


def _read_action(before: State, step: Step) -> ReadAction:
    action, state = step.action, step.state
    wrong = step.irregularity or (objection_to(before, action) if isinstance(action, Play) else None)
    fault = wrong.message if wrong else None
    if isinstance(action, Play):
        return ReadAction(headline(action, state), fault, state.name(action.player), action.cards)
    return ReadAction(headline(action, state), fault)
