"""All that a write has to check once it holds the store's lock, in one statement.

Each statement lets other threads in, and the writer then waits for its turn with every other writer waiting on it.
"""

from typing import NamedTuple

from sqlite_utils import Database

from presidentlog.log.chain import GENESIS

_QUERY = """
SELECT coalesce(seq, 0), coalesce(hash, :genesis),
    EXISTS (SELECT 1 FROM answers WHERE key = :key) OR EXISTS (SELECT 1 FROM events WHERE request = :key),
    EXISTS (SELECT 1 FROM departures WHERE game = :game),
    EXISTS (SELECT 1 FROM games WHERE id = :game AND digest IS NOT NULL)
FROM (SELECT 1) LEFT JOIN events ON game = :game AND seq = (SELECT max(seq) FROM events WHERE game = :game)
"""


class BeforeWrite(NamedTuple):
    version: int  # 0 for a game that is not stored
    head: str
    is_answered: bool  # a request with this key has been carried out
    has_moved: bool  # to another home
    has_digest: bool


def look(db: Database, game: str, key: str | None) -> BeforeWrite:
    """`key` is the request's, if it has one."""
    (found,) = db.conn.execute(_QUERY, {"game": game, "key": key, "genesis": GENESIS}).fetchall()
    return BeforeWrite(*found)
