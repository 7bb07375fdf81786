"""A backup is whole or says that it is not, and brings back nothing that the store has since taken away."""

import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest

from presidentlog_schemas.backups import CONTENTS
from tests.support.club import at, backup_of, evening, member

HAND = "Bob: holds 3 3 3 3 5 5 5 6 6 6 6 8 8"


def club_with_a_merge(api):
    game = evening(api, "Dan, Ann, Cy", players="Ann, Dan, Cy")
    evening(api, "Danny, Ann, Cy", players="Ann, Danny, Cy")
    api.post("merges", {"name": "Danny", "into": "Dan"}, 204)
    api.post("seasons", {"name": "Spring", "points": [5, 3]})
    api.post("saved-rules", {"name": "Ours"})
    return game


ENTRIES = ["Danny counts as Dan", "The rules saved as Ours", "The season Spring"]


def test_an_older_backup_brings_back_nothing_that_was_undone_since(api):
    game = club_with_a_merge(api)
    old = backup_of(api)
    for path in ("merges?name=Danny", "seasons?name=Spring", "saved-rules?name=Ours"):
        api.call("DELETE", path, status=204)
    restored = api.post("restorations", old, 200)
    assert (restored["added"], restored["passed_over"]) == ([], ENTRIES)
    assert api.get("merges")["merges"] == api.get("seasons")["seasons"] == api.get("saved-rules")["saved"] == []
    at(game, member(api, "Danny")).get("state", 403)


def test_a_restoration_lists_all_that_it_added_once(api, other, cli, tmp_path):
    club_with_a_merge(api)
    for added in (ENTRIES, []):
        restored = other.post("restorations", backup_of(api), 200)
        assert (restored["added"], restored["passed_over"]) == (added, [])
    (tmp_path / "backup.zip").write_bytes(backup_of(api))
    assert "added: The season Spring" in cli("import", "backup.zip", "--db", "new.db")


@pytest.mark.parametrize("name", ["Dan", "Danny"])
def test_a_backups_merge_does_not_give_a_member_anothers_seat(api, other, name):
    club_with_a_merge(api)
    member(other, name)
    assert other.post("restorations", backup_of(api), 200)["passed_over"] == ENTRIES[:1]


def test_a_backup_names_the_games_that_lack_hands_and_a_later_one_brings_them(api, other):
    game = api.new_game("classic", "Round 1")
    api.new_game("classic", "Round 1", HAND, "Result: Ann, Bob, Cy, Dee")
    game.seat("Bob").say(HAND)
    early = api.request("GET", "backup")
    assert (early.headers["Games-Without-Hands"], early.headers["Games-Without-Hands-Ids"]) == ("1", game.id)
    with ZipFile(BytesIO(early.data)) as archive:
        assert json.loads(archive.read(CONTENTS))["without_hands"] == [game.id]
    lacking, whole = other.post("restorations", early.data, 200)["games"]
    assert ("lacks hands" in lacking["warnings"][0], whole["warnings"]) == (True, [])

    game.say("Result: Ann, Bob, Cy, Dee")
    late = api.request("GET", "backup")
    assert late.headers["Games-Without-Hands"] == "0"
    for backup in (late, early):
        assert other.post("restorations", backup.data, 200)["games"][0]["warnings"] == []
    assert HAND in other.get(f"games/{game.id}/export")


def test_hands_that_stayed_behind_are_told_of_and_follow_once_the_round_is_over(api, other):
    game = api.new_game("classic", "Round 1").seat("owner")
    game.seat("Bob").say(HAND)
    there = other.imported(game.get("export?format=jsonl"))
    game.post("departure", {}, 204)
    assert (game.state["hands_left_behind"], "lacks hands" in there.created["warnings"][0]) == (True, True)
    there.say("Result: Ann, Bob, Cy, Dee", "Round 2")
    api.post("imports", there.get("export?format=jsonl"), 200)
    assert game.state["hands_left_behind"] is False
    there.say("Dee: 9")
    assert other.post("imports", game.get("export?format=jsonl"), 200)["status"] == "extended"
    assert HAND in there.get("export")


