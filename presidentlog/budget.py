"""Bounds on searching. A search that runs out of budget says that it cannot tell, and accuses nobody.

Work is counted and not timed, so that a record gets the same answer on every machine. A unit is about a microsecond.
"""

from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Budget:
    """The work that is left to one search. One that is made inside `sharing` also spends that budget."""

    def __init__(self, units: int) -> None:
        self.left = units
        self._outer = _shared.get()

    def spend(self, units: int) -> bool:
        """Whether the work may still be done."""
        self.left -= units
        outer_allows = self._outer is None or self._outer.spend(units)
        return outer_allows and self.left >= 0

    @property
    def is_spent(self) -> bool:
        return self.left < 0 or (self._outer is not None and self._outer.is_spent)


_shared: ContextVar[Budget | None] = ContextVar("shared budget", default=None)


@contextmanager
def sharing(budget: Budget) -> Iterator[Budget]:
    """All the searches inside share this budget, besides having their own."""
    outer = _shared.set(budget)
    try:
        yield budget
    finally:
        _shared.reset(outer)


class Attempt(NamedTuple, Generic[T]):
    result: T
    is_complete: bool  # False if a shared budget ran out, so that another try may get further. Keep no such result


def attempt(work: Callable[[], T]) -> Attempt[T]:
    result, shared = work(), _shared.get()
    return Attempt(result, shared is None or not shared.is_spent)


Work = Generator[None, None, T]  # it pauses often, so that whoever drives it can do other things between


def done(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
