"""Renaming, erasing, and taking the data elsewhere."""

import json
from pathlib import Path

import pytest

from presidentlog import PresidentlogError, open_store, read_game
from tests.support.club import at, evening, figures, member


def test_a_player_is_renamed_in_every_game_and_keeps_their_link_and_record(api, cli):
    games = [evening(api, "Bob, Ann, Cy", headers=[f"Date: 2026-03-0{day}"]) for day in (1, 2)]
    bob, before = member(api, "Bob"), api.get("player?name=Bob")
    assert api.post("renamings", {"name": "bob", "to": "Rob"}) == {"games": 2, "left": []}
    assert [at(game, bob).state["you"]["player"] for game in games] == ["Rob", "Rob"]
    assert api.get("player?name=Rob") == before | {"name": "Rob"}
    assert (bob.get("membership")["name"], api.get("merges")["merges"]) == ("Rob", [])
    assert "All intact" in cli("verify")


def test_a_file_with_a_former_name_is_told_whose_it_is_and_may_say_otherwise(api):
    def bring(day, query=""):
        return api.post(f"imports{query}", f"Date: 2026-03-0{day}\nPlayers: Ann, Bob, Cy\nResult: Bob, Ann, Cy")

    bring(1)
    api.post("renamings", {"name": "Bob", "to": "Rob"})
    assert "Bob is taken for Rob" in bring(2)["warnings"][0]
    bring(3, "?match=Bob:Bob")
    assert figures(api, "rounds") == {"Rob": 2, "Bob": 1, "Ann": 3, "Cy": 3}


def test_a_game_that_cannot_be_changed_still_counts_under_the_new_name(api):
    moved = evening(api, "Bob, Ann, Cy", headers=["Date: 2026-03-01"])
    evening(api, "Bob, Ann, Cy")
    moved.seat("owner").post("departure", {}, 204)
    assert api.post("renamings", {"name": "Bob", "to": "Rob"}) == {"games": 1, "left": [moved.id]}
    assert figures(api, "rounds") == {"Rob": 2, "Ann": 2, "Cy": 2}


@pytest.mark.parametrize(
    ("name", "to", "status", "said"), [("Bob", "ann", 409, "merge the two"), ("Zed", "Z", 404, "Zed")]
)
def test_a_renaming_that_would_mix_people_up_is_refused(api, name, to, status, said):
    evening(api, "Bob, Ann, Cy")
    assert said in api.post("renamings", {"name": name, "to": to}, status)["detail"]
    assert list(figures(api, "points")) == ["Bob", "Ann", "Cy"]


def test_a_new_date_or_season_moves_a_game_and_erasing_it_leaves_nothing(api):
    game = evening(api, "Bob, Ann, Cy", headers=["Date: 2026-03-01"])
    game.post("setup", {"headers": {"Date": "2026-04-01", "Season": "Cup"}})
    assert (figures(api, "rounds", "until=2026-03-31"), len(figures(api, "rounds", "season=Cup"))) == ({}, 3)
    api.call("DELETE", f"games/{game.id}", status=204)
    assert (figures(api, "rounds"), api.get("nights")["nights"]) == ({}, [])
    assert game.request("GET", "state").status_code in (401, 404)


@pytest.fixture
def club(api):
    evening(api, "Zoë, Ann, Bob", "Ann, ?, ?", players="Ann, Bob, Zoë", headers=["Date: 2026-03-08", "Game: ../Late"])
    evening(api, "Ann, Bob, Cy", headers=["Date: 2026-03-01", "Game: Early"])


@pytest.mark.parametrize("format", ["plog", "jsonl", "csv"])
def test_every_game_is_exported_and_read_back(cli, club, format):
    cli("export", "--all", "--format", format, "-o", "out")
    cli("import", "out", "--db", "other.db")
    assert cli("stats", "--csv", "--db", "other.db") == cli("stats", "--csv")


def test_the_sheet_of_every_round_is_the_same_from_the_api(api, cli, club):
    sheet = api.get("results")
    assert sheet.splitlines() == cli("export", "--all", "--format", "csv").splitlines()
    assert (sheet[0], len(sheet.splitlines())) == ("\ufeff", 1 + 3 * 3)


def test_a_backup_keeps_the_seasons(api, cli, club):
    season = api.post("seasons", {"name": "Spring", "since": "2026-03-01", "points": [5, 1], "best_nights": 1})
    Path("backup.zip").write_bytes(api.request("GET", "backup").data)
    cli("import", "backup.zip", "--db", "other.db")
    assert json.loads(cli("season", "--json", "--db", "other.db")) == season


def test_a_notebook_gets_the_games_that_a_file_would_give(db, cli, club):
    games = open_store(db)
    assert [game.headers["Game"] for game in games] == ["Early", "../Late"]
    for format in ("plog", "jsonl"):
        cli("export", games[-1].id, "--format", format, "-o", f"late.{format}")
        read = read_game(f"late.{format}")
        assert (str(read), read.rounds, read.scores) == (str(games[1]), games[1].rounds, games[1].scores)


def test_opening_a_store_that_is_not_there_makes_none(tmp_path):
    with pytest.raises(PresidentlogError, match="no store at"):
        open_store(tmp_path / "typo.db")
    assert not list(tmp_path.iterdir())
