"""The review, trying again, the story, and a game in a link."""

import re
from functools import cache

from playwright.sync_api import expect

from presidentlog.samples import sample_files
from tests.browser.phone import FIRST_START, new_game
from tests.support.playing import played_game
from tests.support.server import OWNER

SLOW = 60_000  # milliseconds for a review, on a busy machine


@cache
def sloppy_game():
    return str(played_game("classic", ["random", "steady", "steady", "steady"], seed=3))


def replaying(server, phone, text):
    id, owner = server.call("imports", text)["id"], phone(OWNER)
    owner.go(f"#/replay/{id}")
    return id, owner


def sample(name):
    return next(path for path in sample_files() if path.stem == name).read_text(encoding="utf-8")


def test_the_chart_moves_the_replay_and_a_key_moment_is_under_its_play(server, phone):
    id, owner = replaying(server, phone, sloppy_game())
    chart = owner.page.get_by_role("img", name="Everybody's expected place")
    chart.tap(position={"x": chart.bounding_box(timeout=SLOW)["width"] - 1, "y": 10})
    owner.sees("The round is over", ".said")
    owner.tap("Review")
    owner.sees("Cards or play?", "dialog", SLOW)
    moment = next(
        each
        for each in server.call(f"games/{id}/rounds/1/review")["choices"]
        if each["key"] and each["player"] == "Ann"
    )
    owner.page.locator("section", has_text="Key moments for Ann").locator("summary").tap()
    owner.touch(owner.page.get_by_role("button", name=moment["reason"]).first)
    expect(owner.page.locator(".tricks .note", has_text=moment["reason"]).first).to_be_in_viewport()

    owner.tap("View")
    owner.page.get_by_label("Show").select_option("Bob")
    owner.page.wait_for_url("**as=Bob")
    owner.page.go_back()
    expect(owner.page.locator("dialog")).to_have_count(0)
    expect(owner.page.locator(".tricks")).not_to_contain_text(moment["reason"])
    expect(chart).to_have_count(0)
    assert owner.page.url.endswith("as=Bob")


def test_a_lesson_asks_before_it_tells(server, phone):
    id, owner = replaying(server, phone, sloppy_game())
    choices = server.call(f"games/{id}/rounds/1/review")["choices"]
    mistake = next(each for each in choices if each["key"] and each["player"] == "Ann" and each["mark"] != "!")
    tried = server.call(f"games/{id}/tries", {"action_id": mistake["action_id"], "player": "Ann", "instead": True})
    lines = [move["line"] for move in tried["moves"]]
    owner.tap("Review", "Learn from Ann's mistakes")
    owner.sees("Find a better move")
    expect(owner.page.locator("body")).not_to_contain_text(mistake["reason"])
    moves = owner.page.locator(".open-moves button")
    owner.touch(moves.nth(lines.index(tried["played"])))
    owner.sees("That is what was played")
    owner.touch(moves.nth(lines.index(tried["best"])))
    owner.sees(f"Yes, that is the one. {mistake['reason']}")
    owner.tap("Play on")
    owner.sees("As Ann, against the computer")


def test_a_hand_is_played_out_with_a_hint(server, phone):
    _, owner = replaying(server, phone, sloppy_game())
    owner.tap("Try again")
    owner.tap_row("Cy")
    owner.tap("Hint")
    expect(owner.page.locator(".open-moves .marked")).to_have_count(1)
    status = owner.page.locator(".open-moves p")
    while "You came" not in status.inner_text():
        with owner.page.expect_response("**/tries"):
            owner.touch(owner.page.locator(".open-moves button").first)
        expect(owner.page.locator('.open-moves [aria-disabled="true"]')).to_have_count(0)
    owner.sees("At the table it was")
    owner.page.go_back()
    owner.sees("The deal")


def test_a_what_if_keeps_quick_taps_in_order_and_to_the_cards_held(server, phone):
    _, owner = replaying(server, phone, sample("classic-open-hands"))
    owner.tap("Next trick", "What if")
    owner.sees("Bob to play")
    owner.page.get_by_role("button", name="Pass", exact=True).evaluate("(key) => { key.click(); key.click(); }")
    owner.sees("Dee to play")
    owner.tap("Undo", "Undo")
    owner.sees("Bob to play")
    owner.touch(owner.key("2"))
    owner.sees("Bob", ".said")
    expect(owner.page.locator(".said")).not_to_contain_text("Bob: 2")
    expect(owner.page.locator(".hand", has_text="Bob").locator(".card")).to_have_count(13)
    owner.sees("Bob to play")


