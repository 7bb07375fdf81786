"""Every field takes real key presses."""

import re
from pathlib import Path

from tests.support.server import OWNER


def test_a_new_game_is_typed_key_by_key(server, phone):
    owner = phone(OWNER)
    owner.follow("New game")
    owner.type("Name", "Ann\nBob\nCy\nDee\n", exact=True)
    owner.unfold("More house rules", "Going out and scoring")
    owner.page.get_by_label("What score ends the game?").select_option("")
    owner.type("a number from 1 up", "11\n")
    owner.sees("11", ".changes")
    owner.type("Save these rules as", "Ours\n")
    owner.sees("Saved as Ours.")
    owner.unfold("Title and season")
    owner.type("Title", "Friday", exact=True)
    owner.tap("Start the game")
    owner.sees("Ready to deal")
    (game,) = server.call("games")["games"]
    assert (game["title"], game["rules"], game["players"]) == (
        "Friday",
        "classic, target=11",
        ["Ann", "Bob", "Cy", "Dee"],
    )


def test_a_score_typed_just_before_starting_counts_however_slow_the_server(server, phone):
    owner, held = phone(OWNER), []
    owner.follow("New game")
    owner.type("Name", "Ann\nBob\nCy\n", exact=True)
    owner.unfold("More house rules", "Going out and scoring")
    owner.page.get_by_label("What score ends the game?").select_option("")
    owner.type("a number from 1 up", "11")
    owner.page.route("**/rules?*", lambda route: held.append(route), times=1)
    owner.tap("Start the game")
    held[0].continue_()
    owner.sees("Ready to deal")
    assert server.call("games")["games"][0]["rules"] == "classic, target=11"


def test_after_a_lost_answer_the_game_starts_once_or_with_one_more_name(server, phone):
    owner = phone(OWNER)
    for more, games in [("", 1), ("Dee\n", 3)]:
        owner.follow("New game")
        owner.type("Name", "Ann\nBob\nCy\n", exact=True)
        owner.loses_the_answer("games", server)
        owner.tap("Start the game")
        owner.sees("cannot be reached")
        owner.type("Name", more, exact=True)
        owner.tap("Start the game")
        owner.sees("Ready to deal")
        assert len(server.call("games")["games"]) == games
        owner.follow("Back")


def test_no_browser_test_sets_a_field_without_pressing_keys():
    sources = {path.name: path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("*.py")}
    assert [name for name, source in sources.items() if re.search(r"\.fill\(", source)] == []
