from playwright.sync_api import expect

from tests.browser.phone import new_game, recorded


def test_two_phones_and_a_spectator_stay_in_step(server, phone):
    _, tokens = new_game(server)
    host, bob, tv = (phone(tokens[holder]) for holder in ("host", "Bob", "spectator"))
    host.tap("4")
    bob.sees("Your turn")
    bob.tap("9")
    for each in (host, bob, tv):
        each.sees("Cy's turn")
    assert tv.page.get_by_role("button").all_inner_texts() == ["Menu"]


def test_the_same_play_from_two_phones_is_stored_once(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host, bob = phone(tokens["host"]), phone(tokens["Bob"])
    host.sees("Bob's turn")
    host.page.context.set_offline(True)
    host.tap("9")
    host.sees("Offline: 1 queued")
    host.tap("Pass")
    bob.tap("9")
    bob.sees("Cy's turn")
    host.page.context.set_offline(False)
    bob.sees("Dee's turn")
    assert recorded(server, id) == ["Ann: 4", "Bob: 9", "Cy: pass"]


def test_a_tap_that_repeats_what_another_phone_has_just_recorded_asks(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host = phone(tokens["host"])
    host.sees("Bob's turn")
    host.page.clock.set_fixed_time(1_800_000_000)
    server.call(f"games/{id}/actions", {"type": "pass", "player": "Bob"}, tokens["Bob"])
    host.sees("Cy's turn")
    host.tap("Pass", "That is the one", "set of 2", "Pass", "7")
    host.sees("Ann's turn")
    assert recorded(server, id) == ["Ann: 4", "Bob: pass", "Cy: pass", "Dee: 7"]


def test_the_notepad_carries_on_into_the_next_round(server, phone):
    id, tokens = new_game(server, lines="Result: Ann, Bob, Cy, Dee")
    host = phone(tokens["host"])
    host.sees("Round 1 is over")
    host.page.context.set_offline(True)
    host.tap("Deal round 2")
    host.tap_seat("Ann")
    host.tap("5", "9")
    host.page.context.set_offline(False)
    host.sees("Cy's turn")
    host.settled()
    assert recorded(server, id)[-3:] == ["Round 2", "Ann: 5", "Bob: 9"]


def test_going_offline_a_reload_and_a_restart_lose_no_tap(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host, tv = phone(tokens["host"]), phone(tokens["spectator"])
    host.sees("Bob's turn")
    server.stop(kill=True)
    host.sees("Offline")
    host.tap("5", "Pass", "8", "Undo", "9")
    host.tap_seat("Bob")
    host.tap("king", "Offline: 4 queued")
    assert host.page.get_by_label("Queued taps").input_value() == "Bob: 5\nCy: pass\nDee: 9\nBob: K"
    host.page.route("**/api/**", lambda route: route.abort())
    server.start()
    host.page.reload()
    host.sees("Offline: 4 queued")
    host.page.unroute("**/api/**")
    host.sees("It is Ann's turn, not Bob's.", "dialog")
    host.tap("Take it back", "Pass")
    tv.sees("Bob's turn")
    host.settled()
    assert recorded(server, id) == ["Ann: 4", "Bob: 5", "Cy: pass", "Dee: 9", "Ann: pass"]


def test_a_tap_whose_answer_is_lost_is_not_doubled(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host = phone(tokens["host"])
    host.sees("Bob's turn")

    def lose_the_answer(route):
        request = route.request
        server.request(f"games/{id}/actions", request.post_data, tokens["host"], request.headers["idempotency-key"])
        route.abort()

    host.page.route("**/actions", lose_the_answer, times=1)
    host.tap("Pass")
    host.sees("Cy's turn")
    host.settled()
    assert recorded(server, id) == ["Ann: 4", "Bob: pass"]


def test_a_queue_that_the_game_has_moved_past_asks(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host = phone(tokens["host"])
    host.sees("Bob's turn")
    host.page.context.set_offline(True)
    host.tap("9")
    server.call(f"games/{id}/notation", {"text": "Bob: pass"})
    host.page.context.set_offline(False)
    host.sees("The game has moved on")
    host.tap("Discard it")
    host.sees("Cy's turn")
    assert recorded(server, id) == ["Ann: 4", "Bob: pass"]


def test_a_revoked_phone_is_told_and_the_new_code_works(server, phone):
    _, tokens = new_game(server)
    host, bob = phone(tokens["host"]), phone(tokens["Bob"])
    bob.sees("Ann's lead")
    host.tap("Menu", "Invite phones", "Bob", "Revoke and reissue")
    bob.sees("It may have been revoked")
    expect(host.page.get_by_label("Link")).not_to_have_value(f"{host.address}#token={tokens['Bob']}")
    bob.page.goto(host.page.get_by_label("Link").input_value())
    bob.sees("Ann's lead")


def test_a_dispute_between_two_phones_from_the_challenge_to_the_remedy(server, phone):
    id, tokens = new_game(server, lines="Ann: 9\nBob: 9")
    host, cy = phone(tokens["host"]), phone(tokens["Cy"])
    cy.tap("Contest", "Contest this play")
    cy.sees("Bob's 9 does not beat Ann's 9: equal plays are not allowed here.", "dialog")
    cy.sees("With equal=allow it would be legal", "dialog")
    cy.tap("Uphold (0)")
    host.tap("Dispute")
    host.sees("Uphold (1)")
    host.page.get_by_label("Remedy").select_option("take_back")
    host.tap("Give the ruling")
    cy.sees("Ruling: Uphold")
    cy.tap("Close")
    cy.sees("Bob's turn")
    assert recorded(server, id)[0].startswith('Ann: 9 {[by "host"] [ruling "uphold"]')


def test_a_finding_from_hindsight_waits_to_be_asked_for_and_offers_a_fix(server, phone):
    lines = "Result: Ann, Bob, Cy, Dee\nRound 2\nDee: gives K to Ann\nAnn: gives 3 to Dee\nAnn: 5\nBob: pass\nCy: pass"
    id, tokens = new_game(server, lines=lines)
    host = phone(tokens["host"])
    host.tap("2")
    host.sees("Ann's turn")
    assert "record is right" not in host.page.inner_text("body")
    host.tap("Menu", "Check the record", "Dee: 2 This proves it.", "Replace it")
    host.type("As in the notation", "Dee: Q")
    host.tap("Check the change")
    host.sees("No longer found")
    host.tap("Correct the record")
    host.sees("The record is corrected.")
    assert server.call(f"games/{id}/findings")["findings"] == []
