"""A round with its cards face up, and the one list of the actions that are open in it."""

from collections.abc import Iterator
from typing import NamedTuple

from presidentlog.cards import tally
from presidentlog.cards.deck import Deck
from presidentlog.cards.faces import JOKER, UNKNOWN, Card, Cards, face_of, rank_of, suit_of
from presidentlog.engine.actions import Action, CallRevolution, Drop, Give, Pass, Play, Turn, cards_of
from presidentlog.engine.players import NOBODY, PlayerId
from presidentlog.engine.reducer import apply
from presidentlog.engine.round import Debt
from presidentlog.engine.state import Handover, State, Trick, with_item
from presidentlog.rules.kinds.base import selections
from presidentlog.rules.plays import alike_together, plays_on
from presidentlog.rules.ruleset import Rules

CardAction = Play | Pass | Give | Drop | CallRevolution
HandsByPlayer = tuple[Cards, ...]


class OpenRound(NamedTuple):
    """Nothing in its state is in doubt."""

    state: State
    hands: HandsByPlayer  # weakest first
    made: tuple[Action, ...] = ()  # since the deal
    met: tuple[Trick | None, ...] = ()  # for each of those, the trick that it met

    @property
    def is_over(self) -> bool:
        return not (self.state.in_play or self.handover)

    @property
    def handover(self) -> Handover | None:
        """The next that the last play's maker has to name."""
        moves = self.state.moves
        return moves[0].unnamed[0] if moves and moves[0].unnamed else None

    @property
    def debts(self) -> tuple[Debt, ...]:
        """The gifts of the exchange that are yet to be made."""
        round = self.state.round
        return () if round.led or round.complete else round.exchange.unrecorded

    @property
    def due(self) -> PlayerId:
        if self.handover:
            return self.state.moves[0].actor
        if self.debts:
            return self.debts[0].giver
        return self.leaders[0] if self.state.in_play and self.state.turn == NOBODY else self.state.turn

    @property
    def leaders(self) -> list[PlayerId]:
        """From the dealer's left, the holders of the opening card. If it lies face down, everybody."""
        round = self.state.round
        in_order = round.deal.clockwise_from[round.deal.dealer]
        return [player for player in in_order if round.opening_card in self.hands[player]] or list(in_order)

    def actions(self, player: PlayerId) -> tuple[CardAction, ...]:
        """All that the player may do now, in turn or out of it."""
        is_due = player == self.due
        if self.handover:
            return tuple(self._ways_to_hand_on(player, self.handover)) if is_due else ()
        if player not in self.state.active or not self.state.in_play:
            return ()
        call = (CallRevolution(player),) if self.may_call_revolution(player) else ()
        if self.debts:
            return (*self._ways_to_pay(self.debts[0]), *call) if is_due else call
        trick, rules = self.state.tricks[0], self.state.round.rules
        return (*turns(rules, trick, player, self.hands[player], is_due, self.card_to_open_with(player)), *call)

    def after(self, action: CardAction) -> "OpenRound":
        hands, cards = self.hands, cards_of(action)
        if cards:
            hands = with_item(hands, action.player, without(hands[action.player], cards))
        if isinstance(action, Give):
            hands = with_item(hands, action.to, in_order(self.state.round.deck, hands[action.to] + cards))
        return OpenRound(
            apply(self.state, action).state, hands, (*self.made, action), (*self.met, trick_in(self.state))
        )

    def may_call_revolution(self, player: PlayerId) -> bool:
        round = self.state.round
        if round.led or not round.rules.book.ranked_seats or self.hands[player].count(JOKER) < 2:
            return False
        return not any(isinstance(action, Give | CallRevolution) for action in self.made)

    def card_to_open_with(self, player: PlayerId) -> Card | None:
        round = self.state.round
        if round.led or not round.rules.uses("must_open"):
            return None
        return round.opening_card if round.opening_card in self.hands[player] else None

    def pays(self, debt: Debt, cards: Cards) -> bool:
        """Whether so many cards from the giver's hand are a right gift."""
        deck, may_give = self.state.round.deck, self._may_give(debt)
        if not tally.covers(deck.tally(may_give), deck.tally(cards)):
            return False
        if debt.kind not in ("best", "worst"):
            return True
        owed_first = deck.worth.better(*cards) if debt.kind == "best" else deck.worth.worse(*cards)
        return not (deck.tally_of(may_give) - deck.tally(cards)) & owed_first

    def _may_give(self, debt: Debt) -> Cards:
        hand = self.hands[debt.giver]
        if debt.is_return and debt.kind == "any":
            return hand
        received = (action.cards for action in self.made if isinstance(action, Give) and action.to == debt.giver)
        return without(hand, sum(received, ()))

    def _ways_to_pay(self, debt: Debt) -> Iterator[Give]:
        round, cards = self.state.round, self._may_give(debt)
        is_free = debt.kind not in ("best", "worst")
        if not is_free:  # a card can be among them only if few enough are owed before it
            held, worth = round.deck.tally(cards), round.deck.worth
            before = worth.better if debt.kind == "best" else worth.worse
            cards = tuple(card for card in cards if tally.count_in(held, before(card)) < debt.number)
        ways = selections(alike_together(round.rules, cards, apart=round.opening_card), debt.number)
        return (Give(debt.giver, way, debt.receiver) for way in ways if is_free or self.pays(debt, way))

    def _ways_to_hand_on(self, player: PlayerId, handover: Handover) -> Iterator[Give | Drop]:
        for cards in ways_to_part_with(self.state.round.rules, self.hands[player], handover.number):
            yield Drop(player, cards) if handover.receiver == NOBODY else Give(player, cards, handover.receiver)


