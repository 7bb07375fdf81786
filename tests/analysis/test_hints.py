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
