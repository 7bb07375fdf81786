"""Brings the new events of every game that a token opens, in the order that they were stored."""

import time
from collections.abc import Callable, Generator
from contextlib import suppress
from typing import NamedTuple

from presidentlog.answers.record import EventView
from presidentlog.errors import DamagedError, ForbiddenError, NotFoundError, PresidentlogError
from presidentlog.service.caller import Caller
from presidentlog.service.games.views.game import GameViews
from presidentlog.service.live.feed import EVERY_GAME, HEARTBEAT, LIFETIME, Feed
from presidentlog.store import log_index
from presidentlog.store.database import Store

_PAGE = 500


class StoredEvent(NamedTuple):
    position: int  # among all the events in the store
    game: str
    view: EventView


class Progress(NamedTuple):
    events: list[StoredEvent]
    position: int  # to go on from


class StoreFeed:
    def __init__(self, store: Store, feed: Feed, admit: Callable[[Caller, str], Caller], games: GameViews) -> None:
        self._store, self._feed, self._admit, self._games = store, feed, admit, games

    def follow(self, identify: Callable[[], Caller], after: int | None) -> Generator[Progress, None, None]:
        """Like `Feed.follow`. With no position to start after, it starts now."""
        with self._feed.inbox(EVERY_GAME) as inbox:
            with self._store.reading() as db:
                newest = log_index.last_position(db)
            progress = Progress([], newest if after is None else min(after, newest))
            yield progress
            began = told = time.monotonic()
            with suppress(PresidentlogError):  # the token was revoked
                while time.monotonic() < began + LIFETIME and not self._feed.is_closed:
                    while not inbox.empty():  # one look does for all of these
                        inbox.get()
                    before, progress = progress, self._look(identify(), progress.position)
                    if progress.events or time.monotonic() >= told + HEARTBEAT:
                        yield progress
                        told = time.monotonic()
                    if progress.position == before.position:
                        self._feed.wait(inbox)

    def _look(self, caller: Caller, after: int) -> Progress:
        with self._store.reading() as db:
            stored = log_index.events_since(db, after, _PAGE)
        positions: dict[str, dict[int, int]] = {}  # by game and `seq`
        for position, game, seq in stored:
            positions.setdefault(game, {})[seq] = position
        events: list[StoredEvent] = []
        for game, by_seq in positions.items():
            with suppress(ForbiddenError, NotFoundError, DamagedError):
                page = self._games.events(self._admit(caller, game), game, min(by_seq) - 1, len(by_seq))
                events += [StoredEvent(by_seq[view.event.seq], game, view) for view in page.events]
        return Progress(sorted(events, key=lambda each: each.position), stored[-1][0] if stored else after)
