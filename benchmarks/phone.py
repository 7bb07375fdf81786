"""The app on a phone alone, in Chromium, with many stored games and its site out of reach."""

import json
import random
import shutil
import signal
import threading
import time
from contextlib import closing, contextmanager, nullcontext, suppress
from itertools import pairwise
from statistics import median, quantiles

import psutil
from playwright.sync_api import Error, expect, sync_playwright

from benchmarks.reading import varied_game
from benchmarks.reviewing import TARGETS
from presidentlog.cards.faces import rank_of
from presidentlog.engine.actions import Deal, Pass, Play
from presidentlog.log.files import NotationFile
from presidentlog.rules.choosing import make_rules
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER as ME
from presidentlog_schemas.backups import write_backup
from tests.browser.phone import FIRST_START, OwnStore, Phone
from tests.support.chromium import PHONE, launch_options
from tests.support.client import PLAYERS
from tests.support.playing import played_game
from tests.support.simulation import Simulation, hidden, history_of
from tests.support.site import StaticSite

GAMES, STARTS, ROUNDS, KILLS, REVIEWS = 200, 7, 4, 40, 5
LEFT_ALONE = 0.3  # seconds after a tap in which the driver asks the page nothing
RUNNING, STOPPED = 0.002, 0.006  # seconds in each turn of the slowing

# `moves` is the browser's own time from a touch to the next frame on the screen, in steps of 8 ms from 16 up.
# The others run to the end of the frame that shows the change.
STOPWATCH = """
window.times = { taps: [], waits: [], cards: [], moves: [] };
const afterPaint = (note) => requestAnimationFrame(() => setTimeout(() => note(performance.now())));
let tapped, topCard;
const heard = (event) => {
    tapped = event.timeStamp;
    times.isCardAwaited = !!event.target.closest(".key.rank");
    times.waits.push(performance.now() - tapped);
};
addEventListener("pointerup", heard, true);
new PerformanceObserver((list) => {
    const onKeys = list.getEntries().filter(({ name, target }) => name === "pointerup" && target?.closest(".key.rank"));
    times.moves.push(...onKeys.map(({ duration }) => duration));
}).observe({ type: "event", durationThreshold: 16 });
new MutationObserver(() => {
    if (!times.hasTable && document.querySelector(".seat")) {
        times.hasTable = true;
        afterPaint((now) => (times.table = now));
    }
    const card = document.querySelector(".pile:not(.won) .top");
    const isNewCard = card && card !== topCard && tapped && times.isCardAwaited;
    if (isNewCard) afterPaint(((from) => (now) => times.cards.push(now - from))(tapped));
    if (isNewCard) times.isCardAwaited = false;
    topCard = card;
    const isSettled = document.querySelector(".game")?.getAttribute("aria-busy") === "false";
    if (!isSettled) times.wasBusy = true;
    if (isSettled && times.wasBusy && tapped) afterPaint(((from) => (now) => times.taps.push(now - from))(tapped));
    if (isSettled && times.wasBusy) times.wasBusy = tapped = undefined;
}).observe(document, { subtree: true, childList: true, attributes: true });
"""
SPIN = """() => {
    const start = performance.now();
    let sum = 0;
    for (let turn = 0; turn < 3e8; turn++) sum = (sum * 31 + turn) | 0;
    self.sum = sum;
    return performance.now() - start;
}"""


def browser_processes():
    return [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]


@contextmanager
def slowed():
    """Stops the whole browser for three quarters of the time. Chromium's own throttle does not slow a worker."""
    ending = threading.Event()

    def tell(processes, what):
        for each in processes:
            with suppress(psutil.Error):
                each.send_signal(what)

    def run():
        while not ending.is_set():
            with suppress(psutil.Error):
                processes = browser_processes()
                for _ in range(25):
                    tell(processes, signal.SIGSTOP)
                    time.sleep(STOPPED)
                    tell(processes, signal.SIGCONT)
                    time.sleep(RUNNING)

    thread = threading.Thread(target=run)
    thread.start()
    try:
        yield
    finally:
        ending.set()
        thread.join()


