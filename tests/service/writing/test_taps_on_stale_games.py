"""A tap is judged on the game in memory, which another process may have left out of date."""

import sqlite3
from contextlib import closing

import pytest

from presidentlog.errors import NotFoundError
from presidentlog.inputs import TypedLine
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER as ME
from presidentlog.service.table.recording import RefusedActionError
from presidentlog.store.answers import RequestId


def tap(service, game, line):
    return service.commands.recording.act(ME, game.id, TypedLine(line))


def test_a_tap_that_only_the_old_game_allows_is_refused(api, service, elsewhere):
    game = api.new_game("classic", "Ann: 4")
    tap(elsewhere, game, "Bob: 9")
    with pytest.raises(RefusedActionError, match="It is Cy's turn, not Bob's"):
        tap(service, game, "Bob: 5")
    assert game.state["last"]["text"] == "Bob: 9"


def test_a_tap_that_only_the_old_game_refuses_is_stored(api, service, elsewhere):
    game = api.new_game("classic", "Ann: 4")
    version = tap(elsewhere, game, "Bob: 9").version
    assert tap(service, game, "Cy: K").version == version + 1
    assert game.state["turn"] == "Dee"


@pytest.mark.parametrize("line", ["Bob: 9", "Dee: 9"])
def test_a_tap_does_not_bring_a_purged_game_back(api, service, elsewhere, line):
    game = api.new_game("classic", "Ann: 4")
    elsewhere.commands.upkeep.purge(ME, game.id)
    with pytest.raises(NotFoundError, match="was purged"):
        tap(service, game, line)


def test_a_retry_that_would_be_legal_again_gets_its_first_answer_while_the_store_is_locked(api, service, db):
    game = api.new_game("classic", "Ann: 4")
    retrying = ME._replace(request=RequestId("key", "digest"))
    with closing(Service(db, timeout=0.05)) as impatient, closing(sqlite3.connect(db)) as other:
        first = impatient.commands.recording.act(retrying, game.id, TypedLine("pass"))
        other.execute("BEGIN IMMEDIATE")
        assert impatient.commands.recording.act(retrying, game.id, TypedLine("pass")) == first
