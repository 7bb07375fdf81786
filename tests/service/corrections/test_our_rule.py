"""Adopting a rule at the table, sharing rules, and keeping handed-on cards secret."""

import json
from urllib.parse import parse_qs

import pytest

from presidentlog.rules.choosing import parse_rules
from tests.support.tables import SECOND_ROUND

TEN = {"type": "play", "player": "Bob", "cards": ["10"]}


def test_a_refused_play_is_adopted_and_undone(api):
    game = api.new_game("classic", "Ann: K")
    game.post("actions", TEN, 422)
    version = game.state["version"]
    offers = game.post("rule-suggestions", {"action": TEN}, 200)["offers"]
    assert (offers[1]["sentence"], game.state["version"]) == ("A 10 goes on anything, and wins the trick.", version)
    receipt = game.post("adoptions", {"options": offers[1]["options"], "expected_version": version})
    assert [event["type"] for event in receipt["events"]] == ["corrected"]
    game.post("actions", TEN)
    assert (game.state["turn"], game.state["rules"]) == ("Bob", "classic, when_10=any_pile+wins")
    game.post("undo")
    assert game.state["undo"]["text"] == "Our rule: A 10 goes on anything, and wins the trick."
    game.post("undo")
    assert (game.state["rules"], game.state["undo"]["text"]) == ("classic", "Ann: K")


def test_it_holds_from_this_deal_on_and_leaves_earlier_rounds_alone(api):
    game = api.new_game("classic", "Ann: 5", "Bob: 10", "Cy: J", *SECOND_ROUND, "Ann: 5", "Bob: 10")
    game.act("set_rules", rules="classic, target=9, when_7=turns")
    for options in ({"when_10": "wins"}, {"when_7": "lower"}):
        game.post("adoptions", {"options": options})
    state = game.state
    assert (state["turn"], state["pile"], game.flagged) == ("Bob", [], [])
    assert state["next_rules"] == "classic, target=9, when_7=turns+lower, when_10=wins"
    assert "Rules: classic, when_7=lower, when_10=wins\n\nRound 2\n" in game.get("export")
    assert api.post("validate", game.get("export"), 200)["ok"]
    assert api.post("validate", game.get("export?format=jsonl"), 200)["ok"]
    game.post("undo")
    assert (game.state["rules"], game.state["next_rules"]) == (
        "classic, when_10=wins",
        "classic, target=9, when_7=turns, when_10=wins",
    )
    game.post("undo")
    assert (game.state["rules"], game.state["turn"]) == ("classic", "Cy")


def test_undoing_it_does_not_hang_on_other_corrections(api):
    game = api.new_game("classic", "Ann: 3")
    game.post("adoptions", {"options": {"when_10": "wins"}})
    game.post("setup", {"rename": {"Ann": "Anna"}})
    game.post("undo")
    assert (game.state["rules"], game.state["last"]["text"]) == ("classic", "Anna: 3")


def test_undoing_an_earlier_ruling_leaves_it_in_force(api):
    game = api.new_game("classic", "Ann: 3", "Bob: 3")
    dispute = game.post("disputes")["id"]
    game.post(f"disputes/{dispute}/ruling", {"decision": "let_stand", "adopt": {"equal": "skip"}})
    game.say(*SECOND_ROUND, "Ann: K")
    game.post("adoptions", {"options": {"when_10": "any_pile"}})
    game.post("actions", TEN)
    game.post(f"disputes/{dispute}/reopening")
    assert [code for _, code in game.flagged] == ["too_low"]  # that of round 1


def test_a_flagged_play_can_be_the_tables_rule_too(api):
    game = api.new_game("classic", "Ann: 7")
    flagged = game.say("Bob: 4")
    game.say("Cy: 5")
    (options, *_) = game.post("rule-suggestions", {"action_id": flagged}, 200)["changes"]
    game.post("adoptions", {"options": options})
    assert (options, game.flagged) == ({"when_7": "lower"}, [])


@pytest.mark.parametrize(
    ("options", "status", "said"),
    [
        ({"when_JK": "wins"}, 400, "This would work: 'classic, jokers=2, when_JK=wins'"),
        ({"ranks": "K-A", "exchange": "3"}, 400, "too small for 4 players"),
        ({"equal": "forbid"}, 409, "already"),
        ({"when_10": "wins", "when_T": "skips"}, 400, "given twice"),
        ({}, 409, "already"),
    ],
)
def test_an_adoption_that_makes_no_sense_stores_nothing(api, options, status, said):
    game = api.new_game("classic", "Ann: K")
    version = game.state["version"]
    assert said in game.post("adoptions", {"options": options}, status)["detail"]
    assert game.state["version"] == version


