"""The time that a chat puts in front of each message."""

import re

_CLOCK = r"[0-9]{1,2}%s[0-9]{2}(?::[0-9]{2})?(?:\s?[ap]\.?\s?m\b\.?)?"
_DAY = r"[0-9]{1,4}[./-][0-9]{1,2}(?:[./-][0-9]{1,4})?\.?"
_STAMP = rf"(?:{_DAY},?\s{{1,3}}(?:at )?)?{_CLOCK}(?:,?\s{_DAY})?"
_IN_FRONT = re.compile(
    rf"[\s\u200e\u200f\ufeff]{{0,9}}(?:[\[(]{_STAMP % '[:.]'}[\])]|{_STAMP % ':'}(?=\s))\s*(?:[-–—:]\s+)?(?:~\s)?",
    re.IGNORECASE,
)


def without_time(line: str) -> str:
    stamp = _IN_FRONT.match(line)
    return line[stamp.end() :].removesuffix("<This message was edited>") if stamp else line


def day_in_front(line: str) -> str | None:
    """As it is written."""
    stamp = _IN_FRONT.match(line)
    day = stamp and re.search(r"[0-9]+[./-][0-9]+[./-][0-9]+", stamp[0])
    return day[0] if day else None
