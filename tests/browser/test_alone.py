"""The app on a phone with no server. Except where a test starts it, the site that it came from is out of reach."""

import json
import re
import subprocess
from base64 import b64encode
from datetime import date
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from presidentlog.engine.actions import Pass, Play
from presidentlog.rules.choosing import make_rules
from presidentlog.samples import sample_files
from tests.browser.phone import FIRST_START, OwnStore
from tests.browser.recorder import SPOKEN
from tests.support.client import PLAYERS
from tests.support.server import COMMAND, ENVIRONMENT, OWNER
from tests.support.simulation import Simulation, hidden, history_of, plog
from tests.support.site import with_new_release_of
from tests.support.workbooks import ods, xlsx

FIXTURES = Path(__file__).parents[1] / "fixtures"


def start_game(phone, players=PLAYERS):
    """Gives its id."""
    phone.follow("New game")
    phone.type("Name", "".join(f"{name}\n" for name in players), exact=True)
    phone.tap("Start the game", "Deal round 1")
    phone.is_due(players[0])
    return phone.page.url.rpartition("/")[2]


def test_the_first_download_is_at_most_9_5_mb_and_all_from_under_its_own_path(site):
    assert 5_000_000 < sum(size for _, size in site.first_download) <= 9_500_000
    assert all(path.startswith("/our/cards/") for path, _ in site.first_download)


def test_a_later_start_goes_on_from_the_snapshot_and_makes_a_new_one_if_that_is_damaged(app):
    phone = app()

    def has_resumed():
        phone.sees("Ready for flight mode", timeout=FIRST_START)
        return phone.page.workers[-1].evaluate("performance.getEntriesByName('resumed').length > 0")

    assert has_resumed()
    phone.page.evaluate("""async () => {
        const opening = indexedDB.open(`snapshot ${new URL(".", location.href)}`);
        await new Promise((done) => (opening.onsuccess = done));
        const writing = opening.result.transaction("snapshots", "readwrite");
        const finding = writing.objectStore("snapshots").openCursor();
        finding.onsuccess = () => finding.result.update(new ArrayBuffer(64));
        await new Promise((done) => (writing.oncomplete = done));
    }""")
    for resumes in (False, True):
        phone.page.reload()
        assert has_resumed() == resumes


def test_a_whole_game_in_flight_mode_with_the_tab_killed_in_mid_trick_and_then_sent_to_the_club(app, server, db):
    rules = make_rules("classic")
    actions = hidden(Simulation(rules, PLAYERS, seed=18, wildness=0).play_game().actions)
    steps = history_of(actions).steps
    turns = [(before.state, step.action) for before, step in pairwise(steps) if isinstance(step.action, Play | Pass)]
    phone = app()
    phone.page.reload()
    id = start_game(phone)
    for number, (state, turn) in enumerate(turns):
        if number == 2:
            phone.kill_tab()
            phone.is_due(PLAYERS[turn.player])
        if isinstance(turn, Play) and len(turn.cards) > 1 and not state.tricks[0].plays:
            phone.tap(f"Set of {len(turn.cards)}")
        phone.tap(SPOKEN.get(turn.cards[0], turn.cards[0]) if isinstance(turn, Play) else "Pass")
        phone.settled()
    phone.sees("Round 1 is over")
    phone.tap_row("Menu", "This game", "End the game", "End the game")
    phone.sees("The game is over")

    phone.follow("Replay")
    phone.tap("Forward a step", "Note")
    phone.page.get_by_role("textbox", name="Note").press_sequentially("A bold start")
    phone.tap("Save")
    phone.sees("A bold start", ".viewer")
    phone.go("#/standings")
    expect(phone.page.locator(".league tbody tr")).to_have_count(4)

    phone.go(f"#/game/{id}")
    phone.tap_row("Menu", "Move this game", "Send to the club")
    phone.type("The club's link", f"http://127.0.0.1:{server.port}/#token=guess")
    phone.tap("Send it")
    phone.sees("does not take games by that link", "dialog")
    phone.type("The club's link", f"http://127.0.0.1:{server.port}/#token={OWNER}")
    phone.tap("Send it")
    phone.sees("It lives at the club now")
    assert not re.search(f"{OWNER}|{id}[.]host", phone.page.evaluate("JSON.stringify([localStorage, sessionStorage])"))
    log = server.call(f"games/{id}/export?format=jsonl")
    phone.tap("Send it again", "Send it")
    expect(phone.page.locator("dialog")).to_have_count(0)
    assert (
        server.call(f"games/{id}/export?format=jsonl") == log == OwnStore(phone).get(f"games/{id}/export?format=jsonl")
    )
    at_the_club = [line.partition(" {")[0] for line in server.call(f"games/{id}/export").splitlines()]
    assert at_the_club[at_the_club.index("Round 1") + 1 :] == [
        *plog(actions).partition("Round 1\n")[2].splitlines(),
        "end",
    ]
    verified = subprocess.run([*COMMAND, "verify", "--db", db], env=ENVIRONMENT, capture_output=True, text=True)
    assert (verified.returncode, "Checked 1 game" in verified.stdout) == (0, True)

    phone.page.add_init_script("delete window.WebAssembly")
    phone.tap("Open it there")
    phone.tap_row("Menu", "Phones", "Invite phones", "Bob")
    phone.sees("Scan this")


