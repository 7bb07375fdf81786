"""Plays random legal games with real cards. The property tests, the benchmarks and the sample games all use it."""

import random
from contextlib import suppress
from dataclasses import replace

from presidentlog.cards.faces import JOKER, face_of, rank_of
from presidentlog.engine.actions import CallRevolution, Count, Deal, Drop, Give, Hold, Pass, PassAll, Play, cards_of
from presidentlog.engine.effects import HandedOn, LaidAside
from presidentlog.engine.open_round import may_decline, turns
from presidentlog.engine.players import NOBODY
from presidentlog.engine.seating import seating
from presidentlog.notation.headers import setup_action
from presidentlog.plog.writer import write_game
from presidentlog.referee.history import GameHistory
from presidentlog.rules.choosing import MixError, make_rules, parse_rules, with_options
from presidentlog.rules.evaluation import evaluate_play
from presidentlog.rules.options import OPTIONS
from presidentlog.rules.pile import LONE_KING, RUN
from presidentlog.rules.powers import POWERS
from presidentlog.rules.rulebooks import RULEBOOKS
from presidentlog.rules.triggers import WORD_TRIGGERS

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jon", "Kim", "Lou", "Mo", "Ned", "Oz", "Pia"]


def random_rules(rng, rulebook=None, changes=6):
    rules = make_rules(rulebook or rng.choice(list(RULEBOOKS)))
    for option in rng.sample(list(OPTIONS.values()), changes):
        with suppress(MixError):
            rules = with_options(rules, {option.name: rng.choice(option.values)})
    return rules


def random_powers(rng, rules):
    """An option for one trigger, which may well make no sense."""
    triggers = rng.choice([list(rules.strength), list(rules.strength), rules.deck(4).cards, WORD_TRIGGERS])
    return {f"when_{rng.choice(triggers)}": "+".join(rng.sample(list(POWERS), rng.choice([1, 1, 2, 3])))}


def with_random_powers(rng, rules, tries):
    for _ in range(tries if rules.book.suited else 0):
        with suppress(MixError):
            rules = with_options(rules, random_powers(rng, rules))
    return rules


class Simulation:
    """`wildness` is how often a player does something at random, and does not just play their weakest cards."""

    def __init__(self, rules, players=4, seed=0, wildness=0.3, headers=None):
        self.rng, self.wildness = random.Random(seed), wildness
        self.history = GameHistory(
            setup_action(NAMES[:players] if isinstance(players, int) else players, rules, headers)
        )
        self.hands = {}
        self.held = [{}]  # the true hands after each step

    @property
    def state(self):
        return self.history.state

    @property
    def actions(self):
        return [step.action for step in self.history.steps]

    def do(self, action):
        step = self.history.add(len(self.history.steps), action)
        assert not step.irregularity, step.irregularity
        handovers = [self.hand_on(effect) for effect in step.effects if isinstance(effect, HandedOn | LaidAside)]
        self.held.append({player: tuple(hand) for player, hand in self.hands.items()})
        for handover in handovers:
            self.do(handover)

    def hand_on(self, effect):
        cards = tuple(self.rng.sample(self.hands[effect.player], effect.number))
        for card in cards:
            self.hands[effect.player].remove(card)
        if isinstance(effect, LaidAside):
            return Drop(effect.player, cards)
        self.hands[effect.to] = sorted([*self.hands[effect.to], *cards], key=self.strength)
        return Give(effect.player, cards, effect.to)

    def play_game(self, rounds=1):
        for _ in range(rounds):
            if not self.state.is_over:
                self.deal()
                self.exchange()
                while self.state.in_play:
                    self.move()
        return self

    def deal(self):
        rules, seats = self.state.table.rules, seating(self.state, Deal()).seats
        self.deck = rules.deck(len(seats))
        cards = self.rng.sample(self.deck.cards, len(self.deck.cards))
        self.hands = {}
        self.do(Deal())
        for player in seats:
            self.hands[player] = sorted((cards.pop() for _ in range(self.state.counts[player])), key=self.strength)
        for player in seats:
            self.do(Hold(player, tuple(self.hands[player])))

    def exchange(self):
        if self.state.round.rules.book.ranked_seats:
            for player in [player for player, hand in self.hands.items() if hand.count(JOKER) == 2]:
                self.do(CallRevolution(player))
        dealt = {player: sorted(hand, key=self.deck.worth.of) for player, hand in self.hands.items()}
        kept = self.state.round.rules.triggers_with("kept")
        for giver, receiver, number, kind, is_return in self.state.round.exchange.debts:
            owed = [card for card in dealt[giver] if not kept & {card, self.deck.kind_of(card)}]
            owed = owed if kept and len(owed) >= number and self.rng.random() < 0.7 else dealt[giver]
            cards = owed[-number:] if kind == "best" else owed[:number]
            if kind in ("any", "dealt") and self.rng.random() < self.wildness:
                cards = self.rng.sample(self.hands[giver] if is_return and kind == "any" else dealt[giver], number)
            for card in cards:
                self.hands[giver].remove(card)
            self.hands[receiver] = sorted(self.hands[receiver] + cards, key=self.strength)
            self.do(Give(giver, tuple(cards), receiver))

    def move(self):
        state, rng = self.state, self.rng
        round, pile, player = state.round, state.tricks[0].pile, state.turn
        opening = None if round.led else round.opening_card
        if player == NOBODY:
            player = rng.choice([each for each in round.seats if opening in self.hands[each]] or round.seats)
        must_open = opening in self.hands[player] and round.rules.uses("must_open")
        plays = self.plays(player, opening if must_open else None)
        if round.rules.uses("jump_in") and rng.random() < 0.5:
            for other in (each for each in round.seats if each in state.active):
                if jumps := [
                    cards for cards in self.plays(other) if evaluate_play(round.rules, pile, cards)[0].any_time
                ]:
                    player, plays = other, jumps
        at_random = rng.random() < self.wildness
        may_pass = may_decline(round.rules, state.tricks[0])
        if pile.top and player == state.turn and (not plays or (may_pass and at_random and rng.random() < 0.4)):
            return self.do(Pass(player))
        sign = -1 if pile.is_reversed else 1
        cards = rng.choice(plays) if at_random else min(plays, key=lambda c: (sign * self.strength(c[0]), -len(c)))
        for card in cards:
            self.hands[player].remove(face_of(card))
        return self.do(Play(player, cards))

    def plays(self, player, opening=None):
        rules, trick = self.state.round.rules, self.state.tricks[0]
        listed = turns(rules, trick, player, tuple(self.hands[player]), is_due=True, opening=opening)
        return [action.cards for action in listed if isinstance(action, Play)]

    def strength(self, card):
        return self.deck.order.index(self.deck.kind_of(card))


