"""Wakes those who follow a game when it changes, whichever process changed it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from presidentlog import limits
from presidentlog.errors import BusyError, PresidentlogError
from presidentlog.service.desk import Desk
from presidentlog.store import events

_POLL = 0.1  # seconds between looks for other processes' writes


class Feed:
    """This process's writes ring at once. One poller follows the store's position for everyone else's."""

    def __init__(self, desk: Desk) -> None:
        self._store = desk.store
        self._bells: dict[str, list[threading.Event]] = {}
        self._open = 0
        self._lock = threading.Lock()
        self._poller: threading.Thread | None = None
        self._closed = threading.Event()
        desk.listeners.append(self._ring)

    @property
    def closed(self) -> bool:
        return self._closed.is_set()

    @property
    def followers(self) -> int:
        return self._open

    @contextmanager
    def following(self, id: str) -> Iterator[threading.Event]:
        """An event that is set whenever the game may have changed, and when the feed closes."""
        bell = threading.Event()
        with self._lock:
            if self._open >= limits.STREAMS.most:
                raise BusyError(limits.STREAMS.error().message)
            if len(self._bells.get(id, ())) >= limits.GAME_STREAMS.most:
                raise BusyError(limits.GAME_STREAMS.error().message)
            if self._poller is None:
                with self._store.reading() as db:
                    start = events.position(db)
                self._poller = threading.Thread(target=self._poll, args=(start,), name="feed", daemon=True)
                self._poller.start()
            self._bells[id] = [*self._bells.get(id, ()), bell]
            self._open += 1
        try:
            yield bell
        finally:
            with self._lock:
                self._open -= 1
                if others := [each for each in self._bells[id] if each is not bell]:
                    self._bells[id] = others
                else:
                    del self._bells[id]

    def close(self) -> None:
        self._closed.set()
        for id in list(self._bells):
            self._ring(id)
        if self._poller:
            self._poller.join()

    def _ring(self, id: str) -> None:
        for bell in self._bells.get(id, ()):
            bell.set()

    def _poll(self, position: int) -> None:
        while not self._closed.wait(_POLL):
            with suppress(PresidentlogError), self._store.reading() as db:  # a locked store is tried again
                if not self._bells:
                    position = events.position(db)
                    continue
                changed = dict(events.changed_since(db, position))
                position = max(changed, default=position)
                for id in set(changed.values()):
                    self._ring(id)
