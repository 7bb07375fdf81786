"""CSV that a spreadsheet opens rightly."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from io import StringIO
from typing import NamedTuple

from presidentlog.sheets.cells import guarded
from presidentlog.sheets.games import UNDATED
from presidentlog.words import name_key

BOM = "\ufeff"  # without which Excel garbles accents
_HEADINGS = ("Date", "Game", "Table", "Season", "Rules", "Round", "Player", "Place", "Title", "Points")


class GameResults(NamedTuple):
    date: str | None
    title: str
    season: str
    rules: str
    rounds: Mapping[int, Sequence[tuple[str, int, str, int]]]  # by number: each name, place, title and points


def write_csv(rows: Iterable[Iterable[object]]) -> str:
    text = StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def write_results(games: Iterable[GameResults]) -> str:
    """In the long layout."""
    return BOM + write_csv(_rows(games))


def _rows(games: Iterable[GameResults]) -> Iterator[Sequence[object]]:
    """`Table` numbers the games that have the date and title of an earlier one, so that they are read back apart."""
    yield _HEADINGS
    alike: Counter[tuple[str | None, str]] = Counter()
    for game in games:
        alike[game.date, name_key(game.title)] += 1
        table = alike[game.date, name_key(game.title)]
        evening = (
            game.date or UNDATED,
            guarded(game.title),
            table if table > 1 else "",
            guarded(game.season),
            game.rules,
        )
        for number, placings in game.rounds.items():
            for name, place, title, points in sorted(placings, key=lambda each: (each[1], each[0])):
                yield (*evening, number, guarded(name), place, guarded(title), points)
