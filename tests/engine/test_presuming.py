"""Passes that nobody recorded."""

import random
from itertools import pairwise

import pytest

from presidentlog.engine.actions import Count, Gap, Pass, Play, with_fill_passes
from presidentlog.engine.effects import presumed_passers
from presidentlog.engine.legality import objection_to
from presidentlog.plog.reader import read_record
from presidentlog.plog.writer import write_game
from tests.support.simulation import hidden, history_of, random_game, random_game_with_powers
from tests.support.tables import DEPTH, after, table

PRESUMED = "Passes: presumed"


def passers(made):
    return [made.state.name(player) for player in presumed_passers(made.history.steps[-1].effects)]


@pytest.mark.parametrize(
    ("rules", "lines", "passed", "turn"),
    [
        ("classic", ["Ann: 4", "Bob: 5"], [], "Cy"),
        ("classic", ["Ann: 4", "Dee: 9"], ["Bob", "Cy"], "Ann"),
        ("classic", ["Ann: 4", "Ann: 9"], ["Bob", "Cy", "Dee"], "Bob"),
        ("classic", ["Ann: 4", "Cy: pass"], ["Bob"], "Dee"),
        ("classic", ["Ann: 4", "Bob: pass", "clear"], ["Cy", "Dee"], "Ann"),
        ("pa", ["Ann: 4", "Cy: 9", "Ann: J"], ["Dee"], "Cy"),
        ("pa", ["Ann: 4", "Bob: 4", "Ann: 9"], ["Dee"], "Bob"),  # Cy was skipped, which is no pass
        ("pa", ["Ann: 4", "Bob: ?", "Dee: 9"], [], "Ann"),  # Cy may have been
        ("classic, jump_in", ["Ann: 4 4", "Dee: 4 4"], [], "Dee"),
        ("classic, when_9=turns", ["Ann: 9", "Bob: J"], ["Dee", "Cy"], "Ann"),
    ],
)
def test_the_fewest_passes_are_presumed(rules, lines, passed, turn):
    made = after(rules, PRESUMED, *lines)
    assert (passers(made), made.turn) == (passed, turn)


def test_a_trick_that_must_have_ended_is_won_before_the_lead():
    made = after("classic", PRESUMED, "Ann: K K", "Ann: 3")
    assert made.effects == [("passed", "Bob"), ("passed", "Cy"), ("passed", "Dee"), ("trick_won", "Ann")]
    assert [play.cards for play in made.state.tricks[0].plays] == [("3",)]


@pytest.mark.parametrize(
    ("rules", "lines", "code"),
    [
        ("classic", ["Bob: 4"], "not_your_turn"),  # a leader never passes
        ("classic", ["Ann: 9", "Cy: 5"], "too_low"),
        ("classic", ["Ann: 9", "Bob: 5"], "too_low"),
        ("classic", ["Ann: 9", "Ann: pass"], "not_your_turn"),
        ("pa", ["Ann: 4", "Bob: pass", "Cy: 9", "Bob: J"], "not_your_turn"),
        ("pa", ["Ann: 4", "Bob: 4", "Cy: 9"], "not_your_turn"),
        ("pa", ["Ann: 4", "Cy: 9", "Bob: pass", "Bob: J"], "not_your_turn"),  # he has said that he passed
        ("pa", ["Ann: 4", "Cy: 9", "Bob: 5"], "too_low"),
    ],
)
def test_where_no_passes_would_do_it_is_a_finding(rules, lines, code):
    assert table(rules, PRESUMED, *lines).flagged == [(lines[-1], code)]


def test_under_own_play_it_may_have_gone_on_the_pile_or_led():
    made = after("classic, own_play, pass_locks", PRESUMED, "Ann: 5", "Bob: pass", "Ann: 9")
    assert [(len(trick.plays), made.state.name(trick.turn)) for trick in made.state.tricks] == [(2, "Ann"), (1, "Bob")]


def test_after_a_winner_goes_out_a_recorded_pass_binds_only_one_reading():
    lines = ["Ann: has 2 left", "Ann: 4", "Bob: 5", "Cy: pass", "Ann: 6", "Bob: 9"]
    made = after("pa", PRESUMED, *lines)
    assert [(len(trick.plays), made.state.name(trick.turn)) for trick in made.state.tricks] == [(0, "Bob"), (1, "Cy")]
    assert after("pa", PRESUMED, *lines, "Cy: J").turn == "Dee"


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        ("classic, own_play, pass_locks", ["Ann: 5", "Ann: 9", "Bob: J"]),
        ("pa", ["Ann: has 2 left", "Ann: 4", "Bob: 5", "Cy: 6", "Ann: 9", "Bob: 10", "Cy: J", "Dee: Q"]),
        ("classic", ["Ann: 4", "Cy: 6", "Bob: pass", "Dee: 9"]),  # Bob's pass may have been the one before Cy's play
    ],
)
def test_a_second_reading_lasts_until_the_play_decides(rules, lines):
    history = after(rules, PRESUMED, *lines).history
    assert history.branch(len(history.steps) - 1).objection_to(history.steps[-1].action) is None


