"""The player who searches. It tries its moves on the same deals of the unseen cards, with steady players in every
seat, and drops the worse half as it goes."""

from math import ceil, log2
from random import Random

from presidentlog.cards.faces import Cards
from presidentlog.computer.playouts import Playouts, play_out
from presidentlog.computer.policies import action_by, hand_of, option_of
from presidentlog.computer.sampling import Sampler
from presidentlog.computer.steady import Steady, steady_for
from presidentlog.engine.actions import Pass, Play
from presidentlog.engine.open_round import CardAction, OpenRound, in_order
from presidentlog.engine.players import PlayerId, Players

_BUDGET = 50_000  # in actions of a playout
_WORK_OF_A_DEAL, _WORK_OF_A_START = 12, 6
_MOST_TRIED = 8
_DEARER_WITH_SUITS, _DEARER_WITH_HANDOVERS = 2, 1.5  # each action has more to weigh


def strong_action(round: OpenRound, actions: tuple[CardAction, ...], chance: Random) -> CardAction:
    """`round` has only this player's hand. Gifts are left to the rules of thumb."""
    played, player = round.state.round, actions[0].player
    steady = steady_for(played.rules, len(played.seats))
    if len(actions) == 1 or not all(isinstance(action, Play | Pass) for action in actions):
        return action_by(steady, round, actions)
    sampler = Sampler(round, player)
    trials = [_Trial(round, action, steady) for action in _likeliest(round, actions, steady)]
    budget = _BUDGET / ceil(log2(len(trials)))
    budget /= _DEARER_WITH_SUITS if played.rules.suits_matter else 1
    budget /= _DEARER_WITH_HANDOVERS if played.rules.hands_cards_on else 1
    while len(trials) > 1:
        work = 0
        while work < budget:
            hands = sampler.deal(chance)
            tallies = [sampler.tally(hands.get(each, ())) for each in played.seats]
            work += _WORK_OF_A_DEAL + sum(trial.try_on(hands, tallies) for trial in trials)
        trials = sorted(trials, key=lambda trial: trial.places)[: ceil(len(trials) / 2)]
    return trials[0].action


def _likeliest(round: OpenRound, actions: tuple[CardAction, ...], steady: Steady) -> list[CardAction]:
    """The steady player's choice comes first, and so wins a tie. A pass is always tried."""
    hand = hand_of(round, actions[0].player)
    plays = [action for action in actions if isinstance(action, Play)]
    plays.sort(key=lambda play: -steady.score(option_of(round, play), hand))
    passes = [action for action in actions if isinstance(action, Pass)]
    return list(dict.fromkeys([action_by(steady, round, actions), *passes, *plays]))[:_MOST_TRIED]


class _Trial:
    """One move, and the sum of the places that have come of it."""

    def __init__(self, round: OpenRound, action: CardAction, steady: Steady) -> None:
        self.action, self.places, self._steady = action, 0, steady
        round = round.after(action)
        while round.handover:
            round = round.after(action_by(steady, round, round.actions(action.player)))
        self._round, seats = round, round.state.round.seats
        self._seat = seats.index(action.player)
        self._known = [hand_of(round, player) for player in seats]  # its own hand, and what it has just handed on
        self._playouts = Playouts(round) if Playouts.can_start(round) else None

    def try_on(self, hands: dict[PlayerId, Cards], tallies: list[int]) -> int:
        """Gives the work that it took."""
        if self._playouts:
            with_known = [dealt + known for dealt, known in zip(tallies, self._known, strict=True)]
            finish, work = self._playouts.run(with_known, self._steady, until_out=self._seat)
            self.places += _place(finish, self._seat)
        else:
            deck, known = self._round.state.round.deck, self._round.hands
            held = tuple(in_order(deck, hand + hands.get(player, ())) for player, hand in enumerate(known))
            finish, work = play_out(self._round._replace(hands=held), self._steady)
            self.places += _place(finish, self.action.player)
        return work + _WORK_OF_A_START


def _place(finish: Players, player: PlayerId) -> int:
    """Where only one player wins, the others are all second."""
    return finish.index(player) + 1 if player in finish else 2
