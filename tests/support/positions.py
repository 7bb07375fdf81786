"""Positions to test with: from random rules, and from hands that a test names."""

import random
from contextlib import suppress

import presidentlog
from presidentlog.rules.choosing import MixError, with_options
from presidentlog.rules.rulebooks import RULEBOOKS
from tests.support.simulation import NAMES, random_rules, with_random_powers

SMALL_DECK = {"ranks": "3-4-5-6-7-8-9"}


def random_deal(seed, most_cards=14):
    """Every rulebook in turn, with more and more options and powers, and enough players for hands of that size."""
    rng, books = random.Random(seed), list(RULEBOOKS)
    rules = random_rules(rng, books[seed % len(books)], min(3 * (seed // len(books)), 20))
    rules = with_random_powers(rng, rules, rng.choice([0, 4, 12]) if seed >= len(books) else 0)
    with suppress(MixError):
        rules = with_options(rules, {"referee": "on", "target": "none", "rounds": "none"})
    with suppress(MixError):
        rules = with_options(rules, SMALL_DECK if rng.random() < 0.4 else {})
    if len(rules.gift_sizes) > 2:  # the referee is slow to disprove one gift among so many
        rules = with_options(rules, {"exchange": "3-1"})
    fewest, most = rules.book.players
    fitting = [
        players
        for players in range(fewest, most + 1)
        if max(rules.gift_sizes, default=1) <= len(rules.deck(players).cards) / players <= most_cards
    ]
    return presidentlog.deal(NAMES[: rng.choice(fitting[:3] or [most])], str(rules), seed)


def random_walk(position, seed, rounds=2):
    """Each position that is not over."""
    rng = random.Random(seed)
    for number in range(rounds):
        position = position.next_round(seed + number) if number else position
        while not position.is_over:
            yield position
            jumps = position.jumps
            position = position.after(rng.choice(jumps if jumps and rng.random() < 0.5 else position.moves))


def with_hands(rules, *hands, then=()):
    """Ann is to lead, in a round where everybody has just these cards left."""
    names = NAMES[: len(hands)]
    lines = [f"Rules: {rules}", f"Players: {', '.join(names)}", "Ann: 4D", "all pass"]
    for name, hand in zip(names, hands, strict=True):
        lines += [f"{name}: has {len(hand.split())} left", f"{name}: shows {hand}"]
    *_, last = presidentlog.parse_game("\n".join(lines)).moments()
    position = last.position
    for line in then:
        position = position.after(line)
    return position
