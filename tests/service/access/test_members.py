"""What a member's link opens. `tests/api/test_access.py` has every route."""

import json
from urllib.parse import unquote

import pytest

from tests.support.client import GameClient
from tests.support.club import at, evening, member

HANDS = ("Ann: holds 3 4 5", "Bob: holds 6 7 8", "Cy: holds 9 10 J")


def listed(client):
    return [game["id"] for game in client.get("games")["games"]]


def test_a_member_has_the_games_that_they_played_in_under_any_spelling(api):
    bob = member(api, "bob")
    first, as_bobby = evening(api, "Ann, Bob, Cy"), evening(api, "Bobby, Ann, Cy", players="Ann, Bobby, Cy")
    evening(api, "Ann, Cy, Dee", players="Ann, Cy, Dee")
    assert (listed(bob), bob.get("games?player=Dee")["games"]) == ([first.id], [])
    api.post("merges", {"name": "Bobby", "into": "Bob"}, 204)
    assert listed(bob) == [as_bobby.id, first.id]
    assert at(as_bobby, bob).state["you"]["player"] == "Bobby"
    api.call("DELETE", "merges?name=bobby", status=204)
    at(as_bobby, bob).get("state", 403)


def test_a_member_sits_down_at_a_new_game_with_the_link_that_they_have(api):
    bob = member(api, "Bob").as_phone()
    game = at(api.new_game("classic", "Ann: 4"), bob)
    game.act("play", "Cy", "5", status=403)
    game.act("play", "Bob", "5")


@pytest.mark.parametrize("role", ["member", "scorer"])
@pytest.mark.parametrize("path", ["state", "events", "actions", "export", "export?format=jsonl", "rounds/1/frames"])
def test_a_member_is_shown_just_what_their_seats_token_is(api, role, path):
    game = api.new_game("classic", "Round 1", *HANDS, "Ann: 3", players=["Ann", "Bob", "Cy"])
    bob = at(game, member(api, "Bob", role))
    shown = json.dumps(bob.get(path)).replace(bob.state["you"]["mark"], "")
    assert json.loads(shown) == game.seat("Bob").get(path) != game.get(path)


def test_each_link_is_revoked_alone_with_its_phones(api):
    lost, kept, other = member(api, "Ann"), member(api, "Ann"), member(api, "Bob")
    phone, game = lost.as_phone(), api.new_game()
    api.call("DELETE", f"members/{lost.member_id}", status=204)
    for client in (lost, phone):
        at(game, client).get("state", 401)
    assert listed(kept) == listed(other) == [game.id]
    assert [each["id"] for each in api.get("members")["members"]] == [kept.member_id, other.member_id]


def test_a_scorer_hosts_their_own_games_until_another_is_given_them(api):
    sam, sue = member(api, "Sam", "scorer"), member(api, "Sue", "scorer")
    game = GameClient(api.http, sam.post("games", {"players": ["Ann", "Bob", "Cy"]}))
    assert (at(game, sam).state["you"]["role"], listed(sam), listed(sue)) == ("host", [game.id], [])
    api.post(f"games/{game.id}/scorer", {"name": "sue"}, 204)
    assert (at(game, sue).state["you"]["role"], listed(sam)) == ("host", [])
    assert "no scorer's link" in api.post(f"games/{game.id}/scorer", {"name": "Ann"}, 404)["detail"]


def test_a_link_for_a_merged_spelling_is_made_only_once_the_owner_has_said_that_it_is_the_same_person(api, cli):
    game = evening(api, "Dan, Ann, Cy", players="Ann, Dan, Cy")
    evening(api, "Danny, Ann, Cy", players="Ann, Danny, Cy")
    api.post("merges", {"name": "Danny", "into": "Dan"}, 204)
    refusal = api.post("members", {"name": "danny"}, 409)
    assert (refusal["code"], "Dan's seat" in refusal["detail"]) == ("merged_name", True)
    assert "--same-person" in cli("members", "--add", "Danny", status=2)
    assert api.get("members")["members"] == []
    danny = api.using(cli("members", "--add", "Danny", "--same-person").strip())
    assert at(game, danny).state["you"]["player"] == "Dan"


def test_matching_a_name_in_a_file_does_not_give_a_member_of_that_name_anothers_seat(api):
    game, danny = evening(api, "Dan, Ann, Cy", players="Ann, Dan, Cy"), member(api, "Danny")
    api.post("imports?match=Danny:Dan", "Date: 2026-03-06\nPlayers: Danny, Ann, Cy\nResult: Ann, Danny, Cy")
    at(game, danny).get("state", 403)


def test_a_link_to_one_days_standings_names_no_other_season(api):
    for season, day in (("Spring", "2026-03-06"), ("Secret", "2026-06-05"), ("Autumn", "2026-10-02")):
        evening(api, "Ann, Bob, Cy", headers=(f"Date: {day}", f"Season: {season}"))
    api.post("seasons", {"name": "Autumn", "points": [9, 1]})
    asked = {"page": "http://127.0.0.1/", "since": "2026-03-06", "until": "2026-03-06"}
    link = api.using(unquote(api.post("standings/links", asked)["url"].partition("=")[2]))
    assert link.get("seasons") == {"seasons": [], "others": ["Spring"], "shown_first": None}
    link.get("standings?season=Autumn", 403)
    assert len(link.get("standings?season=Spring")["players"]) == 3


def test_a_new_member_has_an_empty_record(api):
    eve = member(api, "Eve")
    api.new_game(players=["Eve", "Fay", "Gus"])
    assert [eve.get("player?name=eve")[key] for key in ("name", "rounds", "rank")] == ["Eve", 0, None]
    assert eve.get("player?name=Fay", 404)["detail"] == "Fay has not finished a round yet."
    assert "Nobody called" in eve.get("player?name=Zed", 404)["detail"]
