import json
import math
import re
import time

import psutil
from playwright.sync_api import expect

from tests.support.client import PLAYERS
from tests.support.server import OWNER

FIRST_START = 90_000  # milliseconds to wait for the engine's first start, on a busy machine


def new_game(server, rules="classic", lines="Round 1", players=PLAYERS):
    """Its id, and its tokens by holder."""
    game = server.call("games", {"rules": rules, "players": players})
    server.call(f"games/{game['id']}/notation", {"text": lines, "let_stand": True})
    return game["id"], game["tokens"] | game["tokens"]["players"]


def recorded(server, id, reader=OWNER):
    """The lines after the first deal."""
    return server.call(f"games/{id}/export", token=reader).partition("Round 1\n")[2].splitlines()


class Phone:
    def __init__(self, context, address, token=None):
        self.address, self.taps, self.errors = address, 0, []
        self._use(context.new_page())
        self.go(f"#token={token}" if token else "")

    @classmethod
    def on(cls, page):
        """For a tab that the page has opened."""
        phone = cls.__new__(cls)
        phone.address, phone.taps, phone.errors = page.url.partition("#")[0], 0, []
        phone._use(page)
        return phone

    def _use(self, page):
        self.page, self.last_spot, self.last_tap, self.was_at_keypad = page, (0, 0), 0, False
        self._screen = None
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: "Content Security Policy" in said.text and self.errors.append(said.text))

    def new_tab(self):
        tab = Phone(self.page.context, self.address)
        tab.errors = self.errors
        return tab

    def kill_tab(self):
        """Kills its process with no warning, and opens the page afresh as the Home Screen would."""
        context = self.page.context
        processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        with self.page.expect_event("crash"):
            for each in processes:
                if each["type"] == "renderer":
                    psutil.Process(each["id"]).kill()
        killed = self.page
        self._use(context.new_page())
        killed.close()
        self.go("")

    def has_engine(self):
        self.page.wait_for_function("() => performance.getEntriesByName('engine ready').length", timeout=FIRST_START)

    def download(self, button, folder):
        with self.page.expect_download() as started:
            self.tap(button)
        path = folder / started.value.suggested_filename
        started.value.save_as(path)
        return path

    def choose_files(self, *paths):
        if self.page.evaluate("location.hash") != "#/import":
            self.follow("Import games")
        self.page.get_by_label("Choose files").set_input_files(paths)

    def imports(self, path):
        self.choose_files(path)
        self.tap("Store")

    def go(self, fragment):
        self.page.goto(self.address + fragment)

    def tap(self, *names):
        for name in names:
            self.touch(self.page.get_by_role("button", name=name, exact=True).last)

    def follow(self, name):
        self.touch(self.page.get_by_role("link", name=name, exact=True).first)

    def unfold(self, *labels):
        for label in labels:
            self.touch(self.page.locator("summary", has_text=label).last)

    def tap_row(self, *labels):
        """A row's name includes its hint, so this goes by how it starts."""
        for label in labels:
            starts = re.compile(f"^{re.escape(label)}")
            in_reach = self.page.locator("dialog, body:not(:has(dialog))")
            self.touch(in_reach.get_by_role("button", name=starts).last)

    def touch(self, target):
        """Once all that may push it aside has loaded, and slowly enough not to be a double tap on the last spot."""
        self.page.wait_for_function("() => !document.querySelector('dialog .working, body:not(:has(dialog)) .working')")
        spot = self.centre_of(target)
        is_at_keypad = target.evaluate("(target) => !!target.closest('.pad')")
        if math.dist(spot, self.last_spot) < 55:
            apart = 110 if is_at_keypad and self.was_at_keypad else 310
            self.page.wait_for_timeout(max(0, apart - (time.monotonic() - self.last_tap) * 1000))
        target.tap()
        self._count_gesture(spot, is_at_keypad)

    def centre_of(self, target):
        return target.evaluate("""(target) => {
            target.scrollIntoView({ block: "nearest" });
            const box = target.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }""")

    def key(self, name):
        """Lit or not."""
        return self.page.locator(".keys").last.get_by_role("button", name=re.compile(f"^{name}(, not playable)?$"))

    def seat(self, name):
        return self.page.locator(f"button[data-seat='{name}']")

    def press(self, target, down=0.08):
        """With the finger down for as long as a person's. Playwright's own tap lifts at once, behind its own touch."""
        self.page.wait_for_timeout(max(0, 310 - (time.monotonic() - self.last_tap) * 1000))
        self.page.wait_for_function("() => !document.querySelector('.resting')")
        spot = self.centre_of(target)
        self._touch("touchStart", spot)
        time.sleep(down)
        self._touch("touchEnd")
        self._count_gesture(spot, False)

    def drag(self, key, seat):
        self.swipe(self.centre_of(self.key(key)), self.centre_of(self.seat(seat)))

    def swipe(self, start, end, steps=4):
        """With a finger."""
        self.page.wait_for_timeout(max(0, 110 - (time.monotonic() - self.last_tap) * 1000))
        for step in range(steps + 1):
            spot = [first + (last - first) * step / steps for first, last in zip(start, end, strict=True)]
            self._touch("touchMove" if step else "touchStart", spot)
        self._touch("touchEnd")
        self._count_gesture(end, True)

    def overlap(self, first, second):
        """The second thumb lands and lifts while the first is still down."""
        self.page.wait_for_timeout(110)
        self._touch("touchStart", first)
        self._touch("touchStart", first, second)
        self._touch("touchMove", first)
        self._touch("touchEnd")

    def _touch(self, type, *spots):
        self._screen = self._screen or self.page.context.new_cdp_session(self.page)
        points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(spots)]
        self._screen.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})

    def _count_gesture(self, spot, is_at_keypad):
        self.taps += 1
        self.last_spot, self.last_tap, self.was_at_keypad = spot, time.monotonic(), is_at_keypad

    def type(self, label, text, exact=False):
        """Replaces what a field holds, with a real key press for each character."""
        field = self.page.get_by_label(label, exact=exact)
        field.click()
        field.press("ControlOrMeta+a")
        field.press_sequentially(text)

    def tap_seat(self, name):
        self.touch(self.seat(name))

    def loses_the_answer(self, path, server):
        """The next write to a path that ends so reaches the server, and its answer never comes."""

        def lose(route):
            request = route.request
            token, key = request.headers["authorization"].split()[1], request.headers["idempotency-key"]
            assert server.request(request.url.partition("/api/v1/")[2], request.post_data, token, key)[0] == 201
            route.abort()

        self.page.route(f"**/{path}", lose, times=1)

    def sees(self, text, within="body", timeout=None):
        expect(self.page.locator(within)).to_contain_text(text, timeout=timeout)

    def is_due(self, name):
        expect(self.page.locator(".seat.due")).to_have_attribute("data-seat", name)

    def settled(self):
        """Waits until every tap has been answered."""
        expect(self.page.locator(".game")).to_have_attribute("aria-busy", "false")

    def fits(self):
        """Nothing needs scrolling, and every target is at least 44 px."""
        return self.page.evaluate("""() => [...document.querySelectorAll("button, a")].every((each) => {
            const box = each.getBoundingClientRect();
            const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
            return Math.min(box.width, box.height) >= 44 && each.contains(hit)
                && box.right <= innerWidth && box.bottom <= innerHeight;
        }) && document.documentElement.scrollHeight <= innerHeight""")