def backup_of_many_games(folder):
    with closing(Service(folder / "many.db")) as service:
        files = (NotationFile(varied_game(seed)[0]) for seed in range(GAMES))
        events = sum(service.commands.imports.import_file(ME, file).version for file in files)
        (folder / "backup.zip").write_bytes(write_backup(service.views.backups.everything(ME))[0])
    return folder / "backup.zip", events


def buttons(seed):
    """For each action of a generated game, the buttons that record it."""
    game = Simulation(make_rules("classic", {"reseat": "off"}), PLAYERS, seed, wildness=0).play_game(ROUNDS)
    for before, step in pairwise(history_of(hidden(game.actions)).steps):
        match step.action:
            case Deal():
                yield [".between .foot .main"]
            case Pass():
                yield ['.pad [data-key="pass"]']
            case Play(cards=cards):
                is_new_size = len(cards) > 1 and not before.state.tricks[0].pile.top
                size = [f".shapes button:nth-child({len(cards) - 1})"] * is_new_size
                yield [*size, f'.pad [data-key="{rank_of(cards[0])}"]']


def start_game(phone):
    body = json.dumps({"rules": "classic, reseat=off", "players": PLAYERS})
    id = json.loads(OwnStore(phone).post("games", body))["id"]
    phone.go(f"#/game/{id}")
    phone.page.reload()  # which ends the second worker
    phone.sees("Ready to deal")
    return id


@contextmanager
def visited_app(folder):
    """Gives a way to start the browser afresh, on a profile that has been to the site once."""
    site = StaticSite(folder / "site")
    expect.set_options(timeout=FIRST_START * 4)
    with sync_playwright() as playwright:

        def launch(profile="profile"):
            context = playwright.chromium.launch_persistent_context(folder / profile, **launch_options(), **PHONE)
            context.add_init_script(STOPWATCH)
            return context

        for profile, pace in [("slow profile", slowed), ("profile", nullcontext)]:
            site.sent.clear()
            with launch(profile) as context, pace():
                phone = Phone(context, site.address)
                phone.sees("Ready for flight mode")
                size = sum(size for _, size in site.sent) / 1e6
                print(f"first visit, {profile}: {size:.2f} MB, and the engine ready in {ready_at(phone):.1f} s")
        shutil.rmtree(folder / "slow profile")
        site.stop()
        yield launch, site.address


def ready_at(phone):
    return phone.page.evaluate("performance.getEntriesByName('engine ready')[0].startTime") / 1000


def alone(folder):
    backup, events = backup_of_many_games(folder)
    with visited_app(folder) as (launch, address):
        with launch() as context:
            phone = Phone(context, address)
            phone.sees("Ready for flight mode")
            start = time.perf_counter()
            phone.imports(backup)
            phone.sees(f"{GAMES} games added")
            size = backup.stat().st_size / 1e6
            print(f"restoring {GAMES} games, {events:,} events, {size:.1f} MB: {time.perf_counter() - start:.0f} s")
            usual = phone.page.workers[0].evaluate(SPIN)
            with slowed():
                print(f"slowing makes a loop in the worker take {phone.page.workers[0].evaluate(SPIN) / usual:.1f}x")
        for name, pace in [("full speed", nullcontext), ("slowed", slowed)]:
            measure_taps(launch, address, name, pace)
            measure_starts(launch, address, name, pace)


