"""A round played out to its end, many times a millisecond: by tables where they serve, and else by the reducer."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from presidentlog.cards import tally
from presidentlog.cards.tally import Tally
from presidentlog.computer.play_table import Filling, KnownPile, PlayTable, Way, plays_of_deck
from presidentlog.computer.policies import Policy, action_by, hand_of
from presidentlog.computer.turn_table import KnownPlaces, KnownTurn, TurnTable
from presidentlog.engine.actions import Play
from presidentlog.engine.finishing import champion_at_risk
from presidentlog.engine.open_round import OpenRound
from presidentlog.engine.players import NOBODY, PlayerId, Players, PlayerSet
from presidentlog.engine.round import Places
from presidentlog.engine.state import State, Trick
from presidentlog.rules.ruleset import Rules

MOST_BYTES = 40_000_000  # for one rule set. Past that its tables start afresh
_PLAYOUTS_BETWEEN_CHECKS = 100  # of the tables' size
WORK_OF_A_SLOW_ACTION = 40  # where one by the tables is 1


class Tables:
    def __init__(self, rules: Rules, players: int, plays: Sequence[tuple[str, ...]]) -> None:
        self._rules, self._players, self._plays = rules, players, plays
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.plays = PlayTable(self._rules, self._players, self._plays)
        self.turns: dict[PlayerId, TurnTable] = Filling(partial(TurnTable, self._rules, self._players))  # by champion

    def keep_small(self) -> None:
        if self.plays.bytes + sum(each.bytes for each in self.turns.values()) > MOST_BYTES:
            self._start_afresh()


@lru_cache(maxsize=2)
def tables_for(rules: Rules, players: int) -> Tables | None:
    plays = plays_of_deck(rules, players)
    return None if plays is None else Tables(rules, players, plays)


class Ending(NamedTuple):
    finish: Players  # as far as it was played
    work: int


def place_in(finish: Players, player: PlayerId) -> int:
    """From 1. Where only one player wins, the others are all second."""
    return finish.index(player) + 1 if player in finish else 2


def play_out(round: OpenRound, policy: Policy) -> Ending:
    """From any moment of a round. Nobody jumps in."""
    work = 0
    while not (round.is_over or Playouts.can_start(round)):
        round, work = round.after(action_by(policy, round, round.actions(round.due))), work + WORK_OF_A_SLOW_ACTION
    if round.is_over:
        return Ending(round.state.round.places.finish, work)
    finish, more = next(many_playouts(round, policy, 1))
    return Ending(finish, work + more)


def many_playouts(round: OpenRound, policy: Policy, number: int) -> Iterator[Ending]:
    if not Playouts.can_start(round):
        yield from (play_out(round, policy) for _ in range(number))
        return
    seats = round.state.round.seats
    hands = [hand_of(round, player) for player in seats]
    for done in range(number):
        if not done % _PLAYOUTS_BETWEEN_CHECKS:
            playouts = Playouts(round)
        finish, work = playouts.run(hands.copy(), policy)
        yield Ending(tuple([seats[seat] for seat in finish]), work)


class Traced(NamedTuple):
    """One play of a playout."""

    seat: int
    way: Way
    is_lead: bool
    rest: Tally  # what it left in the hand


class Playouts:
    """By the tables, from one state and with any hands. Players are their seats, counted from 0."""

    @staticmethod
    def can_start(round: OpenRound) -> bool:
        played = round.state.round
        if round.is_over or round.handover or round.debts or round.card_to_open_with(round.due):
            return False
        return tables_for(played.rules, len(played.seats)) is not None

    def __init__(self, round: OpenRound) -> None:
        state = round.state
        tables = tables_for(state.round.rules, len(state.round.seats))
        assert tables
        tables.keep_small()
        trick, active, places, champion = _by_seat(state, round.due)
        self._plays, self._turns = tables.plays, tables.turns[champion]
        self._start = self._turns.turn_of(trick, active, places), self._plays.piles[trick.pile]
        self._places = self._turns.places_of(places)

    def run(
        self, hands: list[Tally], policy: Policy, until_out: PlayerId = NOBODY, trace: list[Traced] | None = None
    ) -> Ending:
        """Uses up the `hands`, and adds the plays to any `trace`. The work is the number of plays and passes."""
        (turn, pile), places, table, turns, pick = self._start, self._places, self._plays, self._turns, policy.pick
        held = [table.plays_in(hand) for hand in hands]
        actions = 0
        while True:
            actions += 1
            seat = turn.seat
            plays = held[seat] & pile.may_go
            if plays and plays & pile.unasked:
                plays = table.ask(pile, plays)
            if not plays or not (way := pick(pile.ways, plays, hands[seat], turn.may_decline)):
                turn = turn.after.get(pile.pass_effect) or turns.ask_pass(turn, pile, places)
                pile = pile.cleared if turn.is_lead else pile.passed
                continue
            rest = hands[seat] = hands[seat] - way.tally
            if trace is not None:
                trace.append(Traced(seat, way, turn.is_lead, rest))
            if rest and not way.hands_on:
                for place, plays_left in way.uses:
                    held[seat] &= plays_left[rest >> place & 0xFF]
                turn = turn.after.get(way.effect) or turns.ask_play(turn, pile, places, way)
                pile = way.pile.cleared if turn.is_lead else way.pile
                continue
            turn, pile, places = self._after_counted(turn, pile, places, way, hands, held, policy)
            if places.places.complete:
                return Ending(places.places.finish, actions)
            if seat == until_out and seat in places.places.top:
                return Ending(places.places.top, actions)

    def _after_counted(
        self,
        turn: KnownTurn,
        pile: KnownPile,
        places: KnownPlaces,
        way: Way,
        hands: list[Tally],
        held: list[int],
        policy: Policy,
    ) -> tuple[KnownTurn, KnownPile, KnownPlaces]:
        """For a play where it matters how many cards are left: a last one, or one that hands cards on."""
        seat, effect, table = turn.seat, way.effect, self._plays
        left = way.hands_on and min(tally.size(hands[seat]), way.hands_on + 1)
        is_known = (effect, left) in turn.after_count and (seat, effect, left) in places.after
        if is_known and not table.rules.has_powers_on_going_out:
            turn, handovers = turn.after_count[effect, left]
            pile = way.pile.cleared if turn.is_lead else way.pile
        else:
            pile = table.piles[self._turns.ask_with_count(turn, pile, places, way, left)]
            turn, handovers = turn.after_count[effect, left]
        for receiver, number in handovers:
            cards = policy.part_with(hands[seat], number, pile.pile.in_revolution)
            hands[seat] -= cards
            held[seat] = table.plays_in(hands[seat])
            if receiver != NOBODY:
                hands[receiver] += cards
                held[receiver] = table.plays_in(hands[receiver])
        return turn, pile, places.after[seat, effect, left]


def _by_seat(state: State, due: PlayerId) -> tuple[Trick, PlayerSet, Places, PlayerId]:
    """The trick, those who are in, the places and any champion who could fall."""
    round, trick = state.round, state.tricks[0]
    seat = {player: at for at, player in enumerate(round.seats)} | {NOBODY: NOBODY}

    def seats(players: Iterable[PlayerId]) -> Players:
        return tuple(seat[player] for player in players)

    top_play = tuple(Play(seat[play.player], ()) for play in trick.plays[-1:])
    places = Places(seats(round.places.top), seats(round.places.bottom), seat[round.places.fallen])
    trick = Trick(trick.pile, top_play, PlayerSet(seats(trick.passed)), seat[due])
    return trick, PlayerSet(seats(state.active)), places, seat[champion_at_risk(state)]
