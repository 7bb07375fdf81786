"""What was remarkable, the awards, and a game in a link."""

import zlib
from base64 import urlsafe_b64encode

import pytest

import presidentlog
from presidentlog.log.files import NotationFile, view_file
from presidentlog.log.links import packed, unpacked
from presidentlog.reviews.story import story_of
from presidentlog.samples import sample_files


def story(*results):
    names = {"A": "Ann", "B": "Bob", "C": "Cy", "D": "Dee"}
    rounds = (f"Round {at}\nResult: {', '.join(map(names.get, each))}" for at, each in enumerate(results, 1))
    return story_of(
        presidentlog.parse_game("Rules: classic\nPlayers: Ann, Bob, Cy, Dee\n" + "\n".join(rounds))._history, {}
    )


def test_each_round_has_its_most_remarkable_thing():
    assert [each.remark for each in story("ABCD", "ABCD", "ACBD", "BACD", "DABC", "ABCD").rounds] == [
        None,
        "That is 2 wins in a row for Ann.",
        "That is 3 wins in a row for Ann.",
        "Bob ended Ann's run of 3 wins.",
        "Dee rose from last to first.",
        "Dee fell from first to last.",
    ]


def test_awards_are_earned():
    assert story("ABCD", "BACD").awards == []
    assert [(each.title, each.text) for each in story("ABCD", "BACD", "DCBA", "DCAB", "DCAB", "DBCA").awards] == [
        ("Comeback", "Dee climbed from 3rd after round 2 to 1st."),
        ("Longest reign", "Dee won 4 rounds in a row, from round 3."),
    ]


@pytest.mark.parametrize("path", sample_files(), ids=lambda path: path.stem)
def test_a_link_holds_the_finished_rounds_and_its_short_form_their_scores(path):
    game = presidentlog.read_game(path)
    finished = [each[:5] for each in game.rounds if each.complete]
    for text in packed(view_file(NotationFile(path.read_bytes()))):
        shared = presidentlog.parse_game(unpacked(text))
        assert [each[:5] for each in shared.rounds] == finished
        assert shared.scores == game.scores


def deflated(data):
    return urlsafe_b64encode(zlib.compress(data)).decode()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (deflated(b"Players: Ann, Bob, Cy")[:-9], "cut short"),
        ("é%20", "cut short"),
        ("", "cut short"),
        ("A" * 8_001, "The limit is 8,000 characters"),
        (deflated(b" " * 5_000_000), "The limit is 200,000 bytes"),
    ],
    ids=range(5),
)
def test_a_bad_link_is_refused(text, message):
    with pytest.raises(presidentlog.UnreadableError, match=message):
        unpacked(text)
