"""Bringing games in on the page, and saying a trick at the table."""

from playwright.sync_api import expect

from tests.browser.phone import recorded
from tests.support.server import OWNER

PASTE = "Or paste text, or cells from a spreadsheet"


def test_several_files_are_shown_asked_about_and_stored(server, phone, tmp_path):
    server.call("imports", "Date: 2026-01-02\nRules: classic\nPlayers: Ann, Bob, Cy\nResult: Ann, Bob, Cy")
    files = {
        "league.csv": "Date;1st;2nd;3rd\n06/03/26;Bobby;ann;Cy\n;Cy;ann;Bobby\n",
        "broken.csv": "Date,1st,2nd,3rd\n2026-03-13,Cy,Ann,Cy\n",
        "january.txt": "Date: 2 Jan 2026\nRules: classic\nPlayers: Ann, Bob and Cy\nAnn won, then Bob\nHand 2: Cy, Bob",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    owner = phone(OWNER)
    owner.choose_files(*(tmp_path / name for name in files))
    owner.sees("Row 2, cell D2: Cy is in this round twice.")
    broken = owner.page.get_by_role("region", name="broken.csv")
    expect(broken.locator(".cells > *")).to_have_text(["2026-03-13", "Cy", "Ann", "Cy"])
    expect(broken.locator(".cells > mark:last-child")).to_be_visible()
    owner.sees("adds to a game that is here")
    owner.tap("Day first")
    owner.sees("Who is Bobby?")
    owner.tap("Bob")
    owner.page.get_by_label("Which rules did you play?").first.select_option("classic")
    owner.sees("Result: Cy, Ann, Bob\n")
    assert len(server.call("games")["games"]) == 1
    owner.tap("Store 2 of the 3")
    owner.follow("See the league")
    expect(owner.page.locator(".league tbody tr")).to_have_count(3)
    stored = [(game["date"], game["rulebook"], game["rounds"]) for game in server.call("games")["games"]]
    assert stored == [("2026-03-06", "classic", 2), ("2026-01-02", "classic", 2)]


def test_pasted_text_is_mended_where_it_is_wrong_and_may_be_kept_beside_a_game_that_it_differs_from(server, phone):
    server.call("imports", "Date: 2026-03-06\nPlayers: Ann, Bob, Cy\nAnn: 4\nBob: 5")
    owner = phone(OWNER)
    owner.follow("Import games")
    owner.type(PASTE, "Date: 6.3.26\nPlayers: Ann, Bob, Cy\nAnn 4\nBob plays well\nCy 9")
    owner.tap("Read it")
    owner.sees("Line 4: Cannot read 'well'")
    owner.tap("Go to line 4")
    owner.page.keyboard.type("Bob plays a six")
    owner.tap("Read it")
    owner.sees("At line 4, the file has 'Bob: 6' where the stored game has 'Bob: 5'.")
    expect(owner.page.get_by_role("button", name="Store", exact=True)).to_have_count(0)
    owner.tap_row("Keep both")
    owner.tap("Store")
    owner.page.wait_for_url("**/#/replay/*")
    assert recorded(server, server.call("games")["games"][0]["id"]) == ["Ann: 4", "Bob: 6", "Cy: 9"]
