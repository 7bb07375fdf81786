import os
import sqlite3
from contextlib import closing

import pytest

from presidentlog.errors import BusyError, DamagedError, NotFoundError, StoreError
from presidentlog.rules.choosing import parse_rules
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER as ME


def new_game(service, lines="Ann: 4\nBob: 5"):
    id = service.commands.games.create(ME, ["Ann", "Bob", "Cy"], parse_rules("classic"), {}).game
    service.commands.recording.paste(ME, id, lines)
    return id


def sql(db, *statements):
    with closing(sqlite3.connect(db)) as connection, connection:
        return [connection.execute(each).fetchall() for each in statements][-1]


def tamper(db, statement):
    sql(db, *(f"DROP TRIGGER {t}_never_{w}" for t in ("events", "secrets") for w in ("change", "vanish")), statement)


@pytest.mark.parametrize("statement", ["UPDATE events SET body = ''", "DELETE FROM events", "DELETE FROM secrets"])
def test_the_log_is_append_only(service, db, statement):
    new_game(service, "Ann: has 18")
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sql(db, statement)


@pytest.mark.parametrize(
    ("statement", "seq"),
    [
        ("""UPDATE events SET body = replace(body, '"4"', '"3"') WHERE seq = 4""", 4),
        ("DELETE FROM events WHERE seq = 2", 2),
        ("UPDATE secrets SET cards = '7'", 3),
        ("UPDATE events SET body = CAST(x'ff00' AS TEXT) WHERE seq = 5", 5),
        ("DELETE FROM events", 1),
    ],
)
def test_verify_names_the_first_bad_event(service, db, cli, statement, seq):
    id = new_game(service, "Ann: has 18\nAnn: 4\nBob: 5")
    assert "All intact" in cli("verify")
    tamper(db, statement)
    assert f"Event {seq} of game {id}" in cli("verify", status=1)


def test_one_damaged_game_does_not_take_the_others_down(service, db, cli):
    bad, good = new_game(service), new_game(service)
    tamper(db, f"UPDATE events SET body = '{{' WHERE game = '{bad}' AND seq = 3")
    with closing(Service(db)) as reopened, pytest.raises(DamagedError, match="event 3"):
        reopened.views.games.state(ME, bad)
    assert "Bob: 5" in cli("export", good)
    assert good in cli("games")
    assert "from 1 game" in cli("rebuild", status=1)
    assert "already stored" in cli("import", "-", input=cli("export", good))


def newer(db):
    Service(db).close()
    sql(db, "PRAGMA user_version = 99")


def cut_short(db):
    with closing(Service(db)) as service:
        new_game(service)
    os.truncate(db, 5000)


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (newer, "newer presidentlog"),
        (lambda db: sql(db, "CREATE TABLE recipes (name)"), "another program's database"),
        (lambda db: db.write_text("Players: Ann, Bob, Cy\n" * 99), "not a database"),
        (cut_short, "damaged or cut short"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_untouched(db, cli, spoil, said):
    spoil(db)
    before = db.read_bytes()
    assert said in cli("new", "Ann", "Bob", "Cy", status=2)
    assert db.read_bytes() == before


def test_a_locked_store_says_so_and_still_reads(db):
    with closing(Service(db, timeout=0.05)) as service, closing(sqlite3.connect(db)) as other:
        id = new_game(service)
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(BusyError, match="locked"):
            service.commands.recording.type_line(ME, id, "pass")
        assert service.views.games.state(ME, id).public.table.turn == "Cy"


@pytest.mark.parametrize(
    ("pragma", "undo", "said"),
    [
        ("max_page_count = 1", "max_page_count = 100000", "disk is full"),
        ("query_only = ON", "query_only = OFF", "read-only"),
    ],
)
def test_a_write_that_fails_leaves_nothing_behind(service, pragma, undo, said):
    id = new_game(service)
    connection = service.store._writer
    connection.execute(f"PRAGMA {pragma}")
    with pytest.raises(StoreError, match=said):
        service.commands.recording.paste(ME, id, "Cy: 6" + f" {{{'x' * 4000}}}" * 5)
    connection.execute(f"PRAGMA {undo}")
    assert service.views.games.state(ME, id).public.table.turn == "Cy"
    service.commands.recording.type_line(ME, id, "pass")
    assert service.views.checks.verify(ME, id).ok


def test_a_store_whose_folder_cannot_be_made(tmp_path, cli):
    (tmp_path / "file").touch()
    assert "Cannot make the folder" in cli("new", "A", "B", "C", "--db", tmp_path / "file/games.db", status=2)


def test_a_backup_of_a_live_store_opens_whole_with_its_tokens(service, cli, tmp_path):
    id = new_game(service)
    tokens = service.commands.links.show(ME, id)
    cli("backup", "copy.db")
    with closing(Service(tmp_path / "copy.db")) as copy:
        assert copy.views.games.export(ME, id, "jsonl") == service.views.games.export(ME, id, "jsonl")
        assert copy.commands.links.show(ME, id) == tokens
    assert "already exists" in cli("backup", "copy.db", status=2)


def test_purge_asks_first_erases_one_game_whole_and_leaves_a_tombstone(service, db, cli):
    gone, kept = new_game(service, "Ann: 4 {a private remark}\nResult: Ann, Bob, Cy"), new_game(service)
    log = cli("export", gone, "--format", "jsonl")
    cli("purge", gone, input="n\n", status=1)
    assert service.views.games.state(ME, gone).public.table.round == 1
    cli("purge", gone, input="y\n")
    with pytest.raises(NotFoundError, match="was purged"):
        service.views.games.state(ME, gone)
    assert not any(b"private remark" in path.read_bytes() for path in db.parent.glob("games.db*"))
    assert sql(db, "SELECT game FROM tombstones") == [(gone,)]
    assert "No finished rounds" in cli("stats")
    assert "Checked 1 game" in cli("verify")
    assert kept in cli("games")
    assert "was purged" in cli("import", "-", input=log, status=1)