def league(cli, db):
    listed = cli("games", "--json", "--db", db) + cli("games", "--json", "--archived", "--db", db)
    games = [{**json.loads(line), "id": None, "version": None, "started_at": None} for line in listed.splitlines()]
    tables = [cli("stats", "--json", *more, "--db", db) for more in ([], ["--season", "Spring"])]
    return sorted(games, key=str), tables


@pytest.mark.parametrize("format", ["plog", "jsonl"])
def test_a_folder_of_every_game_gives_another_store_the_same_league_and_only_once(api, cli, db, format, monkeypatch):
    orders = ["Ann, Bob, Cy", "Cy, Ann, Bob", "Bob, Cy, Ann", "Cy, Bob, Ann"]
    for title, order in zip("ZYXW", orders, strict=True):
        evening(api, order, headers=(f"Game: {title}", "Date: 2026-03-06", "Season: Spring"))
    evening(api, orders[0], orders[0], headers=("Game: Put away", "Date: 2026-03-06")).seat("owner").post("archive")
    with monkeypatch.context() as earlier:
        earlier.setattr("presidentlog.log.pending.local_day", lambda: "2026-02-06")
        for results in (orders[:1], orders[:1], orders[:2]):  # alike, and with no date of their own
            lines = [line for at, order in enumerate(results, 1) for line in (f"Round {at}", f"Result: {order}")]
            api.new_game("classic", *lines, players=["Ann", "Bob", "Cy"])
    club_with_a_merge(api)
    before = league(cli, db)
    cli("export", "--all", "games", "--format", format)
    for store in ("new.db", "new.db", db):
        cli("import", "games", "--db", store)
        assert league(cli, store) == before


def test_a_later_folder_adds_to_the_games_of_an_earlier_one(api, cli, db):
    api.post("seasons", {"name": "Spring"})
    games = [api.new_game("classic", "Result: Ann, Bob, Cy, Dee") for _ in range(2)]
    for folder in ("earlier", "later"):
        cli("export", "--all", folder)
        cli("import", folder, "--db", "new.db")
        assert league(cli, "new.db") == league(cli, db)
        games[0].say(f"Round {games[0].state['round'] + 1}", "Result: Dee, Cy, Bob, Ann")
        games[1].seat("owner").post("archive")
    cli("export", "--all", "onward", "--db", "new.db")
    cli("import", "later", "onward", "--db", "third.db")
    assert league(cli, "third.db") == league(cli, "new.db")


def test_a_folder_brings_no_erased_game_back_and_has_each_game_once(api, cli, tmp_path):
    erased, kept = (api.new_game("classic", "Result: Ann, Bob, Cy, Dee") for _ in range(2))
    cli("export", "--all", "games")
    api.call("DELETE", f"games/{erased.id}", status=204)
    assert "was purged" in cli("import", "games", status=1)
    cli("export", "--all", "games")
    assert (len(api.get("games")["games"]), len(list(tmp_path.glob(f"games/*{kept.id}*")))) == (1, 1)


def test_a_folder_shows_its_new_owner_no_hidden_hand(api, other, cli, tmp_path):
    api.new_game("classic", "Round 1").seat("Bob").say(HAND)
    cli("export", "--all", "games")
    game = other.imported(next(tmp_path.glob("games/*")).read_text(encoding="utf-8"))
    assert [HAND in game.seat(holder).get("export") for holder in ("owner", "host", "Bob")] == [False, False, True]


def test_a_day_that_no_calendar_has_is_never_a_games_date(api):
    game = api.imported("Stored: abc, 2026-02-30\nPlayers: Ann, Bob, Cy")
    api.get("nights/2026-02-30/picture", 404)
    log = re.sub('"day": "[^"]+"', '"day": "2026-02-30"', game.get("export?format=jsonl"))
    assert "'day'" in api.post("imports", log, 400)["detail"]
