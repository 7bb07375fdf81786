"""What is remembered about a game to save work. None of it is the record, and all of it can be worked out again."""

from dataclasses import dataclass, field
from typing import NamedTuple

from presidentlog.engine.actions import Start
from presidentlog.log.chain import Row
from presidentlog.log.roles import Viewer
from presidentlog.log.timeline import SETUP_ID, Timeline
from presidentlog.referee.history import GameHistory


class KeptView(NamedTuple):
    """A history with one viewer's secrets hidden, and what it was made from."""

    steps: int
    first_hidden_step: int
    history: GameHistory


class Write(NamedTuple):
    """The rows of one transaction, and the fingerprint of the log before them."""

    after: str
    rows: list[Row]


@dataclass
class Remembered:
    """Each part says how long it holds."""

    about_the_past: dict[Viewer, dict[object, object]] = field(default_factory=dict)  # for good
    views: dict[Viewer, KeptView] = field(default_factory=dict)  # until the next correction
    shared: list[tuple[object, object]] = field(default_factory=list)  # until the next event. See `GameView.shared`
    last_write: Write | None = None  # if this process made it


class Steps:
    """A timeline run through the reducer. Only what has changed since the last time is run again."""

    def __init__(self, history: GameHistory | None = None, followed: int = 0) -> None:
        self._history = history
        self._followed = followed  # the history has all of the timeline's `order` before this position

    def of(self, timeline: Timeline) -> GameHistory:
        if self._history is None:
            setup = timeline.last_form(SETUP_ID).action
            assert isinstance(setup, Start)
            self._history, self._followed = GameHistory(setup, SETUP_ID), 1
        if self._followed < len(timeline.order):
            self._history.extend(timeline.live(self._followed))
            self._followed = len(timeline.order)
        return self._history

    def forget_from(self, timeline: Timeline, position: int) -> None:
        """`position` is the first in the timeline's `order` that has changed."""
        if position == 0 or self._history is None:
            self._history = None
        elif position < self._followed:
            dropped = set(timeline.order[position:])
            keep = len(self._history.ids)
            while self._history.ids[keep - 1] in dropped:
                keep -= 1
            self._history.cut(keep)
            self._followed = position


def steps_in_common(timeline: Timeline, history: GameHistory) -> Steps:
    """For a timeline that starts as another did, whose history this is."""
    shared = 0
    for (id, action), known_id, step in zip(timeline.live(), history.ids, history.steps, strict=False):
        if id != known_id or action is not step.action:
            break
        shared += 1
    return Steps(history.branch(shared), timeline.position_of(history.ids[shared - 1]) + 1) if shared else Steps()
