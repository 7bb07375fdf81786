"""The projection that lists and finds games, and holds their finished rounds."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from sqlite_utils import Database

from presidentlog.errors import DamagedError
from presidentlog.league.careers import Played
from presidentlog.league.summary import Seat, Summary, finished_rounds, searchable, summarise
from presidentlog.log.game_log import GameLog
from presidentlog.words import name_key

T = TypeVar("T")


class GameFilter(NamedTuple):
    """Each field that is set narrows a search. `since` and `until` are dates, and both count."""

    player: str | None = None
    since: str | None = None
    until: str | None = None
    season: str | None = None
    rulebook: str | None = None
    disputed: bool | None = None
    words: str | None = None
    archived: bool = False


class Projection(NamedTuple):
    """A game's rows, worked out before the store is locked."""

    summary: Summary
    words: str | None  # None if they have not changed
    from_round: int  # the rounds before it have not changed
    rounds: dict[int, list[Seat]]


def projection(game: GameLog, from_round: int = 1, with_words: bool = True) -> Projection:
    words = searchable(game) if with_words else None
    return Projection(summarise(game), words, from_round, finished_rounds(game, from_round))


def project(db: Database, projected: Projection) -> None:
    """Brings a game's rows up to date."""
    summary, words, from_round, _ = projected
    id = summary.id
    position = db.execute("SELECT position FROM events WHERE game = ? AND seq = 1", (id,)).fetchone()[0]
    season = name_key(summary.season)
    db.execute(
        "INSERT INTO games (id, position, date, season, rulebook, disputes, archived, summary, words) "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT (id) DO UPDATE SET date = ?3, season = ?4, "
        "rulebook = ?5, disputes = ?6, archived = ?7, summary = ?8, words = coalesce(?9, words)",
        (id, position, summary.date, season, summary.rulebook, summary.disputes, summary.archived,
         json.dumps(summary._asdict()), words),
    )  # fmt: skip
    db.execute("DELETE FROM players WHERE game = ?", (id,))
    for name in summary.players:
        db.execute("INSERT OR IGNORE INTO players VALUES (?, ?, ?)", (name_key(name), position, id))
    wanted = _round_rows(projected)
    query = "SELECT round, date, season, seats FROM rounds WHERE game = ? AND round >= ?"
    stored = set(db.execute(query, (id, from_round)))
    for number, *_ in stored - wanted:
        db.execute("DELETE FROM rounds WHERE game = ? AND round = ?", (id, number))
        recount(db)
    for row in sorted(wanted - stored):
        insert = "INSERT INTO rounds (round, date, season, seats, game, position) VALUES (?, ?, ?, ?, ?, ?)"
        db.execute(insert, (*row, id, position))


def _round_rows(projected: Projection) -> set[tuple[int, str, str, str]]:
    date, season = projected.summary.date, name_key(projected.summary.season)
    return {(number, date, season, json.dumps(seats)) for number, seats in projected.rounds.items()}


def forget_rounds(db: Database, game: str) -> None:
    db.table("rounds").delete_where("game = ?", [game])
    recount(db)


def forget(db: Database, game: str) -> None:
    db.table("games").delete_where("id = ?", [game])
    for table in ("players", "rounds"):
        db.table(table).delete_where("game = ?", [game])
    db.table("careers").delete_where()
    recount(db)


def forget_strays(db: Database) -> None:
    for table, column in (("games", "id"), ("players", "game"), ("rounds", "game")):
        db.table(table).delete_where(f"{column} NOT IN (SELECT game FROM events WHERE seq = 1)")
    recount(db)


def recount(db: Database) -> None:
    """Marks the stored careers as out of date."""
    db.execute("DELETE FROM careers_counted")


def find(
    db: Database, wanted: GameFilter, spellings: Sequence[str], before: int | None, limit: int
) -> list[tuple[int, Summary]]:
    """The newest first, each with the position to go on from."""
    tests: list[tuple[str, object]] = [
        ("archived = ?", wanted.archived),
        ("games.position < ?", before),
        ("rulebook = ?", wanted.rulebook),
        ("(disputes > 0) = ?", wanted.disputed),
        *_period(wanted),
        *(("instr(words, ?)", word) for word in name_key(wanted.words or "").split()[:20]),
    ]
    if spellings:
        plays = (
            "EXISTS (SELECT 1 FROM players WHERE key IN (SELECT value FROM json_each(?)) AND position = games.position)"
        )
        tests.append((plays, json.dumps(spellings)))
    where, values = _where(tests)
    rows = db.table("games").rows_where(where, values, "position DESC", select="position, summary", limit=limit)
    return [(row["position"], read_json(row["summary"], lambda fields: Summary(**fields))) for row in rows]


