import pytest

from presidentlog import parse_game
from tests.support.tables import SECOND_ROUND

EXCHANGE = (*SECOND_ROUND, "Dee: gives A to Ann", "Ann: gives 3 to Dee")
GIFT = 6  # the id of Dee's gift


def contested(api):
    game = api.new_game("classic", "Ann: 9", "Bob: 9", "Cy: K")
    return game, game.seat("Cy").post("disputes", {"action_id": 4, "text": "Not higher"})


def test_a_verdict_comes_with_its_rule_table_proof_and_house_rules(api):
    _, dispute = contested(api)
    assert [dispute[key] for key in ("verdict", "code", "rule", "player", "by")] == [
        "irregular",
        "too_low",
        "L3",
        "Bob",
        "Cy",
    ]
    assert "too low" in dispute["rule_text"]
    assert (dispute["table"]["turn"], dispute["table"]["pile"]) == ("Bob", [{"player": "Ann", "cards": ["9"]}])
    assert [line["text"] for line in dispute["proof"]] == ["Ann: 9", "Bob: 9"]
    assert {(each["option"], each["value"]) for each in dispute["alternatives"]} == {
        ("equal", "allow"),
        ("equal", "skip"),
    }


@pytest.mark.parametrize(
    ("rules", "lines", "verdict", "unseen"),
    [
        ("classic", ["Ann: 4", "Bob: 5"], "legal", []),
        ("classic", ["Ann: 4", "Bob: ?"], "undecided", [("Bob", ["?"])]),
        ("classic", ["Ann: 4", "Bob: ?", "Cy: 9"], "undecided", [("Bob", ["?"])]),
        ("kamikaze", ["Ann: 4H 5H 6H", "Bob: 7 8 9"], "undecided", [("Bob", ["7", "8", "9"])]),
        ("pa", ["Bob: 4"], "undecided", [("Bob", ["3C"])]),
        ("pa", ["Bob: 3C"], "legal", []),
    ],
)
def test_a_verdict_says_whose_cards_it_hangs_on(api, rules, lines, verdict, unseen):
    dispute = api.new_game(rules, *lines).post("disputes")
    assert (dispute["verdict"], [(each["player"], each["cards"]) for each in dispute["unseen"]]) == (verdict, unseen)


@pytest.mark.parametrize(("line", "verdict"), [("Dee: shows 2", "irregular"), ("Bob: shows 2 2 2 2", "legal")])
def test_an_undecided_dispute_is_judged_again(api, line, verdict):
    game = api.new_game("classic", *EXCHANGE, "Ann: 4")
    dispute = game.post("disputes", {"action_id": GIFT})
    assert (dispute["verdict"], dispute["unseen"][0]["cards"]) == ("undecided", ["2"])
    game.say(line)
    assert game.get("disputes")["disputes"][0]["verdict"] == verdict


def test_a_verdict_uses_only_cards_that_its_reader_may_see(api):
    game = api.new_game("classic", *EXCHANGE, "Ann: 4", "Dee: shows 2")
    id = game.post("disputes", {"exchange": True})["id"]
    assert [game.seat(who).get(f"disputes/{id}")["verdict"] for who in ("Ann", "Bob")] == ["irregular", "undecided"]
    game.say("Result: Ann, Bob, Cy, Dee")
    assert game.seat("Bob").get(f"disputes/{id}")["verdict"] == "irregular"


def test_a_refused_play_can_be_contested_and_let_stand(api):
    game = api.new_game("classic", "Ann: 9")
    dispute = game.seat("Bob").post("disputes", {"action": {"type": "play", "player": "Bob", "cards": ["9"]}})
    assert (dispute["verdict"], game.state["turn"]) == ("irregular", "Bob")
    game.post(f"disputes/{dispute['id']}/ruling", {"decision": "let_stand", "adopt": {"equal": "allow"}})
    assert (game.state["turn"], game.state["rules"], game.state["next_rules"]) == (
        "Cy",
        "classic",
        "classic, equal=allow",
    )


def test_one_vote_a_seat(api):
    game, dispute = contested(api)
    path = f"disputes/{dispute['id']}"
    for who, decision in [("Ann", "dismiss"), ("Ann", "uphold"), ("Bob", "dismiss")]:
        game.seat(who).post(f"{path}/votes", {"decision": decision})
    game.seat("Bob").post(f"{path}/votes", {"decision": "dismiss", "player": "Cy"}, 403)
    shown = game.seat("Dee").post(f"{path}/comments", {"text": "I saw it"})
    assert (shown["tally"], shown["comments"][0]["by"]) == ({"uphold": 1, "dismiss": 1, "let_stand": 0}, "Dee")


@pytest.mark.parametrize(
    ("remedy", "field", "expected"),
    [
        ({"type": "take_back"}, "turn", "Bob"),
        (
            {"type": "correct", "line": "10"},
            "pile",
            [{"player": p, "cards": [c]} for p, c in [("Ann", "9"), ("Bob", "10"), ("Cy", "K")]],
        ),
        ({"type": "adjust", "points": -2}, "scores", {"Ann": 0, "Bob": -2, "Cy": 0, "Dee": 0}),
    ],
)
def test_a_ruling_has_its_remedy_and_keeps_its_verdict(api, remedy, field, expected):
    game, dispute = contested(api)
    path = f"disputes/{dispute['id']}/ruling"
    ruled = game.post(path, {"decision": "uphold", "remedy": remedy})
    assert (game.state[field], ruled["verdict"], ruled["status"]) == (expected, "irregular", "ruled")
    assert game.post(path, {"decision": "dismiss"}, 409)["code"] == "already_ruled"
    assert '[ruling "uphold"] Cy contested “Bob: 9”' in game.get("export")
    assert parse_game(game.get("export")).scores == game.state["scores"]


def test_dropping_the_offender_to_last_in_an_earlier_round(api):
    game, dispute = contested(api)
    game.say("Result: Bob, Ann, Cy, Dee", "Round 2", "Bob: 4")
    game.post(f"disputes/{dispute['id']}/ruling", {"decision": "uphold", "remedy": {"type": "demote"}})
    assert (game.state["scores"], game.flagged) == ({"Ann": 2, "Bob": 0, "Cy": 1, "Dee": 0}, [(4, "too_low")])


def test_a_ruling_whose_remedy_fails_stores_nothing(api):
    game, dispute = contested(api)
    before = game.state
    ruling = {"decision": "uphold", "remedy": {"type": "take_back"}, "adopt": {"equal": "sometimes"}}
    game.post(f"disputes/{dispute['id']}/ruling", ruling, 400)
    assert game.state == before


def test_a_refused_play_that_is_let_stand_later_goes_in_where_it_was_made(api):
    game = api.new_game("classic", "Ann: 9")
    id = game.post("disputes", {"action": {"type": "play", "player": "Bob", "cards": ["4"]}})["id"]
    game.say("Cy: 5")
    game.post(f"disputes/{id}/ruling", {"decision": "let_stand"})
    assert game.lines[1:] == ["Ann: 9", "Bob: 4", "Cy: 5"]
    assert "stops at a ruling" in game.post("undo", status=409)["detail"]
