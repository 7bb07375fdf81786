"""A game as the notation holds it."""

from collections.abc import Sequence
from typing import NamedTuple

from presidentlog.engine.actions import Action, CallRevolution, Drop, Give, Pass, PassAll, Play

MARKS = ("!", "?", "!!", "??", "!?", "?!")

VariationAction = Play | Pass | PassAll | Give | Drop | CallRevolution


class Note(NamedTuple):
    """An annotation. With a `variation`, it tells what might have been played after its action."""

    text: str = ""
    mark: str = ""
    author: str = ""
    variation: tuple[Action, ...] = ()
    ruling: str = ""  # for the account of a dispute: how it ended


class Record(NamedTuple):
    """The first action sets the game up. `lines` has each action's line, and `notes` goes by an action's index."""

    actions: list[Action]
    lines: list[int]
    notes: dict[int, list[Note]]
    warnings: list[str]
    has_rules: bool = False  # in a header of its own
    doubtful_lines: Sequence[int] = ()  # kept as headers or comments, though they may be plays or results
