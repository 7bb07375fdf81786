"""Results as people remember them."""

import pytest

from presidentlog import UnreadableError, parse_game
from tests.support.club import evening, figures
from tests.support.tables import FOUR, after, fault, text

STAYING_PUT = "classic, reseat=off"
FIRST_AND_LAST, WINNER = ["Ann", "?", "?", "Dee"], ["Ann", "?", "?", "?"]


@pytest.mark.parametrize(
    ("written", "finish"),
    [
        ("Result: Ann, ?, ?, Dee", FIRST_AND_LAST),
        ("result: ann,?,?,dee", FIRST_AND_LAST),
        ("Ann won, Dee lost", FIRST_AND_LAST),
        ("Ann first and Dee last", FIRST_AND_LAST),
        ("Winner: Ann\nLoser: Dee", FIRST_AND_LAST),
        ("1. Ann\n2. ?\n3. ?\n4. Dee", FIRST_AND_LAST),
        ("Winner: Ann", WINNER),
        ("Ann won", WINNER),
        ("Result: Ann, ?, ?, ?", WINNER),
        ("Result: ?, ?, ?, Dee", ["?", "?", "?", "Dee"]),
        ("Result: Ann, ?, Cy, Dee", ["Ann", "Bob", "Cy", "Dee"]),
    ],
)
def test_the_places_that_somebody_remembers(written, finish):
    table = after("classic", "Round 1", written)
    assert table.finish == finish
    assert list(parse_game(str(parse_game("\n".join(table.lines)))).rounds[0].finish) == finish


def test_only_those_who_are_named_get_points():
    whole = after("classic", "Result: Ann, Bob, Cy, Dee")
    table = after("classic", "Result: Ann, ?, ?, Dee")
    assert whole.scores["Bob"] > 0
    assert table.scores == whole.scores | {"Bob": 0, "Cy": 0}


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Result: Ann, ?, Dee", "3 places for 4 players"),
        ("Result: Ann, ?, ?, ?, Dee", "5 places for 4 players"),
        ("Result: Ann, ?, ?, Ann", "listed twice"),
        ("Result: Ann, Dee", "Put ? for a place"),
        ("Ann: 4\nAnn wins", "wins the trick"),
        ("Ann won\nBob: 4", "play goes on"),
    ],
)
def test_a_result_that_could_mean_two_things_is_refused(written, said):
    with pytest.raises(UnreadableError) as refusal:
        parse_game(text("classic", "Round 1", written))
    assert said in str(refusal.value)


@pytest.mark.parametrize("rules", ["classic", "pa", "daifugo"])
@pytest.mark.parametrize("leader", FOUR.split(", "))
def test_nobody_is_accused_in_the_round_after_for_a_place_that_is_not_known(rules, leader):
    after(rules, "Result: ?, ?, ?, ?", "Round 2", f"{leader}: 5H")


def test_the_others_count_as_level_in_the_league(api):
    evening(api, "Ann, ?, ?, Dee", players=FOUR)
    rivals = {each["name"]: (each["ahead"], each["behind"]) for each in api.get("player?name=Bob")["head_to_head"]}
    assert rivals == {"Ann": (0, 1), "Dee": (1, 0)}
    assert figures(api, "rounds") == dict.fromkeys(FOUR.split(", "), 1)
    assert figures(api, "lasts") == {"Ann": 0, "Bob": 0, "Cy": 0, "Dee": 1}
    assert figures(api, "titles") == {"Ann": {"President": 1}, "Bob": {}, "Cy": {}, "Dee": {"Scum": 1}}
    ratings = figures(api, "rating")
    assert ratings["Ann"] > ratings["Bob"] == ratings["Cy"] > ratings["Dee"]


@pytest.mark.parametrize("format", ["plog", "jsonl", "csv"])
def test_it_is_recorded_exported_and_read_back(api, cli, format):
    game = api.new_game("classic")
    game.act("deal")
    game.act("result", places=FIRST_AND_LAST)
    assert game.lines[-1] == "Result: Ann, ?, ?, Dee"
    cli("import", "-", "--db", "other.db", input=game.get(f"export?format={format}"))
    assert cli("stats", "--csv", "--db", "other.db") == cli("stats", "--csv")


def test_a_forgotten_place_that_bears_on_nothing_excuses_nothing():
    assert fault(STAYING_PUT, "Result: Ann, ?, ?, Bob", "Round 2", "Cy: 4")[0] == "not_your_turn"
    assert fault(STAYING_PUT, "Result: Ann, ?, ?, Bob", "Round 2", "Cy: gives 2 to Ann")[0] == "wrong_gift"
    after(STAYING_PUT, "Winner: Ann", "Round 2", "Cy: gives 2 to Ann")
    after("pa", "Result: Ann, ?, ?, Bob", "Round 2", "Cy: gives 2 to Dee")


@pytest.mark.parametrize(
    ("rules", "result", "givers", "is_presumed"),
    [
        ("classic", "Ann, ?, ?, ?", [], True),
        (STAYING_PUT, "Ann, ?, ?, Bob", ["Bob", "Ann"], False),
        ("pa", "Ann, ?, ?, Bob", ["Bob", "Ann"], True),
    ],
)
def test_no_exchange_is_shown_that_hangs_on_a_forgotten_place(api, rules, result, givers, is_presumed):
    game = api.new_game(rules, f"Result: {result}")
    coming = game.state["next"]
    assert ([debt["player"] for debt in coming["exchange"]], coming["presumed"]) == (givers, is_presumed)
    game.act("deal")
    assert game.state["exchange"] == coming["exchange"]
    assert [seat["name"] for seat in game.state["seats"] if seat["title"]] == [n for n in ("Ann", "Bob") if n in result]
