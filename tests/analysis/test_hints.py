import random

import pytest

from presidentlog.analysis.keypad import keypad
from presidentlog.analysis.lit_keys import keys_by_player, possible_plays
from presidentlog.engine.actions import Play
from tests.support.simulation import hidden, history_of, random_game
from tests.support.tables import DEPTH


def test_the_possible_plays_follow_the_pile_and_the_deck(api):
    game = api.new_game("pa", "Ann: 2 2 2", "all pass", "Ann: A A")
    plays = {" ".join(cards) for cards in game.state["plays"]}
    assert plays == {"A A", "JK", "JK JK", "KH", "A K 4 7", "6 6 6"}
    assert game.state["shape"] == "set2"


def test_the_possible_plays_follow_a_hand_for_those_who_know_it(api):
    game = api.new_game("daifugo", "Ann: 9 9")
    game.seat("Bob").act("hold", "Bob", "3C 3D 3H 4C 4D 4H 5C 5D 6C 6D KS AS JK")
    assert game.seat("Bob").state["plays"] == [["K", "JK"], ["A", "JK"]]
    assert ["Q", "Q"] in game.state["plays"]


def test_the_possible_plays_and_the_keys_follow_the_powers(api):
    rules = "classic, ranks=7-8-9-10-J-Q-K-A, when_7=lower, when_10=any_pile, when_A=one_fewer, when_Q=lower"
    game = api.new_game(rules, "Ann: K K K")
    assert {" ".join(cards) for cards in game.state["plays"]} == {
        "10",
        "10 10",
        "10 10 10",
        "10 10 10 10",
        "A A",
        "A A A",
    }
    triple = api.get(f"rules?rules={rules}")["keypad"]["shapes"][2]
    assert [" ".join(key["cards"]) for key in triple["keys"]][-3:] == ["A A A", "10", "A A"]
    game.say("all pass", "Ann: Q")
    assert (game.state["asks"], [cards for cards in game.state["plays"] if len(cards) == 1]) == (
        "lower",
        [["7"], ["8"], ["9"], ["10"], ["J"]],
    )


def test_each_seat_has_the_keys_that_presumed_passes_would_give_it(api):
    keys = api.new_game("classic", "Bob: has 2 left", "Ann: 4 4", "Bob: K K").state["keys"]
    assert list(keys) == ["Ann", "Cy", "Dee"]
    assert (keys["Dee"]["shape"], keys["Dee"]["lit"]) == ("set2", {"set2": ["A", "2"]})
    assert keys["Cy"]["singles"] == [
        "3",
        "4",
        "5",
        "6",
        "7",
        "8",
        "9",
        "10",
        "J",
        "Q",
        "K",
    ]  # Bob is out, so Cy may lead


def test_a_wild_card_stands_in_for_one_that_the_deck_has_run_out_of(api):
    game = api.new_game("daifugo", "Ann: 10 10 10", "all pass", "Ann: 9 9")
    assert game.state["keys"]["Bob"]["with_wilds"]["10 10"] == ["10", "JK"]


@pytest.mark.parametrize("seed", range(36 * DEPTH))
def test_a_lit_key_is_never_refused(seed):
    rng = random.Random(seed)
    actions = hidden(random_game(seed, rounds=1).actions, rng, hands=0.6, gifts=True, suits=seed % 2 == 0)
    history = history_of(actions[: rng.randrange(len(actions) // 4, len(actions))])
    state, hands = history.state, history.hands_now()
    cards_of = {
        (shape.id, key.id): key.cards
        for shape in keypad(state.round.rules, len(state.round.seats))
        for key in shape.keys
    }
    plays = [Play(state.turn, cards) for cards in possible_plays(state, hands) if state.turn >= 0]
    for name, keys in keys_by_player(state, hands).items():
        lit = (cards_of[shape, id] for shape, ids in keys.lit.items() for id in ids)
        plays += [
            Play(state.table.names.index(name), keys.with_wilds.get(" ".join(cards), cards), True) for cards in lit
        ]
    assert [
        (play, finding) for play in plays if (finding := history.trial(play)[1] or history.objection_to(play))
    ] == []


def test_a_known_hand_lights_no_sequence_that_its_suits_cannot_make(api):
    def sequences(hand):
        game = api.new_game(
            "daifugo", "Ann: 4D", "all pass", f"Ann: has {len(hand.split())} left", f"Ann: shows {hand}"
        )
        return [cards for cards in game.state["plays"] if len(cards) == 3]

    assert sequences("5H 6H 7H") == [["5", "6", "7"]]
    assert sequences("5H 6H 7S") == []
    assert sequences("5H 6H 7S JK") == [["JK=4", "5", "6"], ["5", "6", "JK=7"]]
