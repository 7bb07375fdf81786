"""Values of the wrong kind, and what equal positions are."""

import pytest

import presidentlog
from presidentlog import Move

PLAYERS = ["Ann", "Bob", "Cy"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda _: presidentlog.deal(4), "the players' names"),
        (lambda _: presidentlog.deal(PLAYERS, None), "the rules as text"),
        (lambda position: position.playouts("3"), "the number of playouts"),
        (lambda position: position.after(Move(None, "play", ("3S",))), "are text"),
        (lambda position: position.after(Move("Ann", "play", (3,))), "are text"),
        (lambda position: position.after(Move("Ann", "give", ("2D",))), "needs `to`"),
        (lambda position: position.after(3), "and not '3'"),
    ],
)
def test_the_error_says_what_was_expected(call, message):
    with pytest.raises(presidentlog.UnreadableError, match=message):
        call(presidentlog.deal(PLAYERS, "classic", seed=1))


def test_the_same_deal_and_moves_make_equal_positions():
    one, other = (presidentlog.deal(PLAYERS, "classic", seed=1) for _ in range(2))
    first, second = one.moves[:2]
    assert len({one.after(first), other.after(first), one.after(second)}) == 2
    assert one != presidentlog.deal(PLAYERS, "classic", seed=2)
