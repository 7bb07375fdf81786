"""A ruling changes the play that was contested, once, and can be seen first and undone."""

import pytest

from tests.support.tables import SECOND_ROUND

REFUSED = {"action": {"type": "play", "player": "Bob", "cards": ["5"]}}
TAKE_BACK = {"decision": "uphold", "remedy": {"type": "take_back"}}


def refused(api):
    game = api.new_game("classic", "Ann: 9")
    return game, f"disputes/{game.seat('Bob').post('disputes', REFUSED)['id']}"


def stored(api):
    game = api.new_game("classic", "Ann: 9", "Bob: 5", "Cy: K")
    return game, f"disputes/{game.seat('Cy').post('disputes', {'action_id': 4})['id']}"


@pytest.mark.parametrize(
    ("since", "line", "record"),
    [
        ([], "Bob: 10", ["Bob: 10"]),
        ([], "10", ["Bob: 10"]),
        ([], None, []),
        (["Cy: K"], "Bob: 10", ["Bob: 10", "Cy: K"]),
        (["Bob: 5", "Cy: K"], "Bob: 10", ["Bob: 10", "Cy: K"]),
        (["Bob: pass"], "Bob: 10", ["Bob: 10"]),
        (["Bob: 5"], None, []),
        (["Dee: pass", "Bob: 10"], "Bob: 10", ["Dee: pass", "Bob: 10"]),
    ],
)
def test_correcting_a_refused_play_leaves_the_play_before_it_alone(api, since, line, record):
    game, path = refused(api)
    if since:
        game.say(*since)
    game.post(
        f"{path}/ruling", {"decision": "uphold", "remedy": {"type": "correct"} | ({"line": line} if line else {})}
    )
    assert game.lines[1:] == ["Ann: 9", *record]


@pytest.mark.parametrize("since", [["Bob: 5"], ["Bob: 5H", "Cy: K"], ["Dee: pass", "Bob: 5"]])
def test_letting_stand_what_the_host_has_recorded_too_stores_it_once(api, since):
    game, path = refused(api)
    game.say(*since)
    ruled = game.post(f"{path}/ruling", {"decision": "let_stand"})
    assert (game.lines[2:], ruled["ruling"]["remedy"]) == (since, "The play was in the record already.")


def test_a_refused_play_is_not_let_stand_beside_the_one_made_in_its_place(api):
    game, path = refused(api)
    game.say("Bob: pass")
    assert "in its place" in game.post(f"{path}/ruling", {"decision": "let_stand"}, 409)["detail"]


def test_a_refused_play_that_stands_with_a_penalty_is_recorded(api):
    game, path = refused(api)
    game.post(f"{path}/ruling", {"decision": "let_stand", "remedy": {"type": "adjust", "points": -1}})
    assert game.lines[2:] == ["Bob: 5", "Bob: scores -1"]


@pytest.mark.parametrize("contested", [refused, stored])
@pytest.mark.parametrize("remedy", [{"type": "take_back"}, {"type": "correct"}, {"type": "correct", "line": "10"}])
def test_a_play_cannot_both_stand_and_go(api, contested, remedy):
    game, path = contested(api)
    assert "Choose one" in game.post(f"{path}/ruling", {"decision": "let_stand", "remedy": remedy}, 400)["detail"]


def test_one_play_has_one_open_dispute(api):
    game, path = stored(api)
    for who, body in [("Cy", {"action_id": 4}), ("Dee", {"action_id": 4, "text": "Me too"})] * 2:
        again = game.seat(who).post("disputes", body)
    assert f"disputes/{again['id']}" == path
    assert [(each["by"], each["text"]) for each in again["comments"]] == [("Dee", "Me too")]
    assert game.post("disputes", REFUSED | {"action_id": 3})["id"] == again["id"]
    assert game.post("disputes", {"action_id": 5})["id"] != again["id"]


def test_a_refused_play_and_an_exchange_have_one_open_dispute_too(api):
    game, path = refused(api)
    assert f"disputes/{game.post('disputes', REFUSED)['id']}" == path
    assert f"disputes/{game.post('disputes', {'action_id': game.say('Bob: 5')})['id']}" == path
    game.say(*SECOND_ROUND)
    exchange = game.post("disputes", {"exchange": True})["id"]
    game.say("Ann: 4")
    assert game.post("disputes", {"exchange": True})["id"] == exchange


def test_taking_back_a_play_that_is_gone_spares_the_good_play_since(api):
    game, path = stored(api)
    game.post("undo")
    game.post("undo")
    game.say("Bob: 10", "Cy: pass")
    assert "already" in game.post(f"{path}/ruling", TAKE_BACK)["ruling"]["remedy"]
    assert game.lines[1:] == ["Ann: 9", "Bob: 10", "Cy: pass"]


