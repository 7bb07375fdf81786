import pytest

from presidentlog.errors import UnreadableError
from tests.support.simulation import NAMES
from tests.support.tables import SECOND_ROUND, after, fault, table

ONE_CARD_EACH = tuple(f"{name}: has 1 left" for name in NAMES[:4])
PLAYED_OUT = (*ONE_CARD_EACH, "Ann: 4", "Bob: 5", "Cy: 6")
SHUFFLED = ("Result: Cy, Ann, Dee, Bob", "Round 2")


def test_c1_l5_the_last_listed_deals_and_the_dealers_left_leads():
    assert after("classic", "Round 1").turn == "Ann"
    assert after("classic", "Bob: deals").turn == "Cy"


@pytest.mark.parametrize(
    ("rules", "players", "sizes"),
    [
        ("pa", 4, [14, 14, 13, 13]),
        ("pa", 9, [12] * 9),
        ("classic", 5, [11, 11, 10, 10, 10]),
        ("classic, deal=even", 5, [10] * 5),
        ("classic, decks=2, jokers=1", 4, [27, 27, 26, 26]),
        ("kamikaze", 3, [17] * 3),
        ("daifugo", 4, [13] * 4),
        ("dalmuti", 6, [14, 14, 13, 13, 13, 13]),
    ],
)
def test_c2_p1_l1_k1_d1_g1_v13_hand_sizes(rules, players, sizes):
    assert list(after(rules, "Round 1", players=", ".join(NAMES[:players])).counts.values()) == sizes


def test_c2_recorded_sizes_come_in_any_order_and_the_rest_go_larger_first():
    assert after("pa", "Dee: has 14").counts == {"Ann": 14, "Bob": 13, "Cy": 13, "Dee": 14}


def test_c2_a_deal_gives_one_finding_and_keeps_the_counts_as_written():
    dealt = table("pa", "Ann: has 14", "Bob: has 14", "Cy: has 14", "Dee: has 20")
    assert (dealt.flagged, dealt.counts["Dee"]) == ([("Cy: has 14", "bad_deal")], 20)


@pytest.mark.parametrize(
    ("rules", "players"), [("pa", 2), ("classic", 13), ("kamikaze", 9), ("daifugo", 9), ("dalmuti", 3)]
)
def test_the_number_of_players_is_checked(rules, players):
    with pytest.raises(UnreadableError, match="players, not"):
        table(rules, players=", ".join(NAMES[:players]))


def test_c6_the_round_ends_when_one_player_holds_cards_and_its_last_play_sets_nothing_off():
    ended = after("pa", *ONE_CARD_EACH, "Ann: 4", "Bob: 5", "Cy: 5")
    assert (ended.finish, [kind for kind, _ in ended.effects]) == (NAMES[:4], ["went_out", "round_ended"])
    assert fault("pa", *PLAYED_OUT, "Dee: 9") == ("round_over", "C6")


def test_c7_gifts_come_in_any_order_and_before_the_lead():
    assert after("classic", *SECOND_ROUND, "Ann: gives 3 to Dee", "Dee: gives 2 to Ann", "Ann: 4").counts["Dee"] == 13
    late = table("classic", *SECOND_ROUND, "Ann: 4", "Dee: gives 2 to Ann")
    assert (late.flagged, late.counts["Dee"]) == ([("Dee: gives 2 to Ann", "wrong_gift")], 13)


@pytest.mark.parametrize("gift", ["Cy: gives 2 to Ann", "Dee: gives 2 to Bob", "Dee: gives 2 2 to Ann"])
def test_l6_a_gift_has_its_giver_receiver_and_number(gift):
    assert fault("classic", *SECOND_ROUND, gift) == ("wrong_gift", "L6")


@pytest.mark.parametrize(
    ("rules", "players", "gifts"),
    [
        ("pa", 3, [(2, 0, 2, "best"), (0, 2, 2, "worst")]),
        ("pa", 4, [(3, 0, 2, "best"), (0, 3, 2, "worst"), (2, 1, 1, "best"), (1, 2, 1, "worst")]),
        ("classic, tribute=any", 4, [(3, 0, 1, "any"), (0, 3, 1, "any")]),
        ("classic, exchange=3-2-1", 5, [(4, 0, 3, "best"), (0, 4, 3, "any"), (3, 1, 2, "best"), (1, 3, 2, "any")]),
        ("classic, exchange=none", 4, []),
    ],
)
def test_p11_v1_v2_v3_who_owes_what(rules, players, gifts):
    names = ", ".join(NAMES[:players])
    owed = after(rules, f"Result: {names}", "Round 2", players=names).state.round.exchange.debts
    assert [debt[:4] for debt in owed] == gifts


def test_u5_an_unrecorded_gift_is_inferred_at_the_lead():
    assert after("classic", *SECOND_ROUND, "Dee: gives 2 to Ann", "Ann: 4").effects == [("gave", "Ann")]


