"""Requests that are made again with the same idempotency key."""

from collections.abc import Callable
from typing import TypeVar

from presidentlog.errors import PresidentlogError
from presidentlog.service.caller import Caller
from presidentlog.store import answers, events
from presidentlog.store.answers import Answered
from presidentlog.store.database import Database, Store
from presidentlog.store.events import Remembered

T = TypeVar("T")


class KeyReusedError(PresidentlogError):
    code = "idempotency_key_reused"


def first_time(db: Database, caller: Caller) -> Answered | Remembered | None:
    """What came of this request before: the answer that was kept, or the events that give it."""
    if not caller.request:
        return None
    first = answers.find(db, caller.request.key) or events.remembered(db, caller.request.key)
    if first and first.digest != caller.request.digest:
        raise KeyReusedError("This Idempotency-Key was already used for another request.")
    return first


def once(store: Store, caller: Caller, game: str, work: Callable[[Database], T], revoked: str | None = None) -> T:
    """Does some quick work in one transaction, unless it was done before. Its answer must read back from JSON as it is.

    `revoked` is the caller's holder, if the work revokes the caller's own token.
    """
    with store.writing() as db:
        first = first_time(db, caller)
        if isinstance(first, Answered):
            kept: T = first.answer
            return kept
        answer = work(db)
        if caller.request:
            answers.keep(db, caller.request, game, answer, revoked)
        return answer
