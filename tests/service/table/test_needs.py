"""The few words that tell the player who is due what to play."""

import pytest

FIRST = "first_lead=dealer_left"
PA, PARTY = f"pa, {FIRST}", f"party, {FIRST}"
SUITS = "classic, suits=D-C-H-S"
REVOLT = ("Ann: 5C 5D 5H 5S", "all pass")


def needs(api, rules, lines):
    game = api.new_game(rules, *lines)
    assert game.flagged == []
    return game.state["needs"]


@pytest.mark.parametrize(
    ("rules", "lead", "expected"),
    [
        ("classic", "7", "an 8 or better"),
        ("classic", "10", "a jack or better"),
        ("classic", "K", "an ace or better"),
        ("classic", "A", "a 2 or better"),
        ("classic", "8 8", "a pair of 9s or better"),
        ("classic", "8 8 8", "three 9s or better"),
        ("classic", "2 2", "to beat a pair of 2s"),
        ("classic, equal=allow", "8 8", "a pair of 8s or better"),
        ("classic, ranks=7-8-9-J-Q-K-10-A", "K", "a 10 or better"),
        ("classic, wild=2", "9 2", "a pair of 10s or better"),
        (PARTY, "9", "a 9 or better"),
        (PA, "9 9", "a pair of 9s or better"),
        (PA, "JK", "to match or beat a joker"),
        (PA, "A K 4 7", "to match or beat AK-47"),
        (f"{PA}, equal=forbid", "KH", "to beat K♥"),
        ("kamikaze", "2", "a 3 or better"),
        ("kamikaze", "A", "to beat an ace"),
        ("kamikaze", "4 5 6", "a run from 5 to 7 or better"),
        ("kamikaze", "Q K A", "to beat a run from Q to A"),
        ("kamikaze", "4H 5H 6H", "a running flush from 5 to 7 or better"),
        ("kamikaze", "2 2 3 3 4 4", "a bomb from 3 to 5 or better"),
        ("kamikaze", "Q Q K K A A", "an atomic bomb or better"),
        ("daifugo", "4S 5S 6S", "a sequence from 5 to 7 or better"),
        ("daifugo", "2S", "to beat a 2"),
        ("daifugo", "JK", "to beat a joker"),
        ("dalmuti", "12", "an 11 or lower"),
        ("dalmuti", "9 9 JK", "three 8s or lower"),
        ("dalmuti", "JK", "a 12 or lower"),
        ("dalmuti", "1", "to beat a 1"),
    ],
)
def test_each_rulebook_asks_for_the_least_that_follows(api, rules, lead, expected):
    assert needs(api, rules, [f"Ann: {lead}"]) == expected


@pytest.mark.parametrize(
    ("rules", "lines", "expected"),
    [
        ("classic, revolution", ["Ann: 9 9 9 9"], "four 8s or lower"),
        ("classic, revolution", [*REVOLT, "Ann: 2"], "an ace or lower"),
        ("classic, revolution", [*REVOLT, "Ann: 3"], "to beat a 3"),
        ("classic, revolution, equal=allow", [*REVOLT, "Ann: 9"], "a 9 or lower"),
        ("classic, eleven_back", ["Ann: J"], "a 10 or lower"),
        ("classic, eleven_back", ["Ann: J", "all pass", "Ann: 9"], "a 10 or better"),
        ("classic, eleven_back, revolution", [*REVOLT, "Ann: J"], "a queen or better"),
        ("daifugo", [*REVOLT, "Ann: 9S 10S JS"], "a sequence from 8 to 10 or lower"),
        ("daifugo", [*REVOLT, "Ann: JK"], "to beat a joker"),
    ],
)
def test_under_reversal(api, rules, lines, expected):
    assert needs(api, rules, lines) == expected


