"""Which known player a name in a file may be."""

from collections.abc import Iterable, Mapping, Sequence, Set
from difflib import get_close_matches
from typing import Annotated, NamedTuple

from presidentlog.league.outcomes import person
from presidentlog.league.searching import search_form
from presidentlog.words import name_key

_MOST_OFFERED = 3
_MOST_NAMES = 50
_SHORTEST_START = 3  # letters, as in Bob and Bobby
_CLOSENESS = 0.75


class Namesakes(NamedTuple):
    written: str
    known: Annotated[list[str], "Players that it may be, the likeliest first."]
    is_sure: Annotated[bool, "The league counts it as the first of them already."]


def namesakes(tables: Iterable[Sequence[str]], known: Sequence[str], merged: Mapping[str, str]) -> list[Namesakes]:
    """`tables` has the names in each of a file's games. Two at one table are not one person.

    A newcomer may also be another whom the file named earlier.
    """
    company: dict[str, set[str]] = {}
    for names in tables:
        for name in names:
            company.setdefault(name, set()).update(name_key(other) for other in names if other != name)
    strangers = [name for name in company if name not in known or name_key(name) in merged][:_MOST_NAMES]
    found = (_namesakes(name, [*known, *strangers[:at]], merged, company[name]) for at, name in enumerate(strangers))
    return [each for each in found if each.known]


def _namesakes(name: str, known: Sequence[str], merged: Mapping[str, str], company: Set[str]) -> Namesakes:
    free = [each for each in known if name_key(each) not in company and each != name]
    key = name_key(person(name, merged))
    if same := [each for each in free if name_key(each) == key]:
        return Namesakes(name, same[:1], True)
    form, by_form = search_form(name), {search_form(each): each for each in free}
    starts = [each for each in by_form if _one_starts_the_other(form, each)]
    close = get_close_matches(form, by_form, _MOST_OFFERED, _CLOSENESS)
    return Namesakes(name, [by_form[each] for each in dict.fromkeys(close + starts)][:_MOST_OFFERED], False)


def _one_starts_the_other(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return long.startswith(short if len(short) >= _SHORTEST_START else f"{short} ")
