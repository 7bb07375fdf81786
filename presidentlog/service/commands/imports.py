"""Stores games from files. A game that the store has already is recognised, and not stored twice."""

import json
from collections.abc import Iterator
from hashlib import sha256
from typing import assert_never

from presidentlog.answers.record import Imported, ImportStatus
from presidentlog.cards.faces import UNKNOWN, Cards
from presidentlog.engine.actions import cards_of
from presidentlog.errors import ConflictError, DamagedError, ForkError
from presidentlog.log.chain import GENESIS, Row, encode, link
from presidentlog.log.files import GameFile, LogFile, NotationFile, load_log
from presidentlog.log.game_log import GameLog
from presidentlog.log.game_view import GameView
from presidentlog.log.pending import PendingEvents
from presidentlog.log.roles import LOCAL
from presidentlog.log.secrets import secret_parts
from presidentlog.log.transcript import add_record, write_face_down, write_plog
from presidentlog.notation.headers import header, read_date
from presidentlog.notation.reader import read_record
from presidentlog.notation.writer import write_game
from presidentlog.referee.history import GameHistory
from presidentlog.service.caller import Caller
from presidentlog.service.commands.games import new_game_id
from presidentlog.service.commands.retries import kept_from_first_time
from presidentlog.service.repository import GameRepository
from presidentlog.store import answers, catalogue, events, log_index, projections
from presidentlog.store.answers import KeptAnswer
from presidentlog.store.database import Database

_DIGESTS_AT_ONCE = 200
_LIVE_GAMES_COMPARED = 20


class ImportCommands:
    def __init__(self, repository: GameRepository) -> None:
        self._repository, self._store = repository, repository.store

    def import_file(self, caller: Caller, file: GameFile, as_new: bool = False) -> Imported:
        caller.must_own()
        match file:
            case NotationFile():
                return self._import_notation(caller, file, as_new)
            case LogFile():
                return self._import_log(caller, file, as_new)
            case _:
                assert_never(file)

    def _import_notation(self, caller: Caller, file: NotationFile, as_new: bool) -> Imported:
        """A text is a stored game if it is written back alike, but for hands and gifts that it leaves hidden."""
        record, history = read_record(file.data)
        pending, findings = PendingEvents(GameLog(new_game_id()), caller.viewer.by), len(history.findings())
        add_record(pending, record, history)
        public_text = write_face_down(history, record.notes)
        source, digest = _digest(write_game(history, record.notes)), _digest(public_text)
        known = (
            None if as_new else self._stored_as(history, digest) or self._live_game_starting_with(history, public_text)
        )
        projection = projections.projection_of(pending.game)
        with self._store.writing() as db:
            if again := _first_answer(db, caller, findings):
                return again
            known = None if as_new else catalogue.imported_from(db, source) or known
            if known and (head := events.head(db, known)):
                return _keep_answer(db, caller, Imported(known, head.seq, "unchanged", findings, record.warnings))
            events.append(db, pending.game.id, pending.rows)
            projections.keep(db, projection)
            catalogue.set_digest(db, pending.game.id, digest, source)
            return _keep_answer(
                db, caller, Imported(pending.game.id, pending.game.version, "created", findings, record.warnings)
            )

    def _import_log(self, caller: Caller, file: LogFile, as_new: bool) -> Imported:
        """A log keeps its id and hashes. A longer one adds its new events, and one that forks is refused."""
        id, rows = file
        game = load_log(file)
        findings = len(game.history.findings())
        if as_new:
            id = game.id = new_game_id()
            rows = list(_rechained(id, rows))
        projection = projections.projection_of(game)
        with self._store.writing() as db:
            if again := _first_answer(db, caller, findings):
                return again
            if when := log_index.purged_at(db, id):
                raise ConflictError(f"Game {id} was purged on {when[:10]}. Import it as a new game to keep a copy.")
            stored = events.version(db, id)
            _check_same_start(db, id, rows[:stored])
            secrets_before = events.count_secrets(db, id)
            events.add_secrets(db, id, rows[:stored])
            is_extended = len(rows) > stored or events.count_secrets(db, id) > secrets_before
            if len(rows) > stored:
                events.append(db, id, rows[stored:])
                projections.keep(db, projection)
                catalogue.drop_digest(db, id)
            status: ImportStatus = "created" if not stored else "extended" if is_extended else "unchanged"
            imported = _keep_answer(db, caller, Imported(id, max(stored, len(rows)), status, findings))
        self._repository.cache.drop(id)  # it may lack secrets that the store now has
        self._repository.announce(id)
        return imported

    def _stored_as(self, history: GameHistory, digest: str) -> str | None:
        self._refresh_digests()
        with self._store.reading() as db:
            alike = catalogue.with_digest(db, digest)
        for id in alike:
            game = self._load_if_sound(id)
            if game and _differs_only_by_hiding(history, game):
                return id
        return None

    def _live_game_starting_with(self, history: GameHistory, public_text: str) -> str | None:
        """The live game that this was exported from in mid-round, if play has gone on since."""
        setup, lines = history.setup, public_text.splitlines()
        if not (
            history.state.in_play and any(cards_of(step.action) or secret_parts(step.action) for step in history.steps)
        ):
            return None
        with self._store.reading() as db:
            date = read_date(header(setup.headers, "Date"))
            alike = catalogue.recorded_live(db, setup.names[0][1], date, _LIVE_GAMES_COMPARED)
        for game in filter(None, map(self._load_if_sound, alike)):
            stored = write_plog(GameView(game, LOCAL), all_face_down=True).splitlines()
            if (
                len(stored) >= len(lines)
                and all(map(_is_same_line, lines, stored))
                and _differs_only_by_hiding(history, game)
            ):
                return game.id
        return None

    def _refresh_digests(self) -> None:
        """Games that have changed since the last import get their digests now, and not on every action."""
        with self._store.reading() as db:
            stale = catalogue.without_digest(db)
        for first in range(0, len(stale), _DIGESTS_AT_ONCE):
            made = {}
            for id in stale[first : first + _DIGESTS_AT_ONCE]:
                game = self._load_if_sound(id)
                made[id] = (
                    (game.version, _digest(write_plog(GameView(game, LOCAL), all_face_down=True))) if game else (0, "")
                )
            with self._store.writing() as db:
                for id, (version, digest) in made.items():
                    if version in (0, events.version(db, id)):
                        catalogue.set_digest(db, id, digest)

    def _load_if_sound(self, id: str) -> GameLog | None:
        """None for a game that is damaged or gone."""
        try:
            game = self._repository.load_copy(id)
        except DamagedError:
            return None
        return game if game.version else None


