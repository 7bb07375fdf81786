"""Exact search of small endgames, with all cards seen: the best place that a player can force against everyone."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from presidentlog.budget import Budget, Work, done
from presidentlog.cards.faces import Cards
from presidentlog.engine.actions import Pass, PassAll, Play, Turn, cards_of
from presidentlog.engine.open_round import HandsByPlayer, is_certain, is_known, turns, ways_to_part_with, without
from presidentlog.engine.players import NOBODY, PlayerId
from presidentlog.engine.reducer import apply
from presidentlog.engine.state import Handover, State, with_item
from presidentlog.referee.hands import Hands
from presidentlog.referee.history import GameHistory
from presidentlog.referee.replaying import state_met_by
from presidentlog.rules.ruleset import Rules

MOST_CARDS = 20
MOST_IN_A_HAND = 12
_BUDGET = 5_000_000
_WORK_OF_A_MOVE = 25
_WORK_OF_A_GIFT = 5
_WORK_OF_A_CARD = 20  # in listing a hand's plays

Choice = tuple[Turn, Cards]  # an action, and the hand that it leaves

_rest = lru_cache(maxsize=20_000)(without)


class TooLargeError(Exception):
    """The search would have to guess."""


class Best(NamedTuple):
    place: int  # from 1; where only one player wins, everyone else is second
    action: Turn


class SearchedTurn(NamedTuple):
    """One play or pass of an endgame: what could be forced before it, and what still could after."""

    step: int  # its index in the history
    best: Best
    place_after: int


class Endgame(NamedTuple):
    """`stopped` says why the moment before the first of `moments` was not searched: `unknown` or `too_large`."""

    moments: list[SearchedTurn]
    stopped: Literal["unknown", "too_large"] | None


class Search:
    """Remembers what it has proved, so that positions of one round share the work."""

    def __init__(self, budget: int = _BUDGET) -> None:
        self.budget = Budget(budget)
        self.hands_met: set[Cards] = set()
        self.proved: dict[tuple[object, ...], bool] = {}

    def place(self, state: State, held: HandsByPlayer, hero: PlayerId) -> int:
        last = len(state.round.seats)
        return next((place for place in range(1, last) if self._forces(state, held, hero, place)), last)

    def place_after(self, state: State, held: HandsByPlayer, action: Turn) -> int:
        """For its player."""
        hero, last = action.player, len(state.round.seats)
        choice = (action, _rest(held[hero], cards_of(action)))
        return next((place for place in range(1, last) if self._after(state, held, choice, hero, place)), last)

    def best(self, state: State, held: HandsByPlayer) -> Best:
        """For the player who is due."""
        hero = state.turn
        place = self.place(state, held, hero)
        choices = _choices(state, held, hero)
        good = (action for action, rest in choices if self._after(state, held, (action, rest), hero, place))
        return Best(place, next(good, choices[0][0]))

    def _forces(self, state: State, held: HandsByPlayer, hero: PlayerId, place: int) -> bool:
        round = state.round
        if round.complete:
            return (round.places.finish.index(hero) + 1 if hero in round.places.finish else 2) <= place
        if hero in round.places.top or len(round.places.top) >= place:
            return hero in round.places.top[:place]
        pile, plays, passed, turn, *_ = state.tricks[0]
        key = (
            held,
            pile,
            plays[-1].player if plays else NOBODY,
            passed,
            turn,
            len(round.places.top),
            round.places.bottom,
            hero,
            place,
        )
        known = self.proved.get(key)
        if known is None:
            for hand in set(held) - self.hands_met:
                self.hands_met.add(hand)
                self._spend(len(hand) * _WORK_OF_A_CARD)
            known = self.proved[key] = self._decide(state, held, hero, place)
        return known

    def _decide(self, state: State, held: HandsByPlayer, hero: PlayerId, place: int) -> bool:
        """Where players may jump in, the others are taken to be quicker than the hero."""
        turn = state.turn

        def outcomes(player: PlayerId) -> Iterator[bool]:
            return (self._after(state, held, choice, hero, place) for choice in _choices(state, held, player))

        if state.round.rules.uses("jump_in"):
            waiting = [player for player in state.active.in_order_of(state.round.seats) if player != turn]
            if not all(all(outcomes(player)) for player in waiting if player != hero):
                return False
            if hero in waiting and any(outcomes(hero)):
                return True
        return any(outcomes(hero)) if turn == hero else all(outcomes(turn))

    def _after(self, state: State, held: HandsByPlayer, choice: Choice, hero: PlayerId, place: int) -> bool:
        self._spend(_WORK_OF_A_MOVE)
        action, rest = choice
        state, held = apply(state, action).state, with_item(held, action.player, rest)
        if not state.moves[0].unnamed:
            return self._forces(state, held, hero, place)
        ways = list(_ways_to_hand_on(state.round.rules, held, action.player, state.moves[0].unnamed))
        self._spend(len(ways) * _WORK_OF_A_GIFT)
        outcomes = (self._forces(state, each, hero, place) for each in ways)
        return any(outcomes) if action.player == hero else all(outcomes)

    def _spend(self, work: int) -> None:
        if not self.budget.spend(work):
            raise TooLargeError


def _choices(state: State, held: HandsByPlayer, player: PlayerId) -> list[Choice]:
    """Larger plays first, since those settle a search soonest."""
    trick, hand = state.tricks[0], held[player]
    actions = turns(state.round.rules, trick, player, hand, is_due=player == trick.turn)
    choices = [(action, _rest(hand, cards_of(action))) for action in actions]
    return sorted(choices, key=lambda choice: len(choice[1]))


def _ways_to_hand_on(
    rules: Rules, held: HandsByPlayer, giver: PlayerId, handovers: tuple[Handover, ...]
) -> Iterator[HandsByPlayer]:
    """The hands after each choice of the cards to give or drop."""
    if not handovers:
        yield held
        return
    (receiver, number), *others = handovers
    for cards in ways_to_part_with(rules, held[giver], number):
        after = with_item(held, giver, _rest(held[giver], cards))
        if receiver != NOBODY:
            after = with_item(after, receiver, tuple(sorted(after[receiver] + cards)))
        yield from _ways_to_hand_on(rules, after, giver, tuple(others))


def analyse(history: GameHistory, span: range) -> Endgame:
    return done(analysing(history, span, _BUDGET, _BUDGET))


def analysing(history: GameHistory, span: range, budget: int, for_a_turn: int) -> Work[Endgame]:
    """Searches a round backwards from its last action, for as long as the hands are known and small."""
    search, hands = Search(), history.hands(span)
    moments: list[SearchedTurn] = []
    for index in reversed(span[1:]):
        before, step = state_met_by(history, index), history.steps[index]
        if not isinstance(step.action, Play | Pass | PassAll) or not before.in_play or step.irregularity:
            continue
        hero, allowed = before.turn, min(budget, for_a_turn)
        search.budget = Budget(allowed)
        try:
            held, left = (position(history.steps[at].state, hands, at - span.start) for at in (index - 1, index))
            if held is None or left is None:
                return Endgame(moments[::-1], "unknown")
            if step.action.actor == hero:
                moments.append(SearchedTurn(index, search.best(before, held), search.place(step.state, left, hero)))
        except TooLargeError:
            return Endgame(moments[::-1], "too_large")
        budget -= allowed - search.budget.left
        yield
    return Endgame(moments[::-1], None)


def position(state: State, hands: Hands, at: int) -> HandsByPlayer | None:
    """The hands to search, or None if they or the trick are not known well enough."""
    round = state.round
    if round.complete:
        return ((),) * len(state.counts)
    if not (round.led and is_certain(state)):
        return None
    playing = {player: hands.at(at, player).cards for player in state.active.in_order_of(round.seats)}
    cards = [card for hand in playing.values() for card in hand]
    if not all(is_known(round.rules, hand) for hand in playing.values()):
        return None
    if len(cards) > MOST_CARDS or max(map(len, playing.values())) > MOST_IN_A_HAND:
        raise TooLargeError
    return held_as_searched(state, playing)


def held_as_searched(state: State, hands: Mapping[PlayerId, Cards]) -> HandsByPlayer:
    """Suits are dropped where they cannot matter, so that equal positions meet."""
    likeness = state.round.rules.likeness
    return tuple(tuple(sorted(map(likeness, hands.get(player, ())))) for player in range(len(state.counts)))
