"""Our side of the playouts. It needs nothing but the library, so that it runs under Pyodide too."""

import random
import time

import presidentlog
from presidentlog.computer.playouts import many_playouts
from presidentlog.computer.policies import AtRandom

PLAYERS = ("Ann", "Bob", "Cy", "Dee")
FROM_EACH_DEAL, WARMING = 20, 20


def our_rate(rules, seconds, seed):
    """Plays and passes a second. Both sides deal off the clock, and play each deal out a few times."""
    rng, actions, spent = random.Random(seed), 0, 0
    while spent < seconds:
        round = presidentlog.deal(PLAYERS, rules, rng.getrandbits(64))._round
        began = time.perf_counter()
        endings = many_playouts(round, AtRandom(round.state.round.deck, rng), FROM_EACH_DEAL)
        actions += sum(each.work for each in endings)
        spent += time.perf_counter() - began
    return actions / spent


def warm_up(rules):
    print(f"Random playouts of {rules}, in the first second: {our_rate(rules, 1, 'first'):,.0f} actions", flush=True)
    our_rate(rules, WARMING, "warming")


def alone():
    for rules in ("classic", "daifugo"):
        warm_up(rules)
        print(f"The same after {WARMING} s: {our_rate(rules, 5, 'warm'):,.0f} actions a second", flush=True)
