"""The tables that are worked out from the log."""

import json
import shutil
import sqlite3
from contextlib import closing
from urllib.parse import quote

import pytest

from presidentlog.store import projections
from tests.store.test_formats import FIXTURES, GAME
from tests.support.tables import text

NOTE = 'Zoë’s "bluff" cost 100% of the trick: 大富豪 OR not'


def sql(db, statement):
    with closing(sqlite3.connect(db)) as connection, connection:
        return connection.execute(statement).fetchall()


def found(api, words):
    return [game["id"] for game in api.get(f"games?words={quote(words)}")["games"]]


@pytest.mark.parametrize(
    "words", ["bluff", "LUF", "ZOË's", "zo", "%", '"bluff"', 'f"', "富豪", "大富豪", "or not", "fri tri"]
)
def test_a_search_finds_any_part_of_a_word_and_takes_nothing_for_an_operator(api, words):
    game = api.imported("Game: Friday\n" + text("classic", f"Ann: 4 {{{NOTE}}}"))
    api.imported(text("classic", "Ann: 5 {a dull lead}"))
    assert found(api, words) == [game.id]


@pytest.mark.parametrize("words", ["bluffs", "bluff dull", "blu*", "\0", "text:bluff"])
def test_a_search_needs_every_word_in_one_game(api, words):
    api.imported(text("classic", f"Ann: 4 {{{NOTE}}}"))
    api.imported(text("classic", "Ann: 5 {a dull lead}"))
    assert found(api, words) == []


def test_a_search_follows_notes_as_they_are_edited_and_removed(api):
    game = api.new_game("classic", "Ann: 4")
    note = game.post("annotations", {"text": "reckless"})["id"]
    game.call("PATCH", f"annotations/{note}", {"text": "cautious"})
    assert (found(api, "reckless"), found(api, "cautious")) == ([], [game.id])
    game.call("DELETE", f"annotations/{note}", status=204)
    assert found(api, "cautious") == []


def test_a_purge_leaves_no_letters_of_a_note_in_the_index(db, cli):
    id = json.loads(cli("import", "-", "--json", input=text("classic", "Ann: 4 {ЖЩЮ}")))["id"]
    assert "жщю".encode() in db.read_bytes()
    cli("purge", id, "--yes")
    assert not any("жщю".encode() in path.read_bytes() for path in db.parent.glob("games.db*"))


def test_the_tables_are_rebuilt_when_their_version_changes_and_only_then(db, cli, monkeypatch):
    written = text("classic", "Ann: 4 {a bluff}", "Result: Ann, Bob, Cy, Dee")
    id = json.loads(cli("import", "-", "--json", input=written))["id"]
    right = cli("games", "--words", "bluff"), cli("stats")
    for table in ("texts", "rounds"):
        sql(db, f"DELETE FROM {table}")
    assert (cli("games", "--words", "bluff"), cli("stats")) == ("No games.\n", "No finished rounds yet.\n")
    monkeypatch.setattr(projections, "VERSION", projections.VERSION + 1)
    assert (cli("games", "--words", "bluff"), cli("stats")) == right
    assert sql(db, "SELECT version FROM projections") == [(projections.VERSION,)]
    assert f"already stored as {id}" in cli("import", "-", input=written)


def test_a_damaged_game_does_not_stop_the_others_from_being_rebuilt(db, cli, monkeypatch):
    bad, good = (json.loads(cli("import", "-", "--json", input=text("pa", f"{{{note}}}")))["id"] for note in "ab")
    sql(db, "DROP TRIGGER events_never_change")
    sql(db, f"UPDATE events SET body = 'x' WHERE game = '{bad}' AND seq = 2")
    monkeypatch.setattr(projections, "VERSION", projections.VERSION + 1)
    assert good in cli("games", "--words", "b")
    assert bad in cli("games")


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_store_gets_its_search_index_and_keeps_every_byte_of_its_log(version, db, cli):
    shutil.copy(FIXTURES / f"format-{version}/games.db", db)
    log = "SELECT * FROM events LEFT JOIN secrets USING (game, seq)"
    before = sql(db, log)
    ((words,),) = sql(db, "SELECT words FROM games")
    assert GAME in cli("games", "--words", words)
    assert sql(db, log) == before
