"""Import and export."""

import json
from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from presidentlog.errors import ConflictError, DamagedError, UnreadableError
from presidentlog.log.chain import GENESIS, Data, Row, encode, link
from presidentlog.log.draft import Draft
from presidentlog.log.game import Game
from presidentlog.log.proof import check_chain
from presidentlog.log.sight import sealed, visible_secrets
from presidentlog.log.transcript import draft_record, write_plog
from presidentlog.notation.reader import read_record
from presidentlog.notation.writer import write_game
from presidentlog.service.caller import Caller
from presidentlog.service.corrections import check_readable
from presidentlog.service.desk import Desk, check_seq
from presidentlog.service.games import new_id
from presidentlog.store import catalogue, events
from presidentlog.store.database import Database


class Imported(NamedTuple):
    id: str
    version: int
    status: str  # created, extended or unchanged
    findings: int
    warnings: tuple[str, ...] = ()


class Transfer:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def import_plog(self, caller: Caller, data: bytes | str, as_new: bool = False) -> Imported:
        """Two texts are one game if they are written back alike."""
        caller.must_own()
        record, course = read_record(data)
        draft, findings = Draft(Game(new_id()), caller.viewer.by), len(course.findings())
        draft_record(draft, record, course)
        digest = _digest(write_game(course, record.notes))
        with self._desk.store.writing() as db:
            if again := self._desk.answered(db, caller):
                return Imported(again.game, again.version, "created", findings, record.warnings)
            if not as_new and (known := self._stored_as(db, digest)):
                return Imported(known, (events.head(db, known) or (0,))[0], "unchanged", findings, record.warnings)
            self._desk.save(db, draft, caller)
            catalogue.set_digest(db, draft.game.id, digest, imported=True)
        return Imported(draft.game.id, draft.game.version, "created", findings, record.warnings)

    def import_log(self, caller: Caller, id: str, rows: list[Row], as_new: bool = False) -> Imported:
        """A log keeps its id and hashes. A longer one adds its new events, and one that forks is refused."""
        caller.must_own()
        findings = len(fold_log(id, rows).course.findings())
        if as_new:
            id = new_id()
            rows = list(_rechained(id, rows))
        with self._desk.lock(id), self._desk.store.writing() as db:
            if again := self._desk.answered(db, caller):
                return Imported(again.game, again.version, "created", findings)
            if when := events.purged_at(db, id):
                raise ConflictError(f"Game {id} was purged on {when[:10]}. Import it as a new game to keep a copy.")
            stored = events.read(db, id)
            for ours, theirs in zip(stored, rows, strict=False):
                if ours.hash != theirs.hash:
                    message = f"This log forks from game {id} at seq {ours.seq}. Import it as new to keep both."
                    raise ConflictError(message, code="fork")
            revealed = events.add_secrets(db, id, rows[: len(stored)])
            events.append(db, id, rows[len(stored) :], caller.request)
            self._desk.drop(id)
            game = self._desk.current(db, id)
            catalogue.project(db, game)
            catalogue.drop_digest(db, id)
            self._desk.drop(id)
        self._desk.announce(id)
        status = "created" if not stored else "extended" if revealed or len(rows) > len(stored) else "unchanged"
        return Imported(id, game.version, status, findings)

    def export_plog(self, caller: Caller, id: str, at: int | None = None) -> str:
        with self._desk.view(caller, id, at) as (game, course):
            return write_plog(game, course)

    def export_log(self, caller: Caller, id: str, at: int | None = None) -> list[Row]:
        """Every event, less the secret parts that the caller may not see. It verifies all the same."""
        with self._desk.open(caller, id) as game:
            check_seq(game, at or game.version)
            with self._desk.store.reading() as db:
                rows = events.read(db, id, 0, at or game.version)
            seals = sealed(game)
            return [
                row._replace(secrets=visible_secrets(game, seals, caller.viewer, json.loads(row.body), row.secrets))
                if row.secrets
                else row
                for row in rows
            ]

    def _stored_as(self, db: Database, digest: str) -> str | None:
        """Games that have changed since the last import get their digests now, and not on every action."""
        while stale := catalogue.undigested(db):
            for id in stale:
                game = Game(id)
                try:
                    game.take_rows(events.read(db, id))
                    catalogue.set_digest(db, id, _digest(write_plog(game, game.course)))
                except (DamagedError, LookupError):
                    catalogue.set_digest(db, id, "")
        return catalogue.with_digest(db, digest)


def fold_log(id: str, rows: list[Row]) -> Game:
    """A log from outside as a game. Raises `UnreadableError` if it is not whole, or means nothing."""
    if broken := check_chain(id, rows):
        raise UnreadableError(f"Event {broken[0]} {broken[1]}, so the log has been altered.", line=broken[0])
    game = Game(id)
    try:
        game.take_rows(rows)
    except DamagedError as error:
        message = error.message if "newer" in error.message else "This event does not fit the log before it."
        raise UnreadableError(message, line=min(game.version + 1, len(rows))) from error
    check_readable(game, 1)
    return game


def _digest(plog: str) -> str:
    return sha256(plog.encode()).hexdigest()


def _rechained(id: str, rows: list[Row]) -> Iterator[Row]:
    head = GENESIS
    for row in rows:
        data: Data = json.loads(row.body)
        body = encode(data | {"game": id}) if row.seq == 1 else row.body
        head = link(head, body)
        yield Row(row.seq, body, head, row.secrets)
