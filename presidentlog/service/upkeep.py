"""Looking after the store: checking it, copying it, rebuilding its projections, and erasing a game."""

from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from presidentlog.errors import DamagedError, KeyFileError, NotFoundError, StoreError, quoted
from presidentlog.league.store_log import STORE_LOG_ID, may_be_game
from presidentlog.log.chain import fingerprint, first_break
from presidentlog.log.pending import now
from presidentlog.log.verification import Check, check_log
from presidentlog.service.caller import Caller
from presidentlog.service.repository import GameRepository
from presidentlog.store import catalogue, events, keys, standings
from presidentlog.store.database import Store, key_path

_REBUILD = "Run `presidentlog rebuild`."


class Upkeep:
    def __init__(self, repository: GameRepository) -> None:
        self._repository, self._store = repository, repository.store

    def count(self) -> int:
        with self._store.reading() as db:
            return catalogue.count(db)

    def check_health(self) -> None:
        """Anybody may ask, so the error names no file."""
        if not self._store.can_be_written():
            raise StoreError("The store cannot be written: its disk is full, or it is read-only or gone.")

    def verify(self, caller: Caller, id: str, against: str | None = None) -> Check:
        caller.must_open(id)
        with self._store.reading() as db:
            rows = events.read(db, id) if may_be_game(id) else []
        if not rows:
            raise NotFoundError(f"There is no game {quoted(id)}.")
        return check_log(id, rows, against)

    def verify_all(self, caller: Caller) -> Iterator[Check]:
        """One game at a time, so that memory does not grow with the store. What is no game's has the store's id."""
        caller.must_own()
        yield from _check_store(self._store)
        try:
            keys.existing_key(self._store)
        except KeyFileError as error:
            yield Check(STORE_LOG_ID, False, 0, message=error.message)
        for id in _game_ids(self._store):
            check = self.verify(caller, id)
            if check.ok and not self._is_listed_rightly(id):
                stale = f"The list of games does not say what the log of game {id} does. {_REBUILD}"
                check = check._replace(ok=bool(check.notes), message=stale)  # a mended rule may account for it
            yield check
        if not self._are_standings_right():
            yield Check(STORE_LOG_ID, False, 0, message=f"The standings do not match the rounds. {_REBUILD}")

    def find_fingerprint(self, caller: Caller, against: str) -> str | None:
        """The game that had this fingerprint, if one did."""
        caller.must_own()
        seq = int(against.partition("-")[0])
        for id in _game_ids(self._store):
            with self._store.reading() as db:
                if any(fingerprint(seq, row.hash) == against for row in events.read(db, id, seq - 1, seq)):
                    return id
        return None

    def rebuild(self, caller: Caller) -> Iterator[tuple[str, str | None]]:
        """Makes every projection anew. Gives each game's id, and why it was left out if it was."""
        caller.must_own()
        with self._store.writing() as db:
            catalogue.forget_strays(db)
        for id in _game_ids(self._store):
            try:
                while not self._project(id):
                    pass
                yield id, None
            except DamagedError as error:
                yield id, error.message

    def backup(self, caller: Caller, target: Path) -> bool:
        """The copy takes its name only once it is whole and checked. Says whether there was a key to go with it.

        A copy of a damaged store is kept all the same, under a name that says so.
        """
        caller.must_own()
        if target.exists() or key_path(target).exists():
            raise StoreError(f"{target} or its key file already exists. Choose a new name for the backup.")
        key = lost_key = None
        try:
            key = keys.existing_key(self._store)
        except KeyFileError as error:
            lost_key = error.message
        partial = target.with_name(target.name + ".partial")
        try:
            partial.unlink(missing_ok=True)
            self._store.copy_to(partial)
            problem = _first_damage(partial)
            kept_as = target.with_name(target.name + ".damaged") if problem else target
            if key:
                keys.copy_key(key, kept_as)
            partial.replace(kept_as)
        except OSError as error:
            raise StoreError(f"Cannot write the backup {target}: {error.strerror}.") from error
        finally:
            with suppress(OSError):
                partial.unlink(missing_ok=True)
        if problem:
            raise DamagedError(f"The store is damaged, so its copy is called {kept_as}. {problem}")
        if lost_key:
            raise DamagedError(f"{target} has the games, but no key, so no token will open it. {lost_key}")
        return key is not None

    def purge(self, caller: Caller, id: str) -> None:
        """The one way to erase. A tombstone keeps the id, the day and the last fingerprint."""
        caller.must_own()
        with self._store.writing() as db:
            head = events.head(db, id) if may_be_game(id) else None
            if not head:
                raise NotFoundError(f"There is no game {quoted(id)}.")
            fields = {"type": "game_purged", "purged": id, "fingerprint": fingerprint(*head)}
            events.append(db, STORE_LOG_ID, [self._repository.store_log(db).add(caller.viewer.by, fields)])
            events.purge(db, id, now(), fingerprint(*head))
            catalogue.forget(db, id)
        self._repository.cache.drop(id)
        self._store.scrub()
        self._repository.announce(id)

    def _project(self, id: str) -> bool:
        """False if the game moved on meanwhile."""
        game = self._repository.load_copy(id, events.ALL)
        projected = catalogue.projection(game) if game.version else None
        with self._store.writing() as db:
            if events.version(db, id) != game.version:
                return False
            if projected:
                catalogue.forget_rounds(db, id)
                catalogue.project(db, projected)
                catalogue.drop_digest(db, id)
        return True

    def _are_standings_right(self) -> bool:
        with suppress(StoreError), self._store.reading() as db:
            return standings.match_rounds(db, self._repository.store_log(db).merged)
        return False

    def _is_listed_rightly(self, id: str) -> bool:
        game = self._repository.load_copy(id, events.ALL)
        with self._store.reading() as db:
            has_moved_on = events.head(db, id) != (game.version, game.head)
            return has_moved_on or catalogue.matches(db, catalogue.projection(game))


def _check_store(store: Store) -> Iterator[Check]:
    """What is wrong with the file, with the store's own log, or with games that have vanished."""
    if damage := store.damage():
        message = f"The database file is damaged ({'; '.join(damage)}). Restore it from a backup."
        yield Check(STORE_LOG_ID, False, 0, message=message)
    with store.reading() as db:
        broken = first_break(STORE_LOG_ID, events.read(db, STORE_LOG_ID))
        vanished = catalogue.without_events(db)
    if broken:
        yield Check(STORE_LOG_ID, False, 0, None, broken[0], f"Event {broken[0]} of the store's own log {broken[1]}.")
    for id in vanished:
        yield Check(id, False, 0, None, 1, f"Event 1 of game {id} is missing, and so are all the others.")


def _first_damage(copy: Path) -> str | None:
    with closing(Store(copy, read_only=True)) as store:
        for check in _check_store(store):
            return check.message
        for id in _game_ids(store):
            with store.reading() as db:
                if broken := first_break(id, events.read(db, id)):
                    return f"Event {broken[0]} of game {id} {broken[1]}."
    return None


def _game_ids(store: Store) -> Iterator[str]:
    id: str | None = ""
    while id is not None:
        if id and id != STORE_LOG_ID:
            yield id
        with store.reading() as db:
            id = events.next_game(db, id)
