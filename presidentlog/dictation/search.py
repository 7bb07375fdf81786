"""Finds the cheapest way through a lattice, where an action costs more the less it fits the table."""

from collections import Counter
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from presidentlog.budget import Budget
from presidentlog.dictation.grammar import AN_ACTION, Routes, Stage
from presidentlog.dictation.meaning import Course, Listener, Phrase
from presidentlog.engine.actions import Action

_WORK = 20_000  # ways, for all that is asked about one text. A trick takes a few hundred
_WIDTH = 10  # ways that are followed on from one stage at one sound
_FURTHEST = 6  # above the least that a way could cost


class Quality(NamedTuple):
    """How well the sounds fit. The *deeds* are the words for cards and passes."""

    misheard: float = 0  # the part of the cost that is for sounds
    strays: tuple[int, ...] = ()  # the sounds that are part of no word
    deeds: tuple[float, ...] = ()  # the cost of each

    def with_stray(self, at: int, cost: float) -> "Quality":
        return Quality(self.misheard + cost, (*self.strays, at), self.deeds)

    def with_word(self, cost: float, is_deed: bool) -> "Quality":
        return Quality(self.misheard + cost, self.strays, self.deeds + (cost,) * is_deed)


class Way(NamedTuple):
    """Through the sounds before `at`."""

    course: Course
    at: int = 0
    cost: float = 0
    stage: Stage = "start"
    phrase: Phrase = Phrase()
    quality: Quality = Quality()
    before: "Way | None" = None  # as it stood when the last action but one had been heard


Filter = Callable[[tuple[Action, ...]], bool]


class Search:
    def __init__(self, routes: Routes, listener: Listener) -> None:
        self._least, self._links = routes
        self._listener, self._end = listener, len(routes.least) - 1
        self._budget = Budget(_WORK)

    def at_best(self, way: Way) -> float:
        return way.cost + self._least[way.at][way.stage]

    def whole(self, start: Way, allows: Filter, may_bend: int = 0, most: float = inf) -> Way | None:
        """The best to the end that adds an action. Only its first `may_bend` actions may bend a pinned word."""
        ways = self.ways(start, allows, may_bend, most)
        return next((way for way in ways if way.at == self._end and way.course is not start.course), None)

    def next_actions(self, start: Way) -> Iterator[Way]:
        """Ways with one more action, the likeliest first."""
        done, most = len(start.course.actions), self.at_best(start) + _FURTHEST
        ways = self.ways(start, lambda actions: len(actions) == done + 1, done + 1, most, goes_on=False)
        return (way for way in ways if len(way.course.actions) > done)

    def ways(self, start: Way, allows: Filter, may_bend: int, most: float, goes_on: bool = True) -> Iterator[Way]:
        """Those that stand between two actions, in order of the least that they can come to."""
        order, seen, followed = count(), set(), Counter[tuple[int, Stage]]()
        waiting = [(self.at_best(start), next(order), start, start)]
        while waiting and self._budget.spend(1):
            _, _, way, last = heappop(waiting)
            key = (way.at, way.stage, way.phrase, way.course.actions)
            if key in seen or followed[way.at, way.stage] >= _WIDTH * (1 + 2 * (way.stage == "done")):
                continue
            seen.add(key)
            followed[way.at, way.stage] += 1
            if way.stage == "start":
                yield way
                if not goes_on and way.course is not start.course:
                    continue
            for after in self._on_from(way, last, allows, may_bend, most):
                if (least := self.at_best(after)) < most:
                    heappush(waiting, (least, next(order), after, after if way.stage == "done" else last))

    def _on_from(self, way: Way, last: Way, allows: Filter, may_bend: int, most: float) -> Iterator[Way]:
        course, at, so_far, stage, phrase, quality, before = way
        if stage == "done":
            for after, cost in self._listener.outcomes(course, phrase):
                if allows(after.actions):
                    yield Way(after, at, so_far + cost + AN_ACTION, "start", Phrase(), quality, last)
            return
        if stage == "cards":
            yield way._replace(stage="done")
        for spot, stop, next_stage, cost in self._links[at][stage]:
            if so_far + cost + self._least[stop][next_stage] >= most:
                continue
            if not spot:
                yield Way(course, stop, so_far + cost, stage, phrase, quality.with_stray(at, cost), before)
            elif spot.is_bent and len(course.actions) >= may_bend:
                continue
            elif longer := self._listener.extended(phrase, stage, spot):
                cost += self._listener.cost_of(longer.cards) if longer.cards != phrase.cards else 0
                heard = quality.with_word(spot.cost, is_deed=next_stage in ("cards", "done"))
                yield Way(course, stop, so_far + cost, next_stage, longer, heard, before)
