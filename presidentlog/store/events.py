"""Reads and appends the rows of the log."""

import sqlite3
from collections.abc import Sequence
from itertools import starmap
from typing import NamedTuple

from sqlite_utils import Database

from presidentlog.log.chain import Row, Secret

ALL = 2**62


class Request(NamedTuple):
    """An idempotency key as it is stored: both are digests, and neither leaves the store."""

    key: str
    digest: str


class Remembered(NamedTuple):
    digest: str
    game: str
    first: int
    last: int


def read(db: Database, game: str, after: int = 0, upto: int = ALL) -> list[Row]:
    bounds = (game, min(after, ALL), min(upto, ALL))
    query = "SELECT seq, {}, {} FROM events WHERE game = ? AND seq > ? AND seq <= ? ORDER BY seq"
    try:
        rows = list(starmap(Row, db.execute(query.format("body", "hash"), bounds)))
    except sqlite3.OperationalError:  # text that is not UTF-8 must fail one event, and not the query
        found = db.execute(query.format("CAST(body AS BLOB)", "CAST(hash AS BLOB)"), bounds)
        rows = [Row(seq, body.decode(errors="replace"), hash.decode(errors="replace")) for seq, body, hash in found]
    if not rows:
        return rows
    secrets: dict[int, dict[int, Secret]] = {}
    for seq, part, salt, cards in db.execute(
        "SELECT seq, part, salt, cards FROM secrets WHERE game = ? AND seq > ? AND seq <= ?", bounds
    ):
        secrets.setdefault(seq, {})[part] = Secret(salt, tuple(str(cards).split()))
    return [row._replace(secrets=secrets[row.seq]) if row.seq in secrets else row for row in rows] if secrets else rows


def head(db: Database, game: str) -> tuple[int, str] | None:
    """The `seq` and hash of a game's last event."""
    query = "SELECT seq, hash FROM events WHERE game = ? ORDER BY seq DESC LIMIT 1"
    found: tuple[int, str] | None = db.execute(query, (game,)).fetchone()
    return found


def version(db: Database, game: str) -> int:
    """0 for a game that is not stored."""
    last = head(db, game)
    return last[0] if last else 0


def append(db: Database, game: str, rows: Sequence[Row], request: Request | None = None) -> None:
    insert = "INSERT INTO events (game, seq, body, hash, request, request_digest, request_start) VALUES (?,?,?,?,?,?,?)"
    unmarked = (None, None, None)
    last_marks = (*request, rows[0].seq) if request and rows else unmarked
    marked = ((game, *row[:3], *(last_marks if row is rows[-1] else unmarked)) for row in rows)
    db.conn.executemany(insert, marked)
    add_secrets(db, game, rows)


def add_secrets(db: Database, game: str, rows: Sequence[Row]) -> int:
    """Gives the number of parts that the store did not have."""
    parts = [(game, row.seq, at, each.salt, " ".join(each.cards)) for row in rows for at, each in row.secrets.items()]
    return db.conn.executemany("INSERT OR IGNORE INTO secrets VALUES (?,?,?,?,?)", parts).rowcount if parts else 0


def remembered(db: Database, key: str) -> Remembered | None:
    query = "SELECT request_digest, game, request_start, seq FROM events WHERE request = ?"
    found = db.execute(query, (key,)).fetchone()
    return Remembered(*found) if found else None


def next_game(db: Database, after: str, prefix: str = "") -> str | None:
    """The first id after this one, so that any number of games can be walked in order of id."""
    query = "SELECT game FROM events WHERE game > ? AND game >= ? ORDER BY game LIMIT 1"
    found = db.execute(query, (after, prefix)).fetchone()
    return str(found[0]) if found and str(found[0]).startswith(prefix) else None


def position(db: Database) -> int:
    """Grows with every event in the store."""
    return int(db.execute("SELECT coalesce(max(position), 0) FROM events").fetchone()[0])


def changed_since(db: Database, position: int) -> list[tuple[int, str, int]]:
    """The position, game and `seq` of each newer event."""
    return db.execute("SELECT position, game, seq FROM events WHERE position > ?", (position,)).fetchall()


def purged_at(db: Database, game: str) -> str | None:
    return next((row["at"] for row in db.table("tombstones").rows_where("game = ?", [game])), None)


def purge(db: Database, game: str, at: str, fingerprint: str) -> None:
    """The tombstone comes first: it is what the triggers ask for."""
    db.table("tombstones").insert({"game": game, "at": at, "fingerprint": fingerprint})
    for table in ("events", "secrets", "grants", "answers", "phones", "recorders"):
        db.table(table).delete_where("game = ?", [game])


def generation(db: Database, game: str, holder: str) -> int:
    found = db.execute("SELECT generation FROM grants WHERE game = ? AND holder = ?", (game, holder)).fetchone()
    return int(found[0]) if found else 0


def raise_generation(db: Database, game: str, holder: str) -> None:
    raised = {"game": game, "holder": holder, "generation": generation(db, game, holder) + 1}
    db.table("grants").insert(raised, replace=True)
