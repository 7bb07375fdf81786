"""One file's changes, which are stored all together or not at all."""

import pickle
import zlib

from presidentlog.answers.record import Imported
from presidentlog.service.importing.changes import GameChange
from presidentlog.service.importing.plans import Plan
from presidentlog.service.writing.homes import check_at_home
from presidentlog.store import catalogue, events, import_memory, projections
from presidentlog.store.database import Database
from presidentlog.store.events import Head
from presidentlog.store.import_memory import GameAsRead, MatchedName
from presidentlog.store.projections import NewlyStored

_EVENTS_AT_ONCE = 10_000


class OutOfDateError(Exception):
    """Somebody has written to one of a file's games meanwhile, or imported the same file."""


class Batch:
    """Changes wait compressed. As objects, those of 100,000 rounds would take more than the rest of the process."""

    def __init__(self, position: int) -> None:
        """`position` is the store's last, from before any game was looked at."""
        self.imported: list[Imported] = []
        self._position = position
        self._packed: list[bytes] = []
        self._waiting: list[GameChange] = []
        self._events_waiting = 0
        self._new_sources: set[str] = set()
        self._extended: dict[str, Head] = {}  # by game, what its change comes after
        self._read: list[GameAsRead] = []
        self._outdated: list[GameAsRead] = []
        self._matched: list[MatchedName] = []

    def add_plan(self, plan: Plan) -> None:
        if plan.change:
            self.add(plan.change)
        elif plan.imported:
            self.imported.append(plan.imported)
        self._read += [plan.read] if plan.read else []
        self._outdated += [plan.last_read] if plan.last_read else []
        self._matched += plan.matched

    def add(self, change: GameChange) -> None:
        self.imported.append(change.imported)
        if change.after:
            self._extended[change.imported.id] = change.after
        else:
            self._new_sources.add(change.source)
        self._waiting.append(change)
        self._events_waiting += len(change.rows)
        if self._events_waiting >= _EVENTS_AT_ONCE:
            self._packed.append(zlib.compress(pickle.dumps(self._waiting), level=1))
            self._waiting, self._events_waiting = [], 0

    def store(self, db: Database) -> list[Imported]:
        has_moved_on = any(events.head(db, id) != head for id, head in self._extended.items())
        if has_moved_on or not self._new_sources.isdisjoint(catalogue.sources_since(db, self._position)):
            raise OutOfDateError
        for packed in self._packed:
            _store(db, pickle.loads(zlib.decompress(packed)))
        _store(db, self._waiting)
        import_memory.keep_games(db, self._read, self._outdated)
        import_memory.keep_matches(db, self._matched)
        return self.imported


def _store(db: Database, changes: list[GameChange]) -> None:
    new = []
    for imported, rows, projection, digest, source, after in changes:
        events.append(db, imported.id, rows)
        if after:
            check_at_home(db, imported.id)
            projections.keep(db, projection)
            catalogue.set_digest(db, imported.id, None, source)
        else:
            new.append(NewlyStored(projection, digest or "", source))
    projections.add_new(db, new)