def test_a_count_before_the_lead_is_the_count_after_the_exchange():
    assert after("classic", *SECOND_ROUND, "Dee: gives 2 to Ann", "Dee: has 5 left", "Ann: 4").counts["Dee"] == 5


@pytest.mark.parametrize(
    ("rules", "seats", "turn"),
    [
        ("classic", ["Cy", "Ann", "Dee", "Bob"], "Cy"),
        ("pa", ["Cy", "Ann", "Dee", "Bob"], "Bob"),
        ("classic, reseat=off, later_lead=dealer_left", ["Ann", "Bob", "Cy", "Dee"], "Cy"),
        ("daifugo", ["Ann", "Bob", "Cy", "Dee"], "Bob"),
    ],
)
def test_c8_l9_p10_d10_seats_dealer_and_lead_of_a_later_round(rules, seats, turn):
    dealt = after(rules, *SHUFFLED)
    assert (dealt.seats, dealt.dealer, dealt.turn) == (seats, "Bob", turn)


def test_c8_a_record_may_name_other_seats_places_and_dealer():
    dealt = after("classic", *SHUFFLED, "Seats: Dee, Cy, Bob, Ann", "Places: Bob, Ann, Cy, Dee", "Cy: deals")
    assert (dealt.seats, dealt.dealer, dealt.turn) == (["Dee", "Cy", "Bob", "Ann"], "Cy", "Bob")


@pytest.mark.parametrize(
    ("rules", "scores"), [("classic", [2, 1, 0, 0]), ("daifugo", [6, 4, 2, 0]), ("dalmuti", [3, 2, 1, 0])]
)
def test_c9_v4_g7_scores(rules, scores):
    assert list(after(rules, SECOND_ROUND[0]).scores.values()) == scores


def test_c9_the_target_ends_the_game_and_nothing_later_is_judged_or_scored():
    over = table("classic, target=2", *SECOND_ROUND, "Bob: 9 4", "Result: Dee, Cy, Bob, Ann")
    assert (over.flagged, over.scores["Dee"]) == ([("Round 2", "game_over")], 0)
    assert fault("classic", "Ann: 4", "end", "Bob: 5")[0] == "game_over"


def test_c10_leavers_keep_their_score_and_newcomers_come_last():
    dealt = after("classic", *SECOND_ROUND, "Ann: leaves", "Eve: joins")
    assert (dealt.seats, dealt.dealer, dealt.turn, dealt.scores["Ann"]) == (
        ["Bob", "Cy", "Dee", "Eve"],
        "Eve",
        "Bob",
        2,
    )


def test_c10_one_who_leaves_in_mid_round_takes_the_lowest_free_place():
    left = after("classic", "Ann: 4", "Bob: leaves", "Cy: leaves", "Dee: has 1 left", "Dee: 5")
    assert left.finish == ["Dee", "Ann", "Cy", "Bob"]


def test_c11_after_a_misdeal_the_exchange_is_owed_again():
    again = after("classic", *SECOND_ROUND, "Dee: gives 2S to Ann", "Ann: 4", "redeal", "Dee: gives A to Ann")
    assert (len(again.results), again.turn, again.counts["Ann"]) == (2, "Ann", 14)


def test_p10_u6_the_opening_card():
    assert after("pa", "Round 1").turn is None
    assert after("pa", "Cy: 9").turn == "Dee"
    hand = "Bob: holds 3C" + " ?" * 12
    assert after("pa", hand).turn == "Bob"
    assert fault("pa", hand, "Ann: 9") == ("not_your_turn", "P10")


def test_v5_the_first_lead_must_hold_the_opening_card():
    assert fault("party, must_open", "Ann: 3H") == ("wrong_shape", "V5")
    assert after("party, must_open", "Ann: 3 3").turn == "Bob"
    assert after("party, must_open, wild=3", "Ann: 4C").turn == "Bob"


def test_k8_k9_one_winner_and_the_deal_moves_left():
    won = after("kamikaze", "Bob: has 1 left", "Ann: 4", "Bob: 5", "Round 2")
    assert (won.results[0].finish, won.scores["Bob"], won.dealer, won.turn) == (("Bob",), 1, "Ann", "Bob")


def test_v11_a_foul_takes_the_lowest_free_place_and_the_first_is_lower():
    fouls = after("classic, foul_finish, jokers=1", *ONE_CARD_EACH, "Ann: 2", "Bob: JK", "all pass", "Cy: 4")
    assert fouls.finish == ["Cy", "Dee", "Bob", "Ann"]


@pytest.mark.parametrize("card", ["8H", "3S", "2H", "JK"])
def test_d9_fouls(card):
    assert after("daifugo", "Ann: has 1 left", f"Ann: {card}").state.round.places.bottom == (0,)


