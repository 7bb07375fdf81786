import random
from collections import Counter
from statistics import mean

import pytest

import presidentlog
from presidentlog import choose
from presidentlog.cards.faces import USUAL_RANKS, rank_of
from presidentlog.computer import strong
from presidentlog.computer.sampling import Sampler
from tests.support.greedy import at_random, place_of
from tests.support.positions import random_deal, random_walk, with_hands
from tests.support.simulation import NAMES
from tests.support.tables import DEPTH

LEVELS = ["steady", "strong"]


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(strong, "_BUDGET", 4000)


def chosen(position, level, seed=0):
    return str(choose(position.seen_by(position.turn), level, seed)).partition(": ")[2]


def played_out(position):
    while not position.is_over:
        position = position.after(choose(position.seen_by(position.turn)))
    return position


@pytest.mark.parametrize("seed", range(30 * DEPTH))
def test_both_levels_make_a_listed_move_under_any_rules(seed):
    positions = list(random_walk(random_deal(seed), seed))
    for position in random.Random(seed).sample(positions, 4):
        view = position.seen_by(position.turn)
        assert {choose(view, "steady"), choose(view, "strong")} <= set(position.moves)
    assert played_out(positions[0]).game.findings == []


@pytest.mark.parametrize("level", LEVELS)
def test_a_card_that_is_a_foul_to_go_out_on_is_played_first(level):
    others = ("4C 6C 9C", "4H 6H 9H")
    position = with_hands("classic, foul_finish", "3C 9S 10S", "5C 2C", *others, then=["3"])
    assert chosen(position, level) == "2C"
    assert chosen(with_hands("classic, when_9=foul", "5C 9S", *others), level) == "9S"


@pytest.mark.parametrize(("rest", "revolts"), [("3C 3D 4C 5H 6D", True), ("QC KD AC 2H 2D", False)])
def test_a_revolution_is_made_by_a_weak_hand_and_not_by_a_strong_one(rest, revolts):
    position = with_hands("classic, revolution", f"9C 9D 9H 9S {rest}", "7C 8C 10C JC", "7H 8H 10H JH")
    assert (chosen(position, "steady") == "9C 9D 9H 9S") == revolts


def test_a_card_is_judged_by_its_power_and_not_by_its_rank():
    hands = ("3C 4C 7C 9S", "5C 6C")
    assert chosen(with_hands("classic, when_7=gives", *hands, then=["7"]), "steady") == "gives 3C to Bob"
    with_power = with_hands("classic, when_7=gives, when_3=any_pile+wins", *hands, then=["7"])
    assert chosen(with_power, "steady") == "gives 4C to Bob"


def test_a_revolution_is_called_by_a_player_who_would_have_to_pay():
    deals = (presidentlog.deal(NAMES[:4], "dalmuti", seed) for seed in range(200))
    position = next(each for each in deals if each.hands["Dee"].count("JK") == 2)
    assert chosen(position, "steady") == "calls revolution"


def test_steady_beats_players_who_move_at_random():
    assert mean(place_of(choose, at_random, "classic", seed) for seed in range(60)) < 2


def test_a_seed_gives_one_move_whatever_the_unseen_cards_are():
    one = with_hands("classic", "3C 5C 5D 9S KS", "4C 6C 2C", "7H 8H AH")
    other = with_hands("classic", "3C 5C 5D 9S KS", "7H 6C AH", "4C 8H 2C")
    assert [chosen(one, "strong", seed) for seed in range(6)] == [chosen(other, "strong", seed) for seed in range(6)]


def deals_for(position, name, number=60):
    view, rng = position.seen_by(name), random.Random(1)
    sampler, names = Sampler(view._round, view._player), view._round.state.table.names
    return [{names[player]: hand for player, hand in sampler.deal(rng).items()} for _ in range(number)]


@pytest.mark.parametrize("seed", range(24 * DEPTH))
def test_a_sampled_deal_has_the_right_counts_and_only_unseen_cards(seed):
    positions = [each for each in random_walk(random_deal(seed), seed) if each.history and each.pile]
    for position in random.Random(seed).sample(positions, 5):
        if not position._round.handover:
            (hands,) = deals_for(position, position.turn, 1)
            hands[position.turn] = position.hands[position.turn]
            laid = [card.partition("=")[0] for move in position.history if move.kind == "play" for card in move.cards]
            assert {name: len(hand) for name, hand in hands.items()} == position.counts
            assert Counter(sum(hands.values(), tuple(laid))) <= Counter(position._round.state.round.deck.cards)


def test_after_the_exchange_the_last_player_has_the_return_and_nothing_above_the_tribute():
    def strength(card):
        return USUAL_RANKS.index(rank_of(card))

    over = played_out(presidentlog.deal(NAMES[:4], "classic", seed=1))
    president, *_, last = over.finish
    deals = (over.next_round(seed) for seed in range(99))
    position = next(each for each in deals if rank_of(each.moves[0].cards[0]) != "2")
    (tribute,) = position.moves
    position = position.after(tribute)
    returned = position.moves[0]
    for hands in deals_for(position.after(returned), president):
        assert returned.cards[0] in hands[last]
        assert max(map(strength, hands[last])) <= strength(tribute.cards[0])


def test_where_you_must_play_a_pass_shows_what_a_hand_lacks():
    position = with_hands("classic, must_play", "3C JC", "4C 5C 6C", "QC 7H 8H", then=["J", "pass"])
    assert all(rank_of(card) in USUAL_RANKS[:9] for hands in deals_for(position, "Cy") for card in hands["Bob"])
