"""Who leads a round."""

from presidentlog.cards.faces import UNKNOWN, Card, may_be
from presidentlog.engine.players import NOBODY, PlayerId, PlayerSet
from presidentlog.engine.round import Round
from presidentlog.engine.state import State
from presidentlog.engine.turns import lead_move, with_turn_worked_out
from presidentlog.rules.pile import Pile


def await_lead(state: State) -> State:
    """Works out who is to lead, as far as the record tells so far."""
    round, rules = state.round, state.round.rules
    standing, on_dealers_left = round.deal.standing, round.deal.clockwise_from[round.deal.dealer][0]
    if card := round.opening_card:
        holders = _may_hold_after_exchange(round, card)
        state = state.with_deal(round.deal._replace(may_lead=PlayerSet(holders)))
        return with_leader(state, holders[0] if len(holders) == 1 else NOBODY)
    if standing and state.moves:  # the leader is settled already, perhaps by a called revolution
        return state
    if round.doubts.standing_guessed:
        return with_leader(state, NOBODY)
    if not standing:
        return with_leader(state, on_dealers_left)
    choice = "first" if rules.book.ranked_seats and round.number == 1 else rules["later_lead"]
    return with_leader(state, {"first": standing[0], "last": standing[-1]}.get(choice, on_dealers_left))


def with_leader(state: State, leader: PlayerId) -> State:
    return with_turn_worked_out(state.with_moves((lead_move(Pile(), leader),)))


def _may_hold_after_exchange(round: Round, card: Card) -> list[PlayerId]:
    """The card may go up in a tribute, and come down again in a return."""
    exchange, holders = round.exchange, set(_may_have_been_dealt(round, card))
    if exchange.has_wrong_gift:
        return list(round.seats)
    for debt in sorted(exchange.debts, key=lambda debt: debt.is_return):
        given = exchange.cards.get(debt, (UNKNOWN,))
        if card in given and round.deck.cards.count(card) == 1:
            holders = {debt.receiver}
        elif debt.giver in holders and any(may_be(each, card) for each in given):
            holders.add(debt.receiver)
    return [player for player in round.seats if player in holders]


def _may_have_been_dealt(round: Round, card: Card) -> list[PlayerId]:
    """As far as the recorded hands tell. Where it may be lying face down, anybody may lead."""
    hands, deck = {} if round.deal.is_bad else round.deal.hands, round.deck
    shown = sum(cards.count(card) for cards in hands.values())
    if shown >= deck.cards.count(card):
        return [player for player in round.seats if card in hands.get(player, ())]
    if not shown and sum(round.deal.sizes) < len(deck.cards):
        return list(round.seats)
    possible = [player for player in round.seats if any(may_be(each, card) for each in hands.get(player, (UNKNOWN,)))]
    return possible or list(round.seats)
