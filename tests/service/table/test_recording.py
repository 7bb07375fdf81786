from contextlib import closing

import pytest

from presidentlog.service import Service
from presidentlog_api.app import create_app
from tests.support.client import OWNER, PLAYERS, GameClient
from tests.support.tables import SECOND_ROUND, text


def types(answer):
    return [event["type"] + "?" * event.get("inferred", False) for event in answer["events"]]


def test_the_routes_that_need_no_game(api):
    guest = api.using(None)
    assert guest.get("health") == {"status": "ok"}
    assert guest.post("judge", {"pile": [["9"]], "cards": ["9"]}, 200)["effects"] == ["skip"]
    assert guest.get("rulebooks?after=1&limit=2")["next"] == 3
    assert guest.get("rules?rules=dalmuti")["order"][-1] == "1"
    assert api.post("validate", text("pa", "Ann: pass"), 200)["findings"][0]["line"] == 3
    assert api.post("validate", "Rules: chess", 200)["error"]["line"] == 1


def test_an_action_is_stored_with_its_consequences(api):
    game = api.new_game("pa", *SECOND_ROUND)
    assert types(game.act("play", "dee", "7")) == ["gave?"] * 4 + ["played"]
    answer = game.act("play", "Ann", "7♥")
    assert types(answer) == ["played", "skipped"]
    assert {"player": "Ann", "cards": ["7H"], "by": "host", "action_id": answer["action_id"]}.items() <= answer[
        "events"
    ][0].items()
    assert types(game.act("pass_all")) == ["all_passed", "passed?", "passed?", "trick_won"]
    ended = game.act("result", places=PLAYERS[::-1])["events"][-1]
    assert (ended["type"], ended["places"][0], ended["titles"][0]) == ("round_ended", "Dee", "President")


def test_game_started_holds_the_rules_in_full(api):
    created = api.post("games", {"rules": "classic", "options": {"target": 11}, "players": PLAYERS})
    started = GameClient(api.http, created).get("events")["events"][0]
    assert {"target": "11", "equal": "forbid", "reseat": "on"}.items() <= started["options"].items()


def test_an_irregular_action_is_refused_unless_it_is_let_stand(api):
    game = api.new_game("classic", "Ann: 9")
    problem = game.act("play", "Bob", "5", status=422)
    assert (problem["code"], problem["rule"], game.state["version"]) == ("too_low", "L3", 3)
    stood = game.act("play", "Bob", "5", let_stand=True)
    assert (game.flagged, game.state["turn"]) == ([(stood["action_id"], "too_low")], "Cy")


def test_a_card_that_the_deck_lacks_is_refused_but_an_earlier_offence_is_not_held_against_a_play(api):
    game = api.new_game(
        "classic", *SECOND_ROUND, "Dee: gives K to Ann", "Ann: gives 3 to Dee", "Ann: 7 7 7", "all pass"
    )
    assert game.act("play", "Ann", "7 7", status=422)["code"] == "card_exhausted"
    game.say("Ann: 8", "Bob: pass", "Cy: pass")
    game.act("play", "Dee", "2")
    assert [code for _, code in game.flagged] == ["wrong_gift"]


def test_expected_version(api):
    game = api.new_game("classic", "Ann: 9 9")
    game.post("annotations", {"text": "notes make nobody late"})
    first = game.act("play", "Bob", "KH KS", expected_version=3)
    same = game.seat("Bob").act("play", "Bob", "KS KH", expected_version=3, status=409)
    assert (same["code"], same["version"]) == ("already_recorded", first["version"])
    assert game.act("pass", "Bob", expected_version=3, status=409)["code"] == "version_conflict"
    game.post("undo")
    assert game.act("pass", "Bob", expected_version=first["version"], status=409)["code"] == "version_conflict"


def test_a_retry_gets_the_first_answer_even_after_a_restart(api, db):
    game = api.new_game("classic", "Ann: 9")
    game.act("play", "Bob", "5", key="k", status=422)
    first = game.act("play", "Bob", "K", key="k", expected_version=3)
    game.seat("Cy").act("pass", "Cy", key="k")
    with closing(Service(db, OWNER)) as restarted:
        again = GameClient(create_app(restarted).test_client(), game.created)
        assert again.act("play", "Bob", "K", key="k", expected_version=3) == first
        assert again.act("play", "Bob", "A", key="k", status=422)["code"] == "idempotency_key_reused"
    assert game.lines[1:] == ["Ann: 9", "Bob: K", "Cy: pass"]
    made = [api.post("games", {"players": PLAYERS}, key="new") for _ in range(2)]
    assert made[0] == made[1]


def test_events_come_in_pages_and_any_view_can_be_had_as_it_stood(api):
    game = api.new_game("classic", "Ann: 4", "Bob: 5", "Cy: 6")
    page = game.get("events?after=1&limit=2")
    assert ([event["seq"] for event in page["events"]], page["next"]) == ([2, 3], 3)
    assert game.get("events?after=3")["next"] is None
    game.correct("void", 4)
    assert [game.get(f"state?at={seq}")["turn"] for seq in range(1, 7)] == [None, "Ann", "Bob", "Cy", "Dee", "Dee"]
    assert (game.get("findings?at=5")["findings"], game.flagged) == ([], [(5, "not_your_turn")])
    assert "Bob: 5" in game.get("export?at=5")


