"""Works a file out as a new game with no store at hand, so that other processes can do that ahead of its turn."""

from typing import NamedTuple

from presidentlog.engine.actions import Start
from presidentlog.log.files import NotationFile
from presidentlog.notation.origin import Origin
from presidentlog.notation.record import Record
from presidentlog.referee.history import GameHistory
from presidentlog.service.caller import Caller
from presidentlog.service.commands.importing.changes import Change, creation
from presidentlog.service.commands.importing.matching import Match
from presidentlog.service.commands.importing.offers import Offer, Offers


class AsNew(NamedTuple):
    setup: Start
    change: Change
    warnings: list[str]
    today: str
    origin: Origin | None

    @property
    def opening(self) -> Offer:
        """The game's set-up alone, with the digests of the whole."""
        offer = Offer(Record([self.setup], [1], {}, []), GameHistory(self.setup), origin=self.origin)
        offer.source, offer.digest = self.change.source, self.change.digest or ""
        return offer


def as_new_game(caller: Caller, file: NotationFile, today: str) -> AsNew:
    offers = Offers(file, {})
    (offer,) = offers
    change = creation(caller, Match("created", offer), today)
    return AsNew(offer.history.setup, change, list(offers.warnings), today, offer.origin)
