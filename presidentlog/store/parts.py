"""What a phone has in one game beyond what its link gives: a seat for a host's, or the host's rights for a player's."""

from typing import NamedTuple

from sqlite_utils import Database

from presidentlog.engine.players import NOBODY, PlayerId


class PartInGame(NamedTuple):
    seat: PlayerId = NOBODY
    hosts: bool = False  # the recording was handed to it


def find(db: Database, game: str, phone: str) -> PartInGame:
    """Plain SQL: it runs on every tap."""
    found = db.execute("SELECT seat, hosts FROM parts WHERE game = ? AND phone = ?", (game, phone)).fetchall()
    return PartInGame(*found[0]) if found else PartInGame()


def keep(db: Database, game: str, phone: str, part: PartInGame) -> None:
    db.table("parts").insert({"game": game, "phone": phone, **part._asdict()}, replace=True)


def hosting_phones(db: Database, game: str) -> set[str]:
    return {row["phone"] for row in db.table("parts").rows_where("game = ? AND hosts", [game], select="phone")}


def hosted_by(db: Database, phone: str) -> list[str]:
    return [row["game"] for row in db.table("parts").rows_where("phone = ? AND hosts", [phone], select="game")]


def clear_seat(db: Database, game: str, seat: PlayerId, but_for: str | None) -> None:
    db.execute(
        "UPDATE parts SET seat = ? WHERE game = ? AND seat = ? AND phone IS NOT ?", [NOBODY, game, seat, but_for]
    )


def end_hosting(db: Database, game: str, but_for: str | None = None) -> None:
    """They stop recording the table too."""
    hosting = "SELECT phone FROM parts WHERE game = :game AND hosts AND phone IS NOT :kept"
    values = {"game": game, "kept": but_for}
    db.execute(f"DELETE FROM recorders WHERE game = :game AND phone IN ({hosting})", values)
    db.execute(f"UPDATE parts SET hosts = 0 WHERE game = :game AND phone IN ({hosting})", values)
