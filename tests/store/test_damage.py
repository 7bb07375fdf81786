"""Damage is said, and is never passed on as if it were the record."""

import os
import shutil
import sqlite3
import subprocess
import sys
from collections import namedtuple
from contextlib import closing

import pytest

from presidentlog.errors import StoreError
from presidentlog.inputs import TypedLine
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER as ME
from presidentlog.store import database
from presidentlog.store.database import Store, key_path
from tests.store.test_formats import FIXTURES
from tests.store.test_store import new_game, sql, tamper
from tests.support.client import PLAYERS
from tests.support.server import COMMAND, ENVIRONMENT, RunningServer

A_CARD_CHANGED = """UPDATE events SET body = replace(body, '"5"', '"9"') WHERE seq = 4"""


@pytest.fixture
def id(db):
    """A game in a store that has a key, and that nothing holds open."""
    with closing(Service(db)) as service:
        service.tokens.need_key()
        return new_game(service)


@pytest.mark.parametrize("command", [["verify"], ["backup", "copy.db"], ["new", "A", "B", "C"]])
def test_an_emptied_file_is_not_taken_for_a_new_store(id, db, cli, command):
    db.write_bytes(b"")
    assert "is an empty file" in cli(*command, status=1)
    assert db.read_bytes() == b""


def test_a_flipped_bit_in_an_index_fails_verify_and_backup(id, db, cli):
    ((page,),) = sql(db, "SELECT rootpage FROM sqlite_master WHERE name = 'idx_players_game'")
    ((size,),) = sql(db, "PRAGMA page_size")
    data = bytearray(db.read_bytes())
    data[data.index(id.encode(), (page - 1) * size)] ^= 1
    db.write_bytes(data)
    assert "The database file is damaged" in cli("verify", status=1)
    assert "copy.db.damaged" in cli("backup", "copy.db", status=1)


def test_a_changed_card_is_neither_exported_nor_backed_up_as_good(id, db, cli, tmp_path):
    tamper(db, A_CARD_CHANGED)
    for format in ("plog", "jsonl", "html", "recap"):
        assert "event 4 does not match its hash" in cli("export", id, "--format", format, status=1)
    assert cli("export", id, "--at", 3).endswith("Ann: 4\n")
    assert f"Event 4 of game {id}" in cli("backup", "copy.db", status=1)
    assert sorted(path.name for path in tmp_path.glob("copy*")) == ["copy.db.damaged", "copy.db.damaged.key"]


@pytest.mark.parametrize("path", ["export?format=jsonl", "events", "events?after=3"])
def test_a_card_changed_under_a_running_server_is_not_served(api, db, path):
    game = api.new_game("classic", "Ann: 4", "Bob: 5")
    tamper(db, A_CARD_CHANGED)
    assert game.get(path, 409)["code"] == "damaged"


@pytest.mark.parametrize(
    ("statement", "reader"),
    [
        ("UPDATE games SET summary = '{'", "games"),
        ("UPDATE games SET summary = replace(summary, 'title', 'tithe')", "games"),
        ("UPDATE rounds SET seats = '[[1], 2]'", "stats"),
        ("UPDATE rounds SET seats = replace(seats, 'Ann', 'Amy')", None),
        ("UPDATE rounds SET seats = CAST(x'ff' AS TEXT)", None),
        ("UPDATE rounds SET date = '1999-01-01'", None),
        ("UPDATE games SET archived = 1", None),
    ],
)
def test_a_damaged_list_or_standings_fail_verify_and_can_be_rebuilt(id, db, cli, statement, reader):
    cli("record", id, input="Result: Ann, Bob, Cy\n")
    right = cli("stats"), cli("games")
    sql(db, statement)
    assert "Run `presidentlog rebuild`" in cli("verify", status=1)
    if reader:
        assert "Run `presidentlog rebuild`" in cli(reader, status=1)
    cli("rebuild")
    assert ("All intact" in cli("verify"), cli("stats"), cli("games")) == (True, *right)


