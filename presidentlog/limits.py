"""Every limit on input, in one place. Each lies well above real use."""

from typing import NamedTuple

from presidentlog.errors import BusyError, LimitError, PresidentlogError, TooFastError, TooMuchError


class Limit(NamedTuple):
    most: int
    what: str
    refusal: type[PresidentlogError] = LimitError

    def check(self, amount: int) -> None:
        if amount > self.most:
            raise self.error()

    def error(self) -> PresidentlogError:
        return self.refusal(f"The limit is {self.most:,} {self.what}.")


# The form of one value
NESTING = Limit(16, "levels of nesting in JSON")
DIGITS = Limit(100, "digits in a number")
PLAYERS = Limit(64, "players over a whole game")
NAME = Limit(40, "characters in a name")
TEXT = Limit(4_000, "characters in a note, reason or header")
LINE = Limit(20_000, "characters in a line of plain words")
DICTATION = Limit(300, "characters of dictation, past which only exact words are read")
HEADERS = Limit(50, "headers in a game")
CARDS = Limit(108, "cards in one action")
PILE = Limit(108, "plays on a pile to judge")
POINTS = Limit(1_000_000, "points in a score, target or adjustment")
RULES_LINK = Limit(1_200, "characters in a link to rules")
GAME_LINK = Limit(8_000, "characters in a link that holds a game")
UNPACKED_LINK = Limit(200_000, "bytes in the game of a link once it is unpacked")
KEY = Limit(255, "characters in an Idempotency-Key")

# The size of one request
HTTP_HEADERS = Limit(64 * 1024, "bytes in a request's headers", TooMuchError)
BODY = Limit(256 * 1024, "bytes in a JSON body", TooMuchError)
FILE = Limit(32 * 1024 * 1024, "bytes in a game file", TooMuchError)
UNPACKED_WORKBOOK = Limit(128 * 1024 * 1024, "bytes in a workbook once it is unpacked", TooMuchError)
XLSX_CELLS = Limit(20_000_000, "cells in an .xlsx workbook, with those above and left of a value", TooMuchError)
EMPTY_CELLS = Limit(500_000, "empty cells that a workbook lists one by one", TooMuchError)
XLSX_TAGS = Limit(200_000, "XML tags in one row of a workbook, or in one part outside its rows", TooMuchError)
ODS_CELLS = Limit(1_000_000, "cells in an .ods workbook, with the empty ones above and left of a value", TooMuchError)
SHEET_ROWS = Limit(1_048_576, "rows in a workbook's tab", TooMuchError)
SHEET_COLUMNS = Limit(1_000, "columns in a sheet", TooMuchError)
SHEET_ROUNDS = Limit(200_000, "rounds in a sheet", TooMuchError)
BACKUP = Limit(256 * 1024 * 1024, "bytes in a backup", TooMuchError)
UNPACKED_BACKUP = Limit(2 * 1024**3, "bytes in a backup once it is unpacked", TooMuchError)
RULES_FILE = Limit(64 * 1024, "bytes in a rules file", TooMuchError)
BATCH = Limit(1_000, "actions and notes in one paste or variation", TooMuchError)

# What anybody but the owner may have judged
GUEST_FILE = Limit(1024 * 1024, "bytes in a file, for anybody but the owner", TooMuchError)
GUEST_WORKBOOK = Limit(2 * 1024 * 1024, "bytes in an unpacked workbook, for anybody but the owner", TooMuchError)
GUEST_CELLS = Limit(100_000, "cells in a workbook, for anybody but the owner", TooMuchError)

# What one game holds
EVENTS = Limit(100_000, "events in a game", TooMuchError)
CLOSED_LOG = Limit(101_000, "events in a game, with those that end or archive it", TooMuchError)
ROUND = Limit(2_000, "actions recorded in one round", TooMuchError)
DISPUTES = Limit(200, "disputes in a game", TooMuchError)
WRITING = Limit(8_000_000, "characters of notes, comments and reasons in a game", TooMuchError)
PLAYER_ENTRIES = Limit(5_000, "actions, corrections and notes from one player in a game", TooMuchError)
PLAYER_WRITING = Limit(400_000, "characters of notes, comments and reasons from one player in a game", TooMuchError)
PHONES = Limit(200, "phones signed in with one link", TooMuchError)

# What a club holds
MEMBERS = Limit(2_000, "members' links", TooMuchError)
NIGHT = Limit(400, "players in a draw", TooMuchError)
TABLES = Limit(100, "tables started at once", TooMuchError)

# The server's load
STREAMS = Limit(256, "open streams", BusyError)
GAME_STREAMS = Limit(224, "open streams on one game", BusyError)
REVIEWS = Limit(32, "reviews under way", BusyError)
RATE = Limit(500, "requests a second from one token or address", TooFastError)
