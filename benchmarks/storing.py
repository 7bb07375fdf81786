"""The store beside `eventsourcing`, and beside itself when it is large."""

import os
import random
import subprocess
import time
import tracemalloc
from contextlib import closing, suppress
from datetime import date, timedelta
from functools import partial
from itertools import islice
from statistics import median

import psutil
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from benchmarks.reading import varied_game
from benchmarks.timing import alternating, rate, show
from presidentlog import parse_game
from presidentlog.answers.record import EventView
from presidentlog.answers.showing import show_action
from presidentlog.inputs import GameFilter
from presidentlog.league.seasons import Season
from presidentlog.log.files import NotationFile
from presidentlog.referee.history import GameHistory
from presidentlog.rules.choosing import parse_rules
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER as ME
from presidentlog_api.app import create_app
from presidentlog_schemas.actions import SentAction
from tests.support.server import COMMAND, ENVIRONMENT
from tests.support.simulation import NAMES, Simulation, hidden, history_of, plog

ROUNDS = 7


class PeerGame(Aggregate):
    """Keeps each action in a list, and judges nothing."""

    def __init__(self):
        self.actions = []

    @event("Acted")
    def act(self, action):
        self.actions.append(action)


def _peer(path):
    peer = Application(env={"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)})
    with peer.recorder.datastore.transaction(commit=False) as cursor:
        for pragma, ours in (("journal_mode", "wal"), ("synchronous", 2)):
            cursor.execute(f"PRAGMA {pragma}")
            assert cursor.fetchone()[0] == ours, "the two sides must be equally durable"
    return peer


def specs(actions):
    names = GameHistory(actions[0]).state.table.names
    return [show_action(action, names) for action in actions[1:]]


def rebuild(folder):
    peer, batches = _peer(folder / "peer.db"), []
    with closing(Service(folder / "ours.db")) as service:
        for number in range(ROUNDS):
            batches.append([])
            for seed in range(number * 24, number * 24 + 24):
                stored, game = service.commands.imports.import_file(ME, NotationFile(varied_game(seed)[0])), PeerGame()
                for each in map(EventView.as_json, service.views.games.events(ME, stored.id, 1, stored.version).events):
                    game.act({key: each[key] for key in ("type", "player", "cards") if key in each})
                peer.save(game)
                batches[-1].append((stored, game.id))

        def ours(number):
            return rate(
                lambda: sum(service.repository.load_copy(each.id, each.version).version for each, _ in batches[number])
            )

        def theirs(number):
            return rate(lambda: sum(peer.repository.get(id).version for _, id in batches[number]))

        show("Rebuilding, beside eventsourcing", "events a second", alternating(ours, theirs, ROUNDS), at_least=4)
    peer.close()


def append(folder):
    peer = _peer(folder / "peer.db")
    batches = [[varied_game(seed, rounds=2)[1] for seed in range(number * 6, number * 6 + 6)] for number in range(12)]
    with closing(Service(folder / "ours.db")) as service:

        def ours(number):
            games = [(_started(service, actions[0]), specs(actions)) for actions in batches[number]]
            return rate(
                lambda: len(
                    [service.commands.recording.act(ME, id, SentAction(spec)) for id, each in games for spec in each]
                )
            )

        def theirs(number):
            games = [(PeerGame(), specs(actions)) for actions in batches[number]]
            peer.save(*(game for game, _ in games))
            return rate(lambda: len([(game.act(spec), peer.save(game)) for game, each in games for spec in each]))

        show("A judged, durable append, beside eventsourcing", "a second", alternating(ours, theirs, 12), at_least=1.1)
    peer.close()


def _started(service, setup):
    return service.commands.games.create(ME, [name for _, name in setup.names], setup.rules, {}).game


def _milliseconds(calls):
    return 1000 / rate(lambda: len([call() for call in calls]))


def long_game(folder):
    actions = hidden(Simulation(parse_rules("classic")).play_game(140).actions)
    starts = history_of(actions).starts
    with closing(Service(folder / "ours.db")) as service:

        def next_round_after(rounds):
            """Imports so many rounds, then times the next one's actions."""
            stored = service.commands.imports.import_file(
                ME, NotationFile(plog(actions[: starts[rounds + 1]])), as_new=True
            )
            assert stored.version >= (10_000 if rounds > 1 else 80)
            service.views.games.state(ME, stored.id)
            coming = specs([actions[0], *actions[starts[rounds + 1] : starts[rounds + 2]]])
            return _milliseconds(
                [lambda spec=spec: service.commands.recording.act(ME, stored.id, SentAction(spec)) for spec in coming]
            )

        compared = alternating(lambda number: next_round_after(130 + number), lambda _: next_round_after(1), ROUNDS)
    show("An action after 10,000 events, beside one after 100", "ms", compared, at_most=1.2)


def peak_megabytes(*arguments):
    process = psutil.Popen([*COMMAND, *map(str, arguments)], env=os.environ | ENVIRONMENT, stdout=subprocess.DEVNULL)
    peak = 0
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children())))
        time.sleep(0.02)
    assert process.returncode == 0
    return peak / 2**20


