"""No table waits for another's judging, and no reader for a write."""

import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest

from presidentlog.budget import Budget, sharing
from presidentlog.inputs import TypedLine
from presidentlog.log.events import CORRECTION_OPS, Archived
from presidentlog.log.game_log import GameLog
from presidentlog.service import Service, game_cache
from presidentlog.service.caller import LOCAL_OWNER as ME
from presidentlog.service.game_cache import GameCache
from presidentlog.service.writing.writer import GameWriter
from presidentlog_api import guards
from presidentlog_api.app import create_app
from tests.support.client import OWNER, Client
from tests.support.tables import SECOND_ROUND, text

PATIENCE = 20  # seconds; only a failure takes this long
KEPT_BACK = (*SECOND_ROUND, "Dee: gives K to Ann", "Ann: gives 3 to Dee", "Ann: 5", "Bob: pass", "Cy: pass", "Dee: 2")


def test_while_one_write_is_being_judged_other_tables_record_and_its_own_reads(api, service):
    slow, other = api.new_game("classic", "Ann: 4"), api.new_game("classic", "Ann: 4")
    judging, done = Event(), Event()

    def command(pending):
        pending.add(Archived(True))
        judging.set()
        assert done.wait(PATIENCE)

    with ThreadPoolExecutor() as pool:
        writing = pool.submit(GameWriter(service.repository).run, ME, slow.id, command)
        assert judging.wait(PATIENCE)
        other.act("pass", "Bob")
        assert slow.state["archived"] is False
        done.set()
        writing.result()
    assert slow.state["archived"] is True


def test_reads_go_on_while_a_tap_waits_for_a_locked_store(api, service, db):
    game, waiting = api.new_game("classic", "Ann: 4"), Event()
    service.store._writer.conn.set_trace_callback(lambda _: waiting.set())
    with closing(sqlite3.connect(db)) as other, ThreadPoolExecutor() as pool:
        other.execute("BEGIN IMMEDIATE")
        tap = pool.submit(service.commands.recording.act, ME, game.id, TypedLine("Bob: pass"))
        assert waiting.wait(PATIENCE)
        assert game.state["turn"] == "Bob"
        other.rollback()
        tap.result()
    assert game.state["turn"] == "Cy"


def test_a_write_is_judged_again_if_another_process_gets_in_first(api, service, db):
    game, seen = api.new_game("classic", "Ann: 4"), []

    def command(pending):
        seen.append(pending.game.version)
        if len(seen) == 1:
            with closing(Service(db)) as other:
                other.commands.recording.type_line(ME, game.id, "Bob: 5")
        pending.add(Archived(True))

    assert (GameWriter(service.repository).run(ME, game.id, command).version, seen) == (5, [3, 4])
    assert service.views.checks.verify(ME, game.id).ok


def test_ruled_disputes_keep_the_play_that_was_ruled_on_after_a_correction(api):
    game = api.new_game("classic", "Round 1")
    for _ in range(3):
        game.say("Ann: 4", "redeal")
        game.post(f"disputes/{game.post('disputes')['id']}/ruling", {"decision": "dismiss"})
    game.correct("replace", 3, "Ann: 5")
    for _ in range(2):  # the second time, from memory
        assert [each["contested"] for each in game.get("disputes")["disputes"]] == ["Ann: 4"] * 3


@pytest.mark.parametrize("seed", range(6))
def test_a_game_as_it_stood_is_what_its_first_events_give(api, service, seed):
    rng, game = random.Random(seed), api.new_game("pa", *SECOND_ROUND, "Ann: has 14", "Dee: 4")
    for _ in range(30):
        target = rng.choice([event["action_id"] for event in game.get("events")["events"]])
        method, path, body = rng.choice([
            ("POST", "notation", {"text": rng.choice(["Ann: 5", "Bob: 5", "redeal", "all pass"]), "let_stand": True}),
            ("POST", "corrections", {"op": "void", "action_id": target}),
            ("POST", "corrections", {"op": rng.choice(CORRECTION_OPS[1:]), "action_id": target, "line": "Cy: 9"}),
            ("POST", "setup", {"rename": {"Dee": "Di"}}),
            ("POST", "annotations", {"action_id": target, "text": "so"}),
            ("DELETE", f"annotations/{target}", None),
            ("POST", "disputes", {}),
            ("POST", f"disputes/{target}/ruling", {"decision": "uphold", "remedy": {"type": "take_back"}}),
            ("POST", "archive", {"archived": rng.random() < 0.5}),
        ])  # fmt: skip
        assert game.seat("owner").request(method, path, body).status_code < 500

    def essentials(each):
        return (
            each.history.steps,
            [(id, each.timeline.is_void(id), each.timeline.last_form(id)) for id in each.timeline.order],
            each.discussion.annotations,
            each.discussion.disputes,
            each.archived,
        )

    with service.repository.open(ME, game.id) as today:
        for seq in range(1, today.version + 1):
            assert essentials(today.as_of(seq)) == essentials(service.repository.load_copy(game.id, seq))


def test_a_long_game_stays_in_memory_while_it_is_in_use():
    clock = [0.0]
    cache = GameCache(lambda: clock[0])

    def keep(id, events):
        game = GameLog(id)
        game.version = events
        cache.keep(game)

    keep("long", 100_000)
    keep("short", 10)
    assert cache.get("long")
    clock[0] += game_cache.IDLE_AFTER
    keep("short", 11)
    assert (cache.get("long"), cache.get("short").version) == (None, 11)
    for id in "abcd":
        keep(id, 100_000)
    assert [id for id in "abcd" if cache.get(id)] == ["c", "d"]


def test_a_game_that_was_pushed_out_of_memory_is_loaded_again_whole(db, monkeypatch):
    monkeypatch.setattr(game_cache, "ROOM", 120)
    with closing(Service(db, OWNER)) as service:
        api = Client(create_app(service).test_client())
        first = api.new_game("classic", "Ann: 4")
        state = first.state
        others = [api.new_game("classic", "Ann: 5") for _ in range(2)]
        assert [bool(service.repository.cache.get(game.id)) for game in (first, *others)] == [False, True, True]
        assert first.state == state
        assert first.act("pass", "Bob")["version"] == state["version"] + 1


def test_a_search_that_runs_out_of_budget_cannot_tell_and_accuses_nobody(api, monkeypatch):
    game = api.new_game("classic", *KEPT_BACK)
    with monkeypatch.context() as patch:
        patch.setattr(guards, "_BUDGET", 10)
        answer, dispute = game.get("findings"), game.post("disputes", {"exchange": True})
        assert (answer["findings"], "In rounds 1 and 2" in answer["cannot_tell"][0]) == ([], True)
        assert (dispute["verdict"], "cannot tell" in dispute["message"]) == ("undecided", True)
        assert "cannot tell" in api.post("validate", text("classic", *KEPT_BACK), 200)["cannot_tell"][0]
    assert (game.get("findings")["cannot_tell"], [code for _, code in game.flagged]) == ([], ["wrong_gift"])


def test_searches_share_the_budget_that_they_draw_on():
    with sharing(Budget(10)):
        assert [Budget(8).spend(6), Budget(8).spend(6)] == [True, False]
    assert [Budget(8).spend(6), Budget(8).spend(9)] == [True, False]
