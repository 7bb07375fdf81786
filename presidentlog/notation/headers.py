"""The headers at the top of a game, and the action that sets a game up."""

import re
from collections.abc import Iterable, Mapping

from presidentlog import limits
from presidentlog.engine.actions import Headers, Start
from presidentlog.errors import UnreadableError, quoted
from presidentlog.notation.notes import checked_text
from presidentlog.notation.roster import BULLET, Roster
from presidentlog.rules.ruleset import Rules
from presidentlog.words import name_key, printable

RESERVED = ("players", "rules", "result", "seats", "places", "round")
_MONTHS = ("january", "february", "march", "april", "may", "june", "july", "august", "september", "october",
           "november", "december")  # fmt: skip
_KNOWN = {name.lower(): name for name in ("Game", "Date", "Season", "Passes")}


def setup_action(players: Iterable[str], rules: Rules, headers: Mapping[str, str] | None = None) -> Start:
    roster = Roster()
    names = tuple((player, roster.names[player]) for player in roster.add_all(players))
    rules.check_players(len(names))
    return Start(names=names, rules=rules, headers=checked_headers((headers or {}).items()))


def checked_headers(headers: Iterable[tuple[str, str]]) -> Headers:
    checked = tuple(checked_header(name, value) for name, value in headers)
    limits.HEADERS.check(len(checked))
    return checked


def checked_header(name: str, value: str) -> tuple[str, str]:
    """A header as it is stored. Refuses one that the notation could not write back."""
    name, value = " ".join(name.split()), " ".join(checked_text(value).split())
    limits.NAME.check(len(name))
    key = name_key(name)
    if not key or key in RESERVED or re.search("[:{}#]", key) or BULLET.match(key) or key.startswith("round "):
        raise UnreadableError(f"{quoted(name)} cannot be the name of a header.")
    if printable(name + value) != name + value:
        raise UnreadableError(f"The header {quoted(name)} holds a control character.")
    if key == "passes":
        value = name_key(value).rstrip(".")
        if value not in ("implied", "explicit", "recorded"):
            raise UnreadableError(f"Expected 'Passes: implied' or 'Passes: explicit', not {quoted(value)}.")
    return _KNOWN.get(key, name), (read_date(value) or value) if key == "date" else value


def header(headers: Headers, name: str) -> str:
    return next((value for key, value in headers if key == name), "")


def read_date(text: str) -> str | None:
    """The date as YYYY-MM-DD, or None if the text is not clearly one. Refuses one that could be two days."""
    date_part = re.sub(r"[t ][0-9]{1,2}:[0-9]{2}.*", "", name_key(text))
    numbers = re.findall("[0-9]+", date_part)
    words = [word for word in re.findall("[a-z]{3,}", date_part) if any(month.startswith(word) for month in _MONTHS)]
    if len(numbers) == 1 and len(numbers[0]) == 8:
        numbers = [numbers[0][:4], numbers[0][4:6], numbers[0][6:]]
    years = [number for number in numbers if len(number) == 4]
    rest = [int(number) for number in numbers if len(number) <= 2]
    if len(years) != 1 or len(rest) + len(words) != 2 or len(numbers) != len(rest) + 1 or not rest:
        return None
    if words:
        orders = [(next(n for n, month in enumerate(_MONTHS, 1) if month.startswith(words[0])), rest[0])]
    elif numbers[0] == years[0]:
        orders = [(rest[0], rest[1])]
    elif date_part.rstrip(".").count(".") >= 2:  # only day-first dates are written with full stops
        orders = [(rest[1], rest[0])]
    else:
        orders = [(rest[1], rest[0]), (rest[0], rest[1])]
    days = sorted({day for order in orders if (day := _day(int(years[0]), *order))})
    if len(days) > 1:
        raise UnreadableError(f"The date {quoted(text)} could be {days[0]} or {days[1]}. Write it as one of those.")
    return days[0] if days else None


def _day(year: int, month: int, day: int) -> str | None:
    from datetime import date  # only files with a date need it

    try:
        return date(year, month, day).isoformat()
    except ValueError:
        return None
