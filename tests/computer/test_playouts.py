"""Playouts by the tables, replayed through the reducer."""

import random

import pytest

import presidentlog
from presidentlog.cards.faces import face_of
from presidentlog.computer import playouts
from presidentlog.computer.playouts import Playouts, play_out
from presidentlog.computer.policies import AtRandom, tally_of
from presidentlog.computer.steady import steady_for
from presidentlog.engine.actions import Pass, Play
from tests.support.positions import random_deal, random_walk
from tests.support.simulation import NAMES
from tests.support.tables import DEPTH


class Watched:
    """A policy that notes what it was offered and what it did."""

    def __init__(self, policy):
        self.policy, self.notes = policy, []

    def pick(self, options, plays, hand, may_pass):
        picked = self.policy.pick(options, plays, hand, may_pass)
        offered = [option.outcome.cards for number, option in options.items() if plays >> number - 1 & 1]
        self.notes.append((hand, offered, may_pass, picked and picked.outcome.cards))
        return picked

    def part_with(self, hand, number, in_revolution):
        self.notes.append(self.policy.part_with(hand, number, in_revolution))
        return self.notes[-1]


def alike(rules, cards):
    return sorted(rules.likeness(face_of(card)) for card in cards), sorted(card.partition("=")[2] for card in cards)


def replayed(round, notes):
    rules, notes, number = round.state.round.rules, iter(notes), 0
    while not round.is_over:
        actions = round.actions(round.due)
        plays = [action for action in actions if isinstance(action, Play)]
        number += not round.handover
        if round.handover:
            cards = next(notes)
            (action,) = (each for each in actions if tally_of(round, each.cards) == cards)
        elif plays:
            hand, offered, may_pass, picked = next(notes)
            assert hand == tally_of(round, round.hands[round.due])
            assert sorted(alike(rules, each) for each in offered) == sorted(alike(rules, each.cards) for each in plays)
            assert may_pass == (Pass(round.due) in actions)
            same = (play for play in plays if alike(rules, play.cards) == alike(rules, picked))
            action = next(same) if picked else Pass(round.due)
        else:
            (action,) = actions
        round = round.after(action)
    assert next(notes, None) is None
    return round.state.round.places.finish, number


@pytest.mark.parametrize("seed", range(72 * DEPTH))
def test_the_tables_offer_the_listed_moves_and_reach_the_reducers_finish(seed):
    rng = random.Random(seed)
    rounds = [position._round for position in random_walk(random_deal(seed), seed)]
    for round in rng.sample(rounds, 8):
        played = round.state.round
        if Playouts.can_start(round):
            steady = steady_for(played.rules, len(played.seats))
            watched = Watched(AtRandom(played.deck, rng) if rng.random() < 0.7 else steady)
            assert play_out(round, watched) == replayed(round, watched.notes)


@pytest.mark.parametrize("rules", ["pa", "classic", "kamikaze", "party", "daifugo", "dalmuti", "daifugo_5_7_10"])
def test_the_tables_serve_every_rulebook(rules):
    *_, last = random_walk(presidentlog.deal(NAMES[:4], rules, seed=1), seed=1, rounds=1)
    assert playouts.tables_for(last._round.state.round.rules, 4)


def test_rules_with_too_many_plays_go_the_slow_way():
    position = presidentlog.deal(NAMES[:5], "daifugo, sequences=mixed", seed=1)
    assert not Playouts.can_start(position._round)
    assert [sorted(finish) for finish in position.playouts(3, seed=1)] == [sorted(NAMES[:5])] * 3
    assert presidentlog.choose(position.seen_by(position.turn), "strong") in position.moves


def test_playouts_come_out_the_same_however_full_the_tables_are(monkeypatch):
    position = presidentlog.deal(NAMES[:4], "daifugo", seed=2)
    playouts.tables_for.cache_clear()
    cold, warm = position.playouts(250, seed=3), position.playouts(250, seed=3)
    tables = playouts.tables_for(position._round.state.round.rules, 4)
    full = tables.plays
    monkeypatch.setattr(playouts, "MOST_BYTES", 1000)
    assert position.playouts(250, seed=3) == warm == cold
    assert tables.plays is not full
