"""Finding games, and what asks before it is lost."""

from playwright.sync_api import expect

from tests.support.server import OWNER

OLD = "Game: Cabin\nDate: 2026-01-05\nPlayers: Zoë, Bob, Cy\nZoë: 4\nBob: 9 {A brave nine}\nResult: Cy, Zoë, Bob"
NEW = "Game: Pub\nDate: 2026-03-01\nPlayers: Ann, Bobby, Cy\nResult: Cy, Ann, Bobby"


def test_search_ignores_accents_leads_to_the_note_and_survives_back(server, phone):
    server.call("imports", NEW)
    server.call("imports", OLD)
    owner = phone(OWNER)
    titles = owner.page.locator(".game-row b")
    expect(titles).to_have_text(["Pub", "Cabin"])
    owner.type("Search names", "zoe")
    expect(titles).to_have_text(["Cabin"])
    owner.type("Search names", "quux")
    owner.sees("No game matches that.")
    owner.type("Search names", "brave")
    owner.touch(owner.page.locator(".found"))
    owner.sees("Bob: 9", ".said")
    expect(owner.page.get_by_text("A brave nine")).to_be_in_viewport()
    owner.page.go_back()
    expect(owner.page.get_by_label("Search names")).to_have_value("brave")
    expect(titles).to_have_text(["Cabin"])


def test_a_file_is_imported_and_a_note_is_removed_only_after_asking(server, phone, tmp_path):
    (tmp_path / "game.plog").write_text(OLD, encoding="utf-16")
    owner = phone(OWNER)
    owner.imports(tmp_path / "game.plog")
    owner.tap("Note")
    owner.page.keyboard.type("A cold night")
    owner.page.get_by_label("About").select_option("game")
    owner.tap("Save")
    note = owner.page.locator(".note", has_text="A cold night")
    expect(note).to_contain_text("The whole game")
    for answer, left in [("Cancel", 1), ("Remove it", 0)]:
        owner.touch(note.get_by_role("button", name="Edit"))
        owner.tap("Remove", answer)
        expect(note).to_have_count(left)


def test_merging_asks_first(server, phone):
    server.call("imports", NEW)
    server.call("imports", OLD)
    owner = phone(OWNER)
    owner.go("#/standings")
    owner.tap("Bobby")
    owner.unfold("Another spelling")
    owner.page.get_by_label("Count Bobby as").select_option("Bob")
    owner.tap("Merge")
    assert len(server.call("standings")["players"]) == 5
    owner.tap("Merge them")
    expect(owner.page.locator("tbody tr")).to_have_count(4)


def test_a_link_that_is_tapped_just_as_a_search_is_put_in_the_address_is_followed(server, phone):
    owner = phone(OWNER)
    owner.page.evaluate("""() => {
        const later = setTimeout;
        const tapFirst = (then) => () => {
            document.querySelector("a[href='#/judge']").click();
            then();
        };
        const isSearching = () => document.querySelector("input[type=search]")?.value;
        window.setTimeout = (then, delay) => later(delay === 200 && isSearching() ? tapFirst(then) : then, delay);
    }""")
    owner.type("Search names", "a")
    owner.sees("On the pile")
