"""Games going from one store to another: departures, backups, and the log that a phone judges by."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from presidentlog import limits
from presidentlog.samples import sample_files
from presidentlog_api.phone.engine import Engine
from presidentlog_schemas.backups import CONTENTS
from tests.service.live.test_stream_state import following, states
from tests.support.club import backup_of

RESULT = "Result: Ann, Bob, Cy, Dee"
CLUB = "https://cards.example.org/"


def repacked(data, change):
    """`change` takes a member's name and bytes, and gives those of what stands in its place, or None."""
    packed = BytesIO()
    with ZipFile(BytesIO(data)) as old, ZipFile(packed, "w", ZIP_DEFLATED) as new:
        for member in filter(None, (change(name, old.read(name)) for name in old.namelist())):
            new.writestr(*member)
    return packed.getvalue()


def test_a_game_that_has_left_is_read_but_not_written_until_it_is_taken_back(api):
    game = api.new_game("classic", "Ann: 4").seat("owner")
    assert game.post("departure", {"to": CLUB, "expected_version": 2}, 409)["code"] == "version_conflict"
    assert "moved_to" not in game.state
    game.post("departure", {"to": CLUB, "expected_version": 3}, 204)
    assert game.seat("Bob").state["moved_to"] == CLUB
    writes = {"actions": {"type": "pass", "player": "Bob"}, "annotations": {"text": "hm"}, "undo": {}, "archive": {}}
    for path, body in writes.items():
        refusal = game.post(path, body, 409)
        assert (refusal["code"], CLUB in refusal["detail"]) == ("moved", True)
    game.call("DELETE", "departure", status=204)
    assert game.act("pass", "Bob")["version"] == 4


def test_a_game_comes_back_from_the_club_with_what_was_added_there(api, other):
    game = api.new_game("classic", "Ann: 4").seat("owner")
    at_club = other.imported(game.get("export?format=jsonl"))
    game.post("departure", {}, 204)
    at_club.say("Bob: 9")
    assert api.post("imports", at_club.get("export?format=jsonl"), 200)["status"] == "extended"
    assert (game.state["turn"], game.state["moved_to"]) == ("Cy", "")


def test_only_imports_may_be_sent_from_another_site_and_they_still_need_the_owners_token(api):
    asking = {"Origin": "https://app.example.org", "Access-Control-Request-Method": "POST"}
    nobody = api.using(None)
    allowed = nobody.request("OPTIONS", "imports", headers=asking)
    assert (allowed.status_code, allowed.headers["Access-Control-Allow-Origin"]) == (200, "*")
    assert "Access-Control-Allow-Credentials" not in allowed.headers
    refused = nobody.request("POST", "imports", "Players: A, B, C")
    assert (refused.status_code, refused.headers["Access-Control-Allow-Origin"]) == (401, "*")
    for path in ("games", "backup", "phones"):
        assert "Access-Control-Allow-Origin" not in nobody.request("OPTIONS", path, headers=asking).headers


def test_a_backup_gives_another_store_the_same_games_league_and_rules_and_only_once(api, other):
    games = [api.new_game("classic", result).seat("owner") for result in (RESULT, "Result: Dee, Cy, Bob, Ann", RESULT)]
    games[0].post("archive")
    games[1].post("departure", {"to": CLUB}, 204)
    api.post("merges", {"name": "Dee", "into": "Cy"}, 204)
    api.post("saved-rules", {"name": "Ours", "rules": "classic, revolution"})
    data = backup_of(api)
    for status in ("created", "unchanged"):
        restored = other.post("restorations", data, 200)
        assert [(each["id"], each["status"]) for each in restored["games"]] == [(game.id, status) for game in games]
        for path in ("games", "games?archived=true", "standings", "saved-rules", f"games/{games[1].id}/state"):
            assert {**other.get(path), "next": None} == {**api.get(path), "next": None}, path


def test_a_backup_undoes_nothing_newer_and_names_a_game_that_has_forked(api, other):
    ahead, forked = (api.new_game("classic", "Ann: 4").seat("owner") for _ in range(2))
    api.post("saved-rules", {"name": "Ours", "rules": "classic"})
    other.post("restorations", backup_of(api), 200)
    other.post("saved-rules", {"name": "Ours", "rules": "pa"})
    for game in (ahead, forked):
        other.post(f"games/{game.id}/notation", {"text": "Bob: 9"})
    forked.say("Bob: 5")
    ahead.post("departure", {}, 204)
    restored = other.post("restorations", backup_of(api), 200)
    assert [(each["name"], "at seq 4" in each["message"]) for each in restored["left_out"]] == [(forked.id, True)]
    assert other.post(f"games/{ahead.id}/notation", {"text": "Cy: 10"})["version"] == 5
    assert other.get("saved-rules")["saved"] == [{"name": "Ours", "rules": "pa"}]


def test_a_backup_shows_the_owner_no_hidden_hand(api):
    game = api.new_game("classic", "Round 1")
    game.seat("Bob").say("Bob: holds 3 3 3 3 5 5 5 6 6 6 6 8 8")
    with ZipFile(BytesIO(backup_of(api))) as archive:
        log = archive.read(f"{game.id}.jsonl").decode()
    assert ("digests" in log, "secrets" in log) == (True, False)


