from playwright.sync_api import expect

from tests.browser.phone import new_game, recorded
from tests.support.server import OWNER


def test_two_phones_and_a_spectator_stay_in_step(server, phone):
    _, tokens = new_game(server)
    host, bob, tv = (phone(tokens[holder]) for holder in ("host", "Bob", "spectator"))
    bob.tap("Record my own plays")
    for each in (host, bob, tv):
        expect(each.page.get_by_label("records on their own phone")).to_have_count(1)
    host.tap("4")
    bob.is_due("Bob")
    host.sees("on their own phone")
    bob.tap("9")
    for each in (host, bob, tv):
        each.is_due("Cy")
    assert tv.page.locator("main").get_by_role("button").count() == 0


def test_the_same_play_from_two_phones_is_stored_once(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host, bob = phone(tokens["host"]), phone(tokens["Bob"])
    host.is_due("Bob")
    host.page.context.set_offline(True)
    host.tap("9")
    host.sees("Offline: 1 kept")
    host.tap("Pass")
    bob.tap("Record my own plays", "9")
    bob.is_due("Cy")
    host.page.context.set_offline(False)
    bob.is_due("Dee")
    assert recorded(server, id) == ["Ann: 4", "Bob: 9", "Cy: pass"]


def test_a_play_that_repeats_what_a_players_phone_recorded_asks_however_late_it_comes(server, phone):
    id, tokens = new_game(server, "pa", lines="Ann: 4")
    for player, line in [("Bob", "7H"), ("Cy", "pass"), ("Ann", "has 14")]:
        server.call(f"games/{id}/notation", {"text": f"{player}: {line}"}, tokens[player])
    host = phone(tokens["host"])
    host.is_due("Dee")
    host.tap("7", "That is the one", "7", "Dee did too")
    host.is_due("Bob")
    assert recorded(server, id) == ["Ann: 4", "Bob: 7H", "Cy: pass", "Ann: has 14", "Dee: 7"]


def test_a_pass_after_a_players_own_asks_until_the_host_has_once_meant_it(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host, bob = phone(tokens["host"]), phone(tokens["Bob"])
    bob.tap("Record my own plays", "Pass")
    host.is_due("Cy")
    host.tap("Pass", "That is the one", "Pass", "Cy did too", "9", "10")
    bob.is_due("Bob")
    bob.tap("Pass")
    host.is_due("Cy")
    host.tap("Pass")
    host.is_due("Dee")
    assert recorded(server, id)[1:] == ["Bob: pass", "Cy: pass", "Dee: 9", "Ann: 10", "Bob: pass", "Cy: pass"]


def test_a_player_is_asked_before_repeating_what_the_host_recorded_for_them(server, phone):
    lines = ["Ann: 5", "Bob: pass", "Cy: pass", "Dee: 7", "Ann: 7"]
    id, tokens = new_game(server, "pa", lines="\n".join(lines))
    ann = phone(tokens["Ann"])
    ann.tap("Record my own plays", "7")
    ann.sees("Recorded by another phone")
    ann.tap("That is the one")
    assert recorded(server, id) == lines


def test_a_players_own_play_needs_no_passes_and_a_pass_that_it_presumed_is_not_stored_twice(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host, cy = phone(tokens["host"]), phone(tokens["Cy"])
    host.is_due("Bob")
    host.page.context.set_offline(True)
    host.tap("Pass")
    cy.tap("Record my own plays", "Pass")
    cy.sees("Your pass needs no tap")
    cy.tap("9")
    cy.is_due("Dee")
    host.page.context.set_offline(False)
    host.sees("Another phone had recorded that.")
    assert recorded(server, id) == ["Ann: 4", "Cy: 9"]


def test_a_refused_tap_freezes_nothing_and_goes_in_once_the_record_has_caught_up(server, phone):
    id, tokens = new_game(server, "classic, when_J=lower", lines="Ann: 9")
    dee = phone(tokens["Dee"])
    dee.tap("Record my own plays", "7, not playable")
    dee.sees("Your tap goes in by itself", "dialog")
    server.call(f"games/{id}/notation", {"text": "Bob: 10"})
    dee.is_due("Cy")
    dee.sees("does not beat Bob's 10", "dialog")
    server.call(f"games/{id}/notation", {"text": "Cy: J"})
    dee.sees("The record has caught up")
    expect(dee.page.locator("dialog")).to_have_count(0)
    assert recorded(server, id) == ["Ann: 9", "Bob: 10", "Cy: J", "Dee: 7"]


def test_a_play_that_arrives_after_a_later_one_can_be_put_in_its_place(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host = phone(tokens["host"])
    host.is_due("Bob")
    host.page.context.set_offline(True)
    host.tap("6")
    server.call(f"games/{id}/notation", {"text": "Cy: 9", "fill_passes": True}, tokens["Cy"])
    host.page.context.set_offline(False)
    host.sees("“Cy: 9” was recorded before your tap arrived", "dialog")
    host.tap("It came before Cy's")
    host.settled()
    assert recorded(server, id) == ["Ann: 4", "Bob: 6", "Cy: 9"]


def test_a_tap_that_a_correction_made_late_is_told_so(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host = phone(tokens["host"])
    host.tap("5")
    host.settled()
    host.page.context.set_offline(True)
    host.tap("9")
    server.call(f"games/{id}/corrections", {"op": "replace", "action_id": 3, "line": "Ann: 3"})
    host.page.context.set_offline(False)
    host.sees("“Ann: 3” was corrected before your tap arrived", "dialog")


def test_a_player_who_deals_is_asked_about_the_seats(server, phone):
    id, tokens = new_game(server, lines="Result: Dee, Ann, Cy, Bob")
    bob = phone(tokens["Bob"])
    bob.sees("Do you really change seats?")
    bob.tap("No, we stay put", "Deal round 2")
    bob.is_due("Dee")
    assert list(server.call(f"games/{id}/state")["counts"]) == ["Ann", "Bob", "Cy", "Dee"]


def test_a_queued_undo_never_takes_back_another_play_than_was_meant(server, phone):
    id, tokens = new_game(server, lines="Ann: 4\nBob: 5")
    host = phone(tokens["host"])
    host.is_due("Cy")
    host.page.context.set_offline(True)
    host.tap("Undo")
    server.call(f"games/{id}/notation", {"text": "Cy: 9"}, tokens["Cy"])
    host.page.context.set_offline(False)
    host.sees("Undo “Bob: 5”", "dialog")
    assert host.page.locator(".sheet-actions button").all_inner_texts() == ["Discard it"]


def test_recording_for_a_seat_that_another_phone_has_takes_a_deliberate_step(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host, bob = phone(tokens["host"]), phone(tokens["Bob"])
    bob.tap("Record my own plays")
    host.sees("on their own phone")
    host.tap("9")
    host.sees("Another phone records for Bob.", "dialog")
    host.tap("Leave it to them", "All pass", "Leave it to them", "10", "Do it from here")
    host.is_due("Cy")
    bob.go(f"#token={tokens['Bob']}")
    bob.tap("Menu", "Phones", "Hand my seat back")
    bob.sees("The recorder records your plays.")
    assert recorded(server, id) == ["Ann: 4", "Bob: 10"]


def test_a_hand_and_a_new_name_do_not_stop_the_recorders_queue_and_undo_spares_the_hand(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host = phone(tokens["host"])
    host.is_due("Bob")
    host.page.context.set_offline(True)
    host.tap("5")
    host.sees("Offline: 1 kept")
    host.tap("6", "7")
    server.call(f"games/{id}/setup", {"rename": {"Cy": "Cyril"}})
    server.call(f"games/{id}/notation", {"text": "Ann: has 13"}, tokens["Ann"])
    host.page.context.set_offline(False)
    host.is_due("Ann")
    host.settled()
    server.call(f"games/{id}/notation", {"text": "Bob: has 13"}, tokens["Bob"])
    host.tap("Undo")
    host.sees("Undone: Dee: 7")
    assert recorded(server, id) == ["Ann: 4", "Ann: has 13", "Bob: 5", "Cyril: 6", "Bob: has 13"]


def test_the_notepad_carries_on_into_the_next_round(server, phone):
    id, tokens = new_game(server, lines="Result: Ann, Bob, Cy, Dee")
    host = phone(tokens["host"])
    host.sees("Round 1 is over")
    host.page.context.set_offline(True)
    host.tap("Deal round 2")
    host.tap_seat("Ann")
    host.tap("5", "9")
    host.page.context.set_offline(False)
    host.is_due("Cy")
    host.settled()
    assert recorded(server, id)[-3:] == ["Round 2", "Ann: 5", "Bob: 9"]


def test_going_offline_a_reload_and_a_restart_lose_no_tap(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host, tv = phone(tokens["host"]), phone(tokens["spectator"])
    host.is_due("Bob")
    server.stop(kill=True)
    host.sees("Offline")
    host.tap("5", "Pass", "8", "Undo", "9")
    host.tap_seat("Bob")
    host.tap("6", "Offline: 4 kept")
    assert host.page.get_by_label("Taps that are waiting").input_value() == "Bob: 5\nCy: pass\nDee: 9\nBob: 6"
    host.page.route("**/api/**", lambda route: route.abort())
    server.start()
    host.page.reload()
    host.sees("Offline: 4 kept")
    host.page.unroute("**/api/**")
    host.sees("Bob's 6 does not beat Dee's 9.", "dialog")
    host.tap("Take it back", "Pass")
    tv.is_due("Bob")
    host.settled()
    assert recorded(server, id) == ["Ann: 4", "Bob: 5", "Cy: pass", "Dee: 9", "Ann: pass"]


def test_a_tap_whose_answer_is_lost_is_not_doubled(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host = phone(tokens["host"])
    host.is_due("Bob")
    host.loses_the_answer("actions", server)
    host.tap("Pass")
    host.is_due("Cy")
    host.settled()
    assert recorded(server, id) == ["Ann: 4", "Bob: pass"]


def test_a_queue_that_the_game_has_moved_past_asks(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host = phone(tokens["host"])
    host.is_due("Bob")
    host.page.context.set_offline(True)
    host.tap("9")
    server.call(f"games/{id}/notation", {"text": "Bob: pass"})
    host.page.context.set_offline(False)
    host.sees("The game has moved on")
    host.tap("Discard it")
    host.is_due("Cy")
    assert recorded(server, id) == ["Ann: 4", "Bob: pass"]


def test_a_revoked_phone_is_told_and_the_new_code_works(server, phone):
    _, tokens = new_game(server)
    host, bob = phone(tokens["host"]), phone(tokens["Bob"])
    bob.is_due("Ann")
    host.tap_row("Menu", "Phones", "Invite phones", "Bob", "Replace this code", "Replace it")
    bob.sees("Its link may have been replaced")
    expect(host.page.get_by_label("Link", exact=True)).not_to_have_value(f"{host.address}#token={tokens['Bob']}")
    bob.page.goto(host.page.get_by_label("Link", exact=True).input_value())
    bob.is_due("Ann")


def test_a_dispute_between_two_phones_from_the_challenge_to_the_remedy(server, phone):
    id, tokens = new_game(server, lines="Ann: 9\nBob: 9")
    host, cy = phone(tokens["host"]), phone(tokens["Cy"])
    cy.tap("Contest", "Contest this play")
    cy.sees("Bob's 9 does not beat Ann's 9: equal plays are not allowed here.", "dialog")
    cy.sees("It would be fine with any of these rules", "dialog")
    cy.tap("Take it back")
    host.tap("Contested")
    host.unfold("The evidence, and more")
    host.tap("Enter votes")
    expect(host.page.get_by_role("group", name="Cy").get_by_role("button").first).to_be_disabled()
    host.touch(host.page.get_by_role("group", name="Bob").get_by_role("button", name="It's fine"))
    host.tap("Back")
    host.sees("Bob says it's fineCy says take it back")
    host.tap("Bob takes it back")
    host.sees("Takes outBob: 9", "dialog")
    host.tap("Confirm the ruling")
    cy.sees("Not allowed")
    cy.tap("Close")
    cy.is_due("Bob")
    assert recorded(server, id)[0].startswith('Ann: 9 {[by "host"] [ruling "uphold"]')
    host.tap("Undo the ruling")
    host.sees("Puts inBob: 9", "dialog")
    host.tap("Undo the ruling")
    cy.is_due("Cy")


def test_a_finding_from_hindsight_waits_to_be_asked_for_and_offers_a_fix(server, phone):
    lines = "Result: Ann, Bob, Cy, Dee\nRound 2\nDee: gives K to Ann\nAnn: gives 3 to Dee\nAnn: 5\nBob: pass\nCy: pass"
    id, _ = new_game(server, lines=lines)
    host = phone(OWNER)  # who entered the gifts
    host.sees("New game")
    host.go(f"#/game/{id}")
    host.tap("2")
    host.is_due("Ann")
    assert "record is right" not in host.page.inner_text("body")
    host.tap_row("Menu", "Referee", "Check the record", "Dee: 2 This proves it.", "Something else happened")
    host.type("The play", "Dee: Q")
    host.tap("Check the change")
    host.sees("No longer a problem")
    host.tap("Correct the record")
    host.sees("The record is corrected.")
    assert server.call(f"games/{id}/findings")["findings"] == []
