"""The time of an event, and the day of a game."""

from datetime import UTC, date, datetime


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def local_day() -> str:
    return date.today().isoformat()
