"""Who sees which hand on the page, and what a phone does once it is shut out."""

from playwright.sync_api import expect

from tests.browser.phone import new_game
from tests.support.server import OWNER

HAND = "3 3 3 3 5 5 5 6 6 6 6 8 8"
ANDROID = "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130 Mobile Safari/537.36"


def own_hand(phone):
    return expect(phone.page.locator(".own-hand .card"))


def test_a_player_who_takes_over_keeps_their_hand_and_sees_no_other(server, phone):
    id, tokens = new_game(server, lines="Round 1\nDee: holds 4 4 4 7 7 7 7 9 9 9 9 J J")
    server.call(f"games/{id}/notation", {"text": f"Bob: holds {HAND}"}, tokens["Bob"])
    bob = phone(tokens["Bob"])
    own_hand(bob).to_have_count(13)
    bob.page.goto(server.call(f"games/{id}/handovers", {"page": bob.address})["url"])
    bob.sees("All pass")
    own_hand(bob).to_have_count(13)
    bob.tap("4", "5", "Pass")
    bob.is_due("Dee")
    bob.tap_row("Menu", "Referee", "Fix the record")
    bob.sees("Bob: holds 3 3", "dialog")
    expect(bob.page.locator("dialog")).not_to_contain_text("holds 4")


def test_a_recorder_says_which_seat_is_theirs_and_its_phone_is_told(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    server.call(f"games/{id}/notation", {"text": f"Bob: holds {HAND}"}, tokens["Bob"])
    bob, owner = phone(tokens["Bob"]), phone(OWNER, user_agent=ANDROID)
    own_hand(bob).to_have_count(13)
    owner.sees("New game")
    owner.go(f"#/game/{id}")
    owner.tap_seat("Bob")
    owner.tap_row("Options", "This is me", "I am Bob")
    own_hand(owner).to_have_count(13)
    bob.tap("Seat opened")
    bob.sees("Android", "dialog")
    bob.tap("Understood")
    bob.page.reload()
    bob.is_due("Bob")
    expect(bob.page.get_by_role("button", name="Seat opened")).to_have_count(0)


def test_a_member_who_scans_their_seats_code_too_is_not_warned_of_themselves(server, phone):
    _, tokens = new_game(server)
    bob = phone(server.call("members", {"name": "Bob"})["token"])
    bob.sees("Sit down")
    bob.go(f"#token={tokens['Bob']}")
    bob.sees("Record my own plays")
    expect(bob.page.get_by_role("button", name="Seat opened")).to_have_count(0)


def test_the_owner_signs_a_members_phone_out_and_it_stops_asking(server, phone):
    new_game(server)
    bob = phone(server.call("members", {"name": "Bob"})["token"], user_agent=ANDROID)
    bob.page.clock.install()
    bob.follow("Sit down")
    bob.is_due("Ann")
    owner = phone(OWNER)
    owner.tap_row("Signed-in phones", "Bob", "Sign that phone out")
    bob.sees("This phone is not signed in")
    bob.page.evaluate("() => { window.asked = []; window.fetch = (address) => asked.push(address); }")
    bob.page.clock.run_for("01:00")
    assert bob.page.evaluate("asked") == []


def test_a_member_whose_name_was_merged_is_asked_about(server, phone):
    for players in (["Dan", "Ann", "Cy"], ["Danny", "Ann", "Cy"]):
        new_game(server, lines=f"Result: {', '.join(players)}", players=players)
    server.call("merges", {"name": "Danny", "into": "Dan"})
    owner = phone(OWNER)
    owner.follow("Club")
    owner.tap_row("Add a member")
    owner.type("Name, as it is in the games", "Danny")
    owner.tap("Make their link")
    owner.sees("would open Dan's seat and hand", "dialog")
    assert server.call("members")["members"] == []
    owner.tap("Same person")
    owner.sees("Their own link", "dialog")


def test_a_backup_names_the_game_whose_hands_it_lacks(server, phone, tmp_path):
    id, tokens = new_game(server)
    server.call(f"games/{id}/setup", {"headers": {"Game": "Friday"}})
    server.call(f"games/{id}/notation", {"text": f"Bob: holds {HAND}"}, tokens["Bob"])
    owner = phone(OWNER)
    owner.follow("Club")
    with owner.page.expect_download():
        owner.tap_row("Save a backup")
    owner.sees("lacks the hands that are still hidden in Friday", "dialog")


def test_changing_a_notes_mark_leaves_the_text_that_another_phone_has_changed(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    note = server.call(f"games/{id}/annotations", {"text": "Too low"})["id"]
    host = phone(tokens["host"])
    host.is_due("Bob")
    host.go(f"#/replay/{id}")
    host.tap("Edit")
    server.request(f"games/{id}/annotations/{note}", {"text": "Just right"}, method="PATCH")
    host.page.get_by_label("Mark").select_option("!")
    host.tap("Save")
    host.sees("Just right")
    assert [(each["text"], each["mark"]) for each in server.call(f"games/{id}/annotations")["annotations"]] == [
        ("Just right", "!")
    ]
