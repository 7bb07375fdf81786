"""The order of the list of games, its leaders, and search."""

from urllib.parse import quote, urlencode

import pytest

from tests.support.tables import SECOND_ROUND


def listed(api, **query):
    return api.get(f"games?{urlencode(query)}")


def ids(api, **query):
    return [game["id"] for game in listed(api, **query)["games"]]


def dated(api, *dates):
    return [api.imported(f"Game: Night {n}\nDate: {date}\nPlayers: Ann, Bob, Cy\n").id for n, date in enumerate(dates)]


@pytest.mark.parametrize("limit", [1, 2, 3, 5])
def test_pages_by_date_miss_and_repeat_nothing(api, limit):
    stored = dated(api, "2020-03-01", "2020-01-01", "2020-03-01", "2020-05-01", "2020-02-01")
    pages = [listed(api, by_date=True, limit=limit)]
    while pages[-1]["next"] is not None:
        pages.append(listed(api, by_date=True, limit=limit, after=pages[-1]["next"]))
    assert [game["id"] for page in pages for game in page["games"]] == [stored[n] for n in (3, 2, 0, 4, 1)]
    assert all(page["games"] for page in pages)
    assert ids(api) == stored[::-1]


def test_by_date_takes_filters_and_a_game_with_no_date_counts_as_of_today(api):
    today = api.new_game().id
    old, older = dated(api, "2020-03-01", "2020-01-01")
    assert ids(api, by_date=True) == [today, old, older]
    assert ids(api, by_date=True, player="Bob", until="2020-12-31") == [old, older]


def test_the_leaders_follow_the_totals(api):
    game = api.new_game("classic", "Ann: 4")

    def leaders():
        return listed(api)["games"][0]["leaders"]

    assert leaders() == []
    game.say("Result: Ann, Bob, Cy, Dee")
    assert leaders() == ["Ann"]
    game.say("Round 2", "Result: Bob, Ann, Cy, Dee")
    assert leaders() == ["Ann", "Bob"]
    game.act("adjust", "Ann", points=-1)
    assert leaders() == ["Bob"]
    game.post("undo")
    assert leaders() == api.get(f"games/{game.id}")["leaders"] == ["Ann", "Bob"]


@pytest.mark.parametrize("words", ["zoe", "ZOË", "Zoe\u0308", "oe", "soren", "ukas", "lukasz zo", "strauss", "さくら"])
def test_a_name_is_found_by_any_part_and_without_accents(api, words):
    api.new_game()
    game = api.new_game(players=["Zoë", "Søren", "Łukasz", "Strauß", "さくら"])
    answer = listed(api, words=words)
    assert ([each["id"] for each in answer["games"]], answer["found"]) == ([game.id], {})


def test_marks_that_make_another_letter_in_other_scripts_still_count(api):
    api.new_game(players=["ガク", "Bob", "Cy"])
    assert (len(ids(api, words="ガク")), ids(api, words="カク")) == (1, [])


def test_search_follows_newcomers_and_new_names(api):
    game = api.new_game("classic")
    game.act("join", "Renée")
    assert ids(api, words="renee") == [game.id]
    game.post("setup", {"rename": {"Renée": "Irène"}})
    assert (ids(api, words="renee"), ids(api, words="irene")) == ([], [game.id])


def test_what_is_found_is_the_note_with_most_of_the_words_as_it_was_written(api):
    game = api.new_game("classic", *SECOND_ROUND)
    first, second = game.say("Ann: 4"), game.say("Bob: 5")
    game.post("annotations", {"action_id": first, "text": "A bluff"})
    game.post("annotations", {"action_id": second, "text": "A naïve Bluff"})
    expected = {game.id: {"text": "A naïve Bluff", "round": 2, "action_id": second}}
    assert listed(api, words="bluff naive")["found"] == listed(api, words="dee naive")["found"] == expected
    assert listed(api)["found"] == listed(api, words=" ")["found"] == {}
    assert ids(api, words="bluff nowhere") == []


def test_notes_on_the_game_and_remarks_in_disputes_are_found(api):
    game = api.new_game("classic")
    play = game.say("Ann: 4")
    game.post("annotations", {"text": "Pizza came"})
    number = game.post("disputes", {"text": "Sleeve"})["id"]
    game.post(f"disputes/{number}/comments", {"text": "Nonsense"})
    assert listed(api, words="pizza")["found"][game.id]["round"] == 0
    for text in ("Sleeve", "Nonsense"):
        assert listed(api, words=text.lower())["found"][game.id] == {"text": text, "round": 1, "action_id": play}


def test_what_is_found_follows_an_undo_an_edit_and_a_removal(api):
    game = api.new_game("classic")
    kept, undone = game.say("Ann: 4"), game.say("Bob: 2")
    note = game.post("annotations", {"action_id": undone, "text": "Wasted"})["id"]
    game.post("undo")
    assert listed(api, words="wasted")["found"][game.id]["action_id"] == kept
    assert game.request("PATCH", f"annotations/{note}", {"text": "Bold"}).status_code < 300
    assert (ids(api, words="wasted"), ids(api, words="bold")) == ([], [game.id])
    assert game.request("DELETE", f"annotations/{note}").status_code < 300
    assert ids(api, words="bold") == []


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("zoe", ["Zoey", "Zoë Ørn"]), ("ORN", ["Zoë Ørn"]), ("ë ø", ["Zoë Ørn"]), ("ann", ["Ann"]),
        ("an", ["Nan", "Annabel", "Ann"]), ("bel", ["Nan", "Annabel"]), ("%", []), ("\u0301", []), ("Zed", []),
    ],
)  # fmt: skip
def test_a_part_of_a_name_finds_a_player_and_a_whole_name_only_that_one(api, typed, found):
    for name in ("Zoë Ørn", "Zoey", "Ann", "Annabel", "Nan"):
        api.new_game(players=[name, "Bob", "Cy"])
    api.post("merges", {"name": "Nan", "into": "Annabel"}, 204)
    assert [game["players"][0] for game in api.get(f"games?player={quote(typed)}")["games"]] == found
    api.post("merges", {"name": "Zo", "into": "Bob"}, 404)
