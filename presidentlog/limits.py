"""Every limit on input, in one place. Each lies well above real use."""

from typing import NamedTuple

from presidentlog.errors import LimitError


class Limit(NamedTuple):
    most: int
    what: str

    def check(self, amount: int) -> None:
        if amount > self.most:
            raise self.error()

    def error(self) -> LimitError:
        return LimitError(f"The limit is {self.most:,} {self.what}.")


BODY = Limit(256 * 1024, "bytes in a JSON body")
FILE = Limit(32 * 1024 * 1024, "bytes in a game file")
RULES_FILE = Limit(64 * 1024, "bytes in a rules file")
NESTING = Limit(16, "levels of nesting in JSON")
PLAYERS = Limit(64, "players over a whole game")
NAME = Limit(40, "characters in a name")
TEXT = Limit(4_000, "characters in a note, reason or header")
HEADERS = Limit(50, "headers in a game")
CARDS = Limit(108, "cards in one action")
EVENTS = Limit(100_000, "events in a game")
BATCH = Limit(1_000, "actions in one paste or variation")
POINTS = Limit(1_000_000, "points in a score, target or adjustment")
STREAMS = Limit(256, "open streams")
GAME_STREAMS = Limit(224, "open streams on one game")
RATE = Limit(500, "requests a second from one token or address")
