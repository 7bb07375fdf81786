"""Gathers a backup. Like any export, it lacks the hands that are still hidden from whoever asks."""

from presidentlog.answers.backups import Backup, LeftOut
from presidentlog.errors import DamagedError, NotFoundError
from presidentlog.log.files import LogFile
from presidentlog.service.caller import Caller
from presidentlog.service.reader import GameReader
from presidentlog.store import departures, log_index
from presidentlog.store.database import Store


class BackupViews:
    def __init__(self, store: Store, reader: GameReader) -> None:
        self._store, self._reader = store, reader

    def everything(self, caller: Caller) -> Backup:
        caller.must_own()
        with self._store.reading() as db:
            ids = log_index.oldest_first(db)
            store_log = log_index.read_store_log(db)
            destinations = {id: departures.destination(db, id) for id in ids}
        return Backup(
            games=(self._log(caller, id) for id in ids),
            merged={store_log.as_written[key]: name for key, name in store_log.merged.items()},
            saved_rules={each.name: each.rules for each in store_log.saved.values()},
            departures={id: destination for id, destination in destinations.items() if destination is not None},
            seasons=list(store_log.seasons.values()),
            renamed=store_log.renamed,
        )

    def ids_in_order(self, caller: Caller) -> list[str]:
        """As they were stored, which is also the league's order within a day."""
        caller.must_own()
        return self._store.glance(log_index.oldest_first)

    def _log(self, caller: Caller, id: str) -> LogFile | LeftOut:
        try:
            with self._reader.view(caller, id) as game:
                return LogFile(id, self._reader.rows(game))
        except (DamagedError, NotFoundError) as error:
            return LeftOut(id, error.message)
