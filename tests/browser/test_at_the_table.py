"""What the table's screen says and shows, and what it forgives."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import new_game, recorded
from tests.support.server import OWNER


def test_the_prompt_says_what_is_needed_and_a_skip_and_a_won_trick_are_seen(server, phone):
    host = phone(new_game(server, "pa", "Ann: 9 9")[1]["host"])
    host.sees("Bob needs a pair of 9s or better", ".prompt")
    host.tap("9")
    host.sees("Bob wins the trick", ".felt")
    host.tap("5", "5")
    host.sees("Dee is skipped", ".felt")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", {"land", "glow", "pop", "gather"}), ("reduce", set())])
def test_cards_move_and_the_winner_of_a_trick_glows_unless_motion_is_reduced(server, phone, motion, moves):
    host = phone(new_game(server, "pa", "Ann: 9 9")[1]["host"], reduced_motion=motion)
    # Asked as the table changes, since on a busy machine "animationstart" may come any number of frames later.
    host.page.locator(".felt").evaluate("""(felt) => {
        window.moves = [];
        const note = () => moves.push(...felt.getAnimations({ subtree: true }).map((each) => each.animationName));
        new MutationObserver(note).observe(felt, { subtree: true, childList: true });
    }""")
    host.tap("9")
    host.sees("Bob wins the trick", ".felt")
    assert set(host.page.evaluate("moves")) == moves
    expect(host.page.locator(".dragged")).to_have_count(0)


def test_no_animation_needs_its_frames_painted_afresh(phone):
    animated = phone().page.evaluate("""[...document.styleSheets]
        .flatMap((sheet) => [...sheet.cssRules])
        .filter((rule) => rule instanceof CSSKeyframesRule)
        .flatMap((rule) => [...rule.cssRules])
        .flatMap((frame) => [...frame.style])""")
    assert set(animated) == {"opacity", "translate", "rotate", "scale"}


def test_a_double_tap_acts_once(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host = phone(tokens["host"])
    host.page.get_by_role("button", name="Pass", exact=True).dblclick()
    host.tap("9")
    host.is_due("Dee")
    host.settled()
    assert recorded(server, id) == ["Ann: 4", "Bob: pass", "Cy: 9"]


def test_a_typed_line_is_recorded_and_an_unreadable_one_can_be_put_another_way(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    host = phone(tokens["host"])
    host.is_due("Bob")
    host.page.route("**/readings", lambda route: route.abort(), times=2)
    host.tap("Say or type")
    host.page.keyboard.insert_text("Bob: zzz")
    host.sees("It will be read once")
    host.tap("Record it")
    host.page.unroute("**/readings")
    host.tap("Put it another way")
    host.type("What happened", "Bob: 9\n")
    host.is_due("Cy")
    assert recorded(server, id) == ["Ann: 4", "Bob: 9"]


def test_a_watching_phone_draws_from_the_stream_alone(server, phone):
    id, tokens = new_game(server, lines="Ann: 4")
    tv, asked = phone(tokens["spectator"]), []
    server.call(f"games/{id}/notation", {"text": "Bob: 5"})
    tv.is_due("Cy")
    tv.page.on("request", lambda request: asked.append(request.url))
    server.call(f"games/{id}/notation", {"text": "Cy: 6"})
    tv.is_due("Dee")
    assert [url for url in asked if "/stream" not in url] == []


def test_the_drop_of_a_play_that_wins_the_trick_can_be_named(server, phone):
    id, tokens = new_game(server, "classic, when_10=drops+wins", "Ann: 10")
    host = phone(tokens["host"])
    host.tap("Name the drop", "4", "Done: 1 card")
    host.settled()
    assert recorded(server, id, tokens["Ann"]) == ["Ann: 10", "Ann: drops 4"]


def test_just_the_result_is_one_screen_and_one_undo(server, phone):
    id, tokens = new_game(server, "classic, reseat=off", "Result: Ann, Bob, Cy, Dee")
    host = phone(tokens["host"])
    host.tap("Just the result", "Dee", "Cy", "Bob", "Save the result")
    host.sees("Dee is President")
    host.settled()
    host.tap("Undo")
    host.sees("Round 1 is over")
    host.settled()
    assert recorded(server, id) == ["Result: Ann, Bob, Cy, Dee"]


@pytest.mark.parametrize(
    ("answer", "finish"),
    [
        (["My order"], ["Bob", "Ann", "Cy", "Dee"]),
        (["The record", "Cy", "Bob", "Save the result"], ["Ann", "Cy", "Bob", "Dee"]),
    ],
)
def test_an_order_that_disagrees_with_the_record_asks_and_then_closes_the_round(server, phone, answer, finish):
    id, tokens = new_game(server, lines="Ann: has 1 left\nAnn: 9")
    host = phone(tokens["host"])
    host.tap_row("Menu", "Finishing order")
    host.tap("Ann 1st", "Bob", "Ann", "Cy", "Save the result")
    host.sees("Which order is right?")
    host.tap(*answer)
    host.sees("Round 1 is over")
    host.settled()
    assert server.call(f"games/{id}/state")["result"]["finish"] == finish


def test_a_newcomer_waits_and_a_leaver_is_not_offered_a_place(server, phone):
    id, tokens = new_game(server, lines="Ann: 4\nCy: leaves")
    host = phone(tokens["host"])
    host.tap_row("Menu", "This game", "Players")
    host.type("Somebody new", "Eve\n")
    host.sees("Waiting for the next deal: Eve")
    host.tap_row("Menu", "Finishing order")
    expect(host.page.locator("dialog .person")).to_have_text(["Ann", "Bob", "Dee"])
    host.tap("Dee", "Bob", "Save the result")
    host.sees("Round 1 is over")
    assert server.call(f"games/{id}/state")["result"]["finish"] == ["Dee", "Bob", "Ann", "Cy"]


def test_back_closes_a_sheet_and_then_leaves_in_one_step(server, phone):
    new_game(server, lines="Ann: 4")
    owner = phone(OWNER)
    owner.follow("Carry on")
    owner.tap("Menu")
    owner.sees("I lost track")
    owner.page.go_back()
    expect(owner.page.locator("dialog")).to_have_count(0)
    owner.tap("Menu", "Close")
    owner.page.go_back()
    owner.sees("Same again")


def test_a_game_that_ends_in_mid_round_shows_its_scores(server, phone):
    host = phone(new_game(server, lines="Result: Bob, Ann, Cy, Dee\nRound 2\nBob: 4")[1]["host"])
    host.tap_row("Menu", "This game", "End the game", "End the game")
    host.sees("Bob wins the game")
    expect(host.page.locator(".total")).to_have_text(["2", "1", "0", "0"])
    expect(host.page.locator(".place")).to_have_text(["1", "2", "3", "3"])


def test_a_phone_on_its_side_needs_no_scrolling(server, phone):
    host = phone(new_game(server, lines="Ann: 4")[1]["host"])
    host.page.set_viewport_size({"width": 640, "height": 360})
    host.is_due("Bob")
    assert host.fits()
