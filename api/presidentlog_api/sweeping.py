"""Collects cyclic garbage when no table is playing.

Python's full collection stops every thread while it walks all the games in memory: 0.8 s with 200,000 events. Left to
itself it runs just when a long game is being loaded. Young garbage is still collected as usual.
"""

import gc
import threading
import time
from collections.abc import Callable

QUIET = 60.0  # seconds with no write
LONGEST_WAIT = 3600.0  # seconds, on a server that is never quiet
_YOUNG_OBJECTS, _YOUNG_COLLECTIONS, _NEVER = 5_000, 10, 1_000_000


def sweep_when_quiet(position: Callable[[], object], stopping: threading.Event) -> None:
    """`position` changes with every write. Runs until `stopping` is set."""
    usual = gc.get_threshold()
    gc.set_threshold(_YOUNG_OBJECTS, _YOUNG_COLLECTIONS, _NEVER)
    last, swept_at = None, time.monotonic()
    while not stopping.wait(QUIET):
        before, last = last, position()
        if last == before or time.monotonic() > swept_at + LONGEST_WAIT:
            gc.collect()
            swept_at = time.monotonic()
    gc.set_threshold(*usual)
