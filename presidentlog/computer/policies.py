"""How the players of a playout choose."""

from collections.abc import Mapping
from random import Random
from typing import Protocol, TypeVar

from presidentlog.cards import tally
from presidentlog.cards.deck import Deck
from presidentlog.cards.faces import Cards, face_of
from presidentlog.cards.tally import Tally
from presidentlog.computer.play_table import Option, Plays
from presidentlog.engine.actions import Pass, Play, cards_of
from presidentlog.engine.open_round import CardAction, OpenRound
from presidentlog.rules.evaluation import evaluate_play

AnyOption = TypeVar("AnyOption", bound=Option)


class Policy(Protocol):
    def pick(self, options: Mapping[int, AnyOption], plays: Plays, hand: Tally, may_pass: bool) -> AnyOption | None:
        """One of the `plays`, of which there is at least one, or None to pass. `options` has each by its number."""

    def part_with(self, hand: Tally, number: int, in_revolution: bool) -> Tally:
        """So many cards to hand on or lay aside."""

    def pick_other(self, round: OpenRound, actions: tuple[CardAction, ...]) -> CardAction:
        """Where they are not all plays and passes."""


class AtRandom:
    """Every move is as likely as any other."""

    def __init__(self, deck: Deck, chance: Random) -> None:
        self._deck, self._chance, self._random = deck, chance, chance.random

    def pick(self, options: Mapping[int, AnyOption], plays: Plays, hand: Tally, may_pass: bool) -> AnyOption | None:
        skipped = int(self._random() * (plays.bit_count() + may_pass))
        while skipped:
            plays ^= 1 << plays.bit_length() - 1
            skipped -= 1
        return options[plays.bit_length()] if plays else None

    def part_with(self, hand: Tally, number: int, in_revolution: bool) -> Tally:
        return self._deck.tally(self._chance.sample(tally.cards_in(hand, self._deck.order), number))

    def pick_other(self, round: OpenRound, actions: tuple[CardAction, ...]) -> CardAction:
        return self._chance.choice(actions)


def action_by(policy: Policy, round: OpenRound, actions: tuple[CardAction, ...]) -> CardAction:
    """One of a player's actions, with no tables."""
    if len(actions) == 1:
        return actions[0]
    if not all(isinstance(action, Play | Pass) for action in actions):
        return policy.pick_other(round, actions)
    plays = [action for action in actions if isinstance(action, Play)]
    options = {number: option_of(round, play) for number, play in enumerate(plays, 1)}
    player = plays[0].player
    picked = policy.pick(options, (1 << len(plays)) - 1, hand_of(round, player), may_pass=len(plays) < len(actions))
    return Play(player, picked.outcome.cards) if picked else Pass(player)


def option_of(round: OpenRound, play: Play) -> Option:
    pile = round.state.tricks[0].pile
    outcome = evaluate_play(round.state.round.rules, pile, play.cards)[0]
    return Option(outcome, tally_of(round, cards_of(play)), pile.in_revolution)


def hand_of(round: OpenRound, player: int) -> Tally:
    return tally_of(round, round.hands[player])


def tally_of(round: OpenRound, cards: Cards) -> Tally:
    """Without the suits that cannot matter."""
    played = round.state.round
    return played.deck.tally(played.rules.likeness(face_of(card)) for card in cards)
