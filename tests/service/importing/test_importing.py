"""A file that comes again, goes on, or differs. In these files `|` ends a line."""

import json
import time
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from presidentlog.log.chain import GENESIS, encode, link
from presidentlog.service.importing.batch import Batch
from tests.support.client import GameClient

HEAD = "Date: 2026-03-06|Rules: classic|Players: Ann, Bob, Cy|"
ONE = "Ann: 4|Bob: 5|Result: Bob, Ann, Cy|"
TWO = ONE + "Dee: joins|Round 2|Result: Dee, Cy, Bob, Ann {Beginner's luck}|"
SHEET = "Date,1st,2nd,3rd,4th|2026-03-06,Bob,Ann,Cy|,Dee,Cy,Bob,Ann|2026-03-13,Cy,Ann,Bob|"


def send(api, text, status=201, query=""):
    return api.post(f"imports?{query}", text.replace("|", "\n"), status)


def preview(api, text, query=""):
    return api.post(f"imports/previews?{query}", text.replace("|", "\n"), 200)


def rounds_played(api):
    return {each["name"]: each["rounds"] for each in api.get("standings")["players"]}


@pytest.mark.parametrize("head", [HEAD, HEAD.partition("|")[2], HEAD.replace("2026-03-06", "2026-02-30")])
def test_a_file_that_goes_on_adds_to_its_game(api, cli, head):
    first, second = send(api, head + ONE), send(api, head + TWO, 200)
    assert (second["id"], second["status"]) == (first["id"], "extended")
    for text in (TWO, ONE, "Ann: 4"):
        assert send(api, head + text, 200)["status"] == "unchanged"
    assert rounds_played(api) == {"Ann": 2, "Bob": 2, "Cy": 2, "Dee": 1}
    copy = send(api, head + TWO, query="as_new=true")
    assert api.get(f"games/{first['id']}/export") == api.get(f"games/{copy['id']}/export")
    assert "Checked 2 games" in cli("verify")


def test_it_may_be_spelt_another_way_and_bring_notes_and_headers(api):
    id = send(api, "Game: Friday|Pub: Crown|" + HEAD + ONE)["id"]
    words = "Season: Spring|Pub: Swan|Date: 6 March 2026|Rules: classic|Players: ann, bob and cy|"
    words += "ann 4 {Low}|bob plays a five"
    answer = send(api, words, 200)
    assert (answer["id"], answer["status"], answer["warnings"]) == (
        id,
        "extended",
        [f"Game {id} keeps its 'Pub: Crown'."],
    )
    assert {"Game: Friday", "Season: Spring", "Ann: 4 {Low}"} < set(api.get(f"games/{id}/export").splitlines())
    assert send(api, words + "|cy wins, bob, ann", 409)["code"] == "fork"


def test_a_file_that_differs_says_where_and_may_be_kept_as_a_copy(api):
    id = send(api, HEAD + TWO)["id"]
    mended = HEAD + TWO.replace("Bob: 5", "Bob: 6")
    refusal = send(api, mended, 409)
    assert (refusal["code"], refusal["line"]) == ("fork", 5)
    assert "At line 5, the file has 'Bob: 6' where the stored game has 'Bob: 5'." in refusal["detail"]
    assert "the rules 'pa'" in send(api, (HEAD + TWO).replace("classic", "pa"), 409)["detail"]
    assert [(game["status"], game["stored_as"]) for game in preview(api, mended)["games"]] == [("differs", id)]
    copy = send(api, mended, query="keep_both=true")["id"]
    assert send(api, mended + "end", 200)["id"] == copy != id


def test_other_games_of_the_same_evening_are_their_own(api):
    id = send(api, "Game: Early|" + HEAD + ONE)["id"]
    assert send(api, "Game: Late|" + HEAD + ONE)["warnings"] == []
    assert send(api, HEAD.replace("06", "07") + ONE)["warnings"] == []
    assert send(api, HEAD.replace("Cy", "Cy, Dee") + "Ann: 4")["warnings"] == []
    assert f"Game {id} has the same date and players" in send(api, "Game: Early|" + HEAD + "Ann: 7")["warnings"][0]


def test_a_game_with_no_date_is_recognised_on_a_later_day_only_by_much(api):
    head = HEAD.partition("|")[2]
    send(api, head + "Result: Bob, Ann, Cy", query="today=2026-03-06")
    send(api, head + "Result: Bob, Ann, Cy|Round 2|Result: Cy, Ann, Bob", query="today=2026-03-13")
    send(api, head + "Results: Bob, Ann|Hand 2|Results: Cy, Ann|Hand 3", 200, query="today=2026-03-14")
    assert [(game["date"], game["rounds"]) for game in api.get("games")["games"]] == [
        ("2026-03-13", 3),
        ("2026-03-06", 1),
    ]


@pytest.mark.parametrize(("date", "play"), [("Date: 06/03/26|", ONE), ("", TWO), ("Date: 6 March|", TWO)])
def test_a_file_whose_date_is_mended_dates_its_game(api, date, play):
    id = send(api, date + HEAD.partition("|")[2] + play)["id"]
    assert send(api, HEAD + play, 200)["id"] == id
    assert [game["date"] for game in api.get("games")["games"]] == ["2026-03-06"]


