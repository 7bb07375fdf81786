"""The computer players' tables belong to the whole process, so its threads take turns with them."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_lock = threading.Lock()


@contextmanager
def a_turn_to_think() -> Iterator[None]:
    with _lock:
        yield
    time.sleep(0)  # or this thread would take the lock again before one that is waiting