def test_d8_the_fallen_take_the_lowest_place_that_no_foul_takes():
    lines = (*SECOND_ROUND, *ONE_CARD_EACH[1:], "Dee: 5H", "Bob: 2S")
    assert after("daifugo", *lines).finish == ["Dee", "Cy", "Ann", "Bob"]


def test_an_unseen_last_card_may_have_been_a_foul():
    lines = (*ONE_CARD_EACH, "Ann: 4", "Bob: ?", "all pass", "Cy: 5", "Result: Ann, Cy, Dee, Bob")
    assert after("classic, foul_finish", *lines).finish == ["Ann", "Cy", "Dee", "Bob"]


def test_g2_g5_dalmuti_taxes_the_first_round_too():
    assert after("dalmuti", "Dee: gives 1 2 to Ann", "Ann: 12").turn == "Bob"


def test_g6_a_called_revolution():
    assert after("dalmuti", "Bob: calls revolution", "Ann: 12").effects == []
    assert after("dalmuti", "Dee: calls revolution").seats == ["Dee", "Cy", "Bob", "Ann"]
    assert fault("dalmuti", "Ann: 12", "Bob: calls revolution") == ("wrong_gift", "G6")


def test_a_result_is_checked_against_the_places_already_taken():
    assert fault("classic", *PLAYED_OUT, "Result: Bob, Ann, Cy, Dee")[0] == "record_mismatch"
    assert fault("classic", "Ann: has 1 left", "Ann: 4", "Result: Bob, Ann, Cy, Dee")[0] == "record_mismatch"
    assert after("classic", "Ann: has 1 left", "Ann: 4", "Result: Ann, Dee, Cy, Bob").scores["Dee"] == 1


def test_a_round_after_an_unfinished_one_is_played_as_a_first_round():
    again = table("pa", "Ann: 4", "Round 2")
    assert (again.flagged, again.turn, again.state.round.exchange.debts) == ([("Round 2", "record_mismatch")], None, ())


def test_u2_the_count_knows_who_is_out_and_the_table_outranks_it():
    assert fault("classic", "Ann: has 1 left", "Ann: 4 4") == ("card_not_held", "U2")
    assert after("classic", "Ann: 4", "Bob: has 0 left").turn == "Cy"
    reopened = after("classic", *PLAYED_OUT, "Cy: has cards left")
    assert (reopened.results[0].complete, reopened.turn, reopened.scores["Ann"]) == (False, "Dee", 0)
    assert after("classic", *PLAYED_OUT, "Cy: has cards left", "Dee: pass", "Cy: 9 9", "Cy: out").finish == NAMES[:4]


def test_d8_a_champion_falls_where_every_reading_brings_them_down():
    lines = (*SECOND_ROUND, *ONE_CARD_EACH[1:], "Dee: 3")
    assert after("daifugo", *lines, "Bob: 4").finish == ["Dee", "Bob", "Cy", "Ann"]
    assert after("daifugo", *lines, "Ann: out", "Bob: 4").finish == ["Dee", "Bob", "Cy", "Ann"]


def test_u1_a_finish_that_hangs_on_an_unseen_foul_makes_no_offence_of_the_next_round():
    lines = (*ONE_CARD_EACH, "Ann: 3", "Bob: 5", "Cy: 6")
    assert after("daifugo", *lines, "Round 2", "Ann: gives 2 2 to Bob", "Ann: 5").turn == "Bob"
    assert fault("daifugo", *lines, *SECOND_ROUND, "Ann: 5")[0] == "not_your_turn"


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        ("classic", ["Ann: 3", "Dee: leaves", "gap", "Result: Dee, Ann, Bob, Cy"]),
        ("kamikaze", ["Ann: 5", "gap", "Ann: 6", "Ann: out", "Result: Bob"]),
        ("kamikaze", ["Ann: 5", "Bob: leaves", "Result: Bob"]),
    ],
)
def test_a_result_is_checked_against_what_stays_certain(rules, lines):
    assert fault(rules, *lines)[0] == "record_mismatch"


def test_a_contradicted_result_scores_nothing_and_starts_no_cascade():
    slip = table("classic", "Ann: has 1 left", "Ann: 5", "Result: Bob, Ann, Cy, Dee", "Round 2", "Bob: 3")
    assert (len(slip.findings), slip.scores["Bob"]) == (1, 0)


def test_a_small_count_in_the_middle_of_the_exchange():
    lines = ("Dee: gives 2 2 to Ann", "Dee: has 1 left", "Ann: gives 3 3 to Dee", "Dee: 5")
    assert after("pa", *SECOND_ROUND, *lines).finish == ["Dee"]


def test_the_dealer_may_be_named_after_the_hands():
    assert after("classic", "Ann: has 13", "Bob: deals").turn == "Cy"
