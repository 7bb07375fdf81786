"""Following the games from another site: CORS, one stream for all games, and tickets."""

import json
import time

import pytest

from presidentlog_api.app import create_app
from tests.support.client import Client
from tests.support.club import member

SITE = "https://club.example.org"


def stream(client, query="after=0", **more):
    """The events of the first message that has any."""
    with client.request("GET", f"stream?{query}", **more) as response:
        assert response.status_code == 200, response.json
        text = next(part.decode() for part in response.response if b"data: " in part)
    messages = [message.split("\ndata: ") for message in text.split("\n\n") if "data: " in message]
    return {id.removeprefix("id: "): json.loads(data) for id, data in messages}


@pytest.mark.parametrize(
    ("origin", "is_allowed"),
    [
        (SITE, True),
        (f"{SITE}.evil.example", False),
        ("https://clubxexample.org", False),
        ("http://club.example.org", False),
    ],
)
def test_only_a_listed_site_may_call(service, origin, is_allowed):
    api = Client(create_app(service, origins=["HTTPS://Club.example.org:443/"]).test_client())
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
    answers = [
        api.using(None).request("OPTIONS", "tickets", headers={"Origin": origin, **asking}),
        api.request("GET", "standings", headers={"Origin": origin}),
        api.using(None).request("GET", "games", headers={"Origin": origin}),
    ]
    assert [each.status_code for each in answers] == [200, 200, 401]
    assert {each.headers.get("Access-Control-Allow-Origin") for each in answers} == {origin if is_allowed else None}


def test_no_site_is_listed_at_first(api):
    assert "Access-Control-Allow-Origin" not in api.request("GET", "standings", headers={"Origin": SITE}).headers


@pytest.mark.parametrize("origin", ["*", "club.example.org", f"{SITE}/league"])
def test_serve_refuses_what_is_not_an_origin(cli, origin):
    assert "is not an origin" in cli("serve", "--allow-origin", origin, status=2)


def test_one_stream_has_each_game_as_the_token_may_see_it(api):
    ours = api.new_game("classic", "Round 1", "Ann: holds 3 4 5", "Bob: holds 6 7 8", "Ann: 3")
    theirs = api.new_game("classic", "Eve: 9", players=["Eve", "Fay", "Gus"])
    everything = stream(api)
    assert {event["game"] for event in everything.values()} == {ours.id, theirs.id}
    for client, seat in ((member(api, "Bob"), "Bob"), (api.using(ours.seat("spectator").token), "spectator")):
        expected = [event | {"game": ours.id} for event in ours.seat(seat).get("events")["events"]]
        assert list(stream(client).values()) == expected
    *_, before_last, last = everything
    assert list(stream(api, headers={"Last-Event-ID": before_last})) == [last]


def test_the_stream_starts_now_takes_in_new_games_and_ends_when_its_link_is_revoked(api):
    api.new_game()
    bob = member(api, "Bob")
    with bob.request("GET", "stream") as response:
        parts = iter(response.response)
        assert b"data" not in next(parts)
        game = api.new_game()
        assert json.loads(next(parts).partition(b"data: ")[2])["game"] == game.id
        api.call("DELETE", f"members/{bob.member_id}", status=204)
        assert list(parts) == []


def test_a_ticket_opens_streams_alone_for_a_minute_and_no_longer_than_its_token(api, monkeypatch):
    game, bob, nobody = api.new_game(), member(api, "Bob"), api.using(None)
    ticket, revoked = api.post("tickets")["ticket"], bob.post("tickets")["ticket"]
    assert stream(nobody, f"after=0&ticket={ticket}") == stream(api)
    with nobody.request("GET", f"games/{game.id}/stream?ticket={revoked}") as response:
        assert response.status_code == 200
    nobody.get(f"games?ticket={ticket}", 401)
    api.using(ticket).post("tickets", status=401)
    api.call("DELETE", f"members/{bob.member_id}", status=204)
    nobody.get(f"stream?ticket={revoked}", 401)
    later = time.monotonic() + 61
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert "ask for another" in nobody.get(f"stream?ticket={ticket}", 401)["detail"]
