"""How the words of an action follow one another. With that, the least that the rest of a transcript can cost."""

from collections.abc import Iterator
from math import inf
from typing import Literal, NamedTuple, get_args

from presidentlog.dictation.clauses import Clause
from presidentlog.dictation.spotting import Role, Spot, Spots
from presidentlog.dictation.transcript import COMMA, STOP, Transcript

# A stage is named for what was heard last.
Stage = Literal["cards", "done", "start", "name", "names", "verb", "article", "count", "and", "of", "to"]

AN_ACTION = 0.45  # the cost of each, so that stray sounds do not make one
_TO_CARDS: dict[Role, tuple[Stage, float]] = {
    "article": ("article", 0), "run": ("verb", 0), "count": ("count", 0), "number": ("count", 0),
    "card": ("cards", 0.1), "plural": ("cards", 0.1),
}  # fmt: skip
WAYS_ON: dict[Stage, dict[Role, tuple[Stage, float]]] = {
    "start": _TO_CARDS | {
        "name": ("name", 0), "verb": ("verb", 0.5), "act": ("done", 0), "table": ("done", 0.3), "clause": ("done", 0),
        "filler": ("start", 0.4), "and": ("start", 0.3), "speaker": ("name", 0.2),
    },
    "name": _TO_CARDS | {"verb": ("verb", 0), "act": ("done", 0), "won": ("done", 0.2), "and": ("names", 0.1)},
    "names": {"name": ("name", AN_ACTION)},
    "verb": _TO_CARDS | {"of": ("verb", 0.1)},
    "article": {
        "count": ("count", 0), "number": ("count", 0.5), "run": ("verb", 0), "card": ("cards", 0),
        "plural": ("cards", 0.5),
    },
    "count": {"of": ("count", 0), "plural": ("cards", 0)},
    "cards": {
        "of": ("of", 0), "suit": ("cards", 0.2), "to": ("to", 0.2), "and": ("and", 0.1), "on it": ("done", 0),
        "card": ("cards", 0.4), "article": ("article", 0.9), "number": ("count", 0.6), "count": ("count", 0.6),
        "and out": ("done", 0), "instead": ("verb", 0.2),
    },
    "and": _TO_CARDS | {"article": ("article", 0.2)},
    "of": {"suit": ("cards", 0)},
    "to": {"card": ("cards", 0), "article": ("to", 0)},
    "done": {},
}  # fmt: skip

_LAST_RESORT = 0.2  # for each sound of a clause that could mean something else, so that it is read by ear if it can be
_STRAY, _STRAY_AND_PINNED = 0.5, 1.6  # for each sound that is part of no word that is heard
_OVER_A_COMMA, _OVER_A_STOP = 0.25, 0.5  # inside an action
_LONGEST_DETOUR = 3.2  # a word that costs so much more than the best is not tried, whatever the table says
_WAYS_BY_ROLE = {
    role: [(stage, *ways[role]) for stage, ways in WAYS_ON.items() if role in ways] for role in get_args(Role)
}

Link = tuple[Spot | None, int, Stage, float]  # a word or a stray sound, where it leads, and its cost


class Routes(NamedTuple):
    """By sound, and then by stage."""

    least: list[dict[Stage, float]]  # the cost of the rest, if every action were legal
    links: list[dict[Stage, list[Link]]]


class Lattice:
    """All that can be heard in a transcript, whatever is on the table."""

    def __init__(self, heard: Transcript, spots: Spots) -> None:
        self.end = len(heard.sounds)
        self._spots = spots.at
        self._stray = [_STRAY_AND_PINNED if is_pinned else _STRAY for is_pinned in spots.is_pinned]
        self._pauses = [0.0] * (self.end + 1)
        for at, between in heard.marks():
            self._pauses[at] = _OVER_A_STOP if set(between) & set(STOP) else _OVER_A_COMMA if COMMA in between else 0

    def add(self, start: int, stop: int, clause: Clause) -> None:
        cost = AN_ACTION * (clause.length - 1) + (0 if clause.stands else _LAST_RESORT * (stop - start))
        self._spots[start].append(Spot("clause", clause, stop, cost))

    def settle(self, start: int, stop: int, clause: Clause) -> None:
        """Nothing else is heard there."""
        for at in range(stop):
            self._spots[at] = [spot for spot in self._spots[at] if spot.stop <= start]
        self._stray[start:stop] = [inf] * (stop - start)
        self.add(start, stop, clause)

    def routes(self) -> Routes:
        """From the end back."""
        least: list[dict[Stage, float]] = [dict.fromkeys(WAYS_ON, inf) for _ in range(self.end + 1)]
        least[self.end] |= {"start": 0, "done": AN_ACTION, "cards": AN_ACTION}
        links: list[dict[Stage, list[Link]]] = [{stage: [] for stage in WAYS_ON} for _ in least]
        for at in reversed(range(self.end)):
            here, found = least[at], list(self._links_from(at))
            for stage, (_, stop, after, cost) in found:
                here[stage] = min(here[stage], cost + least[stop][after])
            here["done"] = AN_ACTION + here["start"]
            here["cards"] = min(here["cards"], here["done"])
            for stage, (spot, stop, after, cost) in found:
                if cost + least[stop][after] < here[stage] + _LONGEST_DETOUR:
                    links[at][stage].append((spot, stop, after, cost))
        return Routes(least, links)

    def _links_from(self, at: int) -> Iterator[tuple[Stage, Link]]:
        pauses = self._pauses
        for stage in WAYS_ON.keys() - {"done"}:
            yield stage, (None, at + 1, stage, self._stray[at] + (0 if stage == "start" else pauses[at]))
        for spot in self._spots[at]:
            cost = spot.cost + (0 if spot.role == "clause" else sum(pauses[at + 1 : spot.stop]))
            for stage, after, more in _WAYS_BY_ROLE[spot.role]:
                yield stage, (spot, spot.stop, after, cost + more + (0 if stage == "start" else pauses[at]))