def impersonal(answer):
    """A phone's owner is not the server's, and so has another mark, and has entered nothing."""
    return re.sub(r'"mark":"[0-9a-f]*","chooses_seat"|"undo":(null|{[^}]*})', "", answer)


def test_the_phone_and_the_server_give_the_same_answers_for_all_the_sample_games(app, server):
    phone, compared = app(), 0
    own = OwnStore(phone)
    for path in sample_files():
        text = path.read_text(encoding="utf-8")
        assert own.post("validate", text) == server.exchange("validate", text)[2], path.name
        game = f"games/{server.call('imports', text)['id']}"
        server.request(f"{game}/actions", {"type": "end"})  # or the two owners would not know the same hands
        own.post("imports", server.call(f"{game}/export?format=jsonl"))
        rounds = range(1, server.call(game)["rounds"] + 1)
        reads = ["", "/state", "/state?at=9", "/findings", "/actions", "/annotations", "/verification"]
        reads += [f"/export?format={format}" for format in ("plog", "jsonl", "recap")]
        for read in [*reads, *(f"/rounds/{number}/frames" for number in rounds)]:
            assert impersonal(own.get(game + read)) == impersonal(server.exchange(game + read)[2]), (
                path.name,
                read,
            )
            compared += 1
    assert own.get(f"{game}/export?format=html") == server.exchange(f"{game}/export?format=html")[2]
    assert json.loads(own.get("standings"), parse_float=lambda text: pytest.approx(float(text))) == server.call(
        "standings"
    )
    assert compared > 100


def test_taps_made_while_the_engine_starts_are_kept_and_then_judged(app):
    phone = app()
    start_game(phone)
    phone.tap("4")
    phone.settled()
    phone.page.add_init_script("Worker = class extends Worker { postMessage() {} }")
    phone.page.reload()
    phone.tap("5", "Pass", "3")
    phone.sees("Starting the referee… · 3 kept")
    phone.kill_tab()
    phone.sees("Dee's 3 does not beat Bob's 5", "dialog")
    phone.tap("Contest it")
    phone.sees("Dee's 3 does not beat Bob's 5", "dialog")
    phone.tap("Dee takes it back")
    phone.sees("Not allowed")


def test_two_tabs_follow_each_other_and_neither_writes_over_the_other(app):
    one = app()
    id = start_game(one)
    other = one.new_tab()
    other.is_due("Ann")
    other.tap("4")
    one.is_due("Bob")
    one.tap("9")
    other.is_due("Cy")

    stores = [OwnStore(one), OwnStore(other)]
    for store in stores:
        store.get("games")
    for number, store in enumerate(stores):
        for note in range(8):
            store.send_without_waiting(f"games/{id}/annotations", {"text": f"{number}.{note}"})
    assert [store.statuses() for store in stores] == [[201] * 8] * 2
    for store in stores:
        assert len({note["text"] for note in json.loads(store.get(f"games/{id}/annotations"))["annotations"]}) == 16
        assert json.loads(store.get(f"games/{id}/verification"))["ok"]


