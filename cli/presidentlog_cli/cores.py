"""Shares work on many files or games among the machine's cores."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from presidentlog.errors import PresidentlogError

T = TypeVar("T")
R = TypeVar("R")

_ITEMS_FOR_A_CORE = 100  # at least, or starting its process takes longer than it saves
_ITEMS_AT_ONCE = 10
_SHARES_AHEAD = 3  # for each core, so that results do not pile up in memory
_MOST_CORES = 61  # that Windows allows in a pool


def cores_for(items: int, for_a_core: int = _ITEMS_FOR_A_CORE, most: int | None = None) -> int:
    return max(1, min(most or os.cpu_count() or 1, items // for_a_core, _MOST_CORES))


def on_cores(cores: int, work: Callable[[T], R], items: Sequence[T], at_once: int = _ITEMS_AT_ONCE) -> Iterator[R]:
    """Like `map`, and in the same order. With several cores, the work, items and results must all pickle."""
    if cores == 1:
        yield from map(work, items)
        return
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor  # slow to import
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(cores, get_context("spawn"), _follow_the_parent)  # SQLite must not be forked
    under_way: deque[Future[list[R]]] = deque()
    try:
        for first in range(0, len(items), at_once):
            under_way.append(pool.submit(_each, work, items[first : first + at_once]))
            if len(under_way) > cores * _SHARES_AHEAD:
                yield from under_way.popleft().result()
        while under_way:
            yield from under_way.popleft().result()
    except BrokenExecutor:
        raise PresidentlogError("A helping process was stopped, perhaps for lack of memory. Run this again.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _each(work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    return list(map(work, items))


def _follow_the_parent() -> None:
    """Ctrl-C is the parent's to answer, and a helper ends with it even if it is killed."""
    import signal
    import threading
    from multiprocessing import parent_process

    def end_with_it() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_it, daemon=True).start()
