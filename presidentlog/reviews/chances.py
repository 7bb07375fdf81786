"""Everybody's chances, with all cards seen and a wavering steady player in every seat."""

from collections import Counter
from collections.abc import Callable
from itertools import islice
from random import Random
from typing import NamedTuple

from cachetools import LRUCache

from presidentlog.budget import Work
from presidentlog.computer.guessing import Guesser
from presidentlog.computer.playouts import Ending, Playouts, place_in, play_out
from presidentlog.computer.policies import tally_of
from presidentlog.computer.steady import Wavering, steady_for
from presidentlog.computer.trials import dearness
from presidentlog.engine.actions import Hold
from presidentlog.engine.open_round import OpenRound, in_order
from presidentlog.engine.players import Players
from presidentlog.engine.reducer import apply
from presidentlog.engine.round import NO_DOUBTS
from presidentlog.engine.state import State
from presidentlog.reviews.course import Station


class Effort(NamedTuple):
    """So many playouts, or fewer once so much work is done."""

    playouts: int
    work: int


ALONG_THE_WAY, AT_THE_LEAD, BEFORE_THE_DEAL = Effort(100, 8_000), Effort(400, 50_000), Effort(400, 160_000)
_FEWEST_PLAYOUTS = 16
_WORK_OF_A_DEAL = 100


class Chances(NamedTuple):
    """By seat."""

    first: list[float]
    place: list[float]


pars = LRUCache[object, Chances](64)  # a table's later rounds often have the same


def chances_at(station: Station, effort: Effort) -> Work[Chances]:
    """Unknown cards and suits are guessed anew for each playout."""
    round, played = station.round, station.round.state.round
    chance = Random(0)
    policy = Wavering(steady_for(played.rules, len(played.seats)), chance)
    guesser = Guesser(played.rules, len(played.seats), [*round.hands, station.gone])
    playouts = Playouts(round) if Playouts.can_start(round) else None
    known = None if guesser.has_to_guess else [tally_of(round, round.hands[player]) for player in played.seats]

    def play() -> Ending:
        if playouts and known:
            return playouts.run(known.copy(), policy)
        (*hands, _), _ = guesser.guess(chance)
        if playouts:
            return playouts.run([tally_of(round, hands[player]) for player in played.seats], policy)
        return _by_seat(round, play_out(round._replace(hands=tuple(hands)), policy))

    return _counted(play, round.state, effort)


def par(dealt: State) -> Work[Chances]:
    """Before the cards are seen, for the seats and titles of a round that has just been dealt."""
    played, seat = dealt.round, dealt.round.seats.index
    sizes = tuple(played.deal.sizes[player] for player in played.seats)
    table = (played.rules, sizes, tuple(map(seat, played.deal.standing)), seat(played.deal.dealer), played.number > 1)
    chance = Random(0)
    policy = Wavering(steady_for(played.rules, len(played.seats)), chance)
    blank = dealt.with_deal(played.deal._replace(hands={}, is_bad=False)).with_doubts(NO_DOUBTS)

    def play() -> Ending:
        cards = iter(chance.sample(played.deck.cards, len(played.deck.cards)))
        state, hands = blank, {player: tuple(islice(cards, played.deal.sizes[player])) for player in played.seats}
        for player, hand in hands.items():
            state = apply(state, Hold(player, hand)).state
        round = OpenRound(state, tuple(in_order(played.deck, hands.get(each, ())) for each in range(len(state.counts))))
        finish, work = _by_seat(round, play_out(round, policy))
        return Ending(finish, work + _WORK_OF_A_DEAL)

    if table not in pars:
        pars[table] = yield from _counted(play, dealt, BEFORE_THE_DEAL)
    return pars[table]


def as_it_ended(finish: Players, seats: Players) -> Chances:
    places = [float(place_in(finish, player)) for player in seats]
    return Chances([float(place == 1) for place in places], places)


def _by_seat(round: OpenRound, ending: Ending) -> Ending:
    return ending._replace(finish=tuple(map(round.state.round.seats.index, ending.finish)))


def _counted(play: Callable[[], Ending], state: State, effort: Effort) -> Work[Chances]:
    seats = range(len(state.round.seats))
    finishes, left = Counter[Players](), effort.work / dearness(state.round.rules)
    for number in range(1, effort.playouts + 1):
        finish, work = play()
        finishes[finish] += 1
        left -= work
        yield
        if left < 0 and number >= _FEWEST_PLAYOUTS:
            break
    first = [sum(times for finish, times in finishes.items() if finish[0] == seat) for seat in seats]
    place = [sum(times * place_in(finish, seat) for finish, times in finishes.items()) for seat in seats]
    return Chances(*([round(each / number, 2) for each in sums] for sums in (first, place)))
