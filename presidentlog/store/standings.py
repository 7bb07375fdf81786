"""Counts the league table from the stored rounds, without a pass over all of them each time.

The rounds are cut into stretches of about a hundred games. Each stretch's tallies are remembered by its rounds' ids.
A changed round gets a new id, so only its stretch is counted again, whichever process changed it.
"""

import json
import threading
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any, TypeVar, cast

from cachetools import LRUCache
from sqlite_utils import Database

from presidentlog.inputs import GameFilter
from presidentlog.league.careers import LeagueTable, table_of
from presidentlog.league.outcomes import CountedRound, Outcome, Placing
from presidentlog.league.ratings import RATED_ROUNDS, rated
from presidentlog.league.seasons import Season
from presidentlog.league.tallies import Tallies, added_up, tallied
from presidentlog.store.catalogue import PLAYED_BY, in_period
from presidentlog.store.rows import Test, all_of, read_json

T = TypeVar("T")
Ids = tuple[int, ...]

_GAMES_IN_A_STRETCH = 101  # on average. A prime, so that games of equal length do not all miss it
_MOST_REMEMBERED = 2_000  # stretches
_MOST_TABLES = 16
_IN_ORDER = "date, position, round"


class TableCounter:
    """Safe to share between threads. What it gives must not be changed."""

    def __init__(self) -> None:
        self._stretches = LRUCache[Hashable, object](_MOST_REMEMBERED)
        self._tables = LRUCache[Hashable, object](_MOST_TABLES)
        self._lock = threading.Lock()

    def table(self, db: Database, period: GameFilter, season: Season, merged: Mapping[str, str]) -> LeagueTable:
        tests, merges = in_period(period, season), frozenset(merged.items())

        def tallies(stretch: Ids) -> Tallies:
            key = (stretch, merges, season.points)
            return self._once(self._stretches, key, lambda: tallied(_with_ids(db, stretch), merged, season.points))

        def count() -> LeagueTable:
            ids, stretches = _stretches(db, tests)
            latest = ids[-RATED_ROUNDS:]
            ratings = self._once(self._stretches, (latest, merges), lambda: rated(_with_ids(db, latest), merged))
            return table_of(added_up(map(tallies, stretches)), ratings, season)

        return self._once(self._tables, (_edition(db), tuple(tests), merges, season), count)

    def _once(self, remembered: LRUCache[Hashable, object], key: Hashable, count: Callable[[], T]) -> T:
        with self._lock:
            if key in remembered:
                return cast(T, remembered[key])
        counted = count()
        with self._lock:
            remembered[key] = counted
        return counted


def rounds_of(db: Database, period: GameFilter, season: Season, spellings: Sequence[str]) -> Iterator[CountedRound]:
    """Of all the games that one person was in, in the order that they count."""
    return _rounds(db, [(PLAYED_BY.format("rounds"), json.dumps(spellings)), *in_period(period, season)])


def outcomes_in(db: Database, game: str) -> list[Outcome]:
    return [Outcome(each.placings, each.penalties) for each in _rounds(db, [("game = ?", game)])]


def rated_rounds(db: Database, period: GameFilter, season: Season) -> set[tuple[str, int]]:
    """Each one's game and number."""
    ids, _ = _stretches(db, in_period(period, season))
    return {(each.game, each.number) for each in _with_ids(db, ids[-RATED_ROUNDS:])}


def _edition(db: Database) -> tuple[int, int]:
    """It differs after any change to the rounds: no row is ever updated, and AUTOINCREMENT never uses an id twice."""
    (edition,) = db.execute("SELECT (SELECT count(*) FROM rounds), (SELECT max(id) FROM rounds)").fetchall()
    return cast("tuple[int, int]", edition)


def _stretches(db: Database, tests: list[Test]) -> tuple[Ids, list[Ids]]:
    """The ids of the rounds, all together and cut up. Whether a game opens a stretch hangs on that game alone."""
    where, values = all_of(tests)
    rows = db.execute(f"SELECT id, position FROM rounds WHERE {where} ORDER BY {_IN_ORDER}", values).fetchall()
    ids, positions = zip(*rows, strict=True) if rows else ((), ())
    cuts = [at for at, each in enumerate(positions) if not each % _GAMES_IN_A_STRETCH and each != positions[at - 1]]
    return ids, [ids[start:stop] for start, stop in zip([0, *cuts], [*cuts, len(ids)], strict=True)]


def _with_ids(db: Database, ids: Ids) -> Iterator[CountedRound]:
    return _rounds(db, [("id IN (SELECT value FROM json_each(?))", json.dumps(ids))])


def _rounds(db: Database, tests: list[Test]) -> Iterator[CountedRound]:
    where, values = all_of(tests)
    query = f"SELECT game, date, round, seats FROM rounds WHERE {where} ORDER BY +{_IN_ORDER}"  # + rules that index out
    for game, date, number, outcome in db.execute(query, values).fetchall():
        yield CountedRound(game, date, number, *read_json(outcome, _outcome))


def _outcome(stored: Any) -> tuple[list[Placing], dict[str, int]]:
    placings, penalties = stored
    return [Placing(*each) for each in placings], dict(penalties)
