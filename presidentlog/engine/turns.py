"""Whose turn comes next."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from presidentlog.engine.actions import Play
from presidentlog.engine.effects import Effects, InferredPass, Skipped, TrickWon
from presidentlog.engine.players import NO_PLAYERS, NOBODY, PlayerId, Players, PlayerSet
from presidentlog.engine.round import Round
from presidentlog.engine.state import Move, State, Trick
from presidentlog.quick import from_fields
from presidentlog.rules.pile import EMPTY_PILES, Foul, Pile, PlayOutcome

_NO_FOUL = Foul.NO  # looking an enum's member up is slow
_KEPT_ON_PILE = 60  # more plays than a legal trick is likely to hold; only the last one matters to the rules

_skipped, _trick_won = cache(Skipped), cache(TrickWon)  # a frozen dataclass is slow to make


class Arrival(NamedTuple):
    """A trick once the turn has come to some player, and what happened unrecorded on the way."""

    trick: Trick
    effects: Effects = ()  # passes, and perhaps the end of the trick before


def next_turn(move: Move, round: Round, active: PlayerSet) -> Trick:
    """Moves the turn on, past those who are out, have passed or are skipped, and ends the trick if it comes round."""
    pile, plays, passed, actor, skips, wins, skipped, _, _, presumed = move
    if not plays:
        return Trick(pile, (), NO_PLAYERS, _leader(round, pile, actor, active), skipped)
    owner = plays[-1].player
    if not wins:
        for player in onward_from(round, pile, actor) if pile.turned else round.deal.clockwise_from[actor]:
            if player == owner:
                break
            if player in active and player not in passed:
                if not skips:
                    return from_fields(Trick, (pile, plays, passed, player, skipped, NOBODY, presumed))
                skips -= 1
                skipped += (player,)
        if round.rules.own_play and owner in active:
            return Trick(pile, plays, passed, owner, skipped, presumed=presumed)
    leader = owner if owner in active else _leader(round, pile, owner, active)
    cleared = EMPTY_PILES[pile.in_revolution][pile.turned]
    return from_fields(Trick, (cleared, (), NO_PLAYERS, leader, skipped, owner, NO_PLAYERS))


def next_turns(moves: tuple[Move, ...], round: Round, active: PlayerSet, maybe_out: PlayerSet) -> tuple[Trick, ...]:
    """Every trick that the moves may have led to, given that some players may be out without anyone having said so."""
    if (len(moves) == 1 and not maybe_out) or round.doubts.untracked:
        return (next_turn(moves[0], round, active),)
    return _distinct(_possible_tricks(moves, round, active, maybe_out))


def effects_of_turn(move: Move, trick: Trick) -> Effects:
    """The skips and the won trick, if any, on the way from a move to the next turn."""
    skips = tuple(map(_skipped, trick.skipped)) if trick.skipped and not move.skipped else ()
    return skips if trick.winner == NOBODY else (*skips, _trick_won(trick.winner))


def onward_from(round: Round, pile: Pile, player: PlayerId) -> Players:
    """Everyone in the direction of play, with this player last."""
    clockwise = round.deal.clockwise_from[player]
    return (*reversed(clockwise[:-1]), player) if pile.turned else clockwise


def with_turn_worked_out(state: State) -> State:
    """For a state whose moves, or whose players still in the round, have changed."""
    if state.round.complete:
        return state
    table, round, counts, active, maybe_out, moves, _ = state
    tricks = next_turns(moves, round, active, maybe_out)
    return from_fields(State, (table, round, counts, active, maybe_out, moves, tricks))


def lead_move(pile: Pile, leader: PlayerId, skipped: Players = ()) -> Move:
    """The move that leaves an empty pile to a leader."""
    return Move(pile, (), NO_PLAYERS, leader, skipped=skipped)


def play_move(action: Play, trick: Trick, outcome: PlayOutcome) -> Move:
    player, passed, presumed = action.player, trick.passed, trick.presumed
    if player in passed:  # they jumped in, or played out of turn
        passed, presumed = passed.minus(player), presumed.minus(player)
    earlier = trick.plays if len(trick.plays) <= _KEPT_ON_PILE else trick.plays[1:]
    plays = earlier + (action,)  # noqa: RUF005  (quicker than unpacking)
    pile, skips, wins, foul = outcome.pile, outcome.skips, outcome.wins, outcome.foul
    return from_fields(Move, (pile, plays, passed, player, skips, wins, (), foul, (), presumed))


def pass_move(trick: Trick, round: Round, is_presumed: bool = False) -> Move:
    """The move of a pass by whoever is due, on a pile that is not empty. On their own play, it takes the trick."""
    pile, plays, passed, turn, skipped, _, presumed = trick
    rules = round.rules
    if pile.must_match:
        pile = pile._replace(must_match=False)
    elif rules.pass_locks:
        passed = passed.plus(turn)
        presumed = presumed.plus(turn) if is_presumed else presumed
    takes_trick = rules.own_play and trick.is_back_at_owner
    return from_fields(Move, (pile, plays, passed, turn, 0, takes_trick, skipped, _NO_FOUL, (), presumed))


def arrival(state: State, trick: Trick, player: PlayerId) -> Arrival | None:
    """The trick at this player's turn: as it is, or after passes that the record may leave out. None if not due."""
    may_lead = trick.turn == NOBODY and player in state.round.deal.may_lead and player in state.active
    if trick.turn == player or may_lead:
        return Arrival(trick)
    if state.table.passes_implied and trick.plays:
        reached, _ = pass_until(state, trick, player)
        if reached.trick.plays:
            return reached
    return None


