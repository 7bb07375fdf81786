"""Deals of the unseen cards that fit what one player knows."""

from random import Random
from typing import NamedTuple

from presidentlog.cards.faces import Card, Cards
from presidentlog.cards.tally import Tally
from presidentlog.computer.guessing import Guesser, taken
from presidentlog.computer.knowledge import Knowledge
from presidentlog.engine.open_round import OpenRound
from presidentlog.engine.players import PlayerId
from presidentlog.engine.round import Debt

_TRIES = 8  # for a deal that breaks nothing that is known
_TRUST = 0.9  # the share of deals in which a player passed only for want of a play, until seen to hold back


class Unrecorded(NamedTuple):
    """So many cards that the players saw played, and that the record lacks."""

    number: int = 0
    among: Cards = ()


class Sampler:
    """`round` is as this player sees it."""

    def __init__(self, round: OpenRound, player: PlayerId, unrecorded: Unrecorded = Unrecorded()) -> None:  # noqa: B008
        played, knowledge, counts = round.state.round, Knowledge(round, player), round.state.counts
        self._deck, self._about, self._tributes = played.deck, knowledge.hands, knowledge.unseen_tributes
        self._seats, self._unrecorded = played.seats, unrecorded
        sure = [self._about[each].sure[: None if each == player else counts[each]] for each in played.seats]
        gone = [self._about[each].gone for each in played.seats]
        self._seen = Guesser(played.rules, len(played.seats), [*sure, *gone])
        self._kinds = {card: played.deck.kind_of(card) for card in played.deck.cards}
        self._units = {card: played.deck.unit[played.rules.likeness(card)] for card in played.deck.unit}
        others = [each for each in played.seats if each != player]
        self._room = {each: counts[each] - len(sure[played.seats.index(each)]) for each in others}
        self._trust = {
            each: 1 if played.rules.forbids_passing else 0 if self._about[each].holds_back else _TRUST
            for each in others
        }
        self._unseen = self._seen.spare
        self._order = sorted(others, key=self._choice_of)

    @property
    def has_one_deal(self) -> bool:
        """Whether the player can count out every other hand."""
        rooms = [room for room in self._room.values() if room]
        return not self._seen.has_to_guess and rooms in ([], [len(self._unseen)])

    def deal(self, chance: Random) -> dict[PlayerId, Cards]:
        """Every hand. The player's own gets any suits that matter and that the record lacks."""
        seen, unseen = self._seen.guess(chance)
        number, among = self._unrecorded
        taken(unseen, chance.sample(among, number))
        sure, gone = dict(zip(self._seats, seen, strict=False)), seen[len(self._seats) :]
        for _ in range(_TRIES):
            hands, is_right = self._deal_once(chance, dict(sure), list(unseen))
            if is_right and all(self._fits(debt, hands, gone) for debt in self._tributes):
                break
        return hands

    def tally(self, hand: Cards) -> Tally:
        return sum(map(self._units.__getitem__, hand))

    def _deal_once(
        self, chance: Random, hands: dict[PlayerId, Cards], pool: list[Card]
    ) -> tuple[dict[PlayerId, Cards], bool]:
        """Whoever has the least choice draws first. Also says whether all could draw only cards that they may hold."""
        is_right = True
        for player in self._order:
            room, random = self._room[player], chance.random
            pool.sort(key=lambda _: random())
            fitting, others = self._split(player, pool, trusts_passes=random() < self._trust[player])
            is_right &= len(fitting) >= room
            pool = fitting + others
            hands[player], pool = (*hands[player], *pool[:room]), pool[room:]
        return hands, is_right

    def _split(self, player: PlayerId, cards: list[Card], trusts_passes: bool) -> tuple[list[Card], list[Card]]:
        """As many as the hand could hold together, from the first on, and the rest."""
        about, unit = self._about[player], self._deck.unit
        most = dict(about.most) if trusts_passes else {}
        if not (most or about.lacks):
            return cards, []
        for kind in map(self._deck.kind_of, about.sure):
            if kind in most:
                most[kind] -= 1
        fitting, others = [], []
        for card in cards:
            kind = self._kinds[card]
            if unit[card] & about.lacks or most.get(kind, 1) <= 0:
                others.append(card)
            else:
                fitting.append(card)
                if kind in most:
                    most[kind] -= 1
        return fitting, others

    def _choice_of(self, player: PlayerId) -> int:
        fitting, _ = self._split(player, list(self._unseen), trusts_passes=self._trust[player] > 0)
        return len(fitting)

    def _fits(self, debt: Debt, hands: dict[PlayerId, Cards], gone: list[Cards]) -> bool:
        """The receiver has had so many cards as good as any that the giver kept. `gone` is by seat."""
        worth, pair = self._deck.worth.of, (debt.giver, debt.receiver)
        giver, receiver = (sorted(map(worth, hands[each] + gone[self._seats.index(each)])) for each in pair)
        return min(len(giver), len(receiver)) <= debt.number or giver[-debt.number - 1] <= receiver[-debt.number]
