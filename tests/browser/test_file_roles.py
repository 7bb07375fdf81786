"""The page shows a file with the role of each part, and a tap changes one."""

import pytest
from playwright.sync_api import expect

from tests.support.forked_server import QuickServer
from tests.support.server import OWNER
from tests.support.workbooks import xlsx

SHEET = "Date,1st,2nd,3rd\n2026-03-06,Ann,Bob,Cy\n2026-03-13,Ann,Cy,Bob\n"
CHAT = """14/03/2026, 22:41 - Ann: Players: Ann, Bob, Cy
14/03/2026, 22:42 - Ann: Round 1: Bob, Ann, Cy
14/03/2026, 22:43 - Cy: Bob only won because Ann was asleep
14/03/2026, 22:44 - Bob: Cy came last again, Ann owes me a pint
14/03/2026, 22:45 - Bob: see you <b>next</b> week
14/03/2026, 23:10 - Ann: Round 2: Ann, Bob, Cy
"""


@pytest.fixture
def bring(phone, tmp_path):
    """Opens a phone that has chosen a file with these contents."""

    def choose(contents):
        (tmp_path / "brought").write_bytes(contents.encode() if isinstance(contents, str) else contents)
        owner = phone(OWNER)
        owner.choose_files(tmp_path / "brought")
        return owner

    return choose


def role(owner, part):
    return owner.page.get_by_role("combobox", name=part, exact=True).first


def give_role(owner, part, label):
    """A finger must reach the list. The phone itself draws it, where no test can tap."""
    role(owner, part).tap(trial=True)
    role(owner, part).select_option(label=label)


def shows_league(owner, *lines):
    rows = owner.page.get_by_role("table", name="The league would be").locator("tbody tr")
    expect(rows).to_have_text(list(lines), use_inner_text=True)


def store(owner, server):
    """The date and number of rounds of every game, afterwards."""
    owner.tap("Store")
    owner.sees("See the league")
    return sorted((game["date"], game["rounds"]) for game in server.call("games")["games"])


def test_a_sheet_with_no_question_is_shown_with_its_league_and_goes_in_with_one_tap(server, bring):
    server.call("imports", "Date: 2026-01-02\nPlayers: Ann, Bob, Cy\nResult: Bob, Cy, Ann")
    owner = bring(SHEET)
    expect(owner.page.locator(".sheet-rows tr").last).to_have_text("3 2026-03-13 Ann Cy Bob", use_inner_text=True)
    expect(owner.page.locator(".sheet-rows .role > span")).to_have_text(["Date", "Place", "Place", "Place"])
    shows_league(owner, "Ann 4 +4 3", "Bob 3 +1 3", "Cy 2 +1 3")
    assert len(store(owner, server)) == 3


def test_numbers_are_said_to_be_points_and_the_answer_can_be_changed(server, bring):
    owner = bring("Points\nDate,Ann,Bob,Cy\n2026-03-06,3,2,1\n2026-03-13,3,1,2\n")
    owner.sees("1 question to answer")
    owner.tap_row("Places")
    shows_league(owner, "Bob 3 +3 2", "Cy 3 +3 2", "Ann 0 2")
    owner.tap_row("Points")
    shows_league(owner, "Ann 6 +6 2", "Bob 3 +3 2", "Cy 3 +3 2")
    store(owner, server)
    owner.follow("See the league")
    expect(owner.page.locator(".league tbody tr").first).to_contain_text("Ann")


def test_all_questions_come_at_once_and_another_column_is_made_the_date(server, bring):
    owner = bring("Date,Played,1st,2nd,3rd\n2026-04-01,2026-03-06,Ann,Bob,Cy\n2026-04-01,2026-03-13,Ann,Cy,Cy\n")
    owner.sees("has dates too")
    give_role(owner, "Column Date", "Ignore")
    owner.tap("Date")
    owner.tap("Leave it out")
    assert store(owner, server) == [("2026-03-06", 1)]


def test_a_tab_is_ignored_and_can_be_read_again(server, bring):
    headings = ["Date", "1st", "2nd", "3rd"]
    owner = bring(
        xlsx(
            League=[headings, ["2026-03-06", "Ann", "Bob", "Cy"]],
            Practice=[headings, ["2026-03-07", "Cy", "Bob", "Ann"]],
        )
    )
    for label, tables in [("Ignore this tab", 1), ("Results", 2), ("Ignore this tab", 1)]:
        give_role(owner, "Tab Practice", label)
        expect(owner.page.locator(".sheet-rows")).to_have_count(tables)
    assert store(owner, server) == [("2026-03-06", 1)]


