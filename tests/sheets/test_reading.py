"""Results in spreadsheets, where `|` ends a row."""

import csv
from datetime import date, datetime
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from presidentlog import UnreadableError, limits
from presidentlog.analysis.report import report
from presidentlog.bringing.files import new_proposal
from presidentlog.bringing.results import as_record
from presidentlog.bringing.sheet import is_sheet, read_sheet
from presidentlog.errors import TooMuchError
from presidentlog.notation.assumptions import Assumptions
from presidentlog.plog.writer import write_game
from presidentlog.rules.choosing import parse_rules
from presidentlog.sheets.writing import GameResults, write_results
from tests.support.workbooks import altered, ods, xlsx

CLASSIC = Assumptions(parse_rules("classic"))
MEANT = [("2026-03-06", ["Bob Ann Cy Dee", "Dee Bob Ann Cy"]), ("2026-03-13", ["Zoë Ann Bob"])]
BY_PLACE = "Date,1st,2nd,3rd,4th|2026-03-06,Bob,Ann,Cy,Dee|2026-03-06,Dee,Bob,Ann,Cy|2026-03-13,Zoë,Ann,Bob,"
CELLS = [
    [None],
    [None, "Friday league"],
    [None, "Date", "Ann", "Bob", "Cy", "Dee", "Zoë"],
    [None, date(2026, 3, 6), 2, 1, 3, 4],
    [None, None, 3, 2, 4, 1],
    [None, datetime(2026, 3, 13, 21, 3), 2, 3, None, None, 1],
]


def as_file(data):
    return data.replace("|", "\n") if isinstance(data, str) else data


def settled(data, dates=None):
    """Its games and its warnings."""
    assumed = CLASSIC._replace(dates=dates)
    proposal = new_proposal(assumed)
    read = read_sheet(as_file(data), assumed, proposal)
    proposal.check_is_settled()
    return read, proposal.warnings


def games(data, dates=None):
    assert is_sheet(as_file(data))
    read, _ = settled(data, dates)
    histories = [as_record(game, CLASSIC)[1] for game in read]
    assert not any(history.findings() for history in histories)
    return [
        (game.date, [" ".join(each.finish) for each in made.results()])
        for game, made in zip(read, histories, strict=True)
    ]


@pytest.mark.parametrize(
    "sheet",
    [
        BY_PLACE,
        BY_PLACE.replace(",", "\t"),
        BY_PLACE.replace(",", "; "),
        "sep=;|" + BY_PLACE.replace(",", ";"),
        "Our league, 2026||" + BY_PLACE.replace("|", "|,,,,|"),
        BY_PLACE.replace("|", "\r\n").encode("utf-8-sig"),
        BY_PLACE.replace("|", "\r\n").replace(",", "\t").encode("utf-16"),
        BY_PLACE.replace("|", "\r").encode("cp1252"),
        BY_PLACE.replace("1st,2nd,3rd,4th", "First place,Second,3,#4"),
        BY_PLACE.replace("1st,2nd,3rd,4th", "Winner,2nd,3rd,Last"),
        BY_PLACE.replace("1st,2nd,3rd,4th", "President,Deputy,Pleb,Scum"),
        BY_PLACE.replace("1st,2nd,3rd,4th", "King,Minister,Subject,Peasant"),
        'SCUM,date,Neutral,VP,President|Dee,"Mar 6, 2026",Cy,Ann,bob|Cy,,Ann,Bob,Dee|Bob,13 March 2026,-,Ann,Zoë',
        "Date,1st,2nd,3rd,4th|6/3/26,,,,|,Bob,Ann,Cy,Dee|,Dee,Bob,Ann,Cy|13/3/26|,Zoë,Ann,Bob|20/3/26",
        "Round #,Date,1st,2nd,3rd,4th|1,3/13/26,Zoë,Ann,Bob|2,3/6/26,Dee,Bob,Ann,Cy|1,3/6/26,Bob,Ann,Cy,Dee",
        "Date,Ann,Bob,Cy,Dee,Zoë|2026-03-06,2,1,3,4|,3rd,2nd,4th,1st,-|2026-03-13,2.0,3,,,1|Total,7,6,7,5,1",
        "Date,Ann,Bob,Cy,Dee|2026-03-06,VP,President,Neutral,Scum|,3,2,4,1||Date,Zoë,Bob,Ann|2026-03-13,1,3,2",
        "Name,Position,Hand,Date|Bob,1,1,6.3.26|Ann,2|Cy,3|Dee,4|Cy,4,2|Ann,3|Bob,2|Dee,1|Zoë,1,1,13.3.26|Ann,2|Bob,3",
        "Week,Date,Ann,Bob,Cy,Dee,Zoë,Winner|5,2026-03-06,2,1,3,4,DNP,Bob|5,,3,2,4,1,,Dee|6,2026-03-13,2,3,,,1,Zoë",
        "Timestamp,1st,2nd,3rd,4th,,Player,Wins|6.3.26 21:03,Bob,Ann,Cy,Dee,,Bob,1|"
        ",Dee,Bob,Ann,Cy|13.3.26,Zoë,Ann,Bob,none",
        pytest.param(xlsx(Results=CELLS), id="xlsx"),
        pytest.param(ods(Results=CELLS), id="ods"),
    ],
)
def test_every_layout_gives_the_same_games(sheet):
    assert games(sheet) == MEANT


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_every_tab_with_results_is_read_and_the_others_are_named(workbook):
    data = workbook(Standings=[["Player", "Place"], ["Bob", 1]], Early=CELLS[:5], Late=[CELLS[2], CELLS[5]], Empty=[])
    assert games(data) == MEANT
    assert settled(data)[1] == [
        "The tab 'Standings' has no rounds under headings such as Date and 1st, so it was not read."
    ]
    with pytest.raises(UnreadableError, match="Row 7, cell D7 of the tab 'Late': 'won\\?' is not a place"):
        games(workbook(Early=CELLS[:5], Late=[*CELLS, [None, None, 1, "won?"]]))


