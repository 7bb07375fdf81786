"""Games that have left this store for another home. Their copies here are only read, so that their logs cannot fork."""

from sqlite_utils import Database


def destination(db: Database, game: str) -> str | None:
    """None for a game that is at home here, and empty for one that left as a file."""
    found = db.execute("SELECT destination FROM departures WHERE game = ?", (game,)).fetchone()
    return found[0] if found else None


def add(db: Database, game: str, destination: str) -> None:
    db.table("departures").insert({"game": game, "destination": destination}, replace=True)


def remove(db: Database, game: str) -> None:
    db.table("departures").delete_where("game = ?", [game])
