import pytest

from presidentlog.analysis.report import report
from tests.support.tables import text


@pytest.mark.parametrize(
    ("rules", "lines", "changes"),
    [
        ("pa", ["Ann: 4", "Bob: pass", "Cy: 5", "Dee: 6", "Ann: 7", "Bob: 8"], {"pass_locks": "off"}),
        ("classic", ["Ann: 4", "Bob: 4", "Dee: 8", "Dee: 3"], {"equal": "skip", "eight_cut": "on"}),
    ],
)
def test_suggest_names_the_fewest_changes(rules, lines, changes):
    suggestion = report("-", text(rules, *lines), suggest=True).suggestion
    assert changes in suggestion.changes
    assert suggestion.message.startswith("This game is legal with ")


def test_suggest_says_when_nothing_helps():
    suggestion = report("-", text("kamikaze", "Ann: pass"), suggest=True).suggestion
    assert (suggestion.changes, suggestion.message) == ((), "No change of up to 3 options makes this game legal.")


def test_the_possible_plays_follow_the_pile_and_the_deck(api):
    game = api.new_game("pa", "Ann: 2 2 2", "all pass", "Ann: A A")
    plays = {" ".join(cards) for cards in game.state["plays"]}
    assert plays == {"A A", "JK", "JK JK", "KH", "A K 4 7", "6 6 6"}
    assert game.state["shape"] == "set2"


def test_the_possible_plays_follow_a_hand_for_those_who_know_it(api):
    game = api.new_game("daifugo", "Ann: 9 9")
    game.seat("Bob").act("hold", "Bob", "3C 3D 3H 4C 4D 4H 5C 5D 6C 6D KS AS JK")
    assert game.seat("Bob").state["plays"] == [["K", "K"], ["A", "A"]]
    assert ["Q", "Q"] in game.state["plays"]
