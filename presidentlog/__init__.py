"""A record-keeper, referee and player for the card game President.

The names in `__all__` are the library's public surface. Its modules are not, and may change.
"""

from presidentlog.errors import IllegalMoveError, OutOfTurnError, PresidentlogError, UnreadableError
from presidentlog.positions.choosing import choose
from presidentlog.positions.move import Move
from presidentlog.positions.position import Position, deal
from presidentlog.positions.view import View
from presidentlog.reading import Game, Moment, parse_game, read_game, review
from presidentlog.referee.history import Finding, RoundResult
from presidentlog.rules.judging import Judgement, judge
from presidentlog.stored_games import open_store

__all__ = [
    "Finding",
    "Game",
    "IllegalMoveError",
    "Judgement",
    "Moment",
    "Move",
    "OutOfTurnError",
    "Position",
    "PresidentlogError",
    "RoundResult",
    "UnreadableError",
    "View",
    "choose",
    "deal",
    "judge",
    "open_store",
    "parse_game",
    "read_game",
    "review",
]
