"""Rows from CSV, TSV or pasted cells."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from presidentlog.errors import UnreadableError
from presidentlog.notation.players_line import LABEL
from presidentlog.sheets.cells import Row
from presidentlog.sheets.columns import field_of, read_headings

MOST_ROWS_ABOVE_HEADINGS = 50
_DELIMITERS = "\t;,"
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_PLAYERS_IN_WORDS = re.compile(r"(?:the )?players\b[^\t;,]*\w", re.IGNORECASE)
_START = 20_000  # characters


def delimiter_of(text: str) -> str | None:
    """None unless the text is a sheet. One that lacks its headings still is, so that it is told so."""
    lines = text[:_START].split("\n")[:MOST_ROWS_ABOVE_HEADINGS]
    if any(LABEL.search(line) or _PLAYERS_IN_WORDS.match(line) for line in lines):
        return None
    for line in lines:
        for delimiter in _DELIMITERS:
            if delimiter in line and read_headings(next(csv.reader([line], delimiter=delimiter))):
                return delimiter
    filled = list(islice(filter(str.strip, lines), 3))
    if len(filled) < 2 or LABEL.search(text):
        return None
    for delimiter in _DELIMITERS:
        if all(_has_cells(line, delimiter) for line in filled) or _is_dated_list(filled, delimiter):
            return delimiter
    return None


def _is_dated_list(lines: list[str], delimiter: str) -> bool:
    """Two columns, such as `Date,Winner`."""
    is_in_pairs = all(line.count(delimiter) == 1 and ":" not in line for line in lines)
    return is_in_pairs and "date" in map(field_of, lines[0].split(delimiter))


def _has_cells(line: str, delimiter: str) -> bool:
    """As a spreadsheet writes them, and not as a sentence has its commas."""
    return line.count(delimiter) > 1 and ":" not in line and f"{delimiter} " not in line


def read_rows(text: str, delimiter: str) -> Iterator[Row]:
    lines = (line[0] for line in _LINE.finditer(text))
    number = 0
    try:
        for number, cells in enumerate(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 1):
            yield Row("", number, cells)
    except csv.Error:
        raise UnreadableError(f"Row {number + 1} has a quotation mark that is never closed.", line=number + 1) from None
