"""One choice, judged by what its player could know."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean
from typing import Literal, NamedTuple

from presidentlog.analysis.endgame import Search, TooLargeError, held_as_searched
from presidentlog.budget import Work
from presidentlog.cards.faces import Cards, face_of, may_be
from presidentlog.computer.playouts import Traced
from presidentlog.computer.policies import option_of
from presidentlog.computer.sampling import Sampler
from presidentlog.computer.sight import as_seen
from presidentlog.computer.trials import Trials
from presidentlog.engine.actions import Play, Turn, cards_of
from presidentlog.engine.open_round import OpenRound, in_order, is_known, turns
from presidentlog.engine.players import PlayerId
from presidentlog.engine.state import with_item
from presidentlog.reviews.course import Decision
from presidentlog.reviews.reasons import Line, Reason, reason_for

Mark = Literal["!", "?!", "?", "??"]

_LEAST_LOSSES: tuple[tuple[Mark, float], ...] = (("??", 0.7), ("?", 0.35), ("?!", 0.2))  # in places
HARMLESS = 0.15  # a loss that makes a move as good as the best
_LEAST_GAIN = 0.35  # over the rules of thumb, for a `!`
_ERRORS = 3  # standard errors, by which a loss must pass half its mark's least
_TO_FIND_THE_BEST, _TO_MEASURE = 9_000, 20_000  # in actions of a playout
_DEALS_AT_ONCE, _MOST_DEALS = 32, 160
_TO_SEARCH = 60_000


class Odds(NamedTuple):
    """The chance of this place or a better one, after each of two moves."""

    place: int
    better: float
    worse: float


class Remark(NamedTuple):
    """On a marked choice. It sets the best move against `worse`: the one made, or for a `!` the usual one."""

    mark: Mark
    worse: Cards
    margin: float
    reason: Reason
    odds: Odds


class Judged(NamedTuple):
    """A pass has no cards."""

    at: int
    player: PlayerId
    best: Cards
    loss: float
    remark: Remark | None = None


def judged(decision: Decision) -> Work[Judged | None]:
    """None for a turn with only one move."""
    at, player = decision.at, decision.action.player
    round = _as_known(decision.station.round, player)
    actions = _open_to(round, player)
    made = _alike(round, decision.action)
    played = next((each for each in actions if _alike(round, each) == made), decision.action)
    if not set(actions) - {played}:
        return None
    sampler = Sampler(round, player, decision.unrecorded)
    trials = Trials(round, player, sampler, Random(repr((round.hands[player], _without_players(round)))))
    likeliest = trials.likeliest(actions)
    exact = _exact_places(round, sampler, [*likeliest, played])
    if exact:
        best = min((played, *likeliest), key=exact.__getitem__)
    else:
        best = yield from trials.best(likeliest, _TO_FIND_THE_BEST)
    other = likeliest[0] if best == played else played
    remark, margin = None, 0.0
    if other != best and exact:
        margin = exact[other] - exact[best]
        mark = _mark_for([margin], is_gain=best == played)
        remark = mark and Remark(mark, cards_of(other), margin, Reason("counted"), Odds(exact[best], 1, 0))
    elif other != best:
        margin, remark = yield from _measured(round, trials, best, other, is_gain=best == played)
    loss = 0.0 if best == played else max(0.0, margin)
    return Judged(at, player, cards_of(best if loss else played), float(loss), remark)


def _as_known(round: OpenRound, player: PlayerId) -> OpenRound:
    """Suits that cannot matter are dropped, so that it makes no difference whether they were recorded."""
    played, seen = round.state.round, as_seen(round, player)
    hand = in_order(played.deck, tuple(map(played.rules.likeness, round.hands[player])))
    return seen._replace(hands=with_item(seen.hands, player, hand))


def _without_players(round: OpenRound) -> list[Cards]:
    return [tuple(map(round.state.round.rules.likeness, cards_of(action))) for action in round.made]


def _open_to(round: OpenRound, player: PlayerId) -> list[Turn]:
    """Where suits matter and the record lacks some, only the moves that are legal whatever those were."""
    rules, trick, hand = round.state.round.rules, round.state.tricks[0], round.hands[player]
    actions = turns(rules, trick, player, hand, is_due=True)
    opening = round.state.round.opening_card
    if opening and rules.uses("must_open") and not round.state.round.led:
        actions = [each for each in actions if any(may_be(card, opening) for card in cards_of(each))]
    if is_known(rules, hand + tuple(face_of(card) for play in trick.plays for card in play.cards)):
        return actions
    may_be_locked = len(trick.plays) > 1 and rules.uses("suit_lock")
    return [
        action
        for action in actions
        if not isinstance(action, Play) or not (may_be_locked or option_of(round, action).outcome.only_if)
    ]


def _alike(round: OpenRound, action: Turn) -> object:
    """The same for two ways of writing one move."""
    cards = sorted(round.state.round.rules.likeness(face_of(card)) for card in cards_of(action))
    return cards, option_of(round, action).outcome.pile if isinstance(action, Play) else None


def _exact_places(round: OpenRound, sampler: Sampler, actions: Sequence[Turn]) -> dict[Turn, int] | None:
    """With two players left who can count each other's cards, the place that each move can force."""
    state = round.state
    if len(state.active) > 2 or not sampler.has_one_deal or not state.round.led:
        return None
    held, search = held_as_searched(state, sampler.deal(Random(0))), Search(_TO_SEARCH)
    try:
        return {action: search.place_after(state, held, action) for action in actions}
    except TooLargeError:
        return None


def _measured(
    round: OpenRound, trials: Trials, best: Turn, other: Turn, is_gain: bool
) -> Work[tuple[float, Remark | None]]:
    """On fresh deals, since the best of several noisy means flatters itself. It stops once no mark is in sight."""
    places: list[list[int]] = []
    lines = Line(best, best_traces := []), Line(other, other_traces := [])
    least, enough = _LEAST_GAIN if is_gain else _LEAST_LOSSES[-1][1], trials.work + _TO_MEASURE
    while True:
        traces: tuple[list[Traced], list[Traced]] = [], []
        places.append(trials.on_a_deal((best, other), traces))
        best_traces.append(traces[0])
        other_traces.append(traces[1])
        yield
        if len(places) % _DEALS_AT_ONCE and trials.work < enough:
            continue
        margins = [worse - better for better, worse in places]
        if trials.work >= enough or len(places) >= _MOST_DEALS or fmean(margins) + _error(margins) < least:
            break
    mark = _mark_for(margins, is_gain) if len(places) >= _DEALS_AT_ONCE else None
    margin = _hundredths(fmean(margins))
    return margin, mark and Remark(mark, cards_of(other), margin, reason_for(round, *lines), _odds(places))


def _mark_for(margins: Sequence[float], is_gain: bool) -> Mark | None:
    mean, grades = fmean(margins), (("!", _LEAST_GAIN),) if is_gain else _LEAST_LOSSES
    at_least = mean - _ERRORS * _error(margins)
    return next((mark for mark, least in grades if mean >= least and at_least >= least / 2), None)


def _error(margins: Sequence[float]) -> float:
    mean = fmean(margins)
    return sqrt(sum((each - mean) ** 2 for each in margins)) / len(margins)


def _odds(places: Sequence[Sequence[int]]) -> Odds:
    """For the place where the two moves differ most."""
    each = (
        Odds(place, *(_hundredths(fmean(pair[side] <= place for pair in places)) for side in (0, 1)))
        for place in range(1, max(map(max, places)))
    )
    return max(each, key=lambda odds: odds.better - odds.worse)


def _hundredths(figure: float) -> float:
    return round(figure, 2)
