"""The deal: hand sizes, recorded hands, and who opens."""

from collections import Counter

from presidentlog.cards import tally
from presidentlog.cards.faces import Cards, may_be, with_symbols
from presidentlog.engine.actions import NOBODY, Action, PlayerId
from presidentlog.engine.exchange import debts
from presidentlog.engine.finishing import resettled
from presidentlog.engine.seating import Seating, is_redeal, ring, seating
from presidentlog.engine.state import (
    MOST_CREDIT,
    Effect,
    Irregularity,
    Move,
    Round,
    State,
    Step,
    bits,
    fault,
    flag_unchanged,
)
from presidentlog.rules.pile import Pile
from presidentlog.words import counted, listed

_CREDIT_FOR_A_DEAL = 10_000


def deal(state: State, action: Action) -> Step:
    table, last = state.table, state.round
    if len(table.present) < 2:
        return flag_unchanged(state, action, "bad_deal", "C2", "There are too few players at the table to deal.")
    again = is_redeal(state)
    irregularity = None
    if last.number and not (last.complete or last.claimed or again or state.may_have_ended):
        message = f"Round {last.number} was never finished. Give its result, or call it a misdeal."
        irregularity = fault(state, Action("deal"), "record_mismatch", "finish", message)
    state = _new_round(state, seating(state, action), last.number + (not again))
    for player, cards in action.hands:
        if player in state.round.seats:
            _, state, _, misfit = hold(state, Action("hold", player, cards))
            irregularity = irregularity or misfit
    return Step(action, state, (), irregularity)


def redeal(state: State, action: Action) -> Step:
    if len(state.table.present) < 2:
        return deal(state, action)
    state = _new_round(state, seating(state, action, again=True), state.round.number)
    return Step(action, state._replace(round=state.round._replace(redealt=True)))


def hold(state: State, action: Action) -> Step:
    """Records a hand as it was dealt. A hand of `?` gives only its size."""
    before = state.round
    hands = tuple({**dict(before.hands), action.player: action.cards}.items())
    round = before._replace(hands=hands)
    irregularity = None if round.bad_deal else _misfit(state, round, action)
    sizes = _sizes(round, len(state.counts))
    round = round._replace(sizes=sizes, bad_deal=round.bad_deal or irregularity is not None)
    counts = tuple(
        max(1, count + sizes[player] - before.sizes[player]) if player in round.seats and count else count
        for player, count in enumerate(state.counts)
    )
    state = state._replace(round=round, counts=counts)
    return Step(action, state if round.led else _await_lead(state), (), irregularity)


def call_revolution(state: State, action: Action) -> Step:
    round, name = state.round, state.name(action.player)
    if not round.rules.book.ranked_seats:
        return flag_unchanged(
            state, action, "wrong_gift", "exchange", f"{name} called a revolution, which these rules lack."
        )
    if round.led or round.owed != round.debts:
        return flag_unchanged(
            state, action, "wrong_gift", "G6", f"{name} called a revolution too late: taxes had begun."
        )
    round = round._replace(debts=(), owed=())
    if action.player != round.standing[-1]:
        return Step(action, state._replace(round=round))
    seats = round.seats[::-1]
    round = round._replace(seats=seats, ring=ring(seats), standing=round.standing[::-1])
    table = state.table._replace(present=tuple(sorted(state.table.present, key=(*seats, *state.table.present).index)))
    state = resettled(state._replace(table=table, round=round, moves=(Move(Pile(), (), 0, action.player),)))
    return Step(action, state, (Effect("order_reversed", action.player),))


def usual_sizes(round: Round) -> list[int]:
    """Larger hands first."""
    players = len(round.seats)
    each, over = divmod(len(round.rules.deck(players).cards), players)
    return [each + (place < over and round.rules["deal"] == "all") for place in range(players)]