def test_a_record_with_all_its_passes_is_as_sure_of_its_places_as_ever():
    lines = ["Ann: 5", "Ann: has 0 left", "Result: Bob, Ann, Cy, Dee"]
    assert table("daifugo", *lines).flagged == [(lines[-1], "record_mismatch")]
    assert after("daifugo", PRESUMED, *lines).finish[0] == "Bob"


@pytest.mark.parametrize(("count", "findings"), [(13, 1), (12, 0)])
def test_the_first_recorded_lead_answers_for_the_opening_card_unless_a_play_was_missed(count, findings):
    lines = ["Bob: shows 3C", "Ann: 5", f"Dee: has {count} left"]
    assert len(table("classic, first_lead=3C", PRESUMED, *lines).findings) == findings


def test_a_play_that_cannot_follow_a_winner_who_is_out_leads():
    made = after("classic", PRESUMED, "Ann: has 1 left", "Ann: K", "Bob: 3")
    assert (passers(made), len(made.state.tricks[0].plays)) == (["Bob", "Cy", "Dee"], 1)


@pytest.mark.parametrize(
    "lines",
    [
        ["Ann: 4", "Cy: 9", "Bob: J"],
        ["Ann: 4", "Cy: 9", "Dee: pass", "Ann: pass", "Bob: J"],  # the record had ended the trick
        ["Ann: 4", "Cy: 9", "Ann: 9", "Cy: J"],  # the skip fell on Cy only if Bob had passed
        ["Ann: 4", "gap", "Ann: K", "Bob: 3"],  # Ann may have gone out
    ],
)
def test_a_presumption_is_a_reason_to_ask_and_never_a_finding(lines):
    made = after("pa", PRESUMED, *lines)
    before = made.history.branch(len(made.history.steps) - 1)
    assert before.objection_to(made.history.steps[-1].action).code in ("not_your_turn", "too_low")


def test_whoever_did_not_pass_after_all_has_played_unseen_and_may_be_out_early():
    assert after("pa", PRESUMED, "Ann: 4", "Cy: 9", "Bob: J", "Bob: out").finish == ["Bob"]


def test_a_presumed_pass_is_never_a_wrong_pass():
    lines = ["Bob: shows 9", "Ann: 4", "Cy: 6"]
    assert after("classic, must_play", PRESUMED, *lines).turn == "Dee"
    assert table("classic, must_play", "Passes: implied", *lines).flagged == [("Cy: 6", "wrong_pass")]


def test_a_line_can_say_that_it_presumes_nothing():
    line = "Cy: 9 (Nothing presumed)."
    assert table("classic", PRESUMED, "Ann: 4", line).flagged == [(line, "not_your_turn")]


@pytest.mark.parametrize("make", [random_game, random_game_with_powers])
@pytest.mark.parametrize("seed", range(30 * DEPTH))
def test_a_game_without_its_passes_has_the_same_results_and_no_finding(make, seed):
    game, rng = make(seed), random.Random(seed)
    actions = hidden(game.actions, rng, hands=True, gifts=True, suits=True)
    kept = [with_fill_passes(each) for each in actions if not isinstance(each, Pass) or rng.random() < seed % 3 / 4]
    history = history_of(kept)
    assert history.findings() == []
    plays = ((before.state, step.action) for before, step in pairwise(history.steps) if isinstance(step.action, Play))
    assert [play for state, play in plays if objection_to(state, play)] == []
    assert history.results() == game.history.results()


@pytest.mark.parametrize("seed", range(30 * DEPTH))
def test_any_mix_of_presuming_and_slips_survives_an_export(seed):
    rng = random.Random(seed)
    game = random_game(seed, rounds=1)
    headers = rng.choice([(), (), (("Passes", "implied"),), (("Passes", "explicit"),)])
    setup, *actions = hidden(game.actions, rng, blind=0.03)
    mixed = [
        with_fill_passes(each, rng.random() < 0.7)
        for each in actions
        if not isinstance(each, Play | Pass) or rng.random() < 0.8
    ]
    for lapse in rng.sample([Gap(), Count(0, 0), Count(1, 1)], 2):
        mixed.insert(rng.randrange(1, len(mixed)), lapse)
    history = history_of([type(setup)(setup.names, setup.rules, headers), *mixed])
    written = write_game(history)
    _, read = read_record(written)
    assert [(step.effects, step.irregularity) for step in read.steps] == [
        (step.effects, step.irregularity) for step in history.steps
    ]
    assert read.state.round == history.state.round
    assert [each.message for each in read.findings()] == [each.message for each in history.findings()]
    assert write_game(read) == written