def pass_until(state: State, trick: Trick, player: PlayerId, presumed: bool = False) -> tuple[Arrival, Move | None]:
    """Lets everyone pass until it is this player's turn or the trick ends. Also gives the last pass's move."""
    passes: Effects = ()
    move = None
    while trick.plays and trick.turn != player:
        if not (state.round.rules.own_play and trick.is_back_at_owner):
            passes += (InferredPass(trick.turn, presumed=presumed),)
        move = pass_move(trick, state.round, presumed)
        trick = next_turn(move, state.round, state.active)
    return Arrival(trick, passes), move


def _possible_tricks(moves: tuple[Move, ...], round: Round, active: PlayerSet, maybe_out: PlayerSet) -> Iterator[Trick]:
    """Not every subset of `maybe_out` needs trying: a turn depends only on who is due, and on who is skipped."""
    doubtful = maybe_out.also_in(active).in_order_of(round.seats)
    surely_in = active.minus(*maybe_out)
    skipping = [move for move in moves if move.skips]

    def tricks(some_moves: Iterable[Move], still_in: PlayerSet) -> list[Trick]:
        return [next_turn(move, round, still_in) for move in some_moves]

    yield from tricks(moves, active)
    for player in doubtful:
        yield from tricks(moves, surely_in.plus(player))
    for pair in combinations(doubtful, 2) if skipping else ():
        yield from tricks(skipping, surely_in.plus(*pair))
    for move in skipping:  # for several skips, the nearest players stand for any that they may have fallen on
        nearest = [each for each in onward_from(round, move.pile, move.actor) if each in doubtful]
        nearest = [each for each in nearest if each not in move.passed]
        for number in range(2, min(move.skips, len(nearest)) + 1):
            yield from (next_turn(move, round, surely_in.plus(*nearest[:number], due)) for due in doubtful)
    if doubtful and surely_in:
        yield from tricks(moves, surely_in)


def _leader(round: Round, pile: Pile, player: PlayerId, active: PlayerSet) -> PlayerId:
    """This player, or if they are out the next who is not."""
    if player == NOBODY or player in active:
        return player
    return next((other for other in onward_from(round, pile, player) if other in active), NOBODY)


def _distinct(tricks: Iterable[Trick]) -> tuple[Trick, ...]:
    """Of tricks that differ only in their past, the first."""
    distinct: dict[object, Trick] = {}
    for trick in tricks:
        owner = trick.plays[-1].player if trick.plays else NOBODY
        distinct.setdefault((trick.pile, owner, trick.passed, trick.turn, trick.skipped), trick)
    return tuple(distinct.values())
