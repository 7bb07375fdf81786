"""A seat has one recorder at a time, and a phone has only the rights that it still holds."""

import pytest

from tests.support.client import GameClient


@pytest.fixture
def game(api):
    return api.new_game("pa", "Round 1")


def test_a_players_tap_is_refused_while_the_host_records_that_seat(game):
    host, ann = game.as_phone(), game.seat("Ann").as_phone()
    host.say("Ann: 5", "Bob: pass", "Cy: pass", "Dee: 7", "Ann: 7")
    assert game.state["turn"] == "Ann"
    assert ann.act("play", "Ann", "7", status=409)["code"] == "seat_taken"
    assert ann.act("count", "Ann", left=0, status=409)["code"] == "seat_taken"
    assert game.lines[-2:] == ["Dee: 7", "Ann: 7"]


def test_a_seat_that_is_taken_up_is_shown_and_takes_a_deliberate_step(game):
    host, bob = game.as_phone(), game.seat("Bob").as_phone()
    host.act("play", "Ann", "5")
    assert bob.post("recorders") == {"table": "elsewhere", "seats": {"Bob": "here"}, "onlookers": []}
    assert host.state["recorders"] == {"table": "here", "seats": {"Bob": "elsewhere"}, "onlookers": []}
    assert host.act("play", "Bob", "9", status=409)["detail"] == "Another phone records for Bob."
    assert host.act("pass_all", status=409)["code"] == "seat_taken"
    assert host.say("Bob: 9", status=409)["code"] == "seat_taken"
    bob.act("play", "Bob", "9")
    assert host.post("undo", status=409)["code"] == "seat_taken"
    host.post("undo", {"override": True})
    host.act("play", "Bob", "10", override=True)
    assert game.lines[1:] == ["Ann: 5", "Bob: 10"]


@pytest.mark.parametrize("who", ["host", "Bob"])
def test_a_seat_is_handed_back_or_taken_back(game, who):
    phones = {holder: game.seat(holder).as_phone() for holder in ("host", "Bob", "Cy")}
    phones["host"].act("play", "Ann", "5")
    phones["Bob"].post("recorders")
    phones["Cy"].call("DELETE", "recorders?player=Bob", status=403)
    assert phones[who].call("DELETE", "recorders?player=Bob")["seats"] == {}
    phones["Bob"].act("pass", "Bob", status=409)
    phones["host"].act("pass", "Bob")


def test_of_two_phones_with_one_players_link_only_the_later_records(game):
    first, second = (game.seat("Ann").as_phone() for _ in range(2))
    first.post("recorders")
    second.post("recorders")
    first.act("play", "Ann", "5", status=409)
    second.act("play", "Ann", "5")


def test_a_program_that_claims_no_seat_is_never_turned_away(game):
    game.as_phone().act("play", "Ann", "5")
    game.seat("Bob").as_phone().post("recorders")
    game.act("play", "Bob", "9")
    game.seat("Cy").act("pass", "Cy")
    game.post("undo")
    assert "signed in" in game.post("recorders", status=403)["detail"]


def test_the_stream_tells_of_a_change_of_recorders_without_an_event(game):
    with game.request("GET", "stream") as stream:
        next(stream.response)
        game.seat("Bob").as_phone().post("recorders")
        assert next(stream.response) == b": recorders changed\n\n"


def test_handing_over_from_the_owner_leaves_exactly_the_new_phone_recording(game):
    old, new = game.seat("owner").as_phone(), game.as_phone()
    old.act("play", "Ann", "5")
    new.post("recorders")
    for refused in (old.act("pass", "Bob", override=True, status=409), old.post("undo", status=409)):
        assert refused["code"] == "not_recording"
    old.post("tokens", {"role": "host"}, 409)
    game.get("state", 401)
    new.act("pass", "Bob")
    old.post("recorders")
    assert (new.state["you"]["role"], new.act("pass", "Cy", status=403)["code"]) == ("spectator", "forbidden")
    old.act("pass", "Cy")


def test_a_host_that_has_handed_over_only_watches_and_cannot_lock_the_new_phone_out(game):
    old, new = game.as_phone(), game.as_phone()
    stored = old.act("play", "Ann", "5", key="unanswered")
    new.post("recorders")
    for path, body in [("tokens", {"role": "host"}), ("recorders", {}), ("undo", {})]:
        old.post(path, body, 403)
    assert old.act("play", "Ann", "5", key="unanswered") == stored
    new.act("pass", "Bob")


def test_the_owner_revokes_a_lost_phone_and_keeps_the_rest(api, game):
    lost, kept, bob = api.as_phone(), api.as_phone(), game.seat("Bob").as_phone()
    assert [(each["id"], each["yours"]) for each in kept.get("phones")["phones"]] == [
        (lost.phone_id, False),
        (kept.phone_id, True),
    ]
    kept.call("DELETE", f"phones/{lost.phone_id}", status=204)
    lost.get("games", 401)
    for client, path in [(kept, "games"), (api, "games"), (bob, "state"), (game, "state")]:
        client.get(path)
    kept.post("phones", status=403)


def test_a_phone_that_signs_out_gives_up_its_seat(api, game):
    bob = game.seat("Bob").as_phone()
    bob.post("recorders")
    api.using(game.seat("Cy").token).call("DELETE", f"phones/{bob.phone_id}", status=403)
    for _ in range(2):
        api.using(bob.token).call("DELETE", f"phones/{bob.phone_id}", status=204, key="out")
    bob.get("state", 401)
    assert game.state["recorders"]["seats"] == {}


def test_revoking_a_link_signs_out_the_phones_that_used_it(game):
    bob, cy = game.seat("Bob").as_phone(), game.seat("Cy").as_phone()
    game.post("tokens", {"role": "player", "player": "Bob"})
    bob.get("state", 401)
    assert [each["id"] for each in game.get("phones")["phones"]] == [cy.phone_id]


def test_a_phones_token_opens_only_its_own_game(api, game):
    other = api.new_game()
    token = game.as_phone().token
    GameClient(api.http, other.created, token).get("state", 403)
    GameClient(api.http, other.created, token.replace(game.id, other.id)).get("state", 401)
    api.using(token.replace(f"{game.id}.host", "owner.owner")).get("games", 401)
