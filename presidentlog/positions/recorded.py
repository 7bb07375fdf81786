"""The positions of a recorded round, as far as hindsight can work its hands out."""

from functools import cached_property
from typing import TYPE_CHECKING

from presidentlog.cards.faces import UNKNOWN, Cards
from presidentlog.engine.actions import Action, Drop, Give
from presidentlog.engine.open_round import HandsByPlayer, OpenRound, in_order, is_certain, is_known, trick_in, without
from presidentlog.engine.players import PlayerId
from presidentlog.engine.state import with_item
from presidentlog.positions.position import Position
from presidentlog.referee.history import GameHistory

if TYPE_CHECKING:
    from presidentlog.referee.hands import Hands


class RecordedRound:
    """Each method takes the index of a step in the history."""

    def __init__(self, history: GameHistory, span: range) -> None:
        self._history, self._span = history, span

    def hands(self, index: int) -> dict[PlayerId, Cards]:
        """With `?` for each card that nothing reveals."""
        seats = self._history.steps[index].state.round.seats
        return {player: self._hands.at(index - self._span.start, player).cards for player in seats}

    def position(self, index: int) -> Position | None:
        state = self._history.steps[index].state
        hands = self._before_handing_on(index) if is_certain(state) else None
        if hands is None or not all(is_known(state.round.rules, hand) for hand in hands):
            return None
        steps = self._history.steps[self._span.start : index + 1]
        made, met = tuple(step.action for step in steps[1:]), tuple(trick_in(step.state) for step in steps[:-1])
        return Position(OpenRound(state, hands, made, met), self._earlier)

    def _before_handing_on(self, index: int) -> HandsByPlayer | None:
        """The referee moves such cards with their play, and a position only when they are named."""
        state, hands = self._history.steps[index].state, self.hands(index)
        held = tuple(hands.get(player, ()) for player in range(len(state.counts)))
        unnamed = len(state.moves[0].unnamed) if state.moves else 0
        naming = [step.action for step in self._history.steps[index + 1 : index + 1 + unnamed]]
        gifts = [action for action in naming if isinstance(action, Give | Drop) and UNKNOWN not in action.cards]
        if len(gifts) < unnamed:
            return None
        for gift in gifts:
            held = with_item(held, gift.player, held[gift.player] + gift.cards)
            if isinstance(gift, Give):
                held = with_item(held, gift.to, without(held[gift.to], gift.cards))
        is_whole = all(UNKNOWN not in hand for hand in held)
        return tuple(in_order(state.round.deck, hand) for hand in held) if is_whole else None

    @cached_property
    def _hands(self) -> "Hands":
        return self._history.hands(self._span)

    @cached_property
    def _earlier(self) -> tuple[Action, ...]:
        return tuple(step.action for step in self._history.steps[: self._span.start + 1])
