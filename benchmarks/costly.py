"""The costliest requests within the limits: how long each takes, and how long it holds up another table's taps."""

import json
import random
import threading
import time
from itertools import count

from benchmarks.trials import PLAYERS, next_action
from presidentlog import limits, parse_game
from presidentlog.engine.actions import cards_of
from presidentlog.rules.choosing import parse_rules
from tests.support.server import OWNER, RunningServer
from tests.support.simulation import NAMES, Simulation, hidden, plog, with_cards

LONGEST_REQUEST, LONGEST_TAP = 2.0, 0.25  # seconds
UNSEEN_RULES = "daifugo, decks=2, exchange=3-2-1, equal=skip, eleven_back, jump_in"


class Bench:
    """Another table taps without pause while each request is under way."""

    def __init__(self, server):
        self.server, self.keys, self.worst = server, count(), []
        self.neighbour = server.call("games", {"rules": "classic", "players": PLAYERS})["id"]

    def time(self, what, path, body=None, token=None, key=None, is_bound=True):
        taps, done = [], threading.Event()
        tapping = threading.Thread(target=self._tap, args=(taps, done))
        tapping.start()
        began = time.perf_counter()
        status, _, text = self.server.exchange(path, body, token or OWNER, key)
        took = time.perf_counter() - began
        done.set()
        tapping.join()
        assert status < 300, (what, text)
        missed = is_bound and (took > LONGEST_REQUEST or max(taps) > LONGEST_TAP)
        print(f"{took:6.2f} s, slowest tap {max(taps) * 1000:4.0f} ms  {what}{'  MISSED' * missed}", flush=True)
        self.worst += [(took, max(taps))] * is_bound
        return json.loads(text)  # only now, since reading a long answer would hold up this process's own taps

    def _tap(self, taps, done):
        path = f"games/{self.neighbour}"
        while not taps or not done.wait(0.01):
            action = next_action(self.server.call(f"{path}/state"))
            began = time.perf_counter()
            self.server.call(f"{path}/actions", action)
            taps.append(time.perf_counter() - began)

    def new_game(self, rules, players):
        game = self.server.call("games", {"rules": rules, "players": NAMES[:players]})
        self.server.call(f"games/{game['id']}/actions", {"type": "deal"})
        return f"games/{game['id']}", game["tokens"]["players"]["Ann"]

    def look_at(self, what, game, round=1):
        for view in ("state", "findings", "actions", f"rounds/{round}/frames", f"rounds/{round}/endgame"):
            self.time(f"{what}: {view}", f"{game}/{view}")
        self.time(f"{what}: a dispute", f"{game}/disputes", {})


def all_unseen(rounds):
    game = Simulation(parse_rules(UNSEEN_RULES), 6, seed=1).play_game(rounds)
    return plog(hidden(game.actions, random.Random(0), blind=1))


def swapped_cards(seed):
    """Ten players and three pairs of gifts, with some plays of round 2 then swapped between hands."""
    rng, game = random.Random(seed), Simulation(parse_rules("pa, exchange=3-2-1"), 10, seed).play_game(2)
    actions = hidden(game.actions, rng, suits=True)
    singles = [at for at, action in enumerate(actions) if len(cards_of(action)) == 1 and at > len(actions) * 0.55]
    for one, other in zip(*[iter(rng.sample(singles, 6))] * 2, strict=True):
        cards = actions[one].cards, actions[other].cards
        actions[one], actions[other] = with_cards(actions[one], cards[1]), with_cards(actions[other], cards[0])
    return plog(actions)


