"""Import and export."""

import json
from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from presidentlog.cards.faces import UNKNOWN, Cards
from presidentlog.errors import ConflictError, DamagedError, UnreadableError
from presidentlog.log.chain import GENESIS, Data, Row, encode, first_break, link
from presidentlog.log.codec import masked, secret_parts
from presidentlog.log.game_log import GameLog
from presidentlog.log.pending import PendingEvents
from presidentlog.log.transcript import add_record, write_plog
from presidentlog.log.visibility import hidden_ids, visible_secrets
from presidentlog.notation.headers import header, read_date
from presidentlog.notation.reader import read_record
from presidentlog.notation.writer import write_game
from presidentlog.referee.history import GameHistory
from presidentlog.service.caller import Caller
from presidentlog.service.corrections import check_readable
from presidentlog.service.games import new_id
from presidentlog.service.repository import GameRepository, checked_rows
from presidentlog.service.retries import first_time
from presidentlog.store import answers, catalogue, events
from presidentlog.store.answers import Answered
from presidentlog.store.database import Database

_DIGESTS_AT_ONCE = 200
_LIVE_GAMES_COMPARED = 20


class Imported(NamedTuple):
    id: str
    version: int
    status: str  # created, extended or unchanged
    findings: int
    warnings: tuple[str, ...] = ()


class Transfer:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository

    def import_plog(self, caller: Caller, data: bytes | str, as_new: bool = False) -> Imported:
        """A text is a stored game if it is written back alike, but for hands and gifts that it leaves hidden."""
        caller.must_own()
        record, history = read_record(data)
        pending, findings = PendingEvents(GameLog(new_id()), caller.viewer.by), len(history.findings())
        add_record(pending, record, history)
        public_text = write_game(_masked(history), record.notes)
        source, digest = _digest(write_game(history, record.notes)), _digest(public_text)
        known = None if as_new else self._stored_as(history, digest) or self._start_of(history, public_text)
        projected = catalogue.projection(pending.game)
        with self._repository.store.writing() as db:
            if again := _answered(db, caller, findings):
                return again
            known = None if as_new else catalogue.imported_from(db, source) or known
            if known and (head := events.head(db, known)):
                return _kept(db, caller, Imported(known, head[0], "unchanged", findings, record.warnings))
            events.append(db, pending.game.id, pending.rows)
            catalogue.project(db, projected)
            catalogue.set_digest(db, pending.game.id, digest, source)
            return _kept(
                db, caller, Imported(pending.game.id, pending.game.version, "created", findings, record.warnings)
            )

    def import_log(self, caller: Caller, id: str, rows: list[Row], as_new: bool = False) -> Imported:
        """A log keeps its id and hashes. A longer one adds its new events, and one that forks is refused."""
        caller.must_own()
        game = fold_log(id, rows)
        findings = len(game.history.findings())
        if as_new:
            id = game.id = new_id()
            rows = list(_rechained(id, rows))
        projected = catalogue.projection(game)
        with self._repository.store.writing() as db:
            if again := _answered(db, caller, findings):
                return again
            if when := events.purged_at(db, id):
                raise ConflictError(f"Game {id} was purged on {when[:10]}. Import it as a new game to keep a copy.")
            stored = events.version(db, id)
            _check_same_start(db, id, rows[:stored])
            revealed = events.add_secrets(db, id, rows[:stored])
            if len(rows) > stored:
                events.append(db, id, rows[stored:])
                catalogue.project(db, projected)
                catalogue.drop_digest(db, id)
            status = "created" if not stored else "extended" if revealed or len(rows) > stored else "unchanged"
            imported = _kept(db, caller, Imported(id, max(stored, len(rows)), status, findings))
        self._repository.cache.drop(id)  # it may lack secrets that the store now has
        self._repository.announce(id)
        return imported

    def export_plog(self, caller: Caller, id: str, at: int | None = None) -> str:
        with self._repository.view(caller, id, at) as (game, history):
            return write_plog(game, history)

    def export_log(self, caller: Caller, id: str, at: int | None = None) -> list[Row]:
        """Every event, less the secret parts that the caller may not see. It verifies all the same."""
        with self._repository.view(caller, id, at) as (then, _), self._repository.store.reading() as db:
            rows = checked_rows(db, id, 0, then.version)
        if caller.viewer.local:
            return rows
        with self._repository.open(caller, id) as game:
            hidden = hidden_ids(game)
            return [
                row._replace(secrets=visible_secrets(game, hidden, caller.viewer, json.loads(row.body), row.secrets))
                if row.secrets
                else row
                for row in rows
            ]

    def _stored_as(self, history: GameHistory, digest: str) -> str | None:
        self._refresh_digests()
        with self._repository.store.reading() as db:
            alike = catalogue.with_digest(db, digest)
        for id in alike:
            game = self._whole(id)
            if game and _hides_only(history, game):
                return id
        return None

    def _start_of(self, history: GameHistory, public_text: str) -> str | None:
        """The live game that this was exported from in mid-round, if play has gone on since."""
        setup, lines = history.steps[0].action, public_text.splitlines()
        if not (history.state.in_play and any(step.action.cards or step.action.hands for step in history.steps)):
            return None
        with self._repository.store.reading() as db:
            date = read_date(header(setup.headers, "Date"))
            alike = catalogue.recorded_live(db, setup.names[0][1], date, _LIVE_GAMES_COMPARED)
        for game in filter(None, map(self._whole, alike)):
            stored = write_plog(game, _masked(game.history)).splitlines()
            if len(stored) >= len(lines) and all(map(_is_same_line, lines, stored)) and _hides_only(history, game):
                return game.id
        return None

    def _refresh_digests(self) -> None:
        """Games that have changed since the last import get their digests now, and not on every action."""
        with self._repository.store.reading() as db:
            stale = catalogue.undigested(db)
        for first in range(0, len(stale), _DIGESTS_AT_ONCE):
            made = {}
            for id in stale[first : first + _DIGESTS_AT_ONCE]:
                game = self._whole(id)
                made[id] = (game.version, _digest(write_plog(game, _masked(game.history)))) if game else (0, "")
            with self._repository.store.writing() as db:
                for id, (version, digest) in made.items():
                    if version in (0, events.version(db, id)):
                        catalogue.set_digest(db, id, digest)

    def _whole(self, id: str) -> GameLog | None:
        """None for a game that is damaged or gone."""
        try:
            game = self._repository.load_copy(id, events.ALL)
        except DamagedError:
            return None
        return game if game.version else None


