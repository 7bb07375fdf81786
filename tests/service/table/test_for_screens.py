"""What the answers hold so that a screen needs no rules of its own."""

from urllib.parse import urlencode

import pytest

from presidentlog.rules.rulebooks import RULEBOOKS
from tests.support.tables import SECOND_ROUND

SHORT_HANDS = ("Round 1", "Ann: has 1 left", "Bob: has 1 left")


def happened(answer):
    return [(each["type"], each["player"]) for each in answer["happened"]]


def sheet(api, rules, status=200):
    return api.get(f"rules?{urlencode({'rules': rules})}", status)


@pytest.mark.parametrize(
    ("rules", "lines", "expected"),
    [
        ("classic", ["Ann: 4"], []),
        ("classic, equal=skip", ["Ann: 4", "Bob: 4"], [("skipped", "Cy")]),
        ("classic, equal=skip", ["Ann: 4", "Bob: 4", "Dee: 5"], []),
        ("classic", ["Ann: 4", "Bob: pass", "Cy: pass", "Dee: pass"], [("trick_won", "Ann")]),
        ("classic, revolution", ["Ann: 4 4 4 4"], [("order_reversed", "Ann")]),
        ("classic, when_9=turns", ["Ann: 9"], [("play_turned", "Ann")]),
        ("classic, when_7=gives", ["Ann: 7"], [("handed_on", "Ann")]),
        ("classic, when_10=drops", ["Ann: 10"], [("laid_aside", "Ann")]),
        ("classic, when_5=skips_each", ["Ann: 5 5"], [("skipped", "Bob"), ("skipped", "Cy")]),
        ("classic", [*SHORT_HANDS, "Ann: 4"], [("went_out", "Ann")]),
        ("classic", [*SECOND_ROUND, "Ann: 4"], [("gave", "Dee"), ("gave", "Ann")]),
    ],
)
def test_what_happened_is_in_the_state_and_in_the_frame(api, rules, lines, expected):
    game = api.new_game(rules, *lines)
    state = game.state
    assert happened(state) == happened(game.get(f"rounds/{state['round']}/frames")["frames"][-1]) == expected


def test_what_happened_follows_an_undo(api):
    game = api.new_game("classic, equal=skip", "Ann: 4", "Bob: 4", "Dee: 5")
    game.post("undo")
    assert happened(game.state) == [("skipped", "Cy")]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Round 1"], []),
        (["Ann: 4", "Bob: 5", "Cy: pass"], []),
        (["Ann: 4", "Bob: 5", "Cy: 6", "all pass"], [("Bob", ["5"]), ("Cy", ["6"])]),
        (["Ann: 4", "Bob: pass", "Cy: pass", "Dee: pass"], [("Ann", ["4"])]),
        (["Ann: 4 4", "Bob: 8 8"], [("Ann", ["4", "4"]), ("Bob", ["8", "8"])]),
        (["Ann: 4", "Bob: 8", "Bob: 5"], []),
        (["Ann: 4", "Bob: 5", "gap"], []),
        (["Ann: 4", "Bob: 8", *SECOND_ROUND], []),
    ],
)
def test_a_won_tricks_last_two_plays_are_kept_until_the_next_lead(api, lines, expected):
    state = api.new_game("classic, eight_cut", *lines).state
    assert [(play["player"], play["cards"]) for play in state["won_pile"]] == expected


def test_the_bottom_fills_from_last_place_up(api):
    game = api.new_game("classic, foul_finish", *SHORT_HANDS)
    assert game.state["bottom"] == []
    game.say("Ann: 2")
    assert game.state["bottom"] == ["Ann"]
    game.say("Cy: leaves")
    assert game.state["bottom"] == ["Ann", "Cy"]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([], False),
        (["Round 1"], False),
        (["Result: Ann, Bob, Cy, Dee"], True),
        (["Ann: 4", "Result: Ann, Bob, Cy, Dee"], False),
        (SECOND_ROUND, False),
    ],
)
def test_a_round_that_is_only_a_result_says_so(api, lines, expected):
    assert api.new_game("classic", *lines).state["result_only"] is expected


def test_a_dispute_has_its_play_whether_stored_or_refused_and_nothing_else(api):
    game = api.new_game("classic", *SECOND_ROUND)
    gift = game.seat("Dee").act("give", "Dee", "2C", to="Ann")["action_id"]
    play, passed = game.say("Ann: 9H 9S"), game.say("Bob: pass")
    refused = {"type": "play", "player": "Cy", "cards": ["4"]}
    assert game.post("disputes", {"action_id": play})["play"] == {"player": "Ann", "cards": ["9H", "9S"]}
    assert game.post("disputes", {"action": refused})["play"] == {"player": "Cy", "cards": ["4"]}
    for other in ({"action_id": gift}, {"action_id": passed}, {"action_id": play, "exchange": True}):
        assert game.post("disputes", other)["play"] is None


def test_an_alternative_says_the_other_rule_in_words_alone(api):
    alternatives = api.new_game("classic", "Ann: 9", "Bob: 9").post("disputes")["alternatives"]
    allow = next(each for each in alternatives if (each["option"], each["value"]) == ("equal", "allow"))
    assert allow["sentence"] == "A play may equal the top play."
    assert allow["message"] == "With equal=allow it would be legal. A play may equal the top play."


@pytest.mark.parametrize(
    "rules",
    [
        "classic, spade_three",
        "classic, suit_lock, bigger_sets",
        "classic, when_7=gives+drops",
        "classic, when_out=foul",
        "classic, when_match=skips",
        "kamikaze, revolution",
        "dalmuti, when_7=wins",
    ],
)
def test_rules_that_clash_come_with_a_mix_that_works_and_how_it_differs(api, rules):
    problem = sheet(api, rules, 400)
    assert sheet(api, problem["would_work"])["rules"] == problem["would_work"]
    assert problem["changes"] and all(each.endswith(".") and "=" not in each for each in problem["changes"])
    assert api.post("games", {"rules": rules, "players": ["Ann", "Bob", "Cy", "Dee"]}, 400) == problem


def test_the_mix_that_works_keeps_what_did_not_clash(api):
    problem = sheet(api, "classic, target=11, wild=joker", 400)
    assert "target=11" in problem["would_work"] and len(problem["changes"]) == 1
    assert "would_work" not in sheet(api, "classic, no_such_option", 400)


@pytest.mark.parametrize("rules", [*RULEBOOKS, "daifugo_5_7_10"])
def test_every_choice_has_a_sentence_and_every_power_its_fine_print(api, rules):
    answer = sheet(api, rules)
    for choice in (choice for option in answer["options"] for choice in option["choices"]):
        assert choice["sentence"] and choice["meaning"] in ("", choice["sentence"])
    assert all(power["fine_print"] for power in answer["powers"])


def test_options_have_their_sections_and_triggers_their_cards(api):
    answer = sheet(api, "classic")
    sections = {option["name"]: option["section"] for option in answer["options"]}
    assert [sections[name] for name in ("jokers", "revolution", "target", "exchange", "drinks")] == [
        "The cards", "The play", "Going out and scoring", "The next round", "At the table",
    ]  # fmt: skip
    cards = {trigger["option"]: trigger["card"] for trigger in answer["triggers"]}
    assert [cards[name] for name in ("when_10", "when_3C", "when_four", "when_out")] == ["10", "3C", None, None]
    assert "when_JK" not in cards
    wins = next(power for power in answer["powers"] if power["name"] == "wins")
    assert wins["fine_print"] == "The pile is cleared at once, and nobody is skipped."
