"""The header in which a whole store's export says what the notation otherwise cannot: `Stored: ID, DAY, archived`."""

import re
from dataclasses import replace
from typing import NamedTuple

from presidentlog.engine.actions import Start
from presidentlog.notation.dates import read_date
from presidentlog.notation.headers import header

FROM_A_STORE = "stored as "  # with the id, it stands for the digest of such a file

_NAME = "Stored"
_VALUE = re.compile("([0-9a-z]{1,64}), ([0-9]{4}-[0-9]{2}-[0-9]{2})(, archived)?")


class Origin(NamedTuple):
    game: str  # its id in that store
    day: str  # on which it was stored, which is its date if it has no other
    is_archived: bool

    @property
    def line(self) -> str:
        return f"{_NAME}: {self.game}, {self.day}{', archived' if self.is_archived else ''}\n"


def origin_of(setup: Start) -> Origin | None:
    found = _VALUE.fullmatch(header(setup.headers, _NAME))
    return Origin(found[1], found[2], bool(found[3])) if found and read_date(found[2]).day() else None


def without_origin(setup: Start) -> Start:
    return replace(setup, headers=tuple(each for each in setup.headers if each[0] != _NAME))
