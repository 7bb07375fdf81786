"""A recorder who is also playing: no passes, fast taps, and slips."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.phone import new_game, recorded
from tests.support.server import OWNER


def host_of(server, phone, *setup, **more):
    id, tokens = new_game(server, *setup, **more)
    host = phone(tokens["host"])
    host.settled()

    def lines():
        host.settled()
        return recorded(server, id)

    return host, lines


def test_a_seat_and_a_key_or_one_drag_fill_the_passes_in_and_draw_them_faintly(server, phone):
    host, lines = host_of(server, phone, "classic", "Ann: 4 4")
    host.tap_seat("Cy")
    host.tap("9")
    expect(host.page.locator(".seat.presumed")).to_have_attribute("data-seat", "Bob")
    host.drag("king", "Bob")
    host.drag("3", "Bob")
    host.sees("All passed? Bob leads", ".felt")
    host.tap("Pass")  # straight after a drag, which Chromium could take for a fling
    assert lines() == ["Ann: 4 4", "Cy: 9 9", "Bob: K K", "Bob: 3", "Cy: pass"]
    host.tap("Menu")
    host.follow("Replay")
    expect(host.page.locator(".move.presumed")).to_have_count(6)
    host.sees("Trick 1 · won by Bob")


def test_a_tap_that_slides_counts_and_a_card_that_is_dropped_on_no_seat_says_that_it_did_not(server, phone):
    host, lines = host_of(server, phone, "classic", "Ann: 4")
    x, y = host.centre_of(host.key("7"))
    for slid in (10, 25):
        host.swipe((x, y), (x + slid, y))
        host.tap("Undo")
        host.sees("Undone: Bob: 7")
    host.swipe((x, y), host.centre_of(host.page.locator(".pile")))
    host.sees("Drop the card on a seat")
    assert lines() == ["Ann: 4"]


def test_the_way_is_shown_once(server, phone):
    host, _ = host_of(server, phone)
    host.sees("Passes need no tap")
    host.tap("Got it")
    host.page.reload()
    host.is_due("Ann")
    expect(host.page.locator(".tip")).to_have_count(0)


def test_a_card_is_on_the_pile_before_anybody_has_judged_it(server, phone):
    host, _ = host_of(server, phone, "classic", "Ann: 4")
    host.page.route("**/actions", lambda route: None)
    host.tap("9")
    expect(host.page.locator(".pile .top").get_by_role("img")).to_have_accessible_name("9")


@pytest.mark.parametrize(("gap", "passes"), [(0.25, 3), (0.11, 3), (0.04, 1)])
def test_at_the_keypad_only_taps_under_a_tenth_of_a_second_apart_count_once(server, phone, gap, passes):
    host, lines = host_of(server, phone, "classic", "Ann: 4")
    x, y = host.centre_of(host.page.get_by_role("button", name="Pass", exact=True))
    mouse, now = host.page.context.new_cdp_session(host.page), host.page.evaluate("Date.now()") / 1000
    for tap in range(3):
        for type in ("mousePressed", "mouseReleased"):
            click = {"type": type, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": now + tap * gap}
            mouse.send("Input.dispatchMouseEvent", click)
    assert len(lines()) == 1 + passes


@pytest.mark.parametrize(
    ("between", "line"), [(["Pass"], "Cy: 7"), (["Undo"], "Ann: 7"), (["All pass"], "Ann: 7"), ([], "Dee: 7")]
)
def test_a_suit_or_size_is_for_one_play(server, phone, between, line):
    host, lines = host_of(server, phone, "daifugo", "Ann: 4H")
    host.tap("Set of 2", "hearts", *between)
    for name in () if between else ("Cy", "Dee"):
        host.tap_seat(name)
    host.settled()
    host.tap("7")
    assert lines()[-1] == line


def test_a_size_holds_for_the_first_seat_that_is_tapped(server, phone):
    host, lines = host_of(server, phone, "classic", "Ann: 4")
    host.tap("Set of 2")
    host.tap_seat("Ann")
    host.tap("5")
    assert lines()[-1] == "Ann: 5 5"


@pytest.mark.parametrize(("first", "then"), [("Dee", ["Dee: 9"]), ("Pass", ["Bob: pass", "Cy: 9"])])
def test_a_tap_counts_though_it_slides_or_the_other_thumb_overlaps_it(server, phone, first, then):
    host, lines = host_of(server, phone, "classic", "Ann: 4")
    x, y = host.centre_of(host.seat(first) if first == "Dee" else host.page.locator("[data-key=pass]"))
    host.swipe((x, y), (x - 20, y))
    host.tap("9")
    assert lines()[1:] == then
    host.tap(*["Undo"] * len(then))
    host.settled()
    host.overlap((x, y), host.centre_of(host.key("9")))
    assert lines()[1:] == then


def test_a_question_leaves_the_keypad_in_reach(server, phone):
    host, lines = host_of(server, phone, "classic", "Ann: K")
    host.tap("5, not playable")
    host.sees("That was Ann's", "dialog")
    host.tap("Undo")
    assert lines() == ["Ann: K"]


def test_taps_wait_behind_the_question_of_who_led(server, phone):
    host, lines = host_of(server, phone, "pa")
    host.tap("4")
    host.sees("Who was that?", "dialog")
    host.tap("queen", "king")
    host.sees("2 more taps", "dialog")
    host.tap("Cy")
    assert lines() == ["Cy: 4", "Dee: Q", "Ann: K"]


def test_a_tap_hard_on_another_phones_play_is_not_given_to_the_next_player(server, phone):
    id, tokens = new_game(server, lines="Ann: 4\nBob: 5\nCy: pass")
    host = phone(tokens["host"])
    host.is_due("Dee")
    host.page.clock.install()
    host.page.clock.pause_at(time.time() + 60)
    server.call(f"games/{id}/notation", {"text": "Ann: 9", "fill_passes": True}, tokens["Ann"])
    host.is_due("Bob")
    host.page.keyboard.type("p6")
    host.sees("filled in the pass of Dee")
    host.page.clock.resume()
    host.sees("Who was that?", "dialog")
    host.tap("Dee")
    expect(host.page.locator(".main.remedy")).to_have_text("It came before Ann's")
    host.tap("It came before Ann's")
    host.settled()
    assert recorded(server, id)[-2:] == ["Dee: 6", "Ann: 9"]


def test_taps_that_are_left_over_from_a_round_do_not_answer_what_comes_after_it(server, phone):
    host, lines = host_of(server, phone, "classic", "Ann: 4\nBob: has 1 left", players=["Ann", "Bob"])
    spot = host.centre_of(host.page.locator("[data-key=pass]"))
    host.tap("9")
    host.sees("Round 1 is over")
    for _ in range(6):
        host.page.touchscreen.tap(*spot)
        time.sleep(0.3)
    host.tap("No, we stay put")
    assert "Round 2" not in lines()


def test_a_player_who_leaves_is_no_longer_picked(server, phone):
    host, lines = host_of(server, phone, "classic", "Ann: 4")
    host.tap_seat("Cy")
    host.tap("Options")
    host.tap("Leaves the game", "Cy leaves", "9")
    assert lines()[-1] == "Bob: 9"


def test_on_a_notepad_a_lead_after_a_trick_of_pairs_is_one_card(server, phone):
    host, lines = host_of(server, phone, "classic", "Ann: 4 4")
    host.page.context.set_offline(True)
    host.tap("9")
    host.sees("Offline")
    host.tap("Pass", "Pass", "Pass", "5")
    host.page.context.set_offline(False)
    assert lines() == ["Ann: 4 4", "Bob: 9 9", "Cy: pass", "Dee: pass", "Ann: pass", "Bob: 5"]


def test_a_hand_outlasts_the_wi_fi_and_one_that_is_short_is_mended_and_not_typed_again(server, phone):
    host, lines = host_of(server, phone, "classic", "Ann: 4")
    host.tap_seat("Bob")
    host.tap("Options")
    host.tap("Enter the hand")
    for rank in "335566778899":
        host.page.locator("dialog").get_by_role("button", name=rank, exact=True).last.click()
    host.page.route("**/tokens", lambda route: route.abort(), times=1)
    host.tap("Done: 12 cards", "Change the cards", "Take the 9 off", "king", "king", "Done: 13 cards")
    assert lines()[-1] == "Bob: has 13"
    host.tap("Undo")
    host.sees("Undone: Bob: has 13")


def test_a_lit_key_brings_in_the_wild_card_that_it_needs(server, phone):
    id, tokens = new_game(server, "daifugo", "Ann: 9 9")
    server.call(f"games/{id}/notation", {"text": "Bob: holds 3 3 3 4 4 4 5 5 6 6 7 10 JK"}, tokens["Bob"])
    bob = phone(tokens["Bob"])
    bob.tap("Record my own plays", "10")
    bob.is_due("Cy")
    assert recorded(server, id)[-1] == "Bob: 10 JK"


@pytest.mark.parametrize(
    ("remedy", "then"),
    [
        (["That was Ann's"], ["Ann: 5"]),
        (["I missed a play"], ["gap", "Bob: 5"]),
        (["I lost track", "Cy", "Carry on"], ["gap", "Cy: has 0 left", "Bob: 5"]),
    ],
)
def test_a_refusal_suspects_the_record_first(server, phone, remedy, then):
    host, lines = host_of(server, phone, "classic", "Ann: K K")
    host.tap("5, not playable")
    expect(host.page.locator("dialog .remedy")).to_contain_text(["That was Ann's", "I missed a play", "I lost track"])
    host.tap_row(*remedy)
    assert lines() == ["Ann: K K", *then]


def test_a_key_that_took_too_many_cards_from_a_pile_that_had_gone_leads_one(server, phone):
    host, lines = host_of(server, phone, "classic", "Bob: has 1 left\nAnn: 4 4")
    host.tap("9, not playable")
    host.tap_row("I missed a play")
    assert lines()[-2:] == ["gap", "Bob: 9"]


def test_taps_that_come_hard_on_a_refused_one_wait_behind_it(server, phone):
    host, lines = host_of(server, phone, "classic", "Ann: K")
    host.page.keyboard.type("58p9", delay=120)
    host.sees("3 more taps are waiting behind it", "dialog")
    host.tap("That was Ann's")
    assert lines() == ["Ann: K", "Ann: 5", "Bob: 8", "Cy: pass", "Dee: 9"]


def test_a_card_on_the_pile_can_be_given_to_another_player_or_changed(server, phone):
    host, lines = host_of(server, phone, "classic", "Ann: 4 4")
    host.tap("7")
    host.drag("9", "Dee")
    host.settled()
    host.touch(host.page.locator(".pile .top"))
    host.tap("7, 7 Bob", "Cy")
    host.sees("Now “Cy: 7 7”")
    host.touch(host.page.locator(".pile .top"))
    host.tap("jack")
    host.sees("Now “Dee: J J”")
    assert lines() == ["Ann: 4 4", "Cy: 7 7", "Dee: J J"]
    host.touch(host.page.locator(".pile .top"))
    host.tap("5")
    host.sees("A new problem: Dee's pair of 5s does not beat", "dialog")


def test_after_a_gap_it_asks_who_has_gone_out_and_says_that_places_are_presumed(server, phone):
    host, lines = host_of(server, phone, "classic", "Ann: 4")
    host.tap_row("Menu", "I lost track", "Cy", "Dee", "Carry on")
    host.sees("out, 1st?", "[data-seat='Cy']")
    host.sees("out, 2nd?", "[data-seat='Dee']")
    assert lines()[1:] == ["gap", "Cy: has 0 left", "Dee: has 0 left"]


def test_a_foul_is_explained_at_the_table_and_in_the_result(server, phone):
    host, _ = host_of(server, phone, "daifugo", "Ann: 4\nBob: has 1 left", players=["Ann", "Bob", "Cy"])
    why = "Bob went out on 2, which is a foul, and drops to the bottom."
    host.tap("2")
    host.sees(why, ".felt")
    host.tap_seat("Cy")
    host.tap("Is out")
    host.sees(why, ".standing")
    host.tap("It was a foul")
    host.sees("Ann is Grand Millionaire")
    host.sees("Cy went out on a foul", ".standing")


def test_new_game_keeps_the_focus_and_the_names_and_asks_for_some(phone):
    owner = phone(OWNER)
    owner.follow("New game")
    owner.tap("Start the game")
    owner.sees("Add the players' names first.")
    owner.page.keyboard.type("Ann")
    owner.tap("Add")
    owner.page.keyboard.type("Bo")
    owner.page.reload()
    owner.sees("Ann", ".chips >> nth=0")
    expect(owner.page.get_by_label("Name", exact=True)).to_have_value("Bo")
