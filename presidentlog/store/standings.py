"""Careers over all rounds, kept in the store so that reading them does not cost a pass over every game."""

import json
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import NamedTuple

from sqlite_utils import Database

from presidentlog.league.careers import Career, Played, count_round
from presidentlog.store import catalogue
from presidentlog.words import name_key

Mark = tuple[int, str, int, int]  # the newest round counted, and the date, position and number of the last in order


class Recount(NamedTuple):
    """Careers brought up to date, from a snapshot and before the store is locked."""

    changed: dict[str, Career]
    from_nothing: bool
    old_mark: Mark | None
    mark: Mark
    rounds: int  # how many were counted just now


def counted(rounds: Iterable[Played], merged: Mapping[str, str]) -> list[Career]:
    """Careers from nothing but these rounds."""
    careers: dict[str, Career] = {}
    for played in rounds:
        count_round(played, merged, lambda name: careers.setdefault(name_key(name), Career(name)))
    return list(careers.values())


def is_current(db: Database) -> bool:
    query = "SELECT 1 FROM careers_counted WHERE id >= (SELECT coalesce(max(id), 0) FROM rounds)"
    return db.execute(query).fetchone() is not None


def catch_up(db: Database, merged: Mapping[str, str]) -> Recount:
    """Adds the rounds stored since last time. A rating depends on the order, so an older one means starting over."""
    old_mark = mark = _mark(db)
    rounds = catalogue.rounds(db, catalogue.GameFilter(), mark[0] if mark else None)
    first = next(rounds, None)
    if mark and first and first[1][:3] < mark[1:]:
        mark, first, rounds = None, None, catalogue.rounds(db, catalogue.GameFilter())
    newest, last = (mark[0], mark[1:]) if mark else (0, ("", 0, 0))
    careers: dict[str, Career] = {}

    def career_of(name: str) -> Career:
        key = name_key(name)
        if key not in careers:
            careers[key] = next(iter(stored(db, key) if mark else ()), None) or Career(name)
        return careers[key]

    number = 0
    for id, played in chain([first] if first else [], rounds):
        count_round(played, merged, career_of)
        newest, last, number = max(newest, id), played[:3], number + 1
    return Recount(careers, mark is None, old_mark, (newest, *last), number)


def keep(db: Database, recount: Recount) -> None:
    """Stores a recount, unless the rounds that it counted have changed meanwhile."""
    if _mark(db) != recount.old_mark:
        return
    if recount.from_nothing:
        if db.table("rounds").count_where("id <= ?", [recount.mark[0]]) != recount.rounds:
            return
        db.table("careers").delete_where()
    rows = ({"key": key, "career": json.dumps(vars(career))} for key, career in recount.changed.items())
    db.table("careers").insert_all(rows, replace=True)
    catalogue.recount(db)
    db.execute("INSERT INTO careers_counted VALUES (?, ?, ?, ?)", recount.mark)


def match_rounds(db: Database, merged: Mapping[str, str]) -> bool:
    """Whether the stored careers are what the rounds that they have counted give."""
    mark = _mark(db)
    if mark is None:
        return True
    rounds = (played for id, played in catalogue.rounds(db, catalogue.GameFilter()) if id <= mark[0])
    wanted = {name_key(career.name): json.dumps(vars(career)).encode() for career in counted(rounds, merged)}
    return wanted == dict(db.execute("SELECT key, CAST(career AS BLOB) FROM careers"))


def _mark(db: Database) -> Mark | None:
    mark: Mark | None = db.execute("SELECT id, date, position, round FROM careers_counted").fetchone()
    return mark


def stored(db: Database, key: str | None = None) -> list[Career]:
    rows = db.table("careers").rows_where(*(("key = ?", [key]) if key is not None else ()))
    return [catalogue.read_json(row["career"], lambda fields: Career(**fields)) for row in rows]
