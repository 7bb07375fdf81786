"""What a new game or draw starts from, and who is wanted at which table."""

import json
from datetime import date, timedelta

import pytest

from tests.support.club import at, evening, member

SIX = ["Ann", "Bob", "Catherine", "Dee", "Eve", "Fay"]
TODAY = date.today()


def day(ago):
    return (TODAY - timedelta(days=ago)).isoformat()


@pytest.fixture
def merged(api):
    for name in ("Cathy", "Catherine"):
        evening(api, f"Ann, Bob, {name}", players=f"Ann, Bob, {name}")
    api.post("merges", {"name": "Cathy", "into": "Catherine"}, 204)


def test_two_spellings_of_one_person_are_not_seated(api, cli, merged):
    said = "Catherine and cathy are one person"
    assert said in api.post("nights/draws", {"players": [*SIX, "cathy"]}, 400)["detail"]
    assert (
        said in api.post("nights", {"tables": [{"players": SIX[:3]}, {"players": [*SIX[3:], "cathy"]}]}, 400)["detail"]
    )
    assert said in cli("draw", *SIX, "cathy", "--start", status=2)
    assert len(api.get("games")["games"]) == 2


def test_each_person_is_offered_once_and_scores_under_either_spelling(api, merged):
    api.post("members", {"name": "Cathy", "role": "scorer", "same_person": True})
    member(api, "Dee")
    habits = api.get("habits")
    assert (habits["players"], habits["scorers"]) == (SIX[:3], ["Catherine"])
    assert habits["everyone"] == SIX[:4]
    night = api.post("nights", {"tables": [{"players": SIX[3:], "scorer": "Catherine"}], "date": "2026-03-06"})
    assert night["tables"][0]["scorer"] == "Cathy"


@pytest.mark.parametrize(
    ("seasons", "last", "joined"),
    [
        ([{"name": "Open"}], "", "Open"),
        ([{"name": "Open"}], "Friendly", "Open"),
        ([{"name": "Open"}, {"name": "Now", "since": day(9)}], "", "Now"),
        ([{"name": "Open"}, {"name": "Now", "since": day(9)}], "open", "Open"),
        ([{"name": "Old"}, {"name": "New"}], "Old", "New"),
        ([{"name": "Old"}, {"name": "New"}], "New", "New"),
        ([{"name": "Over", "until": day(1)}], "Over", ""),
        ([{"name": "Over", "until": day(1)}, {"name": "Open"}], "Over", "Open"),
    ],
)
def test_a_night_joins_the_running_season(api, seasons, last, joined):
    for season in seasons:
        api.post("seasons", season)
    evening(api, "Ann, Bob, Cy", headers=[f"Date: {day(7)}", *([f"Season: {last}"] if last else [])])
    assert api.get("habits")["season"] == joined
    assert api.post("nights", {"tables": [{"players": SIX}]})["tables"][0]["game"]["season"] == joined


def test_a_night_can_be_kept_out_of_the_season(api, cli):
    api.post("seasons", {"name": "Open"})
    assert api.post("nights", {"tables": [{"players": SIX}], "season": ""})["season"] is None
    assert json.loads(cli("draw", *SIX, "--start", "--date", day(3), "--json"))["season"] == "Open"
    assert json.loads(cli("draw", *SIX, "--start", "--date", day(4), "--season", "", "--json"))["season"] is None


def test_a_season_that_is_only_named_is_offered_again(api):
    evening(api, "Ann, Bob, Cy", headers=["Season: Friendly"])
    assert api.get("habits")["season"] == "Friendly"
    api.get("habits?date=soon", 400)


def test_a_scorers_table_is_theirs_until_the_organiser_takes_it_over(api):
    dee, organiser = member(api, "Dee", "scorer").as_phone(), api.as_phone()
    game = api.new_game()
    game.seat("owner").post("scorer", {"name": "Dee"}, 204)
    assert at(game, organiser).state["recorders"]["table"] == "elsewhere"
    assert at(game, organiser).act("deal", status=409)["code"] == "not_recording"
    assert at(game, dee).state["recorders"]["table"] is None
    assert at(game, organiser).post("recorders")["table"] == "here"
    at(game, organiser).act("deal")


@pytest.mark.parametrize(("written", "is_current"), [(day(365), False), (day(2), False), (None, False), (day(1), True)])
def test_a_member_deals_only_into_tonights_game(api, written, is_current):
    game = evening(api, "Ann, Bob, Cy", headers=[f"Date: {written}"] if written else [])
    dealer = member(api, game.state["next"]["dealer"])
    assert dealer.get("games")["current"] == ([game.id] if is_current else [])
    assert at(game, dealer).state["next"]["you_may_deal"] is is_current
    at(game, dealer).act("deal", status=201 if is_current else 403)


def test_a_member_plays_on_in_an_old_game_that_its_host_has_dealt(api):
    game = evening(api, "Ann, Bob, Cy", headers=[f"Date: {day(30)}"])
    assert "earlier night" in at(game, member(api, "Cy")).act("count", "Cy", left=3, status=403)["detail"]
    game.act("deal")
    due = game.state["turn"]
    at(game, member(api, due)).act("play", due, "4")


def test_a_night_that_is_started_for_an_earlier_date_is_current(api):
    (table,) = api.post("nights", {"tables": [{"players": SIX}], "date": day(30)})["tables"]
    assert api.get("games")["current"] == [table["game"]["id"]]
