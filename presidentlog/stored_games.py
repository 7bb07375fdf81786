"""A store's games, for a program or a notebook to read."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import closing
from typing import overload

from presidentlog.errors import NotFoundError
from presidentlog.reading import Game, game_of


class StoredGames(Sequence[Game]):
    """Each is read when it is asked for, and nothing is held open in between. The imports are slow, and so wait too."""

    def __init__(self, path: str, ids: Sequence[str]) -> None:
        self._path, self._ids = path, ids

    def __len__(self) -> int:
        return len(self._ids)

    @overload
    def __getitem__(self, at: int) -> Game: ...
    @overload
    def __getitem__(self, at: slice) -> StoredGames: ...
    def __getitem__(self, at: int | slice) -> Game | StoredGames:
        return StoredGames(self._path, self._ids[at]) if isinstance(at, slice) else self._read(self._ids[at])

    def _read(self, id: str) -> Game:
        from pathlib import Path

        from presidentlog.log.game_view import GameView
        from presidentlog.log.roles import LOCAL
        from presidentlog.service.repository import GameRepository
        from presidentlog.store.database import Store

        with closing(Store(Path(self._path), read_only=True)) as store:
            log = GameRepository(store).load_copy(id)
        if not log.version:
            raise NotFoundError(f"Game {id} has been erased since the store was opened.")
        return game_of(GameView(log, LOCAL))


def open_store(path: str | os.PathLike[str], archived: bool = False) -> StoredGames:
    """The games that count, the earliest first, or else the archived ones. The store is only read."""
    from pathlib import Path

    from presidentlog.inputs import GameFilter
    from presidentlog.store import catalogue
    from presidentlog.store.database import Store, emptied_error, is_emptied

    file = Path(path).expanduser().resolve()
    if not file.is_file():
        raise NotFoundError(f"There is no store at {file}.")
    if is_emptied(file):
        raise emptied_error(file)
    with closing(Store(file, read_only=True)) as store, store.reading() as db:
        return StoredGames(str(file), catalogue.ids_by_date(db, GameFilter(archived=archived)))