def test_a_ruling_shows_what_it_will_void_and_voids_no_more(api):
    game, path = stored(api)
    preview = game.post(f"{path}/ruling", TAKE_BACK | {"dry_run": True}, 200)
    assert [line["text"] for line in preview["voided"]] == ["Bob: 5", "Cy: K"]
    assert game.state["version"] == preview["version"]
    game.say("Dee: A")
    late = game.post(f"{path}/ruling", TAKE_BACK | {"expected_version": preview["version"]}, 409)
    assert late["code"] == "version_conflict"


@pytest.mark.parametrize(
    ("contested", "ruling"),
    [
        (stored, TAKE_BACK | {"adopt": {"equal": "allow"}}),
        (stored, {"decision": "uphold", "remedy": {"type": "correct", "line": "10"}}),
        (stored, {"decision": "uphold", "remedy": {"type": "adjust", "points": -2}}),
        (stored, {"decision": "uphold", "remedy": {"type": "demote"}}),
        (stored, {"decision": "dismiss"}),
        (refused, {"decision": "let_stand"}),
    ],
)
def test_a_ruling_can_be_undone_and_given_again(api, contested, ruling):
    game, path = contested(api)
    before = game.get("export")
    game.post(f"{path}/ruling", ruling)
    ruled = game.get("export")
    assert game.post(f"{path}/reopening")["status"] == "open"
    assert game.get("export") == before
    assert game.post(f"{path}/reopening", status=409)["code"] == "nothing_to_undo"
    game.post(f"{path}/ruling", ruling)
    assert game.get("export") == ruled
    assert api.post("imports", game.get("export?format=jsonl"), 200)["status"] == "unchanged"


def test_undoing_a_take_back_voids_what_was_played_instead(api):
    game, path = stored(api)
    game.post(f"{path}/ruling", TAKE_BACK)
    game.say("Bob: 10")
    preview = game.post(f"{path}/reopening", {"dry_run": True}, 200)
    assert [[line["text"] for line in preview[key]] for key in ("voided", "added")] == [
        ["Bob: 10"],
        ["Bob: 5", "Cy: K"],
    ]
    game.post(f"{path}/reopening")
    assert game.lines[1:] == ["Ann: 9", "Bob: 5", "Cy: K"]


def test_the_host_cannot_overwrite_a_vote_from_a_players_own_phone(api):
    game, path = stored(api)
    game.seat("Ann").post(f"{path}/votes", {"decision": "uphold"})
    assert game.post(f"{path}/votes", {"decision": "dismiss", "player": "Ann"}, 409)["code"] == "already_voted"
    for decision in ("uphold", "dismiss"):
        shown = game.post(f"{path}/votes", {"decision": decision, "player": "Bob"})
    assert (shown["votes"], shown["own_votes"]) == ({"Ann": "uphold", "Bob": "dismiss"}, ["Ann"])


def test_the_command_line_previews_and_undoes_a_ruling(api, cli):
    game, path = stored(api)
    number = path.partition("/")[2]
    assert "Voided, action 5: Cy: K" in cli("dispute", "rule", game.id, number, "uphold", "--take-back", "--dry-run")
    assert len(game.lines) == 4
    cli("dispute", "rule", game.id, number, "uphold", "--take-back")
    assert len(game.lines) == 2
    cli("dispute", "reopen", game.id, number)
    assert len(game.lines) == 4


def test_a_refused_play_is_one_play_with_its_suit_or_after_a_hand_was_entered(api):
    game, path = refused(api)
    game.seat("Cy").act("hold", "Cy", "? " * 13)
    again = game.post("disputes", {"action": REFUSED["action"] | {"cards": ["5H"]}})
    assert f"disputes/{again['id']}" == path


def test_a_refused_play_that_names_no_moment_is_found_in_the_record(api):
    game = api.new_game("classic", "Ann: 9", "Bob: 5", "Cy: Q")
    dispute = game.post("disputes", REFUSED)
    game.post(f"disputes/{dispute['id']}/ruling", {"decision": "let_stand"})
    assert (dispute["action_id"], game.lines[1:]) == (4, ["Ann: 9", "Bob: 5", "Cy: Q"])


def test_taking_back_spares_what_was_played_instead_of_a_refused_or_corrected_play(api):
    (one, one_path), (other, other_path) = refused(api), stored(api)
    one.say("Bob: J", "Cy: K")
    other.correct("replace", 4, "Bob: J")
    for game, path in [(one, one_path), (other, other_path)]:
        game.post(f"{path}/ruling", TAKE_BACK)
        assert game.lines[1:] == ["Ann: 9", "Bob: J", "Cy: K"]


def test_a_play_that_was_undone_is_not_corrected_back_into_the_record(api):
    game, path = stored(api)
    game.correct("void", 4)
    ruling = {"decision": "uphold", "remedy": {"type": "correct", "line": "Bob: J"}}
    assert "undone since" in game.post(f"{path}/ruling", ruling, 409)["detail"]


def test_undo_stops_at_a_play_that_was_ruled_on(api):
    game, path = stored(api)
    game.post(f"{path}/ruling", {"decision": "let_stand"})
    game.post("undo")
    assert "stops at a ruling" in game.post("undo", status=409)["detail"]
