"""A phone alone keeps its games and its app, or says plainly that it does not."""

import json
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.phone import OwnStore
from tests.browser.test_alone import start_game
from tests.support.server import OWNER
from tests.support.site import with_new_release_of

GAME = json.dumps({"players": ["Ann", "Bob", "Cy"]})
ON_AN_IPHONES_HOME_SCREEN = """
    navigator.standalone = true;
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
        if (!navigator.userActivation.isActive || window.thinksBetter) throw new DOMException("", "AbortError");
        shared.push(files[0].name);
    };
    let hasTapped = false;
    addEventListener("pointerdown", () => (hasTapped = true), true);
    navigator.wakeLock.request = async () => {
        if (!hasTapped) throw new DOMException("", "NotAllowedError");
        window.locks = (window.locks ?? 0) + 1;
        return { released: false, release() {} };
    };
"""
LOSE_THE_CONNECTION = """() => {
    IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    };
}"""
SPOIL_A_BLOCK = """async (key) => {
    const opening = indexedDB.open(`games ${new URL(".", location.href)}`);
    await new Promise((done) => (opening.onsuccess = done));
    const writing = opening.result.transaction(["contents", "blocks"], "readwrite");
    writing.objectStore("blocks").put(Uint8Array.from({ length: 32768 }, () => 7), key);
    await new Promise((done) => (writing.oncomplete = done));
    opening.result.close();
}"""


def test_each_start_draws_afresh_and_goes_by_the_phones_own_day(app):
    phone, draws = app(timezone_id="Pacific/Kiritimati"), set()
    for _ in range(2):
        store = OwnStore(phone)
        draws.add(store.post("nights/draws", json.dumps({"players": [f"P{number}" for number in range(24)]})))
    assert len(draws) == 2
    for zone in (phone, app(timezone_id="Pacific/Pago_Pago")):
        store = OwnStore(zone)
        date = json.loads(store.get(f"games/{json.loads(store.post('games', GAME))['id']}"))["date"]
        assert date == zone.page.evaluate("new Date().toLocaleDateString('sv')")


def test_a_wiped_cache_is_not_ready_for_flight_mode_until_it_has_been_filled_again(app, site):
    phone = app()
    phone.sees("Ready for flight mode")
    phone.page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name); }")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.sees("Not ready for flight mode")
    site.start()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.sees("Ready for flight mode")
    site.stop()
    phone.page.reload()
    start_game(phone)


def test_a_release_whose_script_is_not_published_yet_is_not_taken(app, site):
    phone = app()
    phone.sees("Ready for flight mode")
    phone.go("#/judge")
    worker, script = site.folder / "sw.js", site.folder / "web/built/app.js"
    released, old = worker.read_text(encoding="utf-8"), script.read_bytes()
    update = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing.state === "installing") await new Promise((done) => setTimeout(done, 20));
        return installing.state;
    }"""
    try:
        worker.write_text(with_new_release_of(old, old + b";", released), encoding="utf-8")
        site.start()
        assert phone.page.evaluate(update) == "redundant"
        script.write_bytes(old + b";")
        assert phone.page.evaluate(update) == "installed"
    finally:
        site.stop()
        worker.write_text(released, encoding="utf-8")
        script.write_bytes(old)


def test_a_file_that_was_only_cut_short_is_saved_so_and_blocks_left_past_its_end_do_no_harm(app):
    phone = app()
    store = OwnStore(phone)
    erased = json.loads(store.post("games", GAME))["id"]
    store.delete(f"games/{erased}", key="k")
    kept = json.loads(store.post("games", GAME))["id"]
    store.delete(f"games/{erased}", key="k")
    assert [each["id"] for each in json.loads(OwnStore(phone).get("games"))["games"]] == [kept]
    phone.page.evaluate(SPOIL_A_BLOCK, ["games.db-wal", 10 * 32768])
    assert json.loads(OwnStore(phone).get(f"games/{kept}/verification"))["ok"]


def test_a_store_that_does_not_open_is_saved_as_it_is_and_the_app_starts_afresh(app, tmp_path):
    phone = app()
    store = OwnStore(phone)
    store.delete(f"games/{json.loads(store.post('games', GAME))['id']}")
    phone.page.evaluate(SPOIL_A_BLOCK, ["games.db", 0])
    phone.page.reload()
    phone.sees("cannot be opened, and have been left alone")
    phone.tap("Rescue the games")
    with ZipFile(phone.download("Save the files", tmp_path)) as rescued:
        assert rescued.read("games.db").startswith(b"\7" * 32768)
    phone.tap("Start afresh", "Erase it all")
    start_game(phone)


def test_a_lost_connection_to_storage_offers_a_reload_and_the_tap_is_then_stored(app):
    phone = app()
    start_game(phone)
    phone.page.workers[0].evaluate(LOSE_THE_CONNECTION)
    phone.tap("4")
    phone.sees("Reload to go on")
    expect(phone.page.locator("body")).not_to_contain_text("private browsing")
    phone.tap("Reload")
    phone.is_due("Bob")


def test_a_download_counts_as_a_backup_only_once_it_is_said_to_have_arrived(app, tmp_path):
    phone = app()
    start_game(phone)
    phone.follow("Back")
    for answer, noted in (("It is not", "There is no backup yet"), ("It is there", "The last backup was on")):
        phone.tap_row("Keep your games safe")
        phone.download("Save a backup", tmp_path)
        phone.tap(answer)
        phone.tap_row("Keep your games safe")
        phone.sees(noted, "dialog")
        phone.tap("Close")


def test_on_an_iphones_home_screen_files_are_shared_and_the_screen_stays_on_after_a_tap(app):
    phone = app()
    start_game(phone)
    phone.page.add_init_script(ON_AN_IPHONES_HOME_SCREEN)
    phone.page.reload()
    phone.tap("4", "5")
    phone.is_due("Cy")
    assert phone.page.evaluate("locks") == 1

    phone.page.evaluate("window.thinksBetter = true")
    phone.tap_row("Menu", "Move this game", "Hand to another phone", "Save the file", "Save or send it", "Close")
    phone.tap("6")
    phone.is_due("Dee")
    phone.follow("Back")
    phone.tap_row("Keep your games safe")
    expect(phone.page.locator("dialog")).not_to_contain_text("Home Screen")
    phone.tap("Save a backup", "Save or send it", "Close")
    phone.sees("No backup was saved")
    phone.page.evaluate("window.thinksBetter = false")
    phone.tap_row("Keep your games safe")
    phone.sees("There is no backup yet", "dialog")
    phone.tap("Save a backup", "Save or send it")
    phone.sees("Saved as presidentlog-backup")
    assert [name[:19] for name in phone.page.evaluate("shared")] == ["presidentlog-backup"]


@pytest.mark.parametrize("source", ["the club's page", "the command line"])
def test_the_clubs_code_sends_a_game(app, phone, server, cli, source):
    alone = app()
    id = start_game(alone)
    alone.tap_row("Menu", "Move this game", "Send to the club")
    if source == "the command line":
        alone.type("The club's link", cli("token", "--sending").strip())
        alone.type("The club's address", f"127.0.0.1:{server.port}")
    else:
        owner = phone(OWNER, host="127.0.0.1")
        owner.follow("Club")
        owner.tap_row("Code for sending games")
        camera = phone(host="127.0.0.1")
        camera.page.goto(owner.page.get_by_label("Link", exact=True).input_value())
        alone.type("The club's link", camera.page.get_by_label("Link", exact=True).input_value())
    alone.tap("Send it")
    alone.sees("It lives at the club now")
    assert server.call(f"games/{id}/state")["turn"] == "Ann"
