import gc
import pickle
import random
from itertools import pairwise

import pytest

import presidentlog
from presidentlog import IllegalMoveError, Move, OutOfTurnError, UnreadableError, choose, deal, parse_game
from tests.support.positions import random_deal, random_walk, with_hands
from tests.support.simulation import NAMES, Simulation, hidden, parse_rules, plog

FOUR = NAMES[:4]


def played_out(position):
    while not position.is_over:
        position = position.after(choose(position.seen_by(position.turn)))
    return position


def second_round(rules="classic"):
    return played_out(deal(FOUR, rules, seed=7)).next_round(seed=8)


def test_a_seed_gives_one_deal_and_a_position_never_changes():
    position = deal(FOUR, "classic", seed=7)
    hands = position.hands
    position.hands["Ann"] = ()
    position.after(position.moves[0])
    assert position.hands == hands == deal("Ann, Bob, Cy, Dee", "classic", seed=7).hands != deal(FOUR, "classic").hands
    assert (position.turn, position.pile, position.is_over, position.finish) == ("Ann", (), False, ())


def test_the_next_round_has_its_seats_and_exchange_and_the_game_has_both_rounds():
    first = played_out(deal(FOUR, "classic", seed=7))
    president, *_, last = first.finish
    second = first.next_round(seed=8)
    assert (first.turn, first.moves, tuple(second.hands)) == (None, (), first.finish)
    assert [(move.player, move.kind, move.to) for move in second.moves] == [(last, "give", president)]
    end = played_out(second)
    game = end.game
    assert (game.findings, [round.finish for round in game.rounds]) == ([], [first.finish, end.finish])
    assert (game.rounds[1].seats, game.rounds[1].dealer, game.rounds[1].leader) == (first.finish, last, president)
    assert game.scores == end.scores


@pytest.mark.parametrize(
    ("move", "error", "said"),
    [
        ("Bob: 5", IllegalMoveError, r"Bob's 5 does not beat Ann's 7\. \(Rule L3\)"),
        ("Bob: 9 9", IllegalMoveError, "wrong number of cards"),
        ("Bob: 5 9", IllegalMoveError, "not a combination"),
        ("Bob: A", IllegalMoveError, "Bob does not hold A"),
        ("Bob: 9S", IllegalMoveError, "Bob does not hold 9♠"),
        ("Bob: pass", IllegalMoveError, "Bob may not pass: 9♣ would go"),
        ("Bob: gives 5 to Ann", IllegalMoveError, "no cards to part with"),
        ("Bob: calls revolution", IllegalMoveError, "no revolution to call"),
        ("Cy: K", OutOfTurnError, "It is Bob's turn, not Cy's"),
        (Move("Ann", "pass"), OutOfTurnError, "It is Bob's turn, not Ann's"),
        ("Bbo: 9", UnreadableError, "Did you mean 'Bob'"),
        ("Bob: banana", UnreadableError, "(?i)banana"),
        ("Bob: ?", UnreadableError, "Every card"),
        ("all pass", UnreadableError, "is no move"),
        ("", UnreadableError, ""),
        (Move("Bob", "shout"), UnreadableError, "no kind of move"),
        (Move("Bob", "play"), UnreadableError, "at least one card"),
        (None, UnreadableError, "Expected a Move"),
    ],
)
def test_a_move_that_is_illegal_out_of_turn_or_unreadable_has_an_error_of_its_own(move, error, said):
    position = with_hands("classic, must_play", "3C 7C", "5C 9C 9H", "KC", then=["7"])
    with pytest.raises(presidentlog.PresidentlogError, match=said or None) as raised:
        position.after(move)
    assert [each for each in (IllegalMoveError, OutOfTurnError, UnreadableError) if raised.errisinstance(each)] == [
        error
    ]


def test_the_exchange_has_errors_of_its_own():
    position = second_round()
    (gift,), president = position.moves, position.moves[0].to
    with pytest.raises(IllegalMoveError, match="the best of the cards") as raised:
        position.after(gift._replace(cards=position.hands[gift.player][:1]))
    assert (raised.value.code, raised.value.rule) == ("wrong_gift", "L6")
    with pytest.raises(OutOfTurnError, match="The exchange is not over"):
        position.after(Move(president, "play", position.hands[president][:1]))
    with pytest.raises(OutOfTurnError, match="is not over"):
        position.next_round()
    with pytest.raises(OutOfTurnError, match="The game is over"):
        played_out(deal(FOUR, "classic, rounds=1")).next_round()