def hidden(actions, rng=None, hands=False, gifts=False, suits=False, blind=0.0):
    """The game as a recorder might have it. `hands`, `gifts` and `suits` are kept always, never, or by chance."""
    rules, kept = actions[0].rules, []

    def keeps(chance):
        return chance is True or (chance and rng.random() < chance)

    def seen(action, card):
        if blind and rng.random() < blind:
            return "?"
        # A led flush is one only if its suits are written, and K♥ always is.
        needed = (LONE_KING in rules.book.kinds and card == "KH") or (
            RUN in rules.book.kinds and len(set(map(rank_of, cards_of(action)))) > 2
        )
        return card if needed or keeps(suits) else rank_of(card)

    for action in actions:
        if {Hold: keeps(hands), Give: (keeps_gift := keeps(gifts)), Drop: keeps_gift}.get(type(action), True):
            kept.append(with_cards(action, tuple(seen(action, card) for card in cards_of(action))))
    return kept


def with_cards(action, cards):
    return replace(action, cards=cards) if cards else action


def history_of(actions):
    history = GameHistory(actions[0])
    history.extend(enumerate(actions[1:], 1))
    return history


def plog(actions):
    return write_game(history_of(actions))


def random_game(seed, rounds=3):
    """Every rulebook in turn, first as it is and then with more and more options changed."""
    rng, books = random.Random(seed), list(RULEBOOKS)
    rules = random_rules(rng, books[seed % len(books)], min(seed // len(books), 14))
    return _played(rng, rules, seed, rounds)


def random_game_with_powers(seed, rounds=3):
    rng = random.Random(seed)
    rules = random_rules(rng, rng.choice(["classic", "classic", "party", "daifugo", "pa"]), rng.choice([0, 4, 10]))
    return _played(rng, with_random_powers(rng, rules, rng.choice([3, 8, 16])), seed, rounds)


def _played(rng, rules, seed, rounds):
    fewest, most = rules.book.players
    players = rng.randint(fewest, most if rng.random() < 0.2 else fewest + 3)
    players = min(players, len(rules.deck(players).cards) // max(rules.gift_sizes, default=1))
    return Simulation(rules, players, seed).play_game(rounds)


def small_endgame(rules, rng, cards):
    """Four players who share so many cards, with the first to lead: the state, and the hands by player."""
    game = Simulation(parse_rules(rules))
    game.do(Deal())
    deck = game.state.round.rules.deck(4).cards
    game.history.add(2, Play(0, deck[:1]))  # with no real hands, so that nothing is handed on
    game.do(PassAll())
    drawn = rng.sample(deck[1:], cards)
    hands = {player: tuple(drawn[player::4]) for player in range(4)}
    for player, hand in hands.items():
        game.do(Count(player, left=len(hand)))
    return game.state, hands