def _short_game(number, rng):
    """Some plays and two results, among 16 people, in one of 520 weeks."""
    names = rng.sample(NAMES, 4)
    plays = "".join(f"{name}: {rank}\n" for name, rank in zip(names * 2, "3456789J", strict=True))
    results = "Round 2\n".join(f"Result: {', '.join(rng.sample(names, 4))}\n" for _ in range(2))
    day = date(2016, 1, 1) + timedelta(weeks=rng.randrange(520))
    return f"Game: {number}\nDate: {day}\nRules: classic\nPlayers: {', '.join(names)}\n{plays}{results}"


def many_games(folder):
    rng, peaks = random.Random(0), {}
    for size in (100, 1000, 10_000):
        (folder / str(size)).mkdir()
        for number in range(size):
            (folder / f"{size}/{number}.plog").write_text(_short_game(number, rng))
        db = folder / f"{size}.db"
        peaks[size] = peak_megabytes("import", folder / str(size), "--db", db), peak_megabytes("verify", "--db", db)
    for place, work in enumerate(("import", "verify")):
        print(
            f"Peak memory to {work} 10,000 games: {peaks[10_000][place]:.1f} MB; for 1,000: {peaks[1000][place]:.1f} MB"
        )

    def act(service, number):
        actions = varied_game(number, rounds=1)[1]
        id = _started(service, actions[0])
        return _milliseconds(
            [lambda spec=spec: service.commands.recording.act(ME, id, SentAction(spec)) for spec in specs(actions)]
        )

    def listing(service, number):
        return _milliseconds([lambda: service.views.league.games(ME, GameFilter())] * 20)

    def statistics(service, number):
        """Each look follows a newly finished round, which it has to count."""
        spent = []
        for name in islice(NAMES, 8):
            service.commands.imports.import_file(ME, NotationFile(_short_game(f"{number} {name}", rng)))
            spent.append(_milliseconds([lambda name=name: service.views.standings.player(ME, name, GameFilter())]))
        return sum(spent) / len(spent)

    with closing(Service(folder / "10000.db")) as large, closing(Service(folder / "100.db")) as small:
        _league_table(large, rng)
        for what, work in (("A player's statistics", statistics), ("The games list", listing), ("An action", act)):
            compared = alternating(lambda n, work=work: work(large, n), lambda n, work=work: work(small, n), ROUNDS)
            show(f"{what} with 10,000 games, beside 100", "ms", compared, at_most=1.2 if work is act else 1.5)


def _league_table(service, rng):
    """Over the API, JSON included. Each correction is to another old game, and is timed once for each table."""
    http = create_app(service).test_client()
    http.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {service.tokens.owner_token}"
    service.commands.league.save_season(ME, Season("Nearly all", "2000-01-01", None, (5, 3, 1), 10, 20))
    oldest = service.views.league.ids_by_date(ME, GameFilter())[:5000]

    def look(query):
        assert http.get(f"/api/v1/standings?{query}").json["players"]

    def correct(id):
        entries = http.get(f"/api/v1/games/{id}/actions").json["actions"]
        result = next(each for each in entries if each["text"].startswith("Result: "))
        line = f"Result: {', '.join(reversed(result['text'].removeprefix('Result: ').split(', ')))}"
        body = {"op": "replace", "action_id": result["action_id"], "line": line}
        answer = http.post(f"/api/v1/games/{id}/corrections", json=body)
        assert answer.status_code == 201, answer.text

    for what, query in (("The league table", ""), ("A season's table", "season=Nearly+all")):
        spent = partial(_milliseconds, [partial(look, query)])
        first, again, corrected = spent(), spent(), []
        for id in rng.sample(oldest, 20):
            correct(id)
            corrected.append(spent())
        print(
            f"{what} with 10,000 games: {again:.0f} ms; after an old round is corrected, median "
            f"{median(corrected):.0f} ms and at worst {max(corrected):.0f} ms; a process's first look {first:,.0f} ms"
        )


def growth(folder):
    """Time and memory at ten times the usual size."""
    head = "Rules: pa\nPlayers: Ann, Bob, Cy, Dee\n"
    kinds = {
        "rounds": lambda times: plog(hidden(Simulation(parse_rules("pa")).play_game(10 * times).actions)),
        "notes": lambda times: head + "Ann: 7\n" + f"{{{'word ' * 200}}}\n" * 100 * times,
        "unseen plays": lambda times: head + "Ann: has cards left\nAnn: ?\n" * 100 * times,
        "slips in one round": lambda times: head + "Ann: has cards left\nAnn: 7\nCy: pass\n" * 30 * times,
    }
    for kind, make in kinds.items():
        figures = []
        for text in (make(1), make(10)):
            spent = min(_milliseconds([lambda text=text: parse_game(text).findings]) for _ in range(5))
            tracemalloc.start()
            assert parse_game(text).findings is not None
            figures.append((spent, tracemalloc.get_traced_memory()[1]))
            tracemalloc.stop()
        (time_1, memory_1), (time_10, memory_10) = figures
        print(
            f"Ten times the {kind}: {time_10 / time_1:.1f}x the time, {memory_10 / memory_1:.1f}x the memory",
            flush=True,
        )