def _new_round(state: State, seated: Seating, number: int) -> State:
    rules = state.table.rules
    owed = debts(rules, seated.standing)
    round = Round(
        number, rules, seated.seats, ring(seated.seats), seated.dealer, seated.standing, debts=owed, owed=owed
    )
    if _standing_is_guessed(state, seated, number):
        round = _guessed(round)
    sizes = _sizes(round, len(state.counts))
    credit = min(MOST_CREDIT, state.table.credit + _CREDIT_FOR_A_DEAL)
    table = state.table._replace(
        present=seated.seats, bank=state.scores, presumed=state.presumed_points, arrivals=(), credit=credit
    )
    return _await_lead(State(table, round._replace(sizes=sizes), sizes, bits(seated.seats), round.may_fall))


def _standing_is_guessed(state: State, seated: Seating, number: int) -> bool:
    """Whether the places that the new round goes by hang on a last card that may have been a foul."""
    last = state.round
    if number == last.number:
        return last.guessed
    if not ((last.complete and last.foul_in_doubt) or state.may_have_ended):
        return False
    return seated.standing == seating(state, Action("deal")).standing


def _guessed(round: Round) -> Round:
    """Seats that differ from what the standing gives were told by the table, and are not in doubt."""
    standing, rules = round.standing, round.rules
    return round._replace(
        guessed=True,
        seats_presumed=rules.uses("reseat") and standing in ((), round.seats),
        sizes_presumed=len(set(usual_sizes(round))) > 1,
        may_fall=bits(round.seats) if rules.uses("downfall") else 0,
    )


def _sizes(round: Round, players: int) -> tuple[int, ...]:
    written = {player: len(cards) for player, cards in round.hands}
    spare = sorted((Counter(usual_sizes(round)) - Counter(written.values())).elements(), reverse=True)
    unwritten = (player for player in round.ring[round.dealer] if player not in written)
    sizes = written | dict(zip(unwritten, spare, strict=False))
    return tuple(sizes.get(player, 0) for player in range(players))


def _misfit(state: State, round: Round, action: Action) -> Irregularity | None:
    name, usual, deck = state.name(action.player), usual_sizes(round), round.rules.deck(len(round.seats))
    if Counter(len(cards) for _, cards in round.hands) - Counter(usual):
        shares = listed(f"{counted(hands, 'hand')} of {size}" for size, hands in Counter(usual).items())
        message = f"{name} cannot have been dealt {counted(len(action.cards), 'card')}: this deal has {shares}."
        return fault(state, action, "bad_deal", "C2", message)
    dealt = sum(deck.tally(cards) for player, cards in round.hands if player != action.player)
    for card in action.cards:
        dealt += deck.tally((card,))
        if not tally.covers(deck.supply, dealt):
            message = f"{name}'s hand does not fit the deck, which has no further {with_symbols(card)}."
            return fault(state, action, "bad_deal", "C2", message)
    return None


def _await_lead(state: State) -> State:
    round, rules = state.round, state.round.rules
    leader, openers = round.ring[round.dealer][0], -1
    if round.standing:
        if state.moves:  # already settled, perhaps by a called revolution
            return state
        choice = "first" if rules.book.ranked_seats and round.number == 1 else rules["later_lead"]
        leader = {"first": round.standing[0], "last": round.standing[-1]}.get(choice, leader)
        leader = NOBODY if round.guessed else leader
    elif round.guessed:
        leader = NOBODY
    elif rules.opening_card:
        holders = _may_hold(round, rules.opening_card)
        leader, openers = holders[0] if len(holders) == 1 else NOBODY, bits(holders)
    return resettled(state._replace(round=round._replace(openers=openers), moves=(Move(Pile(), (), 0, leader),)))


def _may_hold(round: Round, card: str) -> list[PlayerId]:
    """Who may lead with this opening card, as far as the recorded hands tell."""
    hands: dict[PlayerId, Cards] = {} if round.bad_deal else dict(round.hands)
    deck = round.rules.deck(len(round.seats))
    shown = sum(cards.count(card) for cards in hands.values())
    if shown >= deck.cards.count(card):
        return [player for player in round.seats if card in hands.get(player, ())]
    if not shown and sum(round.sizes) < len(deck.cards):  # it may be lying face down
        return list(round.seats)
    possible = [p for p in round.seats if p not in hands or any(may_be(each, card) for each in hands[p])]
    return possible or list(round.seats)
