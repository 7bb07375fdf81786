"""Long sheets of results, through the command line."""

import csv
import random
import time
from datetime import date, timedelta

from benchmarks.storing import peak_megabytes
from tests.support.workbooks import xlsx

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Zoë", "Finn", "Gus"]


def evenings(rounds, rounds_a_night):
    """Each round's date, number and finishing order. Five of the eight play, and now and then one of them changes."""
    rng = random.Random(0)
    for at in range(rounds):
        night, number = divmod(at, rounds_a_night)
        if not number:
            playing = rng.sample(NAMES, 5)
        if rng.random() < 0.1:
            playing = [*playing[1:], rng.choice([name for name in NAMES if name not in playing])]
        yield date(1900, 1, 1) + timedelta(night), number + 1, rng.sample(playing, 5)


def by_place(rounds, rounds_a_night=10):
    yield ["Date", "1st", "2nd", "3rd", "4th", "5th"]
    yield from ([day, *names] for day, _, names in evenings(rounds, rounds_a_night))


def long(rounds):
    yield ["Date", "Round", "Player", "Place"]
    for day, number, names in evenings(rounds, 10):
        yield from ([day, number, name, place] for place, name in enumerate(names, 1))


def sheets(folder):
    cases = {
        "10,000 rounds by place.csv": by_place(10_000),
        "100,000 rounds by place.csv": by_place(100_000),
        "100,000 rounds by place.xlsx": by_place(100_000),
        "100,000 rounds in the long layout.csv": long(100_000),
        "100,000 rounds in ten games.csv": by_place(100_000, 10_000),
    }
    for name, rows in cases.items():
        path = folder / name
        if path.suffix == ".xlsx":
            path.write_bytes(xlsx(Results=rows))
        else:
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(rows)
        _measure(name, path)
    _measure("The second of those again", folder / list(cases)[1])


def _measure(what, path):
    start = time.perf_counter()
    peak = peak_megabytes("import", path, "--rules", "classic", "--db", f"{path}.db")
    print(f"{what}: {time.perf_counter() - start:.0f} s, {peak:.0f} MB at the most", flush=True)