def test_full_storage_is_said_plainly_and_the_tap_is_not_shown_as_made_until_it_is_saved(app, site):
    phone = app()
    start_game(phone)
    phone.page.workers[0].evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        self.isFull = true;
        IDBObjectStore.prototype.put = function (value, key) {
            if (self.isFull && key === "contents") throw new DOMException("", "QuotaExceededError");
            return put.call(this, value, key);
        };
    }""")
    phone.tap("4")
    phone.sees("This phone's storage is full, so that was not saved.", "dialog")
    phone.is_due("Ann")
    phone.page.workers[0].evaluate("self.isFull = false")
    phone.tap("Try again")
    phone.is_due("Bob")
    phone.settled()
    phone.tap_row("Menu", "Referee", "Fix the record")
    expect(phone.page.get_by_role("button", name="Ann: 4")).to_have_count(1)


def test_a_backup_and_a_handed_over_game_open_on_another_phone_and_at_the_command_line(app, cli, tmp_path):
    old, new = app(), app()
    id = start_game(old)
    old.tap("4")
    old.is_due("Bob")
    old.follow("Back")
    old.sees("This browser may erase them.")
    old.tap_row("Keep your games safe")
    backup = old.download("Save a backup", tmp_path)
    old.tap("It is there")
    assert f"stored as {id}" in cli("import", backup)
    new.imports(backup)
    new.sees("1 game added")
    new.follow("See the games")
    new.sees("Carry on")

    old.follow("Carry on")
    old.tap("9")
    old.is_due("Cy")
    old.tap_row("Menu", "Move this game", "Hand to another phone")
    new.imports(old.download("Save the file", tmp_path))
    old.sees("It has been handed on")
    new.is_due("Cy")
    new.tap("10")
    new.is_due("Dee")
    old.tap_row("Record here again", "Record here again")
    old.is_due("Cy")


def test_a_workbook_and_plain_words_are_read_in_flight_mode(app, tmp_path):
    phone = app()
    (tmp_path / "league.xlsx").write_bytes(xlsx(Results=[["Date", "1st", "2nd"], [date(2026, 3, 6), "Zoë", "Ann"]]))
    (tmp_path / "league.ods").write_bytes(ods(Results=[["Date", "1st", "2nd"]]))
    phone.choose_files(tmp_path / "league.xlsx", tmp_path / "league.ods")
    phone.sees("is for 3 to 16 players, not 2", timeout=FIRST_START)
    phone.page.get_by_label("Which rules did you play?").select_option("classic")
    phone.sees("6 Mar 2026")
    phone.sees("A phone alone cannot read .ods")
    phone.tap("Store 1 of the 2")
    phone.follow("See the games")
    phone.follow("Carry on")
    phone.tap_row("Menu", "This game", "Say or type")
    phone.type("What happened", "Next round. Zoë leads two fours")
    phone.sees("Round 2", "dialog")
    phone.tap("Record it")
    phone.is_due("Ann")


def test_an_update_waits_for_the_home_screen_and_then_opens_an_earlier_releases_store(app, site):
    phone = app()
    phone.sees("Ready for flight mode")
    phone.page.evaluate(
        """async (encoded) => {
            const data = Uint8Array.from(atob(encoded), (char) => char.charCodeAt(0));
            const opening = indexedDB.open(`games ${new URL(".", location.href)}`);
            await new Promise((done) => (opening.onsuccess = done));
            const writing = opening.result.transaction(["contents", "blocks"], "readwrite");
            const blocks = writing.objectStore("blocks");
            blocks.clear();
            for (let at = 0; at < data.length; at += 32768) blocks.put(data.slice(at, at + 32768), ["games.db", at]);
            writing.objectStore("contents").put({ save: "earlier", sizes: { "games.db": data.length } }, "contents");
            await new Promise((done) => (writing.oncomplete = done));
        }""",
        b64encode((FIXTURES / "format-1/games.db").read_bytes()).decode(),
    )
    phone.go("#/judge")
    index, worker = site.folder / "index.html", site.folder / "sw.js"
    released = {path: path.read_text(encoding="utf-8") for path in (index, worker)}
    try:
        index.write_text(released[index].replace("<title>", "<title>new "), encoding="utf-8")
        worker.write_text(with_new_release_of(released[index].encode(), index.read_bytes(), released[worker]), "utf-8")
        site.start()
        phone.page.evaluate("""async () => {
            const registration = await (await navigator.serviceWorker.ready).update();
            while (!registration.waiting) await new Promise((done) => setTimeout(done, 20));
            await new Promise((done) => setTimeout(done, 500));
        }""")
    finally:
        site.stop()
        for path, text in released.items():
            path.write_text(text, encoding="utf-8")
    assert phone.page.title() == "presidentlog"
    phone.follow("Back")
    expect(phone.page).to_have_title("new presidentlog")
    phone.sees("Ready for flight mode")
    log = (FIXTURES / "format-1/evening.jsonl").read_text(encoding="utf-8")
    assert OwnStore(phone).get(f"games/{json.loads(log.splitlines()[0])['game']}/export?format=jsonl") == log
