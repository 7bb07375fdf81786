"""How soon “That's our rule” answers, through the API and with empty caches, and whether it offers the true rule."""

import gc
import random
import time
from itertools import combinations, product
from statistics import median, quantiles

from benchmarks.timing import clear_caches
from presidentlog.answers.showing import show_action
from presidentlog.engine.actions import Play, Start
from presidentlog.rules.choosing import parse_options, parse_rules, with_options
from presidentlog.service import Service
from presidentlog_api.app import create_app
from tests.support.client import OWNER, Client
from tests.support.simulation import Simulation, hidden, history_of, plog

LONGEST = 0.3  # seconds
BOOKS = ("classic", "party", "daifugo", "pa")
HOUSE_RULES = (
    "when_10=any_pile+wins", "when_10=wins", "when_7=lower", "when_5=skips", "when_9=turns", "when_2=resets",
    "when_3=any_rank", "when_7=gives", "when_10=drops", "eleven_back", "when_6=revolution", "when_K=skips_each",
    "when_A=one_fewer", "when_first_out=wins", "ranks=2-3-4-5-6-7-8-9-10-J-Q-K-A", "ranks=7-8-9-10-J-Q-K-A", "own_play",
)  # fmt: skip
HALF_KNOWN = {"when_10=any_pile+wins": "when_10=wins"}


def unwritten_rules(seed):
    """Games recorded under a bare rulebook, up to the first action that it refuses. Each with its true rule."""
    for book, rule in product(BOOKS, HOUSE_RULES):
        if actions := _until_refused(book, _played(book, rule, seed)):
            yield actions, parse_options(rule)


def two_unwritten_rules(seed):
    """Likewise, where the table has two, and neither alone explains the first surprise with the play before it.

    That is rare, but for a recorder who has adopted half of one already. So those games are recorded both ways.
    """
    for book, pair in product(BOOKS, combinations(HOUSE_RULES, 2)):
        played = _played(book, ", ".join(pair), seed)
        for known in ("", HALF_KNOWN[pair[0]]) if pair[0] in HALF_KNOWN else ("",):
            actions = _until_refused(f"{book}, {known}", played)
            if actions and all(_until_refused(_with(book, known, rule), actions) for rule in pair):
                yield actions, parse_options(", ".join(pair))


def _with(book, known, rule):
    return str(with_options(parse_rules(f"{book}, {known}"), parse_options(rule)))


def _played(book, options, seed):
    """Nothing if they cannot be played together."""
    try:
        rules = parse_rules(f"{book}, {options}")
    except ValueError:
        return []
    return hidden(Simulation(rules, 4 + seed % 3, seed).play_game(3).actions, suits=True)


def _until_refused(rules, played):
    """Nothing if none of it is refused under these rules."""
    steps = history_of([Start(played[0].names, parse_rules(rules)), *played[1:]]).steps if played else []
    refused = next((at for at, step in enumerate(steps) if step.irregularity), -1)
    return [step.action for step in steps[: refused + 1]]


def slips(seed):
    """A wrong card or player late in the tenth round, with some hands recorded. No rule is the true one."""
    rng = random.Random(seed)
    for book in BOOKS * 2:
        game = Simulation(parse_rules(book), 6, rng.random()).play_game(10)
        actions = hidden(game.actions, rng, hands=0.5, gifts=0.5, suits=True)[: -rng.randint(5, 15)]
        slip = Play(rng.randrange(6), tuple(rng.sample(game.deck.cards, rng.choice([1, 1, 2]))))
        if history_of([*actions, slip]).steps[-1].irregularity:
            yield [*actions, slip], None


def our_rule(folder):
    service = Service(folder / "games.db", OWNER)
    api = Client(create_app(service).test_client())
    kinds = {"an unwritten rule": unwritten_rules, "two at once": two_unwritten_rules, "a slip in round 10": slips}
    for what, cases in kinds.items():
        times, offered, first, any_offer = [], 0, 0, 0
        for actions, truth in (case for seed in range(4) for case in cases(seed)):
            game = api.imported(f"Game: {what} {len(times)}\n{plog(actions[:-1])}")
            body = {"action": show_action(actions[-1], history_of(actions).state.table.names)}
            clear_caches()
            gc.collect()
            began = time.perf_counter()
            changes = game.request("POST", "rule-suggestions", body).json["changes"]
            times.append(time.perf_counter() - began)
            offered, first, any_offer = (
                offered + (truth in changes),
                first + ([truth] == changes[:1]),
                any_offer + bool(changes),
            )
        spread = [f"{each * 1000:.0f} ms" for each in (median(times), quantiles(times, n=20)[-1], max(times))]
        met = "met" if max(times) <= LONGEST else "MISSED"
        print(
            f"{what}, {len(times)} cases: median {spread[0]}, 95th percentile {spread[1]}, slowest {spread[2]}: {met}"
        )
        print(
            f"  some rule was offered in {any_offer}"
            + (f", the true one in {offered}, and first in {first}" if truth else "")
        )
    service.close()
