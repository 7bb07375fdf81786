"""Erased means erased, and a late retry stores nothing."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from presidentlog.service import Service
from presidentlog.store import answers
from tests.support.client import contents
from tests.support.club import evening
from tests.support.tables import text

SECRET = ["Zebulon", "Yolanda", "Xerxes"]
NIGHT = {"date": "2026-03-06", "tables": [{"players": SECRET}]}


def stored_bytes(path):
    return b"".join(each.read_bytes() for each in path.parent.glob(f"{path.name}*"))


@pytest.mark.parametrize(
    ("path", "body"),
    [("games", {"players": SECRET}), ("nights", NIGHT), ("imports", text("classic", players=", ".join(SECRET)))],
)
def test_nothing_of_an_erased_game_is_kept_or_served_and_a_retry_does_not_bring_it_back(api, service, db, path, body):
    api.post(path, body, key="k")
    (game,) = api.get("games")["games"]
    api.post("nights", NIGHT | {"date": game["date"], "tables": [{"players": ["A", "B", "C"]}]}, key="second table")
    api.call("DELETE", f"games/{game['id']}", status=204, key="erase")
    before = contents(service)
    assert api.post(path, body, 410, key="k")["code"] == "answer_gone"
    api.call("DELETE", f"games/{game['id']}", status=204, key="erase")
    assert contents(service) == before
    assert b"zebulon" not in stored_bytes(db).lower()


def test_an_answer_goes_after_90_days_from_the_store_and_its_backups_and_its_key_stays(api, service, cli, tmp_path):
    def age(days):
        with service.store.writing() as db:
            db.execute("UPDATE answers SET at = strftime('%Y-%m-%dT%H:%M:%SZ', 'now', ?)", [f"-{days} days"])

    def kept():
        with service.store.reading() as db:
            return sum("Zebulon" in (row["answer"] or "") for row in db.table("answers").rows)

    first = api.post("members", {"name": "Zebulon"}, key="k")
    api.call("DELETE", f"members/{first['id']}", status=204)
    age(answers.KEPT_FOR.days - 1)
    assert (answers.KEPT_FOR, api.post("members", {"name": "Zebulon"}, key="k")) == (timedelta(days=90), first)
    age(answers.KEPT_FOR.days + 1)
    api.post("members", {"name": "Zebulon"}, 410, key="k")
    cli("backup", "copy.db")
    assert (b"Zebulon" in (tmp_path / "copy.db").read_bytes(), kept()) == (False, 1)
    api.post("seasons", {"name": "Spring"}, key="later")
    assert (kept(), api.get("members")["members"]) == (0, [])


def test_what_an_earlier_release_kept_of_an_erased_game_goes_when_the_store_is_opened(db):
    shutil.copy(Path(__file__).parents[2] / "fixtures/format-5/games.db", db)
    with closing(sqlite3.connect(db)) as old, old:
        old.execute("INSERT INTO tombstones VALUES ('0123456789ab', '2026-03-07', '')")
        night = json.dumps({"tables": [{"id": "0123456789ab", "players": SECRET}]})
        old.execute("INSERT INTO answers VALUES ('k', '', '_store', ?, NULL)", [night])
    Service(db).close()
    assert b"Zebulon" not in stored_bytes(db)


def test_a_backup_names_an_erased_game_by_its_title_and_date(api, cli, tmp_path):
    game = evening(api, "Ann, Bob, Cy", headers=["Game: Friday", "Date: 2026-03-06"])
    backup = api.request("GET", "backup").data
    api.call("DELETE", f"games/{game.id}", status=204)
    (lost,) = api.post("restorations", backup, 200)["left_out"]
    assert (lost["name"], lost["title"], lost["date"]) == (game.id, "Friday", "2026-03-06")
    (tmp_path / "backup.zip").write_bytes(backup)
    said = cli("import", "backup.zip", status=1)
    assert "Friday (2026-03-06) was left out. It was erased" in said and game.id not in said
