"""A record-keeper and referee for the card game President.

The names in `__all__` are the library's public surface. Its modules are not, and may change.
"""

from presidentlog.errors import PresidentlogError, UnreadableError
from presidentlog.reading import Game, Moment, parse_game, read_game
from presidentlog.referee.history import Finding, RoundResult
from presidentlog.rules.judging import Judgement, judge
from presidentlog.stored_games import open_store

__all__ = [
    "Finding",
    "Game",
    "Judgement",
    "Moment",
    "PresidentlogError",
    "RoundResult",
    "UnreadableError",
    "judge",
    "open_store",
    "parse_game",
    "read_game",
]
