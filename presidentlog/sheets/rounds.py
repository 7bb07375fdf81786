"""Reads a tab's rows as rounds, in any of the three layouts."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeVar

from presidentlog import limits
from presidentlog.engine.state import UNREMEMBERED
from presidentlog.errors import UnreadableError, quoted
from presidentlog.notation.notes import checked_text
from presidentlog.notation.roster import checked_name
from presidentlog.notation.vocabulary import SOME_MIDDLE_PLACE
from presidentlog.sheets.cells import DOUBTFUL, SAT_OUT, CellError, Row, Tab, letters, unguarded
from presidentlog.sheets.columns import Columns, Field, best_first, field_of, is_counted, read_headings, read_place
from presidentlog.sheets.text import MOST_ROWS_ABOVE_HEADINGS
from presidentlog.words import name_key, ordinal

T = TypeVar("T")

_MOST_WARNINGS = 20
_SUMS = ("total", "totals", "sum", "average", "avg")


class Evening(NamedTuple):
    """What a row shares with those below it that have no date."""

    date: str | None = None  # as written. None if the sheet has no such column
    game: str = ""
    table: str = ""
    season: str = ""
    rules: str = ""


class SheetRound(NamedTuple):
    tab: str
    row: int  # its first
    evening: Evening
    number: int | None
    names: tuple[str, ...]  # the best first
    note: str
    are_losers_level: bool  # all but the winner are second, as under rules with one winner
    unremembered: frozenset[int] = frozenset()  # among `names`, those whose places have a `?`

    @property
    def finish(self) -> tuple[str, ...]:
        """As a result writes it."""
        return tuple(UNREMEMBERED[0] if at in self.unremembered else name for at, name in enumerate(self.names))

    def error(self, message: str, code: str | None = None) -> CellError:
        return CellError(message, Row(self.tab, self.row, list(self.names)), code=code)


class _Seat(NamedTuple):
    name: str
    place: int | None  # None if nobody remembers it
    is_counted: bool  # by number, and not by title
    row: Row
    column: int
    name_column: int | None = None  # if the name is in another cell of the row


class _OpenRound(NamedTuple):
    evening: Evening
    number: int | None
    seats: list[_Seat]
    notes: list[str]


class RoundReader:
    """For all the tabs of one file."""

    def __init__(self) -> None:
        self.rounds: list[SheetRound] = []
        self.warnings: dict[str, None] = {}  # in order, and each once
        self.date_cells: dict[str, tuple[Row, int]] = {}  # where each way of writing a date is first met
        self.has_headings = False
        self._evenings: dict[Evening, Evening] = {}  # so that rounds share them

    def read(self, tab: Tab) -> None:
        filled = (row for row in tab.rows if any(map(str.strip, row.cells)))
        is_empty = True
        for row in islice(filled, MOST_ROWS_ABOVE_HEADINGS):
            is_empty = False
            limits.SHEET_COLUMNS.check(len(row.cells))
            if columns := read_headings(row.cells):
                self.has_headings = True
                self._read_below(row, columns, tab.rows)
                return
        if not is_empty:
            self._warn(f"The tab {quoted(tab.name)} has no headings such as Date and 1st, so it was not read.")

    def _warn(self, warning: str) -> None:
        if len(self.warnings) < _MOST_WARNINGS:
            self.warnings[warning] = None

    def _read_below(self, headings: Row, columns: Columns, rows: Iterator[Row]) -> None:
        evening, is_first = Evening(), True
        number: int | None = None
        gathering: dict[
            tuple[Evening, int | None], _OpenRound
        ] = {}  # in the long layout, whose rows may be in any order
        for row in rows:
            limits.SHEET_COLUMNS.check(len(row.cells))
            if columns.end is not None:
                self._warn(f"The table from column {letters(columns.end + 1)} on is another one, so it was not read.")
                del row.cells[columns.end :]
            if self._is_passed_over(row, columns):
                continue
            if _repeats_headings(row, columns) and (again := read_headings(row.cells)):
                headings, columns, is_first = row, again, True
                continue
            if is_first and any(row.text(column) for column in columns.results):
                columns, is_first = _as_the_cells_show(columns, row), False
            before, evening = evening, self._evening(row, columns, evening)
            is_same_round = columns.layout == "long" and evening == before
            given = _round_number(row, columns)
            number = number if given is None and is_same_round else given
            seats, notes = _seats(headings, row, columns), self._notes(row, columns)
            if not seats:
                if notes:
                    self._warn(f"{row.place()} has a note and no result, so it was not read.")
            elif evening.date == "":
                raise CellError("There is no date, here or above.", row, columns.fields["date"])
            elif columns.layout != "long":
                self._add(_OpenRound(evening, number, seats, notes))
            else:
                open_round = gathering.setdefault((evening, number), _OpenRound(evening, number, [], []))
                limits.SHEET_ROUNDS.check(len(self.rounds) + len(gathering))
                open_round.seats.extend(seat._replace(row=Row(row.tab, row.number, _NO_CELLS)) for seat in seats)
                open_round.notes.extend(notes)
        for key in list(gathering):
            self._add(gathering.pop(key))

    def _is_passed_over(self, row: Row, columns: Columns) -> bool:
        first = next(filter(None, map(str.strip, row.cells)), "")
        is_sum = first.lower().rstrip(":") in _SUMS and first in (
            row.text(columns.fields.get(each)) for each in ("date", "round")
        )
        if is_sum:
            self._warn(f"{row.place()} sums up the others, so it was not read.")
        return is_sum or not first

    def _evening(self, row: Row, columns: Columns, above: Evening) -> Evening:
        fields = columns.fields
        date = row.text(fields["date"]) if "date" in fields else None
        names: tuple[Field, ...] = ("game", "table", "season", "rules")
        given = [unguarded(row.text(fields.get(name))) for name in names]
        if date:
            self.date_cells.setdefault(date, (row, fields["date"]))
            evening = Evening(date, *given)
        else:
            carried = (own or earlier or "" for own, earlier in zip(given, above[1:], strict=True))
            evening = Evening(None if date is None else above.date or "", *carried)
        return self._evenings.setdefault(evening, evening)

    def _notes(self, row: Row, columns: Columns) -> list[str]:
        notes = [unguarded(row.text(columns.fields.get("notes")))]
        for column in range(len(row.cells)):
            is_unheaded = column >= len(columns.headings) or not columns.headings[column]
            if is_unheaded and row.text(column) and not (column == 0 and row.text(column).isdigit()):
                raise CellError(f"{quoted(row.text(column))} is in a column with no heading.", row, column)
        for column in columns.others:
            if text := row.text(column):
                heading = columns.headings[column]
                notes.append(f"{heading}: {text}")
                self._warn(f"The column {quoted(heading)} is no place or player, so it is kept as notes.")
        return list(filter(None, notes))

    def _add(self, round: _OpenRound) -> None:
        limits.SHEET_ROUNDS.check(len(self.rounds) + 1)
        first = round.seats[0].row
        _check_names(round.seats)
        is_partial = any(seat.place is None for seat in round.seats)
        seats = _around_gaps(round.seats) if is_partial else sorted(round.seats, key=_best_first)
        are_losers_level = [seat.place for seat in seats] == [1] + [2] * max(2, len(seats) - 1)
        if not (are_losers_level or is_partial):
            _check_places(seats)
        unremembered = frozenset(at for at, seat in enumerate(seats) if not seat.place) if is_partial else _NO_GAPS
        if len(unremembered) == 1:  # the one place that is left
            unremembered = _NO_GAPS
        note = _in_cell(checked_text, " ".join(dict.fromkeys(round.notes)), first, None)
        names = tuple(seat.name for seat in seats)
        self.rounds.append(
            SheetRound(
                first.tab, first.number, round.evening, round.number, names, note, are_losers_level, unremembered
            )
        )


_NO_CELLS: list[str] = []  # so that a long sheet's rows are not all held at once
_NO_GAPS: frozenset[int] = frozenset()


@lru_cache(maxsize=1024)
def _name(cell: str) -> str:
    if DOUBTFUL.search(cell) and unguarded(cell) == cell:
        raise UnreadableError(f"{quoted(cell)} may not be one player's name. If it is, put an apostrophe in front.")
    return checked_name(unguarded(cell))


@lru_cache(maxsize=1024)
def _place(cell: str) -> tuple[int | None, bool]:
    return read_place(cell), is_counted(cell)


def _repeats_headings(row: Row, columns: Columns) -> bool:
    field: Field = "date" if "date" in columns.fields else "round"
    text = row.text(columns.fields.get(field))
    return not text[:1].isdigit() and field_of(text) == field


def _as_the_cells_show(columns: Columns, row: Row) -> Columns:
    """Players may be called King and Boss."""
    cells = [text for column in columns.results if (text := row.text(column)) not in ("", *UNREMEMBERED)]
    if columns.layout == "by place" and cells and all(map(str.isdigit, cells)):
        return columns._replace(layout="by player", results=sorted(columns.results + columns.others), others=[])
    return columns


def _round_number(row: Row, columns: Columns) -> int | None:
    column = columns.fields.get("round")
    digits = name_key(row.text(column)).removeprefix("round").removeprefix("r").removesuffix(".0").strip(" #.")
    if digits and not (digits.isascii() and digits.isdigit() and len(digits) < 10):
        raise CellError(f"{quoted(row.text(column))} is not the number of a round.", row, column)
    return int(digits) if digits else None


def _seats(headings: Row, row: Row, columns: Columns) -> list[_Seat]:
    if columns.layout == "long":
        player, place = columns.fields["player"], columns.fields["place"]
        if row.text(player) in SAT_OUT and row.text(place) in SAT_OUT:
            return []
        return [_seat(_in_cell(_name, row.text(player), row, player), row, place)._replace(name_column=player)]
    filled = [column for column in columns.results if row.text(column).lower() not in SAT_OUT]
    if columns.layout == "by player":
        return [_seat(_in_cell(_name, headings.text(column), headings, column), row, column) for column in filled]
    seats = []
    for place, column in enumerate(filled, 1):
        by_heading, is_by_number = _place(headings.text(column))
        if row.text(column) in UNREMEMBERED:
            advice = "Give each player a column of their own, with ? for a place that nobody remembers."
            raise CellError(f"A ? does not say who played. {advice}", row, column)
        name = _in_cell(_name, row.text(column), row, column)
        seats.append(_Seat(name, by_heading if by_heading and is_by_number else place, is_by_number, row, column))
    return seats


def _seat(name: str, row: Row, column: int) -> _Seat:
    place, is_by_number = _place(row.text(column))
    if place is None and row.text(column) not in UNREMEMBERED:
        found = f"{quoted(row.text(column))} is not a place" if row.text(column) else "There is no place"
        raise CellError(f"{found} for {name}. Expected one such as 1, 2nd or President, or ? if unknown.", row, column)
    return _Seat(name, place, is_by_number, row, column)


def _check_names(seats: list[_Seat]) -> None:
    seen = set()
    for seat in seats:
        if name_key(seat.name) in seen:
            column = seat.column if seat.name_column is None else seat.name_column
            raise CellError(f"{seat.name} is in this round twice.", seat.row, column)
        seen.add(name_key(seat.name))


def _check_places(seats: list[_Seat]) -> None:
    """They are in order already."""
    for place, seat in enumerate(seats, 1):
        if place > 1 and seat.place == seats[place - 2].place:
            raise _given_twice(seats[place - 2], seat)
        if seat.place and seat.is_counted and seat.place != place:
            message = f"{seat.name} is {ordinal(seat.place)}, but nobody is {ordinal(place)}."
            raise CellError(message, seat.row, seat.column)


def _best_first(seat: _Seat) -> int:
    return best_first(seat.place or SOME_MIDDLE_PLACE)


def _around_gaps(seats: list[_Seat]) -> list[_Seat]:
    """In order, with those whose places are not known in the places that are left."""
    placed: dict[int, _Seat] = {}
    for seat in seats:
        if not seat.place:
            continue
        place = seat.place if seat.place > 0 else len(seats) + 1 + seat.place
        if place > len(seats):
            raise CellError(f"{seat.name} is {ordinal(place)}, but only {len(seats)} played.", seat.row, seat.column)
        if placed.setdefault(place, seat) is not seat:
            raise _given_twice(placed[place], seat)
    unplaced = (seat for seat in seats if not seat.place)
    return [placed.get(place) or next(unplaced) for place in range(1, len(seats) + 1)]


def _given_twice(first: _Seat, second: _Seat) -> CellError:
    return CellError(f"A place is given twice, to {first.name} and to {second.name}.", second.row, second.column)


def _in_cell(read: Callable[[str], T], text: str, row: Row, column: int | None) -> T:
    try:
        return read(text)
    except UnreadableError as error:
        raise CellError(error.message, row, column) from None
