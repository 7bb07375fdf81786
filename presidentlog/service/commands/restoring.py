"""Takes a backup into a store. It only adds, so doing it twice, or over newer games, loses nothing."""

from presidentlog.answers.backups import Backup, LeftOut, Restored
from presidentlog.answers.record import Imported
from presidentlog.errors import ConflictError, UnreadableError
from presidentlog.inputs import USUAL_CHOICES, ImportChoices
from presidentlog.league.store_log import STORE_LOG_ID, PlayersMerged, RulesSaved, SeasonSaved
from presidentlog.log.files import LogFile
from presidentlog.service.caller import Caller
from presidentlog.service.commands.imports import ImportCommands
from presidentlog.service.commands.retries import answer_once, kept_from_first_time
from presidentlog.store import departures, log_index
from presidentlog.store.database import Database, Store
from presidentlog.words import name_key


class RestoreCommands:
    def __init__(self, store: Store, imports: ImportCommands) -> None:
        self._store, self._imports = store, imports

    def restore(self, caller: Caller, backup: Backup, choices: ImportChoices = USUAL_CHOICES) -> Restored:
        """A game that cannot be taken in does not keep the others out."""
        caller.must_own()
        with self._store.reading() as db:
            kept_from_first_time(db, caller)  # raises if the request's key was another's
        outcomes = [self._take_in(caller._replace(request=None), game, backup, choices) for game in backup.games]

        def finish(db: Database) -> Restored:
            _add_names_rules_and_seasons(db, caller, backup)
            games = [each for each in outcomes if isinstance(each, Imported)]
            return Restored(games, [each for each in outcomes if isinstance(each, LeftOut)])

        return answer_once(self._store, caller, STORE_LOG_ID, finish)

    def _take_in(
        self, caller: Caller, game: LogFile | LeftOut, backup: Backup, choices: ImportChoices
    ) -> Imported | LeftOut:
        if isinstance(game, LeftOut):
            return game
        try:
            (imported,) = self._imports.import_games(caller, game, choices).games
        except (UnreadableError, ConflictError) as error:
            return LeftOut(game.id, str(error), error.code)
        if imported.status == "created" and imported.id in backup.departures:
            with self._store.writing() as db:
                departures.add(db, imported.id, backup.departures[imported.id])
        return imported


def _add_names_rules_and_seasons(db: Database, caller: Caller, backup: Backup) -> None:
    """Where the store has a say of its own about a name, that stands."""
    store_log, by = log_index.read_store_log(db), caller.viewer.by
    spoken_for = {*store_log.merged, *map(name_key, store_log.merged.values())}
    for spelling, name in backup.merged.items():
        if name_key(spelling) not in spoken_for:
            log_index.append_to_store_log(db, by, PlayersMerged(spelling, name))
    for name, rules in backup.saved_rules.items():
        if name_key(name) not in store_log.saved:
            log_index.append_to_store_log(db, by, RulesSaved(name, rules))
    for season in backup.seasons:
        if name_key(season.name) not in store_log.seasons:
            log_index.append_to_store_log(db, by, SeasonSaved(season))
