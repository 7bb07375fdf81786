"""CSV that a spreadsheet opens rightly."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from io import StringIO
from math import inf
from typing import NamedTuple

from presidentlog.engine.state import UNREMEMBERED
from presidentlog.sheets.cells import UNDATED, guarded
from presidentlog.words import name_key

BOM = "\ufeff"  # without which Excel garbles accents
_HEADINGS = (
    "Date", "Game", "Table", "Season", "Rules", "Round", "Player", "Place", "Title", "Points",
    "Seat", "Dealer", "Leader",
)  # fmt: skip
_SEASON_POINTS = "Season points"


class Seated(NamedTuple):
    seats: Sequence[str]  # clockwise
    dealer: str
    leader: str


class GameResults(NamedTuple):
    date: str | None
    title: str
    table: str
    season: str
    rules: str
    rounds: Mapping[int, Sequence[tuple[str, int | None, str, int]]]  # by number: name, place if known, title, points
    seated: Mapping[int, Seated] = {}  # by number, for the rounds whose lead was recorded
    season_points: Mapping[int, Mapping[str, int]] = {}  # by number and name, if its season has points by place


def write_csv(rows: Iterable[Iterable[object]]) -> str:
    text = StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def write_results(games: Iterable[GameResults], with_season_points: bool = False) -> str:
    """In the long layout."""
    return BOM + write_csv(_rows(games, with_season_points))


def _rows(games: Iterable[GameResults], with_season_points: bool) -> Iterator[Sequence[object]]:
    """Games with the same date, title and table are numbered under `Table`, so that they are read back apart."""
    yield (*_HEADINGS, _SEASON_POINTS) if with_season_points else _HEADINGS
    alike: Counter[tuple[str | None, str, str]] = Counter()
    for game in games:
        key = (game.date, name_key(game.title), name_key(game.table))
        alike[key] += 1
        table = f"{game.table} {alike[key]}".strip() if alike[key] > 1 else game.table
        table = table if re.fullmatch("[1-9][0-9]?", table) else guarded(table)
        evening = (game.date or UNDATED, guarded(game.title), table, guarded(game.season), game.rules)
        for number, placings in game.rounds.items():
            in_season, seated = game.season_points.get(number, {}), game.seated.get(number)
            for name, place, title, points in sorted(placings, key=lambda each: (each[1] or inf, each[0])):
                seat = _seat_of(name, seated) if seated else ("", "", "")
                row = (*evening, number, guarded(name), place or UNREMEMBERED[0], guarded(title), points, *seat)
                yield (*row, in_season.get(name, "")) if with_season_points else row


def _seat_of(name: str, seated: Seated) -> tuple[int, str, str]:
    return seated.seats.index(name) + 1, guarded(seated.dealer), guarded(seated.leader)