@pytest.mark.parametrize(
    ("rules", "lines", "expected"),
    [
        ("daifugo", ["Ann: 4H", "Bob: 6S"], "a 7 or better"),
        ("daifugo", ["Ann: 4H", "Bob: 6H"], "a 7 or better, in ♥"),
        ("daifugo", ["Ann: 4H 4S", "Bob: 6S 6H"], "a pair of 7s or better, in ♥♠"),
        ("daifugo", ["Ann: 3H 4H 5H", "Bob: 9H 10H JH"], "a sequence from 10 to Q or better, in ♥"),
        ("daifugo", [*REVOLT, "Ann: KD", "Bob: 10D"], "a 9 or lower, in ♦"),
        ("daifugo, when_10=any_pile", ["Ann: JH", "Bob: QH", "Cy: 10S"], "a jack or better"),
        (
            "classic, decks=2, suit_lock, equal=allow, when_6=or_nothing",
            ["Ann: 4H", "Bob: 6H"],
            "a 6 in ♥, or must pass",
        ),
    ],
)
def test_under_a_lock(api, rules, lines, expected):
    assert needs(api, rules, lines) == expected


@pytest.mark.parametrize(
    ("rules", "lines", "expected"),
    [
        ("when_7=lower", ["Ann: 7"], "a 6 or lower"),
        ("when_7=lower", ["Ann: 7", "Bob: pass"], "a 6 or lower"),
        ("when_7=lower", ["Ann: 7", "Bob: 4"], "a 5 or better"),
        ("when_7=lower, equal=allow", ["Ann: 7 7"], "a pair of 7s or lower"),
        ("when_7=lower, revolution", [*REVOLT, "Ann: 7"], "an 8 or higher"),
        ("when_3=lower", ["Ann: 3"], "to go under a 3"),
        ("when_2=resets", ["Ann: 2"], "any card"),
        ("when_2=resets", ["Ann: 2 2"], "any pair"),
        ("when_2=resets", ["Ann: 2 2 2"], "any 3 of a kind"),
        ("sequences, when_sequence3=resets", ["Ann: 4S 5S 6S"], "any set or sequence of 3"),
        ("equal=allow, when_match=or_nothing", ["Ann: 8", "Bob: 8"], "an 8, or must pass"),
        ("equal=allow, when_match=or_nothing", ["Ann: 8", "Bob: 8", "Cy: pass"], "an 8 or better"),
        ("equal=allow, when_8C=or_nothing", ["Ann: 8C"], "an 8, or must pass"),
        ("when_3=see_through", ["Ann: 9", "Bob: 3"], "a 10 or better"),
        ("when_4=any_pile", ["Ann: K K", "Bob: 4"], "a 5 or better"),
        ("when_3C=best", ["Ann: 3C"], "to beat 3♣"),
    ],
)
def test_under_powers(api, rules, lines, expected):
    assert needs(api, f"classic, {rules}", lines) == expected


@pytest.mark.parametrize(
    ("rules", "lead", "expected"),
    [
        (SUITS, "9C", "to beat 9♣"),
        (SUITS, "9D 9H", "to beat a pair of 9s"),
        (SUITS, "9S", "a 10 or better"),
        (f"{SUITS}, equal=allow", "9S", "a 10 or better"),
        (f"{SUITS}, equal=allow, decks=2", "9S", "to match or beat 9♠"),
        (f"{SUITS}, when_9=lower", "9C", "to go under 9♣"),
        (f"{SUITS}, when_9=lower", "9D", "an 8 or lower"),
    ],
)
def test_where_suits_decide_within_a_rank(api, rules, lead, expected):
    assert needs(api, rules, [f"Ann: {lead}"]) == expected


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        ("classic", []),
        ("classic", ["Round 1"]),
        ("classic", ["Ann: 9", "all pass"]),
        ("classic", ["Ann: ?"]),
        ("classic", ["Ann: 9", "gap"]),
        ("classic", ["Ann: 9", "Result: Ann, Bob, Cy, Dee"]),
        ("classic", ["Ann: 9", "end"]),
        ("classic, referee=off", ["Ann: 9"]),
    ],
)
def test_nothing_is_said_on_a_lead_or_where_it_cannot_be_told(api, rules, lines):
    assert needs(api, rules, lines) is None


def test_nothing_is_said_on_cards_that_form_nothing(api):
    assert api.new_game("classic", "Ann: 4 9").state["needs"] is None
