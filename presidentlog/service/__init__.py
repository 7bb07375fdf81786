"""The one service that both front ends call."""

from pathlib import Path

from presidentlog.service.access import Access
from presidentlog.service.annotations import Annotations
from presidentlog.service.corrections import Corrections
from presidentlog.service.desk import Desk
from presidentlog.service.disputes import Disputes
from presidentlog.service.feed import Feed
from presidentlog.service.games import Games
from presidentlog.service.history import History
from presidentlog.service.phones import Phones
from presidentlog.service.recording import Recording
from presidentlog.service.study import Study
from presidentlog.service.transfer import Transfer
from presidentlog.service.upkeep import Upkeep
from presidentlog.store.database import Store


class Service:
    def __init__(self, path: Path, owner_token: str | None = None, patience: float = 10.0) -> None:
        self.desk = desk = Desk(Store(path, patience))
        self.access = Access(desk, owner_token)
        self.phones = Phones(desk, self.access)
        self.games = Games(desk)
        self.recording = Recording(desk)
        self.corrections = Corrections(desk)
        self.disputes = Disputes(desk)
        self.annotations = Annotations(desk)
        self.study = Study(desk)
        self.history = History(desk)
        self.transfer = Transfer(desk)
        self.upkeep = Upkeep(desk)
        self.feed = Feed(desk, self.games)

    def close(self) -> None:
        self.feed.close()
        self.desk.store.close()
