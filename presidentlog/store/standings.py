"""Careers over all rounds, kept in the store so that reading them does not cost a pass over every game."""

import json
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import NamedTuple

from sqlite_utils import Database

from presidentlog.inputs import GameFilter
from presidentlog.league.careers import Career, FinishedRound, count_round
from presidentlog.store import catalogue, log_index
from presidentlog.store.rows import all_of, read_json
from presidentlog.words import name_key


class Progress(NamedTuple):
    """How far the stored careers have counted."""

    id: int  # of the newest round counted
    date: str  # these three are of the last round in the order of counting
    position: int
    round: int


class Recount(NamedTuple):
    """Careers brought up to date, from a snapshot and before the store is locked."""

    changed: dict[str, Career]
    from_nothing: bool
    before: Progress | None
    after: Progress
    rounds: int  # how many were counted just now


def count_careers(rounds: Iterable[FinishedRound], merged: Mapping[str, str]) -> list[Career]:
    """Careers from nothing but these rounds."""
    careers: dict[str, Career] = {}
    for finished in rounds:
        count_round(finished, merged, lambda name: careers.setdefault(name_key(name), Career(name)))
    return list(careers.values())


def stored(db: Database, key: str | None = None) -> list[Career]:
    rows = db.table("careers").rows_where(*all_of([("key = ?", key)]))
    return [read_json(row["career"], lambda fields: Career(**fields)) for row in rows]


def is_current(db: Database) -> bool:
    return db.table("careers_counted").count_where("id >= (SELECT coalesce(max(id), 0) FROM rounds)") > 0


def mark_stale(db: Database) -> None:
    db.table("careers_counted").delete_where()


def erase(db: Database) -> None:
    db.table("careers").delete_where()
    mark_stale(db)


def catch_up(db: Database, merged: Mapping[str, str]) -> Recount:
    """Adds the rounds stored since last time. A rating depends on the order, so an older one means starting over."""
    before = start = _progress(db)
    rounds = catalogue.rounds(db, GameFilter(), start.id if start else None)
    first = next(rounds, None)
    if start and first and first[1].order < (start.date, start.position, start.round):
        start, first, rounds = None, None, catalogue.rounds(db, GameFilter())
    careers: dict[str, Career] = {}

    def career_of(name: str) -> Career:
        key = name_key(name)
        if key not in careers:
            careers[key] = next(iter(stored(db, key) if start else ()), None) or Career(name)
        return careers[key]

    progress, number = start or Progress(0, "", 0, 0), 0
    for id, finished in chain([first] if first else [], rounds):
        count_round(finished, merged, career_of)
        progress = Progress(max(progress.id, id), *finished.order)
        number += 1
    return Recount(careers, start is None, before, progress, number)


def keep(db: Database, recount: Recount) -> None:
    """Stores a recount, unless the rounds that it counted have changed meanwhile."""
    if _progress(db) != recount.before:
        return
    if recount.from_nothing:
        if db.table("rounds").count_where("id <= ?", [recount.after.id]) != recount.rounds:
            return
        db.table("careers").delete_where()
    rows = ({"key": key, "career": json.dumps(vars(career))} for key, career in recount.changed.items())
    db.table("careers").insert_all(rows, replace=True)
    mark_stale(db)
    db.table("careers_counted").insert(recount.after._asdict())


def match_rounds(db: Database) -> bool:
    """Whether the stored careers are what the rounds that they have counted give."""
    progress, merged = _progress(db), log_index.read_store_log(db).merged
    if progress is None:
        return True
    rounds = (finished for id, finished in catalogue.rounds(db, GameFilter()) if id <= progress.id)
    wanted = {name_key(career.name): json.dumps(vars(career)).encode() for career in count_careers(rounds, merged)}
    rows = db.table("careers").rows_where(select="key, CAST(career AS BLOB) AS career")  # it may not be UTF-8
    return wanted == {row["key"]: row["career"] for row in rows}


def _progress(db: Database) -> Progress | None:
    row = next(db.table("careers_counted").rows, None)
    return Progress(**row) if row else None