def _first_answer(db: Database, caller: Caller, findings: int) -> Imported | None:
    first = kept_from_first_time(db, caller)
    if isinstance(first, KeptAnswer):
        return Imported(*first.answer)
    return first and Imported(first.game, first.last, "created", findings)


def _keep_answer(db: Database, caller: Caller, imported: Imported) -> Imported:
    if caller.request:
        answers.keep(db, caller.request.id, imported.id, imported)
    return imported


def _check_same_start(db: Database, id: str, rows: list[Row]) -> None:
    """A hash covers all that came before, so the chains are compared in full only to say where they part."""
    if rows and [row.hash for row in events.read(db, id, len(rows) - 1, len(rows))] != [rows[-1].hash]:
        pairs = zip(events.read(db, id), rows, strict=False)
        seq = next((theirs.seq for ours, theirs in pairs if ours.hash != theirs.hash), len(rows))
        raise ForkError(f"This log forks from game {id} at seq {seq}. Import it as new to keep both.")


def _secret_cards(history: GameHistory) -> list[Cards]:
    return [cards for step in history.steps for cards, _ in secret_parts(step.action)]


def _differs_only_by_hiding(history: GameHistory, game: GameLog) -> bool:
    """Whether each hand and gift is either the stored game's or face down."""
    pairs = zip(_secret_cards(history), _secret_cards(game.history), strict=False)
    return all(offered == stored or set(offered) == {UNKNOWN} for offered, stored in pairs)


def _is_same_line(offered: str, stored: str) -> bool:
    """The stored one may have gained notes."""
    return stored == offered or stored.startswith(f"{offered} {{")


def _digest(plog: str) -> str:
    return sha256(plog.encode()).hexdigest()


def _rechained(id: str, rows: list[Row]) -> Iterator[Row]:
    """The same events under another game id, and so with other hashes."""
    head = GENESIS
    for row in rows:
        body = encode(json.loads(row.body) | {"game": id}) if row.seq == 1 else row.body
        head = link(head, body)
        yield Row(row.seq, body, head, row.secrets)
