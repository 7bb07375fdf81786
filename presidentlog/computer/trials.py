"""Moves tried on the same deals of the unseen cards, with steady players in every seat."""

from collections.abc import Mapping, Sequence
from math import ceil, log2
from random import Random
from typing import Any

from presidentlog.budget import Work
from presidentlog.cards.faces import Cards, face_of
from presidentlog.cards.tally import Tally
from presidentlog.computer.guessing import taken
from presidentlog.computer.play_table import Plays
from presidentlog.computer.playouts import Playouts, Traced, place_in, play_out
from presidentlog.computer.policies import AnyOption, action_by, hand_of, option_of
from presidentlog.computer.sampling import Sampler
from presidentlog.computer.steady import Steady, steady_for
from presidentlog.engine.actions import Pass, Play, Turn, cards_of
from presidentlog.engine.open_round import OpenRound, in_order
from presidentlog.engine.players import PlayerId
from presidentlog.rules.ruleset import Rules

_WORK_OF_A_DEAL, _WORK_OF_A_START = 12, 6  # where an action of a playout is 1
_MOST_TRIED = 8
_DEARER_WITH_SUITS, _DEARER_WITH_HANDOVERS = 2, 1.5  # each action has more to weigh


def dearness(rules: Rules) -> float:
    """Of an action in a playout, beside one under plain rules."""
    return (_DEARER_WITH_SUITS if rules.suits_matter else 1) * (_DEARER_WITH_HANDOVERS if rules.hands_cards_on else 1)


class Trials:
    """For one player's turn. `round` has only their hand."""

    def __init__(self, round: OpenRound, player: PlayerId, sampler: Sampler, chance: Random) -> None:
        played = round.state.round
        self._round, self._player, self._sampler, self._chance = round, player, sampler, chance
        self._steady = steady_for(played.rules, len(played.seats))
        self._remembering = _Remembering(self._steady)
        self._seat = played.seats.index(player)
        self._made: dict[Turn, _Made] = {}
        self.work = 0

    def likeliest(self, actions: Sequence[Turn]) -> list[Turn]:
        """The steady player's choice comes first. A pass is always among them."""
        round, hand = self._round, hand_of(self._round, self._player)
        plays = [action for action in actions if isinstance(action, Play)]
        plays.sort(key=lambda play: -self._steady.score(option_of(round, play), hand))
        passes = [action for action in actions if isinstance(action, Pass)]
        usual = action_by(self._steady, round, tuple(actions))
        assert isinstance(usual, Turn)
        return list(dict.fromkeys([usual, *passes, *plays]))[:_MOST_TRIED]

    def best(self, actions: Sequence[Turn], budget: float) -> Work[Turn]:
        """The worse half is dropped, again and again. The earlier of two wins a tie."""
        places = dict.fromkeys(actions, 0)
        each_time = budget / dearness(self._round.state.round.rules) / max(1, ceil(log2(len(places))))
        while len(places) > 1:
            enough = self.work + each_time
            while self.work < enough:
                for action, place in zip(places, self.on_a_deal(list(places)), strict=True):
                    places[action] += place
                yield
            places = dict(sorted(places.items(), key=lambda each: each[1])[: ceil(len(places) / 2)])
        return next(iter(places))

    def on_a_deal(self, actions: Sequence[Turn], traces: Sequence[list[Traced]] = ()) -> list[int]:
        """The place that each comes to on one new deal. With `traces`, each one's plays go into its own."""
        dealt = self._sampler.deal(self._chance)
        own = dealt.pop(self._player)
        seats, tally = self._round.state.round.seats, self._sampler.tally
        tallies = [tally(dealt.get(player, ())) for player in seats]
        self.work += _WORK_OF_A_DEAL
        places = []
        for at, action in enumerate(actions):
            made = self._made.get(action) or self._made.setdefault(action, _Made(self._round, action, self._steady))
            kept, kept_tallies = made.hands_from(own, self._sampler)
            if made.playouts:
                hands = [theirs + ours for theirs, ours in zip(tallies, kept_tallies, strict=True)]
                finish, work = made.playouts.run(hands, self._remembering, self._seat, traces[at] if traces else None)
                places.append(place_in(finish, self._seat))
            else:
                deck = self._round.state.round.deck
                held = tuple(in_order(deck, hand + dealt.get(player, ())) for player, hand in enumerate(kept))
                finish, work = play_out(made.round._replace(hands=held), self._steady)
                places.append(place_in(finish, self._player))
            self.work += work + _WORK_OF_A_START
        return places


class _Made:
    """The round just after one move, with any cards handed on as the steady player would."""

    def __init__(self, round: OpenRound, action: Turn, steady: Steady) -> None:
        self._own, self._played = round.hands[action.player], tuple(map(face_of, cards_of(action)))
        round = round.after(action)
        while round.handover:
            round = round.after(action_by(steady, round, round.actions(action.player)))
        self.round, self.playouts = round, Playouts(round) if Playouts.can_start(round) else None
        self._tallies = [hand_of(round, player) for player in round.state.round.seats]

    def hands_from(self, own: Cards, sampler: Sampler) -> tuple[Sequence[Cards], list[Tally]]:
        """What is left of the player's hand, and what others now have of it: by player, and as tallies by seat."""
        if own == self._own:
            return self.round.hands, self._tallies
        with_suits = list(own)
        taken(with_suits, self._played)
        hands = [taken(with_suits, hand[::-1]) for hand in self.round.hands]
        return hands, [sampler.tally(hands[player]) for player in self.round.state.round.seats]


class _Remembering:
    """The steady player, for playouts by the tables that meet the same hands again and again."""

    def __init__(self, steady: Steady) -> None:
        self._pick, self.part_with, self.pick_other = steady.pick, steady.part_with, steady.pick_other
        self._picked: dict[tuple[int, Tally, bool], Any] = {}

    def pick(self, options: Mapping[int, AnyOption], plays: Plays, hand: Tally, may_pass: bool) -> AnyOption | None:
        key = id(options), hand, may_pass  # each pile has its own options, which last as long as the tables do
        if key not in self._picked:
            self._picked[key] = self._pick(options, plays, hand, may_pass)
        picked: AnyOption | None = self._picked[key]
        return picked
