"""Random games under every rulebook and random options."""

import random

import pytest

from presidentlog import parse_game
from presidentlog.engine import playing
from presidentlog.engine.actions import ACTION_CLASSES, End, Gap, Play, Result, Start
from presidentlog.referee.history import GameHistory
from presidentlog.rules.sheet import rule_text
from tests.support.actions import sample_action
from tests.support.simulation import hidden, history_of, plog, random_game
from tests.support.tables import DEPTH

SEEDS = range(48 * DEPTH)


def with_results(history):
    actions = []
    for action, state, _, _ in history.steps:
        actions += [action] + [Result(places=state.round.places.finish)] * state.round.complete
    return actions


@pytest.mark.parametrize("seed", SEEDS)
def test_every_round_ends_cards_are_conserved_and_hiding_cards_accuses_nobody(seed):
    game, rng = random_game(seed), random.Random(seed)
    assert game.history.findings() == []
    assert all(result.complete for result in game.history.results())
    for step, held in zip(game.history.steps, game.held, strict=True):
        if held:
            assert {player: step.state.counts[player] for player in held} == {p: len(c) for p, c in held.items()}
    # Whether an unseen last card was a foul is something that only the round's result can tell.
    actions = with_results(game.history) if game.state.round.rules.uses("foul_finish") else game.actions
    for how in ({}, {"suits": True}, {"gifts": True}, {"hands": 0.5, "gifts": 0.5, "suits": 0.5, "blind": 0.1}):
        read = parse_game(plog(hidden(actions, rng, **how)))
        assert read.findings == [], how
        assert read.rounds == game.history.results()


@pytest.mark.parametrize("seed", SEEDS[::3])
def test_a_plain_trick_gives_what_going_through_the_possibilities_does(seed, monkeypatch):
    actions = hidden(random_game(seed, rounds=1).actions, random.Random(seed), suits=0.5, blind=0.05)
    steps = history_of(actions).steps
    monkeypatch.setattr(playing, "_plain_trick", lambda state, player: None)
    assert history_of(actions).steps == steps


@pytest.mark.parametrize("seed", SEEDS)
def test_a_gap_accuses_nobody(seed):
    game, rng = random_game(seed, rounds=2), random.Random(seed)
    steps, span = game.history.steps, game.history.deal_spans()[-1]
    leads = [at for at in span[1:] if isinstance(steps[at].action, Play) and not steps[at - 1].state.tricks[0].plays]
    resume = rng.choice(leads)
    lost = rng.randint(leads[0], resume)
    result = Result(places=game.state.round.places.finish)
    actions = [*game.actions[:lost], Gap(), *game.actions[resume:], result]
    history = history_of(hidden(actions, rng, hands=0.3, gifts=0.5, suits=True))
    assert history.findings() == []
    assert history.results() == game.history.results()


def slip(rng, game):
    """Any action that does not start or end the game, whether or not it makes sense."""
    players = range(len(game.state.table.names))
    player = rng.choice(players)
    return sample_action(
        rng.choice([each for each in ACTION_CLASSES if each not in (Start, End)]),
        player=player,
        dealer=player,
        seats=(),
        hands=(),
        name=f"P{player}",
        cards=tuple(rng.choices([*game.deck.cards, *"?" * 20], k=rng.randint(1, 4))),
        to=rng.choice(players),
        left=rng.choice([None, 0, 1, 5]),
        points=rng.choice([0, 1, 5]),
        places=tuple(rng.sample(players, len(players))),
        rules=game.actions[0].rules,
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_the_rules_are_total_and_every_finding_cites_the_sheet(seed):
    game, rng = random_game(seed, rounds=2), random.Random(seed)
    history = GameHistory(game.actions[0])
    for action in game.actions[1:]:
        if rng.random() < 0.15:
            history.add(len(history.steps), slip(rng, game))
        if rng.random() > 0.05:
            history.add(len(history.steps), action)
    findings = history.findings()
    assert len({finding.at for finding in findings}) == len(findings)
    assert all(rule_text(game.actions[0].rules, finding.rule) for finding in findings)
