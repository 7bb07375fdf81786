"""What can be looked up in the log without reading any game's events, and so with no secret in reach."""

from sqlite_utils import Database

from presidentlog.league.store_log import STORE_LOG_ID, StoreEvent, StoreLog
from presidentlog.log.chain import Break, first_break
from presidentlog.store import events
from presidentlog.store.rows import KnownTable, first_row


def next_game(db: Database, after: str, prefix: str = "") -> str | None:
    """The first id after this one, so that any number of games can be walked in order of id."""
    rows = KnownTable(db, "events").rows_where(
        "game > ? AND game >= ?", [after, prefix], "game", select="game", limit=1
    )
    return next((str(row["game"]) for row in rows if str(row["game"]).startswith(prefix)), None)


def oldest_first(db: Database) -> list[str]:
    starts = KnownTable(db, "events").rows_where("seq = 1 AND game != ?", [STORE_LOG_ID], "position", select="game")
    return [row["game"] for row in starts]


def position_of(db: Database, game: str) -> int:
    """Where a game stands among the others, the oldest first."""
    (start,) = KnownTable(db, "events").rows_where("game = ? AND seq = 1", [game], select="position")
    return int(start["position"])


def last_position(db: Database) -> int:
    """Grows with every event in the store."""
    (row,) = KnownTable(db, "events").rows_where(select="max(position) AS position")
    return int(row["position"] or 0)


def versions_since(db: Database, position: int) -> tuple[dict[str, int], int]:
    """The last `seq` of each game that has newer events, and the position that they reach."""
    rows = list(
        KnownTable(db, "events").rows_where("position > ?", [position], "position", select="position, game, seq")
    )
    return {row["game"]: row["seq"] for row in rows}, rows[-1]["position"] if rows else position


def read_store_log(db: Database) -> StoreLog:
    return StoreLog(events.read(db, STORE_LOG_ID))


def append_to_store_log(db: Database, by: str, event: StoreEvent) -> None:
    events.append(db, STORE_LOG_ID, [read_store_log(db).next_row(by, event)])


def purged_at(db: Database, game: str) -> str | None:
    tombstone = first_row(db, "tombstones", "game = ?", game)
    return str(tombstone["at"]) if tombstone else None


def store_log_break(db: Database) -> Break | None:
    return first_break(STORE_LOG_ID, events.read(db, STORE_LOG_ID))


def events_since(db: Database, position: int, limit: int) -> list[tuple[int, str, int]]:
    """Each one's position, game and `seq`, in the order that they were stored."""
    rows = KnownTable(db, "events").rows_where(
        "position > ?", [position], "position", select="position, game, seq", limit=limit
    )
    return [(row["position"], row["game"], row["seq"]) for row in rows]
