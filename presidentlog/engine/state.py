"""The state of a game. It never changes, so replays, variations and searches share it freely."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from presidentlog.engine.actions import Play
from presidentlog.engine.players import NO_PLAYERS, NOBODY, PlayerId, Players, PlayerSet
from presidentlog.engine.round import Dealt, Doubts, Exchange, Places, Round
from presidentlog.quick import from_fields
from presidentlog.rules.pile import Foul, Pile
from presidentlog.rules.ruleset import Rules

T = TypeVar("T")

FULL_TRACKING_BUDGET = 180_000
UNREMEMBERED = ("?", "??", "???")  # in a result, for a place that nobody remembers, unless a player is called so


class Handover(NamedTuple):
    """So many cards that a play makes its player part with."""

    receiver: PlayerId  # NOBODY if they are laid aside
    number: int


class Move(NamedTuple):
    """A trick just after somebody acted, before the turn has moved on."""

    pile: Pile
    plays: tuple[Play, ...]  # those on the pile, oldest first
    passed: PlayerSet  # those who must sit out the rest of the trick
    actor: PlayerId  # on an empty pile, who is to lead
    skips: int = 0  # so many players
    wins: bool = False
    skipped: Players = ()  # by an earlier move
    foul: Foul = Foul.NO
    unnamed: tuple[Handover, ...] = ()  # not yet recorded: its gift, once for each possible receiver, and its drop
    presumed: PlayerSet = NO_PLAYERS  # those of `passed` whose pass nobody recorded


class Trick(NamedTuple):
    """A trick that is waiting for somebody."""

    pile: Pile
    plays: tuple[Play, ...]
    passed: PlayerSet
    turn: PlayerId  # NOBODY until one leader is known
    skipped: Players = ()  # by the last play
    winner: PlayerId = NOBODY  # of the trick that has just ended
    presumed: PlayerSet = NO_PLAYERS

    @property
    def is_back_at_owner(self) -> bool:
        """Whether the player who is due made the top play, as can be under the `own_play` rule."""
        return bool(self.plays) and self.plays[-1].player == self.turn


class Table(NamedTuple):
    """What outlasts a round."""

    names: tuple[str, ...]  # by player
    rules: Rules  # for the next deal
    present: Players  # in order of seat
    earlier_points: tuple[int, ...]  # by player: the score before this round, and adjustments
    presumed_points: tuple[int, ...]  # by player: those of `earlier_points` from places that were never certain
    earlier_rounds: int = 0  # those before this one that were completed
    arrivals: Players = ()  # since the last deal
    passes_implied: bool = False  # the record may leave passes out
    ended: bool = False
    played_past_end: bool = False  # so nothing more is judged
    tracking_budget: int = FULL_TRACKING_BUDGET  # the work that may still go into following several possible tricks


class State(NamedTuple):
    """Where unseen cards leave it open how the trick stands, `tricks` has each possibility. The first is shown."""

    table: Table
    round: Round
    counts: tuple[int, ...]  # cards in hand, by player
    active: PlayerSet = NO_PLAYERS  # still in the round
    maybe_out: PlayerSet = NO_PLAYERS  # may have gone out unnoticed
    moves: tuple[Move, ...] = ()  # what `tricks` came from, so that the turn can be worked out again
    tricks: tuple[Trick, ...] = ()

    @property
    def rules_now(self) -> Rules:
        """Those of the round that is being played, or else of the next."""
        return self.round.rules if self.in_play else self.table.rules

    @property
    def in_play(self) -> bool:
        return bool(self.tricks) and not self.round.places.complete and not self.table.ended

    @property
    def turn(self) -> PlayerId:
        return self.tricks[0].turn if self.in_play else NOBODY

    @property
    def scores(self) -> tuple[int, ...]:
        scores = list(self.table.earlier_points)
        for place, player in enumerate(self.round.places.finish):
            if player != NOBODY:
                scores[player] += self.round.points(place)
        return tuple(scores)

    @property
    def is_over(self) -> bool:
        if not self.round.places.complete:
            return self.table.ended
        target = self.table.rules.target
        reached_target = target is not None and max(self.scores) >= target
        return self.table.ended or reached_target or self._has_had_its_rounds

    @property
    def _has_had_its_rounds(self) -> bool:
        most = self.table.rules.most_rounds
        return most is not None and self.round.complete and self.table.earlier_rounds + 1 >= most

    @property
    def presumed_points(self) -> tuple[int, ...]:
        """By player, the part of the score that a `Result:` might have taken away."""
        presumed, round = list(self.table.presumed_points), self.round
        certain, finish = round.doubts.certain_places, round.places.finish
        penalty = max(round.rules.penalties, default=0)
        if certain and not round.rules.book.one_winner:
            for place in range(certain.top, len(finish) - certain.bottom):
                presumed[finish[place]] += round.points(place) + penalty
        for player in round.seats if penalty and self.may_have_ended else ():
            presumed[player] += penalty
        return tuple(presumed)

    @property
    def is_surely_over(self) -> bool:
        """Whether the game is over even without the presumed points. Only then is another round irregular."""
        if not self.is_over:
            return False
        if self.table.ended or self._has_had_its_rounds:
            return True
        sure = (score - presumed for score, presumed in zip(self.scores, self.presumed_points, strict=True))
        return max(sure) >= (self.table.rules.target or 0)

    @property
    def may_have_ended(self) -> bool:
        """Whether the round may be over, though the counts do not say so, because of cards that were not seen."""
        doubts = self.round.doubts
        if self.round.complete or not (doubts.standing_guessed or doubts.finish_in_doubt):
            return False
        may_be_one_out = doubts.sizes_presumed or (doubts.standing_guessed and doubts.count_is_upper_bound)
        fewest = 2 if may_be_one_out else 1
        surely_holding = PlayerSet(player for player in self.active if self.counts[player] >= fewest)
        if doubts.handovers_unseen:
            surely_holding = surely_holding.minus(*self.maybe_out)
        one_may_have_fallen = bool(surely_holding.also_in(doubts.may_fall))
        return len(surely_holding) - one_may_have_fallen <= 1

    def name(self, player: PlayerId) -> str:
        return name_of(player, self.table.names)

    # These run several times in each round, and `_replace` is slow.

    def with_table(self, table: Table) -> "State":
        return from_fields(State, (table, *self[1:]))

    def with_round(self, round: Round) -> "State":
        table, _, counts, active, maybe_out, moves, tricks = self
        return from_fields(State, (table, round, counts, active, maybe_out, moves, tricks))

    def with_counts(self, counts: tuple[int, ...]) -> "State":
        table, round, _, active, maybe_out, moves, tricks = self
        return from_fields(State, (table, round, counts, active, maybe_out, moves, tricks))

    def with_moves(self, moves: tuple[Move, ...]) -> "State":
        table, round, counts, active, maybe_out, _, tricks = self
        return from_fields(State, (table, round, counts, active, maybe_out, moves, tricks))

    def with_deal(self, deal: Dealt) -> "State":
        rules, number, _, exchange, places, doubts, led = self.round
        return self.with_round(from_fields(Round, (rules, number, deal, exchange, places, doubts, led)))

    def with_exchange(self, exchange: Exchange) -> "State":
        rules, number, deal, _, places, doubts, led = self.round
        return self.with_round(from_fields(Round, (rules, number, deal, exchange, places, doubts, led)))

    def with_places(self, places: Places) -> "State":
        rules, number, deal, exchange, _, doubts, led = self.round
        return self.with_round(from_fields(Round, (rules, number, deal, exchange, places, doubts, led)))

    def with_doubts(self, doubts: Doubts) -> "State":
        rules, number, deal, exchange, places, _, led = self.round
        return self.with_round(from_fields(Round, (rules, number, deal, exchange, places, doubts, led)))

    def with_count(self, player: PlayerId, count: int) -> "State":
        return self.with_counts(with_item(self.counts, player, count))


def name_of(player: PlayerId, names: Sequence[str]) -> str:
    """`names` is by player. A correction may have taken somebody out whom older events still mention."""
    if player == NOBODY:
        return next((mark for mark in UNREMEMBERED if mark not in names), UNREMEMBERED[0])
    return names[player] if 0 <= player < len(names) and names[player] else f"Player {player + 1}"


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
