"""Passes that nobody recorded. An action with `fill_passes` comes after the fewest that bring the turn to it.

A presumed pass is a guess about the record, and so proves nothing against anybody.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from presidentlog.engine.actions import Turn
from presidentlog.engine.effects import Effects, TrickWon
from presidentlog.engine.players import NO_PLAYERS, NOBODY, PlayerId, Players, PlayerSet
from presidentlog.engine.state import Move, State, Trick
from presidentlog.engine.turns import Arrival, arrival, next_turn, next_turns, onward_from, pass_until

T = TypeVar("T")


class Oversight(NamedTuple):
    """What the record must have got wrong, besides leaving passes out, for a play to be in its place."""

    did_not_pass: Players = ()  # though they were presumed to
    went_out: Players = ()  # unnoticed, so that the lead went past them


def arrivals(state: State, trick: Trick, action: Turn) -> Iterator[Arrival]:
    """Each way that the turn may have come to the player: on this pile, and then as the next trick's leader."""
    player = action.player
    if not (action.fill_passes and trick.plays):
        yield from filter(None, [arrival(state, trick, player)])
        return
    on_pile, _ = pass_until(state, trick, player, presumed=True)
    if on_pile.trick.plays:
        yield on_pile
    next_trick = _passed_out(state, trick)
    if next_trick.trick.turn == player:
        yield next_trick


def turns_of(state: State, action: Turn) -> list[Arrival]:
    """The arrivals from all of the state's tricks, the likeliest first."""
    ways = [(start, each.effects, each) for start in state.tricks for each in arrivals(state, start, action)]
    return likeliest_first(state, action, ways)


def likeliest_first(state: State, action: Turn, ways: list[tuple[Trick, Effects, T]]) -> list[T]:
    """Each way comes with the state's trick that it starts from, and with what it presumes.

    A pass that nobody recorded is likelier than a revolution or a finish that nobody saw.
    """
    if action.fill_passes:
        shown = state.tricks[0].pile
        with_nobody_out = {next_turn(move, state.round, state.active) for move in state.moves}

        def unlikeliness(way: tuple[Trick, Effects, T]) -> tuple[bool, bool, bool, int]:
            start, presumed, _ = way
            is_reordered, is_turned = start.pile.in_revolution != shown.in_revolution, start.pile.turned != shown.turned
            return is_reordered, is_turned, start not in with_nobody_out, len(presumed)

        ways = sorted(ways, key=unlikeliness)
    return [way for _, _, way in ways]


def oversights(state: State, action: Turn) -> Iterator[tuple[Oversight, list[Arrival]]]:
    """For a play that does not fit the record: what may have been overlooked, with the turns that each gives."""
    for players in _doubtful_passers(state, action.player):
        moves = tuple(_without_passes(move, players) for move in state.moves)
        tricks = next_turns(moves, state.round, state.active, state.maybe_out)
        reached = [each for trick in tricks for each in arrivals(state, trick, action)]
        yield Oversight(did_not_pass=players.in_order_of(state.round.seats)), reached
    may_have_led = action.fill_passes and state.maybe_out and action.player in state.active
    for trick in (trick for trick in state.tricks if trick.plays and may_have_led):
        ended, effects = _passed_out(state, trick)
        onward = state.active.in_order_of((ended.turn, *onward_from(state.round, ended.pile, ended.turn)))
        passed_over = onward[: onward.index(action.player)]
        if passed_over and state.maybe_out.issuperset(passed_over):
            yield Oversight(went_out=passed_over), [Arrival(ended._replace(turn=action.player), effects)]


def with_pass_confirmed(state: State, player: PlayerId) -> State | None:
    """For a pass that was recorded after it had been presumed. None if it had not."""
    if not any(player in move.presumed for move in state.moves):
        return None
    moves = tuple(move._replace(presumed=move.presumed.minus(player)) for move in state.moves)
    tricks = tuple(trick._replace(presumed=trick.presumed.minus(player)) for trick in state.tricks)
    return state._replace(moves=moves, tricks=tricks)


def _passed_out(state: State, trick: Trick) -> Arrival:
    """The empty pile after this trick, if nobody plays on it again."""
    (ended, passes), _ = pass_until(state, trick, NOBODY, presumed=True)
    return Arrival(ended, (*passes, TrickWon(ended.winner, presumed=True)))


def _doubtful_passers(state: State, player: PlayerId) -> list[PlayerSet]:
    """The player's own pass may be the wrong one. So may another's, since it decides whom a skip falls on."""
    presumed = PlayerSet(NO_PLAYERS.union(*(move.presumed for move in state.moves)))
    own = presumed.also_in([player])
    each_other = (own.plus(other) for other in presumed.in_order_of(state.round.seats))
    return [players for players in dict.fromkeys((own, *each_other, presumed)) if players]


def _without_passes(move: Move, players: PlayerSet) -> Move:
    doubted = move.presumed.also_in(players)
    return move._replace(passed=move.passed.minus(*doubted), presumed=move.presumed.minus(*doubted))
