"""What the whole table sees of a round, and what one player does."""

from presidentlog.cards.faces import Cards
from presidentlog.computer.sight import as_seen
from presidentlog.engine.open_round import CardAction, OpenRound
from presidentlog.engine.players import NOBODY, PlayerId
from presidentlog.positions.move import Move, move_of
from presidentlog.referee.history import named_scores
from presidentlog.rules.naming import name_of_rules


class Table:
    """What a `Position` and a `View` both have."""

    def __init__(self, round: OpenRound) -> None:
        self._round = round

    @property
    def rules(self) -> str:
        """As a `Rules:` line has them."""
        return str(self._round.state.round.rules)

    @property
    def round(self) -> int:
        """Its number, from 1."""
        return self._round.state.round.number

    @property
    def turn(self) -> str | None:
        """Who is due: in the exchange, the next giver. None once the round is over."""
        return None if self.is_over else self._round.state.name(self._round.due)

    @property
    def pile(self) -> tuple[Cards, ...]:
        """The plays of this trick, the oldest first."""
        tricks = self._round.state.tricks
        return tuple(play.cards for play in tricks[0].plays) if tricks else ()

    @property
    def counts(self) -> dict[str, int]:
        """How many cards each player holds, in order of seat."""
        state = self._round.state
        counts = {player: state.counts[player] for player in state.round.seats}
        for receiver, number in state.moves[0].unnamed if state.moves else ():  # the engine has moved these already
            counts[self._round.due] += number
            if receiver != NOBODY:
                counts[receiver] -= number
        return {state.name(player): count for player, count in counts.items()}

    @property
    def history(self) -> tuple[Move, ...]:
        """The moves of this round so far."""
        state = self._round.state
        return tuple(move_of(action, state) for action in self._round.made if isinstance(action, CardAction))

    @property
    def is_over(self) -> bool:
        """Whether the round is."""
        return self._round.is_over

    @property
    def finish(self) -> tuple[str, ...]:
        """The players by place: until the round is over, those who are out. Where only one wins, only that one."""
        state = self._round.state
        return tuple(map(state.name, state.round.places.finish or state.round.places.top))

    @property
    def scores(self) -> dict[str, int]:
        """Of the game so far."""
        return named_scores(self._round.state)

    def _moves_of(self, player: PlayerId) -> tuple[Move, ...]:
        return tuple(move_of(action, self._round.state) for action in self._round.actions(player))

    def _caption(self) -> str:
        return f"{name_of_rules(self._round.state.round.rules)}, {self._in_short()}"

    def _in_short(self) -> str:
        if self.is_over:
            return f"round {self.round}, over: {', '.join(self.finish)}"
        doing = "part with cards" if self._round.handover else "give" if self._round.debts else "lead"
        if doing == "lead" and self.pile:
            doing = f"play on {' '.join(self.pile[-1])}"
        return f"round {self.round}, {self.turn} to {doing}"


class View(Table):
    """What one player knows, from `Position.seen_by`. It has no other card: others' gifts are `?` in its `history`."""

    def __init__(self, round: OpenRound, player: PlayerId) -> None:
        super().__init__(as_seen(round, player))
        self._player = player

    @property
    def player(self) -> str:
        """Whose view it is."""
        return self._round.state.name(self._player)

    @property
    def hand(self) -> Cards:
        """Their cards, the weakest first."""
        return self._round.hands[self._player]

    @property
    def moves(self) -> tuple[Move, ...]:
        """All that they may do now. Out of turn, that is their jumps. Gifts are listed one giver at a time."""
        return self._moves_of(self._player)

    def __repr__(self) -> str:
        return f"<View of {self.player}, with {' '.join(self.hand) or 'no cards'}: {self._in_short()}>"

    def _repr_html_(self) -> str:
        from presidentlog.positions.drawing import as_html

        return as_html(self, {self.player: self.hand})