def count(db: Database) -> int:
    return db.table("games").count


def without_events(db: Database) -> list[str]:
    return [id for (id,) in db.execute("SELECT id FROM games WHERE NOT EXISTS (SELECT 1 FROM events WHERE game = id)")]


def rounds(db: Database, wanted: GameFilter, after: int | None = None) -> Iterator[tuple[int, Played]]:
    """Finished rounds in the order that they count, each with its id. With `after`, only those stored since."""
    where, values = _where([("id > ?", after), *_period(wanted)])
    order = "date, position, round" if after is None else "+date, position, round"  # so that SQLite goes by the id
    query = f"SELECT id, date, position, round, game, seats FROM rounds WHERE {where} ORDER BY {order}"
    for id, date, position, number, game, seats in db.execute(query, values):
        yield id, Played(date, position, number, game, read_json(seats, lambda every: [Seat(*seat) for seat in every]))


def imported_from(db: Database, digest: str) -> str | None:
    """The game that a file with this digest became."""
    found = db.execute("SELECT id FROM games WHERE source = ? ORDER BY position", (digest,)).fetchone()
    return str(found[0]) if found else None


def with_digest(db: Database, digest: str) -> list[str]:
    """The games whose notation, less hands and gifts, has this digest."""
    return [id for (id,) in db.execute("SELECT id FROM games WHERE digest = ? ORDER BY position", (digest,))]


def matches(db: Database, projected: Projection) -> bool:
    """Whether a whole game's rows say what its log does."""
    summary = projected.summary
    listed = db.execute(
        "SELECT 1 FROM games WHERE (id, date, season, rulebook, disputes, archived, summary) = (?, ?, ?, ?, ?, ?, ?)",
        (summary.id, summary.date, name_key(summary.season), summary.rulebook, summary.disputes, summary.archived,
         json.dumps(summary._asdict())),
    ).fetchone()  # fmt: skip
    query = "SELECT 1 FROM rounds WHERE (game, round, date, season, seats) = (?, ?, ?, ?, ?)"
    wanted = _round_rows(projected)
    if not listed or db.table("rounds").count_where("game = ?", [summary.id]) != len(wanted):
        return False
    return all(db.execute(query, (summary.id, *row)).fetchone() for row in wanted)


def recorded_live(db: Database, player: str, date: str | None, limit: int) -> list[str]:
    """The newest games with this player that did not come from a file in the notation."""
    query = (
        "SELECT id FROM players JOIN games USING (position) WHERE key = ? AND source IS NULL "
        "AND date = coalesce(?, date) ORDER BY position DESC LIMIT ?"
    )
    return [id for (id,) in db.execute(query, (name_key(player), date, limit))]


def undigested(db: Database) -> list[str]:
    return [id for (id,) in db.execute("SELECT id FROM games WHERE digest IS NULL")]


def set_digest(db: Database, game: str, digest: str, source: str | None = None) -> None:
    db.execute("UPDATE games SET digest = ?, source = coalesce(?, source) WHERE id = ?", (digest, source, game))


def drop_digest(db: Database, game: str) -> None:
    db.conn.execute("UPDATE games SET digest = NULL WHERE id = ? AND digest IS NOT NULL", (game,))


def read_json(text: str, build: Callable[[Any], T]) -> T:
    try:
        return build(json.loads(text))
    except (ValueError, TypeError):
        raise DamagedError("The list of games or the standings are damaged. Run `presidentlog rebuild`.") from None


def _period(wanted: GameFilter) -> list[tuple[str, object]]:
    return [
        ("date >= ?", wanted.since),
        ("date <= ?", wanted.until),
        ("season = ?", wanted.season and name_key(wanted.season)),
    ]


def _where(tests: list[tuple[str, object]]) -> tuple[str, list[object]]:
    kept = [(test, value) for test, value in tests if value is not None]
    return " AND ".join(test for test, _ in kept) or "1", [value for _, value in kept]