def test_a_damaged_game_is_named_and_keeps_no_other_out_of_a_backup(api, other, service):
    damaged, sound = api.new_game("classic", "Ann: 4"), api.new_game("classic", "Ann: 4")
    with service.store.writing() as db:
        db.execute("DROP TRIGGER events_never_change")
        db.execute("UPDATE events SET body = 'x' WHERE game = ? AND seq = 3", [damaged.id])
    assert api.request("GET", "backup").headers["Games-Left-Out"] == "1"
    restored = other.post("restorations", backup_of(api), 200)
    assert [each["id"] for each in restored["games"]] == [sound.id]
    assert [(each["name"], "not backed up" in each["message"]) for each in restored["left_out"]] == [(damaged.id, True)]


def test_a_backup_that_was_unpacked_and_zipped_again_in_a_folder_is_read(api, other):
    api.new_game("classic", RESULT)
    data = repacked(backup_of(api), lambda name, data: (f"backup/{name}", data.replace(b"\n", b"\r\n")))
    assert len(other.post("restorations", data, 200)["games"]) == 1


@pytest.mark.parametrize(
    ("contents", "said"),
    [
        (None, "is not a backup"),
        (b"[", "not JSON"),
        (b"[]", "Invalid input"),
        (b'{"format": 4}', "newer presidentlog"),
        ({"saved_rules": {"Ours": "chess"}}, "chess"),
        ({"merged": {"ann": "A: B"}}, "A: B"),
    ],
)
def test_a_backup_with_a_bad_list_of_contents_stores_nothing(api, other, contents, said):
    api.new_game("classic", RESULT)

    def change(name, data):
        if name != CONTENTS:
            return name, data
        return contents and (name, json.dumps(json.loads(data) | contents) if isinstance(contents, dict) else contents)

    assert said in other.post("restorations", repacked(backup_of(api), change), 400)["detail"]
    assert other.get("games")["games"] == []


def test_no_altered_or_shortened_backup_gives_a_server_error_or_an_altered_game(api, other):
    game = api.new_game("classic", "Ann: 4")
    data = backup_of(api)
    flipped = (data[:at] + bytes([data[at] ^ 0x55]) + data[at + 1 :] for at in range(0, len(data), 3))
    statuses = {other.request("POST", "restorations", each).status_code for each in [b"", data[:200], *flipped]}
    assert statuses <= {200, 400, 413}
    assert other.get(f"games/{game.id}/export?format=jsonl") == game.get("export?format=jsonl")


def test_a_backup_that_unpacks_past_the_limit_is_refused(api, monkeypatch):
    api.new_game("classic", RESULT)
    monkeypatch.setattr(limits, "UNPACKED_BACKUP", limits.UNPACKED_BACKUP._replace(most=500))
    assert "once it is unpacked" in api.post("restorations", backup_of(api), 413)["detail"]


def test_import_reads_a_backup_and_says_what_it_left_out(api, cli, tmp_path):
    kept, lost = api.new_game("classic", RESULT), api.new_game("classic", RESULT)
    data = repacked(backup_of(api), lambda name, data: None if lost.id in name else (name, data))
    (tmp_path / "backup.zip").write_bytes(data)
    said = cli("import", "backup.zip", "--db", "new.db", status=1)
    assert f"stored as {kept.id}" in said and f"'{lost.id}' was left out. It is missing" in said
    (tmp_path / "backup.zip").write_bytes(data[:300])
    assert "damaged or cut short" in cli("import", "backup.zip", "--db", "new.db", status=2)


def test_the_samples_are_stored_once_and_count_in_no_standings(api):
    first = api.post("samples", status=200)
    assert len(first["games"]) == len(sample_files())
    assert api.post("samples", status=200) == first
    assert api.get("standings")["players"] == api.get("games")["games"] == []


def test_a_state_brings_as_much_of_the_log_as_a_copy_lacks(api):
    game = api.new_game("classic", "Ann: 4")
    assert "log" not in game.state
    held = game.state["fingerprint"]
    game.say("Bob: 9")
    lines = game.get("export?format=jsonl").splitlines()
    assert game.get(f"state?log_since={held}")["log"] == {"after": 3, "lines": lines[3:]}
    assert game.get(f"state?log_since={game.state['fingerprint']}")["log"] == {"after": 4, "lines": []}
    for unknown in ("0", "", "what", "99" + held, held[:-1] + "x"):
        assert game.get(f"state?log_since={unknown}")["log"] == {"after": 0, "lines": lines}
    with following(game, f"state=true&log_since={held}") as stream:
        assert [state["log"]["after"] for state in states(next(stream))] == [3]
        game.say("Cy: 10")
        assert [(state["log"]["after"], len(state["log"]["lines"])) for state in states(next(stream))] == [(4, 1)]


@pytest.mark.parametrize("holder", ["owner", "host", "Bob", "Cy"])
def test_a_copy_of_the_log_shows_its_holder_what_the_server_does_and_no_more(api, holder, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    game = api.new_game("classic", "Round 1")
    game.seat("Bob").say("Bob: holds 3 3 3 3 5 5 5 6 6 6 6 8 8")
    game.say("Ann: 4")
    state = game.seat(holder).get("state?log_since=0")
    log = "\n".join(state.pop("log")["lines"])
    assert ("secrets" in log) == (holder == "Bob")
    engine = Engine()
    assert engine.open_copy(log, state["you"]["role"], state["you"]["player"], state["you"]["mark"]) is None
    assert json.loads(engine.answer("GET", f"/api/v1/games/{game.id}/state", "{}", b"")[2]) == state
    assert "altered" in engine.open_copy(log.replace('["4"]', '["5"]'), "host", "", "")
    engine.close()
