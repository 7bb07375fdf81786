"""One moment of a round, with every hand."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import TYPE_CHECKING

from presidentlog.cards.faces import Cards
from presidentlog.engine.actions import Action, Deal, Start
from presidentlog.engine.open_round import OpenRound, in_order
from presidentlog.engine.reducer import apply
from presidentlog.engine.seating import start
from presidentlog.engine.state import State
from presidentlog.errors import OutOfTurnError, UnreadableError, quoted
from presidentlog.notation.headers import setup_action
from presidentlog.notation.roster import Roster, split_names
from presidentlog.plog.writer import write_game
from presidentlog.positions.move import Move
from presidentlog.positions.view import Table, View
from presidentlog.referee.history import GameHistory
from presidentlog.rules.choosing import parse_rules
from presidentlog.rules.rulebooks import USUAL_RULEBOOK

if TYPE_CHECKING:
    from presidentlog.reading import Game

Seed = int | str | None


class Position(Table):
    """One moment of a round, with every hand. It never changes."""

    def __init__(self, round: OpenRound, earlier: tuple[Action, ...]) -> None:
        """`earlier` is the game's actions, as far as this round's deal."""
        super().__init__(round)
        self._earlier = earlier

    @property
    def hands(self) -> dict[str, Cards]:
        """By name, in order of seat. The weakest card comes first."""
        state = self._round.state
        return {state.name(player): self._round.hands[player] for player in state.round.seats}

    @property
    def moves(self) -> tuple[Move, ...]:
        """All that the player who is due may do. Moves that differ only in suits that cannot matter come once."""
        return () if self.is_over else self._moves_of(self._round.due)

    @property
    def jumps(self) -> tuple[Move, ...]:
        """All that the others may do out of turn: jump in, or call a revolution."""
        others = (player for player in self._round.state.round.seats if player != self._round.due)
        return tuple(move for player in others for move in self._moves_of(player))

    @property
    def game(self) -> Game:
        """All the rounds so far, with every hand."""
        from presidentlog.reading import parse_game  # which has positions in its moments

        setup, *actions = (*self._earlier, *self._round.made)
        assert isinstance(setup, Start)
        history = GameHistory(setup)
        history.extend(enumerate(actions, 1))
        return parse_game(write_game(history))

    def after(self, move: Move | str) -> Position:
        """The next position. A line needs no name if it is for whoever is due, and no suits where those are plain.

        Raises `UnreadableError`, `OutOfTurnError` or `IllegalMoveError`.
        """
        from presidentlog.positions.checking import checked_action  # judging a file does without it

        return Position(self._round.after(checked_action(self._round, move)), self._earlier)

    def next_round(self, seed: Seed = None) -> Position:
        """The next deal, with its seats and exchange. Raises `OutOfTurnError` too soon, or once the game is over."""
        state = self._round.state
        cite = state.round.rules.cite
        if not self.is_over:
            raise OutOfTurnError(f"Round {self.round} is not over: it is {self.turn}'s turn.", rule=cite("finish"))
        if state.is_over:
            raise OutOfTurnError("The game is over.", rule=cite("target"))
        return _dealt(state, (*self._earlier, *self._round.made), seed)

    def seen_by(self, name: str) -> View:
        """What that player knows: their hand, the play so far, and the gifts that they gave or got."""
        if not isinstance(name, str):
            raise UnreadableError(f"Expected a player's name.{' The round is over.' if self.is_over else ''}")
        state = self._round.state
        names = state.table.names
        player = names.index(name) if name in names else Roster(names).find(name)
        if player not in state.round.seats:
            raise UnreadableError(f"{quoted(name)} is not in this round.")
        return View(self._round, player)

    def playouts(self, number: int, seed: Seed = None) -> list[tuple[str, ...]]:
        """The `finish` of so many random ways to play the round out. It is many times quicker than `after`."""
        from presidentlog.computer.playouts import many_playouts
        from presidentlog.computer.policies import AtRandom

        if not isinstance(number, int):
            raise UnreadableError("Expected the number of playouts, such as 100.")
        state = self._round.state
        endings = many_playouts(self._round, AtRandom(state.round.deck, Random(seed)), number)
        return [tuple(map(state.name, ending.finish)) for ending in endings]

    def __eq__(self, other: object) -> bool:
        """The same deals and the same moves."""
        return isinstance(other, Position) and (self._earlier, self._round.made) == (other._earlier, other._round.made)

    def __hash__(self) -> int:
        return hash((self._round.hands, self._round.made))

    def __repr__(self) -> str:
        return f"<Position {self._in_short()}>"

    def __str__(self) -> str:
        from presidentlog.positions.drawing import as_text

        return as_text(self, self.hands)

    def _repr_html_(self) -> str:
        from presidentlog.positions.drawing import as_html

        return as_html(self, self.hands)


def deal(players: Iterable[str], rules: str = USUAL_RULEBOOK, seed: Seed = None) -> Position:
    """The first position of a new game. The same seed gives the same cards."""
    given = split_names(players) if isinstance(players, str) else players
    names = list(given) if isinstance(given, Iterable) else []
    if not names or not all(isinstance(name, str) for name in names):
        raise UnreadableError("Expected the players' names, such as ['Ann', 'Bob', 'Cy'].")
    if not isinstance(rules, str):
        raise UnreadableError("Expected the rules as text, such as 'classic, equal=skip'.")
    setup = setup_action(names, parse_rules(rules))
    return _dealt(start(setup), (setup,), seed)


def _dealt(state: State, earlier: tuple[Action, ...], seed: Seed) -> Position:
    round = apply(state, Deal()).state.round
    cards = iter(Random(seed).sample(round.deck.cards, len(round.deck.cards)))
    hands = tuple(in_order(round.deck, tuple(islice(cards, size))) for size in round.deal.sizes)
    action = Deal(hands=tuple((player, hands[player]) for player in round.seats))
    return Position(OpenRound(apply(state, action).state, hands), (*earlier, action))
