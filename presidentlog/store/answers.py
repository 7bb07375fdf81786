"""What came of requests that may be made again with the same idempotency key."""

import json
from typing import Any, NamedTuple

from sqlite_utils import Database

from presidentlog.store.rows import first_row


class RequestId(NamedTuple):
    """Both are digests, and neither leaves the store."""

    key: str  # of the token and its idempotency key
    digest: str  # of the method, path and body


class KeptAnswer(NamedTuple):
    digest: str
    game: str
    answer: Any  # JSON, as it was kept
    revoked: str | None  # the holder of the request's token, if the request itself revoked that token


class KeptEvents(NamedTuple):
    """For a request whose events give its answer."""

    digest: str
    game: str
    first: int
    last: int


def find(db: Database, key: str) -> KeptAnswer | None:
    row = first_row(db, "answers", "key = ?", key)
    return KeptAnswer(row["digest"], row["game"], json.loads(row["answer"]), row["revoked"]) if row else None


def find_events(db: Database, key: str) -> KeptEvents | None:
    row = first_row(db, "events", "request = ?", key)
    return KeptEvents(row["request_digest"], row["game"], row["request_start"], row["seq"]) if row else None


def keep(db: Database, request: RequestId, game: str, answer: object, revoked: str | None = None) -> None:
    db.table("answers").insert({**request._asdict(), "game": game, "answer": json.dumps(answer), "revoked": revoked})
