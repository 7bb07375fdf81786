"""Whatever a file holds, reading it gives a result or an error of our own."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import get_args

from hypothesis import given
from hypothesis import strategies as st

from presidentlog import UnreadableError, parse_game
from presidentlog.answers.table import RecordersView
from presidentlog.checking.jsonl import read_jsonl
from presidentlog.log.chain import GENESIS, encode, link
from presidentlog.log.files import load_log
from presidentlog.log.game_view import GameView
from presidentlog.log.roles import PUBLIC
from presidentlog.log.transcript import write_plog
from presidentlog.plain_words.vocabulary import Kind, phrases
from presidentlog.rules.choosing import parse_rules
from presidentlog.rules.rulebooks import RULEBOOKS
from presidentlog.rules.rules_file import read_rules_file
from presidentlog.service.caller import Caller
from presidentlog.service.study.views.replays import whole_game
from presidentlog.service.table.views.state import game_state
from presidentlog_schemas.game_files import report_file

NAMES = st.sampled_from(["Ann", "Bob", "Cy", "Dee", "Dee", "Eve"])
SAID = (
    "pass|pass|7|9|9 9|?|? ?|JK|2|8|deals|joins|leaves|out|skipped|has 0 left|has 1 left|has cards left|has 13|has 2|"
    'holds 7 7|shows 9|gives 2 to Ann|gives 3 3 to Dee|drops to last|scores -1|7 {[then "Bob: 9"] note}'
)
ALONE = (
    "gap|clear|all pass|redeal|end|Round 1|Round 2|Round 3|Result: Bob, Ann, Cy, Dee|Result: Cy|{note}|"
    "Seats: Dee, Cy, Bob, Ann|Places: Cy, Ann, Dee, Bob|Rules: party"
)
LINES = st.builds("{}: {}".format, NAMES, st.sampled_from(SAID.split("|"))) | st.sampled_from(ALONE.split("|"))
VALUES = st.sampled_from(
    [None, True, -1, 0, 1, 2, 5, 63, 10**30, 1.5, "", "x", "play", "start", [], [[]], [9], ["?"], {}]
)


@given(st.binary(max_size=60) | st.text(max_size=60).map(lambda text: f"Players: Ann, Bob, Cy\n{text}".encode()))
def test_any_bytes_get_a_report(data):
    report = report_file("-", data)
    assert (report.error is None) != (report.findings is None)


@given(st.sampled_from(list(RULEBOOKS)), st.lists(LINES, min_size=10, max_size=40))
def test_any_readable_lines_are_written_back_with_the_same_meaning(rules, lines):
    check_is_written_back(rules, lines)


WORDS = st.one_of(
    NAMES,
    st.sampled_from(
        ["7", "7s", "2", "a", "9's", "?", "2x7", "JK=9", "5-6-7", "1.", "(", ")", "[21:03]", "{note}", ":"]
    ),
    *(st.sampled_from(phrases(kind)) for kind in get_args(Kind)),
)
CARD_WORDS = st.sampled_from([*phrases("article", "count", "rank", "plural", "suit", "of"), "two", "three", "9"])
VERBS = st.sampled_from(phrases("act", "cards", "gives", "place", "joins", "out with", "colon", "dash"))
SENTENCES = st.builds(lambda name, verb, rest: [name, verb, *rest], NAMES, VERBS, st.lists(CARD_WORDS, max_size=2))


@given(st.sampled_from(list(RULEBOOKS)), st.lists((SENTENCES | st.lists(WORDS, max_size=5)).map(" ".join), min_size=10))
def test_any_plain_words_are_refused_or_written_back_with_the_same_meaning(rules, lines):
    check_is_written_back(rules, lines)


def check_is_written_back(rules, lines):
    text = f"Rules: {rules}\nPlayers: Ann, Bob, Cy, Dee\n"
    for line in lines:
        with suppress(UnreadableError):
            parse_game(text + line)
            text += line + "\n"
    game = parse_game(text)
    again = parse_game(str(game))
    assert [finding.code for finding in again.findings] == [finding.code for finding in game.findings]
    assert (again.rounds, again.scores, str(again)) == (game.rounds, game.scores, str(game))


@given(
    st.lists(
        st.sampled_from([*'=[]{}",.\n #', "extends", '"pa"', "options", "titles", "points", "target", "1", "true"])
    )
)
def test_any_rules_file_gives_rules_or_a_line(parts):
    try:
        rules = read_rules_file('extends = "classic"\n' + "".join(parts)).rules
    except UnreadableError as error:
        assert error.line
    else:
        assert parse_rules(str(rules)) is rules


@cache
def fixture_log():
    return (Path(__file__).parents[1] / "fixtures/format-1/evening.jsonl").read_text(encoding="utf-8").splitlines()


@given(st.data())
def test_a_log_with_a_good_chain_and_any_content_is_refused_or_can_be_shown(data):
    events = [json.loads(line) for line in fixture_log()]
    event = data.draw(st.sampled_from(events))
    holder = event["action"] if "action" in event and data.draw(st.booleans()) else event
    holder[data.draw(st.sampled_from(sorted(holder)))] = data.draw(VALUES)
    head = GENESIS
    for each in events:
        each["hash"] = head = link(head, encode({k: v for k, v in each.items() if k not in ("hash", "secrets")}))
    try:
        game = load_log(read_jsonl("\n".join(map(json.dumps, events))))
    except UnreadableError as error:
        assert error.message
    else:
        view = GameView(game, PUBLIC)
        assert game_state(view, Caller(PUBLIC), RecordersView(None, {}, []), None, None).public.version == len(events)
        assert whole_game(view).players
        assert write_plog(view)
