"""A bot of your own, against three of the library's steady players.

python examples/bot.py [ROUNDS]
"""

import sys
from collections.abc import Sequence

import presidentlog

RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]


def pick(plays: Sequence[Sequence[str]]) -> Sequence[str]:
    """The lowest rank, and as many of it as will go."""
    return min(plays, key=lambda cards: (RANKS.index(cards[0].rstrip("CDHS")), -len(cards)))


def bot(view: presidentlog.View) -> presidentlog.Move:
    with_cards = {move.cards: move for move in view.moves if move.cards}  # plays, or in the exchange gifts
    return with_cards[tuple(pick(list(with_cards)))] if with_cards else view.moves[0]


def main(rounds: int) -> None:
    position = presidentlog.deal(["Bot", "Ann", "Bob", "Cy"], rules="classic", seed=0)
    while True:
        while position.turn:
            player = bot if position.turn == "Bot" else presidentlog.choose
            position = position.after(player(position.seen_by(position.turn)))
        print(f"Round {position.round}: {', '.join(position.finish)}")
        if position.round >= rounds:
            break
        position = position.next_round(seed=position.round)
    print(position.scores)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
