"""The one service that both front ends call."""

from pathlib import Path

from presidentlog.service.access import Access
from presidentlog.service.annotations import Annotations
from presidentlog.service.corrections import Corrections
from presidentlog.service.disputes import Disputes
from presidentlog.service.feed import Feed
from presidentlog.service.games import Games
from presidentlog.service.history import History
from presidentlog.service.phones import Phones
from presidentlog.service.recording import Recording
from presidentlog.service.repository import GameRepository
from presidentlog.service.study import Study
from presidentlog.service.transfer import Transfer
from presidentlog.service.upkeep import Upkeep
from presidentlog.store.database import Store


class Service:
    def __init__(self, path: Path, owner_token: str | None = None, timeout: float = 10.0) -> None:
        self.repository = repository = GameRepository(Store(path, timeout))
        self.access = Access(repository, owner_token)
        self.phones = Phones(repository, self.access)
        self.games = Games(repository)
        self.recording = Recording(repository)
        self.corrections = Corrections(repository)
        self.disputes = Disputes(repository)
        self.annotations = Annotations(repository)
        self.study = Study(repository)
        self.league = History(repository)
        self.transfer = Transfer(repository)
        self.upkeep = Upkeep(repository)
        self.feed = Feed(repository, self.games)

    def close(self) -> None:
        self.feed.close()
        self.repository.store.close()
