"""A phone that records for a server, and has the engine to judge by while that is out of reach."""

from playwright.sync_api import expect

from tests.browser.phone import FIRST_START, Phone, new_game, recorded
from tests.support.chromium import OTHER_HOST


def test_over_plain_http_it_judges_while_offline_and_sends_its_queue_later(server, phone):
    id, tokens = new_game(server, "pa", lines="Ann: 4")
    server.call(f"games/{id}/notation", {"text": "Cy: holds 3 3 3 3 5 5 5 6 6 6 6 8 8"}, tokens["Cy"])
    host = phone(tokens["host"], engine=True)
    host.has_engine()
    host.tap("7")
    host.is_due("Cy")
    host.settled()

    server.stop(kill=True)
    host.sees("Offline")
    host.tap("7")
    expect(host.page.locator(".seat.due")).to_have_attribute("data-seat", "Ann", timeout=FIRST_START)
    host.sees("Dee is skipped")  # and Cy's hand, which has no 7, was not in this phone's log
    host.tap("5, not playable")
    host.sees("Ann's 5 does not beat Cy's 7", "dialog")
    assert host.page.locator(".sheet-actions button").all_inner_texts() == ["Let it stand", "Take it back"]
    host.tap("Take it back", "9")
    host.is_due("Bob")
    host.tap("Undo")
    host.sees("Undone: Ann: 9")
    host.tap("10")
    host.is_due("Bob")
    host.tap("4, not playable", "Let it stand")
    host.is_due("Cy")
    host.sees("Offline: 5 kept")
    server.start()
    host.settled()
    host.is_due("Cy")
    assert recorded(server, id)[2:] == ["Bob: 7", "Cy: 7", "Ann: 10", "Bob: 4"]

    host.page.context.set_offline(True)
    host.tap("king")
    host.sees("Dee needs")
    server.call(f"games/{id}/notation", {"text": "Cy: pass"})
    host.page.context.set_offline(False)
    host.sees("The game has moved on", "dialog")
    host.tap("Discard it")

    unanswered = []
    host.page.route("**/actions", lambda route: unanswered.append(route), times=1)
    host.tap("queen")
    host.sees("Ann needs")
    unanswered[0].continue_()
    host.settled()
    assert recorded(server, id)[-2:] == ["Cy: pass", "Dee: Q"]


def test_in_a_secure_context_it_survives_a_reload_with_the_server_gone(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    bob = phone(tokens["Bob"], engine=True, host="127.0.0.1")
    bob.tap("Record my own plays")
    bob.has_engine()
    bob.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    server.stop(kill=True)
    bob.tap("9")
    bob.page.reload()
    bob.sees("Cy needs")
    bob.sees("Offline: 1 kept")
    bob.tap("Other", "4", "5", "Done: 2 cards")
    bob.sees("Bob's 4 5 is not a combination", "dialog")
    server.start()
    expect(bob.page.get_by_role("button", name="Contest it")).to_be_visible()
    assert recorded(server, id) == ["Ann: 4", "Bob: 9"]


def test_a_guest_who_only_follows_fetches_no_engine_and_no_log(server, phone):
    _, tokens = new_game(server, lines="Ann: 4")
    for holder in ("spectator", "Bob"):
        guest, asked = phone(engine=True, host="127.0.0.1"), []
        guest.page.context.on("request", lambda request, asked=asked: asked.append(request.url))
        with guest.page.expect_request("**/stream?*"):
            guest.go(f"#token={tokens[holder]}")
        guest.is_due("Bob")
        assert [url for url in asked if any(part in url for part in ("engine", "worker", "sw.js", "log_since"))] == []


def test_waiting_taps_are_carried_to_a_new_address_and_one_that_got_through_is_not_doubled(server, phone, phones):
    id, tokens = new_game(server, lines="Ann: 4")
    old = phone(tokens["host"])
    old.is_due("Bob")
    old.page.route("**/api/**", lambda route: route.abort())
    old.loses_the_answer("actions", server)
    old.tap("Pass")
    old.sees("Offline")
    old.tap_seat("Cy")
    old.tap("9")
    old.follow("Back")
    old.follow("2 taps are waiting: open the game")
    old.tap("Offline: 2 kept")
    old.unfold("Has the computer's address changed?")
    old.type("The new address", f"{OTHER_HOST}:{server.port}")
    with old.page.context.expect_page() as opened:
        old.tap("Carry the taps over")
    new = Phone.on(opened.value)
    phones.append(new)
    new.is_due("Dee")
    new.tap("10")
    new.is_due("Ann")
    assert "carry" not in new.page.url
    assert recorded(server, id) == ["Ann: 4", "Bob: pass", "Cy: 9", "Dee: 10"]


def test_taps_that_the_browser_will_not_store_are_not_called_kept(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host = phone(tokens["host"])
    host.is_due("Bob")
    host.page.evaluate("""() => {
        Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    host.page.context.set_offline(True)
    host.tap("9", "1 not saved")
    host.sees("Keep this tab open", "dialog")
    host.page.context.set_offline(False)
    host.settled()
    assert recorded(server, id) == ["Ann: 4", "Bob: 9"]


def test_a_reload_shows_the_judged_table_at_once_and_a_contest_asked_offline_finds_its_play(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host = phone(tokens["host"], engine=True, host="127.0.0.1")
    host.has_engine()
    host.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    host.page.context.set_offline(True)
    host.tap("5", "Pass", "6")
    expect(host.page.locator(".seat.due")).to_have_attribute("data-seat", "Ann", timeout=FIRST_START)
    host.page.reload()
    assert host.page.locator(".seat.due").get_attribute("data-seat") == "Ann"
    host.tap("Contest")
    host.sees("Contest “Dee: 6”?", "dialog")
    server.call(f"games/{id}/annotations", {"text": "A note, which moves the ids on"})
    host.page.context.set_offline(False)
    host.settled()
    host.tap("Contest this play")
    host.sees("Contested: “Dee: 6”", "dialog")
