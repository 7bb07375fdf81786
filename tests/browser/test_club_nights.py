"""A night's draw, its scorers, and the season's points at its tables."""

from datetime import date

from playwright.sync_api import expect

from tests.browser.test_club import GAMES, club
from tests.support.server import OWNER

SIX = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay"]


def link(server, name, role="member"):
    return server.call("members", {"name": name, "role": role})["token"]


def test_a_draw_offers_each_person_once_keeps_its_scorers_and_joins_the_season(server, phone):
    club(server)
    server.call("merges", {"name": "Bobby", "into": "Bob"})
    server.call("seasons", {"name": "Open"})
    for name in SIX[3:]:
        link(server, name, "scorer")
    owner = phone(OWNER)
    owner.follow("New game")
    owner.follow("Several tables")
    owner.tap("+ All of them")
    expect(owner.page.locator(".chip")).to_have_count(6)
    owner.page.get_by_label("Tables").select_option("2")
    owner.tap("Draw the tables")
    owner.sees("These games will count in Open")
    first, second = (owner.page.get_by_label(f"Scorer of table {number}") for number in (1, 2))
    first.select_option("This phone")
    second.select_option("Fay")
    one, other = (owner.page.locator(".drawn").nth(at).get_by_role("button").first.inner_text() for at in (0, 1))
    owner.tap(one, other)
    expect(owner.page.locator(".drawn").first).to_contain_text(other)
    assert (first.input_value(), second.input_value()) == ("", "Fay")
    owner.tap("Start the tables")
    owner.sees("Scored by Fay")
    night = server.call(f"nights/{date.today()}")
    assert (night["season"], [each["scorer"] for each in night["tables"]]) == ("Open", [None, "Fay"])

    owner.follow("Games")
    owner.follow("Carry on")
    owner.page.wait_for_url(f"**/#/game/{night['tables'][0]['game']['id']}")


def test_a_scorer_keeps_their_table_and_sees_the_seasons_points(server, phone):
    server.call("seasons", {"name": "Open", "points": [7, 4, 2, 1]})
    dee = phone(link(server, "Dee", "scorer"))
    server.call("nights", {"tables": [{"players": SIX[:4], "scorer": "Dee"}], "rules": "classic"})
    owner = phone(OWNER)
    owner.sees("Scored by Dee", ".hero")
    expect(owner.page.get_by_role("link", name="Carry on")).to_have_count(0)
    owner.touch(owner.page.locator(".game-row a").first)
    owner.sees("Another phone is recording")

    dee.follow("Sit down")
    dee.tap("Just the result", "Winner only", "Cy", "Save the result")
    for each in (dee, owner):
        expect(each.page.locator(".standing .row").first.locator(".gain").last).to_have_text("+7")
    owner.go("#/")
    owner.follow("The night's result")
    owner.sees("Cy ahead on season points")


def test_a_member_is_not_called_to_an_old_game_and_a_new_one_has_a_record(server, phone):
    club(server)
    bob = phone(link(server, "Bob"))
    bob.sees("Your record")
    expect(bob.page.get_by_role("link", name="Sit down")).to_have_count(0)
    server.call("games", {"players": SIX[3:]})
    eve = phone(link(server, "Eve"))
    eve.sees("Sit down")
    eve.tap_row("Your record")
    eve.sees("No finished rounds yet", "dialog")


def test_a_date_is_cleared_and_its_night_is_then_empty(server, phone):
    id = server.call("imports", GAMES[0])["id"]
    owner = phone(OWNER)
    owner.go("#/night/2026-03-06")
    owner.tap("More for First")
    owner.page.get_by_label("Date", exact=True).focus()
    for key in ("Backspace", "Tab", "Backspace", "Tab", "Backspace"):
        owner.page.keyboard.press(key)
    owner.tap("Save the changes")
    owner.sees("No game has this date now")
    assert server.call(f"games/{id}")["date"] is None
    owner.follow("Games")
    owner.sees("Undated")


def test_a_backup_names_an_erased_game(server, phone, tmp_path):
    server.call("imports", GAMES[0])
    owner = phone(OWNER)
    owner.follow("Club")
    with owner.page.expect_download() as saved:
        owner.tap_row("Save a backup")
    saved.value.save_as(tmp_path / "backup.zip")
    owner.tap("Close")
    owner.follow("Games")
    owner.tap("More for First")
    owner.tap_row("Erase this game")
    owner.tap("Erase it for good")
    owner.imports(tmp_path / "backup.zip")
    owner.sees("First (6 Mar 2026) was left out. It was erased here")
