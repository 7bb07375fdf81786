"""Sheets as clubs keep them are read rightly, or asked about."""

import csv
import json
from datetime import date, datetime
from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.support.workbooks import xlsx

ROUNDS = ["Bob Ann Cy", "Cy Bob Ann"]
MEANT = [("2026-03-06", ROUNDS)]
HEADINGS, DAY = ["Date", "1st", "2nd", "3rd"], date(2026, 3, 6)
ROWS = [HEADINGS, [DAY, "Bob", "Ann", "Cy"], [DAY, "Cy", "Bob", "Ann"]]
DATELESS = [row[1:] for row in ROWS]
POINTS = "Date,Ann,Bob,Cy|2026-03-06,3,5,0|2026-03-06,0,3,5"


def changed(data, change):
    workbook, saved = load_workbook(BytesIO(data)), BytesIO()
    change(workbook)
    workbook.save(saved)
    return saved.getvalue()


def hide_old(workbook):
    workbook["Old"].sheet_state = "hidden"


@pytest.mark.parametrize(
    "sheet",
    [
        "Friday 6 March 2026|Player,R1,R2|Ann,2,3|Bob,1,2|Cy,3,1",
        "2026-03-06|Round,1,2|Ann,2,3|Bob,1,2|Cy,3,1",
        "2026-03-06|,Round 1,Round 2|4th,0,0|1st,Bob,Cy|2nd,Ann,Bob|3rd,Cy,Ann",
        "1st,2nd,3rd|6 March 2026|Bob,Ann,Cy|Cy,Bob,Ann",
        'Date,Result|2026-03-06,"Bob, Ann, Cy"|2026-03-06,Cy > Bob > Ann',
        "Date,Round,Player,Result|2026-03-06,1,Bob,President|,,Ann,Neutral|,,Cy,Scum|,2,Cy,1|,,Bob,2|,,Ann,3",
        'Date,1st,2nd,3rd|2026-03-06,Bob,Ann,Cy|",Cy,Bob,Ann',
        "Date,Who won?,Who came last?,Who else played?|2026-03-06,Bob,Cy,Ann|ditto,Cy,Ann,Bob",
        "Date,1st,2nd,3rd,,Date,1st,2nd,3rd|2026-03-06,Bob,Ann,Cy,,2026-03-06,Cy,Bob,Ann",
        "Played,1st,2nd,3rd|2026-03-06,Bob,Ann,Cy|2026-03-06,Cy,Bob,Ann",
        "Date,Time,1st,2nd,3rd|2026-03-07,00:20,Cy,Bob,Ann|2026-03-06,23:40,Bob,Ann,Cy",
        "Timestamp,Who won?,Who came 2nd?,Who was last?|2026-03-06 23:40:01,Bob,Ann,Cy|2026-03-07 0:20:00,Cy,Bob,Ann",
        "Timestamp,Place [Ann],Place [Bob],Place [Cy]|2026-03-06 20:40:01,2,1,3|2026-03-06 21:20:00,3,2,1",
        "Date,1st,2nd,3rd,4th|2026-03-06,Bob,Ann,Cy,nobody|2026-03-06,Cy,Bob,Ann,n/a",
        "Date,1st,2nd,3rd|2026-03-06,Bob,Ann,Cy|,Cy.,bob,ANN|2026-03-13,cancelled",
        "Date,Ann,Bob,Cy,Winner|2026-03-06,2nd,1st,3rd,Bob|2026-03-06,3rd,2nd,1st,Cy",
        pytest.param(xlsx(**{"2026-03-06": DATELESS}), id="a tab a night"),
        pytest.param(changed(xlsx(Now=ROWS, Old=ROWS[:2]), hide_old), id="hidden tab"),
        pytest.param(changed(xlsx(Now=ROWS), lambda book: book["Now"].merge_cells("A2:A3")), id="merged cells"),
        pytest.param(
            xlsx(Now=[HEADINGS, [datetime(2026, 3, 6, 23), *ROWS[1][1:]], [datetime(2026, 3, 7, 1), *ROWS[2][1:]]]),
            id="past midnight",
        ),
    ],
)
def test_a_sheet_whose_values_bear_its_roles_out_needs_no_answer(club, sheet):
    club.bring(sheet)
    assert club.games == MEANT


