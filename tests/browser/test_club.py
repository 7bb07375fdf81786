"""A club's season, run from phones."""

import re
import struct
import zipfile
from datetime import date

from playwright.sync_api import expect

from tests.browser.phone import new_game, recorded
from tests.support.chromium import HOST
from tests.support.forked_server import QuickServer
from tests.support.server import COMMAND, OWNER

GAMES = [
    "Game: First\nDate: 2026-03-06\nRules: classic\nPlayers: Ann, Bob, Cy\n"
    "Result: Ann, Bob, Cy\nRound 2\nResult: Ann, Cy, Bob",
    "Game: Second\nDate: 2026-03-13\nRules: classic\nPlayers: Ann, Bob, Cy\nResult: Bob, Ann, Cy",
    "Game: Old\nDate: 2025-01-10\nRules: classic\nPlayers: Ann, Bobby, Cy\nResult: Cy, Bobby, Ann",
]
FOLLOW = """async ([api, token]) => {
    const issued = await fetch(`${api}/tickets`, { method: "POST", headers: { Authorization: `Bearer ${token}` } });
    const stream = new EventSource(`${api}/stream?ticket=${(await issued.json()).ticket}`);
    stream.onmessage = ({ data }) => { window.heard = JSON.parse(data); };
    await new Promise((done, fail) => Object.assign(stream, { onopen: done, onerror: fail }));
}"""


def club(server):
    return [server.call("imports", game)["id"] for game in GAMES]


def has_table(phone, *names):
    expect(phone.page.locator(".league .name")).to_have_text(list(names))


def test_a_season_is_set_up_and_its_table_is_argued_over(server, phone):
    first, *_ = club(server)
    owner = phone(OWNER)
    owner.follow("Club")
    owner.tap_row("Set up a season")
    owner.type("The season's name", "Spring")
    owner.page.get_by_label("From", exact=True).press_sequentially("03012026")
    owner.type("Points by place", "five")
    owner.tap("Save the season")
    owner.sees("whole numbers", "dialog")
    owner.type("Points by place", "10-3, -1")
    owner.tap("Save the season")
    owner.sees("Points by place: 10, 3, −1")

    owner.follow("League")
    has_table(owner, "Ann", "Bob", "Cy")
    owner.tap("Lasts")
    has_table(owner, "Cy", "Bob", "Ann")
    owner.page.reload()
    has_table(owner, "Cy", "Bob", "Ann")
    owner.page.get_by_label("Season").select_option("All games")
    expect(owner.page.locator(".league .name")).to_have_count(4)
    owner.page.get_by_label("Season").select_option("Spring")
    owner.tap("23: Ann's points")
    expect(owner.page.locator("dialog .total")).to_have_text(["3", "10", "10"])
    owner.tap("Close", "Cy", "1: Cy's rounds ahead of Bob")
    owner.touch(owner.page.get_by_role("link", name=re.compile("Round 2")))
    owner.page.wait_for_url(f"**/#/replay/{first}?round=2*")


def test_a_night_is_drawn_scored_at_each_table_and_shared_as_a_picture(server, phone, tmp_path):
    club(server)
    links = {name: server.call("members", {"name": name, "role": role})["token"] for name, role in
             [("Dee", "scorer"), ("Eve", "member")]}  # fmt: skip
    owner, dee, eve = phone(OWNER), phone(links["Dee"]), phone(links["Eve"])
    eve.sees("When a game is started with your name in it")
    owner.follow("New game")
    owner.follow("Several tables")
    owner.tap("+ All of them")
    owner.page.get_by_label("Draw", exact=True).select_option("By standing")
    owner.page.get_by_label("Tables").select_option("2")
    owner.tap("Draw the tables", "Bobby", "Cy")
    expect(owner.page.get_by_label("Scorer of table 2")).to_have_value("Dee")
    owner.tap("Start the tables")
    owner.sees("Scored by Dee")
    first, second = (each["game"] for each in server.call(f"nights/{date.today()}")["tables"])
    assert (set(first["players"]), set(second["players"])) == ({"Ann", "Bob", "Bobby"}, {"Cy", "Dee", "Eve"})

    eve.follow("Sit down")
    eve.sees("Ready to deal")
    dee.follow("Sit down")
    dee.tap("Just the result", "Winner only", "Eve", "Save the result")
    eve.sees("Eve is President")
    server.call(f"games/{first['id']}/notation", {"text": "Result: Bob, Ann, Bobby"})
    has_table(owner, "Bob", "Eve", "Ann", "Bobby", "Cy", "Dee")
    owner.tap("Share as a picture")
    picture = owner.download("Save the picture", tmp_path).read_bytes()
    assert (picture[1:4], struct.unpack(">I", picture[16:20]), len(picture) > 20_000) == (b"PNG", (1080,), True)


