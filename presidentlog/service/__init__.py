"""The one service that both front ends call: `commands` to write, and `views` to read."""

from pathlib import Path

from presidentlog.service.access.admission import Admission
from presidentlog.service.access.tickets import Tickets
from presidentlog.service.access.tokens import TokenSigner
from presidentlog.service.caller import Caller
from presidentlog.service.commands import Commands
from presidentlog.service.live.feed import Feed
from presidentlog.service.live.store_feed import StoreFeed
from presidentlog.service.reader import GameReader
from presidentlog.service.repository import GameRepository
from presidentlog.service.views import Views
from presidentlog.store.database import Store


class Service:
    def __init__(self, path: Path, owner_token: str | None = None, timeout: float = 10.0) -> None:
        """`timeout` is how many seconds a write waits for the store's lock."""
        self.store = Store(path, timeout)
        self.repository = GameRepository(self.store)
        self.reader = GameReader(self.repository)
        self.tokens = TokenSigner(self.store, owner_token)
        self.tickets = Tickets()
        self.admission = Admission(self.repository)
        self.views = Views(self.store, self.reader, self.tokens, self.admission)
        self.commands = Commands(self.repository, self.tokens, self.views)
        self.feed = Feed(self.repository, self.views.games)
        self.store_feed = StoreFeed(self.store, self.feed, self.admit, self.views.games)

    def admit(self, caller: Caller, id: str) -> Caller:
        """Gives a reader their part in a game, and sees that their seat's phones are told of them."""
        admitted = self.admission.admit(caller, id)
        self.commands.seats.note_opening(admitted, id)
        return admitted

    def close(self) -> None:
        self.feed.close()
        self.store.close()