@pytest.mark.parametrize(
    ("sheet", "answer"),
    [
        (POINTS, "numbers=points"),
        ("Date,1st,2nd,3rd,a=b|2026-03-06,Bob,Ann,Cy,5|,Cy,Bob,Ann", "column a b=ignore"),
        ("Date,Ann,Bob,Cy,Dee|2026-03-06,2,1,3,W|,3,2,1,L", "column Dee=ignore"),
        ("Date,Ann,Mood,Bob,Cy|2026-03-06,2,glum,1,3|,3,,2,1", "column Mood=notes"),
        ("Date,1st,2nd,3rd|2026-03-06,Bob (5),Ann (3),Cy (0)|,Cy (5),Bob (8),Ann (3)", "numbers in names=ignore"),
        ("Date,1st,2nd,3rd,Next|2026-03-06,Bob,Ann,Cy,2026-03-13|,Cy,Bob,Ann", "column Next=notes"),
        ("Date,1st,2nd,3rd|26-03-06,Bob,Ann,Cy|,Cy,Bob,Ann", "dates=ymd"),
        ("Date,1st,2nd,3rd|6 March,Bob,Ann,Cy|,Cy,Bob,Ann", "year=2026"),
        ("Date,Winner,Loser|2026-03-06,Bob,Cy|,Cy,Ann", "players=Bob, Cy, Ann"),
        ("2026-03-06,Bob,Ann,Cy|2026-03-06,Cy,Bob,Ann", "tab=no headings"),
        pytest.param(
            xlsx(**dict.fromkeys(["6 Mar 2026", "6 Mar 2026 (2)"], DATELESS)),
            "tab 6 Mar 2026 (2)=ignore",
            id="copied night",
        ),
        pytest.param(xlsx(Now=ROWS, Spare=DATELESS), "date of Spare=ignore", id="tab with no date"),
        pytest.param(xlsx(Now=ROWS, Copy=ROWS), "tab Copy=ignore", id="copied tab"),
        pytest.param(xlsx(Now=[*ROWS, [DAY, "=B2", "Ann", "Cy"]]), "row 4=ignore", id="formula with no value"),
    ],
)
def test_a_refusal_names_the_answer_that_settles_it(club, sheet, answer):
    part, role = answer.split("=")
    said = club.asked(sheet)
    assert part in said and role in said
    club.bring(sheet, roles=[answer])
    assert club.games == MEANT


def test_a_sheets_own_points_count_and_the_answer_is_kept_for_next_week(club):
    club.bring(POINTS, roles=["numbers=points"])
    assert club.points == {"Ann": 3, "Bob": 8, "Cy": 5}
    club.bring(POINTS + "|2026-03-13,5,0,3")
    assert club.points == {"Ann": 8, "Bob": 8, "Cy": 8}


def test_an_answer_of_points_does_not_turn_a_sheet_of_places_upside_down(club):
    club.bring(POINTS, roles=["numbers=points"])
    assert "An earlier sheet with these headings had points" in club.asked("Date,Ann,Bob,Cy|2026-05-01,1,2,3")


@pytest.mark.parametrize(("whose", "points"), [("sheet", [7, 4, 1]), ("rules", [2, 1, 0])])
def test_points_beside_places_are_asked_about(club, whose, points):
    sheet = "Date,Player,Place,Points|2026-03-06,Ann,1,7|,Bob,2,4|,Cy,3,1"
    assert "Whose are to count?" in club.asked(sheet)
    club.bring(sheet, roles=[f"points={whose}"])
    assert club.points == dict(zip(["Ann", "Bob", "Cy"], points, strict=True))