def measure_taps(launch, address, name, pace):
    with launch() as context:
        phone = Phone(context, address)
        phone.has_engine()
        start_game(phone)
        with pace():
            for selectors in list(buttons(seed=1))[:-9]:  # which leaves a round in play, to come back to
                for selector in selectors:
                    phone.press(phone.page.locator(selector))
                time.sleep(LEFT_ALONE)
                phone.settled()
        times = phone.page.evaluate("times")
        stages = {
            "cards seen to move, against a target of 50": times["moves"]
            + [16] * (len(times["cards"]) - len(times["moves"])),
            "plays drawn on the pile": times["cards"],
            "taps judged, saved and drawn": times["taps"],
        }
        for what, taps in stages.items():
            figures = f"median {median(taps):.0f} ms, 95th percentile {quantiles(taps, n=20)[-1]:.0f}"
            print(f"{name}: {len(taps)} {what}: {figures}, slowest {max(taps):.0f}")
        wait = median(times["waits"])
        print(f"{name}: of that, the browser takes a median {wait:.0f} ms to tell the page of a touch", flush=True)


def measure_starts(launch, address, name, pace):
    tables, engines = [], []
    for _ in range(STARTS):
        with launch() as context, pace():
            phone = Phone(context, address)
            phone.page.wait_for_function(
                "() => performance.getEntriesByName('store ready').length", timeout=FIRST_START
            )
            tables.append(phone.page.evaluate("times.table") / 1000)
            engines.append(phone.page.evaluate("performance.getEntriesByName('store ready')[0].startTime") / 1000)
    for what, times in [("the table is shown", tables), ("the engine has given its first answer", engines)]:
        print(f"{name}: {what} after a median {median(times):.2f} s, at most {max(times):.2f}", flush=True)


def reviews(folder):
    """Asks for a review in parts, as the page does. A tap waits for at most the part that is being worked out."""
    with visited_app(folder) as (launch, address), launch() as context:
        phone = Phone(context, address)
        phone.has_engine()
        store = OwnStore(phone)
        for rules, players in TARGETS:
            charts, wholes, parts = [], [], []
            for seed in range(REVIEWS):
                game = played_game(rules, ["steady"] * players, seed, rounds=2)
                id = json.loads(store.post("imports", str(game)))["id"]
                began, review = time.perf_counter(), {"progress": 0}
                while review["progress"] < 1:
                    asked = time.perf_counter()
                    review = json.loads(store.get(f"games/{id}/rounds/2/review?partial=true"))
                    parts.append(time.perf_counter() - asked)
                    if review["chances"] and len(charts) == seed:
                        charts.append(time.perf_counter() - began)
                wholes.append(time.perf_counter() - began)
            usual = f"the chart in {median(charts):.1f} s and the whole in {median(wholes):.1f} s"
            held = f"a part takes {median(parts) * 1000:.0f} ms, and at most {max(parts) * 1000:.0f}"
            print(f"{rules} for {players}: {usual}, the first in {wholes[0]:.1f} s; {held}", flush=True)


def kills(folder):
    """SIGKILL for the whole browser, soon after a tap. Every tap that the table had shown must be there afterwards."""
    rng, lost, drawn = random.Random(0), 0, 0
    with visited_app(folder) as (launch, address):
        context = launch()
        id = start_game(Phone(context, address))
        context.close()
        for _ in range(KILLS + 1):
            context = launch()
            phone = Phone(context, f"{address}#/game/{id}")
            phone.has_engine()
            phone.settled()
            store = OwnStore(phone)
            assert json.loads(store.get(f"games/{id}/verification"))["ok"]
            done = len(json.loads(store.get(f"games/{id}/actions"))["actions"]) - 1
            lost += max(0, drawn - done)
            *before, last = list(buttons(seed=1))[done : done + rng.randint(2, 5)]
            for selectors in before:
                for selector in selectors:
                    phone.touch(phone.page.locator(selector))
                phone.settled()
            for selector in last:
                phone.touch(phone.page.locator(selector))
            processes = browser_processes()
            time.sleep(rng.uniform(0, 0.02))
            drawn = done + phone.page.evaluate("times.taps.length")
            for each in processes:
                with suppress(psutil.Error):
                    each.kill()
            with suppress(Error):
                context.close()
    print(f"{KILLS} kills of the whole browser over {done} taps: {lost} that the table had shown were lost")
