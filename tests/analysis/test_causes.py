"""What a refusal suspects of the record, and what comes of always taking its first suggestion."""

import random

import pytest

from presidentlog.analysis.causes import innocent_causes
from presidentlog.engine.actions import CallRevolution, Count, Deal, Gap, Play, with_fill_passes
from presidentlog.engine.effects import WentOut
from presidentlog.referee.history import GameHistory
from presidentlog.rules.choosing import parse_rules
from presidentlog.rules.rulebooks import RULEBOOKS
from tests.support.simulation import Simulation, hidden, history_of
from tests.support.tables import DEPTH, table


@pytest.mark.parametrize(
    ("rules", "lines", "causes"),
    [
        ("classic", ["Ann: K", "Bob: 5"], [("missed_play", None), ("other_player", "Ann")]),
        ("classic", ["Bob: 5"], [("missed_play", None), ("other_player", "Ann")]),
        ("classic", ["Ann: pass"], [("missed_play", None)]),
        ("classic", ["Ann: 4 5"], []),
        (
            "classic",
            ["Ann: 4", "Bob: has 0 left", "Bob: 9"],
            [("came_earlier", "Bob"), ("has_cards", "Bob"), ("other_player", "Cy"), ("other_player", "Dee")],
        ),
        ("classic", ["Ann: 4 4 4", "Bob: 4 4 4"], []),
        (
            "classic",
            ["Ann: has 1 left", "Ann: 4", "Bob: 5", "Ann: 9"],
            [("has_cards", "Ann"), ("other_player", "Cy"), ("other_player", "Dee")],
        ),
        (
            "classic",
            ["Ann: 4", "Cy: 9", "Bob: 6"],
            [("missed_play", None), ("other_player", "Cy"), ("came_earlier", "Cy")],
        ),
        ("classic", ["gap", "Ann: K", "Bob: 5"], [("missed_play", None), ("other_player", "Ann"), ("went_out", "Ann")]),
        (
            "pa",
            ["Ann: 4", "Cy: 9", "Bob: J"],
            [("missed_play", "Bob"), ("other_player", "Dee"), ("other_player", "Ann")],
        ),
    ],
)
def test_each_cause_would_make_the_play_fit(rules, lines, causes):
    history = table(rules, "Passes: presumed", *lines).history
    found = innocent_causes(history.branch(len(history.steps) - 1), history.steps[-1].action)
    assert [cause[:2] for cause in found] == causes


def with_lapses(steps, rng):
    """One play in twenty is missed, and the first cause is always taken."""
    history = GameHistory(steps[0].action)

    def add(action):
        history.add(len(history.steps), action)

    for action, state, effects, _ in steps[1:]:
        if isinstance(action, Play) and rng.random() >= 0.05:
            play = with_fill_passes(action)
            if history.trial(play)[1] or history.objection_to(play):
                kind, player, _ = innocent_causes(history, play)[0]
                assert kind == "missed_play"
                if not player:
                    add(Gap())
            add(play)
        elif isinstance(action, Deal | CallRevolution):
            add(action)
        for player in (each.player for each in effects if isinstance(each, WentOut)):
            if history.state.in_play and player in history.state.active:
                add(Count(player, 0, "foul" if player in dict(state.round.places.fouls) else "clean"))
    return history


@pytest.mark.parametrize("rulebook", RULEBOOKS)
def test_a_recorder_who_misses_plays_ends_with_the_right_order_and_accuses_nobody(rulebook):
    for seed in [113, 200, 372, *range(40 * DEPTH)]:
        truth = history_of(hidden(Simulation(parse_rules(rulebook), 4 + seed % 2, seed, 0.15).play_game().actions))
        recorded = with_lapses(truth.steps, random.Random(seed))
        assert (seed, recorded.findings()) == (seed, [])
        for got, true in zip(recorded.results(), truth.results(), strict=True):
            assert (seed, got) in [(seed, true), (seed, true._replace(leader=None))]
