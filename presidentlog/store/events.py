"""Reads and appends the rows of the log.

`read`, `head` and `append` run for most requests, and are plain SQL. Through sqlite-utils' tables a read took 25 µs
and not 2, and an insert 76 µs.
"""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from sqlite_utils import Database

from presidentlog.log.chain import NO_SECRETS, Row, Secret
from presidentlog.store import answers, import_memory
from presidentlog.store.answers import RequestId
from presidentlog.store.rows import KnownTable

ALL = 2**62

_TABLES_BY_GAME = (
    "events", "secrets", "grants", "phones", "recorders", "parts", "openings", "scorers", "shown_links", "departures",
    "arrivals", "matched_names",
)  # fmt: skip


class Head(NamedTuple):
    """A game's last event."""

    seq: int
    hash: str


def read(db: Database, game: str, after: int = 0, upto: int = ALL) -> list[Row]:
    bounds = (game, min(after, ALL), min(upto, ALL))
    within = "game = ? AND seq > ? AND seq <= ?"
    query = f"SELECT seq, {{}}, {{}} FROM events WHERE {within} ORDER BY seq"
    try:
        found = db.execute(query.format("body", "hash"), bounds).fetchall()
    except sqlite3.OperationalError:  # text that is not UTF-8 must fail one event, and not the query
        as_bytes = db.execute(query.format("CAST(body AS BLOB)", "CAST(hash AS BLOB)"), bounds)
        found = [(seq, body.decode(errors="replace"), hash.decode(errors="replace")) for seq, body, hash in as_bytes]
    secrets: dict[int, dict[int, Secret]] = {}
    for each in KnownTable(db, "secrets").rows_where(within, bounds) if found else ():
        secrets.setdefault(each["seq"], {})[each["part"]] = Secret(each["salt"], tuple(str(each["cards"]).split()))
    return [Row(seq, body, hash, secrets.get(seq, NO_SECRETS)) for seq, body, hash in found]


def head(db: Database, game: str) -> Head | None:
    found = db.execute("SELECT seq, hash FROM events WHERE game = ? ORDER BY seq DESC LIMIT 1", (game,)).fetchall()
    return Head(*found[0]) if found else None


def version(db: Database, game: str) -> int:
    """0 for a game that is not stored."""
    last = head(db, game)
    return last.seq if last else 0


def append(db: Database, game: str, rows: Sequence[Row], request: RequestId | None = None) -> None:
    """The last row is marked with the request, so that a retry can find these rows."""
    insert = "INSERT INTO events (game, seq, body, hash, request, request_digest, request_start) VALUES (?,?,?,?,?,?,?)"
    unmarked = (None, None, None)
    mark = (request.key, request.digest, rows[0].seq) if request and rows else unmarked
    values = ((game, row.seq, row.body, row.hash, *(mark if row is rows[-1] else unmarked)) for row in rows)
    db.conn.executemany(insert, values)
    add_secrets(db, game, rows)


def add_secrets(db: Database, game: str, rows: Sequence[Row]) -> None:
    """Those that the store has already are left as they are."""
    parts = [
        {"game": game, "seq": row.seq, "part": part, "salt": secret.salt, "cards": " ".join(secret.cards)}
        for row in rows
        for part, secret in row.secrets.items()
    ]
    if parts:
        KnownTable(db, "secrets").insert_all(parts, ignore=True)


def count_secrets(db: Database, game: str, upto: int = ALL) -> int:
    return KnownTable(db, "secrets").count_where("game = ? AND seq <= ?", [game, upto])


def purge(db: Database, game: str, at: str, fingerprint: str) -> None:
    """The tombstone comes first: it is what the triggers ask for."""
    db.table("tombstones").insert({"game": game, "at": at, "fingerprint": fingerprint})
    answers.forget_game(db, game)
    import_memory.forget_words(db)
    for table in _TABLES_BY_GAME:
        db.table(table).delete_where("game = ?", [game])
