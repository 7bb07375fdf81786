import random

import pytest

from presidentlog.cards.faces import rank_of
from presidentlog.engine.actions import Give, Hold
from tests.support.simulation import hidden, history_of, random_game
from tests.support.tables import DEPTH, SECOND_ROUND, after, fault, table

DEE_HOLDS = "Dee: holds 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H KS AS"
ANN_HOLDS = "Ann: holds 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C"


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        ("classic", ["Ann: 7 7 7", "all pass", "Ann: 7 7"]),
        ("classic", ["Ann: 9S", "all pass", "Ann: 9S"]),
        ("classic", ["Ann: 7 7 ?", "all pass", "Ann: 7 7"]),
        ("classic", ["Ann: JK"]),
        ("pa", ["Ann: K K K", "all pass", "Ann: K"]),
        ("pa", ["Ann: K K K", "Bob: KH", "Cy: AK47"]),
        ("pa", ["Ann: K K K", "Bob: AK47", "all pass", "Bob: KH"]),
    ],
)
def test_u3_the_deck_runs_out(rules, lines):
    assert fault(rules, *lines) == ("card_exhausted", "U2")


def test_h1_a_recorded_hand_binds_its_holder_and_everyone_else():
    assert fault("classic", ANN_HOLDS, "Ann: K") == ("card_not_held", "H1")
    assert fault("classic", ANN_HOLDS, "Ann: 6", "Bob: 7") == ("card_not_held", "H1")


def test_h1_a_hand_that_was_shown_whole_holds_nothing_else():
    assert fault("classic", "Ann: has 2 left", "Ann: shows 5 9", "Ann: K") == ("card_not_held", "H1")


def test_the_true_holder_may_still_play_a_card_that_another_did_not_hold():
    played = table("classic", DEE_HOLDS, "Ann: KS", "Bob: pass", "Cy: pass", "Dee: AS", "all pass", "Dee: KS")
    assert played.flagged == [("Ann: KS", "card_not_held")]


def test_h2_a_withheld_card_is_found_at_the_gift_with_its_proof():
    kept = table("classic", *SECOND_ROUND, "Dee: gives K to Ann", "Ann: gives 3 to Dee", "Ann: 5", "Dee: shows 2")
    (finding,) = kept.findings
    assert (finding.at, finding.code, finding.rule, finding.player) == (5, "wrong_gift", "H2", "Dee")
    assert (finding.proven_at, finding.rests_on, finding.inferred) == (8, (6, 8), True)
    assert finding.message == "If the record is right, Dee did not give Ann their best card: they also had 2."


def test_u1_there_is_no_proof_while_the_card_may_have_been_a_gift():
    assert after("classic", *SECOND_ROUND, "Dee: gives K to Ann", "Ann: 5", "Dee: shows 2").turn == "Bob"


def test_h2_with_a_hand_recorded_a_wrong_gift_is_found_at_once():
    assert fault("classic", *SECOND_ROUND, DEE_HOLDS, "Dee: gives KS to Ann") == ("wrong_gift", "H2")


def test_h3_an_unrecorded_gift_is_found_at_the_first_play():
    (finding,) = table("pa", *SECOND_ROUND, "Dee: 5", "Dee: shows JK JK KH").findings
    assert (finding.at, finding.rule, finding.player) == (5, "H3", "Dee")


def test_h3_with_a_hand_recorded_a_card_that_no_legal_gift_supplies_is_not_held():
    assert after("classic", *SECOND_ROUND, DEE_HOLDS, ANN_HOLDS, "Ann: AS").turn == "Bob"
    assert fault("classic", *SECOND_ROUND, DEE_HOLDS, ANN_HOLDS, "Ann: KS") == ("card_not_held", "H3")


def test_h4_the_opening_card_turns_up_elsewhere():
    assert table("pa", "Ann: 5", "Bob: shows 3C").flagged == [("Ann: 5", "not_your_turn")]
    assert after("pa, decks=2", "Ann: 5", "Bob: shows 3C").turn == "Bob"


def test_g6_a_false_revolution():
    assert table("dalmuti", "Bob: calls revolution", "Ann: 9 JK").flagged == [
        ("Bob: calls revolution", "card_not_held")
    ]


@pytest.mark.parametrize("seed", range(36 * DEPTH))
def test_reconstructed_hands_hold_only_cards_that_were_really_there(seed):
    game = random_game(seed, rounds=2)
    kept = [at for at, action in enumerate(game.actions) if not isinstance(action, Hold | Give)]
    history = history_of(hidden(game.actions, random.Random(seed), suits=0.5))
    for span in history.rounds().values():
        hands, round = history.hands(span), history.steps[span.start].state.round
        all_known = sum(round.deal.sizes) == len(game.deck.cards) and not round.rules.book.one_winner
        all_known &= not round.rules.uses("downfall") and not round.deck.lone_king
        for index in (at for at in span[::5] if history.steps[at].state.round.led):
            for player, true in game.held[kept[index]].items():
                left, cards = sorted(map(rank_of, true)), hands.at(index - span.start, player).cards
                for card in cards:
                    if card != "?":
                        left.remove(rank_of(card))
                assert len(left) == cards.count("?") <= (0 if all_known else len(true))


def test_g6_of_two_calls_the_later_is_false():
    assert fault("dalmuti", "Bob: calls revolution", "Cy: calls revolution") == ("card_not_held", "G6")


def test_a_gift_to_the_wrong_player_is_one_slip():
    assert len(table("pa", *SECOND_ROUND, "Dee: gives KH JK to Bob", "Dee: 5").findings) == 1