def test_a_column_that_is_called_the_date_takes_that_role_from_another(club):
    club.bring("Date,Played,1st,2nd,3rd|2026-03-09,2026-03-06,Bob,Ann,Cy|,,Cy,Bob,Ann", roles=["column Played=date"])
    assert club.games == MEANT


def test_all_questions_come_at_once(club):
    said = club.asked("Date,1st,2nd,3rd,Stake|01/02/26,Bob,Ann,Cy,5|01/02/26,Bob,Bob,Cy,2")
    assert all(flag in said for flag in ("--dates dmy", "column Stake=", "row 3=ignore"))
    for sheet in ("Date,Winner,Loser|01/02/26,Bob,Cy", "Date,Ann,Bob,Cy|01/02/26,5,3,0"):
        assert "There are 2 questions" in club.asked(sheet)


def test_level_players_have_no_order_between_them(club):
    assert "Bob and Cy, get no points" in club.bring("Date,Ann,Bob,Cy,Dee|2026-03-06,1,2,2,4")
    assert club.games == [("2026-03-06", ["Ann ? ? Dee"])]


def test_dates_with_no_year_go_on_into_the_next(club):
    club.bring("Date,1st,2nd,3rd|19 Dec,Bob,Ann,Cy|2 Jan,Cy,Bob,Ann", roles=["year=2025"])
    assert sorted(club.ids) == ["2025-12-19", "2026-01-02"]


def test_an_opening_quote_drops_no_row(club):
    club.bring('Date,1st,2nd,3rd,Notes|2026-03-06,Bob,Ann,Cy,"what a hand|2026-03-06,Cy,Bob,Ann,')
    assert club.games == MEANT


def test_the_api_shows_each_role_and_the_table_that_would_come_of_it(api):
    def preview(query=""):
        return api.post(f"imports/previews?rules=classic{query}", POINTS.replace("|", "\n"), status=200)

    asked = preview()
    roles = {part["id"]: part["role"] for part in asked["parts"]}
    assert (roles["column Date"], roles["column Ann"], roles["numbers"]) == ("date", "player", None)
    assert asked["rows"][1]["cells"] == ["2026-03-06", "3", "5", "0"]
    table = preview("&role=numbers=points")["league"]
    assert [(line["name"], line["gained"]) for line in table] == [("Bob", 8), ("Cy", 5), ("Ann", 3)]


def test_a_sheets_own_points_are_no_penalties_and_go_out_as_they_came(club):
    club.bring(POINTS + "|2026-03-13,5,0,3", roles=["numbers=points"])
    assert not any(json.loads(line)["penalties"] for line in club.cli("stats", "--json").splitlines())
    exported = club.cli("export", club.ids["2026-03-13"], "--format", "csv")
    assert [row["Points"] for row in csv.DictReader(exported.splitlines())] == ["5", "3", "0"]
    assert "Whose are to count?" in club.asked(exported.replace("03-13", "04-01"))


def test_a_column_that_spoils_the_places_is_named(club):
    sheet = "Date,Ann,Bob,Cy,Beers|2026-03-06,2,1,3,7|,3,2,1,2"
    assert "If the column 'Beers' is no player" in club.asked(sheet)
    club.bring(sheet, roles=["column Beers=ignore"])
    assert club.games == MEANT


@pytest.mark.parametrize(
    "sheet", ["Date,Ann,Bob,Cy|2026-03-06,VP,P,S|,A,N,P", "Date,Ann,Bob,Cy,Dee|2026-03-06,2,1,3,x|,3,2,1,x"]
)
def test_titles_may_be_initials_and_a_cross_sits_out(club, sheet):
    club.bring(sheet, roles=["column Dee=player"] if "Dee" in sheet else [])
    assert club.games == MEANT
