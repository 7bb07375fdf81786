import json
import random
from contextlib import closing

import pytest

from presidentlog.answers.showing import show_action
from presidentlog.checking.jsonl import read_jsonl
from presidentlog.errors import ConflictError, UnreadableError
from presidentlog.inputs import Terms, TypedLine
from presidentlog.json_form import to_json
from presidentlog.log.chain import GENESIS, encode, link
from presidentlog.log.files import NotationFile
from presidentlog.notation.lines import write_line
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER as ME
from presidentlog_schemas.actions import SentAction
from presidentlog_schemas.game_files import write_export
from tests.support.simulation import hidden, plog, random_game
from tests.support.tables import DEPTH, text


def recorded(service, game, actions):
    id = service.commands.games.create(ME, game.state.table.names, actions[0].rules, {}).game
    for action in actions[1:]:
        service.commands.recording.act(ME, id, SentAction(show_action(action, game.state.table.names)))
    return id


def essentials(state):
    with_ids = ("id", "version", "fingerprint", "last", "last_play", "undo", "recorded_elsewhere", "trick")
    return {key: value for key, value in to_json(state).items() if key not in with_ids}


@pytest.mark.parametrize("seed", range(0, 84 * DEPTH, 7))
def test_the_store_gives_back_the_live_game_and_both_exports_round_trip(seed, db, service, other_service):
    game = random_game(seed, rounds=2)
    actions = hidden(game.actions, random.Random(seed), hands=0.5, gifts=0.5, suits=True)
    id = recorded(service, game, actions)
    with closing(Service(db)) as reopened:
        assert reopened.views.games.state(ME, id) == service.views.games.state(ME, id)
    assert service.views.checks.verify(ME, id)[:2] + service.views.checks.verify(ME, id).notes == (id, True)

    written = service.views.games.export(ME, id, "plog")
    assert written == plog(actions)
    assert service.commands.imports.import_file(ME, NotationFile(written))[::2] == (id, "unchanged", ())
    copy = other_service.commands.imports.import_file(ME, NotationFile(written)).id
    assert other_service.views.games.export(ME, copy, "plog") == written
    assert essentials(other_service.views.games.state(ME, copy)) == essentials(service.views.games.state(ME, id))

    log = service.views.games.export(ME, id, "jsonl")
    other_service.commands.imports.import_file(ME, read_jsonl(write_export(log)))
    assert other_service.views.games.export(ME, id, "jsonl") == log


@pytest.mark.parametrize("seed", range(0, 90 * DEPTH, 5))
def test_a_corrected_round_has_the_same_state_as_one_recorded_right(seed, db, service):
    game, rng = random_game(seed, rounds=1), random.Random(seed)
    actions = hidden(game.actions, rng, suits=True)
    actions = actions[: rng.randint(len(actions) // 2, len(actions))]
    right = recorded(service, game, actions)
    id = recorded(service, game, actions[:2])

    def enter(line):
        return service.commands.recording.type_line(ME, id, line, Terms(let_stand=True)).action_id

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
    corrections = service.commands.corrections
    for op, target, line in rng.sample(fixes, len(fixes)):
        corrections.store(ME, id, corrections.correction(ME, op, target, line and TypedLine(line), ""))
    assert essentials(service.views.games.state(ME, id)) == essentials(service.views.games.state(ME, right))
    assert service.views.games.export(ME, id, "plog") == service.views.games.export(ME, right, "plog")
    with closing(Service(db)) as reopened:
        assert reopened.views.games.state(ME, id) == service.views.games.state(ME, id)


def test_a_longer_log_adds_its_events_and_a_fork_is_refused(service, other_service):
    id = service.commands.imports.import_file(ME, NotationFile(text("classic", "Ann: 4"))).id

    def send(**how):
        return other_service.commands.imports.import_file(ME, service.views.games.export(ME, id, "jsonl"), **how)

    assert [send().status, send().status] == ["created", "unchanged"]
    service.commands.recording.type_line(ME, id, "Bob: 5")
    assert send().status == "extended"
    service.commands.recording.type_line(ME, id, "Cy: 6")
    other_service.commands.recording.type_line(ME, id, "Cy: 7")
    with pytest.raises(ConflictError, match="seq 5"):
        send()
    assert other_service.views.checks.verify(ME, send(as_new=True).id).ok


def test_a_fingerprint_catches_a_rewritten_chain(service, cli, tmp_path):
    id = service.commands.imports.import_file(ME, NotationFile(text("classic", "Ann: 4", "Bob: 5"))).id
    noted = service.views.games.state(ME, id).public.fingerprint
    service.commands.recording.type_line(ME, id, "Cy: 6")
    assert "unchanged up to event 4" in cli("verify", "--against", noted.upper())

    events = [json.loads(line) for line in write_export(service.views.games.export(ME, id, "jsonl")).splitlines()]
    events[2]["cards"], head, path = ["3"], GENESIS, tmp_path / "forged.jsonl"
    path.write_text("\n".join(map(json.dumps, events)))
    assert "Event 3" in cli("verify", path, status=1)
    with pytest.raises(UnreadableError, match="altered"):
        service.commands.imports.import_file(ME, read_jsonl(path.read_bytes()))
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
    id = service.commands.imports.import_file(ME, NotationFile(text("classic", "Ann: 4 {Zoë's\u2028note}"))).id
    log = service.views.games.export(ME, id, "jsonl")
    assert read_jsonl(save(write_export(log))) == log