def trick_in(state: State) -> Trick | None:
    return state.tricks[0] if state.round.led and len(state.tricks) == 1 else None


def is_certain(state: State) -> bool:
    """Whether a recorded state leaves no doubt about the trick, the counts or the places."""
    round = state.round
    doubts = round.doubts
    if not round.is_dealt or round.deal.is_bad or doubts.untracked or doubts.count_is_upper_bound:
        return False
    if round.complete:
        return True
    is_anybodys_turn = round.led and state.turn == NOBODY
    return len(state.tricks) == 1 and doubts.certain_places is None and not is_anybodys_turn


def is_known(rules: Rules, hand: Cards) -> bool:
    """Well enough to list its plays."""
    return UNKNOWN not in hand and (not rules.suits_matter or all(suit_of(card) or card == JOKER for card in hand))


def turns(
    rules: Rules, trick: Trick, player: PlayerId, hand: Cards, is_due: bool, opening: Card | None = None
) -> list[Turn]:
    """The plays, and last any pass. Out of turn, those that jump in."""
    if not (is_due or rules.uses("jump_in")):
        return []
    outcomes = (each for each in plays_on(rules, trick.pile, hand, opening) if is_due or each.any_time)
    plays: list[Turn] = [Play(player, each.cards) for each in outcomes]
    if opening:
        plays = [play for play in plays if opening in map(face_of, cards_of(play))]
    may_pass = is_due and (may_decline(rules, trick) or (bool(trick.plays) and not plays))
    return [*plays, Pass(player)] if may_pass else plays


def may_decline(rules: Rules, trick: Trick) -> bool:
    """Whether the player who is due may pass with a legal play in hand."""
    return bool(trick.plays) and (not rules.forbids_passing or trick.is_back_at_owner)


def ways_to_part_with(rules: Rules, hand: Cards, number: int) -> Iterator[Cards]:
    return selections(alike_together(rules, hand), number)


def without(hand: Cards, cards: Cards) -> Cards:
    """Where the record has a card without its suit, any of its rank stands for it."""
    rest = list(hand)
    for card in map(face_of, cards):
        if card in rest:
            rest.remove(card)
        elif alike := [each for each in rest if rank_of(each) == rank_of(card)]:
            rest.remove(alike[0])
    return tuple(rest)


def in_order(deck: Deck, cards: Cards) -> Cards:
    return tally.cards_in(deck.tally(cards), deck.order)
