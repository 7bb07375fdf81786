"""What a reader can fetch does not depend on cards that they may not see."""

import json
import re

import pytest

from presidentlog.checking.jsonl import read_jsonl
from presidentlog.service.caller import LOCAL_OWNER as ME
from tests.support.tables import SECOND_ROUND

BOB = "3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C"
WORLDS = [
    {"Ann": "7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S 6D", "Dee": "QC QD QH QS KC KD KH KS AC AD AH AS 2C", "gift": "2C"},
    {"Ann": "JC JD JH JS 2C 2D 2H 2S 9C 9D 9H 9S 6D", "Dee": "QC QD QH QS KC KD KH KS AC AD AH AS 3C", "gift": "QC"},
]
READS = ["state", "state?at=8", "events", "actions", "findings", "disputes", "annotations", "rounds/2/frames",
         "rounds/2/frames?as=Dee", "rounds/2/endgame", "story", "verification",
         *(f"export?format={each}" for each in ("plog", "jsonl", "html", "recap"))]  # fmt: skip


def played(api, world):
    game = api.new_game("classic", *SECOND_ROUND)
    ann, dee = game.seat("Ann"), game.seat("Dee")
    game.seat("Bob").act("hold", "Bob", BOB)
    mistap = ann.act("hold", "Ann", world["Dee"])["action_id"]
    ann.correct("void", mistap)
    ann.act("hold", "Ann", world["Ann"])
    hand = dee.act("hold", "Dee", world["Ann"])["action_id"]
    dee.correct("replace", hand, f"Dee: holds {world['Dee']}")
    gift = dee.act("give", "Dee", world["gift"], to="Ann", let_stand=True)["action_id"]
    game.act("play", "Ann", "7")
    game.post("disputes", {"action_id": gift})
    return game


def everything(reader):
    answers = [reader.request("GET", path) for path in READS]
    for cards in (["2C"], ["JC"], ["7"] * 4):
        play = {"type": "play", "player": "Bob", "cards": cards}
        answers.append(reader.request("POST", "variations", {"action_id": 5, "variation": [play | {"player": "Ann"}]}))
        answers.append(reader.request("POST", "disputes", {"action": play}))
        answers.append(reader.request("POST", "actions", {"type": "show", "player": "Bob", "cards": cards}))
    answers.append(reader.request("POST", "corrections", {"op": "void", "action_id": 5, "dry_run": True}))
    answers.append(
        reader.request("POST", "corrections", {"op": "insert_before", "action_id": 6, "line": "end", "dry_run": True})
    )
    random_parts = rf"[0-9a-f]{{32,64}}|{reader.id}|\d+(-[0-9a-f]{{5}}){{4}}|T[0-9:.]+Z"
    return [(answer.status_code, re.sub(random_parts, "", answer.text)) for answer in answers]


@pytest.mark.parametrize("reader", ["Bob", "spectator", "host", "owner"])
def test_no_answer_depends_on_the_others_hidden_cards(api, reader):
    one, other = (everything(played(api, world).seat(reader)) for world in WORLDS)
    assert one == other


def test_that_comparison_can_fail(api):
    one, other = (everything(played(api, world).seat("Ann")) for world in WORLDS)
    assert one[0] != other[0]


def test_holders_see_their_own_and_everyone_sees_all_once_the_round_ends(api):
    game = played(api, WORLDS[0])
    assert sorted(game.seat("Bob").state["hands"]["Bob"]) == BOB.split()
    assert "gives 2C to Ann" in game.seat("Ann").get("export")
    game.say("Result: Ann, Bob, Cy, Dee", "Round 3")
    assert f"Dee: holds {WORLDS[0]['Dee']}" in game.seat("spectator").get("export")


def test_voiding_the_deal_reveals_nothing(api):
    game = played(api, WORLDS[0])
    game.correct("void", 5)
    assert "KH" not in game.get("export") + json.dumps(game.get("events"))


def test_a_redacted_export_verifies_and_gets_its_secrets_later(api, service, other_service):
    game = played(api, WORLDS[0])
    other_service.commands.imports.import_file(ME, read_jsonl(game.get("export?format=jsonl")))
    assert other_service.views.checks.verify(ME, game.id).fingerprint == game.state["fingerprint"]
    assert "holds" not in other_service.views.games.export(ME, game.id, "plog")
    assert (
        other_service.commands.imports.import_file(ME, service.views.games.export(ME, game.id, "jsonl")).status
        == "extended"
    )
    assert BOB in other_service.views.games.export(ME, game.id, "plog")


