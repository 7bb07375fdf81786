"""`Passes: presumed`, under which every line presumes the passes before it, unless it says that it does not."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from presidentlog.engine.actions import AfterPasses, Count, Headers, Play, Start, fills_passes, with_fill_passes
from presidentlog.engine.reducer import apply
from presidentlog.engine.round import NO_DOUBTS
from presidentlog.engine.seating import ways_of_passing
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


def exceptions_in(history: GameHistory) -> Iterator[int]:
    """The indexes of actions that were recorded with no presuming, and that it might make something else of."""
    for span in history.deal_spans()[1:] if presumes_passes(history) else ():
        goes_by_plays = _has_doubts_that_go_by_plays(history.steps[span.start : span.stop])
        for index in span:
            before, step = history.steps[index - 1].state, history.steps[index]
            if not isinstance(step.action, AfterPasses) or step.action.fill_passes:
                continue
            presuming = apply(before, with_fill_passes(step.action))
            if _outcome(presuming) != _outcome(step) or (goes_by_plays and isinstance(step.action, Play)):
                yield index


def _has_doubts_that_go_by_plays(steps: Sequence[Step]) -> bool:
    """Where plays may have been missed, one that presumes passes is weaker proof of a foul or of the opening lead."""
    round = steps[-1].state.round
    is_in_doubt = any(step.state.round.doubts != NO_DOUBTS or isinstance(step.action, Count) for step in steps)
    return is_in_doubt and bool(round.rules.has_fouls or round.opening_card)


def _outcome(step: Step) -> object:
    """All that bears on what follows, less the actions themselves."""
    tricks = [
        trick._replace(plays=tuple(replace(play, fill_passes=False) for play in trick.plays))
        for trick in step.state.tricks
    ]
    return step.effects, step.irregularity, tricks
