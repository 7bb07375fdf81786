"""Exact search of small endgames, with all cards seen: the best place that a player can force against everyone."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from presidentlog.budget import Budget
from presidentlog.cards.faces import JOKER, UNKNOWN, Cards, face_of, rank_of, suit_of
from presidentlog.engine.actions import Pass, PassAll, Play, Turn
from presidentlog.engine.players import NOBODY, PlayerId
from presidentlog.engine.reducer import apply
from presidentlog.engine.state import Handover, State, with_item
from presidentlog.referee.hands import Hands
from presidentlog.referee.history import GameHistory
from presidentlog.referee.replaying import state_met_by
from presidentlog.rules.combos import readings
from presidentlog.rules.evaluation import evaluate_play
from presidentlog.rules.pile import SEQUENCE, Pile
from presidentlog.rules.ruleset import Rules

MOST_CARDS = 20
MOST_IN_A_HAND = 12
_BUDGET = 5_000_000
_WORK_OF_A_MOVE = 25
_WORK_OF_A_SUBSET = 5

HandsByPlayer = tuple[Cards, ...]  # by player
Choice = tuple[Turn, Cards]  # an action, and the hand that it leaves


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

    def best(self, state: State, held: HandsByPlayer) -> Best:
        """For the player who is due."""
        hero = state.turn
        place = self.place(state, held, hero)
        choices = list(options(state, held, hero))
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
            for hand in set(held) - self.hands_met:  # every subset of a new hand is tried as a play
                self.hands_met.add(hand)
                self._spend(2 ** len(hand) * _WORK_OF_A_SUBSET)
            known = self.proved[key] = self._decide(state, held, hero, place)
        return known

    def _decide(self, state: State, held: HandsByPlayer, hero: PlayerId, place: int) -> bool:
        """Where players may jump in, the others are taken to be quicker than the hero."""
        turn = state.turn

        def outcomes(player: PlayerId) -> Iterator[bool]:
            return (self._after(state, held, choice, hero, place) for choice in options(state, held, player))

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
        ways = list(ways_to_hand_on(held, action.player, state.moves[0].unnamed))
        self._spend(len(ways) * _WORK_OF_A_SUBSET)
        outcomes = (self._forces(state, each, hero, place) for each in ways)
        return any(outcomes) if action.player == hero else all(outcomes)

    def _spend(self, work: int) -> None:
        if not self.budget.spend(work):
            raise TooLargeError


def options(state: State, held: HandsByPlayer, player: PlayerId) -> tuple[Choice, ...]:
    """Everything that the player may do now, with all their cards known."""
    rules, trick = state.round.rules, state.tricks[0]
    plays = _legal_plays(rules, trick.pile, held[player], player, player == trick.turn)
    must_play = plays and rules.forbids_passing and not trick.is_back_at_owner
    return (*plays, (Pass(player), held[player])) if player == trick.turn and trick.plays and not must_play else plays


def ways_to_hand_on(held: HandsByPlayer, giver: PlayerId, handovers: tuple[Handover, ...]) -> Iterator[HandsByPlayer]:
    """The hands after each choice of the cards to give or drop."""
    if not handovers:
        yield held
        return
    (receiver, number), *others = handovers
    for cards in dict.fromkeys(combinations(held[giver], number)):
        after = with_item(held, giver, _without(held[giver], cards))
        if receiver != NOBODY:
            after = with_item(after, receiver, tuple(sorted(after[receiver] + cards)))
        yield from ways_to_hand_on(after, giver, tuple(others))


def analyse(history: GameHistory, span: range) -> Endgame:
    """Searches a round backwards from its last action, for as long as the hands are known and small."""
    search, hands = Search(), history.hands(span)
    moments: list[SearchedTurn] = []
    for index in reversed(span[1:]):
        before, step = state_met_by(history, index), history.steps[index]
        if not isinstance(step.action, Play | Pass | PassAll) or not before.in_play or step.irregularity:
            continue
        hero = before.turn
        try:
            held, left = (position(history.steps[at].state, hands, at - span.start) for at in (index - 1, index))
            if held is None or left is None:
                return Endgame(moments[::-1], "unknown")
            if step.action.actor == hero:
                moments.append(SearchedTurn(index, search.best(before, held), search.place(step.state, left, hero)))
        except TooLargeError:
            return Endgame(moments[::-1], "too_large")
    return Endgame(moments[::-1], None)


def position(state: State, hands: Hands, at: int) -> HandsByPlayer | None:
    """The hands to search, or None if they or the trick are not known well enough."""
    round = state.round
    if round.complete:
        return ((),) * len(state.counts)
    if (
        not round.led
        or len(state.tricks) != 1
        or state.turn == NOBODY
        or round.doubts.count_is_upper_bound
        or round.doubts.certain_places is not None
    ):
        return None
    if round.doubts.untracked:
        return None
    playing = {player: hands.at(at, player).cards for player in state.active.in_order_of(round.seats)}
    cards = [card for hand in playing.values() for card in hand]
    needs_suits = round.rules.suits_matter
    if UNKNOWN in cards or (needs_suits and not all(suit_of(card) or card == JOKER for card in cards)):
        return None
    if len(cards) > MOST_CARDS or max(map(len, playing.values())) > MOST_IN_A_HAND:
        raise TooLargeError
    return held_as_searched(state, playing)


def held_as_searched(state: State, hands: Mapping[PlayerId, Cards]) -> HandsByPlayer:
    """Suits are dropped where they cannot matter, so that equal positions meet."""
    rules = state.round.rules
    plain = face_of if rules.suits_matter else state.round.deck.kind_of
    return tuple(tuple(sorted(map(plain, hands.get(player, ())))) for player in range(len(state.counts)))


@lru_cache(maxsize=20_000)
def _legal_plays(rules: Rules, pile: Pile, hand: Cards, player: PlayerId, due: bool) -> tuple[Choice, ...]:
    return tuple(
        (Play(player, cards), rest)
        for cards, rest in _combinations(rules, hand)
        if not (outcome := evaluate_play(rules, pile, cards)[0]).fault and (due or outcome.any_time)
    )


@lru_cache(maxsize=4096)
def _combinations(rules: Rules, hand: Cards) -> tuple[tuple[Cards, Cards], ...]:
    """Each combination in a hand, with the cards that it leaves. Larger ones come first."""
    found = []
    for size in range(len(hand), 0, -1):
        for cards in dict.fromkeys(combinations(hand, size)):
            if combos := readings.__wrapped__(rules, cards):
                rest = _without(hand, cards)
                declared = [_declared(rules, cards, combo.rank) for combo in combos if combo.kind == SEQUENCE]
                found += [(play, rest) for play in (cards, *(declared if len(combos) > 1 else ()))]
    return tuple(found)


def _without(hand: Cards, cards: Cards) -> Cards:
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def _declared(rules: Rules, cards: Cards, top: str) -> Cards:
    """A sequence whose wild cards are declared so that it ends at `top`."""
    end = rules.strength[top] + 1
    natural = {rank_of(card) for card in cards} - {rules.wild}
    missing = (rank for rank in rules.ranks[end - len(cards) : end] if rank not in natural)
    return tuple(f"{card}={next(missing)}" if rank_of(card) == rules.wild else card for card in cards)
