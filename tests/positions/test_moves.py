"""The list of moves, against the referee's verdict on every subset of the hand."""

import random
from itertools import combinations

import pytest

import presidentlog
from presidentlog.cards.faces import face_of, rank_of
from presidentlog.engine.actions import CallRevolution, Drop, Give, Pass, Play, cards_of
from presidentlog.engine.players import NOBODY
from presidentlog.positions.move import move_of
from presidentlog.rules.combos import readings
from tests.support.positions import random_deal, random_walk, with_hands
from tests.support.simulation import history_of
from tests.support.tables import DEPTH


def subsets(hand, sizes):
    return dict.fromkeys(cards for size in sizes for cards in combinations(hand, size))


def declarations(rules, cards):
    """With each wild card as it is, and as every rank."""
    yield cards
    wilds = sum(rank_of(card) == rules.wild for card in cards)
    natural = {rank_of(card) for card in cards} - {rules.wild}
    if rules.uses("sequences") and wilds and len(natural) + wilds == len(cards):
        for claims in combinations(rules.ranks, wilds):
            claimed = iter(claims)
            yield tuple(f"{card}={next(claimed)}" if rank_of(card) == rules.wild else card for card in cards)


def offers(round, player):
    rules, hand = round.state.round.rules, round.hands[player]
    if round.handover or round.debts:
        receiver, number = round.handover or round.debts[0][1:3]
        for cards in subsets(hand, [number]) if player == round.due else ():
            yield Drop(player, cards) if receiver == NOBODY else Give(player, cards, receiver)
    elif player == round.due or round.state.round.led:
        yield Pass(player)
        every = (each for cards in subsets(hand, range(1, len(hand) + 1)) for each in declarations(rules, cards))
        yield from (Play(player, cards) for cards in every if readings.__wrapped__(rules, cards))
    if not any(isinstance(action, CallRevolution) for action in round.made):
        yield CallRevolution(player)


def what_comes_of(history, action):
    """The same for two actions only if nothing that the rules can see tells them apart."""
    round = history.state.round
    step, _ = history.trial(action)
    opening = None if round.led or isinstance(action, Play) else round.opening_card
    cards = sorted(card if card == opening else round.rules.likeness(card) for card in map(face_of, cards_of(action)))
    top = step.state.moves[0].pile.top if isinstance(action, Play) else None
    return type(action), action.player, tuple(cards), top and (top.kind, top.rank)


@pytest.mark.parametrize("seed", range(72 * DEPTH))
def test_the_moves_are_just_what_the_referee_accepts_and_each_comes_once(seed):
    rng = random.Random(seed)
    for position in random_walk(random_deal(seed, most_cards=10), seed):
        round = position._round
        is_rare = round.handover or not round.state.round.led or position.jumps
        if max(map(len, round.hands)) > 12 or rng.random() > (0.7 if is_rare else 0.1):
            continue
        history, seats = history_of([*position._earlier, *round.made]), round.state.round.seats
        accepted = [action for player in seats for action in offers(round, player) if not history.trial(action)[1]]
        listed = [action for player in seats for action in round.actions(player)]
        outcomes = [what_comes_of(history, action) for action in listed]
        assert not any(history.trial(action)[1] for action in listed), position
        assert set(outcomes) == {what_comes_of(history, action) for action in accepted}, position
        assert len(set(outcomes)) == len(listed), position
        assert {move_of(action, round.state) for action in listed} == {*position.moves, *position.jumps}


@pytest.mark.parametrize("seed", range(36 * DEPTH))
def test_a_game_of_listed_moves_reads_back_with_no_finding_and_the_same_positions(seed):
    positions = list(random_walk(random_deal(seed), seed))
    last = positions[-1]
    game = presidentlog.parse_game(str(last.game))
    assert game.findings == []
    read = [moment.position for moment in game.moments()]
    seen = [(each.turn, each.hands, each.pile, each.counts) for each in read if each and not each.is_over]
    played = [(each.turn, each.hands, each.pile, each.counts) for each in positions]
    assert seen[-1:] == played[-1:] or last._round.handover
    assert [each for each in played[:-2] if each not in seen] == []


@pytest.mark.parametrize("seed", range(18 * DEPTH))
def test_a_moves_line_does_what_the_move_does(seed):
    rng = random.Random(seed)
    for position in random_walk(random_deal(seed), seed):
        move = rng.choice(position.moves + position.jumps)
        assert position.after(str(move)).history[-1] == move


def lines(moves):
    return [str(move).partition(": ")[2] for move in moves]


def test_suits_that_cannot_matter_are_listed_once():
    assert lines(with_hands("classic", "7C 7H 9S", "3C").moves) == ["7C", "9S", "7C 7H"]
    assert lines(with_hands("classic, suit_lock", "7C 7H", "3C").moves) == ["7C", "7H", "7C 7H"]


def test_a_wild_card_may_stand_anywhere_in_a_sequence_even_for_a_card_that_is_held():
    sequences = [line for line in lines(with_hands("daifugo", "5H 6H 7H JK", "3C").moves) if "=" in line]
    assert set(sequences) == {
        "JK=4 5H 6H", "JK=5 6H 7H", "5H JK=6 7H", "5H 6H JK=7", "6H 7H JK=8", "JK=4 5H 6H 7H", "5H 6H 7H JK=8",
    }  # fmt: skip


def test_a_mixed_sequence_that_keeps_a_lock_is_found():
    hands = ("3C 4D 5H 9C 9H 10C 10D JC JH", "6C 7D 8H KC")
    hands = (hands[0].replace("4D", "4H").replace("5H", "5D"), hands[1])
    position = with_hands("classic, sequences=mixed, suit_lock", *hands, then=["3C 4H 5D", "6C 7D 8H"])
    assert lines(position.moves) == ["9C 10D JH", "9H 10D JC", "pass"]


def test_jumps_are_apart_from_the_moves_of_the_player_who_is_due():
    position = with_hands("classic, jump_in", "7C 9C", "3C 5C", "7D 7H 7S 8C", then=["7"])
    assert (lines(position.moves), list(map(str, position.jumps))) == (["pass"], ["Cy: 7D 7H 7S"])
    assert position.after(position.jumps[0]).turn == "Cy"


def test_cards_to_hand_on_are_the_next_moves():
    position = with_hands("classic, when_7=gives", "3C 3H 7C 9C", "5C", then=["7"])
    assert (position.turn, position.counts) == ("Ann", {"Ann": 3, "Bob": 1})
    assert lines(position.moves) == ["gives 3C to Bob", "gives 9C to Bob"]
    assert position.after("Ann: gives 9 to Bob").hands == {"Ann": ("3C", "3H"), "Bob": ("5C", "9C")}
