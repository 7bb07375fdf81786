"""Games that the computer players made."""

import random

import presidentlog
from tests.support.simulation import NAMES


def played_game(rules, levels, seed, rounds=1):
    """`levels` has `strong`, `steady` or `random` for each player."""
    level_of, chance = dict(zip(NAMES, levels, strict=False)), random.Random(seed)
    position = presidentlog.deal(list(level_of), rules, seed)
    while not (position.is_over and position.round == rounds):
        if position.is_over:
            position = position.next_round(chance.random())
        view, level = position.seen_by(position.turn), level_of[position.turn]
        move = chance.choice(view.moves) if level == "random" else presidentlog.choose(view, level, seed)
        position = position.after(move)
    return position.game
