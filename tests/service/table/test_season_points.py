"""A season's points at its tables, beside each game's own."""

import csv

import pytest

from presidentlog.service.caller import LOCAL_OWNER
from tests.support.club import evening

DAY = "2026-03-06"
FOUR = "Ann, Bob, Cy, Dee"
ROUNDS = ("Ann, Bob, Cy, Dee", "Ann, Bob, Cy, Dee", "Cy, Bob, Dee, Ann")  # Bob leads, but not by the season's points


@pytest.fixture
def game(api):
    api.post("seasons", {"name": "Spring", "since": "2026-03-01", "until": "2026-05-31", "points": [7, 4, 2, 1]})
    return evening(api, *ROUNDS, players=FOUR, headers=[f"Date: {DAY}"], rules="pa")


def sheet(text):
    return list(csv.DictReader(text.removeprefix("\ufeff").splitlines()))


def test_the_state_has_them_and_nothing_else_hangs_on_the_season(api, game):
    state, log = game.seat("spectator").state, game.get("export?format=jsonl")
    assert (state["season"], state["season_points"]) == ("Spring", {"Ann": 15, "Bob": 12, "Cy": 11, "Dee": 4})
    assert state["season_gains"] == {"Cy": 7, "Bob": 4, "Dee": 2, "Ann": 1}
    api.call("DELETE", "seasons?name=Spring", status=204)
    assert game.seat("spectator").state == state | dict.fromkeys(("season", "season_points", "season_gains"))
    assert game.get("export?format=jsonl") == log


def test_they_agree_with_the_night_through_penalties_corrections_and_merges(api, game):
    def check():
        night = api.get(f"nights/{DAY}")
        listed = [night["tables"][0]["game"], api.get("games")["games"][0], api.get(f"games/{game.id}")]
        points = game.state["season_points"]
        assert [each["season_points"] for each in listed] == [points] * 3
        assert sum(points.values()) == sum(each["points"] for each in night["players"])
        assert listed[0]["season_leaders"] == [each["name"] for each in night["players"] if each["rank"] == 1]
        return points

    first = next(each["action_id"] for each in game.get("actions")["actions"] if each["text"].startswith("Result"))
    assert check()["Ann"] == 15
    game.say("Round 4", "Ann: scores -5")
    assert (check()["Ann"], game.state["season_gains"]) == (10, {})
    game.correct("replace", first, "Result: Dee, ?, ?, Ann")
    assert check() == {"Ann": 4, "Bob": 8, "Cy": 9, "Dee": 10}
    api.post("merges", {"name": "Dee", "into": "Cy"}, 204)
    assert check() == {"Ann": 4, "Bob": 8, "Cy": 9, "Dee": 7}
    assert api.get(f"games/{game.id}/verification")["ok"]


def test_a_game_has_none_outside_the_season_or_once_put_away(api, game):
    others = [evening(api, "Ann, Bob, Cy", headers=[header]) for header in ("Date: 2026-07-01", "Season: Cup")]
    api.post(f"games/{game.id}/archive", {"archived": True})
    for each in (game, *others):
        assert each.state["season_points"] is api.get(f"games/{each.id}")["season_points"] is None
    assert "Season points" not in api.get("results")


def test_a_night_that_goes_by_each_games_own_points_names_no_other_leader(api, game):
    evening(api, "Eve, Fay, Gus", players="Eve, Fay, Gus", headers=[f"Date: {DAY}", "Season: Cup"])
    assert [each["game"]["season_leaders"] for each in api.get(f"nights/{DAY}")["tables"]] == [[], []]


def test_the_recap_has_them(game):
    assert "Spring points: Ann 15, Bob 12, Cy 11, Dee 4." in game.get("export?format=recap")


def test_the_sheet_has_them_last_and_merged_names(api, game):
    evening(api, "Annie, Bob, Cy", players="Annie, Bob, Cy", headers=["Date: 2026-07-01"])
    api.post("merges", {"name": "Annie", "into": "Ann"}, 204)
    rows = sheet(api.get("results"))
    assert list(rows[0])[-2:] == ["Leader", "Season points"]
    assert [(row["Player"], row["Season points"]) for row in (rows[0], rows[3], rows[-3])] == [
        ("Ann", "7"), ("Dee", "1"), ("Ann", ""),
    ]  # fmt: skip
    assert sheet(game.get("export?format=csv")) == rows[:-3]


def test_the_sheet_keeps_two_seats_of_one_person_apart(api, game):
    api.post("merges", {"name": "Ann", "into": "Dee"}, 204)
    rows = sheet(api.get("results"))[:4]
    assert [(row["Player"], row["Season points"]) for row in rows] == [
        ("Ann", "7"), ("Bob", "4"), ("Cy", "2"), ("Dee", "0"),
    ]  # fmt: skip


def test_a_follower_hears_of_a_change_to_the_season(api, service, game):
    updates = service.feed.follow(lambda: LOCAL_OWNER, game.id, 0)
    assert not next(updates).scoring_changed
    api.post("seasons", {"name": "Spring", "since": "2026-03-01", "points": [1]})
    assert next(updates).scoring_changed
    updates.close()
