"""The time that a chat puts in front of each message."""

import re
from typing import NamedTuple

from presidentlog.notation.dates import minutes_of

_HALF_OF_DAY = r"(?:\s?(?:[ap]\.?\s?m\b\.?|nachm\.|vorm\.|abends|morgens|Uhr|in the (?:morning|afternoon|evening)))?"
_CLOCK = r"(?:(?:午[前後]|[上下]午|晚上|凌晨|오[전후])\s?)?[0-9]{1,2}%s[0-9]{2}(?:[:.][0-9]{2})?" + _HALF_OF_DAY
_DAY = r"[0-9]{1,4}[./-]\s?[0-9]{1,2}(?:[./-]\s?[0-9]{1,4})?\.?"
_DATED = rf"{_DAY},?\s{{1,3}}(?:(?:at|à|às|um|klo|kl\.?|г\.,?)\s)?"
_STAMP = rf"(?:{_DATED})?{_CLOCK}(?:,?\s{_DAY})?"
_IN_FRONT = re.compile(
    rf"[\s\u200e\u200f\ufeff]{{0,9}}"
    rf"(?:[\[(]{_STAMP % '[:.]'}[\])]|{_DATED}{_CLOCK % '[.h]'}(?=\s[-–—]\s)|{_STAMP % ':'}(?=\s))"
    r"\s*(?:[-–—:]\s+)?(?:~\s)?",
    re.IGNORECASE,
)
_WHOLE_DAY = re.compile(r"(?<![0-9:.])[0-9]{1,4}([./-])\s?[0-9]{1,2}\1\s?[0-9]{1,4}(?![0-9:])")
_SHORT_DAY = re.compile(r"[0-9]{1,2}/[0-9]{1,2}")


class Stamp(NamedTuple):
    day: str | None  # as it is written
    minutes: int | None  # since midnight
    rest: str


def read_stamp(line: str) -> Stamp | None:
    found = _IN_FRONT.match(line)
    if not found:
        return None
    day = _WHOLE_DAY.search(found[0]) or _SHORT_DAY.search(found[0])
    clock = found[0].replace(day[0], " ") if day else found[0]
    if day and not re.search("[0-9]", clock):  # it was a time, such as 21.03.15
        day, clock = None, found[0]
    rest = line[found.end() :].removesuffix("<This message was edited>")
    return Stamp(day[0] if day else None, minutes_of(re.sub("(?<=[0-9])[.h](?=[0-9])", ":", clock)), rest)


def without_time(line: str) -> str:
    stamp = read_stamp(line)
    return stamp.rest if stamp else line
