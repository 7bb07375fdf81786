"""How long a review takes, whether its chances are right, and whether it tells good play from bad."""

import random
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from statistics import mean, median

import presidentlog
from benchmarks.playing import with_margin
from benchmarks.timing import clear_caches
from presidentlog.reviews import chances
from presidentlog.reviews.rounds import reviewable
from presidentlog.reviews.working import Reviewing
from tests.support.playing import played_game

TIMED, CALIBRATED, MARKED = 7, 200, 100  # rounds
TARGETS = (("classic", 4), ("daifugo", 5))


def _timed(history, span):
    """Until the chart, until the whole, and the longest step."""
    began = last = time.perf_counter()
    reviewing, charted, longest = Reviewing(history, span), None, 0
    for _ in reviewing.work:
        now = time.perf_counter()
        longest, last = max(longest, now - last), now
        charted = charted or (reviewing.so_far.chances and now - began)
    return charted, time.perf_counter() - began, longest


def review_times(folder):
    """Second rounds, so with an exchange. Cold is with every table and cache emptied first."""
    for rules, players in TARGETS:
        games = [played_game(rules, ["steady"] * players, seed, rounds=2)._history for seed in range(TIMED)]
        for name in ("cold", "warm"):
            times = []
            for history in games:
                if name == "cold":
                    clear_caches()
                    chances.pars.clear()
                times.append(_timed(history, reviewable(history)[2]))
            chart, whole, step = zip(*times, strict=True)
            usual = f"the chart in {median(chart):.2f} s, and the whole in {median(whole):.2f} s"
            worst = f"at worst {max(whole):.2f} s, with a step of {max(step) * 1000:.0f} ms"
            print(f"{rules} for {players}, {name}: {usual}; {worst}", flush=True)


def _reviewed(levels, seed):
    levels = random.Random(seed).sample(levels, len(levels))
    game = played_game("classic", levels, seed)
    return dict(zip(game.players, levels, strict=True)), presidentlog.review(game)[0]


def review_calibration(folder):
    """Two strong and two steady players. Each chance of coming first, until somebody has, beside what happened."""
    bins, briers = defaultdict(list), []
    with ProcessPoolExecutor() as pool:
        for _, review in pool.map(_reviewed, [["strong", "steady"] * 2] * CALIBRATED, range(CALIBRATED)):
            won = {name: each["place"] == 1 for name, each in review["players"].items()}
            briers.append(mean((chance - won[name]) ** 2 for name, chance in review["chances"][0]["first"].items()))
            for moment in review["chances"]:
                for name, chance in moment["first"].items() if max(moment["first"].values()) < 1 else ():
                    bins[min(4, int(chance * 5))].append((chance, won[name]))
    for _, pairs in sorted(bins.items()):
        said, happened = map(mean, zip(*pairs, strict=True))
        print(f"said {said:.2f}, happened {happened:.2f}, of {len(pairs):,}")
    error = sum(abs(sum(said - won for said, won in pairs)) for pairs in bins.values()) / sum(map(len, bins.values()))
    print(f"Off by {error:.3f} on average. At the first lead, a Brier score of {mean(briers):.3f}")


def review_marks(folder):
    losses, marks = defaultdict(list), defaultdict(list)
    with ProcessPoolExecutor() as pool:
        for levels, review in pool.map(_reviewed, [["strong", "steady", "steady", "random"]] * MARKED, range(MARKED)):
            for name, each in review["players"].items():
                losses[levels[name]].append(each["loss"])
            for choice in review["choices"]:
                marks[levels[choice["player"]]].append(choice["mark"] in ("?", "??"))
    for level in ("strong", "steady", "random"):
        marked = f"{mean(marks[level]):.1%} of {len(marks[level])} choices marked ? or ??"
        print(f"{level}: loses {with_margin(losses[level])} places a round, and has {marked}")
