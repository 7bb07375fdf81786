"""The state of a game. It never changes, so replays, variations and searches share it freely.

A set of players is an int with a bit for each id, and a tuple "by player" is indexed by id.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from presidentlog.cards.faces import Cards
from presidentlog.engine.actions import NOBODY, Action, PlayerId, Players
from presidentlog.rules.pile import Foul, Pile
from presidentlog.rules.ruleset import Rules

T = TypeVar("T")

MOST_CREDIT = 180_000


class Move(NamedTuple):
    """A trick just after somebody acted, before the turn has moved on."""

    pile: Pile
    plays: tuple[Action, ...]  # the plays on the pile
    passed: int
    actor: PlayerId  # on an empty pile, who is to lead
    skips: bool = False
    wins: bool = False
    skipped: PlayerId = NOBODY
    foul: Foul = Foul.NO


class Trick(NamedTuple):
    """A trick that is waiting for somebody."""

    pile: Pile
    plays: tuple[Action, ...]
    passed: int
    turn: PlayerId  # NOBODY until one leader is known
    skipped: PlayerId = NOBODY  # by the last play
    winner: PlayerId = NOBODY  # of the trick that has just ended


class Debt(NamedTuple):
    """One gift of the exchange."""

    giver: PlayerId
    receiver: PlayerId
    number: int
    kind: str  # best, worst or any
    is_return: bool


class Round(NamedTuple):
    """What changes only now and then in a round."""

    number: int  # 0 before the first deal
    rules: Rules
    seats: Players = ()
    ring: Mapping[PlayerId, Players] = {}  # for each player, everyone clockwise from their left, themselves last
    dealer: PlayerId = NOBODY
    standing: Players = ()  # the places that the table goes by; none in a first round
    sizes: tuple[int, ...] = ()  # cards dealt, by player
    hands: tuple[tuple[PlayerId, Cards], ...] = ()  # as recorded
    bad_deal: bool = False
    debts: tuple[Debt, ...] = ()  # the whole exchange
    owed: tuple[Debt, ...] = ()  # those that no line has recorded
    led: bool = False
    openers: int = -1  # who may lead while the turn is NOBODY
    top: Players = ()  # out so far, first place first
    bottom: Players = ()  # fouls, leavers and the fallen, last place first
    fallen: PlayerId = NOBODY
    firm: tuple[int, int] | None = None  # how many of `top` and of `bottom` are certain, if not all
    foul_in_doubt: bool = False  # somebody's last play may or may not have been a foul
    guessed: bool = False  # the standing hangs on such a play in the round before
    seats_presumed: bool = False  # the seats follow from that standing, and play has not yet contradicted them
    sizes_presumed: bool = False  # and likewise who was dealt one card more
    untracked: bool = False  # nobody can tell any more who is due, or what lies on the pile
    claimed: Players = ()  # a result that the play contradicted
    loose: int = 0  # whose count is only an upper bound
    may_fall: int = 0  # the reigning first, where something unrecorded may bring them down at any time
    complete: bool = False
    finish: Players = ()  # once complete
    told: bool = False  # closed by a Result line, not by play
    redealt: bool = False

    def doubted(self) -> "Round":
        """The round with no further place certain."""
        return self if self.firm else self._replace(firm=(len(self.top), len(self.bottom)))


class Table(NamedTuple):
    """What outlasts a round."""

    names: tuple[str, ...]  # by player
    rules: Rules  # for the next deal
    present: Players  # in order of seat
    bank: tuple[int, ...]  # by player: the score before this round, and adjustments
    presumed: tuple[int, ...]  # by player: the points in `bank` that came from places which were never certain
    arrivals: Players = ()  # since the last deal
    implied: bool = False  # passes may be left out
    ended: bool = False
    overrun: bool = False  # play went on after the game's end, so nothing more is judged
    credit: int = MOST_CREDIT  # the work that may still go into following what unseen cards leave open


class State(NamedTuple):
    """`tricks` has one trick for each course that unknown cards leave open. The first is the one to show."""

    table: Table
    round: Round
    counts: tuple[int, ...]  # by player
    active: int = 0  # still in the round
    unsure: int = 0  # may have gone out unnoticed
    moves: tuple[Move, ...] = ()  # what `tricks` came from, kept so that a count can be put right
    tricks: tuple[Trick, ...] = ()

    @property
    def in_play(self) -> bool:
        return bool(self.tricks) and not self.round.complete and not self.table.ended

    @property
    def turn(self) -> PlayerId:
        return self.tricks[0].turn if self.in_play else NOBODY

    @property
    def scores(self) -> tuple[int, ...]:
        scores, round = list(self.table.bank), self.round
        for place, player in enumerate(round.finish):
            scores[player] += round.rules.points(place, len(round.seats))
        return tuple(scores)

    @property
    def is_over(self) -> bool:
        target = self.table.rules.target
        return self.table.ended or (target is not None and self.round.complete and max(self.scores) >= target)

    @property
    def presumed_points(self) -> tuple[int, ...]:
        """By player, the part of the score that a `Result:` might have taken away."""
        presumed, round = list(self.table.presumed), self.round
        if round.firm and not round.rules.book.one_winner:
            high, low = round.firm
            for place in range(high, len(round.finish) - low):
                presumed[round.finish[place]] += round.rules.points(place, len(round.seats))
        return tuple(presumed)

    @property
    def is_surely_over(self) -> bool:
        """Whether the game is over even without the presumed points. Only then is another round irregular."""
        if self.table.ended or not self.is_over:
            return self.table.ended
        sure = (score - presumed for score, presumed in zip(self.scores, self.presumed_points, strict=True))
        return max(sure) >= (self.table.rules.target or 0)

    @property
    def may_have_ended(self) -> bool:
        """Whether the round may be over, though the counts do not say so, because of a last card that was not seen."""
        round = self.round
        if round.complete or not (round.guessed or round.foul_in_doubt):
            return False
        doubt = 1 if round.sizes_presumed or (round.guessed and round.loose) else 0
        holding = [player for player in among(round.seats, self.active) if self.counts[player] > doubt]
        one_may_have_fallen = any(round.may_fall >> player & 1 for player in holding)
        return len(holding) - one_may_have_fallen <= 1

    def name(self, player: PlayerId) -> str:
        names = self.table.names
        return names[player] if 0 <= player < len(names) and names[player] else f"Player {player + 1}"


class Irregularity(NamedTuple):
    code: str
    rule: str
    player: PlayerId
    message: str


class Effect(NamedTuple):
    """A consequence of an action. `gave` and `passed` were not recorded, and came before it."""

    type: str  # gave, passed, skipped, trick_won, order_reversed, went_out, round_ended, round_reopened
    player: PlayerId = NOBODY
    to: PlayerId = NOBODY
    number: int = 0


class Step(NamedTuple):
    """An action, and what came of it."""

    action: Action
    state: State
    effects: tuple[Effect, ...] = ()
    irregularity: Irregularity | None = None


def flag_unchanged(state: State, action: Action, code: str, topic: str, message: str) -> Step:
    """An irregular action that changes nothing."""
    return Step(action, state, (), fault(state, action, code, topic, message))


def fault(state: State, action: Action, code: str, topic: str, message: str) -> Irregularity:
    return Irregularity(code, state.round.rules.cite(topic), action.player, message)


def bits(players: Iterable[PlayerId]) -> int:
    return sum(1 << player for player in set(players))


def among(players: Iterable[PlayerId], chosen: int) -> Players:
    return tuple(player for player in players if chosen >> player & 1)


def besides(players: Players, player: PlayerId) -> Players:
    return tuple(each for each in players if each != player)


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