class OwnStore:
    """Calls the API on a phone that is on its own, through a worker like the page's, in Comlink's messages."""

    _CONNECT = """async () => {
        const worker = new Worker("web/built/worker.js", { type: "module" });
        const call = (name, value) => new Promise((done, fail) => {
            const id = `${Math.random()}`;
            const hear = ({ data }) => data.id === id && (data.type === "RAW" ? done : fail)(data.value);
            worker.addEventListener("message", hear);
            worker.postMessage({ id, type: "APPLY", path: [name], argumentList: [{ type: "RAW", value }] });
        });
        await call("start");
        const ask = async ([method, path, body, headers = {}]) => {
            const reply = await call("askOwnStore", { method, path: `/api/v1/${path}`, headers, body });
            return [reply.status, new TextDecoder().decode(reply.body)];
        };
        return { ask, sent: [] };
    }"""

    def __init__(self, phone):
        self._store = phone.page.evaluate_handle(self._CONNECT)

    def get(self, path):
        return self._ask("GET", path, "")

    def post(self, path, text):
        return self._ask("POST", path, text)

    def delete(self, path, key=None):
        return self._ask("DELETE", path, "", {"idempotency-key": key} if key else {})

    def send_without_waiting(self, path, body):
        self._store.evaluate(
            "(store, asked) => void store.sent.push(store.ask(asked))", ["POST", path, json.dumps(body)]
        )

    def statuses(self):
        return [status for status, _ in self._store.evaluate("(store) => Promise.all(store.sent)")]

    def _ask(self, *asked):
        status, text = self._store.evaluate("(store, asked) => store.ask(asked)", list(asked))
        assert status < 300, text
        return text
