import math
import re
import time

from playwright.sync_api import expect

from tests.support.client import PLAYERS

HOST = "table.test"


def new_game(server, rules="classic", lines="Round 1", players=PLAYERS):
    """Its id, and its tokens by holder."""
    game = server.call("games", {"rules": rules, "players": players})
    server.call(f"games/{game['id']}/notation", {"text": lines, "let_stand": True})
    return game["id"], game["tokens"] | game["tokens"]["players"]


def recorded(server, id):
    """The lines after the first deal."""
    return server.call(f"games/{id}/export").partition("Round 1\n")[2].splitlines()


class Phone:
    def __init__(self, context, port, token):
        self.page, self.address = context.new_page(), f"http://{HOST}:{port}/"
        self.taps, self.errors = 0, []
        self.last_spot, self.last_tap = (0, 0), 0
        self.page.set_default_timeout(15_000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda said: "Content Security Policy" in said.text and self.errors.append(said.text))
        self.go(f"#token={token}" if token else "")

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
        """Slowly enough not to be a double tap on the last spot."""
        spot = target.evaluate("""(target) => {
            target.scrollIntoView({ block: "nearest" });
            const box = target.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }""")
        if math.dist(spot, self.last_spot) < 55:
            self.page.wait_for_timeout(max(0, 310 - (time.monotonic() - self.last_tap) * 1000))
        target.tap()
        self.taps, self.last_spot, self.last_tap = self.taps + 1, spot, time.monotonic()

    def type(self, label, text, exact=False):
        """Replaces what a field holds, with a real key press for each character."""
        field = self.page.get_by_label(label, exact=exact)
        field.click()
        field.press("ControlOrMeta+a")
        field.press_sequentially(text)

    def tap_seat(self, name):
        self.touch(self.page.locator(f"button[data-seat='{name}']"))

    def loses_the_answer(self, path, server):
        """The next write to a path that ends so reaches the server, and its answer never comes."""

        def lose(route):
            request = route.request
            token, key = request.headers["authorization"].split()[1], request.headers["idempotency-key"]
            assert server.request(request.url.partition("/api/v1/")[2], request.post_data, token, key)[0] == 201
            route.abort()

        self.page.route(f"**/{path}", lose, times=1)

    def sees(self, text, within="body"):
        expect(self.page.locator(within)).to_contain_text(text)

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
