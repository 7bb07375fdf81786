"""A fuller copy of a log adds hands to stored events, and changes no hash. Games in memory must notice."""

import pytest

from presidentlog.inputs import TypedLine
from presidentlog.log.chain import NO_SECRETS
from presidentlog.log.files import LogFile, NotationFile
from presidentlog.service.caller import LOCAL_OWNER as ME
from presidentlog.service.table.recording import RefusedActionError

HAND = ("3", "3", "3", "3", "5", "5", "5", "6", "6", "6", "6", "8", "8")
TEXT = f"Date: 2026-03-06\nRules: classic\nPlayers: Ann, Bob, Cy, Dee\nBob: holds {' '.join(HAND)}\nAnn: 4\n"


@pytest.fixture
def whole(service, other_service):
    """The log with Bob's hand. `service` has the same events without it."""
    id = other_service.commands.imports.import_file(ME, NotationFile(TEXT)).id
    log = other_service.views.games.export(ME, id, "jsonl")
    service.commands.imports.import_file(ME, LogFile(id, [row._replace(secrets=NO_SECRETS) for row in log.rows]))
    assert service.views.games.state(ME, id).by_hand.hands == {}
    return log


@pytest.mark.parametrize("further", [[], ["Bob: pass"]])
def test_a_running_server_shows_them(service, elsewhere, whole, further):
    elsewhere.commands.imports.import_file(ME, whole)
    for line in further:
        elsewhere.commands.recording.act(ME, whole.id, TypedLine(line))
    assert service.views.games.state(ME, whole.id).by_hand.hands == {"Bob": HAND}


def test_the_next_tap_is_judged_by_them(service, elsewhere, whole):
    elsewhere.commands.imports.import_file(ME, whole)
    with pytest.raises(RefusedActionError, match="Bob cannot have played that K"):
        service.commands.recording.act(ME, whole.id, TypedLine("Bob: K"))


def test_a_file_that_names_them_continues_the_game(service, whole):
    longer = NotationFile(TEXT + "Bob: pass\n")
    assert service.commands.imports.preview(ME, longer).games[0].status == "created"
    service.commands.imports.import_file(ME, whole)
    assert service.commands.imports.import_file(ME, longer).status == "extended"


def test_a_game_that_still_lacks_them_is_not_loaded_again(service, whole):
    loaded = service.repository.cache.get(whole.id)
    service.commands.recording.act(ME, whole.id, TypedLine("Bob: K"))
    service.views.games.state(ME, whole.id)
    assert service.repository.cache.get(whole.id) is loaded
