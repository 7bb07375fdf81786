import random

import pytest

from presidentlog.inputs import GameFilter
from presidentlog.service.caller import LOCAL_OWNER as ME
from tests.support.client import PLAYERS
from tests.support.club import evening


def test_a_players_record(api):
    evening(api, "Ann, Bob, Cy", "Cy, Bob, Ann", "Cy, Ann, Bob")
    cy = api.get("player?name=cy")
    assert [cy[key] for key in ("rounds", "points", "average_place", "streak", "rises", "places")] == [
        3,
        4,
        1.67,
        2,
        1,
        [2, 0, 1],
    ]
    assert cy["titles"] == {"Scum": 1, "President": 2}
    assert cy["head_to_head"][0] == {"name": "Ann", "ahead": 2, "behind": 1}
    assert [each["name"] for each in api.get("standings")["players"]] == ["Cy", "Ann", "Bob"]


def test_finding_games(api):
    spring = evening(api, "Ann, Bob, Cy", headers=["Date: 2026-03-06", "Season: Spring"])
    autumn = evening(api, "Eve", headers=["Date: 2026-10-02"], players="Ann, Eve", rules="kamikaze")
    spring.post("annotations", {"text": "What a Bluff: 100%"})
    autumn.post("disputes", {"action_id": 2})
    for query, game in [("player=cy", spring), ("season=spring", spring), ("words=bluff+100%25", spring),
                        ("until=2026-03-06", spring), ("since=2026-04-01", autumn), ("rulebook=kamikaze", autumn),
                        ("disputed=true", autumn), ("limit=1", autumn)]:  # fmt: skip
        assert [each["id"] for each in api.get(f"games?{query}")["games"]] == [game.id], query
    second = api.get(f"games?limit=1&after={api.get('games?limit=1')['next']}")
    assert (second["games"][0]["id"], second["next"]) == (spring.id, None)


def test_merging_and_archiving(api):
    evening(api, "Ann, Bob, Cy")
    other = evening(api, "Bobby, Ann, Cy", players="Ann, Bobby, Cy")
    api.post("merges", {"name": "bobby", "into": "Bob"}, 204)
    assert (api.get("player?name=Bobby")["rounds"], len(api.get("games?player=Bob")["games"])) == (2, 2)
    other.seat("owner").post("archive")
    assert (api.get("player?name=Bob")["rounds"], api.get("games?archived=true")["games"][0]["id"]) == (1, other.id)
    other.seat("owner").post("archive", {"archived": False})
    api.post("merges", {"name": "Bobby", "into": "Bobby"}, 204)
    assert len(api.get("standings")["players"]) == 4


def test_a_shared_link_reads_one_period_until_it_is_revoked(api):
    evening(api, "Ann, Bob, Cy", headers=["Season: Spring"])
    evening(api, "Eve, Fay, Gus", players="Eve, Fay, Gus")
    link = api.post("standings/links", {"season": "Spring", "page": "https://cards.example/"})["url"]
    guest = api.using(link.partition("#token=")[2])
    assert [each["name"] for each in guest.get("standings?season=")["players"]] == ["Ann", "Bob", "Cy"]
    api.call("DELETE", "standings/links", status=204)
    guest.get("standings", 401)


@pytest.mark.parametrize("seed", range(4))
def test_statistics_kept_up_live_equal_those_rebuilt_from_the_log(seed, api, service, other_service):
    rng = random.Random(seed)
    games = [evening(api, headers=[f"Date: 2026-03-0{day}"], players=", ".join(PLAYERS)) for day in (3, 1, 2)]
    results = {game: [] for game in games}
    for _ in range(25):
        game, roll = rng.choice(games), rng.random()
        line = f"Result: {', '.join(rng.sample(game.state['players'], 4))}"
        if roll < 0.6 or not results[game]:
            game.act("deal")
            results[game].append(game.say(line))
        elif roll < 0.8:
            game.correct("replace", rng.choice(results[game]), line)
        elif roll < 0.9:
            game.post("undo")
            game.say(line)
            results[game].pop()
        else:
            game.post("setup", {"rename": {game.state["players"][0]: f"N{rng.randrange(10**6)}"}})
        api.get("standings")
    live = service.views.standings.table(GameFilter()).players
    for game in games:
        other_service.commands.imports.import_file(ME, service.views.games.export(ME, game.id, "jsonl"))
    assert (
        live
        == other_service.views.standings.table(GameFilter()).players
        == service.views.standings.table(GameFilter(since="2000-01-01")).players
    )
    with service.store.writing() as db:
        for table in ("games", "players", "rounds"):
            db.execute(f"DELETE FROM {table}")
    assert [problem for _, problem in service.commands.upkeep.rebuild(ME)] == [None] * 3
    assert service.views.standings.table(GameFilter()).players == live
