"""What a file would add to the store, shown before it does."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from presidentlog.answers.record import Imported, ImportStatus
from presidentlog.bringing.proposal import Part
from presidentlog.league.namesakes import Namesakes
from presidentlog.sheets.cells import Row

FileKind = Literal["notation", "sheet", "chat", "log", "backup"]
Prospect = Literal[ImportStatus, "differs", "erased"]


class ImportedFile(NamedTuple):
    games: list[Imported]
    warnings: Sequence[str] = ()  # about the file, and no one game
    holds_many: bool = False  # or may, as a sheet or a chat does

    @property
    def first(self) -> Imported:
        """With the file's warnings before its own."""
        game = self.games[0]
        return game._replace(warnings=(*self.warnings, *game.warnings))


class GamePreview(NamedTuple):
    title: str
    date: str | None
    rules: str
    players: list[str]
    rounds: int
    findings: int
    status: Prospect
    stored_as: str | None  # the id of the game that it is, continues or differs from
    difference: str | None
    lines: list[str]  # the first of them, in the notation
    more_lines: int


class Fault(NamedTuple):
    """Why a file cannot be read, and where."""

    code: str
    message: str
    line: int | None = None
    cells: Sequence[str] = ()  # of that row. A line of text is one cell
    column: int | None = None  # the one at fault, from 0


class Prospective(NamedTuple):
    """A line of the league table, as it would be."""

    name: str
    points: int
    rounds: int
    gained: int  # of those points, by this file


class FilePreview(NamedTuple):
    kind: FileKind
    fault: Fault | None = None
    games: Sequence[GamePreview] = ()  # the first of them, and those that differ before any others
    counts: Mapping[Prospect, int] = {}
    names: Sequence[Namesakes] = ()
    warnings: Sequence[str] = ()
    takes_rules: bool = False  # it names none of its own
    parts: Sequence[Part] = ()  # each with its role, or as a question
    rows: Sequence[Row] = ()  # the first of each tab, and any that a part is about. A line of text is one cell
    league: Sequence[Prospective] = ()
