"""Stores games from files. What the store has already is recognised, and not stored twice."""

from collections.abc import Callable, Iterator

from presidentlog.answers.imports import FilePreview, ImportedFile
from presidentlog.answers.record import Imported
from presidentlog.errors import BusyError, ConflictError, ForkError
from presidentlog.inputs import USUAL_CHOICES, ImportChoices
from presidentlog.league.store_log import PlayersMerged
from presidentlog.log.files import GameFile, LogFile, SheetFile, load_log
from presidentlog.log.pending import local_day
from presidentlog.service.caller import Caller
from presidentlog.service.commands.games import new_game_id
from presidentlog.service.commands.importing import changes, logs, previewing
from presidentlog.service.commands.importing.ahead import AsNew
from presidentlog.service.commands.importing.batch import Batch
from presidentlog.service.commands.importing.known_games import KnownGames
from presidentlog.service.commands.importing.matching import Match, Matcher
from presidentlog.service.commands.importing.offers import Offers
from presidentlog.service.commands.retries import kept_from_first_time
from presidentlog.service.repository import GameRepository
from presidentlog.store import answers, catalogue, events, log_index, members, projections
from presidentlog.store.answers import KeptAnswer
from presidentlog.store.database import Database
from presidentlog.words import name_key

Progress = Callable[[int, int], None]  # told how many rounds are done, and how many there are

_TRIES = 5


class ImportCommands:
    def __init__(self, repository: GameRepository) -> None:
        self._repository, self._store = repository, repository.store
        self._known = KnownGames(repository)

    def import_file(self, caller: Caller, file: GameFile, as_new: bool = False) -> Imported:
        """For a file that holds one game."""
        return self.import_games(caller, file, ImportChoices(as_new)).first

    def import_games(
        self,
        caller: Caller,
        file: GameFile | SheetFile,
        choices: ImportChoices = USUAL_CHOICES,
        progress: Progress = lambda done, rounds: None,
    ) -> ImportedFile:
        """The whole file is stored, or none of it."""
        caller.must_own()
        if isinstance(file, LogFile):
            return ImportedFile([self._import_log(caller, file, choices)])
        offers = Offers(file, choices.names)
        for _ in range(_TRIES):
            with self._store.reading() as db:
                if again := _first_answer(db, caller):
                    return again
            batch = self._batch(caller, offers, choices, progress)
            if stored := self._commit(caller, batch, offers):
                return stored
        raise BusyError("Others keep writing to this file's games. Nothing was stored; try again.")

    def import_if_new(self, caller: Caller, game: AsNew) -> ImportedFile | None:
        """None if it may be a stored game, which only `import_games` can tell."""
        caller.must_own()
        self._known.refresh_digests()
        batch = Batch(self._store.glance(log_index.last_position))
        if not Matcher(self._store, self._known, game.today).is_plainly_new(game.opening):
            return None
        batch.add(game.change)
        with self._store.writing() as db:
            if batch.is_out_of_date(db):
                return None
            batch.store(db)
        return ImportedFile(batch.imported, game.warnings)

    def preview(
        self, caller: Caller, file: GameFile | SheetFile, choices: ImportChoices = USUAL_CHOICES
    ) -> FilePreview:
        caller.must_own()
        if isinstance(file, LogFile):
            return previewing.preview_log(self._store, file, choices.as_new)
        offers = Offers(file, choices.names)
        return previewing.preview_offers(self._store, offers, self._matches(offers, choices), _today(choices))

    def _matches(self, offers: Offers, choices: ImportChoices) -> Iterator[Match]:
        if choices.as_new:
            return (Match("created", offer) for offer in offers)
        self._known.refresh_digests()
        return map(Matcher(self._store, self._known, _today(choices)).match, offers)

    def _batch(self, caller: Caller, offers: Offers, choices: ImportChoices, progress: Progress) -> Batch:
        with self._store.reading() as db:
            batch, done = Batch(log_index.last_position(db)), 0
        for match in self._matches(offers, choices):
            progress(done, offers.rounds)
            done += match.offer.history.state.round.number
            if match.status == "differs" and not choices.keep_both:
                raise ForkError(
                    f"This looks like the stored game {match.id}, but differs. {match.where} "
                    "Nothing was stored. Import it as new to keep both.",
                    line=match.line,
                )
            if match.status in ("created", "differs"):
                batch.add(changes.creation(caller, match, _today(choices)))
            elif match.stored and (extension := changes.extension(caller, match)):
                batch.add(extension)
            else:
                batch.imported.append(self._unchanged(match))
        progress(offers.rounds, offers.rounds)
        return batch

    def _unchanged(self, match: Match) -> Imported:
        assert match.id
        with self._store.reading() as db:
            version = events.version(db, match.id)
        findings = len(match.offer.history.findings())
        return Imported(match.id, version, "unchanged", findings, tuple(changes.kept_headers(match)))

    def _commit(self, caller: Caller, batch: Batch, offers: Offers) -> ImportedFile | None:
        """None if the store has changed under it."""
        with self._store.writing() as db:
            if again := _first_answer(db, caller):
                return again
            if batch.is_out_of_date(db):
                return None
            batch.store(db)
            _remember_names(db, caller, offers)
            imported = _keep_answer(db, caller, ImportedFile(batch.imported, offers.warnings))
        for id in batch.extended:
            self._repository.announce(id)
        return imported

    def _import_log(self, caller: Caller, file: LogFile, choices: ImportChoices) -> Imported:
        game = load_log(file)
        findings = len(game.history.findings())
        if choices.as_new:
            game.id = new_game_id()
            file = LogFile(game.id, list(logs.rechained(game.id, file.rows)))
        projection = projections.projection_of(game)
        try:
            with self._store.writing() as db:
                if again := _first_answer(db, caller):
                    return again.games[0]
                imported = logs.store_log(db, file, projection, findings)
                _keep_answer(db, caller, ImportedFile([imported]))
        except ConflictError:
            if not choices.keep_both:
                raise
            return self._import_log(caller, file, ImportChoices(as_new=True))
        self._repository.announce(file.id)
        return imported


def _today(choices: ImportChoices) -> str:
    return choices.today or local_day()


def _remember_names(db: Database, caller: Caller, offers: Offers) -> None:
    """So that the file is recognised when it comes again. A name that has played, or has a link, stays its own."""
    if not offers.names:
        return
    taken = {*log_index.read_store_log(db).merged, *map(name_key, catalogue.player_names(db))}
    taken |= {name_key(member.name) for member in members.everyone(db)}
    written = {name_key(name) for names in offers.names_by_table() for name in names}
    for key, name in offers.names.items():
        if key in written and key not in taken:
            log_index.append_to_store_log(db, caller.viewer.by, PlayersMerged(key, name))


def _first_answer(db: Database, caller: Caller) -> ImportedFile | None:
    """Earlier releases kept the answer for one game alone, or only its events."""
    first = kept_from_first_time(db, caller)
    if not isinstance(first, KeptAnswer):
        return first and ImportedFile([Imported(first.game, first.last, "created", 0)])
    if isinstance(first.answer[0], str):
        return ImportedFile([Imported(*first.answer)])
    games, warnings = first.answer
    return ImportedFile([Imported(*game) for game in games], warnings)


def _keep_answer(db: Database, caller: Caller, imported: ImportedFile) -> ImportedFile:
    if caller.request:
        answers.keep(db, caller.request.id, imported.games[0].id, imported)
    return imported
