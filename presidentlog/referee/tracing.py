"""What each hand surely held at each step of a round in which that changes other than by play.

Cards are followed forwards from what was dealt or shown, and backwards from what was played. Whatever may have come
or gone unseen is given up, so a card that is traced to a hand was certainly there.
"""

from collections.abc import Sequence
from typing import NamedTuple

from presidentlog.cards.faces import UNKNOWN, Cards, unknown
from presidentlog.cards.tally import Tally, size, union, without
from presidentlog.engine.actions import Count, Gap, Play
from presidentlog.engine.players import PlayerId
from presidentlog.engine.steps import Step
from presidentlog.referee.evidence import Evidence, Gift, gift_cards
from presidentlog.referee.solver import without_king

_ANY_NUMBER = 100  # of unseen cards, after which nothing is sure


class _Lot(NamedTuple):
    """Cards that come or go together."""

    known: Tally = 0
    unseen: int = 0

    def plus(self, other: "_Lot") -> "_Lot":
        return _Lot(self.known + other.known, min(self.unseen + other.unseen, _ANY_NUMBER))


_NOTHING, _ANYTHING = _Lot(), _Lot(0, _ANY_NUMBER)


class _Change(NamedTuple):
    """What one step does to one hand."""

    came: _Lot = _NOTHING
    went: _Lot = _NOTHING
    shown: Tally = 0  # in the hand after it


class Trace:
    """Goes by these steps alone, so with a round's first steps it says what was known by then."""

    def __init__(self, steps: Sequence[Step], evidence: Evidence) -> None:
        self._steps, self._evidence, self._deck = steps, evidence, evidence.deck
        self._facts = [without_king(fact) for fact in evidence.facts if fact.at < len(steps)]
        self._lead = next((at for at, step in enumerate(steps) if step.state.round.led), len(steps))
        self._changes: dict[PlayerId, dict[int, _Change]] = {player: {} for player in evidence.sizes}
        self._note_changes()
        self._forwards = {player: self._trace_forwards(player) for player in evidence.sizes}
        self._sure: dict[PlayerId, list[Tally]] = {}

    def after(self, index: int, player: PlayerId) -> Tally:
        """The cards that were surely in the hand just after this step."""
        if self._evidence.moved_unseen:
            return 0
        if player not in self._sure:
            self._sure[player] = self._trace_backwards(player)
        if index >= self._lead:
            return self._sure[player][index + 1]
        made = [gift for gift in self._evidence.gifts if not gift.during and 0 <= gift.at <= index]
        came, went = self._trade(player, made)
        return without(self._sure[player][0] + came.known, *went)

    def _note_changes(self) -> None:
        steps, evidence = self._steps, self._evidence
        plays = {fact.at: fact.cards for fact in self._facts if fact.kind == "play"}
        for at, (action, state, _, _) in enumerate(steps):
            if isinstance(action, Play) and action.player in self._changes:
                self._add(action.player, at, went=self._lot(plays.get(at, unknown(len(action.cards)))))
            elif isinstance(action, Gap):
                for player in self._changes:
                    self._add(player, at, went=_ANYTHING)
            elif isinstance(action, Count) and action.player in self._changes:
                was_right = action.left is not None and state.counts == steps[at - 1].state.counts
                unseen = _NOTHING if was_right else _ANYTHING
                self._add(action.player, max(at, self._lead), came=unseen, went=unseen)
        for gift in (*evidence.gifts, *evidence.drops):
            if gift.during:
                self._add_handover(gift, gift.during, self._lot(gift_cards(gift, self._facts)))
            elif gift.at > self._lead:  # it was recorded late, and nobody knows when it was made
                for at in range(self._lead, gift.at + 1):
                    self._add_handover(gift, at, _ANYTHING)
        for fact in self._facts:
            if fact.kind in ("show", "had") and fact.at > self._lead:
                self._add(fact.player, fact.at, shown=self._deck.tally(fact.cards))

    def _add_handover(self, gift: Gift, at: int, cards: _Lot) -> None:
        self._add(gift.giver, at, went=cards)
        if gift.receiver in self._changes:
            self._add(gift.receiver, at, came=cards)

    def _add(self, player: PlayerId, at: int, came: _Lot = _NOTHING, went: _Lot = _NOTHING, shown: Tally = 0) -> None:
        old = self._changes[player].get(at, _Change())
        self._changes[player][at] = _Change(old.came.plus(came), old.went.plus(went), old.shown or shown)

    def _trace_forwards(self, player: PlayerId) -> list[Tally]:
        """As dealt, and then after each step. Before the lead it is the hand after the exchange."""
        mine = [fact for fact in self._facts if fact.player == player]
        dealt = sum(self._deck.tally(fact.cards) for fact in mine if fact.kind == "hold")
        came, went = self._exchange(player)
        held = without(dealt + came.known, *went)
        for fact in mine:
            if fact.kind == "show" and fact.at < self._lead:
                held = union(held, self._deck.tally(fact.cards))
        sure = [dealt]
        for at in range(len(self._steps)):
            if change := self._changes[player].get(at):
                held = union(without(held + change.came.known, *change.went), change.shown)
            sure.append(held)
        return sure

    def _trace_backwards(self, player: PlayerId) -> list[Tally]:
        """The same as forwards, with all that later steps add."""
        sure, held = list(self._forwards[player]), self._left_over(player)
        for at in reversed(range(len(self._steps))):
            held = sure[at + 1] = union(held, sure[at + 1])
            if change := self._changes[player].get(at):
                held = without(held + change.went.known, *change.came)
        came, went = self._exchange(player)
        sure[0] = union(sure[0], without(held + went.known, *came))
        return sure

    def _left_over(self, player: PlayerId) -> Tally:
        """What the hand holds at the end, because there is no room for it anywhere else."""
        state, deck = self._steps[-1].state, self._deck
        count_is_sure = self._evidence.exact and player not in state.round.doubts.count_is_upper_bound
        if not count_is_sure or self._evidence.overdrawn or not state.round.led:
            return 0
        elsewhere = sum(deck.tally(fact.cards) for fact in self._facts if fact.kind == "play")
        elsewhere += sum(sure[-1] for other, sure in self._forwards.items() if other != player)
        unseen = len(deck.cards) - size(elsewhere) - state.counts[player]
        return without(deck.supply, elsewhere, min(unseen, _ANY_NUMBER)) if unseen >= 0 else 0

    def _exchange(self, player: PlayerId) -> tuple[_Lot, _Lot]:
        """Its gifts may be recorded in any order, so they count as one trade."""
        return self._trade(player, [gift for gift in self._evidence.gifts if not gift.during and gift.at < self._lead])

    def _trade(self, player: PlayerId, gifts: list[Gift]) -> tuple[_Lot, _Lot]:
        """What came and what went in these gifts."""
        came = [card for gift in gifts if gift.receiver == player for card in gift_cards(gift, self._facts)]
        went = [card for gift in gifts if gift.giver == player for card in gift_cards(gift, self._facts)]
        return self._lot(tuple(came)), self._lot(tuple(went))

    def _lot(self, cards: Cards) -> _Lot:
        return _Lot(self._deck.tally(cards), min(cards.count(UNKNOWN), _ANY_NUMBER))