def test_games_seasons_notes_and_players_who_come_and_go():
    read, warnings = settled(
        "Date,Game,Season,1st,2nd,3rd,4th,Notes,Pub\n"
        "2026-03-06,Early,Spring,Bob,Ann,Cy,,Close one,The Crown\n"
        ",,,Dee,Bob,Ann\n"
        ",,,Cy,Dee,Bob,Ann\n"
        "2026-03-06,Late,,Cy,Ann,Bob\n"
    )
    early, late = (write_game(history, record.notes) for record, history in (as_record(game, CLASSIC) for game in read))
    assert [line for line in early.splitlines() if line] == [
        *("Game: Early", "Date: 2026-03-06", "Season: Spring", "Rules: classic", "Players: Bob, Ann, Cy", "Round 1"),
        *("Result: Bob, Ann, Cy {Close one Pub: The Crown}", "Cy: leaves", "Dee: joins", "Round 2"),
        *("Result: Dee, Bob, Ann", "Cy: joins", "Round 3", "Result: Cy, Dee, Bob, Ann"),
    ]
    assert late.startswith("Game: Late\nDate: 2026-03-06\nRules")
    assert warnings == ["The column 'Pub' is no place or player, so it is kept as notes."]


def test_players_may_have_the_names_of_titles_and_cells_may_lack_dates():
    assert games("Date,King,Boss,Cy|2026-03-06,2,3,1") == [("2026-03-06", ["Cy King Boss"])]
    assert games("1st\t2nd\t3rd|Bob\tAnn\tCy") == [(None, ["Bob Ann Cy"])]


def test_one_date_or_the_user_settles_the_order():
    sheet = "Date,1st,2nd,3rd|01/02/26,Bob,Ann,Cy|"
    assert games(sheet + "13/02/26,Bob,Ann,Cy")[0][0] == games(sheet, "dmy")[0][0] == "2026-02-01"
    assert games(sheet + "02/13/26,Bob,Ann,Cy")[0][0] == games(sheet, "mdy")[0][0] == "2026-01-02"
    with pytest.raises(UnreadableError, match="A3: 13/02/26 cannot have the month first"):
        games(sheet + "13/02/26,Bob,Ann,Cy", "mdy")