def test_a_mended_first_result_is_not_taken_for_another_game(api):
    results = "Results: Ann, Bob, Cy|Hand 2: Cy, Bob, Ann"
    send(api, HEAD + results)
    assert send(api, HEAD + results.replace("Ann, Bob", "Bob, Ann"), 409)["line"] == 4


def test_a_sheet_brings_its_new_columns(api):
    id = send(api, "Date,1st,2nd,3rd|2026-03-06,Bob,Ann,Cy")["id"]
    wider = "Date,1st,2nd,3rd,Season,Notes|2026-03-06,Bob,Ann,Cy,Spring,Close"
    assert send(api, wider, 200, "rules=classic")["warnings"] == [f"Game {id} keeps its rules, 'pa'."]
    assert {"Season: Spring", "Result: Bob, Ann, Cy {Close}"} < set(api.get(f"games/{id}/export").splitlines())


def test_a_live_game_goes_on_from_its_export_and_no_hidden_card_is_told(api):
    game = api.new_game("classic", "Round 1", players=["Ann", "Bob", "Cy"])
    game.seat("Bob").say("Bob: holds " + "3 4 5 6 7 8 9 10 J Q K A 2 3 4 5 6")
    game.say("Ann: 4", "Bob: 5")
    assert send(api, game.get("export") + "Cy: 9", 200)["id"] == game.id
    assert (game.lines[-1], game.state["turn"]) == ("Cy: 9", "Ann")
    api.post(f"games/{game.id}/departure", {}, 204)
    assert send(api, game.get("export") + "Ann: K", 409)["code"] == "moved"


def test_a_sheet_adds_only_what_is_new(api, cli):
    first = send(api, SHEET.partition("|,")[0], query="rules=classic")
    assert preview(api, SHEET)["counts"] == {"extended": 1, "created": 1}
    second = send(api, SHEET, query="rules=classic")
    assert [(game["id"] == first["id"], game["status"]) for game in second["games"]] == [
        (True, "extended"),
        (False, "created"),
    ]
    assert {game["status"] for game in send(api, SHEET.replace(",", ";").lower(), 200)["games"]} == {"unchanged"}
    assert rounds_played(api) == {"Ann": 3, "Bob": 3, "Cy": 3, "Dee": 1}
    assert "Checked 2 games" in cli("verify")


def test_a_sheet_knows_a_game_that_was_recorded_in_full(api):
    id = send(api, "Game: Friday|" + HEAD + ONE + "Round 2|Cy: 3")["id"]
    send(api, "Date,1st,2nd,3rd|2026-03-06,Bob,Ann,Cy|,Cy,Bob,Ann", 200)
    assert api.get(f"games/{id}/export").endswith("Cy: 3\nResult: Cy, Bob, Ann\n")


def test_a_sheet_is_stored_whole_or_not_at_all(api):
    send(api, SHEET + "2026-03-20,Cy,Ann", 400)
    assert api.get("games")["games"] == []
    send(api, SHEET)
    mended = SHEET.replace("Cy,Ann,Bob", "Ann,Cy,Bob") + "2026-03-10,Ann,Bob,Cy"
    assert (
        "At row 4, the file has Ann, Cy, Bob where the stored game has Cy, Ann, Bob."
        in send(api, mended, 409)["detail"]
    )
    assert len(api.get("games")["games"]) == 2
    statuses = [game["status"] for game in send(api, mended, query="keep_both=true")["games"]]
    assert statuses == ["unchanged", "created", "created"]


@pytest.mark.parametrize(("before", "rival"), [("", TWO), (ONE, TWO)])
def test_an_import_that_is_overtaken_looks_again(api, monkeypatch, before, rival):
    if before:
        send(api, HEAD + before)
    add = Batch.add

    def add_after_a_rival(batch, change):
        monkeypatch.setattr(Batch, "add", add)
        send(api, HEAD + rival, 200 if before else 201)
        add(batch, change)

    monkeypatch.setattr(Batch, "add", add_after_a_rival)
    assert send(api, HEAD + TWO, 200)["status"] == "unchanged"
    assert rounds_played(api)["Ann"] == 2


def test_a_retry_gets_the_sheets_first_answer(api):
    first = api.post("imports", SHEET.replace("|", "\n"), key="once")
    assert api.post("imports", SHEET.replace("|", "\n"), key="once") == first


