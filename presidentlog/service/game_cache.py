"""Loaded games in memory, and the locks that keep threads apart on each."""

import threading
import time
from collections.abc import Callable
from weakref import WeakValueDictionary

from cachetools import TTLCache

from presidentlog.log.game_log import GameLog

ROOM = 300_000  # in events, over all games
IDLE_AFTER = 600.0  # seconds
_SIZE_OF_AN_EMPTY_GAME = 50


class GameCache:
    """A game goes once it is idle. If there is no room before that, the least recently used goes first."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._games = TTLCache[str, GameLog](ROOM, IDLE_AFTER, timer=clock, getsizeof=_size)
        self._lock = threading.Lock()

    def get(self, id: str) -> GameLog | None:
        with self._lock:
            return self._games.get(id)

    def keep(self, game: GameLog) -> None:
        with self._lock:
            self._games[game.id] = game

    def drop(self, id: str) -> None:
        with self._lock:
            self._games.pop(id, None)


def _size(game: GameLog) -> int:
    return game.version + _SIZE_OF_AN_EMPTY_GAME


class LockPerGame:
    """No two games share a lock, and a lock is forgotten once nobody holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, threading.RLock] = WeakValueDictionary()
        self._lock = threading.Lock()

    def __call__(self, id: str) -> threading.RLock:
        with self._lock:
            return self._locks.setdefault(id, threading.RLock())
