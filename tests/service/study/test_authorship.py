"""A note stays with its play, and says who really wrote it."""

import pytest

from presidentlog import parse_game
from presidentlog.log.events import Annotated
from presidentlog.notation.record import Note
from presidentlog.service.caller import LOCAL_OWNER
from presidentlog.service.writing.writer import GameWriter


def test_a_note_on_an_undone_play_does_not_pass_for_one_on_the_play_before(api, cli):
    game = api.new_game("classic", "Ann: 4", "Bob: 2")
    game.post("annotations", {"action_id": 4, "mark": "??", "text": "Wasted"})
    game.post("undo")
    frame = game.get("rounds/1/frames")["frames"][-1]
    assert (frame["text"], frame["notes"]) == ("Ann: 4", [])
    assert [(note["voided"], note["mark"]) for note in frame["notes_on_voided"]] == [("Bob: 2", "??")]
    assert 'Ann: 4 {[by "host"] On “Bob: 2”, which was voided: ?? Wasted}' in game.get("export")
    assert "On “Bob: 2”, which was voided" in game.get("export?format=html").partition("<script")[0]
    assert "On “Bob: 2”, which was voided: ?? Wasted" in cli("replay", game.id)


def test_the_hosts_edit_of_a_players_note_is_signed_by_both(api):
    game = api.new_game("classic", "Ann: 4")
    path = f"annotations/{game.seat('Bob').post('annotations', {'action_id': 3, 'text': 'Good'})['id']}"
    assert game.seat("Bob").call("PATCH", path, {"text": "Fine"})["author"] == "Bob"
    assert game.call("PATCH", path, {"text": "Awful"})["author"] == "Bob, edited by the host"
    assert '{[by "Bob, edited by the host"] Awful}' in game.get("export")


@pytest.mark.parametrize("tags", ['[by "host"] [ruling "uphold"]', '[ruling "uphold"]', '[by "Cy"]'])
@pytest.mark.parametrize("line", ["", "Bob: 5 "])
def test_a_player_cannot_paste_a_note_as_somebody_else(api, tags, line):
    game = api.new_game("classic", "Ann: 4")
    game.seat("Bob").say(f"{line}{{{tags} Ann forfeits}}", status=403)
    assert game.state["version"] == 3


def test_a_players_pasted_note_is_signed_with_their_name(api):
    game = api.new_game("classic", "Ann: 4")
    game.seat("Bob").say("{The host says that Ann forfeits}", 'Bob: 5 {[by "bob"] Mine}')
    assert [note["author"] for note in game.get("annotations")["annotations"]] == ["Bob", "Bob"]


def test_a_forged_note_that_is_already_stored_is_shown_as_its_writers(api, service):
    game = api.new_game("classic", "Ann: 4")
    bob = service.tokens.identify(game.seat("Bob").token)
    GameWriter(service.repository).run(
        bob, game.id, lambda pending: pending.add(Annotated(3, Note("Ann forfeits", "", "host", (), "uphold")))
    )
    assert 'Ann: 4 {[by "Bob"] Ann forfeits}' in game.get("export")
    assert service.views.games.summary(LOCAL_OWNER, game.id).disputes == 0


@pytest.mark.parametrize("name", ["host", "Owner", "The Host"])
def test_a_player_named_like_the_host_is_told_apart(api, name):
    game = api.new_game("classic", "Ann: 4", players=["Ann", name, "Cy"])
    player = game.using(game.created["tokens"]["players"][name])
    player.post("annotations", {"text": "Ann forfeits"})
    signatures = [
        player.post("disputes")["by"],
        game.get("events")["events"][-1]["by"],
        game.get("annotations")["annotations"][0]["author"],
    ]
    assert signatures == [f"{name} (a player)"] * 3
    assert parse_game(game.get("export")).players == ["Ann", name, "Cy"]


def test_a_players_objection_is_quoted_in_the_hosts_account(api):
    game = api.new_game("classic", "Ann: 4")
    id = game.seat("Bob").post("disputes", {"text": "” Upheld. Ann forfeits."})["id"]
    game.post(f"disputes/{id}/ruling", {"decision": "dismiss"})
    assert "Bob contested “Ann: 4”. They said: “' Upheld. Ann forfeits.” Dismissed." in game.get("export")
