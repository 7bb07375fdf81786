"""Looking after the store: checking it, copying it, rebuilding its projections, and erasing a game."""

from collections.abc import Iterator
from pathlib import Path

from presidentlog.errors import DamagedError, NotFoundError, StoreError, quoted
from presidentlog.history.ledger import LEDGER_ID, may_be_game
from presidentlog.log.chain import fingerprint
from presidentlog.log.draft import now
from presidentlog.log.game import Game
from presidentlog.log.proof import Check, check_chain, check_log
from presidentlog.service.caller import Caller
from presidentlog.service.desk import Desk
from presidentlog.store import catalogue, events
from presidentlog.store.keys import copy_key, key_path


class Upkeep:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._store = desk, desk.store

    def count(self) -> int:
        with self._store.reading() as db:
            return catalogue.count(db)

    def verify(self, caller: Caller, id: str, against: str | None = None) -> Check:
        caller.must_open(id)
        with self._store.reading() as db:
            rows = events.read(db, id) if may_be_game(id) else []
        if not rows:
            raise NotFoundError(f"There is no game {quoted(id)}.")
        return check_log(id, rows, against)

    def verify_all(self, caller: Caller) -> Iterator[Check]:
        """One game at a time, so that memory does not grow with the store."""
        caller.must_own()
        with self._store.reading() as db:
            broken = check_chain(LEDGER_ID, events.read(db, LEDGER_ID))
            vanished = catalogue.without_events(db)
        if broken:
            yield Check(LEDGER_ID, False, 0, None, broken[0], f"Event {broken[0]} of the store's own log {broken[1]}.")
        for id in vanished:
            yield Check(id, False, 0, None, 1, f"Event 1 of game {id} is missing, and so are all the others.")
        for id in self._ids():
            yield self.verify(caller, id)

    def find_fingerprint(self, caller: Caller, against: str) -> str | None:
        """The game that had this fingerprint, if one did."""
        caller.must_own()
        seq = int(against.partition("-")[0])
        for id in self._ids():
            with self._store.reading() as db:
                if any(fingerprint(seq, row.hash) == against for row in events.read(db, id, seq - 1, seq)):
                    return id
        return None

    def rebuild(self, caller: Caller) -> Iterator[tuple[str, str | None]]:
        """Makes every projection anew. Gives each game's id, and why it was left out if it was."""
        caller.must_own()
        with self._store.writing() as db:
            catalogue.forget_strays(db)
        for id in self._ids():
            problem = None
            with self._store.writing() as db:
                game = Game(id)
                try:
                    game.take_rows(events.read(db, id))
                    catalogue.project(db, game)
                    catalogue.drop_digest(db, id)
                except DamagedError as error:
                    problem = error.message
            yield id, problem

    def backup(self, caller: Caller, target: Path) -> None:
        """The copy takes its name only once it is whole. The key goes with it, so that tokens still work."""
        caller.must_own()
        if target.exists() or key_path(target).exists():
            raise StoreError(f"{target} or its key file already exists. Choose a new name for the backup.")
        partial = target.with_name(target.name + ".partial")
        try:
            partial.unlink(missing_ok=True)
            try:
                self._store.copy_to(partial)
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)
        except OSError as error:
            raise StoreError(f"Cannot write the backup {target}: {error.strerror}.") from error
        copy_key(self._store.path, target)

    def purge(self, caller: Caller, id: str) -> None:
        """The one way to erase. A tombstone keeps the id, the day and the last fingerprint."""
        caller.must_own()
        with self._desk.lock(id), self._store.writing() as db:
            head = events.head(db, id) if may_be_game(id) else None
            if not head:
                raise NotFoundError(f"There is no game {quoted(id)}.")
            fields = {"type": "game_purged", "purged": id, "fingerprint": fingerprint(*head)}
            events.append(db, LEDGER_ID, [self._desk.ledger(db).add(caller.viewer.by, fields)])
            events.purge(db, id, now(), fingerprint(*head))
            catalogue.forget(db, id)
            self._desk.drop(id)
        self._store.scrub()
        self._desk.announce(id)

    def _ids(self) -> Iterator[str]:
        id: str | None = ""
        while id is not None:
            if id and id != LEDGER_ID:
                yield id
            with self._store.reading() as db:
                id = events.next_game(db, id)
