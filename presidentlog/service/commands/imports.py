"""Stores games from files. What the store has already is recognised, and not stored twice."""

from collections.abc import Callable

from presidentlog.answers.imports import FilePreview, ImportedFile
from presidentlog.answers.record import Imported
from presidentlog.errors import BusyError, ConflictError
from presidentlog.inputs import USUAL_CHOICES, GameFilter, ImportChoices
from presidentlog.log.files import GameFile, LogFile, load_log
from presidentlog.service.caller import Caller
from presidentlog.service.commands.games import new_game_id
from presidentlog.service.commands.importing import logs, previewing
from presidentlog.service.commands.importing.ahead import AsNew
from presidentlog.service.commands.importing.batch import Batch
from presidentlog.service.commands.importing.known_games import KnownGames
from presidentlog.service.commands.importing.matching import Matcher
from presidentlog.service.commands.importing.names import Names
from presidentlog.service.commands.importing.planning import Planner
from presidentlog.service.commands.retries import kept_from_first_time
from presidentlog.service.repository import GameRepository
from presidentlog.service.views.standings import StandingsViews
from presidentlog.store import answers, import_memory, log_index, projections
from presidentlog.store.answers import KeptAnswer
from presidentlog.store.database import Database

Progress = Callable[[int, int], None]  # told how many rounds are done, and how many there are

_TRIES = 5


class ImportCommands:
    def __init__(self, repository: GameRepository, standings: StandingsViews) -> None:
        self._repository, self._store, self._standings = repository, repository.store, standings
        self._known = KnownGames(repository)

    def import_file(self, caller: Caller, file: GameFile, as_new: bool = False) -> Imported:
        """For a file that holds one game."""
        return self.import_games(caller, file, ImportChoices(as_new)).first

    def import_games(
        self,
        caller: Caller,
        file: GameFile,
        choices: ImportChoices = USUAL_CHOICES,
        progress: Progress = lambda done, rounds: None,
    ) -> ImportedFile:
        """The whole file is stored, or none of it."""
        caller.must_own()
        if isinstance(file, LogFile):
            return ImportedFile([self._import_log(caller, file, choices)])
        for _ in range(_TRIES):
            with self._store.reading() as db:
                if again := _first_answer(db, caller):
                    return again
            planner = Planner(self._store, self._known, caller, file, choices)
            if stored := self._commit(caller, self._batch(planner, progress), planner):
                return stored
        raise BusyError("Others keep writing to this file's games. Nothing was stored; try again.")

    def import_if_new(self, caller: Caller, game: AsNew) -> ImportedFile | None:
        """None if the store may have it, or have something to say of it, which only `import_games` can tell."""
        caller.must_own()
        self._known.refresh_digests()
        batch = Batch(self._store.glance(log_index.last_position))
        if not Matcher(self._store, self._known, game.today).is_plainly_new(game.opening):
            return None
        names = Names(self._store, {})
        if self._store.glance(import_memory.kept_roles) or any(names.stored_as(name) != name for name in game.names):
            return None
        batch.add(game.change)
        with self._store.writing() as db:
            if batch.is_out_of_date(db):
                return None
            batch.store(db)
        return ImportedFile(batch.imported, game.warnings)

    def preview(self, caller: Caller, file: GameFile, choices: ImportChoices = USUAL_CHOICES) -> FilePreview:
        caller.must_own()
        if isinstance(file, LogFile):
            return previewing.preview_log(self._store, file, choices.as_new)
        planner = Planner(self._store, self._known, caller, file, choices)
        return previewing.preview_written(self._store, planner, lambda: self._standings.table(GameFilter()).players)

    def _batch(self, planner: Planner, progress: Progress) -> Batch:
        batch = Batch(self._store.glance(log_index.last_position))
        planner.read()
        planner.check_is_settled()
        games, rounds = len(planner.brought.games), planner.rounds
        progress(0, rounds)
        added = map(batch.add_plan, planner.plans())  # so that no plan is held while the next is made
        for done, _ in enumerate(added, 1):
            progress(rounds * done // games, rounds)
        planner.check_is_settled()
        if not batch.imported:
            raise ConflictError("Every game in this file was erased here. Import it as new to have them again.")
        if any(each.status != "unchanged" for each in batch.imported):
            planner.names.warn_of_former_names(planner.proposal)
            if planner.kind != "notation":
                planner.names.warn_of_newcomers(planner.tables(), planner.proposal)
        return batch

    def _commit(self, caller: Caller, batch: Batch, planner: Planner) -> ImportedFile | None:
        """None if the store has changed under it."""
        proposal = planner.proposal
        with self._store.writing() as db:
            if again := _first_answer(db, caller):
                return again
            if batch.is_out_of_date(db):
                return None
            batch.store(db)
            planner.names.remember(db, caller.viewer.by)
            import_memory.keep_roles(db, proposal.to_keep, proposal.in_words)
            imported = _keep_answer(
                db, caller, ImportedFile(batch.imported, proposal.warnings, planner.kind != "notation")
            )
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


def _first_answer(db: Database, caller: Caller) -> ImportedFile | None:
    """Earlier releases kept the answer for one game alone, or only its events."""
    first = kept_from_first_time(db, caller)
    if not isinstance(first, KeptAnswer):
        return first and ImportedFile([Imported(first.game, first.last, "created", 0)])
    if isinstance(first.answer[0], str):
        return ImportedFile([Imported(*first.answer)])
    games, warnings, *holds_many = first.answer
    return ImportedFile([Imported(*game) for game in games], warnings, any(holds_many) or len(games) > 1)


def _keep_answer(db: Database, caller: Caller, imported: ImportedFile) -> ImportedFile:
    if caller.request:
        answers.keep(db, caller.request.id, imported.games[0].id, imported)
    return imported
