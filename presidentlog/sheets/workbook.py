"""Rows from a workbook. openpyxl reads .xlsx, since it runs on a phone too. Calamine, which is compiled, reads .ods."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile

from presidentlog import limits
from presidentlog.errors import PresidentlogError, TooMuchError, UnreadableError
from presidentlog.limits import Limit
from presidentlog.sheets.cells import Row, Tab
from presidentlog.sheets.ods_size import check_ods_size
from presidentlog.sheets.xlsx_size import MeasuredArchive

_Values = Iterable[Iterable[object]]  # by row, from the cell A1 on


class _Room(NamedTuple):
    unpacked: Limit
    xlsx_cells: Limit
    ods_cells: Limit


def read_tabs(data: bytes) -> list[Tab]:
    return _tabs(data, _Room(limits.UNPACKED_WORKBOOK, limits.XLSX_CELLS, limits.ODS_CELLS))


def check_small_enough_for_a_guest(data: bytes) -> None:
    """Raises `TooMuchError` for a workbook that only the owner may have read. Any other fault is left to its reader."""
    try:
        tabs = _tabs(data, _Room(limits.GUEST_WORKBOOK, limits.GUEST_CELLS, limits.GUEST_CELLS))
        limits.GUEST_WORKBOOK.check(sum(len(cell) for tab in tabs for row in tab.rows for cell in row.cells))
    except TooMuchError:
        raise
    except UnreadableError:
        pass


def _tabs(data: bytes, room: _Room) -> list[Tab]:
    tabs = _open(data, room)
    return [Tab(name, _rows(values, name if len(tabs) > 1 else "", room)) for name, values in tabs.items()]


def _open(data: bytes, room: _Room) -> dict[str, _Values]:
    limits.FILE.check(len(data))
    with _telling_of_damage(), ZipFile(BytesIO(data)) as archive:
        room.unpacked.check(sum(part.file_size for part in archive.infolist()))
        if "xl/workbook.xml" in archive.namelist():
            return _xlsx_tabs(data, room)
        if "mimetype" in archive.namelist() and archive.read("mimetype").endswith(b"spreadsheet"):
            return _ods_tabs(data, archive, room)
    raise UnreadableError("This is a zip archive or an office document. Save it as plain text, CSV or .xlsx.")


def _xlsx_tabs(data: bytes, room: _Room) -> dict[str, _Values]:
    from openpyxl.reader.excel import ExcelReader

    warnings.filterwarnings("ignore", module="openpyxl")  # about styles and charts, which are not wanted here
    reader = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.archive = MeasuredArchive(data, room.xlsx_cells)
    reader.read()
    sheets = reader.wb.worksheets
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs state them wrongly
    return {sheet.title: sheet.iter_rows(values_only=True) for sheet in sheets}


def _ods_tabs(data: bytes, archive: ZipFile, room: _Room) -> dict[str, _Values]:
    try:
        from python_calamine import CalamineWorkbook
    except ImportError:
        raise UnreadableError("A phone alone cannot read .ods. Save it as .xlsx or CSV, or paste its cells.") from None
    with archive.open("content.xml") as content:
        check_ods_size(content, room.ods_cells, room.unpacked)
    workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    return {name: workbook.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in workbook.sheet_names}


def _rows(values: _Values, tab: str, room: _Room) -> Iterator[Row]:
    """A text that is stored once counts for each cell that shows it."""
    characters = 0
    with _telling_of_damage():
        for number, row in enumerate(values, 1):
            limits.SHEET_ROWS.check(number)
            cells = list(map(_as_text, row))
            characters += sum(map(len, cells))
            room.unpacked.check(characters)
            yield Row(tab, number, cells)


def _as_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, date):
        return value.isoformat()[:10]
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


@contextmanager
def _telling_of_damage() -> Iterator[None]:
    """The libraries meet a damaged file with errors of every kind."""
    try:
        yield
    except PresidentlogError:
        raise
    except Exception as error:
        if isinstance(error.__cause__, PresidentlogError):  # openpyxl puts its own words round a refusal
            raise error.__cause__ from None
        raise UnreadableError("The workbook is damaged or cut short. Save it again, as .xlsx or CSV.") from error
