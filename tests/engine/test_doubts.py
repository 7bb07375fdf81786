"""Where the order of play cannot be told, nobody is accused."""

import random

import pytest

from presidentlog import parse_game
from presidentlog.engine.actions import Play, cards_of
from presidentlog.rules.choosing import parse_rules
from tests.support.simulation import Simulation, hidden, history_of, plog, with_cards
from tests.support.tables import DEPTH, after, table

FIVE = "Ann, Bob, Cy, Dee, Eve"
MAYBE_A_FOUL = (
    *(f"{name}: has 1 left" for name in ("Ann", "Bob", "Cy", "Dee")),
    *("Ann: ?", "all pass", "Bob: 5", "Cy: 6", "Dee: 7", "Round 2"),
)


def with_last_cards_unseen(game, rng):
    actions = []
    for step in game.history.steps:
        goes_out = isinstance(step.action, Play) and not step.state.counts[step.action.player]
        unseen = goes_out and rng.random() < 0.7
        actions.append(with_cards(step.action, ("?",) * len(cards_of(step.action))) if unseen else step.action)
    return hidden(actions, rng, gifts=0.5)


@pytest.mark.parametrize("seed", range(40 * DEPTH))
def test_a_last_card_that_may_have_been_a_foul_accuses_nobody_later(seed):
    rng = random.Random(seed)
    rules = ["classic, foul_finish", "pa, foul_finish", "party, foul_finish", "daifugo", "daifugo, reseat, deal=all"]
    game = Simulation(parse_rules(rules[seed % 5]), rng.randint(3, 6), seed).play_game(3)
    assert parse_game(plog(with_last_cards_unseen(game, rng))).findings == []


def test_presumed_seats_give_way_to_the_play():
    made = after("classic, foul_finish", *MAYBE_A_FOUL, "Eve: 4", "Bob: 5", "Dee: 6", players=FIVE)
    assert "In round 2, too much was unseen to follow every turn" in made.history.cannot_tell()[0]


def test_a_presumed_hand_size_gives_way_to_the_play():
    lines = (
        "Ann: 3 3 3 3",
        "all pass",
        "Ann: 4 4 4 4",
        "all pass",
        "Ann: 5 5 5",
        "all pass",
        "Cy: 6 6 6 6",
        "all pass",
    )
    more = ("Cy: 7 7 7 7", "all pass", "Cy: 8 8 8")
    rules = "classic, foul_finish, reseat=off"
    assert after(rules, *MAYBE_A_FOUL, *lines[:6], players=FIVE).counts["Cy"] == 10
    assert after(rules, *MAYBE_A_FOUL, *lines[6:], *more, players=FIVE).counts["Cy"] == 0


@pytest.mark.parametrize(("line", "code"), [("Bob: 3", "too_low"), ("Bob: 9 8", "not_a_combination")])
def test_what_no_seating_explains_is_still_found(line, code):
    assert table("classic, foul_finish", *MAYBE_A_FOUL, "Ann: 4", line, players=FIVE).flagged == [(line, code)]


def test_a_result_settles_the_seats():
    lines = (*MAYBE_A_FOUL[:-1], f"Result: {FIVE}", "Round 2", "Ann: 4", "Cy: 5")
    assert table("classic, foul_finish", *lines, players=FIVE).flagged == [("Cy: 5", "not_your_turn")]


@pytest.mark.parametrize(
    ("plays", "flagged"),
    [
        (("Ann: ?", "all pass", "Bob: 5", "Cy: 6", "Dee: 7"), []),
        (("Ann: ?", "all pass", "Bob: 5", "Cy: 6", "Dee: 7", f"Result: {FIVE}"), [("Round 2", "game_over")]),
        (("Ann: 4", "Bob: ?", "all pass", "Cy: 6", "Dee: 7"), [("Round 2", "game_over")]),
    ],
)
def test_only_certain_points_make_another_round_irregular(plays, flagged):
    made = table("classic, foul_finish, target=2", *MAYBE_A_FOUL[:4], *plays, "Round 2", players=FIVE)
    assert made.flagged == flagged


@pytest.mark.parametrize(("target", "flagged"), [(4, []), (2, [("Round 3", "game_over")])])
def test_presumed_points_stay_in_doubt_in_later_rounds(target, flagged):
    lines = (*MAYBE_A_FOUL, f"Result: {FIVE}", "Fay: joins", "Round 3")
    assert table(f"classic, foul_finish, target={target}", *lines, players=FIVE).flagged == flagged


@pytest.mark.parametrize("seed", range(20 * DEPTH))
def test_a_game_to_a_target_with_last_cards_unseen_accuses_nobody(seed):
    rng = random.Random(seed)
    rules = parse_rules(["classic, foul_finish, target=5", "daifugo, target=12"][seed % 2])
    game = Simulation(rules, rng.randint(4, 6), seed).play_game(8)
    assert parse_game(plog(with_last_cards_unseen(game, rng))).findings == []


@pytest.mark.parametrize("seed", range(12 * DEPTH))
def test_a_game_with_every_card_unseen_accuses_nobody(seed):
    rules = parse_rules(["daifugo, equal=skip, eleven_back, jump_in", "pa, revolution", "kamikaze"][seed % 3])
    game = Simulation(rules, 6, seed).play_game(2)
    assert history_of(hidden(game.actions, random.Random(seed), blind=1)).findings() == []


def test_the_courses_followed_grow_no_faster_than_the_unseen_plays():
    def courses(plays):
        lines = ["Ann: has cards left", "Ann: ?"] * plays
        return sum(len(step.state.tricks) for step in table("pa", *lines).history.steps)

    assert courses(1000) <= 10 * courses(100)
