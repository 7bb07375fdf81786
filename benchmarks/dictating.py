"""How many dictated tricks are read rightly, and how fast. `speaking.py` made them."""

import json
import time
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from benchmarks.phone import visited_app
from benchmarks.timing import clear_caches
from presidentlog.errors import UnreadableError
from presidentlog.log.files import NotationFile
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER as ME
from tests.browser.phone import OwnStore, Phone

DICTATED = Path(__file__).parents[1] / "tests" / "fixtures" / "dictation.jsonl"
ON_A_PHONE = 60


def _cases():
    return [json.loads(line) for line in DICTATED.read_text(encoding="utf-8").splitlines()]


def _spread(seconds):
    times = [1000 * each for each in seconds]
    first, usual, slow, slowest = times[0], median(times), quantiles(times, n=20)[-1], max(times)
    return f"median {usual:.0f} ms, 95th percentile {slow:.0f}, slowest {slowest:.0f}, and the first {first:.0f}"


def dictation(folder):
    with closing(Service(folder / "games.db")) as service:
        games = [
            (case, service.commands.imports.import_file(ME, NotationFile(case["before"].encode())).id)
            for case in _cases()
        ]
        for form in ("heard", "said"):
            clear_caches()
            right, unmarked, seconds = 0, 0, []
            for case, id in games:
                began = time.perf_counter()
                try:
                    actions = service.views.readings.read(ME, id, case[form], fill_passes=True).actions
                except UnreadableError:
                    actions = []
                seconds.append(time.perf_counter() - began)
                is_right = [each.text for each in actions] == case["meant"]
                right += is_right
                unmarked += bool(actions) and not (is_right or any(each.doubtful or each.fault for each in actions))
            print(f"As {form}: {right} of {len(games)} right, and {unmarked} wrong with no mark; {_spread(seconds)}")


def on_a_phone(folder):
    with visited_app(folder) as (launch, address), launch() as context:
        phone = Phone(context, address)
        phone.has_engine()
        store, seconds = OwnStore(phone), []
        for case in _cases()[:ON_A_PHONE]:
            id = json.loads(store.post("imports", case["before"]))["id"]
            began = time.perf_counter()
            store.send_without_waiting(f"games/{id}/readings", {"text": case["heard"], "fill_passes": True})
            store.statuses()
            seconds.append(time.perf_counter() - began)
        print(f"{len(seconds)} tricks on a phone alone: {_spread(seconds)}")
