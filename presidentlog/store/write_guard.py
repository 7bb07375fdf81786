"""Keeps processes from writing at the same instant, where SQLite has the WAL-reset bug.

A checkpoint runs after its commit has let go of SQLite's write lock. If another connection commits just then, an
affected SQLite can lose that commit. A lock file that is held until the checkpoint is done rules that out.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from presidentlog.errors import BusyError, UnwritableError

_POLL = 0.002  # seconds


def has_wal_reset_bug(version: tuple[int, int, int]) -> bool:
    """It was mended in 3.51.3, and in 3.44.6 and 3.50.7 of the older lines."""
    return not (version >= (3, 51, 3) or (3, 50, 7) <= version < (3, 51) or (3, 44, 6) <= version < (3, 45))


class WriteGuard:
    """For one thread at a time."""

    def __init__(self, store: Path, patience: float) -> None:
        self._store, self._lock = store, None
        if has_wal_reset_bug(sqlite3.sqlite_version_info):
            self._lock = FileLock(os.path.realpath(store) + ".lock", patience, thread_local=False)

    @contextmanager
    def held(self) -> Iterator[None]:
        if self._lock is None:
            yield
            return
        try:
            self._lock.acquire(poll_interval=_POLL)
        except Timeout:
            raise locked(self._store) from None
        except OSError as error:
            raise UnwritableError(f"Cannot write to the store {self._store}: {error.strerror}.") from error
        try:
            yield
        finally:
            self._lock.release()


def locked(store: Path) -> BusyError:
    return BusyError(f"The store {store} is locked by another program. Nothing was stored; try again.")
