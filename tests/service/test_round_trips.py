import json
import random
from contextlib import closing

import pytest

from presidentlog.errors import ConflictError, UnreadableError
from presidentlog.log.chain import GENESIS, encode, link
from presidentlog.notation.lines import write_line
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER as ME
from presidentlog.service.wire import show_action
from presidentlog_schemas.jsonl import read_jsonl, write_jsonl
from tests.support.simulation import hidden, plog, random_game
from tests.support.tables import DEPTH, text


def recorded(service, game, actions):
    id = service.games.create(ME, game.state.table.names, actions[0].rules, {}).game
    for action in actions[1:]:
        service.recording.act(ME, id, show_action(action, game.state))
    return id


def essentials(state):
    with_ids = ("id", "version", "fingerprint", "last", "last_play", "undo", "recorded_elsewhere")
    return {key: value for key, value in state.items() if key not in with_ids}


@pytest.mark.parametrize("seed", range(0, 84 * DEPTH, 7))
def test_the_store_gives_back_the_live_game_and_both_exports_round_trip(seed, db, service, other_service):
    game = random_game(seed, rounds=2)
    actions = hidden(game.actions, random.Random(seed), hands=0.5, gifts=0.5, suits=True)
    id = recorded(service, game, actions)
    with closing(Service(db)) as reopened:
        assert reopened.games.state(ME, id) == service.games.state(ME, id)
    assert service.upkeep.verify(ME, id)[:2] + service.upkeep.verify(ME, id).notes == (id, True)

    written = service.transfer.export_plog(ME, id)
    assert written == plog(actions)
    assert service.transfer.import_plog(ME, written)[::2] == (id, "unchanged", ())
    copy = other_service.transfer.import_plog(ME, written).id
    assert other_service.transfer.export_plog(ME, copy) == written
    assert essentials(other_service.games.state(ME, copy)) == essentials(service.games.state(ME, id))

    log = service.transfer.export_log(ME, id)
    other_service.transfer.import_log(ME, *read_jsonl(write_jsonl(log)))
    assert other_service.transfer.export_log(ME, id) == log


@pytest.mark.parametrize("seed", range(0, 90 * DEPTH, 5))
def test_a_corrected_round_has_the_same_state_as_one_recorded_right(seed, db, service):
    game, rng = random_game(seed, rounds=1), random.Random(seed)
    actions = hidden(game.actions, rng, suits=True)
    actions = actions[: rng.randint(len(actions) // 2, len(actions))]
    right = recorded(service, game, actions)
    id = recorded(service, game, actions[:2])

    def enter(line):
        return service.recording.type_line(ME, id, line, let_stand=True).action_id

    fixes, missed = [], []
    for action in actions[2:]:
        line, slip = write_line(action, game.state), rng.random()
        wrong = f"{rng.choice(game.state.table.names)}: {rng.choice(['pass', '5', '9 9'])}"
        if slip < 0.05 and action is not actions[-1] and not missed:
            missed.append(line)
            continue
        entered = enter(wrong if 0.05 <= slip < 0.1 else line)
        fixes += [("insert_before", entered, missed.pop())] if missed else []
        fixes += [("replace", entered, line)] * (0.05 <= slip < 0.1)
        fixes += [("void", enter(wrong), None)] if 0.1 <= slip < 0.15 else []
    for line in missed:
        enter(line)
    for fix in rng.sample(fixes, len(fixes)):
        service.corrections.store(ME, id, service.corrections.correction(ME, *fix, ""))
    assert essentials(service.games.state(ME, id)) == essentials(service.games.state(ME, right))
    assert service.transfer.export_plog(ME, id) == service.transfer.export_plog(ME, right)
    with closing(Service(db)) as reopened:
        assert reopened.games.state(ME, id) == service.games.state(ME, id)


def test_a_longer_log_adds_its_events_and_a_fork_is_refused(service, other_service):
    id = service.transfer.import_plog(ME, text("classic", "Ann: 4")).id

    def send(**how):
        return other_service.transfer.import_log(ME, id, service.transfer.export_log(ME, id), **how)

    assert [send().status, send().status] == ["created", "unchanged"]
    service.recording.type_line(ME, id, "Bob: 5")
    assert send().status == "extended"
    service.recording.type_line(ME, id, "Cy: 6")
    other_service.recording.type_line(ME, id, "Cy: 7")
    with pytest.raises(ConflictError, match="seq 5"):
        send()
    assert other_service.upkeep.verify(ME, send(as_new=True).id).ok


def test_a_fingerprint_catches_a_rewritten_chain(service, cli, tmp_path):
    id = service.transfer.import_plog(ME, text("classic", "Ann: 4", "Bob: 5")).id
    noted = service.games.state(ME, id)["fingerprint"]
    service.recording.type_line(ME, id, "Cy: 6")
    assert "unchanged up to event 4" in cli("verify", "--against", noted.upper())

    events = [json.loads(line) for line in write_jsonl(service.transfer.export_log(ME, id)).splitlines()]
    events[2]["cards"], head, path = ["3"], GENESIS, tmp_path / "forged.jsonl"
    path.write_text("\n".join(map(json.dumps, events)))
    assert "Event 3" in cli("verify", path, status=1)
    with pytest.raises(UnreadableError, match="altered"):
        service.transfer.import_log(ME, *read_jsonl(path.read_bytes()))
    for event in events:
        del event["hash"]
        event["hash"] = head = link(head, encode(event))
    path.write_text("\n".join(map(json.dumps, events)))
    assert "All intact" in cli("verify", path)
    assert "was changed at or before event 4" in cli("verify", path, "--against", noted, status=1)


@pytest.mark.parametrize(
    "save",
    [
        lambda log: log.encode("utf-16"),
        lambda log: log.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        lambda log: "\n".join(json.dumps(json.loads(line), sort_keys=True) for line in log.splitlines()).encode(),
    ],
)
def test_a_log_as_editors_save_it_keeps_its_hashes(service, save):
    id = service.transfer.import_plog(ME, text("classic", "Ann: 4 {Zoë's\u2028note}")).id
    log = service.transfer.export_log(ME, id)
    assert read_jsonl(save(write_jsonl(log))) == (id, log)
