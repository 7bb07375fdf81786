"""All the work of one round's review, in small steps. What comes of it has no names, and no words."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from presidentlog.analysis.endgame import analysing
from presidentlog.budget import Work, done
from presidentlog.cards.faces import Cards
from presidentlog.engine.actions import Action, Pass, PassAll, Play, Start, cards_of
from presidentlog.engine.open_round import is_known, turns
from presidentlog.engine.players import NOBODY
from presidentlog.referee.history import GameHistory
from presidentlog.reviews.chances import ALONG_THE_WAY, AT_THE_LEAD, Chances, as_it_ended, chances_at, par
from presidentlog.reviews.choices import Judged, Odds, Remark, judged
from presidentlog.reviews.course import Course, Decision, Hindrance, Station
from presidentlog.reviews.reasons import Reason

_MOST_STEPS = 1_000
_TO_SEARCH, _TO_SEARCH_A_TURN = 250_000, 60_000
_CHARTED, _WITH_PAR, _JUDGED = 0.3, 0.45, 0.95  # the share of the work that is done by then


class Slip(NamedTuple):
    """With all cards seen, `best` would have forced `place`."""

    at: int
    best: Cards
    place: int


class Worked(NamedTuple):
    """Steps are counted from the round's deal."""

    chances: tuple[tuple[int, Chances], ...] = ()
    par: Chances | None = None
    choices: tuple[Judged, ...] = ()
    unjudged: tuple[tuple[Hindrance, int], ...] = ()
    searched: int = 0  # so many of the last turns
    slips: tuple[Slip, ...] = ()
    progress: float = 0

    def as_stored(self) -> str:
        return json.dumps(self, separators=(",", ":"))


def from_stored(text: str) -> Worked:
    chances, par, choices, unjudged, searched, slips, progress = json.loads(text)
    return Worked(
        tuple((at, Chances(*each)) for at, each in chances),
        par and Chances(*par),
        tuple(
            Judged(at, player, tuple(best), loss, remark and _remark(*remark))
            for at, player, best, loss, remark in choices
        ),
        tuple(map(tuple, unjudged)),
        searched,
        tuple(Slip(at, tuple(best), place) for at, best, place in slips),
        progress,
    )


def _remark(mark: Any, worse: Any, margin: float, reason: Any, odds: Any) -> Remark:
    kind, cards, player = reason
    return Remark(mark, tuple(worse), margin, Reason(kind, tuple(cards), player), Odds(*odds))


def work_out_last(actions: Sequence[Action]) -> Worked:
    """For another process: the last round of a game's actions."""
    setup, *rest = actions
    assert isinstance(setup, Start)
    history = GameHistory(setup)
    history.extend(enumerate(rest, 1))
    return work_out(history, history.last_deal_span)


def work_out(history: GameHistory, span: range) -> Worked:
    reviewing = Reviewing(history, span)
    done(reviewing.work)
    return reviewing.so_far


class Reviewing:
    """Each step of `work` takes a moment. The chart is done first, and `so_far` has it as soon as it is."""

    def __init__(self, history: GameHistory, span: range) -> None:
        self._history, self._span = history, span
        self.so_far = Worked()
        self.work = self._work()

    def _work(self) -> Work[None]:
        last = self._history.steps[self._span[-1]].state
        if last.round.rules.is_refereed and len(self._span) <= _MOST_STEPS:
            course = Course(self._history, self._span)
            if course.has_enough_cards:
                yield from self._chart(course)
                if not course.steps[0].state.round.doubts.standing_guessed:
                    self.so_far = self.so_far._replace(par=(yield from par(course.steps[0].state)))
            yield from self._judge(course)
            yield from self._search()
        self._has_reached(1)

    def _chart(self, course: Course) -> Work[None]:
        """From the end back, since a step that changes nobody's chances takes those of the next."""
        finish, seats = course.round.places.finish, course.round.seats
        end = next(at for at in reversed(range(len(course.steps))) if not course.steps[at].state.round.complete) + 1
        found = {} if NOBODY in finish else {end: as_it_ended(finish, seats)}
        for at in reversed(range(course.start, end)):
            station = course.station(at)
            if station and at + 1 in found and at + 1 < end and _is_idle(course, at + 1, station):
                found[at] = found[at + 1]
            elif station:
                found[at] = yield from chances_at(station, AT_THE_LEAD if at == course.start else ALONG_THE_WAY)
            self._has_reached(_CHARTED * ((end - at) / (end - course.start)) ** 2)
            yield
        self.so_far = self.so_far._replace(chances=tuple(sorted(found.items())))

    def _judge(self, course: Course) -> Work[None]:
        choices, unjudged = [], Counter[Hindrance]()
        for decision in course.decisions():
            if isinstance(decision, Decision):
                choices.append((yield from judged(decision)))
                self._has_reached(_JUDGED - (_JUDGED - _WITH_PAR) * (1 - decision.at / len(course.steps)) ** 2)
            else:
                unjudged[decision] += 1
            yield
        self.so_far = self.so_far._replace(choices=tuple(filter(None, choices)), unjudged=tuple(unjudged.items()))

    def _search(self) -> Work[None]:
        endgame = yield from analysing(self._history, self._span, _TO_SEARCH, _TO_SEARCH_A_TURN)
        slips = tuple(
            Slip(index - self._span.start, cards_of(best.action), best.place)
            for index, best, place_after in endgame.moments
            if place_after > best.place
        )
        self.so_far = self.so_far._replace(searched=len(endgame.moments), slips=slips)

    def _has_reached(self, progress: float) -> None:
        self.so_far = self.so_far._replace(progress=round(progress, 2))


def _is_idle(course: Course, at: int, before: Station) -> bool:
    """Whether this step is only a remark, or a pass by somebody who had no play."""
    action, state = course.steps[at].action, before.round.state
    if not isinstance(action, Pass):
        return not isinstance(action, Play | PassAll) and course.steps[at].state is course.steps[at - 1].state
    rules, hand = state.round.rules, before.round.hands[action.player]
    is_due = action.player == state.turn
    return is_due and is_known(rules, hand) and len(turns(rules, state.tricks[0], action.player, hand, is_due)) == 1
