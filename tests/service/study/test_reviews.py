"""Reviews, stories, tries and links of stored games."""

import json
from functools import cache

import pytest

import presidentlog
from presidentlog.log.links import unpacked
from presidentlog.service.study import reviewing
from tests.support.playing import played_game
from tests.support.reviews import with_little_effort


@cache
def text():
    return "Date: 2026-03-06\n" + str(played_game("classic", ["random", "steady", "steady", "steady"], seed=3))


@pytest.fixture
def game(api, monkeypatch):
    with_little_effort(monkeypatch)
    return api.imported(text())


def reviewed(game):
    return [each["is_reviewed"] for each in game.get("story")["rounds"]]


def plays(game):
    return [each for each in game.get("rounds/1/frames")["frames"] if each["action"]["type"] == "play"]


def without_places(review):
    return json.loads(
        json.dumps(review), object_hook=lambda each: {k: v for k, v in each.items() if k not in ("line", "action_id")}
    )


def test_the_route_the_command_and_the_library_give_the_same(game, cli, tmp_path):
    (tmp_path / "game.plog").write_text(text(), encoding="utf-8")
    (expected,) = presidentlog.review(presidentlog.read_game("game.plog"))
    assert json.loads(cli("review", "game.plog", "--json")) == expected
    stored = json.loads(cli("review", game.id, "--json"))
    assert game.seat("spectator").get("rounds/1/review") == stored
    assert without_places(stored) == without_places(expected)
    assert expected["players"]["Ann"]["summary"] in cli("review", game.id)


def test_many_rounds_on_two_cores_come_out_as_on_one(cli, tmp_path):
    rounds = (f"Round {number}\n{name}: 4\nResult: Ann, Bob, Cy" for number, name in ((1, "Ann"), (2, "Cy")))
    (tmp_path / "game.plog").write_text("Rules: classic\nPlayers: Ann, Bob, Cy\n" + "\n".join(rounds))
    one, two = (cli("review", "game.plog", "--json", "--jobs", jobs) for jobs in (1, 2))
    assert one == two
    assert [json.loads(line)["round"] for line in one.splitlines()] == [1, 2]


def test_it_comes_in_parts_with_the_chart_first(game, monkeypatch):
    monkeypatch.setattr(reviewing, "_A_MOMENT", 0.002)
    parts = [game.get("rounds/1/review?partial=true")]
    while parts[-1]["progress"] < 1:
        parts.append(game.get("rounds/1/review?partial=true"))
    assert [each["progress"] for each in parts] == sorted(each["progress"] for each in parts)
    assert any(each["chances"] and not each["choices"] for each in parts)
    assert parts[-1] == game.get("rounds/1/review")


def test_it_is_remembered_through_a_rename_and_renewed_by_a_correction(api, game):
    assert reviewed(game) == [False]
    first = game.get("rounds/1/review")
    game.say("Round 2")
    api.post("renamings", {"name": "Ann", "to": "Anne"})
    assert reviewed(game) == [True]
    luck = api.get("standings/insights?name=Anne")["luck"]
    assert luck == {"places": first["players"]["Ann"]["luck"], "rounds": 1}

    last = plays(game)[-1]
    unseen = last["action"] | {"cards": ["?"] * len(last["action"]["cards"])}
    game.post("corrections", {"op": "replace", "action_id": last["action_id"], "action": unseen})
    assert reviewed(game) == [False]
    assert api.get("standings/insights?name=Anne")["luck"] is None


def test_a_running_round_is_never_reviewed_tried_or_put_in_a_link(api, game):
    hold = game.say("Round 2", "Bob: holds 3 3 3 3 5 5 5 6 6 6 6 8 8")
    owner = game.seat("owner")
    assert owner.get("rounds/2/review", 409)["code"] == "round_running"
    assert owner.post("tries", {"action_id": hold, "player": "Bob"}, 409)["code"] == "round_running"
    link = owner.post("link", {"page": "https://cards.example/app/"}, 200)
    assert link["url"].startswith("https://cards.example/app/#/shared/")
    assert len(presidentlog.parse_game(unpacked(link["url"].rpartition("/")[2])).rounds) == 1


def test_a_round_that_ended_on_one_players_word_keeps_its_hands(api):
    game = api.new_game(
        "classic", "Round 1", "Cy: holds 4 4 4 4 5 5 5 5 6 6 6 6 7 7 7 7 8", "Ann: 3", players=["Ann", "Bob", "Cy"]
    )
    for name in ("Ann", "Bob"):
        game.seat(name).act("count", name, left=0)
    assert game.get("state")["hands_sealed"]
    game.seat("Ann").get("rounds/1/review", 409)
    link = game.seat("owner").post("link", {"page": "https://cards.example/"}, 200)
    assert b"holds" not in unpacked(link["url"].rpartition("/")[2])


def test_a_results_only_round_has_no_review(api):
    game = api.new_game("classic", "Result: Ann, Bob, Cy, Dee")
    assert "only its result" in game.get("rounds/1/review", 404)["detail"]
    assert game.get("story")["rounds"][0]["has_plays"] is False


def test_a_hand_is_played_out_against_the_computer(game):
    start, moves = {"action_id": plays(game)[0]["action_id"], "player": "Cy"}, []
    tried = game.post("tries", start | {"hint": True}, 200)
    assert tried["hint"] in [move["line"] for move in tried["moves"]]
    while not tried["place"]:
        assert tried["counts"]["Cy"] == len(tried["hand"])
        moves.append(tried["moves"][0]["line"])
        tried = game.post("tries", start | {"moves": moves}, 200)
    assert tried["real_place"] == presidentlog.parse_game(text()).rounds[0].finish.index("Cy") + 1
    assert "does not hold" in game.post("tries", start | {"moves": ["Cy: JK"]}, 400)["detail"]


def test_the_recap_and_the_nights_picture_tell_the_same_awards(api):
    rounds = (f"Round {number}\nResult: Ann, Bob, Cy" for number in (1, 2, 3))
    game = api.imported("Date: 2026-03-06\nPlayers: Ann, Bob, Cy\n" + "\n".join(rounds))
    (award,) = game.get("story")["awards"]
    assert award["text"] == "Ann won 3 rounds in a row, from round 1."
    assert f"Longest reign: {award['text']}" in game.get("export?format=recap")
    assert award["text"] in api.get("nights/2026-03-06/picture")


def test_results_by_starting_title_and_a_nemesis(api, cli):
    orders = ["Ann, Bob, Cy", "Ann, Cy, Bob", "Bob, Ann, Cy", "Ann, Bob, Cy", "Ann, Bob, Cy"]
    api.imported(
        "Rules: classic\nPlayers: Ann, Bob, Cy\n"
        + "\n".join(f"Round {n}\nResult: {each}" for n, each in enumerate(orders, 1))
    )
    bob = api.get("standings/insights?name=bob")
    assert bob["nemesis"] == {"name": "Ann", "ahead": 4, "rounds": 5}
    assert [(each["average_place"], each["rounds"]) for each in bob["by_title"]] == [(2, 1), (2.5, 2), (1, 1)]
    assert api.get("standings/insights?name=Ann")["nemesis"] is None
    assert "Nemesis: Ann, ahead in 4 of 5 rounds" in cli("stats", "Bob")
