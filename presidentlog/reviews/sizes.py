"""How many cards each player really held, where plays went unrecorded and a later count or finish tells."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from presidentlog.engine.actions import Count, Gap, Out, Play
from presidentlog.engine.exchange import end_exchange
from presidentlog.engine.players import PlayerId
from presidentlog.engine.steps import Step


class Size(NamedTuple):
    number: int
    is_sure: bool


class _Recount(NamedTuple):
    at: int
    player: PlayerId
    fewer: int
    follows_a_gap: bool  # which is then where the cards went


class Sizes:
    """Steps are counted from the round's deal. Gifts that are owed count as made."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self._steps = steps
        self._recounts: list[_Recount] = []
        for at, (before, step) in enumerate(pairwise(steps), 1):
            player, bounds = step.action.actor, before.state.round.doubts.count_is_upper_bound
            if isinstance(step.action, Count | Out):
                fewer = before.state.counts[player] - step.state.counts[player]
                self._recounts += [_Recount(at, player, fewer, player in bounds)] if fewer > 0 else []
        self._by_step = self._worked_back()

    def at(self, at: int) -> dict[PlayerId, Size]:
        return self._by_step[at]

    def missed_after(self, at: int) -> set[PlayerId]:
        """Those whose count is brought down from this step on, with nothing to say when they played."""
        return {each.player for each in self._recounts if each.at >= at and not each.follows_a_gap}

    def still_to_play(self, at: int, player: PlayerId) -> int:
        """The cards of their recorded plays after this step."""
        later = (step.action for step in self._steps[at + 1 :] if isinstance(step.action, Play))
        return sum(len(play.cards) for play in later if play.player == player)

    def _worked_back(self) -> list[dict[PlayerId, Size]]:
        sizes: list[dict[PlayerId, Size]] = []
        in_the_gap: dict[PlayerId, int] = {}  # how many cards each played in the last one, where that is known
        for at in reversed(range(len(self._steps))):
            state, _ = end_exchange(self._steps[at].state)
            seats, missed = state.round.seats, self.missed_after(at + 1)
            sizes.append({player: Size(state.counts[player], player not in missed) for player in seats})
            for player in state.round.doubts.count_is_upper_bound.also_in(state.active):
                most = state.counts[player]
                halfway = min(most, (most + self.still_to_play(at, player) + 1) // 2)
                sizes[-1][player] = (
                    Size(most - in_the_gap[player], True) if player in in_the_gap else Size(halfway, False)
                )
            in_the_gap = {player: 0 for player in seats if not state.counts[player]} | in_the_gap
            in_the_gap |= {each.player: each.fewer for each in self._recounts if each.at == at}
            if isinstance(self._steps[at].action, Gap):
                in_the_gap = {}
        return sizes[::-1]
