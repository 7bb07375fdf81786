"""What powers and the options beside them do to turns, counts, places and scores."""

import pytest

from tests.support.tables import SECOND_ROUND, after, fault, table

THREE = "Ann, Bob, Cy"


def test_w6_each_card_skips_a_player_and_skipping_everyone_wins():
    skipped = after("classic, when_8=skips_each", "Ann: 8 8")
    assert (skipped.turn, skipped.effects) == ("Dee", [("skipped", "Bob"), ("skipped", "Cy")])
    assert after("classic, when_8=skips_each", "Ann: 8 8 8 8").effects[-1] == ("trick_won", "Ann")
    assert fault("classic, when_8=skips_each", "Ann: 8 8", "Cy: 9 9") == ("not_your_turn", "W6")


def test_w7_play_turns_round_until_the_next_deal():
    turned = ("classic, when_J=turns, exchange=none", "Ann: 5", "Bob: J")
    assert (after(*turned).turn, after(*turned).effects) == ("Ann", [("play_turned", "Bob")])
    assert after(*turned, "all pass", "Bob: 4").turn == "Ann"
    assert after(*turned, *SECOND_ROUND, "Ann: 4").turn == "Bob"
    assert fault(*turned, "Cy: K") == ("not_your_turn", "W7")


def test_w12_a_forced_pass_does_not_lock_and_frees_the_play():
    matched = ("trou_du_cul", "Ann: 5", "Bob: 5")
    assert fault(*matched, "Cy: 9") == ("wrong_shape", "W12")
    assert after(*matched, "Cy: pass", "Dee: 9", "Ann: pass", "Bob: pass").turn == "Cy"


def test_w13_cards_move_with_the_play_whether_or_not_they_are_named():
    played = ("classic, when_6=gives, when_four=drops", "Ann: 6 6 6 6")
    counts = {"Ann": 1, "Bob": 17, "Cy": 13, "Dee": 13}
    assert (after(*played).counts, after(*played).effects) == (counts, [("handed_on", "Ann"), ("laid_aside", "Ann")])
    assert after(*played, "Ann: gives 3 4 5 7 to Bob", "Ann: drops 3 4 5 7").counts == counts


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["Ann: gives 3 4 to Bob"], "1 card, not 2"),
        (["Ann: gives 3 to Cy"], "to Bob, not to Cy"),
        (["Ann: drops 3"], "no cards to lay aside"),
        (["Ann: gives 3 to Bob", "Ann: gives 4 to Bob"], "no gift to make"),
        (["Bob: pass", "Ann: gives 3 to Bob"], "straight after the play"),
    ],
)
def test_w13_a_wrong_gift_counts_as_not_recorded(lines, said):
    wrong = table("classic, when_6=gives", "Ann: 6", *lines)
    assert (wrong.flagged, said in wrong.findings[0].message) == ([(lines[-1], "wrong_gift")], True)
    assert wrong.counts == {"Ann": 11, "Bob": 14, "Cy": 13, "Dee": 13}


def test_w13_emptying_the_hand_so_is_a_clean_finish_and_a_last_play():
    rules = "classic, foul_finish, when_2=drops, when_first_out=wins"
    out = after(rules, "Ann: has 2 left", "Ann: 2", "Ann: drops 9")
    assert (out.finish, out.turn, out.state.tricks[0].plays) == (["Ann"], "Bob", ())
    assert after(rules, "Ann: has 1 left", "Ann: 2").turn == "Bob"
    assert after(rules, "Ann: has 1 left", "Ann: 2").finish == []


def test_w13_an_unseen_play_leaves_the_counts_that_hang_on_it_as_upper_bounds():
    unseen = ("classic, when_6=gives", "Ann: has 2 left", "Bob: has 1 left", "Ann: ?")
    assert after(*unseen, "Bob: 9", "all pass", "Bob: 4").counts["Bob"] == 0
    assert after(*unseen, "Ann: out").finish == ["Ann"]
    assert after(*unseen, "Ann: gives 3 to Bob").finish == ["Ann"]
    assert after("classic, when_6=gives", "Ann: 9", "Bob: ?").counts["Cy"] == 13  # no 6 goes on a 9


def test_w13_after_a_gap_anybody_may_have_been_handed_cards():
    assert after("classic, when_6=gives", "Bob: has 1 left", "Ann: 4", "gap", "Bob: 9 9 9").counts["Bob"] == 2


