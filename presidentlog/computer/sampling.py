"""Deals of the unseen cards that fit what one player knows."""

from collections.abc import Callable
from random import Random

from presidentlog.cards.faces import JOKER, UNKNOWN, Card, Cards, face_of
from presidentlog.cards.tally import Tally
from presidentlog.engine.actions import CallRevolution, Drop, Give, Play, cards_of
from presidentlog.engine.open_round import OpenRound, without
from presidentlog.engine.players import NOBODY, PlayerId
from presidentlog.engine.round import Debt

_TRIES = 8  # for a deal that also fits the gifts between other players


class Sampler:
    """`round` has only this player's hand, and `?` for the cards of others' gifts."""

    def __init__(self, round: OpenRound, player: PlayerId) -> None:
        played = round.state.round
        self._round, self._me, self._deck, self._likeness = round, player, played.deck, played.rules.likeness
        others = [each for each in played.seats if each != player]
        self._sure: dict[PlayerId, Cards] = dict.fromkeys(others, ())
        self._lacks: dict[PlayerId, Tally] = dict.fromkeys(others, 0)  # a mask, for all but their `_sure` cards
        self._laid: dict[PlayerId, Cards] = dict.fromkeys(played.seats, ())
        self._unseen_tributes: list[Debt] = []
        self._follow_the_round()
        gone = sum((*self._laid.values(), *self._sure.values(), round.hands[player]), ())
        self._unseen = list(without(self._deck.cards, gone))
        self._room = {each: max(0, round.state.counts[each] - len(self._sure[each])) for each in others}
        self._order = sorted(others, key=lambda each: sum(map(self._may_hold(each), self._unseen)) - self._room[each])
        self._units = {card: self._deck.unit[self._likeness(card)] for card in self._deck.cards}

    def deal(self, chance: Random) -> dict[PlayerId, Cards]:
        """The other players' hands."""
        for _ in range(_TRIES):
            hands = self._deal_once(chance)
            if all(self._fits(debt, hands) for debt in self._unseen_tributes):
                break
        return hands

    def tally(self, hand: Cards) -> Tally:
        return sum(map(self._units.__getitem__, hand))

    def _deal_once(self, chance: Random) -> dict[PlayerId, Cards]:
        """Whoever has the least choice draws first."""
        pool, hands = sorted(self._unseen, key=lambda _: chance.random()), {}
        for player in self._order:
            room = self._room[player]
            if self._lacks[player]:
                pool.sort(key=self._may_hold(player), reverse=True)
            hands[player], pool = (*self._sure[player], *pool[:room]), pool[room:]
            if self._lacks[player]:
                pool.sort(key=lambda _: chance.random())
        return hands

    def _may_hold(self, player: PlayerId) -> Callable[[Card], bool]:
        lacks, unit = self._lacks[player], self._deck.unit
        return lambda card: not unit[card] & lacks

    def _fits(self, debt: Debt, hands: dict[PlayerId, Cards]) -> bool:
        """The receiver has had so many cards as good as any that the giver kept."""
        worth = self._deck.worth.of
        giver, receiver = (sorted(map(worth, hands[each] + self._laid[each])) for each in (debt.giver, debt.receiver))
        return min(len(giver), len(receiver)) <= debt.number or giver[-debt.number - 1] <= receiver[-debt.number]

    def _follow_the_round(self) -> None:
        played, has_led = self._round.state.round, False
        for action in self._round.made:
            cards = tuple(face_of(card) for card in cards_of(action) if card != UNKNOWN)
            if isinstance(action, CallRevolution):
                self._shows(action.player, (JOKER, JOKER))
            elif isinstance(action, Play):
                if not has_led and played.opening_card and sum(played.deal.sizes) == len(self._deck.cards):
                    self._shows(action.player, (played.opening_card,))
                has_led = True
                self._laid[action.player] += cards
                self._parts_with(action.player, cards)
            elif isinstance(action, Give | Drop):
                self._follow_gift(action, cards, debt=None if has_led else self._debt_of(action))

    def _follow_gift(self, gift: Give | Drop, cards: Cards, debt: Debt | None) -> None:
        giver, receiver = gift.player, gift.to if isinstance(gift, Give) else NOBODY
        if not cards:  # it was not seen
            self._sure |= {giver: ()} if giver in self._sure else {}
            self._lacks |= {receiver: 0} if receiver in self._lacks else {}
            if debt and debt.kind == "best" and self._me not in (giver, receiver):
                self._unseen_tributes.append(debt)
            if not debt:
                self._unseen_tributes.clear()
        elif receiver == NOBODY:
            self._laid[giver] += cards
        elif giver == self._me:
            self._sure[receiver] += cards
        else:
            self._parts_with(giver, cards)
            if debt and debt.kind in ("best", "worst"):
                worth = self._deck.worth
                self._lacks[giver] = worth.better(*cards) if debt.kind == "best" else worth.worse(*cards)

    def _shows(self, player: PlayerId, cards: Cards) -> None:
        if player in self._sure:
            self._sure[player] = (*without(self._sure[player], cards), *cards)

    def _parts_with(self, player: PlayerId, cards: Cards) -> None:
        if player in self._sure:
            self._sure[player] = without(self._sure[player], cards)

    def _debt_of(self, gift: Give | Drop) -> Debt | None:
        return next((debt for debt in self._round.state.round.exchange.debts if debt.giver == gift.player), None)
