"""From a tap on the recorder's phone to the paint on others, each a Chromium page of its own.

Real phones do not share two cores, so it is also measured with only one other page.
"""

import time
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from benchmarks.phone import buttons
from tests.browser.phone import Phone
from tests.support.chromium import HOST, PHONE, launch_options
from tests.support.client import PLAYERS
from tests.support.server import RunningServer

BETWEEN_TAPS = 0.45  # seconds in which the driver leaves the cores alone

# The page stores each state that it hears, just before it draws it. Times are by the machine's clock.
STOPWATCH = """
window.times = { taps: [], heard: [], painted: [] };
const clock = (since = performance.now()) => performance.timeOrigin + since;
addEventListener("pointerup", (event) => times.taps.push([clock(event.timeStamp), clock()]), true);
let version, isNew;
const store = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, text) {
    const heard = key === "seen" && text.match(/"version":(\\d+)/)[1];
    if (heard && heard !== version) [version, isNew] = [heard, times.heard.push(clock())];
    store.call(this, key, text);
};
new MutationObserver(() => {
    if (isNew) requestAnimationFrame(() => setTimeout(() => times.painted.push(clock())));
    isNew = false;
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
"""


def paint(folder):
    for followers in (5, 1):
        _paint_on(followers, folder / f"{followers}.db")


def _paint_on(followers, db):
    with RunningServer(db) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())

        def phone(token):
            context = browser.new_context(**PHONE)
            context.add_init_script(STOPWATCH)
            opened = Phone(context, f"http://{HOST}:{server.port}/", token)
            opened.sees("Ready to deal")
            return opened

        tokens = server.call("games", {"rules": "classic, reseat=off", "players": PLAYERS})["tokens"]
        host = phone(tokens["host"])
        others = list(map(phone, [*tokens["players"].values(), tokens["spectator"]][:followers]))
        host.has_engine()
        time.sleep(10)  # for it to keep its snapshot
        taps = []
        for selectors in buttons(seed=1):
            for selector in selectors:
                host.press(host.page.locator(selector))
                time.sleep(BETWEEN_TAPS)
            taps.append(host.page.evaluate("times.taps.at(-1)"))
        _report(taps, [each.page.evaluate("times") for each in others])


def _report(taps, followers):
    def until_the_last(mark):
        assert all(len(times[mark]) == len(taps) + 1 for times in followers), "each action must be drawn once"
        return [max(times[mark][at] for times in followers) - touched for at, (touched, _) in enumerate(taps, 1)]

    stages = {
        "the recorder's page hears that the finger has lifted": [clicked - touched for touched, clicked in taps],
        f"the last of {len(followers)} other phones has the state": until_the_last("heard"),
        "it has been painted, against a target of 50": until_the_last("painted"),
    }
    for stage, delays in stages.items():
        figures = f"median {median(delays):.0f} ms, 95th percentile {quantiles(delays, n=20)[-1]:.0f}"
        print(f"Of {len(taps)} taps, until {stage}: {figures}", flush=True)
