"""Settling an argument on the page, whether or not anybody was recording."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import new_game, recorded
from tests.support.server import OWNER

RESULT = "Result: Cy, Ann, Bob, Dee"
THEN = "And on that goes…"


def rules_of(server, id):
    return server.call(f"games/{id}/state")["rules_name"]


@pytest.mark.parametrize(
    ("rules", "name", "answer", "sentence"),
    [
        ("trou_du_cul", "Trou du cul", "Yes", "A play may equal the top play."),
        ("arschloch", "Arschloch", "No", "A play that only equals the top play is too low."),
        ("daifugo_5_7_10", "Daifugō 5-7-10", "No", "A play that only equals the top play is too low."),
    ],
)
def test_four_taps_lead_from_the_scores_to_a_verdict_with_its_rule(server, phone, rules, name, answer, sentence):
    host = phone(new_game(server, rules, RESULT)[1]["host"])
    host.sees(name, "header")
    host.tap("Is that legal?", "9", THEN, "9")
    expect(host.page.locator(".judgement .verdict")).to_have_text(answer)
    expect(host.page.get_by_text(f"{name}: {sentence}")).to_be_in_viewport(ratio=1)
    assert host.taps == 4


def test_a_rule_that_is_adopted_settles_it_for_good_and_every_phone_is_told(server, phone):
    id, tokens = new_game(server, "arschloch", RESULT)
    host, bob = phone(tokens["host"]), phone(tokens["Bob"])
    bob.sees("Cy is König")
    host.tap("Is that legal?", "9", THEN, "9", "That's our rule", "A play may equal the top play.")
    host.sees("That is our rule from now on: A play may equal the top play.")
    bob.sees("Ruling on “9 on 9”: Allowed.", ".toast")
    bob.sees("Arschloch, with 1 change", "header")
    bob.tap("Is that legal?", "9", THEN, "9")
    expect(bob.page.locator(".judgement .verdict")).to_have_text("Yes")
    host.tap("Undo the ruling", "Undo the ruling")
    expect(bob.page.locator(".judgement .verdict")).to_have_text("No")
    assert rules_of(server, id) == "Arschloch"


def test_the_judge_at_home_starts_on_the_rules_last_played(server, phone):
    new_game(server, "trou_du_cul", RESULT)
    owner = phone(OWNER)
    owner.follow("Is that legal?")
    owner.sees("Trou du cul", "header")
    owner.go(f"#/game/{new_game(server, 'arschloch', RESULT)[0]}")
    owner.sees("Cy is König")
    owner.go("#/rules")
    expect(owner.page.get_by_role("heading", name="Arschloch", exact=True)).to_be_in_viewport()


def test_the_judge_counts_the_deck_forgets_a_suit_and_shows_no_old_verdict(phone):
    guest = phone()
    guest.follow("Is that legal?")
    guest.tap(*["7"] * 5)
    guest.sees("No The deck has only four 7s.")
    guest.tap("spades", "Start again", "3")
    expect(guest.page.locator(".laid .cards")).to_have_attribute("aria-label", "3")
    guest.tap(THEN, "9")
    guest.sees("Yes")
    held = []
    guest.page.route("**/judge", held.append)
    guest.tap("9")
    expect(guest.page.locator(".judgement")).to_have_text("")


def test_a_surprise_is_explained_by_the_winner_of_the_trick_having_led(server, phone):
    id, tokens = new_game(server, lines="Ann: 5\nBob: 10")
    host = phone(tokens["host"])
    host.tap("4, not playable", "That's our rule", "A 10 wins the trick. So this was Bob's lead.")
    host.is_due("Cy")
    host.settled()
    assert recorded(server, id)[-1] == "Bob: 4"


def test_the_rules_are_changed_in_one_place_and_a_form_that_is_closed_changes_nothing(server, phone):
    id, tokens = new_game(server, "arschloch", RESULT)
    host = phone(tokens["host"])
    for button, name in (("Close", "Arschloch"), ("From next round", "Arschloch, with 1 change")):
        host.tap_row("Menu", "Our rules", "Change the rules")
        host.touch(host.page.get_by_text("Yes, and it skips"))
        host.sees("Not changed yet")
        host.sees("The German game")
        host.tap(button)
        host.sees("The rules stay as they were." if button == "Close" else name)
        assert rules_of(server, id) == name


def test_a_ruling_is_the_headline_and_reaches_an_open_list(server, phone):
    id, tokens = new_game(server, lines="Ann: 5\nBob: 10")
    host, cy = phone(tokens["host"]), phone(tokens["Cy"])
    cy.tap_row("Menu", "Referee", "Contested plays")
    host.tap("Contest", "Contest this play")
    expect(host.page.get_by_role("dialog", name="It's fine")).to_be_visible()
    expect(host.page.get_by_label("Comment")).to_be_in_viewport(ratio=1)
    cy.sees("Not settled yet", "dialog")
    host.tap("Bob takes it back", "Confirm the ruling")
    expect(host.page.get_by_role("dialog", name="Not allowed")).to_contain_text("Play went back to just before it.")
    cy.sees("Ruling: Not allowed", "dialog")
    host.tap("Undo the ruling", "Undo the ruling", "Close")
    host.tap_row("Menu", "Referee", "Fix the record")
    host.sees("Struck out by a ruling. Put back when a ruling was undone.")
    assert recorded(server, id)[1].startswith("Bob: 10")


def test_two_plays_that_are_tapped_in_one_go_are_taken_apart(server, phone):
    plain, with_sequences = (phone(new_game(server, rules, RESULT)[1]["host"]) for rules in ("arschloch", "daifugo"))
    plain.tap("Is that legal?", "9", "10")
    with_sequences.tap("Is that legal?", "9", "10", "10 on 9?")
    for each in (plain, with_sequences):
        each.sees("Yes The 10 may go on the 9.")


def test_in_mid_trick_the_judge_starts_on_the_pile_as_it_lies(server, phone):
    host = phone(new_game(server, "classic, revolution", "Ann: 6 6 6 6")[1]["host"])
    host.tap("Is that legal?", *"5555")
    host.sees("Yes The four 5s may go on the four 6s.")


def test_undo_leads_to_the_ruling_that_stops_it_and_a_begun_comment_outlasts_a_ruling(server, phone):
    host = phone(new_game(server, "arschloch", RESULT)[1]["host"])
    host.tap("Is that legal?", "9", THEN, "9", "Put it to the table")
    host.type("Comment", "We always")
    host.tap("That's our rule", "A play may equal the top play.")
    expect(host.page.get_by_label("Comment")).to_have_value("We always")
    host.tap("Close", "Undo", "See the ruling", "Undo the ruling")
    host.sees("New rules: A play may equal the top play.", "dialog")