@pytest.mark.parametrize("key", ["rubbish", "00" * 32])
def test_with_a_damaged_key_no_game_is_stored(id, api, db, cli, key):
    key_path(db).write_text(key)
    assert "key file" in api.post("games", {"players": PLAYERS}, 503)["detail"]
    api.post("imports", "Players: A, B, C", 503)
    assert [game["id"] for game in api.get("games")["games"]] == [id]
    assert "is damaged" in cli("verify", status=1)


def test_a_lost_key_is_not_replaced_in_silence(id, db, cli):
    old = cli("token")
    key_path(db).unlink()
    assert "is missing" in cli("token", status=2)
    assert "is missing" in cli("verify", status=1)
    assert "has the games, but no key" in cli("backup", "copy.db", status=1)
    assert not key_path(db).exists()
    assert old not in cli("token", "--new-key")
    assert "All intact" in cli("verify")


def test_the_server_says_so_when_it_makes_a_key_in_place_of_a_deleted_one(id, db):
    key_path(db).unlink()
    with RunningServer(db) as server:
        assert "every link and phone is signed out" in server.printed


def test_health_fails_on_a_full_disk_and_recovers(api, service, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(0))
        assert "disk is full" in api.get("health", 503)["detail"]
    service.store._writer.execute("PRAGMA query_only = ON")
    api.post("saved-rules", {"name": "Ours"}, 503)
    api.get("health", 503)
    service.store._writer.execute("PRAGMA query_only = OFF")
    assert api.get("health") == {"status": "ok"}


@pytest.mark.skipif(sys.platform == "win32", reason="It needs ulimit.")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("how", ["> new.html", "-o old.html"])
def test_an_export_that_does_not_fit_fails_and_spares_the_old_file(db, service, tmp_path, how, unbuffered):
    id = new_game(service, "Ann: 4" + f" {{{'x' * 4000}}}" * 100)
    (tmp_path / "old.html").write_text("the old export")
    script = f'ulimit -f 400 && "$@" export {id} --format html {how}'
    environment = os.environ | ENVIRONMENT | {"PYTHONUNBUFFERED": unbuffered}
    done = subprocess.run(
        ["sh", "-c", script, "sh", *COMMAND], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n"), "File too large" in done.stderr) == (2, 1, True), done.stderr
    assert (tmp_path / "old.html").read_text() == "the old export"
    assert not list(tmp_path.glob("*.partial"))


def test_commits_reach_the_disk_itself_on_macos(service):
    assert service.store._writer.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_no_other_process_can_commit_during_a_checkpoint_and_the_log_stays_short(id, db, monkeypatch):
    could_write, connect = [], Store._connect

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(db, timeout=0)) as other:
                could_write.append(False)
                other.execute("BEGIN IMMEDIATE")
                could_write[-1] = True

    def traced(store):
        opened = connect(store)
        opened.conn.set_trace_callback(try_to_write)
        return opened

    monkeypatch.setattr(Store, "_connect", traced)
    monkeypatch.setattr(database, "_CHANGES_BETWEEN_CHECKPOINTS", 10)
    with closing(Service(db)) as service:
        assert service.store._writer.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)
        for _ in range(100):
            service.commands.recording.act(ME, id, TypedLine("Ann: has 5 left"))
        assert os.path.getsize(f"{db}-wal") < 100 * 4096
    assert len(could_write) >= 10 and not any(could_write)


def test_an_sqlite_that_is_too_old_is_named(db, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    with pytest.raises(StoreError, match=r"needs SQLite 3\.34"):
        Service(db)


def test_an_older_store_that_cannot_be_written_still_opens(db, cli, monkeypatch):
    connect = Store._connect

    def read_only(store):
        opened = connect(store)
        opened.execute(f"PRAGMA query_only = {store._file == db}")
        return opened

    shutil.copy(FIXTURES / "format-1/games.db", db)
    monkeypatch.setattr(Store, "_connect", read_only)
    assert "All intact" in cli("verify")
    assert "read-only" in cli("new", "Ann", "Bob", "Cy", status=2)
    assert sql(db, "PRAGMA user_version") == [(1,)]