def two_left(api):
    """Ann and Bob still hold cards, and Bob's hand is recorded."""
    game = api.new_game("classic", "Round 1")
    game.seat("Bob").act("hold", "Bob", BOB)
    game.say("Cy: has 0 left", "Dee: has 0 left", "Ann: has 1 left")
    return game


def shows_bobs_hand(reader):
    return "3C" in reader.get("export") + json.dumps([reader.get("events"), reader.get("rounds/1/frames")])


@pytest.mark.parametrize("line", ["Ann: has 0 left", "Ann: leaves", "Ann: ?", "Ann: 9", "Ann: 9 9 9"])
def test_a_player_who_says_that_they_are_out_sees_no_hand_until_the_host_agrees(api, line):
    game = two_left(api)
    ann = game.seat("Ann")
    ann.say(line)
    assert (game.state["phase"], game.state["hands_sealed"], shows_bobs_hand(ann)) == ("between", True, False)
    game.act("result", places=game.state["result"]["finish"])
    assert (game.state["hands_sealed"], shows_bobs_hand(ann)) == (False, True)


def test_dealing_again_does_not_vouch_for_ones_own_word(api):
    game = api.new_game("kamikaze", "Round 1", players=["Ann", "Bob", "Cy", "Dee"])
    game.seat("Bob").act("hold", "Bob", BOB)
    game.seat("Ann").say("Ann: has 0 left", "Round 2")
    assert not shows_bobs_hand(game.seat("Ann"))
    game.say("Result: Cy")
    assert shows_bobs_hand(game.seat("Ann"))


def test_an_end_that_the_host_records_or_that_a_recorded_hand_bears_out_shows_the_hands(api):
    by_host, borne_out = two_left(api), api.new_game("kamikaze", "Round 1")
    by_host.act("play", "Ann", "9")
    borne_out.seat("Bob").act("hold", "Bob", BOB)
    borne_out.seat("Ann").act("hold", "Ann", WORLDS[0]["Ann"])
    for cards in ("7C 7D 7H 7S", "8C 8D 8H 8S", "9C 9D 9H 9S", "6D"):
        borne_out.act("pass_all")
        borne_out.seat("Ann").act("play", "Ann", cards)
    assert shows_bobs_hand(by_host.seat("Ann")) and shows_bobs_hand(borne_out.seat("Ann"))


@pytest.mark.parametrize("reader", ["spectator", "Bob", "Ann", "owner"])
def test_a_redacted_export_in_the_notation_is_the_game_that_the_store_has(api, reader):
    game = played(api, WORLDS[0])
    assert api.post("imports", game.seat(reader).get("export"), 200)["id"] == game.id


def test_a_text_with_other_hidden_cards_is_another_game(api):
    game = played(api, WORLDS[0])
    api.post("imports", game.seat("Bob").get("export").replace("5S 6C", "5S 6H"))


def test_an_export_from_mid_round_is_still_that_game_after_more_play(api):
    game = played(api, WORLDS[0])
    text = game.seat("Bob").get("export")
    game.post("annotations", {"action_id": 5, "text": "later"})
    game.say("Bob: pass", "Cy: 8")
    assert api.post("imports", text, 200)["id"] == game.id
    assert api.post("imports", text + "Bob: 9\n", 409)["code"] == "fork"


def test_what_is_remembered_for_one_viewer_is_out_of_anothers_reach(api, service):
    game = api.new_game("classic", "Ann: 4")
    game.seat("Bob").act("hold", "Bob", "3 3 4 4 5 5 6 6 7 7 8 8 9")
    play = game.seat("Bob").act("play", "Bob", "K", let_stand=True)["action_id"]
    game.post("disputes", {"action_id": play})
    game.correct("void", play)
    assert "Bob: holds 3 3" in str(game.seat("Bob").get("disputes"))
    with service.reader.view(service.tokens.identify(game.seat("spectator").token), game.id) as view:
        assert view.memo == {}
    assert "Bob: holds" not in str(game.seat("spectator").get("disputes"))
