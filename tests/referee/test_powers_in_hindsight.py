"""What hidden hands prove where you must play if you can, where cards change hands, and in an altered exchange."""

import random

import pytest

from presidentlog.referee.verdict import verdict_on
from presidentlog.rules.choosing import parse_rules
from tests.support.tables import SECOND_ROUND, after, table

MUST = "classic, must_play"
LOW_HAND = "3C 3D 3H 4C 4D 4H 5C 5D 5H 6C 6D 6H"


def test_x11_later_play_proves_a_pass_wrong():
    (finding,) = table(MUST, "Ann: 8 8", "Bob: pass", "Cy: 9 9", "all pass", "Cy: 4", "Dee: 5", "Ann: 6", "Bob: Q",
                       "Cy: K", "Dee: A", "Ann: 2", "all pass", "Ann: 7", "Bob: Q", "Cy: 2").findings[:1]  # fmt: skip
    assert (finding.at, finding.code, finding.player, finding.rule) == (4, "wrong_pass", "Bob", "X11")
    assert (finding.proven_at, finding.rests_on) == (16, (10, 16))
    assert "their pair of queens would have gone on the pair of 8s" in finding.message


def test_x11_a_pass_that_was_not_recorded_singly_is_judged_too():
    (finding,) = table(MUST, f"Cy: holds {LOW_HAND} KS", "Ann: 8", "all pass").findings
    assert (finding.code, finding.player, finding.proven_at) == ("wrong_pass", "Cy", None)


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        (MUST, [f"Bob: holds {LOW_HAND} KS", "Ann: ?", "Bob: pass"]),
        (
            MUST,
            [
                f"Bob: holds {LOW_HAND} KS",
                "Ann: 4",
                "Bob: ?",
                "all pass",
                "Bob: 3",
                "Cy: 8",
                "Dee: 9",
                "Ann: 10",
                "Bob: pass",
            ],
        ),
        (MUST, [*SECOND_ROUND, f"Dee: holds {LOW_HAND} KS", "Ann: 7", "Bob: 8", "Cy: 9", "Dee: pass"]),
        (f"{MUST}, suit_lock", [f"Cy: holds {LOW_HAND} KS", "Ann: 7", "Bob: 8", "Cy: pass"]),
        (f"{MUST}, when_4S=best", ["Bob: holds 3 3 3 4 4 4 5 5 5 6 6 6 7", "Ann: 9", "Bob: pass"]),
        (f"{MUST}, when_J=gives", ["Ann: 9", "Bob: pass", "Cy: 10", "Dee: pass", "Ann: J", "Bob: K"]),
    ],
    ids=["an unseen pile", "an unseen play", "given away", "a possible lock", "an unknown suit", "handed on since"],
)
def test_x11_accuses_nobody_who_may_have_had_no_play(rules, lines):
    assert table(rules, *lines).flagged == []


@pytest.mark.parametrize(("hand", "verdict"), [([], "undecided"), ([f"Bob: holds {LOW_HAND} 7S"], "legal")])
def test_x11_the_verdict_on_a_pass_hangs_on_the_hand(hand, verdict):
    history = after(MUST, *hand, "Ann: 8", "Bob: pass").history
    assert verdict_on(history, len(history.steps) - 1)[:3:2] == (verdict, "must_play")


def test_a_card_that_is_handed_on_unseen_excuses_one_later_play_and_no_earlier_one():
    start = ("classic, when_J=gives", f"Bob: holds {LOW_HAND} 7S")
    assert table(*start, "Ann: J", "Bob: K").flagged == []
    assert table(*start, "Ann: J", "Bob: K", "all pass", "Bob: A").flagged == [("Bob: A", "card_not_held")]
    assert table(*start, "Ann: J", "Ann: gives Q to Bob", "Bob: K").flagged == [("Bob: K", "card_not_held")]
    early = table(*start, "Ann: 4", "Bob: 9", "Cy: pass", "Dee: pass", "Ann: J")
    assert early.flagged == [("Bob: 9", "card_not_held")]


def test_a_dropped_card_is_out_of_the_deck_and_must_have_been_held():
    assert table("classic, when_J=drops", "Ann: J", "Ann: drops KS", "Bob: KS").flagged == [
        ("Bob: KS", "card_exhausted")
    ]
    (finding,) = table("classic, when_7=drops", f"Ann: holds {LOW_HAND} 7S", "Ann: 7S", "Ann: drops K").findings
    assert "cannot have dropped that K" in finding.message


@pytest.mark.parametrize(
    ("options", "top_cards", "right", "wrong"),
    [
        ("suits=S-H-D-C", "KC KS", "KC", "KS"),
        ("when_7S=best", "7S 2C", "7S", "2C"),
        ("when_9=any_pile", "9S 2C", "9S", "2C"),
        ("when_2=kept", "KS 2C", "KS", "6C"),
        ("when_2C=kept", "KS 2C", "2C", "6C"),
        ("wild=7, wilds_owed", "7S AC", "7S", "AC"),
    ],
)
def test_which_card_is_owed(options, top_cards, right, wrong):
    dealt = (f"classic, {options}", *SECOND_ROUND, f"Dee: holds {LOW_HAND[3:]} {top_cards}")
    assert table(*dealt, f"Dee: gives {right} to Ann").flagged == []
    assert table(*dealt, f"Dee: gives {wrong} to Ann").flagged == [(f"Dee: gives {wrong} to Ann", "wrong_gift")]


def test_x6_a_card_that_was_just_received_does_not_go_back():
    traded = ("classic, returns=dealt", *SECOND_ROUND, "Dee: gives AH to Ann")
    assert table(*traded, "Ann: gives A to Dee").flagged == []
    assert table(*traded, "Ann: gives AH to Dee").flagged == [("Ann: gives AH to Dee", "wrong_gift")]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("power", ["when_8H=best", "when_4=any_pile", "suits=D-C-H-S", "when_2=kept"])
def test_a_gift_of_the_worst_cards_is_found_where_every_hand_is_recorded(power, seed):
    rules = f"classic, jokers=2, exchange=3, {power}"
    deck = parse_rules(rules).deck(3)
    cards = random.Random(seed).sample(deck.cards, len(deck.cards))
    hands = {name: sorted(cards[at::3], key=deck.worth.of) for at, name in enumerate(("Ann", "Bob", "Cy"))}
    holds = [f"{name}: holds {' '.join(hand)}" for name, hand in hands.items()]
    gift = f"Cy: gives {' '.join(hands['Cy'][:3])} to Ann"
    found = table(rules, "Result: Ann, Bob, Cy", "Round 2", *holds, gift, players="Ann, Bob, Cy")
    assert found.flagged == [(gift, "wrong_gift")]
