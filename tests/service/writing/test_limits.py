"""A limit answers with its documented status and its number, and never stops a game from being closed."""

import pytest

from presidentlog import limits
from tests.support.workbooks import altered, xlsx, xlsx_sharing

WORKBOOK = xlsx(Results=[["Date", "1st", "2nd", "3rd"], ["2026-03-06", "Ann", "Bob", "Cy"]])


@pytest.fixture
def lower(monkeypatch):
    return lambda name, most: monkeypatch.setattr(limits, name, getattr(limits, name)._replace(most=most))


@pytest.mark.parametrize("line", ["{a}\n", "Ann: has 5 left\n"])
def test_notes_count_towards_the_limit_on_a_paste(api, line):
    game = api.new_game("classic", "Ann: 4")
    problem = game.seat("Ann").say(line * 1001, status=413)
    assert (problem["code"], "1,000 actions and notes" in problem["detail"]) == ("limit", True)


def test_a_variation_past_the_limit_names_it(api):
    body = {"action_id": 3, "variation": [{"type": "pass_all"}] * 1001}
    assert "1,000" in api.new_game("classic", "Ann: 4").post("variations", body, 413)["detail"]


def test_a_player_can_fill_only_their_own_share(api, lower):
    lower("PLAYER_ENTRIES", 3)
    lower("PLAYER_WRITING", 10)
    game = api.new_game("classic", "Ann: 4")
    bob = game.seat("Bob")
    assert "10 characters" in bob.say("{more than ten}", status=413)["detail"]
    bob.say("{a}", "{b}")
    bob.act("pass", "Bob")
    assert "3 actions" in bob.act("count", "Bob", left=4, status=413)["detail"]
    game.seat("Cy").say("Cy: 5 {a}")


def test_a_full_round_can_be_closed_and_a_full_game_ended_and_archived(api, lower):
    lower("ROUND", 2)
    game = api.new_game("classic", "Ann: 4", "Bob: 5")
    assert "2 actions recorded in one round" in game.act("pass", "Cy", status=413)["detail"]
    game.say("Result: Ann, Bob, Cy, Dee")
    lower("EVENTS", game.state["version"])
    game.post("annotations", {"text": "one too many"}, 413)
    game.act("end")
    game.seat("owner").post("archive")
    assert (game.state["phase"], game.state["archived"]) == ("over", True)
    assert api.post("imports", game.get("export?format=jsonl"), 200)["status"] == "unchanged"


def test_disputes_are_limited(api, lower):
    lower("DISPUTES", 1)
    game = api.new_game("classic", "Ann: 4", "Bob: 5")
    game.post("disputes", {"action_id": 3})
    assert "1 disputes" in game.post("disputes", {"action_id": 4}, 413)["detail"]


def test_a_paste_of_too_many_turns_is_refused_at_the_first_line_past_the_limit(api):
    game = api.new_game("classic", "Ann: 4")
    assert game.say("Bob: pass\n" * 1005, status=413)["line"] == 1001


@pytest.mark.parametrize(
    "data",
    [
        b"#" * (limits.GUEST_FILE.most + 1),
        altered(WORKBOOK, "xl/styles.xml", lambda xml: xml + b" " * limits.GUEST_WORKBOOK.most),
        altered(WORKBOOK, "xl/worksheets/sheet1.xml", lambda xml: xml.replace(b'<row r="2"', b'<row r="200000"')),
        xlsx_sharing("x" * 30_000, cells=100),
    ],
    ids=["file", "unpacked", "cells", "one text in many cells"],
)
def test_anybody_but_the_owner_may_have_only_a_small_file_judged(api, data):
    spectator = api.using(api.new_game().seat("spectator").token)
    assert "anybody but the owner" in spectator.post("validate", data, 413)["detail"]
    api.post("validate", data, 200)
    assert spectator.post("validate", WORKBOOK, 200)["ok"]
    assert "damaged" in spectator.post("validate", WORKBOOK[:300], 200)["error"]["message"]
