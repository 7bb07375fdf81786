"""What a sheet's headings say that its columns hold."""

import re
from typing import Literal, NamedTuple

from presidentlog import limits
from presidentlog.notation.vocabulary import MEANINGS, SOME_MIDDLE_PLACE
from presidentlog.rules.titles import TITLE_SETS
from presidentlog.words import name_key

Layout = Literal["by place", "by player", "long"]
Field = Literal["date", "game", "table", "season", "rules", "round", "notes", "player", "place", "title", "points"]

_HEADINGS: dict[Field, str] = {
    "date": "date|day|when|night|evening|played on|date played|timestamp",
    "game": "game|game name|event",
    "table": "table",
    "season": "season",
    "rules": "rules|rulebook",
    "round": "round|rd|hand|deal|#",
    "notes": "notes|note|comment|comments|remarks",
    "player": "player|name|who|player name",
    "place": "place|position|pos|rank|finish|placing",
    "title": "title",
    "points": "points|pts|score",
}
_FIELDS = {heading: field for field, headings in _HEADINGS.items() for heading in headings.split("|")}
_NO_PLAYERS = ("week", "match", "session", "winner", "loser", "total", "location", "venue", "where", "host", "time")
_TITLES = {
    name_key(title): place
    for titles in TITLE_SETS.values()
    for title, place in zip(titles, (1, 2, SOME_MIDDLE_PLACE, *(-2, -1)[5 - len(titles) :]), strict=True)
    if title
}
_NUMBERED = re.compile(r"(?:place |position |#)?([0-9]{1,2})(?:\.0?)?")
_ORDINAL = re.compile(r"[0-9]|(?:first|second|third|[a-z]+th)(?: place)?$")
_AFTER_ALL_NUMBERS = 1000


class Columns(NamedTuple):
    layout: Layout
    headings: list[str]
    fields: dict[Field, int]
    results: list[int]  # by place, the best first. By player, as they stand
    others: list[int]  # of no known kind
    end: int | None = None  # the empty column that another table stands beyond


def read_place(text: str) -> int | None:
    """A number, an ordinal or a title, as the vocabulary counts places."""
    key = name_key(text)
    if number := _NUMBERED.fullmatch(key):
        return int(number[1]) or None
    title = re.sub(r" ?\(.*\)| ?[0-9]$|[.:]", "", key)
    place: int | None = MEANINGS.get(("place", title), _TITLES.get(title))
    return place


def is_counted(text: str) -> bool:
    """Whether a place is given by its number, and not by a title."""
    key = name_key(text)
    return bool(_NUMBERED.fullmatch(key) or _ORDINAL.match(key))


def best_first(place: int) -> int:
    """A key to sort places by."""
    return place if place > 0 else _AFTER_ALL_NUMBERS + (3 + place if place else 0)


def field_of(heading: str) -> Field | None:
    key = re.sub(r" ?\(.*\)|(?<=\w)(?: ?#| no\.?| number|[.:])$", "", name_key(heading))
    return _FIELDS.get(key)


def read_headings(cells: list[str]) -> Columns | None:
    """None if this row has none. Where they are titles, the first results may yet show them to be names."""
    headings = [cell.strip()[: limits.TEXT.most] for cell in cells[: limits.SHEET_COLUMNS.most]]
    gap = next((at for at in range(2, len(headings)) if headings[at - 1] and not headings[at]), len(headings))
    is_tally_beyond = any(field_of(heading) == "player" for heading in headings[gap:])
    if is_tally_beyond and (columns := _columns(headings[:gap])):
        return columns._replace(end=gap)
    return _columns(headings)


def _columns(headings: list[str]) -> Columns | None:
    fields: dict[Field, int] = {}
    rest = []
    for column, heading in enumerate(headings):
        field = field_of(heading)
        if field and field not in fields:
            fields[field] = column
        elif heading:
            rest.append(column)
    has_rounds = "date" in fields or "round" in fields
    if has_rounds and "player" in fields and "place" in fields:
        return Columns("long", headings, fields, [], rest)
    for field in ("player", "place", "title", "points"):  # which mean something only in the long layout
        rest += [fields.pop(field)] if field in fields else []
    places = {column: place for column in sorted(rest) if (place := read_place(headings[column])) is not None}
    is_summed_up = {name_key(headings[column]) for column in places} == {"winner", "loser"} and len(rest) > 4
    if (
        len(places) > 1
        and not is_summed_up
        and (has_rounds or (len(places) == len(rest) and not headings[rest[0]].isdigit()))
    ):
        return _by_place(headings, fields, places, sorted(rest))
    others = [column for column in rest if field_of(headings[column]) or name_key(headings[column]) in _NO_PLAYERS]
    if has_rounds and len(rest) > len(others) + 1:
        return Columns("by player", headings, fields, sorted(set(rest) - set(others)), sorted(others))
    return None


def _by_place(headings: list[str], fields: dict[Field, int], places: dict[int, int], rest: list[int]) -> Columns:
    """A table's own title is known for one by standing between known ones that are in order."""
    results = sorted(places, key=lambda column: best_first(places[column]))
    if results == sorted(results) and not any(is_counted(headings[column]) for column in results):
        results = [column for column in rest if results[0] <= column <= results[-1]]
    return Columns("by place", headings, fields, results, [column for column in rest if column not in results])