def test_names_are_offered_matched_and_remembered(api):
    send(api, "Date: 2026-01-01|Players: Anna, Bob, Zoë, Cy|Results: Anna, Bob, Zoë")
    sheet = "Date,1st,2nd,3rd,4th,5th|2026-03-06,Bobby,Zoe,cy,Ann,Anna|"
    offered = {each["written"]: (each["known"], each["is_sure"]) for each in preview(api, sheet)["names"]}
    assert offered == {"Bobby": (["Bob"], False), "Zoe": (["Zoë"], False), "cy": (["Cy"], True)}
    assert "Two players are called" in send(api, sheet, 400, "match=Ann:Anna")["detail"]
    id = send(api, sheet, query="match=Bobby:Bob&match=cy:Cy")["id"]
    assert api.get(f"games/{id}")["players"] == ["Bob", "Zoe", "Cy", "Ann", "Anna"]
    assert send(api, sheet + ",Anna,Ann,cy,Zoe,Bobby", 200)["id"] == id
    assert rounds_played(api)["Bob"] == 3


def test_a_preview_stores_nothing_and_points_at_the_fault(api):
    (game,) = preview(api, "Players: Ann, Bob and Cy|Ann two fours, Bob nines")["games"]
    assert game["lines"] == ["Round 1", "Ann: 4 4", "Bob: 9 9"]
    fault = preview(api, HEAD + "Ann plays well")["fault"]
    assert (fault["line"], fault["cells"]) == (4, ["Ann plays well"])
    fault = preview(api, "Date,1st,2nd,3rd|1/2/26,Ann,Bob,Cy")["fault"]
    assert (fault["code"], fault["line"], fault["cells"][fault["column"]]) == ("date_order", 2, "1/2/26")
    assert api.get("games")["games"] == []


def test_a_game_is_undated_until_somebody_dates_it(api, cli):
    created = send(api, HEAD.replace("2026-03-06", "01/02/26") + ONE)
    assert "listed as undated" in created["warnings"][0]
    assert [game["date"] for game in api.get("games")["games"]] == [None]
    assert "undated" in cli("games")
    assert api.get("games?until=2030-01-01")["games"] == []
    GameClient(api.http, created).post("setup", {"headers": {"Date": "1 Feb 26"}})
    assert [game["date"] for game in api.get("games?until=2030-01-01")["games"]] == ["2026-02-01"]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="The time zone cannot be set here.")
def test_a_file_with_no_date_takes_the_local_day_and_keeps_it_wherever_it_goes(cli, tmp_path):
    now = datetime.now(UTC)
    hours = 14 if now.hour >= 11 else -12
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", f"FAR{-hours}")
        time.tzset()
        id = json.loads(cli("import", "-", "--json", input="Players: Ann, Bob, Cy"))["id"]
    time.tzset()
    cli("import", "-", "--db", "other.db", input=cli("export", id, "--format", "jsonl"))
    day = json.loads(cli("games", "--json", "--db", "other.db"))["date"]
    assert day == (now + timedelta(hours=hours)).date().isoformat() != now.date().isoformat()


def test_a_log_from_a_release_that_left_its_date_as_written_still_opens(api):
    start = {
        "seq": 1,
        "at": "2026-05-01T10:00:00.000Z",
        "by": "owner",
        "action_id": 1,
        "type": "game_started",
        "format": 1,
    }
    stored = json.loads(api.get(f"games/{send(api, HEAD)['id']}/export?format=jsonl"))
    event = {key: value for key, value in stored.items() if key != "hash"} | start
    event |= {"game": "earlier", "headers": [["Date", "3/14/26"]]}
    api.post("imports", encode(event | {"hash": link(GENESIS, encode(event))}))
    assert api.get("games/earlier")["date"] == "2026-03-14"


NAMES = [
    "Zoë",
    "小林",
    "=1+1",
    "007",
    "TRUE",
    "May 5",
    "'t Hart",
    "-",
    'Al "Ace"',
    "Cy & Dee",
    "Total",
    "@home",
    "Al/Jo",
    "None",
]


@settings(max_examples=6, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.randoms())
def test_the_csv_that_is_written_reads_back_the_same(cli, tmp_path_factory, rng):
    folder = tmp_path_factory.mktemp("stores")
    ours, theirs, sheet = folder / "ours.db", folder / "theirs.db", folder / "league.csv"
    for _ in range(4):
        players, rules = rng.sample(NAMES, 4), rng.choice(["classic, revolution", "kamikaze", "dalmuti"])
        head = [f"Date: {rng.choice(['2026-03-06', 'sometime'])}", rng.choice(["", "Game: =cmd", "Season: March 2026"])]
        lines = [*head, f"Rules: {rules}", f"Players: {', '.join(players)}", "# Cy & Dee: a team"]
        for number in (1, 2):
            rng.shuffle(players)
            lines += [f"Round {number}", f"Result: {', '.join(players[: 1 if rules == 'kamikaze' else 4])}"]
        cli("import", "-", "--as-new", "--db", ours, input="\n".join(lines))
    cli("export", "--all", "-o", sheet, "--db", ours)
    assert sheet.read_bytes().startswith("\ufeffDate,".encode())
    assert not any(f",{start}" in sheet.read_text(encoding="utf-8") for start in ("=", "@", "007", "TRUE", "May 5"))
    cli("import", sheet, "--db", theirs)
    assert cli("export", "--all", "--format", "csv", "--db", theirs).encode() == sheet.read_bytes()
    assert cli("import", sheet, "--db", ours).count("already stored") == 4
