"""Requests that are made again with the same idempotency key."""

from collections.abc import Callable
from typing import TypeVar, cast

from presidentlog.errors import PresidentlogError
from presidentlog.service.caller import Caller
from presidentlog.store import answers
from presidentlog.store.answers import KeptAnswer, KeptEvents, RequestId
from presidentlog.store.database import Database, Store

T = TypeVar("T")


class KeyReusedError(PresidentlogError):
    code = "idempotency_key_reused"


class AnswerGoneError(PresidentlogError):
    code = "answer_gone"


class AlreadyAnsweredError(Exception):
    """Not a fault: the request was carried out before. The front end sends `answer`, which its `to_wire` made then."""

    def __init__(self, answer: object) -> None:
        super().__init__("This request has been answered already.")
        self.answer = answer


def kept_from_first_time(db: Database, caller: Caller) -> KeptAnswer | KeptEvents | None:
    if not caller.request:
        return None
    key, digest = caller.request.id
    kept = answers.find(db, key) or answers.find_events(db, key)
    if kept and kept.digest != digest:
        raise KeyReusedError("This Idempotency-Key was already used for another request.")
    if isinstance(kept, KeptAnswer) and kept.is_gone:
        raise AnswerGoneError(
            "This request was carried out before, so nothing more was stored. Its answer is no longer kept: "
            f"it is over {answers.KEPT_FOR.days} days old, or was about a game that has been erased."
        )
    return kept


def for_part(caller: Caller, part: str) -> Caller:
    """For a request that takes several writes: each is remembered under a key of its own."""
    if not caller.request:
        return caller
    key, digest = caller.request.id
    return caller._replace(request=caller.request._replace(id=RequestId(f"{key} {part}", digest)))


def check_is_new(store: Store, caller: Caller) -> None:
    """For such a request, before its first write. Raises `AlreadyAnsweredError` if it was carried out to the end."""
    with store.reading() as db:
        kept = kept_from_first_time(db, caller)
    if isinstance(kept, KeptAnswer):
        raise AlreadyAnsweredError(kept.answer)


def do_once(store: Store, caller: Caller, game: str, work: Callable[[Database], T], revoked: str | None = None) -> T:
    """Does some quick work in one transaction, unless it was done before. Its result must survive being kept as JSON.

    `revoked` is the caller's holder, if the work revokes the caller's own token.
    """
    with store.writing() as db:
        kept = kept_from_first_time(db, caller)
        if isinstance(kept, KeptAnswer):
            return cast(T, kept.answer)
        result = work(db)
        if caller.request:
            answers.keep(db, caller.request.id, game, result, revoked)
        return result


def answer_once(store: Store, caller: Caller, game: str, work: Callable[[Database], T]) -> T:
    """Likewise, for work that gives the request's own answer. A retry raises `AlreadyAnsweredError`."""
    with store.writing() as db:
        kept = kept_from_first_time(db, caller)
        if isinstance(kept, KeptAnswer):
            raise AlreadyAnsweredError(kept.answer)
        answer = work(db)
        if caller.request:
            answers.keep(db, caller.request.id, game, caller.request.to_wire(answer))
        return answer