@pytest.mark.parametrize("line", ["Bob: 9", "9", "bob plays a nine", "Bob: 9♣", Move("Bob", "play", ["9"])])
def test_a_line_needs_no_name_and_no_suits(line):
    position = with_hands("classic", "3C 7C", "5C 9C 9H", then=["7"])
    assert position.after(line).hands["Bob"] == ("5C", "9H")


def test_suits_are_asked_for_only_where_they_make_a_difference():
    position = with_hands("classic, suit_lock", "3C 7C 10C 10H", "5C 9C 9H", then=["3", "5"])
    assert position.after("10").pile[-1] == ("10C",)
    with pytest.raises(UnreadableError, match="'Ann: 10C' or 'Ann: 10H'"):
        with_hands("classic, suit_lock", "10C 10H", "5C").after("10")


def test_a_computer_player_refuses_a_whole_position_a_wrong_level_and_anothers_turn():
    position = deal(FOUR, "classic")
    with pytest.raises(UnreadableError, match="seen_by"):
        choose(position)
    with pytest.raises(UnreadableError, match="steady or strong"):
        choose(position.seen_by("Ann"), "best")
    with pytest.raises(OutOfTurnError, match="It is Ann's turn, not Bob's"):
        choose(position.seen_by("Bob"))


def cards_within(value, found, seen):
    """Every string that can be reached from a value, but for the rules, which have the whole deck."""
    if isinstance(value, str):
        found.add(value.partition("=")[0])
    elif id(value) not in seen and type(value).__name__ != "Rules" and not isinstance(value, type):
        seen[id(value)] = value
        for part in gc.get_referents(value):
            cards_within(part, found, seen)
    return found


@pytest.mark.parametrize("seed", [seed for seed in range(42) if seed % 6 != 5])
def test_a_view_has_no_way_to_an_unseen_card(seed):
    rng = random.Random(seed)
    for position in random_walk(random_deal(seed), seed):
        if len(position.history) < 8 or rng.random() < 0.1:
            name = rng.choice(list(position.hands))
            moves = (move for move in position.history if move.kind == "play" or name in (move.player, move.to))
            known = {card.partition("=")[0] for move in moves for card in move.cards} | set(position.hands[name])
            unseen = set(position._round.state.round.deck.cards) - known - {"JK"}
            assert cards_within(position.seen_by(name), set(), {}) & unseen == set()


def test_a_view_in_the_exchange_does_not_tell_who_has_the_opening_card():
    over = played_out(deal(FOUR, "classic, later_lead=3C", seed=1))
    views = [over.next_round(seed).seen_by("Ann") for seed in range(12)]
    assert len({(view._round.state.tricks, view._round.state.round.deal.may_lead) for view in views}) == 1


def test_a_finished_round_with_ranks_alone_has_a_position_at_every_moment():
    simulation = Simulation(parse_rules("classic"), seed=3).play_game()
    moments = list(parse_game(plog(hidden(simulation.actions))).moments())
    dealt = {NAMES[player]: sorted(card[:-1] for card in hand) for player, hand in simulation.held[5].items()}
    assert {name: sorted(card.rstrip("CDHS") for card in hand) for name, hand in moments[0].hands.items()} == dealt
    assert (moments[1].player, moments[1].cards) == ("Ann", tuple(moments[1].action.split()[1:]))
    for moment, following in pairwise(moments):
        assert moment.position.after(following.action).counts == following.counts
    assert played_out(moments[9].position).game.findings == []


def test_there_is_no_position_where_a_hand_cannot_be_worked_out():
    *_, last = parse_game("Rules: classic\nPlayers: Ann, Bob, Cy\nAnn: 7").moments()
    assert (last.position, set(last.hands["Bob"])) == (None, {"?"})


def test_what_a_notebook_shows():
    position = with_hands("classic", "3C 7H", "5C 9C", then=["7"])
    assert repr(position) == "<Position round 1, Bob to play on 7H>"
    assert repr(position.moves[0]) == "<Move Bob: 9C>"
    assert repr(position.game) == "<Game of President between Ann, Bob: 1 round, 0 findings>"
    assert str(position).splitlines()[1:] == ["  Ann   3C", "> Bob   5C 9C", "  Pile  7H"]
    assert "3♣" in position._repr_html_() and "3♣" not in position.seen_by("Bob")._repr_html_()
    assert "<b>" not in deal(["<b>Ann", "Bob"], "classic")._repr_html_()


def test_a_position_can_be_sent_to_another_process():
    position = second_round("daifugo")
    assert pickle.loads(pickle.dumps(position)).moves == position.moves
