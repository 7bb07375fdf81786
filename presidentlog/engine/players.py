"""Players, lists of them, and sets of them."""

from collections.abc import Iterable
from functools import lru_cache

PlayerId = int  # within one game, so that a name can be put right. A tuple "by player" is indexed by it
Players = tuple[PlayerId, ...]

NOBODY: PlayerId = -1


class PlayerSet(frozenset[PlayerId]):
    """Some players, in no order. `in` and `len` work as for any set."""

    __slots__ = ()

    @lru_cache(maxsize=4096)  # noqa: B019  (most passes make one of the same few sets, which states then share)
    def plus(self, *players: PlayerId) -> "PlayerSet":
        return PlayerSet(self.union(players))

    @lru_cache(maxsize=4096)  # noqa: B019
    def minus(self, *players: PlayerId) -> "PlayerSet":
        return PlayerSet(self.difference(players))

    def also_in(self, others: Iterable[PlayerId]) -> "PlayerSet":
        return PlayerSet(self.intersection(others))

    def in_order_of(self, order: Iterable[PlayerId]) -> Players:
        return tuple(player for player in order if player in self)


NO_PLAYERS = PlayerSet()


def besides(players: Players, player: PlayerId) -> Players:
    return tuple(each for each in players if each != player)
