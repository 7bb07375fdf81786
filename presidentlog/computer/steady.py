"""The player who goes by rules of thumb: shed what is a burden, keep what wins tricks, and never go out on a foul."""

from collections.abc import Mapping
from functools import lru_cache
from math import inf
from random import Random

from presidentlog.cards import tally
from presidentlog.cards.tally import Tally
from presidentlog.computer.merits import Merit, Merits
from presidentlog.computer.play_table import Option, Plays
from presidentlog.computer.policies import AnyOption, action_by, hand_of, tally_of
from presidentlog.engine.actions import CallRevolution, cards_of
from presidentlog.engine.open_round import CardAction, OpenRound
from presidentlog.rules.ruleset import Rules

# In turns, as in `merits.py`.
_LEAD = 0.5  # what winning the trick is worth
_LEAD_TO_GO_OUT = 3.0  # besides that, when one more play would empty the hand
_PASS = -0.7
_HANDED_ON = 0.6  # for each card
_FOUL = -20.0
_WAVER = 0.8  # the most that chance adds to a move's score
_LARGEST_LAST_PLAY = 4  # that is looked for


class Steady:
    def __init__(self, rules: Rules, players: int) -> None:
        self._deck = rules.deck(players)
        usual = Merits(rules, players, in_revolution=False)
        self._merits = (usual, Merits(rules, players, in_revolution=True) if rules.can_reverse else usual)

    def pick(self, options: Mapping[int, AnyOption], plays: Plays, hand: Tally, may_pass: bool) -> AnyOption | None:
        best, best_score = None, _PASS if may_pass else -inf
        while plays:
            number = plays.bit_length()
            plays ^= 1 << number - 1
            score = self.score(options[number], hand)
            if score >= best_score:
                best, best_score = options[number], score
        return best

    def score(self, option: Option, hand: Tally) -> float:
        control, gains, clean, is_foul, hands_on, reverses = option.merit or self._weigh(option)
        rest = hand - option.tally
        if not rest:
            return _FOUL if is_foul else inf
        score, left = control * _LEAD, tally.size(rest)
        for place, by_count in gains:
            score += by_count[hand >> place & 0xFF]
        if hands_on:
            score += hands_on * _HANDED_ON if left > hands_on else inf
        merits = self._merits[option.in_revolution != reverses]
        if reverses:
            score += merits.of_hand(hand) - self._merits[option.in_revolution].of_hand(hand)
        if not rest & clean:
            return score + _FOUL
        if left <= _LARGEST_LAST_PLAY and merits.last_play(tally.ranks_of(rest)):
            return score + control * _LEAD_TO_GO_OUT
        return score

    def part_with(self, hand: Tally, number: int, in_revolution: bool) -> Tally:
        merits, kept = self._merits[in_revolution], hand
        for _ in range(number):
            cards = (self._deck.unit[card] for card in dict.fromkeys(tally.cards_in(kept, self._deck.order)))
            kept -= max(cards, key=lambda card: _gain(merits, kept, card))
        return hand - kept

    def pick_other(self, round: OpenRound, actions: tuple[CardAction, ...]) -> CardAction:
        """A revolution is called by whoever would have to pay."""
        player, state = actions[0].player, round.state
        others = tuple(action for action in actions if not isinstance(action, CallRevolution))
        if len(others) < len(actions):
            pays = any(debt.giver == player and not debt.is_return for debt in round.debts)
            return CallRevolution(player) if pays else action_by(self, round, others)
        merits, hand = self._merits[state.moves[0].pile.in_revolution], hand_of(round, player)
        return max(actions, key=lambda action: _gain(merits, hand, tally_of(round, cards_of(action))))

    def _weigh(self, option: Option) -> Merit:
        in_revolution = option.outcome.pile.in_revolution
        option.merit = self._merits[in_revolution].of_play(
            option.outcome, option.tally, reverses=in_revolution != option.in_revolution
        )
        return option.merit


steady_for = lru_cache(maxsize=16)(Steady)


class Wavering:
    """The steady player, who now and then takes a move that is nearly as good."""

    def __init__(self, steady: Steady, chance: Random) -> None:
        self._score, self._random = steady.score, chance.random
        self.part_with, self.pick_other = steady.part_with, steady.pick_other

    def pick(self, options: Mapping[int, AnyOption], plays: Plays, hand: Tally, may_pass: bool) -> AnyOption | None:
        best, best_score = None, _PASS + _WAVER * self._random() if may_pass else -inf
        while plays:
            number = plays.bit_length()
            plays ^= 1 << number - 1
            score = self._score(options[number], hand) + _WAVER * self._random()
            if score >= best_score:
                best, best_score = options[number], score
        return best


def _gain(merits: Merits, hand: Tally, cards: Tally) -> float:
    return merits.gain_without(hand, cards) + _FOUL * merits.must_foul(hand - cards)