def unseen_cards(bench):
    most = limits.BATCH.most - 4  # so that two pastes fit in a round
    for rules, players, lines in [
        ("pa", 4, "Ann: ?\n" * most),
        (UNSEEN_RULES, 6, "Ann: has cards left\nAnn: ?\nAnn: ? ? ? ?\nAnn: ? ? ?\n" * (most // 4)),
    ]:
        game, ann = bench.new_game(rules, players)
        bench.server.call(f"{game}/notation", {"text": "Bob: holds 5 5 ?", "let_stand": True})
        what = f"{most:,} unseen plays pasted into {rules.partition(',')[0]}"
        for again in ("", ", and as many again"):
            bench.time(what + again, f"{game}/notation", {"text": lines, "let_stand": True}, ann)
        bench.look_at("  then", game)
    game, _ = bench.new_game("pa", 16)
    lines = "gap\n" + "".join(f"{name}: ?\n" for name in NAMES * 5) + "Ann: pass\nAnn: has cards left\n" * 450
    for _ in range(2):
        bench.time("half of the longest round, of 16 players", f"{game}/notation", {"text": lines, "let_stand": True})
    bench.look_at("  then", game)
    game, _ = bench.new_game(UNSEEN_RULES, 6)
    lines = "Ann: ?\nBob: ?\nCy: ? ? ? ?\nDee: ? ? ? ?\nEve: ? ? ? ?\nFay: ?\nAnn: ?\nBob: ?\nCy: ?\nredeal\n" * 100
    bench.time("100 deals with unseen plays", f"{game}/notation", {"text": lines, "let_stand": True})
    bench.look_at("  then", game)
    for rules in ("pa, four_in_a_row=off", "classic, decks=2, jokers=2, equal=skip, eleven_back, transparent=7"):
        body = {"rules": rules, "pile": [["?"]] * (limits.PILE.most - 1), "cards": ["?"]}
        bench.time(f"the judge on a deck of unseen plays in {rules.partition(',')[0]}", "judge", body)
        bench.time("  rules that would turn its answer", "judge/rule-suggestions", body)
    bench.time("validate --suggest on three rounds, all unseen", "validate?suggest=true", all_unseen(3) + "Ann: pass\n")


def hindsight(bench):
    texts = sorted(map(swapped_cards, range(12)), key=lambda text: _seconds(lambda: parse_game(text).findings))
    bench.time("validate --suggest on ten players' swapped cards", "validate?suggest=true", texts[-1])
    game = f"games/{bench.server.call('imports', texts[-1])['id']}"
    bench.time("  contesting that exchange", f"{game}/disputes", {"exchange": True})
    bench.look_at("  then", game, round=2)


def long_game(bench, events):
    """Generated rounds of four players, repeated. Each has its places written, so that any may follow any."""
    game = Simulation(parse_rules("classic, reseat=off, exchange=none, later_lead=dealer_left"), seed=2).play_game()
    head, _, plays = plog(hidden(game.actions)).partition("Round 1\n")
    one = bench.server.call("imports", f"{head}Round 1\n{plays}")["version"]
    rounds = events // one
    text = head + "".join(f"Round {number}\nDee: deals\n{plays}" for number in range(1, rounds + 1))
    imported = bench.time(f"importing a game of {rounds} rounds", "imports", text, is_bound=False)
    game, what = f"games/{imported['id']}", f"{imported['version']:,} events"
    bench.time(f"{what}: validate", "validate", text)
    bench.server.stop()
    bench.server.start()
    bench.time(f"{what}: the first look, from the disk", f"{game}/state")
    bench.look_at(what, game)
    for action in bench.server.call(f"{game}/actions")["actions"][3 :: imported["version"] // 24][:20]:
        dispute = bench.server.call(f"{game}/disputes", {"action_id": action["action_id"]})
        bench.server.call(f"{game}/disputes/{dispute['id']}/ruling", {"decision": "dismiss"})
    correction = {"op": "insert_before", "action_id": 3, "line": "Ann: has 13"}
    bench.time(f"{what}: a dry run in round 1", f"{game}/corrections", correction | {"dry_run": True})
    bench.time(f"{what}: that correction", f"{game}/corrections", correction)
    bench.time(f"{what}: 20 ruled disputes after it", f"{game}/disputes")
    bench.time(f"{what}: an earlier state", f"{game}/state?at={imported['version'] - 1}")
    key = f"key-{next(bench.keys)}"
    for label in ("a tap", "that tap retried"):
        bench.time(f"{what}: {label}", f"{game}/actions", {"type": "deal"}, key=key)


def _seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def costly(folder):
    with RunningServer(folder / "games.db") as server:
        bench = Bench(server)
        unseen_cards(bench)
        hindsight(bench)
        for events in (30_000, limits.EVENTS.most - 1_000):
            long_game(bench, events)
    requests, taps = zip(*bench.worst, strict=True)
    print(f"Of {len(requests)} requests, the slowest took {max(requests):.2f} s; the slowest tap, {max(taps):.3f} s")
