"""The greedy player that computer players are measured against, and a match of one player against three others."""

import random
from collections import Counter

import presidentlog
from presidentlog.cards.faces import USUAL_RANKS, rank_of
from tests.support.simulation import NAMES


def greedy(view):
    """For `classic`. Goes out if it can, or lays its lowest play that breaks no set below queens, or else any."""
    held = Counter(map(rank_of, view.hand))
    plays = [move for move in view.moves if move.kind == "play"]

    def dislike(play):
        rank = rank_of(play.cards[0])
        strength = USUAL_RANKS.index(rank)
        breaks_a_set = len(play.cards) < held[rank] and strength < USUAL_RANKS.index("Q")
        return len(play.cards) < len(view.hand), breaks_a_set, strength, -len(play.cards)

    return min(plays, key=dislike) if plays else view.moves[0]


def at_random(view):
    return random.Random(repr(view)).choice(view.moves)


def place_of(hero, others, rules, seed):
    """In a first round for four. Each seed has its own cards, and the hero takes each seat in turn."""
    position, name = presidentlog.deal(NAMES[:4], rules, seed), NAMES[seed % 4]
    while not position.is_over:
        player = hero if position.turn == name else others
        position = position.after(player(position.seen_by(position.turn)))
    return position.finish.index(name) + 1 if name in position.finish else 2
