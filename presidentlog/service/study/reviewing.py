"""Works reviews out, a moment at a time and away from any game's lock, and remembers them."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

from cachetools import TTLCache

from presidentlog import limits
from presidentlog.engine.actions import Action
from presidentlog.errors import BusyError, StoreError
from presidentlog.referee.history import GameHistory
from presidentlog.reviews.rounds import digest, reviewable, span_to_review
from presidentlog.reviews.told import RoundReview, tell
from presidentlog.reviews.working import Reviewing, Worked, from_stored, work_out_last
from presidentlog.service.caller import Caller
from presidentlog.service.reader import GameReader
from presidentlog.service.study.views.thinking import a_turn_to_think
from presidentlog.store import events, reviews
from presidentlog.store.database import Store

_A_MOMENT = 0.1  # seconds
_GIVEN_UP = 60  # seconds after which a review that nobody asks for is dropped

# Like `map`, and free to use other processes.
Mapper = Callable[[Callable[[Sequence[Action]], Worked], Sequence[Sequence[Action]]], Iterable[Worked]]


class ReviewCommands:
    """Whoever may read a game may ask. Nothing is added to its log."""

    def __init__(self, store: Store, reader: GameReader) -> None:
        self._store, self._reader = store, reader
        self._under_way = TTLCache[str, Reviewing](limits.REVIEWS.most, _GIVEN_UP)  # by digest

    def review(self, caller: Caller, id: str, round: int, partial: bool = False) -> RoundReview:
        """With `partial`, it works on for a moment, and gives what there is so far."""
        with self._reader.view(caller, id) as game:
            span = span_to_review(game.history, round, game.first_hidden_step)
            history = game.history.branch(span.stop)
        known_as = digest(history, span)
        if stored := self._store.glance(reviews.find, id, round, known_as):
            return tell(history, span, from_stored(stored))
        worked = self._work_on(history, span, known_as)
        while worked.progress < 1 and not partial:
            worked = self._work_on(history, span, known_as)
        review = tell(history, span, worked)
        if worked.progress == 1:
            self._remember(caller, id, known_as, review, worked)
        return review

    def review_all(self, caller: Caller, id: str, mapper: Mapper) -> Iterator[RoundReview]:
        """Of every round that can be. Those that are not remembered go to the `mapper`."""
        with self._reader.view(caller, id) as game:
            history = game.history.branch(game.first_hidden_step)
        spans, stored = reviewable(history), self._store.glance(reviews.of_game, id)
        digests = {number: digest(history, span) for number, span in spans.items()}
        new = [number for number in spans if stored.get(number, ("",))[0] != digests[number]]
        results = iter(mapper(work_out_last, [actions_until(history, spans[number]) for number in new]))
        for number, span in spans.items():
            worked = next(results) if number in new else from_stored(stored[number][1])
            review = tell(history, span, worked)
            if number in new:
                self._remember(caller, id, digests[number], review, worked)
            yield review

    def _work_on(self, history: GameHistory, span: range, known_as: str) -> Worked:
        """All who ask for one round share the work."""
        with a_turn_to_think():
            if known_as not in self._under_way:
                limits.REVIEWS.check(sum(each.so_far.progress < 1 for each in self._under_way.values()) + 1)
            reviewing = self._under_way.pop(known_as, None) or Reviewing(history, span)
            until = time.monotonic() + _A_MOMENT
            for _ in reviewing.work:
                if time.monotonic() > until:
                    break
            self._under_way[known_as] = reviewing
            return reviewing.so_far

    def _remember(self, caller: Caller, id: str, known_as: str, review: RoundReview, worked: Worked) -> None:
        """Unless the round has changed meanwhile. If the store cannot take it, it is worked out again next time."""
        with self._reader.view(caller, id) as game:
            span, version = reviewable(game.history, review.round).get(review.round), game.version
            if not span or digest(game.history, span) != known_as:
                return
        figures = [(each.luck, each.loss if each.choices else None) for each in review.players.values()]
        with suppress(StoreError, BusyError), self._store.writing() as db:
            head = events.head(db, id)
            if head and head.seq == version:
                reviews.keep(db, id, review.round, known_as, figures, worked.as_stored())


def actions_until(history: GameHistory, span: range) -> list[Action]:
    return [step.action for step in history.steps[: span.stop]]
