"""Who wins from which seat? Steady players play first rounds, and the wins are counted from the leader on.

python examples/seats.py [RULES] [ROUNDS]
"""

import sys
from collections import Counter
from math import sqrt

import presidentlog

PLAYERS = ["Ann", "Bob", "Cy", "Dee"]


def winning_seat(rules: str, seed: int) -> int:
    """The leader's is 0."""
    position = presidentlog.deal(PLAYERS, rules, seed)
    while position.turn:
        position = position.after(presidentlog.choose(position.seen_by(position.turn)))
    round = position.game.rounds[0]
    assert round.leader
    return (round.seats.index(round.finish[0]) - round.seats.index(round.leader)) % len(PLAYERS)


def main(rules: str = "classic", rounds: str = "400") -> None:
    wins = Counter(winning_seat(rules, seed) for seed in range(int(rounds)))
    for seat in range(len(PLAYERS)):
        share = wins[seat] / wins.total()
        margin = 1.96 * sqrt(share * (1 - share) / wins.total())
        print(f"{f'{seat} after the leader' if seat else 'the leader':20}wins {share:.0%} ± {margin:.0%}")


if __name__ == "__main__":
    main(*sys.argv[1:3])
