"""Careers over all rounds, kept in the store so that reading them does not cost a pass over every game."""

import json
from collections.abc import Iterable, Mapping
from itertools import chain

from sqlite_utils import Database

from presidentlog.history.careers import Career, Played, count_round
from presidentlog.store import catalogue
from presidentlog.words import fold


def counted(rounds: Iterable[Played], merged: Mapping[str, str]) -> list[Career]:
    """Careers from nothing but these rounds."""
    careers: dict[str, Career] = {}
    for played in rounds:
        count_round(played, merged, lambda name: careers.setdefault(fold(name), Career(name)))
    return list(careers.values())


def is_current(db: Database) -> bool:
    query = "SELECT 1 FROM careers_counted WHERE id >= (SELECT coalesce(max(id), 0) FROM rounds)"
    return db.execute(query).fetchone() is not None


def catch_up(db: Database, merged: Mapping[str, str]) -> None:
    """Adds the rounds stored since last time. A rating depends on the order, so an older one means starting over."""
    mark = db.execute("SELECT id, date, position, round FROM careers_counted").fetchone()
    rounds = catalogue.rounds(db, catalogue.Filter(), mark[0] if mark else None)
    first = next(rounds, None)
    if mark and first and first[1][:3] < mark[1:]:
        catalogue.recount(db)
        return catch_up(db, merged)
    if not mark:
        db.table("careers").delete_where()
    newest, last = (mark[0], mark[1:]) if mark else (0, ("", 0, 0))
    careers: dict[str, Career] = {}

    def career_of(name: str) -> Career:
        key = fold(name)
        if key not in careers:
            careers[key] = next(iter(stored(db, key)), None) or Career(name)
        return careers[key]

    for id, played in chain([first] if first else [], rounds):
        count_round(played, merged, career_of)
        newest, last = max(newest, id), played[:3]
    rows = ({"key": key, "career": json.dumps(vars(career))} for key, career in careers.items())
    db.table("careers").insert_all(rows, replace=True)
    catalogue.recount(db)
    db.execute("INSERT INTO careers_counted VALUES (?, ?, ?, ?)", (newest, *last))
    return None


def stored(db: Database, key: str | None = None) -> list[Career]:
    rows = db.table("careers").rows_where(*(("key = ?", [key]) if key is not None else ()))
    return [Career(**json.loads(row["career"])) for row in rows]
