"""The player who searches. It tries its moves on deals of the unseen cards, and drops the worse half as it goes."""

from random import Random

from presidentlog.budget import done
from presidentlog.computer.policies import action_by
from presidentlog.computer.sampling import Sampler
from presidentlog.computer.steady import steady_for
from presidentlog.computer.trials import Trials
from presidentlog.engine.actions import Turn
from presidentlog.engine.open_round import CardAction, OpenRound

_BUDGET = 50_000  # in actions of a playout


def strong_action(round: OpenRound, actions: tuple[CardAction, ...], chance: Random) -> CardAction:
    """`round` has only this player's hand. Gifts are left to the rules of thumb."""
    played, player = round.state.round, actions[0].player
    turns = [action for action in actions if isinstance(action, Turn)]
    if len(actions) == 1 or len(turns) < len(actions):
        return action_by(steady_for(played.rules, len(played.seats)), round, actions)
    trials = Trials(round, player, Sampler(round, player), chance)
    return done(trials.best(trials.likeliest(turns), _BUDGET))