def test_w15_going_out_on_it_is_a_foul():
    assert after("classic, when_K=foul", "Ann: has 1 left", "Ann: K", "Result: Bob, Cy, Dee, Ann").scores["Bob"] == 2
    assert (
        fault("classic, when_K=foul", "Ann: has 1 left", "Ann: K", "Result: Ann, Bob, Cy, Dee")[0] == "record_mismatch"
    )


def test_a_card_of_unknown_suit_may_or_may_not_be_the_one_with_a_power():
    assert after("classic, when_9S=skips", "Ann: 9").turn == "Bob"
    assert after("classic, when_9S=skips", "Ann: 9", "Cy: K").turn == "Dee"
    assert fault("classic, when_9S=skips", "Ann: 9D", "Cy: K")[0] == "not_your_turn"


def test_a_three_that_a_power_lets_onto_a_joker_need_not_be_the_spade():
    assert after("daifugo, when_3=any_rank", "Ann: JK", "Bob: 3", "Cy: 4").turn == "Dee"


def test_x1_a_smaller_deck():
    assert after("arschloch", "Ann: 7", players=THREE).counts == {"Ann": 10, "Bob": 11, "Cy": 10}
    assert fault("arschloch", "Ann: 6")[0] == "card_exhausted"


def test_x8_the_holder_after_the_exchange_leads():
    dealt = ("classic, later_lead=4H", *SECOND_ROUND)
    assert after(*dealt).turn is None
    assert after(*dealt, "Cy: holds 4H 5 5 5 6 6 6 7 7 7 8 8 8").turn == "Cy"
    assert after(*dealt, "Ann: gives 4H to Dee").turn == "Dee"
    assert table(*dealt, "Bob: 3", "Cy: 4H").flagged == [("Bob: 3", "not_your_turn")]


def test_x9_penalties_and_x10_a_set_number_of_rounds():
    game = after("classic, penalties=3-1, rounds=2", *SECOND_ROUND, "Result: Cy, Ann, Bob, Dee")
    assert (game.scores, game.state.is_over) == ({"Ann": 3, "Bob": 0, "Cy": 1, "Dee": -6}, True)
    assert not after("classic, rounds=2", "Ann: 4", "redeal", "Result: Ann, Bob, Cy, Dee").state.is_over


def test_x12_anything_goes_but_cards_are_counted():
    free = ("classic, referee=off", "Cy: 4 9", "Cy: pass", "Bob: 3", "Dee: gives 5 5 to Ann", "Bob: drops K")
    assert after(*free).counts == {"Ann": 15, "Bob": 11, "Cy": 11, "Dee": 11}
    assert (after(*free, "Cy: skipped").turn, after(*free, "clear").turn) == ("Dee", "Bob")
    assert after(*free, "Bob: has 0 left", "Result: Dee, Cy, Bob, Ann").scores["Dee"] == 2
    assert fault(*free, "Ann: 3 3 3 3")[0] == "card_exhausted"
    assert fault(*free, "Bob: has 1 left", "Bob: drops 6 7")[0] == "card_not_held"


def test_x12_a_recorded_gift_takes_the_place_of_the_one_that_was_presumed():
    told = after("classic, referee=off, when_6=gives", "Ann: 6", "Ann: gives 3 4 to Dee")
    assert told.counts == {"Ann": 10, "Bob": 13, "Cy": 13, "Dee": 15}
    late = after("classic, referee=off, when_6=gives", "Ann: 6", "Bob: 9", "Ann: gives 3 to Bob", "Ann: gives 4 to Bob")
    assert late.counts == {"Ann": 10, "Bob": 14, "Cy": 13, "Dee": 13}


@pytest.mark.parametrize("taking", ["Ann: pass", "clear", "all pass"])
def test_x13_the_owner_goes_on_or_takes_the_trick(taking):
    back = ("classic, own_play, must_play", "Ann: 9", "Bob: pass", "Cy: pass", "Dee: pass")
    assert fault(*back, "Ann: 4")[0] == "too_low"
    assert after(*back, "Ann: K").turn == "Bob"
    assert after(*back, taking).effects == [("trick_won", "Ann")]
    assert after(*back, taking, "Ann: K K").turn == "Bob"


def test_two_may_play():
    assert after("party", "Bob: 5", "Ann: 5", players="Ann, Bob").effects[-1] == ("trick_won", "Ann")