def test_lines_are_called_chatter_all_at_once_or_one_by_one(server, bring):
    owner = bring(CHAT)
    owner.sees("2 questions to answer")
    owner.sees("see you <b>next</b> week")
    owner.tap("All of these are chatter")
    shows_league(owner, "Ann 3 +3 2", "Bob 3 +3 2", "Cy 0 2")
    give_role(owner, "Line 6", "Chatter")
    shows_league(owner, "Bob 2 +2 1", "Ann 1 +1 1", "Cy 0 1")
    assert store(owner, server) == [("2026-03-14", 1)]


def test_a_line_is_put_in_other_words(server, bring):
    owner = bring(CHAT)
    owner.sees("2 questions to answer")
    give_role(owner, "Line 4", "Chatter")
    owner.tap("1 question to answer")
    owner.page.get_by_role("group", name="Line 3").get_by_role("button", name="Chatter").tap()
    give_role(owner, "Line 6", "Put it in other words…")
    owner.page.get_by_role("region", name="How it is read").get_by_role("textbox").tap()
    owner.page.keyboard.press("Control+A")
    owner.page.keyboard.type("Result: Bob, Cy, Ann")
    owner.tap("OK")
    shows_league(owner, "Bob 4 +4 2", "Ann 1 +1 2", "Cy 1 +1 2")
    assert store(owner, server) == [("2026-03-14", 2)]


def test_a_missing_year_is_typed(server, bring):
    owner = bring("Date,1st,2nd,3rd\n6 March,Ann,Bob,Cy\n")
    owner.type("Your answer", "2024\n")
    assert store(owner, server) == [("2024-03-06", 1)]


def test_a_mended_row_is_offered_as_a_correction(server, bring):
    server.call("imports", SHEET)
    owner = bring(SHEET.replace("Ann,Cy,Bob", "Cy,Ann,Bob"))
    expect(owner.page.locator(".asked .cells > *")).to_have_text(["2026-03-13", "Cy", "Ann", "Bob"])
    owner.tap_row("Keep stored")
    owner.sees("2 here already")
    owner.tap_row("Correct it")
    owner.sees("corrects a game that is here")
    shows_league(owner, "Ann 3 −1 2", "Cy 2 +1 2", "Bob 1 2")
    assert store(owner, server) == [("2026-03-06", 1), ("2026-03-13", 1)]


def test_roles_that_leave_nothing_to_read_are_undone(server, bring):
    owner = bring(SHEET)
    give_role(owner, "The sheet", "Ignore this tab")
    expect(owner.page.get_by_role("button", name="Store")).to_be_disabled()
    owner.tap("Undo my answers")
    assert len(store(owner, server)) == 2


def test_a_log_that_has_gone_on_differently_is_kept_beside_the_stored_game(server, bring, tmp_path):
    game = "games/" + server.call("imports", "Players: Ann, Bob, Cy\nAnn: 4")["id"]
    with QuickServer(tmp_path / "other.db") as other:
        other.call("imports", server.call(f"{game}/export?format=jsonl"))
        other.call(f"{game}/notation", {"text": "Bob: 6"})
        log = other.call(f"{game}/export?format=jsonl")
    server.call(f"{game}/notation", {"text": "Bob: 5"})
    owner = bring(log)
    owner.sees("goes differently in the file")
    expect(owner.page.get_by_role("button", name="Store")).to_be_disabled()
    owner.tap("Keep both", "Store")
    owner.page.wait_for_url("**/#/game/*")
    assert len(server.call("games")["games"]) == 2


def test_mending_a_pasted_line_keeps_the_other_answers(server, phone):
    owner = phone(OWNER)
    owner.follow("Import games")
    owner.page.get_by_role("textbox").tap()
    owner.page.keyboard.type("Date,Ann,Bob,Cy\n2026-03-06,5,3,0\n2026-03-13,5,three,0")
    owner.tap("Read it")
    owner.tap_row("Points")
    owner.tap("Go to line 3")
    owner.page.keyboard.type("2026-03-13,5,3,0")
    owner.tap("Read it")
    shows_league(owner, "Ann 10 +10 2", "Bob 6 +6 2", "Cy 0 2")


def test_a_notebook_of_bare_names_is_called_results_at_once(server, bring):
    owner = bring("6 March 2026\nAnn, Bob, Cy\nBob, Ann, Cy\nAnn, Cy, Bob")
    owner.tap("All of these are results")
    assert store(owner, server) == [("2026-03-06", 3)]
