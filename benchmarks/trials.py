"""Kills, races and stalls. Each raises if anything was lost, doubled or left illegal, or else gives its counts."""

import json
import os
import random
import subprocess
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.client import HTTPException
from itertools import count

from benchmarks.club_writes import Organiser
from presidentlog import limits
from tests.support.server import COMMAND, ENVIRONMENT, RunningServer, next_event

PLAYERS = ["Ann", "Bob", "Cy", "Dee"]


def command(db, *arguments, input=None):
    line = [*COMMAND, *arguments, "--db", str(db)]
    return subprocess.run(
        line, env=os.environ | ENVIRONMENT, input=input, text=True, capture_output=True, check=True
    ).stdout


def next_action(state):
    """Something legal, whatever the state."""
    if state["phase"] != "play":
        return {"type": "deal"}
    if state["pile"]:
        return {"type": "pass", "player": state["turn"]}
    return {"type": "play", "player": state["turn"], "cards": ["?"]}


def all_events(server, id):
    events, after = [], 0
    while after is not None:
        page = server.call(f"games/{id}/events?after={after}&limit=5000")
        events, after = events + page["events"], page["next"]
    return events


def kill_trial(db, kills):
    """Four tables and an organiser write without pause while the server is killed at random, and retry as phones do."""
    rng, keys, organiser = random.Random(0), count(), Organiser()
    with RunningServer(db) as server, ThreadPoolExecutor(5) as pool:
        games = [server.call("games", {"rules": "classic", "players": PLAYERS})["id"] for _ in range(4)]
        acknowledged, unanswered = {id: [] for id in games}, {}

        def write(id, most):
            try:
                for _ in range(most):
                    if id not in unanswered:
                        unanswered[id] = (next_action(server.call(f"games/{id}/state")), f"key-{next(keys)}")
                    status, answer = server.request(f"games/{id}/actions", unanswered[id][0], key=unanswered[id][1])
                    assert status == 201, answer
                    acknowledged[id] += answer["events"]
                    del unanswered[id]
            except (OSError, HTTPException):
                pass

        def organise():
            with suppress(OSError, HTTPException):
                while True:
                    organiser.write(server)

        cut_off = 0
        for _ in range(kills):
            writers = [pool.submit(write, id, 10_000) for id in games] + [pool.submit(organise)]
            time.sleep(rng.uniform(0.05, 0.3))
            server.stop(kill=True)
            for writer in writers:
                writer.result()
            cut_off += len(unanswered)
            server.start()
        for id in games:
            write(id, 1)
            assert all_events(server, id)[1:] == acknowledged[id]
            assert server.call(f"games/{id}/findings")["findings"] == []
        club_games = organiser.finish_and_check(server)
    checks = [json.loads(line) for line in command(db, "verify", "--json").splitlines()]
    assert [(check["ok"], check["notes"]) for check in checks] == [(True, [])] * (4 + club_games)
    actions = {(id, event["action_id"]) for id in games for event in acknowledged[id]}
    return {
        "kills": kills,
        "acknowledged": len(actions),
        "club writes": organiser.answered,
        "requests cut off": cut_off,
    }


def race_trial(db, actions):
    """Seven clients on two servers, and the command line, all try to record each action of one game.

    Meanwhile an organiser on each server runs a club.
    """
    with RunningServer(db) as one, RunningServer(db) as other, ThreadPoolExecutor(10) as pool:
        game = one.call("games", {"rules": "classic", "players": PLAYERS})
        id, token = game["id"], game["tokens"]["host"]
        answers, stored, typed = Counter(), [], threading.Event()
        deadline = time.monotonic() + 120

        def race(server, name):
            while (len(stored) < actions or not typed.is_set()) and time.monotonic() < deadline:
                state = server.call(f"games/{id}/state", token=token)
                body = next_action(state) | {"expected_version": state["version"]}
                status, answer = server.request(f"games/{id}/actions", body, token)
                assert status in (201, 409), answer
                answers[name if status == 201 else "too late"] += 1
                stored.extend([answer["action_id"]] if status == 201 else [])

        def type_lines():
            while not typed.is_set() and time.monotonic() < deadline:
                command(db, "record", id, input="pass\n?\n" * 40)
                if any(event["by"] == "owner" for event in all_events(one, id)[1:]):
                    typed.set()

        def organise(organiser, server):
            while not all(each.done() for each in racers):
                organiser.write(server)

        organisers = {Organiser("One"): one, Organiser("Other"): other}
        racers = [pool.submit(race, (one, other)[n % 2], f"by server {n % 2 + 1}") for n in range(7)]
        for each in [*racers, pool.submit(type_lines), *(pool.submit(organise, *each) for each in organisers.items())]:
            each.result()
        club_games = sum(organiser.finish_and_check(server) for organiser, server in organisers.items())
        assert one.call("standings") == other.call("standings")
        answers["club writes"] = sum(organiser.answered for organiser in organisers)
        events = all_events(one, id)
        assert events == all_events(other, id)
        assert sorted(stored) == sorted({event["action_id"] for event in events if event["by"] == "host"})
        assert other.call(f"games/{id}/findings")["findings"] == []
        with one.stream(id, after=len(events)) as stream:
            other.call(f"games/{id}/annotations", {"text": "seen across processes"})
            assert next_event(stream)["text"] == "seen across processes"
    assert [json.loads(line)["notes"] for line in command(db, "verify", "--json").splitlines()] == [[]] * (
        1 + club_games
    )
    return {**answers, "by the command line": len({each["action_id"] for each in events[1:] if each["by"] == "owner"})}


def stall_trial(db, every_game=False):
    """Fills a game's streams, or the store's, with phones that hang up or stall, and waits until all are free."""
    most = limits.GAME_STREAMS.most
    with RunningServer(db) as server, ExitStack() as streams:
        id = server.call("games", {"players": PLAYERS})["id"]
        followed = None if every_game else id
        phones = [streams.enter_context(server.stream(followed)) for _ in range(most + 1)]
        assert [phone.status for phone in phones] == [200] * most + [503]
        for phone in phones[20:]:
            phone.close()
        for _ in range(30):  # more than the sockets of the 20 stalled phones can hold
            server.call(f"games/{id}/notation", {"text": f"{{{'x' * 4000}}}\n" * 60})
        began, reopened = time.monotonic(), 0
        while reopened < most:
            assert time.monotonic() < began + 60, f"only {reopened} places came free"
            phone = streams.enter_context(server.stream(followed, after=10**6))
            reopened += phone.status == 200
            time.sleep(0 if phone.status == 200 else 0.5)
        return {"hung up": most - 20, "stalled": 20, "seconds until all were free": round(time.monotonic() - began)}
