"""First answers to requests that may be made again."""

import json
from typing import Any, NamedTuple

from sqlite_utils import Database

from presidentlog.store.events import Request


class Answered(NamedTuple):
    digest: str
    game: str
    answer: Any
    revoked: str | None  # the holder of the request's token, if the request itself revoked that token


def find(db: Database, key: str) -> Answered | None:
    row = db.execute("SELECT digest, game, answer, revoked FROM answers WHERE key = ?", (key,)).fetchone()
    return Answered(row[0], row[1], json.loads(row[2]), row[3]) if row else None


def keep(db: Database, request: Request, game: str, answer: object, revoked: str | None = None) -> None:
    db.execute("INSERT INTO answers VALUES (?, ?, ?, ?, ?)", (*request, game, json.dumps(answer), revoked))
