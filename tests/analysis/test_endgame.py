import random
from itertools import combinations

import pytest

from presidentlog.analysis.endgame import Search, TooLargeError, analyse, held_as_searched
from presidentlog.engine.actions import Pass, Play, cards_of
from presidentlog.engine.effects import HandedOn, LaidAside
from presidentlog.engine.reducer import apply
from tests.support.simulation import small_endgame
from tests.support.tables import DEPTH, after


def children(state, hands, player):
    """Every action that the engine accepts, found by offering it every subset of the hand."""
    hand, plays = hands[player], []
    offers = [Play(player, cards) for size in range(len(hand)) for cards in combinations(hand, size + 1)]
    for action in [Pass(player), *offers]:
        step, left = apply(state, action), list(hand)
        for card in cards_of(action):
            left.remove(card)
        if not step.irregularity:
            plays.append((step, hands | {player: tuple(left)}))
    if state.round.rules.uses("must_play") and len(plays) > 1 and not state.tricks[0].is_back_at_owner:
        plays = [(step, left) for step, left in plays if isinstance(step.action, Play)]
    for step, left in plays:
        yield from ((step.state, each) for each in handed_on(left, step.effects))


def handed_on(hands, effects):
    """The hands after every choice of the cards that these effects move."""
    if not effects:
        yield hands
        return
    effect, *rest = effects
    if not isinstance(effect, HandedOn | LaidAside):
        yield from handed_on(hands, rest)
        return
    hand = hands[effect.player]
    for places in combinations(range(len(hand)), effect.number):
        after = hands | {effect.player: tuple(card for at, card in enumerate(hand) if at not in places)}
        if isinstance(effect, HandedOn):
            after[effect.to] += tuple(hand[at] for at in places)
        yield from handed_on(after, rest)


def exhaustive(state, hands, hero):
    """Plain minimax, with no memory and no pruning."""
    if state.round.complete:
        return state.round.places.finish.index(hero) + 1 if hero in state.round.places.finish else 2
    places = [exhaustive(*child, hero) for child in children(state, hands, state.turn)]
    return min(places) if state.turn == hero else max(places)


RULES = [
    "pa",
    "classic, revolution",
    "kamikaze",
    "party",
    "daifugo, eleven_back",
    "dalmuti",
    "classic, wild=3, foul_finish",
]


@pytest.mark.parametrize("seed", range(35 * DEPTH))
def test_the_search_agrees_with_plain_exhaustive_search(seed):
    state, hands = small_endgame(RULES[seed % len(RULES)], random.Random(seed), cards=7)
    best = Search().best(state, held_as_searched(state, hands))
    assert best.place == exhaustive(state, hands, state.turn)
    searched = dict(enumerate(held_as_searched(state, hands)))
    left = list(searched[state.turn])
    for card in best.action.cards:
        left.remove(card.partition("=")[0])
    assert exhaustive(apply(state, best.action).state, searched | {state.turn: tuple(left)}, state.turn) == best.place


POWERS = [
    "classic, ranks=7-8-9-10-J, when_7=gives, when_9=gives+turns, when_10=drops",
    "classic, ranks=7-8-9-10-J, must_play, when_8=skips_each, when_J=lower, when_out=wins",
    "classic, ranks=7-8-9-10-J, own_play, pass_locks, suits=D-C-H-S, when_match=or_nothing, when_7S=best",
]


@pytest.mark.parametrize("seed", range(18 * DEPTH))
def test_the_search_agrees_with_plain_exhaustive_search_under_powers(seed):
    state, hands = small_endgame(POWERS[seed % len(POWERS)], random.Random(seed), cards=7)
    assert Search().best(state, held_as_searched(state, hands)).place == exhaustive(state, hands, state.turn)


def position(rules, *hands):
    names = ["Ann", "Bob", "Cy"]
    shown = [f"{name}: {verb}" for name, hand in zip(names, hands, strict=True) for verb in
             (f"has {len(hand.split())} left", f"shows {hand}")]  # fmt: skip
    return rules, "Ann: 4", "all pass", *shown


def analysed(*lines):
    history = after(*lines, players="Ann, Bob, Cy").history
    span = history.deal_spans()[-1]
    return analyse(history, span)


def test_a_play_that_throws_a_place_away_is_marked():
    (moment,) = analysed(*position("classic", "3 2", "K", "A"), "Ann: 3").moments
    assert (moment.best.place, moment.best.action.cards, moment.place_after) == (1, ("2",), 3)


def test_an_opponent_may_jump_in():
    hands = ("7 A", "3 5", "7 7 7")
    assert analysed(*position("classic", *hands), "Ann: 7").moments[0].place_after == 1
    assert analysed(*position("classic, jump_in", *hands), "Ann: 7").moments[0].place_after == 2


def test_the_choice_of_a_card_to_hand_on_counts():
    start = position("classic, when_7=gives", "7 3 2", "4", "5 5")
    kept_the_two = analysed(*start, "Ann: 7", "Ann: gives 3 to Bob").moments[0]
    gave_it_away = analysed(*start, "Ann: 7", "Ann: gives 2 to Bob").moments[0]
    assert (kept_the_two.best.place, kept_the_two.place_after, gave_it_away.place_after) == (1, 1, 3)


def test_unknown_or_large_positions_are_not_guessed_at():
    assert analysed("classic", "Ann: 4", "Bob: 5") == ([], "unknown")
    large = position("classic", "3 5 6 7 8 9 10 J", "3 5 6 7 8 9 10 J", "3 5 6 7 8 9 10 J")
    assert analysed(*large, "Ann: 3") == ([], "too_large")
    state, hands = small_endgame("classic", random.Random(1), cards=14)
    with pytest.raises(TooLargeError):
        Search(budget=100).best(state, held_as_searched(state, hands))
