"""`Passes: presumed`, under which every line presumes the passes before it, unless it says that it does not."""

import re
from dataclasses import replace

from presidentlog.engine.actions import AfterPasses, Headers, Start, fills_passes, with_fill_passes
from presidentlog.engine.reducer import apply
from presidentlog.engine.seating import ways_of_passing
from presidentlog.engine.state import State
from presidentlog.engine.steps import Step
from presidentlog.referee.history import GameHistory

EXCEPTION = "(nothing presumed)"
_EXCEPTION_AT_END = re.compile(r"\s*\(\s*nothing\s+presumed\s*\)[\s.]*\Z", re.IGNORECASE)


def says_presumed(setup: Start) -> bool:
    return "presumed" in ways_of_passing(setup)


def presumes_passes(history: GameHistory) -> bool:
    return says_presumed(history.setup) or any(fills_passes(step.action) for step in history.steps)


def headers_to_write(history: GameHistory) -> Headers:
    """The game's own, with `Passes: presumed` if any action needs it."""
    headers = history.setup.headers
    if says_presumed(history.setup) or not presumes_passes(history):
        return headers
    others = tuple((name, value) for name, value in headers if name != "Passes")
    return (*others, ("Passes", "implied, presumed" if history.state.table.passes_implied else "presumed"))


def split_exception(line: str) -> tuple[str, bool]:
    """A line without its `EXCEPTION`, and whether it had one."""
    found = _EXCEPTION_AT_END.search(line, max(0, len(line) - 2 * len(EXCEPTION)))
    return (line[: found.start()], True) if found else (line, False)


def needs_exception(before: State, step: Step) -> bool:
    """Whether presuming passes would make something else of an action that was recorded without."""
    if not isinstance(step.action, AfterPasses) or step.action.fill_passes:
        return False
    return _outcome(apply(before, with_fill_passes(step.action))) != _outcome(step)


def _outcome(step: Step) -> object:
    """All that bears on what follows, less the actions themselves."""
    tricks = [
        trick._replace(plays=tuple(replace(play, fill_passes=False) for play in trick.plays))
        for trick in step.state.tricks
    ]
    return step.effects, step.irregularity, tricks
