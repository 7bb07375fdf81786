"""A season, run from the command line."""

import json
from datetime import date
from pathlib import Path

from presidentlog import parse_game
from presidentlog.inputs import GameFilter
from presidentlog.service import demo_season

EIGHT = ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal"]


def objects(output):
    return [json.loads(line) for line in output.splitlines() if line.startswith("{")]


def test_a_night_from_the_draw_to_the_table(cli):
    cli("season", "Spring", "--since", "2026-03-01", "--points", "5,3")
    assert objects(cli("season", "spring", "--best-nights", "2", "--json"))[0]["points"] == [5, 3]
    cli("members", "--add", "Ann", "--scorer")
    assert cli("draw", *EIGHT).count("Table") == 2
    (night,) = objects(cli("draw", *EIGHT, "--start", "--scorer", "ann", "--date", "2026-03-06", "--json"))
    assert [each["scorer"] for each in night["tables"] if "Ann" in each["game"]["players"]] == ["Ann"]
    game = night["tables"][0]["game"]
    winner = game["players"][1]
    cli("record", game["id"], input=f"Winner: {winner}\n")
    assert "2026-03-06, Spring, 2 tables" in cli("night", "--picture", "night.svg")
    assert winner in Path("night.svg").read_text(encoding="utf-8")
    leader = objects(cli("stats", "--season", "Spring", "--json"))[0]
    assert (leader["name"], leader["points"]) == (winner, 5)
    assert f"1 {winner}, ? " in cli("stats", winner, "--rounds", "firsts")
    assert "Did you mean 'Spring'?" in cli("stats", "--season", "Sprng")
    assert "no season 'Sprng'" in cli("draw", *EIGHT, "--by", "standing", "--season", "Sprng", status=2)
    assert "is SVG" in cli("night", "--picture", "night.png", status=2)
    cli("season", "Spring", "--remove")
    assert cli("season") == "No season is set up.\n"


def test_members_renaming_and_merging(cli, api):
    game = api.new_game("classic", "Result: Ann, Bob, Cy, Dee")
    ann = api.using(cli("members", "--add", "Ann").split()[-1])
    cli("rename", "Ann", "Anne")
    assert (ann.get("membership")["name"], game.state["players"][0]) == ("Anne", "Anne")
    assert cli("members", "--token", "anne").strip() == ann.token
    cli("merge", "Dee", "Cy")
    assert objects(cli("merge", "--json")) == [{"name": "Dee", "into": "Cy"}]
    cli("merge", "Dee", "--undo")
    assert len(objects(cli("stats", "--json"))) == 4
    cli("members", "--revoke", "Anne")
    ann.get("membership", 401)


def test_the_demos_season_says_that_it_is_generated_and_shows_each_kind_of_figure(service, api):
    demo_season.add_season(service, date(2026, 6, 1))
    players = service.views.standings.table(GameFilter(season="Generated season")).players
    assert all("generated" in game["title"] for game in api.get("games")["games"])
    assert any(each.penalties for each in players)
    assert any(each.dropped for each in players)
    assert [each.name for each in players if not each.is_qualified] == ["Jo"]
    first = api.get("games")["games"][0]["id"]
    exported = api.get(f"games/{first}/export?format=plog")
    assert "steady computer player" in exported
    assert [bool(each.leader) for each in parse_game(exported).rounds] == [True] * 4
