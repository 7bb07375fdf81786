"""The list of players at the top of a file."""

import re
from collections.abc import Callable, Iterator

from presidentlog.errors import UnreadableError
from presidentlog.notation.roster import split_names
from presidentlog.words import name_key

LABEL = re.compile(r"(?:^|\W)players\W*[:：]", re.IGNORECASE)
_AND = re.compile(r"(?:^| )(?:and|&|\+) ", re.IGNORECASE)


def may_be_two_names(name: str) -> bool:
    return bool(_AND.search(name))


def read_players(written: str, whole_file: Callable[[], str]) -> list[str]:
    names = split_names(written)
    if len(names[-1]) > 3 and names[-1].endswith(".") and not re.search(r"(?i)\b(?:[a-z]|jr|sr)\.$", names[-1]):
        names[-1] = names[-1][:-1]  # a phone's full stop, and not an initial
    if any(map(may_be_two_names, names)):
        text = name_key(whole_file().replace("\n", " ; "))
        names = [name for each in names for name in _parted(" ".join(each.split()), text)]
    if len(names) == 1 and " " in names[0]:
        raise UnreadableError("Put commas between the players' names.")
    return names


def _parted(written: str, text: str) -> Iterator[str]:
    if may_be_two_names(written) and not _is_one_player(written, text):
        yield from filter(None, _AND.split(written))
    else:
        yield written


def _is_one_player(written: str, text: str) -> bool:
    """Whether the file has these words before a colon, or in a result or seating where no list would end."""
    name = re.escape(name_key(written))
    in_a_list = rf"(?:result|seats|places) ?: (?:[^;:]{{0,2600}}, )?{name}, "
    return bool(re.search(rf"(?<!\w){name} ?:|{in_a_list}", text))
