"""The league table, its seasons, and the rounds behind its figures."""

import random
from collections import Counter

import pytest

from presidentlog import open_store
from presidentlog.store import standings
from tests.support.club import evening, figures, member

SPRING = {"name": "Spring", "since": "2026-03-01", "until": "2026-05-31"}


def on(api, day, *results, season=None, **more):
    return evening(api, *results, headers=[f"Date: 2026-{day}", *([f"Season: {season}"] if season else [])], **more)


def behind(client, query):
    return [(each["date"][5:], each["round"]) for each in client.get(f"standings/rounds?{query}")["rounds"]]


@pytest.fixture
def spring(api):
    """In `classic`, three players score 2, 1 and 0."""
    api.post("seasons", SPRING | {"points": [10, 1]})
    on(api, "03-06", "Ann, Bob, Cy", "Ann, Cy, Bob")
    on(api, "03-13", "Bob, Ann, Cy", "Cy, Ann, Bob")
    on(api, "03-20", "Dee, Ann, Bob", players="Ann, Bob, Dee")


@pytest.mark.parametrize(
    ("sort", "column"),
    [
        ("points", {"Ann": 23, "Bob": 11, "Cy": 11, "Dee": 10}),
        ("rounds", {"Ann": 5, "Bob": 5, "Cy": 4, "Dee": 1}),
        ("points_per_round", {"Dee": 10, "Ann": 4.6, "Cy": 2.75, "Bob": 2.2}),
        ("firsts", {"Ann": 2, "Cy": 1, "Bob": 1, "Dee": 1}),
        ("lasts", {"Bob": 3, "Cy": 2, "Ann": 0, "Dee": 0}),
    ],
)
def test_it_is_sorted_by_any_figure(api, spring, sort, column):
    found = figures(api, sort, f"season=spring&sort={sort}")
    assert (found, list(found.values())) == (column, sorted(column.values(), reverse=True))


def test_equal_figures_share_a_rank_and_the_race_ends_at_the_points(api, spring):
    assert figures(api, "rank", "season=Spring&sort=points") == {"Ann": 1, "Bob": 2, "Cy": 2, "Dee": 4}
    assert api.get("standings?season=Spring")["nights"] == ["2026-03-06", "2026-03-13", "2026-03-20"]
    races = figures(api, "race", "season=Spring")
    assert (races["Ann"], races["Dee"]) == ([20, 22, 23], [0, 0, 10])


def test_all_time_goes_by_each_games_own_points(api, spring):
    assert figures(api, "points") == {"Ann": 7, "Bob": 3, "Cy": 3, "Dee": 2}


def test_a_season_holds_the_games_that_name_it_and_those_within_its_dates_that_name_none(api):
    api.post("seasons", SPRING)
    on(api, "05-31", "Ann, Bob, Cy")
    on(api, "06-01", "Bob, Ann, Cy")
    on(api, "06-02", "Cy, Ann, Bob", season="SPRING")
    on(api, "04-01", "Bob, Cy, Ann", season="Cup")
    assert figures(api, "firsts", "season=Spring") == {"Ann": 1, "Bob": 0, "Cy": 1}
    assert len(api.get("games?season=Spring")["games"]) == 2
    assert (api.get("seasons")["others"], figures(api, "rounds", "season=No such")) == (["Cup"], {})
    api.call("DELETE", "seasons?name=spring", status=204)
    assert figures(api, "rounds", "season=Spring") == {"Ann": 1, "Bob": 1, "Cy": 1}


def test_one_with_too_few_rounds_is_listed_last_and_not_ranked(api, spring):
    api.post("seasons", SPRING | {"min_rounds": 2})
    ranks = figures(api, "rank", "season=Spring&sort=points_per_round")
    assert list(ranks.items()) == [("Ann", 1), ("Cy", 2), ("Bob", 3), ("Dee", None)]


def test_only_the_best_nights_count_but_every_penalty_does(api, spring):
    api.post("seasons", SPRING | {"points": [10, 1], "best_nights": 1})
    game = on(api, "03-27", "Bob, Cy, Ann")
    game.say("Ann: scores -3")
    ann = api.get("player?name=Ann&season=Spring")
    assert (ann["points"], ann["dropped"], ann["penalties"]) == (17, 3, -3)
    rounds = api.get("standings/rounds?name=Ann&season=Spring")["rounds"]
    assert sum(each["penalty"] + (0 if each["dropped"] else each["points"]) for each in rounds) == 17


def test_a_rulings_penalty_counts_until_the_ruling_is_reopened(api):
    game = api.new_game("classic", "Ann: 4")
    dispute = game.post("disputes")["id"]
    game.post(f"disputes/{dispute}/ruling", {"decision": "uphold", "remedy": {"type": "adjust", "points": -2}})
    assert figures(api, "points") == {"Ann": -2}
    assert (figures(api, "rank"), figures(api, "points_per_round")) == ({"Ann": None}, {"Ann": 0})
    game.post(f"disputes/{dispute}/reopening")
    assert figures(api, "points") == {}


