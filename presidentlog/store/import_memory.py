"""What imports remember for the next file: the answers that were given, the cells last read, and names matched."""

from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from sqlite_utils import Database

from presidentlog.words import name_key


class GameAsRead(NamedTuple):
    """All but `game` and `reading` are digests, so that an erased game is still known, and nothing of it is kept."""

    key: str  # its tab, date, title and table
    game: str
    evening: str  # the same, less the tab
    players: str
    rounds: str  # one for each, with spaces between
    source: str  # all that the file says of it
    reading: int  # counts imports. Games that came in one file share it


class MatchedName(NamedTuple):
    game: str
    written: str
    name: str  # that it was stored under


def kept_roles(db: Database) -> dict[str, str]:
    return dict(db.execute("SELECT key, role FROM kept_roles").fetchall())


def keep_roles(db: Database, roles: Mapping[str, str], in_words: Container[str]) -> None:
    rows = ({"key": key, "role": role, "is_in_words": key in in_words} for key, role in roles.items())
    db.table("kept_roles").insert_all(rows, replace=True)


def games_as_read(db: Database) -> list[GameAsRead]:
    return [GameAsRead(*row) for row in db.execute(f"SELECT {', '.join(GameAsRead._fields)} FROM read_games")]


def keep_games(db: Database, read: Iterable[GameAsRead], outdated: Iterable[GameAsRead]) -> None:
    db.conn.executemany("DELETE FROM read_games WHERE key = ? AND game = ?", (each[:2] for each in outdated))
    db.table("read_games").insert_all((each._asdict() for each in read), replace=True)


def keep_matches(db: Database, matches: Iterable[MatchedName]) -> None:
    rows = ({**each._asdict(), "key": name_key(each.written)} for each in matches)
    db.table("matched_names").insert_all(rows, replace=True)


def matches_of(db: Database, written: str) -> list[MatchedName]:
    rows = db.table("matched_names").rows_where("key = ?", [name_key(written)], select="game, written, name")
    return [MatchedName(**row) for row in rows]


def forget_matches(db: Database, written: str) -> None:
    db.table("matched_names").delete_where("key = ?", [name_key(written)])


def follow_renaming(db: Database, old: str, new: str) -> None:
    db.execute("UPDATE matched_names SET name = ? WHERE name = ?", [new, old])


def forget_words(db: Database) -> None:
    """An answer in somebody's own words may tell of a game that is being erased."""
    db.table("kept_roles").delete_where("is_in_words")
