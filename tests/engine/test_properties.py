"""Random games under every rulebook, with random options and powers."""

import random

import pytest

from presidentlog import parse_game
from presidentlog.cards.tally import covers
from presidentlog.engine import reducer
from presidentlog.engine.actions import ACTION_CLASSES, End, Gap, Play, Result, Start
from presidentlog.log.secrets import face_down
from presidentlog.referee import solver
from presidentlog.referee.history import GameHistory
from presidentlog.rules.choosing import MixError, parse_rules, with_options
from presidentlog.rules.sheet import rule_sentence
from tests.support.actions import sample_action
from tests.support.simulation import (
    Simulation,
    hidden,
    history_of,
    plog,
    random_game,
    random_game_with_powers,
    random_powers,
    random_rules,
)
from tests.support.tables import DEPTH

SEEDS = range(24 * DEPTH)

both_kinds_of_game = pytest.mark.parametrize("make_game", [random_game, random_game_with_powers])


def with_results(history):
    actions = []
    for action, state, _, _ in history.steps:
        actions += [action] + [Result(places=state.round.places.finish)] * state.round.complete
    return actions


@pytest.mark.parametrize("seed", SEEDS)
@both_kinds_of_game
def test_every_round_ends_cards_are_conserved_and_hiding_cards_accuses_nobody(make_game, seed):
    game, rng = make_game(seed), random.Random(seed)
    assert game.history.findings() == []
    assert all(result.complete for result in game.history.results())
    for step, held in zip(game.history.steps, game.held, strict=True):
        if held:
            assert {player: step.state.counts[player] for player in held} == {p: len(c) for p, c in held.items()}
    # Only the round's result can tell whether an unseen last card was a foul, or an unseen play emptied a hand.
    rules = game.state.round.rules
    actions = with_results(game.history) if rules.has_fouls or rules.hands_cards_on else game.actions
    for how in ({}, {"suits": True}, {"gifts": True}, {"hands": 0.5, "gifts": 0.5, "suits": 0.5, "blind": 0.1}):
        read = parse_game(plog(hidden(actions, rng, **how)))
        assert read.findings == [], how
        for found, true in zip(read.rounds, game.history.results(), strict=True):
            assert found in (true, true._replace(leader=None))
    assert history_of(hidden(game.actions, rng, blind=0.05)).findings() == []


@pytest.mark.parametrize("seed", range(100 * DEPTH))
def test_any_mix_of_powers_is_refused_by_name_or_plays_to_an_end(seed):
    rng = random.Random(seed)
    rules = random_rules(rng, rng.choice(["classic", "party", "daifugo", "pa"]), changes=3)
    powers = random_powers(rng, rules) | random_powers(rng, rules)
    try:
        rules = with_options(rules, powers)
    except MixError as error:
        assert error.options[0] in error.message
        assert parse_rules(error.message.partition("This would work: ")[2].strip("'.")).book is rules.book
    else:
        assert Simulation(rules, 4, seed).play_game().state.round.complete


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_a_card_that_is_traced_to_a_hand_was_there(seed):
    rng = random.Random(seed)
    rules = parse_rules(
        rng.choice(["daifugo_5_7_10", "party, when_9=gives+turns, when_K=drops", "pa, when_match=gives"])
    )
    game = Simulation(rules, rng.randint(3, 5), seed).play_game(2)
    history = history_of([face_down(action) if rng.random() < 0.5 else action for action in game.actions])
    traced = 0
    for span in history.deal_spans()[1:]:
        hands = history.hands(span)
        for index in (index for index in span if history.steps[index].state.round.led):
            for player, held in game.held[index].items():
                known = tuple(card for card in hands.at(index - span.start, player).cards if card != "?")
                assert covers(game.deck.tally(held), game.deck.tally(known))
                traced += len(known)
    assert traced > 500


@pytest.mark.parametrize("seed", SEEDS[::3])
@both_kinds_of_game
def test_a_plain_turn_gives_what_the_long_way_does(make_game, seed, monkeypatch):
    actions = hidden(make_game(seed, rounds=1).actions, random.Random(seed), suits=0.5, blind=0.05)
    steps = history_of(actions).steps
    monkeypatch.setattr(reducer, "plain_turn", lambda state, action: None)
    assert history_of(actions).steps == steps


@pytest.mark.parametrize("seed", SEEDS[::3])
@both_kinds_of_game
def test_a_history_that_is_asked_at_every_tap_answers_as_a_new_one_would(make_game, seed):
    rng = random.Random(seed)
    setup, *actions = hidden(make_game(seed, rounds=2).actions, rng, hands=0.3, gifts=0.5, suits=0.5, blind=0.02)
    plays = [action for action in actions if isinstance(action, Play)]
    history, never_asked = GameHistory(setup), GameHistory(setup)
    for id, action in enumerate(actions[:150], 1):
        if isinstance(action, Play):
            slip = Play(action.player, rng.choice(plays).cards)
            assert history.trial(slip) == never_asked.branch(id).trial(slip)
            if rng.random() < 0.1:  # it is recorded, and then undone
                history.add(id, slip)
                history.hands_now()
                history.cut(id)
        history.add(id, action)
        never_asked.add(id, action)
        kept, new = history.hands_now(), never_asked.branch(id + 1).hands_now()
        assert kept.evidence == new.evidence
        assert all(kept.now(player) == new.now(player) for player in history.state.round.seats)


@pytest.mark.parametrize("seed", SEEDS[::3])
@both_kinds_of_game
def test_trying_the_likeliest_gifts_first_changes_no_finding(make_game, seed, monkeypatch):
    rng = random.Random(seed)
    actions = hidden(make_game(seed, rounds=3).actions, rng, hands=0.2, gifts=0.3, suits=rng.random())
    plays = [at for at, action in enumerate(actions) if isinstance(action, Play)]
    for at in rng.sample(plays, 2):
        card = rng.choice(actions[rng.choice(plays)].cards)
        actions[at] = Play(actions[at].player, (card,) * len(actions[at].cards))
    findings = history_of(actions).findings()
    monkeypatch.setattr(solver._Search, "_likeliest_gifts_fit", lambda search: False)
    assert history_of(actions).findings() == findings


@pytest.mark.parametrize("seed", SEEDS)
@both_kinds_of_game
def test_a_gap_accuses_nobody(make_game, seed):
    game, rng = make_game(seed, rounds=2), random.Random(seed)
    steps, span = game.history.steps, game.history.deal_spans()[-1]
    leads = [at for at in span[1:] if isinstance(steps[at].action, Play) and not steps[at - 1].state.tricks[0].plays]
    resume = rng.choice(leads)
    lost = rng.randint(leads[0], resume)
    result = Result(places=game.state.round.places.finish)
    actions = [*game.actions[:lost], Gap(), *game.actions[resume:], result]
    history = history_of(hidden(actions, rng, hands=0.3, gifts=0.5, suits=True))
    assert history.findings() == []
    for got, true in zip(history.results(), game.history.results(), strict=True):
        assert got in (true, true._replace(leader=None))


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
@both_kinds_of_game
def test_the_rules_are_total_and_every_finding_cites_the_sheet(make_game, seed):
    game, rng = make_game(seed, rounds=2), random.Random(seed)
    history = GameHistory(game.actions[0])
    for action in game.actions[1:]:
        if rng.random() < 0.15:
            history.add(len(history.steps), slip(rng, game))
        if rng.random() > 0.05:
            history.add(len(history.steps), action)
    findings = history.findings()
    assert len({finding.at for finding in findings}) == len(findings)
    assert all(rule_sentence(game.actions[0].rules, finding.topic) for finding in findings)