def test_a_what_if_names_the_cards_that_are_handed_on(server, phone):
    id, tokens = new_game(server, "daifugo_5_7_10", "Ann: 4")
    host = phone(tokens["host"])
    host.go(f"#/replay/{id}")
    host.tap("Next trick", "What if")
    host.touch(host.key("7"))
    host.tap("Name the 1 card that Bob hands Cy")
    host.touch(host.page.locator('dialog [data-key="5"]'))
    host.touch(host.page.locator("dialog .main"))
    host.sees("Bob: gives 5 to Cy", ".said")
    host.tap("Keep", "Save")
    host.tap_row("What if: Bob: 7")
    lead = server.call(f"games/{id}/actions")["actions"][-1]["action_id"]
    host.page.wait_for_url(f"**at={lead}")


def test_back_from_a_found_note_returns_to_the_search(server, phone):
    note = "Well. " * 200 + "A famous blunder."
    id = server.call("imports", sloppy_game())["id"]
    late = server.call(f"games/{id}/actions")["actions"][-20]["action_id"]
    server.call(f"games/{id}/annotations", {"action_id": late, "text": note})
    owner = phone(OWNER)
    owner.type("Search names", "famous")
    found = owner.page.locator(".found")
    expect(found).to_have_text(re.compile(r"^.{0,40}A famous blunder"))
    owner.page.wait_for_url("**words=famous")
    found.tap()
    expect(owner.page.locator("[data-note]")).to_be_in_viewport()
    owner.follow("Back")
    expect(owner.page.get_by_role("searchbox")).to_have_value("famous")


def test_a_long_list_keeps_its_place(server, phone):
    for day in range(1, 29):
        server.call(
            "imports", f"Game: Night {day}\nDate: 2026-02-{day:02}\nPlayers: Ann, Bob, Cy\nResult: Cy, Ann, Bob"
        )
    owner = phone(OWNER)
    owner.tap("Older games")
    oldest = owner.page.get_by_role("link", name=re.compile("Replay.* Night 2$"))
    owner.touch(oldest)
    owner.sees("Only the result of this round was recorded")
    expect(owner.page.get_by_role("button", name=re.compile("What if|Try again|Review"))).to_have_count(0)
    owner.follow("Back")
    expect(oldest).to_be_in_viewport()


def test_the_story_between_rounds_and_at_the_end(server, phone):
    lines = "Result: Ann, Bob, Cy, Dee\nRound 2\nResult: Dee, Ann, Bob, Cy\nCy: scores -2"
    id, _ = new_game(server, "classic, reseat=off", lines)
    owner = phone(OWNER)
    owner.go(f"#/game/{id}")
    owner.sees("Dee rose from last to first.", ".remark")
    server.call(f"games/{id}/actions", {"type": "end"})
    owner.sees("Comeback")
    owner.sees("Other−2Total", ".score-sheet")
    owner.tap("Share")
    expect(owner.page.get_by_label("The story of the game")).to_have_value(re.compile("Comeback: Dee rose"))
    owner.tap("Close", "Same again")
    owner.sees("Ready to deal")


def test_a_link_opens_on_a_phone_alone_and_leaves_its_own_games_be(server, phone, app):
    _, owner = replaying(server, phone, sloppy_game() + "{<b>What a round</b>}\n")
    owner.tap("Share")
    fragment = "#" + owner.page.get_by_label("A link that holds the game").input_value().partition("#")[2]
    server.stop()
    reader = app()
    reader.go(fragment)
    reader.sees("Total", timeout=FIRST_START)
    reader.follow("Replay")
    reader.sees("<b>What a round</b>")
    expect(reader.page.get_by_role("button", name="Note", exact=True)).to_have_count(0)
    reader.tap("Review")
    reader.sees("Key moments for Ann", timeout=FIRST_START)
    reader.go(fragment[:-20])
    reader.sees("This link is cut short")
    reader.go("#/")
    reader.sees("Ready for flight mode")
    expect(reader.page.locator(".game-row")).to_have_count(0)
