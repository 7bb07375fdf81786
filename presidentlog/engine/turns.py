"""Whose turn comes next."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from presidentlog.engine.actions import NOBODY, PlayerId, Players
from presidentlog.engine.state import Effect, Move, Round, Trick, among, bits
from presidentlog.rules.pile import EMPTY_PILES


def settle(move: Move, round: Round, active: int) -> Trick:
    """Moves the turn on, past those who are out, have passed or are skipped, and ends the trick if it comes round."""
    pile, plays, passed, actor, skips, wins, skipped, _ = move
    if not plays:
        return Trick(pile, (), 0, _leader(round, actor, active), skipped)
    owner = plays[-1].player
    if not wins:
        waiting = active & ~passed
        for player in round.ring[actor]:
            if player == owner:
                break
            if waiting >> player & 1:
                if not skips:
                    return Trick(pile, plays, passed, player, skipped)
                skips, skipped = False, player
    return Trick(EMPTY_PILES[pile.in_revolution], (), 0, _leader(round, owner, active), skipped, owner)


def settle_all(moves: tuple[Move, ...], round: Round, active: int, unsure: int) -> tuple[Trick, ...]:
    """Every course that the moves leave open, where the `unsure` may be out without anyone having said so."""
    if round.untracked or (len(moves) == 1 and not unsure):
        return (settle(moves[0], round, active),)
    return _distinct(_possible_tricks(moves, round, active, unsure))


def _possible_tricks(moves: tuple[Move, ...], round: Round, active: int, unsure: int) -> Iterator[Trick]:
    """A turn depends on one player, the one who is due, and after a skip on one more: the one who is skipped."""
    doubtful, sure = among(round.seats, unsure & active), active & ~unsure
    skipping = [move for move in moves if move.skips]
    yield from (settle(move, round, active) for move in moves)
    for player in doubtful:
        yield from (settle(move, round, sure | 1 << player) for move in moves)
    for pair in combinations(doubtful, 2) if skipping else ():
        yield from (settle(move, round, sure | bits(pair)) for move in skipping)
    if unsure and sure:
        yield from (settle(move, round, sure) for move in moves)


def passing(trick: Trick, round: Round) -> Move:
    """The move of a pass by whoever is due, on a pile that is not empty."""
    passed = trick.passed | 1 << trick.turn if round.rules.pass_locks else trick.passed
    return Move(trick.pile, trick.plays, passed, trick.turn, False, False, trick.skipped)


def pass_until(trick: Trick, player: PlayerId, round: Round, active: int) -> tuple[Trick, Move | None, Players]:
    """Lets everyone pass until it is this player's turn or the trick ends. Also gives the last move, and who passed."""
    passers: Players = ()
    move = None
    while trick.plays and trick.turn != player:
        passers += (trick.turn,)
        move = passing(trick, round)
        trick = settle(move, round, active)
    return trick, move, passers


def inferred_passes(players: Players) -> tuple[Effect, ...]:
    return tuple(Effect("passed", player) for player in players)


def _leader(round: Round, player: PlayerId, active: int) -> PlayerId:
    if player == NOBODY or active >> player & 1:
        return player
    return next((other for other in round.ring[player] if active >> other & 1), NOBODY)


def _distinct(tricks: Iterable[Trick]) -> tuple[Trick, ...]:
    """Of courses that differ only in their past, the first."""
    distinct: dict[object, Trick] = {}
    for trick in tricks:
        owner = trick.plays[-1].player if trick.plays else NOBODY
        distinct.setdefault((trick.pile, owner, trick.passed, trick.turn, trick.skipped), trick)
    return tuple(distinct.values())