def test_amending_the_setup_can_take_a_power_away(api):
    game = api.new_game("classic, when_K=wins", "Ann: K")
    game.post("setup", {"rules": "classic"})
    assert (game.state["rules"], game.state["turn"]) == ("classic", "Bob")


def test_cards_that_are_handed_on_or_laid_aside_stay_secret_until_the_round_ends(api):
    game = api.new_game("classic, when_7=gives, when_7S=drops", "Ann: 7S")
    assert game.state["handovers"] == [
        {"player": "Ann", "to": "Bob", "number": 1},
        {"player": "Ann", "to": None, "number": 1},
    ]
    game.seat("Ann").act("give", "Ann", "QH", to="Bob")
    game.seat("Ann").act("drop", "Ann", "KD")
    assert game.state["handovers"] == []

    def seen_by(holder):
        paths = ("state", "events", "actions", "findings", "rounds/1/frames", "export", "export?format=jsonl")
        shown = json.dumps([game.seat(holder).get(path) for path in paths])
        return [card for card in ("QH", "KD") if card in shown]

    assert list(map(seen_by, ("Ann", "Bob", "Cy", "host", "spectator"))) == [["QH", "KD"], ["QH"], [], [], []]
    game.seat("Bob").act("play", "Bob", "KD")  # a refusal would tell Bob what Ann had dropped
    game.post("undo")
    game.act("result", places=["Ann", "Bob", "Cy", "Dee"])
    assert seen_by("spectator") == ["QH", "KD"]
    assert api.post("validate", game.get("export?format=jsonl"), 200)["ok"]


def test_undoing_a_play_takes_its_gift_with_it(api):
    game = api.new_game("classic, when_7=gives", "Ann: 7")
    game.seat("Ann").act("give", "Ann", "QH", to="Bob")
    game.post("undo")
    assert (game.lines[1:], game.flagged, set(game.state["counts"].values())) == ([], [], {13})


def test_a_hidden_hand_decides_no_refusal_of_a_pass(api):
    game = api.new_game("classic, must_play", "Ann: 7")
    game.seat("Bob").act("hold", "Bob", "3 3 3 3 4 4 4 4 5 5 5 5 K")
    assert game.seat("Bob").act("pass", "Bob", status=422)["code"] == "wrong_pass"
    game.act("pass", "Bob")
    assert game.flagged == []


def test_with_no_referee_one_players_drop_does_not_turn_the_hands_up(api):
    game = api.new_game("classic, referee=off", "Ann: 7", players=["Ann", "Bob"])
    game.seat("Bob").act("hold", "Bob", " ".join(["QH", *"?" * 25]))
    game.seat("Ann").act("drop", "Ann", " ".join("?" * 25))
    assert game.state["hands_sealed"]
    assert "QH" not in game.seat("Ann").get("export")


def test_a_what_if_follows_the_powers(api):
    game = api.new_game("daifugo_5_7_10", "Ann: 4")
    line = [{"type": "play", "player": "Bob", "cards": ["10"]}, {"type": "drop", "player": "Bob", "cards": ["3"]}]
    frames = game.post("variations", {"action_id": game.state["last"]["action_id"], "variation": line}, 200)["frames"]
    assert (frames[1]["effects"], frames[2]["findings"]) == (["Bob lays 1 card aside."], [])


def test_a_link_holds_the_rules_and_their_name(api):
    rules = "classic, titles=A&B/C/D/E, when_10=any_pile+wins"
    link = api.using(None).post(
        "rules/links", {"page": "http://table.test/#/x", "rules": rules, "name": "Ours #1"}, 200
    )
    page, _, query = link["url"].partition("#/rules?")
    assert (page, parse_qs(query)) == ("http://table.test/", {"rules": [rules], "name": ["Ours #1"]})
    assert link["qr"].startswith("data:image/svg+xml")


def test_ready_made_sets_are_listed_and_called_typical(api):
    listed = api.get("rulebooks")["ready_made"]
    assert [each["title"] for each in listed] == ["Trou du cul", "Arschloch", "Daifugō 5-7-10"]
    for each in listed:
        handout = api.get(f"rules?rules={each['name']}")["handout"]
        assert (handout["name"], "not official" in handout["note"]) == (each["title"], True)
        assert api.new_game(each["name"]).state["rules"] == each["rules"] == str(parse_rules(each["name"]))