def test_pasted_lines_are_stored_together_or_not_at_all(api):
    game = api.new_game("classic", "Ann: 4")
    problem = game.post("notation", {"text": "Bob: 9\npass\nDee: 5"}, 422)
    assert (problem["line"], problem["code"], game.state["turn"]) == (3, "too_low", "Bob")


def test_importing_twice_stores_once(api):
    first = api.post("imports", text("classic", "Ann: 9", "Bob: 5"))
    assert api.post("imports", text("Classic", "ann: 9  # again", "bob: 5"), 200)["id"] == first["id"]
    assert api.post("imports?as_new=true", text("classic", "Ann: 9", "Bob: 5"))["id"] != first["id"]
    assert GameClient(api.http, first).flagged == [(4, "too_low")]


@pytest.mark.parametrize(
    ("body", "status", "said"),
    [
        ("{", 400, "not JSON"),
        ("[]", 400, "JSON object"),
        ("[" * 5000, 400, "16 levels of nesting"),
        ('{"type": "' + "[" * 20 + '"}', 400, "Expected deal"),
        ('{"type": "pass", "player": ' + "[" * 20 + "]" * 20 + "}", 400, "nesting"),
        ('{"expected_version": ' + "9" * 5000 + "}", 400, "number"),
        ('{"type": "pass", "player": "\\ud800"}', 400, "surrogate"),
        (b"\xff\xfe", 400, "UTF-8"),
        (" " * 300_000, 413, "262,144 bytes"),
        ({"type": "paly"}, 400, "Did you mean 'play'"),
        ({"type": "play", "player": "Ann"}, 400, "'cards': Missing"),
        ({"type": "pass", "player": "Ann", "let_stnad": True}, 400, "'let_stnad': Unknown"),
        ({"type": "pass", "player": "Anne"}, 400, "Did you mean 'Ann'"),
        ({"type": "play", "player": "Ann", "cards": ["1"]}, 400, "not a card"),
        ({"type": "play", "player": "Ann", "cards": ["7"] * 109}, 400, "108 cards"),
        ({"type": "join", "player": "a:b"}, 400, "cannot hold ':'"),
        ({"type": "join", "player": "x" * 41}, 400, "40 characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_gets_a_problem_that_names_the_cause(api, body, status, said):
    game = api.new_game("classic", "Round 1")
    assert said in game.post("actions", body, status)["detail"]
    assert game.state["version"] == 2


def test_a_retried_import_of_a_log_is_stored_once(api):
    log = api.new_game().get("export?format=jsonl")
    assert api.post("imports?as_new=true", log, key="k") == api.post("imports?as_new=true", log, key="k")


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda game: game.seat("Cy").act("hold", "Cy", "? " * 13),
        lambda game: game.correct("void", game.seat("Cy").act("hold", "Cy", "? " * 13)["action_id"]),
        lambda game: game.post("setup", {"rename": {"Bob": "Rob"}}),
        lambda game: game.post("setup", {"headers": {"Game": "Friday"}}),
    ],
)
def test_a_hand_or_a_name_put_right_does_not_stop_a_queue(api, meanwhile):
    game = api.new_game("classic", "Ann: 4")
    meanwhile(game)
    version = 3
    for player in ("Bob", "Cy", "Dee"):
        version = game.act("pass", player, expected_version=version)["version"]
    game.act("play", "Ann", "5", expected_version=version)
    game.act("pass", "Bob", expected_version=game.state["version"])
    assert len(game.state["pile"]) == 1


def test_names_that_change_hands_do_stop_a_queue(api):
    game = api.new_game("classic", "Ann: 4")
    game.post("setup", {"rename": {"Bob": "X", "Cy": "Bob"}})
    assert game.act("pass", "Bob", expected_version=3, status=409)["code"] == "version_conflict"


def test_a_hand_is_late_only_after_another_deal(api):
    game = api.new_game("classic", "Ann: 4", "Bob: 5")
    game.seat("Cy").act("hold", "Cy", "? " * 13, expected_version=2)
    game.say("redeal")
    game.seat("Dee").act("hold", "Dee", "? " * 13, expected_version=2, status=409)


def test_undo_passes_over_a_hand_that_a_player_has_entered(api):
    game = api.new_game("classic", "Ann: 4", "Bob: 5")
    cy = game.seat("Cy")
    cy.act("hold", "Cy", "? " * 13)
    assert [game.state["undo"]["text"], cy.state["undo"]["text"]] == ["Bob: 5", "Cy: has 13"]
    game.post("undo", {"expected_version": 4})
    assert game.lines[1:] == ["Ann: 4", "Cy: has 13"]
    game.post("undo")
    assert "misdeal" in game.post("undo", status=409)["detail"]
