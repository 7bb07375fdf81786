"""Chats as they are exported, and notes whose lines may mean two things."""

import pytest

STAMPS = [
    "[13/03/2026, {h}:{m}:07] {who}: ",
    "\u200e[3/13/26, {h12}:{m}:07\u202fPM] {who}: ",
    "13/03/2026, {h}:{m} - {who}: ",
    "3/13/26, {h12}:{m} pm - {who}: ",
    "13.03.26, {h}:{m} - {who}: ",
    "[2026-03-13, {h}:{m}:07] {who}: ",
    "[{h}:{m}, 13/03/2026] {who}: ",
]


def chat(*messages, stamp=STAMPS[2]):
    """Half an hour apart."""
    times = ((19 + at // 2, f"{at % 2 * 30:02}") for at in range(len(messages)))
    return "|".join(
        stamp.format(h=hour, h12=hour - 12, m=minute, who=who) + text
        for (hour, minute), (who, text) in zip(times, messages, strict=True)
    )


@pytest.mark.parametrize("stamp", STAMPS)
def test_results_are_found_among_chatter_whoever_sends_them(club, stamp):
    messages = [
        ("Ann Lee", "anyone bringing snacks? 🍿"),
        ("Dee Park", "Result: Bob, Ann, Cy"),
        ("Bob", "haha I won't be there next week 😂"),
        ("Cy Young", "I won, Bob second, Ann last 🎉"),
    ]
    club.bring(chat(*messages, stamp=stamp))
    assert club.games == [("2026-03-13", ["Bob Ann Cy", "Cy Bob Ann"])]


def test_the_sender_of_a_result_is_not_its_winner(club):
    club.bring(chat(("Dee", "Players: Ann, Bob, Dee, Gus"), ("Dee", "winner Ann, last Gus")))
    assert club.games == [("2026-03-13", ["Ann ? ? Gus"])]


def test_each_evening_is_a_game_and_runs_past_midnight(club):
    lines = [
        "13/03/2026, 23:10 - Ann: Result: Bob, Ann, Cy",
        "14/03/2026, 00:20 - Ann: Result: Cy, Ann, Bob",
        "20/03/2026, 21:00 - Bob: Result: Ann, Dee, Bob",
    ]
    club.bring("|".join(lines[:2]))
    club.bring("|".join(lines))
    assert club.games == [("2026-03-13", ["Bob Ann Cy", "Cy Ann Bob"]), ("2026-03-20", ["Ann Dee Bob"])]


@pytest.mark.parametrize("above", ["", "Players: Ann, Bob, Cy|"])
def test_a_notebook_of_dates_and_names_is_asked_about(club, above):
    notes = f"{above}Friday 13 March 2026|Ann, Bob, Cy|Bob, Ann, Cy||20 March 2026|Cy, Ann, Bob"
    assert "may be a result, best first" in club.asked(notes)
    club.bring(notes, roles=["lines=result"])
    assert club.games == [("2026-03-13", ["Ann Bob Cy", "Bob Ann Cy"]), ("2026-03-20", ["Cy Ann Bob"])]


def test_a_chat_with_no_results_is_refused(club):
    assert "no result" in club.asked(chat(("Ann", "who is in tonight?"), ("Bob", "me!")))


def test_comings_and_goings_alone_are_no_game(club):
    text = chat(("+44 1", "Dee: joins"))
    club.bring(text, roles=["line 1=play"], status=2)
    said = club.bring(chat(("Ann", "Players: Ann, Bob, Cy"), ("Ann", "Bob: leaves")), roles=["line 2=play"], status=2)
    assert "no result" in said


def test_a_line_that_may_be_a_result_is_asked_about(club):
    text = chat(("Ann", "Result: Bob, Ann, Cy"), ("Bob", "pretty sure Cy should have been first there"))
    assert "line 2=chatter" in club.asked(text)
    club.bring(text, roles=["lines=chatter"])
    assert club.games == [("2026-03-13", ["Bob Ann Cy"])]


@pytest.mark.parametrize(
    ("role", "rounds"), [("correction", ["Cy Bob Ann"]), ("next round", ["Bob Cy Ann", "Cy Bob Ann"])]
)
def test_another_result_a_minute_later_may_put_the_first_right(club, role, rounds):
    text = "13/03/2026, 20:05 - Ann: Result: Bob, Cy, Ann|13/03/2026, 20:06 - Ann: Result: Cy, Bob, Ann"
    assert "or a correction?" in club.asked(text)
    club.bring(text, roles=[f"round of line 2={role}"])
    assert club.games == [("2026-03-13", rounds)]


@pytest.mark.parametrize("tally", ["Ann 7|Bob 5|Cy 4", "Ann: 7 points|Bob: 5 points|Cy: 4 points"])
def test_a_number_for_each_player_may_be_a_tally(club, tally):
    notes = f"Date: 2026-03-13|Players: Ann, Bob, Cy|{tally}"
    assert "plays, or a tally" in club.asked(notes)
    club.bring(notes, roles=["numbers=points"])
    assert club.points == {"Ann": 7, "Bob": 5, "Cy": 4}


@pytest.mark.parametrize(("date", "order"), [("26-03-04", "ymd"), ("04/03/2026", "dmy"), ("3/4/2026", "mdy")])
def test_a_date_that_may_be_two_days_is_asked_about(club, date, order):
    notes = f"Date: {date}|Players: Ann, Bob, Cy|Result: Bob, Ann, Cy"
    assert f"--dates {order}" in club.asked(notes)
    club.bring(notes, "--dates", order)
    assert list(club.ids) == ["2026-03-04"]


def test_a_line_that_is_called_a_note_does_not_count(club):
    club.bring(
        "Date: 2026-03-13|Players: Ann, Bob, Cy|Result: Cy, Bob, Ann|Result: Bob, Ann, Cy", roles=["line 3=note"]
    )
    assert club.games == [("2026-03-13", ["Bob Ann Cy"])]


def test_drops_in_a_sentence_is_a_play_where_nothing_is_dropped(club):
    club.bring("Date: 2026-03-13|Players: Ann, Bob, Cy|Ann drops a 7|Bob: 9")
    assert "Ann: 7\n" in club.cli("export", club.ids["2026-03-13"])
