"""Games that were sent here by a phone that may do nothing else."""

from sqlite_utils import Database

from presidentlog.store.rows import first_row


def sender(db: Database, game: str) -> str | None:
    row = first_row(db, "arrivals", "game = ?", game)
    return str(row["phone"]) if row else None


def sent_by(db: Database, phone: str) -> list[str]:
    return [row["game"] for row in db.table("arrivals").rows_where("phone = ?", [phone], select="game")]


def add(db: Database, game: str, phone: str) -> None:
    db.table("arrivals").insert({"game": game, "phone": phone}, replace=True)
