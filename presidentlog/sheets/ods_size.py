"""Refuses an .ods workbook that would take too much memory, before the library that reads it is given it.

A row or cell there may say that it is repeated, and the library lays every copy out. So a file of one kilobyte could
end the process.
"""

from typing import IO
from xml.parsers import expat

from presidentlog import limits
from presidentlog.limits import Limit
from presidentlog.sheets.cells import Extras


def check_ods_size(content: IO[bytes], most_cells: Limit, most_text: Limit) -> list[Extras]:
    """The same look finds each tab's merged cells, and formulas with no value, which the library does not tell."""
    parser, measure = expat.ParserCreate(), _Measure(most_cells, most_text)
    parser.StartElementHandler, parser.CharacterDataHandler = measure.start, measure.text
    parser.ParseFile(content)
    return measure.tabs


class _Measure:
    def __init__(self, most_cells: Limit, most_text: Limit) -> None:
        self.most_cells, self.most_text = most_cells, most_text
        self.cells_in_earlier_tabs = self.characters = self.empty_cells = 0
        self.tabs: list[Extras] = []
        self.height = self.width = 0  # as far as the last value
        self.row = self.column = 0  # the last that the open elements cover
        self.row_copies = self.cell_copies = 1

    def start(self, name: str, attributes: dict[str, str]) -> None:
        match name:
            case "table:table":
                self.cells_in_earlier_tabs += self.height * self.width
                self.height = self.width = self.row = 0
                self.tabs.append(Extras({}, set()))
            case "table:table-row":
                self.row_copies = abs(int(attributes.get("table:number-rows-repeated", 1)))
                self.row, self.column = self.row + self.row_copies, 0
            case "table:table-cell" | "table:covered-table-cell":
                self._cell(attributes)
            case "text:s":
                self._count(abs(int(attributes.get("text:c", 1))))

    def text(self, text: str) -> None:
        self._count(len(text.strip() and text))

    def _cell(self, attributes: dict[str, str]) -> None:
        across = abs(int(attributes.get("table:number-columns-repeated", 1)))
        self.column, self.cell_copies = self.column + across, across * self.row_copies
        values = [value for key, value in attributes.items() if key.startswith("office:") or key == "table:formula"]
        if (spanned := int(attributes.get("table:number-rows-spanned", 1))) > 1:
            self.tabs[-1].merged_down[self.row, self.column] = self.row + spanned - 1
        if "table:formula" in attributes and len(values) == 1:
            self.tabs[-1].without_value.add((self.row, self.column))
        if values:
            self.height, self.width = self.row, max(self.width, self.column)
            self.most_cells.check(self.cells_in_earlier_tabs + self.height * self.width)
            self._count(sum(map(len, values)))
        else:
            self.empty_cells += 1
            limits.EMPTY_CELLS.check(self.empty_cells)

    def _count(self, characters: int) -> None:
        self.characters += characters * self.cell_copies
        self.most_text.check(self.characters)
