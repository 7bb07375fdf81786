"""Folded games in memory, and the locks that keep threads apart on each."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakValueDictionary

from presidentlog.log.game import Game

# Weights are in events, over all games.
ROOM_FOR_IDLE_GAMES = 30_000
ROOM_FOR_GAMES_IN_USE = 300_000
IDLE_AFTER = 600.0  # seconds
_WEIGHT_OF_A_GAME = 50


class _Kept(NamedTuple):
    game: Game
    weight: int
    used_at: float


class GameCache:
    """The least recently used game goes first, but one that is in use stays while there is any room at all."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._kept: OrderedDict[str, _Kept] = OrderedDict()
        self._weight = 0
        self._lock = threading.Lock()

    def get(self, id: str) -> Game | None:
        kept = self._kept.get(id)
        return kept.game if kept else None

    def keep(self, game: Game) -> None:
        now = self._clock()
        with self._lock:
            self._remove(game.id)
            self._kept[game.id] = kept = _Kept(game, game.version + _WEIGHT_OF_A_GAME, now)
            self._weight += kept.weight
            while self._weight > ROOM_FOR_IDLE_GAMES and len(self._kept) > 1:
                oldest = next(iter(self._kept.values()))
                if now - oldest.used_at < IDLE_AFTER and self._weight <= ROOM_FOR_GAMES_IN_USE:
                    break
                self._remove(oldest.game.id)

    def drop(self, id: str) -> None:
        with self._lock:
            self._remove(id)

    def _remove(self, id: str) -> None:
        if kept := self._kept.pop(id, None):
            self._weight -= kept.weight


class LockPerGame:
    """No two games share a lock, and a lock is forgotten once nobody holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, threading.RLock] = WeakValueDictionary()
        self._lock = threading.Lock()

    def __call__(self, id: str) -> threading.RLock:
        with self._lock:
            return self._locks.setdefault(id, threading.RLock())