@pytest.mark.parametrize(
    ("query", "rounds"),
    [
        ("name=ann&figure=firsts", [("03-06", 2), ("03-06", 1)]),
        ("name=Bob&figure=lasts", [("03-20", 1), ("03-13", 2), ("03-06", 2)]),
        ("name=Bob&figure=lasts&after=1&limit=1", [("03-13", 2)]),
        ("name=Bob&figure=lasts&until=2026-03-06", [("03-06", 2)]),
        ("name=Cy&figure=rises", [("03-13", 2)]),
        ("name=Ann&figure=best_streak", [("03-06", 2), ("03-06", 1)]),
        ("name=Ann&figure=streak", []),
        ("name=Cy&figure=ahead&against=Bob", [("03-13", 2), ("03-06", 2)]),
        ("name=Cy&figure=behind&against=Bob", [("03-13", 1), ("03-06", 1)]),
        ("name=Dee&figure=rating", [("03-20", 1)]),
    ],
)
def test_a_figure_opens_the_rounds_behind_it(api, spring, query, rounds):
    assert behind(api, query) == rounds


def test_a_round_names_its_game_only_to_one_who_may_open_it(api, spring):
    link = api.post("standings/links", {"page": "https://cards.example/"})["url"].partition("#token=")[2]
    for client, opened in ((api, 5), (member(api, "Dee"), 1), (api.using(link), 0)):
        rounds = client.get("standings/rounds?name=Ann")["rounds"]
        assert (len(rounds), sum(bool(each["game"]) for each in rounds)) == (5, opened)


def test_a_season_is_never_ignored(api, spring):
    on(api, "10-02", "Eve, Fay, Gus", players="Eve, Fay, Gus", season="Autumn")
    all_time, one_season = (
        api.using(api.post("standings/links", {"page": "https://cards.example/", **more})["url"].partition("=")[2])
        for more in ({}, {"season": "Spring"})
    )
    assert list(figures(all_time, "points", "season=Autumn")) == ["Eve", "Fay", "Gus"]
    assert behind(all_time, "name=Ann&season=Autumn") == []
    assert "does not open the season 'Autumn'" in one_season.get("standings?season=Autumn", 403)["detail"]
    assert (one_season.get("seasons")["others"], behind(one_season, "name=Eve")) == ([], [])


@pytest.mark.parametrize(
    ("season", "said"),
    [
        ({"name": " "}, "name"),
        ({"name": "S", "since": "2026-05-01", "until": "2026-03-01"}, "before it begins"),
        ({"name": "S", "since": "2026-02-30"}, "since"),
        ({"name": "S", "points": ["five"]}, "points"),
        ({"name": "S", "best_nights": 0}, "best_nights"),
    ],
)
def test_a_season_that_makes_no_sense_is_refused(api, season, said):
    response = api.request("POST", "seasons", season)
    assert (response.status_code in (400, 422), said in response.text) == (True, True), response.text
    assert api.get("seasons")["seasons"] == []


@pytest.mark.parametrize("seed", range(3))
def test_counting_in_stretches_gives_what_counting_every_round_does(api, db, monkeypatch, seed):
    monkeypatch.setattr(standings, "_GAMES_IN_A_STRETCH", 3)
    rng, games = random.Random(seed), []
    for number in range(14):
        players = rng.sample(["Ann", "Bob", "Cy", "Dee", "Eve"], rng.randint(3, 4))
        orders = [sorted(players, key=lambda name: rng.random() - 0.6 * (name == "Ann")) for _ in range(3)]
        games.append(on(api, f"03-{rng.randint(10, 19)}", *map(", ".join, orders), players=", ".join(players),
                        season=f"S{number}"))  # fmt: skip
        api.get("standings")
    first = next(each for each in games[0].get("actions")["actions"] if each["text"].startswith("Result"))
    games[0].correct("replace", first["action_id"], "Result: " + ", ".join(reversed(first["text"][8:].split(", "))))
    finishes = [list(each.finish) for game in open_store(db) for each in game.rounds]
    points = sum((Counter(game.scores) for game in open_store(db)), Counter())
    for career in api.get("standings")["players"]:
        name = career["name"]
        places = [finish.index(name) + 1 for finish in finishes if name in finish]
        streaks = "".join(str(place == 1)[0] for place in places).split("F")
        assert (career["points"], career["rounds"], career["latest"]) == (points[name], len(places), places[-10:])
        assert (career["streak"], career["best_streak"]) == (len(streaks[-1]), max(map(len, streaks)))
        assert career["lasts"] == sum(finish[-1] == name for finish in finishes)
        for figure in ("rounds", "firsts", "lasts", "rises", "streak", "best_streak"):
            assert api.get(f"standings/rounds?name={name}&figure={figure}")["total"] == career[figure]
