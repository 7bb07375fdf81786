"""Rows from a workbook. openpyxl reads .xlsx, since it runs on a phone too. Calamine, which is compiled, reads .ods."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from io import BytesIO
from zipfile import ZipFile

from presidentlog import limits
from presidentlog.errors import PresidentlogError, UnreadableError
from presidentlog.sheets.cells import Row, Tab
from presidentlog.sheets.ods_size import check_ods_size

_Values = Iterable[Iterable[object]]  # by row, from the cell A1 on


def read_tabs(data: bytes) -> list[Tab]:
    limits.FILE.check(len(data))
    with _telling_of_damage(), ZipFile(BytesIO(data)) as archive:
        limits.UNPACKED_WORKBOOK.check(sum(part.file_size for part in archive.infolist()))
        if "xl/workbook.xml" in archive.namelist():
            tabs = _xlsx_tabs(data)
        elif "mimetype" in archive.namelist() and archive.read("mimetype").endswith(b"spreadsheet"):
            tabs = _ods_tabs(data, archive)
        else:
            raise UnreadableError("This is a zip archive or an office document. Save it as plain text, CSV or .xlsx.")
    return [Tab(name, _rows(values, name if len(tabs) > 1 else "")) for name, values in tabs.items()]


def _xlsx_tabs(data: bytes) -> dict[str, _Values]:
    from openpyxl import load_workbook

    warnings.filterwarnings("ignore", module="openpyxl")  # about styles and charts, which are not wanted here
    sheets = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False).worksheets
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs state them wrongly
    return {sheet.title: sheet.iter_rows(values_only=True) for sheet in sheets}


def _ods_tabs(data: bytes, archive: ZipFile) -> dict[str, _Values]:
    try:
        from python_calamine import CalamineWorkbook
    except ImportError:
        raise UnreadableError("A phone alone cannot read .ods. Save it as .xlsx or CSV, or paste its cells.") from None
    with archive.open("content.xml") as content:
        check_ods_size(content)
    workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    return {name: workbook.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in workbook.sheet_names}


def _rows(values: _Values, tab: str) -> Iterator[Row]:
    with _telling_of_damage():
        for number, row in enumerate(values, 1):
            limits.SHEET_ROWS.check(number)
            yield Row(tab, number, list(map(_as_text, row)))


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
        raise UnreadableError("The workbook is damaged or cut short. Save it again, as .xlsx or CSV.") from error
