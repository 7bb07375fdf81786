"""On a small deck, every deal and every gift can be tried. The referee must accuse exactly when none fits."""

import random
from collections import Counter
from itertools import combinations

import pytest

from presidentlog.cards.faces import may_be, rank_of
from presidentlog.engine.actions import Deal, Give, Hold, PassAll, Play, cards_of
from presidentlog.notation.headers import setup_action
from presidentlog.referee.history import GameHistory
from presidentlog.rules.choosing import build_rules
from presidentlog.rules.rulebooks import RULEBOOKS
from tests.support.simulation import with_cards
from tests.support.tables import DEPTH

SMALL = [
    # ranks, jokers, players, exchange
    (("3", "4"), "1", 3, "1"),
    (("3", "4"), "1", 3, "2-1"),
    (("3", "4"), "0", 4, "2-1"),
    (("3", "4"), "2", 3, "1"),
]


# Each of these changes which cards are owed.
ORDERS = [{"suits": "D-C-H-S"}, {"when_3S": "best"}, {"when_3": "any_pile"}, {"when_4": "kept"}, {"when_4H": "kept"},
          {"returns": "dealt"}, {"later_lead": "3D"}]  # fmt: skip


def small_rules(rng, more):
    ranks, jokers, players, exchange = rng.choice(SMALL)
    options = {"jokers": jokers, "exchange": exchange, "returns": rng.choice(["any", "worst"]), "first_lead": "3C",
               "equal": "allow", "deal": rng.choice(["all", "all", "even"])}  # fmt: skip
    return build_rules(RULEBOOKS["classic"], options | {"ranks": "-".join(ranks)} | more), players


def cheated_round(rng, more):
    """A round whose plays are all legal on the table, but whose gifts or first lead may be anybody's guess."""
    rules, players = small_rules(rng, more)
    deck = rules.deck(players)
    history = GameHistory(setup_action("ABCD"[:players], rules))
    history.add(1, Deal(places=tuple(range(players)) if rng.random() < 0.85 else ()))
    cards = rng.sample(deck.cards, len(deck.cards))
    dealt = [[cards.pop() for _ in range(size)] for size in history.state.counts]
    hands, suits = [list(hand) for hand in dealt], rng.choice([0, 0.5, 1])

    def record(action):
        written = tuple(card if rng.random() < suits else rank_of(card) for card in cards_of(action))
        history.add(len(history.steps), with_cards(action, written))

    for player in range(players):
        if rng.random() < 0.15:
            record(Hold(player, tuple(dealt[player])))
    for giver, receiver, number, kind, _ in history.state.round.exchange.debts:
        hand = sorted(dealt[giver], key=lambda card: deck.order.index(rank_of(card)), reverse=kind == "best")
        gift = hand[:number] if rng.random() < 0.5 else rng.sample(hand, number)
        hands[giver] = list((Counter(hands[giver]) - Counter(gift)).elements())
        hands[receiver] += gift
        if rng.random() < 0.5:
            record(Give(giver, tuple(gift), receiver))
    plays = rng.choice([1, 3, 99, 99, 99])
    while history.state.in_play and plays:
        state = history.state
        player = (
            state.turn if state.turn >= 0 else rng.choice([p for p in range(players) if p in state.round.deal.may_lead])
        )
        card = hands[player].pop(rng.randrange(len(hands[player])))
        record(Play(player, (rng.choice(deck.cards) if rng.random() < 0.03 else card,)))
        record(PassAll()) if history.state.in_play else None
        plays -= 1
    return history


def holds(hand, written):
    """Whether each written card can be a different card of the hand."""
    left = list(hand)
    for card in sorted(written, key=len, reverse=True):
        found = next((each for each in left if may_be(card, each)), None)
        if found is None:
            return False
        left.remove(found)
    return True


def deals(cards, sizes):
    if not sizes:
        yield ()
        return
    for hand in set(combinations(cards, sizes[0])):
        rest = tuple((Counter(cards) - Counter(hand)).elements())
        yield from ((hand, *others) for others in deals(rest, sizes[1:]))


def some_world_fits(history):
    round, actions = history.state.round, [step.action for step in history.steps]
    deck = round.rules.deck(len(round.seats))
    options = round.rules.options

    def has(card, power):
        return power in (options.get(f"when_{card}"), options.get(f"when_{rank_of(card)}"))

    def worth(card):
        group = 2 * has(card, "best") + has(card, "any_pile")
        return group, deck.order.index(rank_of(card)), options["suits"].find(card[-1]) if card != "JK" else 0

    def is_right(gift, pool, kind):
        kept = [card for card in (Counter(pool) - Counter(gift)).elements() if not has(card, "kept")]
        if kind == "best":
            return all(worth(card) <= min(map(worth, gift)) for card in kept)
        return kind != "worst" or all(worth(card) >= max(map(worth, gift)) for card in kept)

    def may_end_with(player, hand):
        return not (round.deal.standing and player != leader and options["later_lead"] in hand)

    def written(kind, player):
        return [
            card for action in actions if (action.kind, action.actor) == (kind, player) for card in cards_of(action)
        ]

    def gifts(dealt, debt, received):
        pool = dealt[debt.giver] + (received if debt.kind == "any" else ())
        for gift in set(combinations(pool, debt.number)):
            if is_right(gift, pool, debt.kind) and holds(gift, written("give", debt.giver)):
                yield gift

    def trade_fits(dealt, up, down):
        def final(player, out, into):
            hand = list((Counter(dealt[player] + into) - Counter(out)).elements())
            return holds(hand, written("play", player)) and may_end_with(player, hand)

        return any(
            final(up.giver, tribute, back) and final(down.giver, back, tribute)
            for tribute in gifts(dealt, up, ())
            for back in gifts(dealt, down, tribute)
        )

    leader = next(action.player for action in actions if isinstance(action, Play))
    idle = [player for player in round.seats if all(debt.giver != player for debt in round.exchange.debts)]
    return any(
        all(holds(dealt[player], written("hold", player)) for player in round.seats)
        and all(
            holds(dealt[player], written("play", player)) and may_end_with(player, dealt[player]) for player in idle
        )
        and (round.deal.standing or not any("3C" in dealt[player] for player in round.seats if player != leader))
        and all(
            trade_fits(dealt, up, down)
            for up, down in zip(round.exchange.debts[::2], round.exchange.debts[1::2], strict=True)
        )
        for dealt in deals(deck.cards, round.deal.sizes)
    )


@pytest.mark.parametrize("batch", range(8 * DEPTH))
def test_the_referee_is_sound_and_complete(batch):
    accused = Counter()
    for seed in range(batch * 30, batch * 30 + 30):
        history = cheated_round(random.Random(seed), {})
        assert bool(history.findings()) != some_world_fits(history), f"seed {seed}"
        accused[bool(history.findings())] += 1
    assert accused[True] and accused[False]


@pytest.mark.parametrize("more", ORDERS, ids=str)
def test_it_is_sound_where_options_change_what_is_owed_and_misses_little(more):
    verdicts = Counter()
    for seed in range(40 * DEPTH):
        history = cheated_round(random.Random(seed), more)
        verdicts[bool(history.findings()), some_world_fits(history)] += 1
    assert not verdicts[True, True]
    assert verdicts[False, True] and verdicts[False, False] * 4 <= verdicts[True, False]