def _answered(db: Database, caller: Caller, findings: int) -> Imported | None:
    first = first_time(db, caller)
    if isinstance(first, Answered):
        return Imported(*first.answer)
    return first and Imported(first.game, first.last, "created", findings)


def _kept(db: Database, caller: Caller, imported: Imported) -> Imported:
    if caller.request:
        answers.keep(db, caller.request, imported.id, imported)
    return imported


def _check_same_start(db: Database, id: str, rows: list[Row]) -> None:
    """A hash covers all that came before, so the chains are compared in full only to say where they part."""
    if rows and [row.hash for row in events.read(db, id, len(rows) - 1, len(rows))] != [rows[-1].hash]:
        pairs = zip(events.read(db, id), rows, strict=False)
        seq = next((theirs.seq for ours, theirs in pairs if ours.hash != theirs.hash), len(rows))
        raise ConflictError(f"This log forks from game {id} at seq {seq}. Import it as new to keep both.", code="fork")


def _masked(history: GameHistory) -> GameHistory:
    """For writing only: the same steps, with every hand and gift face down."""
    other = history.branch(len(history.steps))
    other.steps = [step._replace(action=masked(step.action)) for step in history.steps]
    return other


def _secret_cards(history: GameHistory) -> list[Cards]:
    return [cards for step in history.steps for cards, _ in secret_parts(step.action)]


def _hides_only(history: GameHistory, game: GameLog) -> bool:
    """Whether each hand and gift is either the stored game's or face down."""
    pairs = zip(_secret_cards(history), _secret_cards(game.history), strict=False)
    return all(offered == stored or set(offered) == {UNKNOWN} for offered, stored in pairs)


def _is_same_line(offered: str, stored: str) -> bool:
    """The stored one may have gained notes."""
    return stored == offered or stored.startswith(f"{offered} {{")


def fold_log(id: str, rows: list[Row]) -> GameLog:
    """A log from outside as a game. Raises `UnreadableError` if it is not whole, or means nothing."""
    if broken := first_break(id, rows):
        raise UnreadableError(f"Event {broken[0]} {broken[1]}, so the log has been altered.", line=broken[0])
    game = GameLog(id)
    try:
        game.load(rows)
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
