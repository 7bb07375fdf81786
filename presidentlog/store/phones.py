"""The phones that are signed in, and which of them records for whom."""

from typing import NamedTuple

from sqlite_utils import Database

from presidentlog.log.roles import HOST
from presidentlog.store import arrivals, grants, parts
from presidentlog.store.rows import KnownTable, first_row

SENDERS_ID = "_senders"  # phones that may only send games are filed under it, as a game's are under its id
TABLE = -1  # in place of a seat: every seat that no player has taken up


class Phone(NamedTuple):
    id: str
    game: str  # the store's own id, for one of the owner's
    holder: str
    link: str  # a digest of the token that it signed in with. The phone is out once that is revoked
    name: str
    since: str


def find(db: Database, id: str) -> Phone | None:
    row = first_row(db, "phones", "id = ?", id)
    return Phone(**row) if row else None


def of_game(db: Database, game: str) -> list[Phone]:
    return [Phone(**row) for row in KnownTable(db, "phones").rows_where("game = ?", [game], order_by="since")]


def keep(db: Database, phone: Phone) -> None:
    db.table("phones").insert(phone._asdict(), replace=True)


def remove(db: Database, id: str) -> None:
    """A host's link that it was handed, or was given for a game that it sent, ends with it."""
    unused = (game for game in arrivals.sent_by(db, id) if not grants.generation(db, game, HOST))
    for game in [*parts.hosted_by(db, id), *unused]:
        grants.raise_generation(db, game, HOST)
    db.table("phones").delete_where("id = ?", [id])
    for table in ("recorders", "parts"):
        db.table(table).delete_where("phone = ?", [id])


def remove_holders(db: Database, game: str, holder: str) -> None:
    for phone in of_game(db, game):
        if phone.holder == holder:
            remove(db, phone.id)


def recorders(db: Database, game: str) -> dict[int, str]:
    """By seat, the id of the phone that has taken it up. Plain SQL: it runs on every tap."""
    return dict(db.execute("SELECT seat, phone FROM recorders WHERE game = ?", (game,)).fetchall())


def set_recorder(db: Database, game: str, seat: int, phone: str | None) -> None:
    if phone is None:
        db.table("recorders").delete_where("game = ? AND seat = ?", [game, seat])
    else:
        db.table("recorders").insert({"game": game, "seat": seat, "phone": phone}, replace=True)


def give_up_seats(db: Database, game: str, phone: str) -> None:
    db.table("recorders").delete_where("game = ? AND phone = ? AND seat != ?", [game, phone, TABLE])
