import pytest

from tests.support.tables import SECOND_ROUND, after, fault, table

THREE_PASS = ("Bob: pass", "Cy: pass", "Dee: pass")


def test_c3_the_leader_may_not_pass():
    assert fault("classic", "Ann: pass") == ("must_lead", "C3")


def test_c4_play_goes_clockwise():
    assert fault("classic", "Ann: 4", "Cy: 5") == ("not_your_turn", "C4")


def test_c5_the_trick_is_won_when_the_turn_comes_back():
    won = after("classic", "Ann: 4", *THREE_PASS)
    assert (won.turn, won.effects) == ("Ann", [("trick_won", "Ann")])


def test_c5_a_winner_who_is_out_hands_the_lead_left_even_to_one_who_passed():
    assert after("pa", "Ann: has 1 left", "Ann: 4", *THREE_PASS).turn == "Bob"


def test_p5_an_equal_play_skips_the_next_player():
    skipped = after("pa", "Ann: 7", "Bob: 7")
    assert (skipped.turn, skipped.effects) == ("Dee", [("skipped", "Cy")])
    assert fault("pa", "Ann: 7", "Bob: 7", "Cy: 8") == ("not_your_turn", "P5")


def test_p5_a_skip_is_no_pass():
    assert after("pa", "Ann: 7", "Bob: 7", "Dee: 8", "Ann: pass", "Bob: pass").turn == "Cy"


def test_p5_skipping_the_only_other_player_wins_the_trick():
    won = after("pa", "Ann: 4", "Bob: 5", "Cy: pass", "Dee: pass", "Ann: 5")
    assert (won.turn, won.effects) == ("Ann", [("skipped", "Bob"), ("trick_won", "Ann")])


@pytest.mark.parametrize(("rules", "turn"), [("pa", "Cy"), ("classic", "Bob"), ("kamikaze", "Cy"), ("daifugo", "Cy")])
def test_p6_l4_k7_d2_whether_a_pass_locks(rules, turn):
    assert after(rules, "Ann: 4", "Bob: pass", "Cy: 5", "Dee: 6", "Ann: 7").turn == turn


def test_l8_a_revolution_outlasts_the_trick_and_not_the_round():
    revolt = ("Ann: 5 5 5 5", *THREE_PASS)
    assert fault("classic, revolution", *revolt, "Ann: 9", "Bob: 10") == ("too_low", "L3")
    assert after("classic, revolution", *revolt, *SECOND_ROUND, "Ann: 9", "Bob: 10").turn == "Cy"


def test_d11_jacks_reverse_the_order_for_one_trick():
    assert after("daifugo, eleven_back", "Ann: J", *THREE_PASS, "Ann: 4", "Bob: 5").turn == "Cy"


def test_v8_if_all_pass_the_transparent_cards_player_wins():
    assert after("classic, transparent=3", "Ann: 9", "Bob: 3", "all pass").turn == "Bob"


def test_v9_a_jump_in_may_come_after_a_pass():
    assert after("party, jump_in", "Ann: 4", "Bob: pass", "Cy: 7", "Bob: 7 7 7").turn == "Bob"
    assert fault("pa, jump_in", "Ann: 6", "Cy: 6 6 6")[0] == "not_your_turn"


def test_implied_passes_are_inferred_after_skips():
    implied = after("pa", "Passes: implied", "Ann: 7", "Bob: 7", "Ann: 9")
    assert implied.effects == [("passed", "Dee")]
    assert fault("pa", "Passes: implied", "Ann: 7", "Ann: 3")[0] == "not_your_turn"
    assert after("pa", "Passes: implied", "Ann: 7", "clear", "Ann: 3").turn == "Bob"


@pytest.mark.parametrize("line", ["Dee: skipped", "Bob: out", "clear"])
def test_a_remark_that_the_play_contradicts(line):
    assert fault("pa", "Ann: 7", "Bob: 7", line)[0] == "record_mismatch"
    assert table("pa", "Ann: 7", "Bob: 7", line).turn == "Dee"


def test_u7_an_unseen_play_may_have_had_any_effect_and_shows_none():
    assert after("pa", "Ann: 5", "Bob: ?").turn == "Cy"
    assert after("pa", "Ann: 5", "Bob: ?", "Dee: 6").turn == "Ann"
    assert after("pa", "Ann: 5 5", "Bob: ? ?", "Bob: 3").turn == "Cy"
    assert after("pa", "Ann: 5", "Bob: ?", "Cy: skipped").turn == "Dee"
    assert fault("pa", "Ann: 5", "Bob: ?", "Cy: 4") == ("too_low", "P4")


def test_after_a_gap_anyone_leads_and_anyone_may_have_gone_out():
    assert after("pa", "Ann: 4", "gap").turn is None
    assert after("pa", "Ann: 4", "gap", "Cy: 3", "Ann: 9").turn == "Bob"
    assert after("pa", "Ann: 4", "gap", "Cy: 3", "Cy: out").finish == ["Cy"]
    assert after("classic, revolution", "Ann: 4", "gap", "Cy: 9", "Dee: 5").turn == "Ann"


def test_after_a_gap_what_stays_provable_is_still_found():
    assert fault("classic", "gap", "Ann: 4", *THREE_PASS, "Ann: 5", "Cy: 6")[0] == "not_your_turn"


@pytest.mark.parametrize(
    ("rules", "lines", "turn"),
    [
        ("classic", ["Ann: 9", "Bob: 5", "Cy: 6"], "Dee"),
        ("classic", ["Ann: 4", "Dee: 5", "Ann: 6", "Bob: 7"], "Cy"),
        ("classic", ["Ann: 4 9", "Bob: 3 3 3"], "Cy"),
        ("classic", ["Ann: 4", "Bob: 3 3", "Cy: 5 5"], "Dee"),
        ("classic", ["Ann: pass", "Bob: 4"], "Cy"),
        ("pa", ["Ann: pass", "Bob: 4", "Cy: 5", "Dee: 6", "Ann: 7"], "Bob"),
        ("classic", ["Ann: 4", "Dee: pass", "Bob: 5"], "Cy"),
        ("pa", ["Ann: 4", "Cy: 4"], "Ann"),
        ("pa", ["Ann: 4", "Bob: pass", "Cy: 5", "Bob: 6", "Cy: 7", "Dee: 8", "Ann: 9"], "Bob"),
    ],
)
def test_one_slip_gives_one_finding_and_takes_effect_as_it_happened(rules, lines, turn):
    slipped = table(rules, *lines)
    assert (len(slipped.findings), slipped.turn) == (1, turn)


def test_a_finding_reads_aloud():
    (finding,) = table("classic", "Ann: 9 9", "Bob: 7 7").findings
    assert (finding.player, finding.message) == ("Bob", "Bob's pair of 7s does not beat Ann's pair of 9s.")


def test_a_skip_stays_paid_when_the_player_leaves_or_a_count_is_put_right():
    assert after("pa", "Ann: 5", "Bob: 5", "Cy: leaves").turn == "Dee"
    assert after("pa", "Ann: 5", "Bob: ?", "Cy: skipped", "Bob: has 5 left").turn == "Dee"
