from datetime import date
from xml.etree import ElementTree

import pytest

from tests.support.club import evening, member
from tests.support.tables import text

NINE = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy"]
DAY = "2026-03-06"


def draw(api, players=NINE, status=200, **more):
    return api.post("nights/draws", {"players": players, **more}, status)


@pytest.mark.parametrize(("players", "tables", "sizes"), [(6, None, [6]), (7, None, [4, 3]), (9, 3, [3, 3, 3])])
def test_a_draw_seats_everyone_once_at_even_tables(api, players, tables, sizes):
    drawn = draw(api, NINE[:players], tables=tables)["tables"]
    assert (list(map(len, drawn)), sorted(name for table in drawn for name in table)) == (sizes, NINE[:players])


def test_a_random_draw_varies(api):
    assert len({frozenset(draw(api)["tables"][0]) for _ in range(12)}) > 1


def test_by_standing_the_leaders_meet_and_newcomers_sit_last(api):
    evening(api, *["Ivy, Hal, Gus, Fay"] * 2, players="Fay, Gus, Hal, Ivy", rules="pa")
    evening(api, "Eve, Dee, Cy", players="Cy, Dee, Eve", headers=["Season: Cup"])
    assert set(draw(api, by="standing", tables=3, season="Cup")["tables"][0]) == {"Cy", "Dee", "Eve"}
    drawn = draw(api, by="standing", tables=3)["tables"]
    assert (drawn[0][0], {"Ann", "Bob"} < set(drawn[2])) == ("Ivy", True)


def test_a_draw_that_cannot_be_seated_says_why(api):
    assert "9 players cannot sit at 5 tables" in draw(api, tables=5, status=400)["detail"]
    assert "ann is listed twice" in draw(api, [*NINE, "ann"], status=400)["detail"]


def test_each_scorer_runs_a_table_and_the_result_is_across_them_all(api):
    api.post("seasons", {"name": "Spring", "since": "2026-03-01", "points": [10, 4]})
    ann, dee = member(api, "Ann", "scorer"), member(api, "Dee", "scorer")
    tables = [{"players": NINE[:3], "scorer": "Ann"}, {"players": NINE[3:6], "scorer": "dee"}]
    first, second = (each["game"]["id"] for each in api.post("nights", {"tables": tables, "date": DAY})["tables"])
    ann.post(f"games/{second}/notation", {"text": "Winner: Dee"}, 403)
    ann.post(f"games/{first}/notation", {"text": "Result: Bob, Ann, Cy"})
    dee.post(f"games/{second}/notation", {"text": "Result: Eve, Fay, Dee\nRound 2\nWinner: Eve"})
    night = ann.get(f"nights/{DAY}")
    assert [(each["name"], each["points"]) for each in night["players"][:2]] == [("Eve", 20), ("Bob", 10)]
    assert [(each["scorer"], each["opens"]) for each in night["tables"]] == [("Ann", True), ("Dee", False)]
    assert (night["season"], api.get("nights")["nights"]) == ("Spring", [{"date": DAY, "tables": 2}])


@pytest.mark.parametrize(
    "second", [{"players": ["Dee"]}, {"players": ["Dee", "Eve", "Ann"]}, {"players": NINE[3:], "scorer": "Nobody"}]
)
def test_one_bad_table_starts_none(api, second):
    assert api.request("POST", "nights", {"tables": [{"players": NINE[:3]}, second]}).status_code in (400, 404, 422)
    assert api.get("games")["games"] == []


def test_the_picture_has_the_result_and_keeps_names_as_text(api):
    evening(api, "<b>&, Bob, Zoë", players="Zoë, Bob, <b>&", headers=[f"Date: {DAY}"])
    picture = ElementTree.fromstring(api.get(f"nights/{DAY}/picture"))
    words = [each.text for each in picture if each.text]
    assert words[0] == "Friday 6 March 2026"
    assert words.index("<b>&") < words.index("Bob") < words.index("Zoë")
    assert "2026-03-14" in api.get("nights/yesterday/picture", 404)["detail"]


def test_the_picture_gives_no_place_to_a_player_with_only_a_penalty(api):
    evening(api, "Ann, Bob, Cy", headers=[f"Date: {DAY}"])
    api.imported(text("classic", f"Date: {DAY}", "Round 1", "Dee: 4", "Dee: scores -2", players="Dee, Eve, Fay"))
    words = [each.text for each in ElementTree.fromstring(api.get(f"nights/{DAY}/picture")) if each.text]
    assert (words[words.index("Ann") - 1], words[words.index("Dee") - 1]) == ("1", "\N{EN DASH}")


def test_a_second_draw_numbers_its_tables_on(api):
    for _ in range(2):
        night = api.post("nights", {"tables": [{"players": NINE[:3]}, {"players": NINE[3:]}], "date": DAY})
    assert [each["game"]["title"] for each in night["tables"]] == [f"Table {number}" for number in (1, 2, 3, 4)]


def test_a_name_with_a_character_that_xml_lacks_does_not_spoil_the_picture(api):
    evening(api, "A\ufffe, B\uffff, Cy", headers=["Date: 2026-03-06"], players="A\ufffe, B\uffff, Cy")
    assert "Cy" in ElementTree.fromstring(api.get("nights/2026-03-06/picture")).itertext()


def test_a_night_whose_only_game_was_redated_does_not_blame_the_date(api):
    game = evening(api, "Ann, Bob, Cy", headers=[f"Date: {DAY}"])
    game.post("setup", {"headers": {"Date": "2026-03-07"}})
    said = api.get(f"nights/{DAY}", 404)["detail"]
    assert "another date" in said and "looks like" not in said


def test_clearing_a_date_leaves_a_game_undated(api):
    dated, plain = evening(api, "Ann, Bob, Cy", headers=[f"Date: {DAY}"]), api.new_game()
    for game in (dated, plain):
        game.post("setup", {"headers": {"date": "", "Game": "Renamed"}})
    assert [each["date"] for each in api.get("games")["games"]] == [date.today().isoformat(), None]
    assert "Date: undated" in dated.get("export")
