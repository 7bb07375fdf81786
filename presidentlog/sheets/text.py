"""Rows from CSV, TSV or pasted cells."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice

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
    with_cells = (each for each in _DELIMITERS if all(_has_cells(line, each) for line in filled))
    with_dates = (each for each in _DELIMITERS if each in filled[0] and "date" in map(field_of, filled[0].split(each)))
    return next(chain(with_cells, with_dates), None)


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
