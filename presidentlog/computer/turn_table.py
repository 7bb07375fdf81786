"""Whose turn comes after each effect, and who has which place, as the reducer has said. Players are their seats."""

from __future__ import annotations

from presidentlog.computer.play_table import Filling, KnownPile, Way
from presidentlog.engine.actions import Deal, Pass, Play, Start
from presidentlog.engine.exchange import end_exchange
from presidentlog.engine.open_round import may_decline
from presidentlog.engine.players import NO_PLAYERS, NOBODY, PlayerId, PlayerSet
from presidentlog.engine.reducer import apply
from presidentlog.engine.round import Places
from presidentlog.engine.seating import start
from presidentlog.engine.state import Handover, State, Trick, with_item
from presidentlog.rules.pile import Pile
from presidentlog.rules.ruleset import Rules

_PLENTY = 50  # of cards, for the hands that a question to the reducer is not about
_BYTES_OF_A_TURN, _BYTES_OF_AN_ENTRY = 750, 110

# Who is in, who has passed, whose play is on top, who is due, the direction, and whether first place is taken.
_TurnKey = tuple[PlayerSet, PlayerSet, PlayerId, PlayerId, bool, bool]


class KnownTurn:
    __slots__ = ("active", "after", "after_count", "is_lead", "may_decline", "seat", "trick")

    def __init__(self, rules: Rules, key: _TurnKey) -> None:
        self.active, passed, owner, self.seat, *_ = key
        self.trick = Trick(Pile(), () if owner == NOBODY else (Play(owner, ()),), passed, self.seat)
        self.is_lead, self.may_decline = not self.trick.plays, may_decline(rules, self.trick)
        self.after: dict[int, KnownTurn] = {}  # by the effect of a pass, or of a play that leaves plenty
        self.after_count: dict[tuple[int, int], tuple[KnownTurn, tuple[Handover, ...]]] = {}  # and the cards left


class KnownPlaces:
    __slots__ = ("after", "places")

    def __init__(self, places: Places) -> None:
        self.places = places
        self.after: dict[tuple[PlayerId, int, int], KnownPlaces] = {}  # by seat, effect and the cards left


class TurnTable:
    """For so many players, of whom `champion` won the last round if a rule cares."""

    def __init__(self, rules: Rules, players: int, champion: PlayerId) -> None:
        self.bytes = 0
        seats = tuple(range(players))
        table = start(Start(names=tuple((seat, str(seat)) for seat in seats), rules=rules))
        dealt = apply(table, Deal(seats=seats, places=() if champion == NOBODY else (champion,))).state
        playing, _ = end_exchange(dealt.with_round(dealt.round._replace(number=2)))
        self._state = playing.with_counts((_PLENTY,) * players).with_moves(())
        self._turns: dict[_TurnKey, KnownTurn] = Filling(self._new_turn)
        self._places = Filling(self._new_places)

    def turn_of(self, trick: Trick, active: PlayerSet, places: Places) -> KnownTurn:
        owner = trick.plays[-1].player if trick.plays else NOBODY
        return self._turns[active, trick.passed, owner, trick.turn, trick.pile.turned, bool(places.top)]

    def places_of(self, places: Places) -> KnownPlaces:
        return self._places[places._replace(fouls=())]

    def ask_pass(self, turn: KnownTurn, pile: KnownPile, places: KnownPlaces) -> KnownTurn:
        state = apply(self._as_state(turn, pile, places), Pass(turn.seat)).state
        return turn.after.setdefault(pile.pass_effect, self._turn_in(state))

    def ask_play(self, turn: KnownTurn, pile: KnownPile, places: KnownPlaces, way: Way) -> KnownTurn:
        state = apply(self._as_state(turn, pile, places), Play(turn.seat, way.outcome.cards)).state
        return turn.after.setdefault(way.effect, self._turn_in(state))

    def ask_with_count(self, turn: KnownTurn, pile: KnownPile, places: KnownPlaces, way: Way, left: int) -> Pile:
        """For a play that may be its player's last. Fills in the turn and the places, and gives the pile."""
        state, cards = self._as_state(turn, pile, places), way.outcome.cards
        state = state.with_counts(with_item(state.counts, turn.seat, len(cards) + left))
        state = apply(state, Play(turn.seat, cards)).state
        turn.after_count[way.effect, left] = self._turn_in(state), state.moves[0].unnamed
        places.after[turn.seat, way.effect, left] = self.places_of(state.round.places)
        self.bytes += 2 * _BYTES_OF_AN_ENTRY
        return state.tricks[0].pile if state.tricks else Pile()

    def _as_state(self, turn: KnownTurn, pile: KnownPile, places: KnownPlaces) -> State:
        state = self._state.with_places(places.places)
        return state._replace(active=turn.active, tricks=(turn.trick._replace(pile=pile.pile),))

    def _turn_in(self, state: State) -> KnownTurn:
        self.bytes += _BYTES_OF_AN_ENTRY
        trick = state.tricks[0] if state.tricks else Trick(Pile(), (), NO_PLAYERS, NOBODY)
        return self.turn_of(trick, state.active, state.round.places)

    def _new_turn(self, key: _TurnKey) -> KnownTurn:
        self.bytes += _BYTES_OF_A_TURN
        return KnownTurn(self._state.round.rules, key)

    def _new_places(self, places: Places) -> KnownPlaces:
        self.bytes += _BYTES_OF_A_TURN
        return KnownPlaces(places)
