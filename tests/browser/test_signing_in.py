"""Handing over, signing out, lost phones, and what an older page left on a phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.phone import new_game, recorded
from tests.support.server import OWNER


@pytest.mark.parametrize("holder", ["owner", "host"])
def test_handing_over_leaves_exactly_the_new_phone_recording(server, phone, holder):
    id, tokens = new_game(server)
    old, new, late = phone((tokens | {"owner": OWNER})[holder]), phone(), phone()
    old.sees("Ann leads" if holder == "host" else "New game")
    old.go(f"#/game/{id}")
    old.tap("4")
    old.tap_row("Menu", "Phones", "Hand over")
    link = old.page.get_by_label("Link", exact=True).input_value()
    new.page.goto(link)
    old.sees("The other phone is recording now.")
    expect(old.page.get_by_role("button", name="Pass", exact=True)).to_have_count(0)
    new.tap("5")
    old.is_due("Cy")
    late.page.goto(link)
    late.sees("Its link may have been replaced")
    assert recorded(server, id) == ["Ann: 4", "Bob: 5"]


def test_a_player_who_takes_over_the_recording_records_their_own_seat_too(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    bob = phone(tokens["Bob"])
    bob.tap("Record my own plays")
    bob.is_due("Bob")
    bob.page.goto(server.call(f"games/{id}/handovers", {"page": bob.address})["url"])
    bob.sees("All pass")
    bob.tap("5")
    bob.is_due("Cy")
    assert [(each["role"], each["player"]) for each in server.call(f"games/{id}/phones")["phones"]] == [("host", "Bob")]


def test_the_owner_signs_a_lost_phone_out_and_then_this_one(phone):
    lost = phone(OWNER)
    lost.sees("New game")
    kept = phone(OWNER)
    kept.tap("Signed-in phones")
    kept.touch(kept.page.locator("dialog .row:enabled"))
    kept.tap("Sign that phone out")
    kept.sees("No other phone is signed in.")
    lost.page.reload()
    lost.sees("Its link may have been replaced")
    assert OWNER not in kept.page.evaluate("JSON.stringify(localStorage)")
    kept.tap("Close", "Sign out", "Sign out")
    kept.sees("To join a game")


def test_a_player_signs_out(server, phone):
    id, tokens = new_game(server)
    bob = phone(tokens["Bob"])
    bob.tap("Record my own plays", "Menu", "Phones", "Sign out", "Sign out")
    bob.sees("To join a game")
    assert server.call(f"games/{id}/phones")["phones"] == []
    assert server.call(f"games/{id}/state")["recorders"]["seats"] == {}


def test_the_token_and_the_taps_that_the_first_release_kept_on_a_phone_still_work(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    taps = [
        {"id": "1-2-3-4", "action": {"type": "play", "cards": ["5"], "player": "Bob"}, "due": False, "sent": True},
        {"id": "5-6-7-8", "action": {"type": "pass"}, "due": True, "key": None, "token": None},
    ]
    server.request(f"games/{id}/actions", taps[0]["action"] | {"expected_version": 3}, tokens["host"], "1-2-3-4")
    host = phone()
    for key, value in {f"token:{id}": tokens["host"], f"queue:{id}:host": {"version": 3, "taps": taps}}.items():
        host.page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, json.dumps(value)])
    host.go(f"#/game/{id}")
    host.is_due("Dee")
    assert recorded(server, id) == ["Ann: 4", "Bob: 5", "Cy: pass"]


def test_under_a_path_the_page_and_the_api_docs_stay_under_it(server, phone):
    guest, asked = phone(), []

    def proxy(route):
        path = route.request.url.removeprefix(guest.address)
        asked.append(path)
        if not path.startswith("cards"):
            return route.fulfill(status=404)
        return route.fulfill(response=route.fetch(url=f"http://127.0.0.1:{server.port}/{path[6:]}"))

    guest.sees("Sign in")
    guest.page.route("**/*", proxy)
    guest.go(f"cards#token={OWNER}")
    guest.sees("New game")
    guest.go("cards/api/v1/docs")
    guest.page.get_by_text("/api/v1/health").click()
    guest.tap("Try it out", "Execute")
    guest.sees('"ok"', ".live-responses-table")
    assert asked[-1] == "cards/api/v1/health"