@pytest.mark.parametrize(
    ("sheet", "line", "said"),
    [
        ("Date,1st,2nd,3rd|01/02/26,Bob,Ann,Cy", 2, "A2: The date '01/02/26' could be .* --dates dmy"),
        ("Date,1st,2nd,3rd|13/2/26,A,B,C|2/14/26,A,B,C|1/2/26,A,B,C", 4, "the other dates go both ways"),
        ("Date,1st,2nd,3rd|2026-02-30,Bob,Ann,Cy", 2, "is not in the calendar"),
        ("Date,1st,2nd,3rd|,Bob,Ann,Cy", 2, "no date, here or above"),
        ("Date,1st,2nd,3rd||2026-03-06,Cy,Ann,cy", 3, "D3: cy is in this round twice"),
        ("Date,1st,2nd,3rd,4th|2026-03-06,Cy,,Ann,Bob", 2, "Ann is 3rd, but nobody is 2nd"),
        (
            "Date,1st,2nd,3rd|2026-03-06,Cy,Ann,Bob,Dee",
            1,
            "Column E, with no heading, may have a result, such as 'Dee'",
        ),
        ("Date,1st,2nd,3rd|2026-03-06,Cy,Ann,Bob: 2", 2, "D2: The name 'Bob: 2' cannot hold"),
        ("Date,1st,2nd,3rd|2026-03-06,Cy,Ann,Bob|,Cy", 3, "is for 2 to"),
        ("Date,1st,2nd,3rd|2026-03-06,Cy?,Ann,Bob", 2, "B2: 'Cy.' may not be one player's name"),
        ("Date,Ann,Bob,Cy|2026-03-06,2,1,0", 1, "Row 2 has 2, 1, 0. Are the numbers places, or points"),
        ("Date,Ann,Bob,ann|2026-03-06,2,1,3", 2, "ann is in this round twice"),
        ("Date,Round,Player,Place|2026-03-06,1,Ann,1|,,Bob,2|,,Ann,3", 4, "D4: Ann is in this round twice"),
        ("Date,Round,Player,Place|2026-03-06,1,Ann,", 2, "There is no place for Ann"),
        ("Date,Round,1st,2nd,3rd|2026-03-06,1,A,B,C|,1,C,B,A", 3, "Round 1 is there twice"),
        ("Date,Round,1st,2nd,3rd|2026-03-06,final,A,B,C", 2, "B2: 'final' is not the number of a round"),
        ("2026-03-06,Bob,Ann,Cy|2026-03-13,Cy,Ann,Bob", 1, "no headings"),
        ("Date,1st,2nd,3rd", None, "no results"),
    ],
)
def test_an_error_names_the_cell_and_the_cause(sheet, line, said):
    with pytest.raises(UnreadableError, match=said) as caught:
        games(sheet)
    assert caught.value.line == line


def test_a_game_in_the_notation_is_no_sheet_whatever_its_title():
    assert not is_sheet("Date, time, place\nPlayers: Ann, Bob, Cy")
    assert not is_sheet("Round, Ann, Bob\nPlayers are Ann, Bob and Cy")
    assert not is_sheet("Ann 5, Bob pass, Cy 9\nAnn 6, Bob 7, Cy 9")


SHEET, ODS_CELL, ODS_ROW_END = "xl/worksheets/sheet1.xml", b"<table:table-cell/>", b"</table:table-row>"


def more_rows(rows):
    return lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>")


def repeated(content):
    copies = b'<table:table-row table:number-rows-repeated="90000000"><table:table-cell office:value-type="float" '
    copies += b'office:value="1" table:number-columns-repeated="9000"/></table:table-row></table:table>'
    return content.replace(b"</table:table>", copies)