def test_a_member_gets_a_link_records_their_own_plays_and_is_shut_out_alone(server, phone):
    club(server)
    owner = phone(OWNER)
    owner.follow("Club")
    owner.tap_row("Add a member")
    owner.tap("Bob", "Make their link")
    token = owner.page.get_by_label("Link", exact=True).input_value().partition("#token=")[2]
    bob = phone(token)
    bob.tap_row("Your record")
    bob.sees("3 rounds on 2 nights")
    bob.tap("Close")
    expect(bob.page.locator(".game-row b")).to_have_text(["Second", "First"])
    expect(bob.page.get_by_role("link", name=re.compile("Club|New game|Import"))).to_have_count(0)

    id, _ = new_game(server, lines="Round 1\nAnn: 4")
    bob.go(f"#/game/{id}")
    bob.tap("Record my own plays", "9")
    bob.settled()
    bob.go(f"#token={token}")
    bob.follow("Sit down")
    bob.tap("Undo")
    bob.sees("Undone: Bob: 9")
    owner.tap("Stop this link", "Stop the link")
    bob.sees("This phone is not signed in to that")


def test_first_and_last_are_all_that_is_remembered(server, phone):
    id, tokens = new_game(server, lines="Round 1\nAnn: 4")
    host = phone(tokens["host"])
    host.tap_row("Menu", "Finishing order")
    host.tap("First and last", "Cy", "Bob", "Ann", "Save the result")
    expect(host.page.locator(".standing .place")).to_have_text(["1", "?", "?", "4"])
    expect(host.page.locator(".standing .grow b")).to_have_text(["Cy", "Bob", "Dee", "Ann"])
    host.settled()
    assert recorded(server, id) == ["Ann: 4", "Result: Cy, ?, ?, Ann"]


def test_upkeep_needs_no_terminal(server, phone, tmp_path):
    first, second, old = club(server)
    server.call("merges", {"name": "Bobby", "into": "Bob"})
    owner = phone(OWNER)
    owner.tap("More for First")
    owner.type("Title", "Opening night", exact=True)
    owner.type("Season", "Cup", exact=True)
    owner.page.get_by_label("Date", exact=True).press_sequentially("03052026")
    owner.tap("Save the changes", "More for Second")
    owner.tap_row("Put this game away")
    expect(owner.page.locator(".game-row b")).to_have_text(["Opening night", "Old"])
    assert [server.call(f"games/{first}")[key] for key in ("date", "season")] == ["2026-03-05", "Cup"]

    owner.follow("Club")
    owner.tap_row("Bobby counts as Bob", "Undo the merge", "Rename a player")
    owner.page.get_by_label("Player", exact=True).select_option("Cy")
    owner.type("New name", "Cyril")
    owner.tap("Rename them everywhere")
    owner.sees("They are Cyril in 3 games")
    assert {each["name"] for each in server.call("standings")["players"]} == {"Ann", "Bob", "Bobby", "Cyril"}
    with owner.page.expect_download() as backup:
        owner.tap_row("Save a backup")
    assert sum(name.endswith(".jsonl") for name in zipfile.ZipFile(backup.value.path()).namelist()) == 3
    owner.tap("It is there")
    with owner.page.expect_download() as sheet:
        owner.tap_row("Save every round")
    assert "Opening night" in sheet.value.path().read_text(encoding="utf-8")

    owner.follow("Games")
    owner.tap("More for Old")
    owner.tap_row("Erase this game")
    owner.sees("This cannot be undone")
    assert server.request(f"games/{old}")[0] == 200
    owner.tap("Erase it for good")
    expect(owner.page.locator(".game-row b")).to_have_text(["Opening night"])
    assert (server.request(f"games/{old}")[0], server.call(f"games/{second}")["archived"]) == (404, True)


def test_another_site_follows_every_game_with_a_ticket(server, browser):
    """The first server is only there to give the page an origin of its own."""
    site = f"http://{HOST}:{server.port}"
    with (
        QuickServer(None, [*COMMAND, "serve", "--allow-origin", site]) as followed,
        browser.new_page(bypass_csp=True) as page,
    ):
        page.goto(f"{site}/api/v1/health")
        page.evaluate(FOLLOW, [f"http://{HOST}:{followed.port}/api/v1", OWNER])
        id, _ = new_game(followed)
        assert page.wait_for_function("() => window.heard").json_value()["game"] == id
