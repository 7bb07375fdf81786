"""Finds games and their finished rounds, in the tables that `projections` keeps."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress

from sqlite_utils import Database
from sqlite_utils.db import NotFoundError as RowNotFound

from presidentlog.inputs import GameFilter
from presidentlog.league.careers import FinishedRound
from presidentlog.league.summary import Placing, Summary
from presidentlog.store import search
from presidentlog.store.rows import Test, all_of, read_json
from presidentlog.words import name_key

_EARLIER_BY_DATE = "(date, games.position) < (SELECT date, position FROM games WHERE position = ?)"


def find(
    db: Database, wanted: GameFilter, spellings: Sequence[str], before: int | None, limit: int, by_date: bool = False
) -> list[tuple[int, Summary]]:
    """The newest first, each with the position to go on from. `spellings` are those of `wanted.player`."""
    with_words = search.games_with(db, wanted.words or "")
    played = (
        "EXISTS (SELECT 1 FROM players WHERE key IN (SELECT value FROM json_each(?)) AND position = games.position)"
    )
    tests: list[Test] = [
        ("archived = ?", wanted.archived),
        (_EARLIER_BY_DATE if by_date else "games.position < ?", before),
        ("rulebook = ?", wanted.rulebook),
        ("(disputes > 0) = ?", wanted.disputed),
        ("id IN (SELECT value FROM json_each(?))", None if with_words is None else json.dumps(with_words)),
        (played, json.dumps(spellings) if spellings else None),
        *_period(wanted),
    ]
    order = "date DESC, position DESC" if by_date else "position DESC"
    rows = db.table("games").rows_where(*all_of(tests), order, select="position, summary", limit=limit)
    return [(row["position"], _summary(row["summary"])) for row in rows]


def count(db: Database) -> int:
    return db.table("games").count


def without_events(db: Database) -> list[str]:
    return _ids(db, "NOT EXISTS (SELECT 1 FROM events WHERE game = id)")


def rounds(db: Database, wanted: GameFilter, after: int | None = None) -> Iterator[tuple[int, FinishedRound]]:
    """Finished rounds in the order that they count, each with its id. With `after`, only those stored since."""
    where, values = all_of([("id > ?", after), *_period(wanted)])
    order = "date, position, round" if after is None else "+date, position, round"  # so that SQLite goes by the id
    for row in db.table("rounds").rows_where(where, values, order):
        placings = read_json(row["seats"], lambda every: [Placing(*each) for each in every])
        yield row["id"], FinishedRound(row["date"], row["position"], row["round"], row["game"], placings)


def imported_from(db: Database, source: str) -> list[str]:
    """The games that a file with this digest became."""
    return _ids(db, "source = ?", source)


def with_digest(db: Database, digest: str) -> list[str]:
    """The games whose notation, less hands and gifts, has this digest."""
    return _ids(db, "digest = ?", digest)


def without_digest(db: Database) -> list[str]:
    return _ids(db, "digest IS NULL")


def on_day(db: Database, day: str | None, limit: int | None = None) -> list[Summary]:
    """The newest first, less the archived. With no day, the undated games."""
    rows = db.table("games").rows_where("date = ? AND NOT archived", [day or ""], "position DESC", "summary", limit)
    return [_summary(row["summary"]) for row in rows]


def sources_since(db: Database, position: int) -> set[str]:
    """The digests of the files that the games after this position came from."""
    return {row["source"] for row in db.table("games").rows_where("position > ?", [position], select="source")}


def player_names(db: Database) -> list[str]:
    """Everyone who has played, as their newest game that counts spells them."""
    newest = (
        "SELECT key, summary, max(position) FROM players JOIN games USING (position) WHERE NOT archived GROUP BY key"
    )
    return [
        name for row in db.query(newest) for name in _summary(row["summary"]).players if name_key(name) == row["key"]
    ]


def set_digest(db: Database, game: str, digest: str | None, source: str | None = None) -> None:
    with suppress(RowNotFound):  # it has been purged meanwhile
        db.table("games").update(game, {"digest": digest, "source": source} if source else {"digest": digest})


def drop_digest(db: Database, game: str) -> None:
    """Plain SQL, since it runs on every tap."""
    db.conn.execute("UPDATE games SET digest = NULL WHERE id = ? AND digest IS NOT NULL", (game,))


def _summary(stored: str) -> Summary:
    return read_json(stored, lambda fields: Summary(**fields))


def _ids(db: Database, where: str, *values: object) -> list[str]:
    return [row["id"] for row in db.table("games").rows_where(where, values, "position", select="id")]


def _period(wanted: GameFilter) -> list[Test]:
    season = wanted.season and name_key(wanted.season)
    return [("date >= ?", wanted.since), ("date != '' AND date <= ?", wanted.until), ("season = ?", season)]
