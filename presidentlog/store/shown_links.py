"""Which scorers have been shown which games' links, and so may have kept them."""

from sqlite_utils import Database


def has(db: Database, game: str, member: str) -> bool:
    return db.table("shown_links").count_where("game = ? AND member = ?", [game, member]) > 0


def add(db: Database, game: str, member: str) -> None:
    db.table("shown_links").insert({"game": game, "member": member}, ignore=True)


def every(db: Database) -> list[tuple[str, str, str | None]]:
    """Each game and member, with the name of that game's scorer today."""
    return db.execute("SELECT game, member, name FROM shown_links LEFT JOIN scorers USING (game)").fetchall()


def forget(db: Database, game: str, member: str) -> None:
    db.table("shown_links").delete_where("game = ? AND member = ?", [game, member])
