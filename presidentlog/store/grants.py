"""How many times each link has been revoked. A token is made from that number."""

from sqlite_utils import Database

from presidentlog.store.rows import first_row

EVERY_WRITER = "writers"  # as a holder: the host's and all the players' links at once, and none of their phones


def generation(db: Database, game: str, holder: str) -> int:
    row = first_row(db, "grants", "game = ? AND holder = ?", game, holder)
    return int(row["generation"]) if row else 0


def writers_generation(db: Database, game: str, holder: str) -> int:
    """For the host's link or a player's."""
    query = "SELECT total(generation) FROM grants WHERE game = ? AND holder IN (?, ?)"
    return int(db.execute(query, (game, holder, EVERY_WRITER)).fetchall()[0][0])


def raise_generation(db: Database, game: str, holder: str) -> None:
    raised = {"game": game, "holder": holder, "generation": generation(db, game, holder) + 1}
    db.table("grants").insert(raised, replace=True)