@pytest.mark.parametrize(
    ("workbook", "part", "change", "said"),
    [
        (xlsx, "xl/styles.xml", lambda xml: xml + b" " * limits.UNPACKED_WORKBOOK.most, "once it is unpacked"),
        (
            xlsx,
            "xl/worksheets/sheet1.xml",
            lambda xml: xml.replace(b'"H6"', b'"XFD6"').replace(b'"G6"', b'"XFD6"'),
            "columns",
        ),
        (ods, "content.xml", repeated, "cells in an .ods"),
        (xlsx, SHEET, more_rows(b"<row>" + b"<c/>" * 3_000_000 + b"</row>"), "tags in one row"),
        (xlsx, SHEET, more_rows((b"<row>" + b"<c/>" * 900 + b"</row>") * 600), "empty cells"),
        (xlsx, SHEET, more_rows(b'<row><c r="XFD1"><v>1</v></c></row>' * 2000), "cells in an .xlsx"),
        (xlsx, "xl/styles.xml", lambda xml: xml.replace(b"</fonts>", b"<font/>" * 300_000 + b"</fonts>"), "tags"),
        (ods, "content.xml", lambda xml: xml.replace(ODS_ROW_END, ODS_CELL * 600_000 + ODS_ROW_END, 1), "empty cells"),
        (
            ods,
            "content.xml",
            lambda xml: xml.replace(b"Friday", b'<text:s text:c="9000000000"/>'),
            "once it is unpacked",
        ),
    ],
    ids=["unpacked", "wide", "repeated", "long row", "many rows", "far cells", "styles", "long ods row", "spaces"],
)
def test_a_small_workbook_that_unfolds_past_the_limits_is_refused(workbook, part, change, said):
    data = altered(workbook(Results=CELLS), part, change)
    assert len(data) < 1_000_000
    with pytest.raises(TooMuchError, match=said):
        settled(data)


CELLS_OF_ALL_KINDS = (
    "||Ann|Bob|Cy|Dee|1|2|3|4|0|1st|Scum|2026-03-06|1/2/26|13/2/26|Date|Round|Total|=1|'|\"|a:b|pa|\x07"
)
CELL = st.sampled_from(CELLS_OF_ALL_KINDS.split("|"))
HEADINGS = ["Date,1st,2nd,3rd,Notes", "Date,Round,Ann,Bob,Cy,Game", "Date,Round,Player,Place,Rules", "Round,VP,Scum,x"]


@given(st.sampled_from(HEADINGS), st.lists(st.lists(CELL, max_size=6).map(",".join), max_size=6))
def test_any_cells_get_a_report(headings, rows):
    made = report("-", "\n".join([headings, *rows]))
    assert (made.error is None) != (made.findings is None)


@pytest.mark.parametrize(
    ("workbook", "part"), [(xlsx, "xl/worksheets/sheet1.xml"), (xlsx, "xl/workbook.xml"), (ods, "content.xml")]
)
def test_a_damaged_workbook_is_read_or_refused(workbook, part):
    rng, whole, outcomes = Random(0), workbook(Results=CELLS), set()

    def damage(data):
        at = int(rng.random() * len(data))
        return data[:at] + rng.choice([b"", b"9", b'"', b"<", b"-"]) + data[at + rng.randrange(4) :]

    for _ in range(30):
        outcomes |= {report("-", data).error is None for data in (damage(whole), altered(whole, part, damage))}
    assert outcomes == {True, False}


@pytest.mark.parametrize("delimiter", [",", ";", "\t", ", "])
def test_a_sheet_of_winners_alone_is_told_what_it_lacks(delimiter):
    text = "Date,Winner\n2026-01-02,Ann\n2026-01-09,Bob\n".replace(",", delimiter)
    assert "only 'Winner'. Who played?" in str(report("-", text).error)


def test_a_chat_that_opens_with_a_word_for_a_date_is_no_sheet():
    assert report("-", "Evening, all\n[20:01] Ann: players are Ann, Bob, Cy\nAnn: 4\nBob: 5\n").error is None


@pytest.mark.parametrize("title", ["Fri;=1+1;", "Fri; +1", 'Fri;"@A1', "Fri;'=1", "=1;-1", "Fri;;-"])
def test_no_cell_starts_a_formula_where_lines_are_split_at_semicolons_and_it_is_read_back_the_same(title):
    placings = [("Ann", 1, "President", 2), ("Bob", 2, "Neutral", 1), ("Cy", 3, "Asshole", 0)]
    written = write_results([GameResults("2026-03-06", title, "", "", "classic", {1: placings})])
    for delimiter in ",;":
        cells = [cell for row in csv.reader(written.splitlines(), delimiter=delimiter) for cell in row]
        assert [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))] == []
    (game,), _ = settled(written)
    assert game.title == title
