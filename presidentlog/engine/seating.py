"""Who is at the table, and how they sit for the next round."""

from typing import NamedTuple

from presidentlog.engine.actions import NOBODY, Action, PlayerId, Players
from presidentlog.engine.finishing import drop_out
from presidentlog.engine.state import Round, State, Step, Table, besides, with_item
from presidentlog.words import name_key


class Seating(NamedTuple):
    seats: Players
    dealer: PlayerId
    standing: Players


def start(action: Action) -> State:
    """The state before the first deal."""
    assert action.rules
    names = dict(action.names)
    by_player = tuple(names.get(player, "") for player in range(max(names) + 1))
    implied = any((name_key(name), name_key(value)) == ("passes", "implied") for name, value in action.headers)
    zeros = (0,) * len(by_player)
    return State(
        Table(by_player, action.rules, tuple(names), zeros, zeros, implied=implied), Round(0, action.rules), zeros
    )


def join(state: State, action: Action) -> Step:
    """The player is dealt in from the next round."""
    table, player = state.table, action.player
    more = max(0, player + 1 - len(table.names))
    names = with_item(table.names + ("",) * more, player, action.names[0][1])
    table = table._replace(names=names, bank=table.bank + (0,) * more, presumed=table.presumed + (0,) * more)
    if player not in table.present:
        table = table._replace(present=(*table.present, player), arrivals=(*table.arrivals, player))
    return Step(action, state._replace(table=table, counts=state.counts + (0,) * more))


def leave(state: State, action: Action) -> Step:
    table, player = state.table, action.player
    table = table._replace(present=besides(table.present, player), arrivals=besides(table.arrivals, player))
    state = state._replace(table=table)
    if state.in_play and state.active >> player & 1:
        return Step(action, *drop_out(state, player))
    return Step(action, state)


def is_redeal(state: State) -> bool:
    """Whether a deal now would take the place of one that was just called off."""
    return state.round.redealt and not state.round.led and not state.round.complete


def seating(state: State, action: Action, again: bool = False) -> Seating:
    """How a deal seats the table: as the action says, and for the rest as the rules do. `again` is for a misdeal."""
    table, round, rules = state.table, state.round, state.table.rules
    again = again or is_redeal(state)
    before = round.standing if again else round.finish or round.claimed
    places = action.places or tuple(player for player in before if player not in table.arrivals)
    standing = _everyone(table, places) if places else ()
    if rules.book.one_winner:
        standing = tuple(player for player in places[:1] if player in table.present)
    reseats = rules.uses("reseat") and not again
    seats = _everyone(table, action.seats or (standing if reseats else ()))
    if rules.book.ranked_seats and not standing:
        standing = seats
    dealer = action.player
    if dealer not in seats:
        if again:
            candidates: Players = (round.dealer,)
        elif rules.book.one_winner:
            candidates = round.ring[round.dealer] if round.complete or round.claimed else ()
        else:
            candidates = standing[-1:]
        dealer = next((player for player in candidates if player in seats), seats[-1])
    return Seating(seats, dealer, standing)


def _everyone(table: Table, order: Players) -> Players:
    """Those present, in this order. Any that it leaves out come last."""
    return tuple(dict.fromkeys(player for player in (*order, *table.present) if player in table.present))


def ring(seats: Players) -> dict[PlayerId, Players]:
    return {player: seats[place + 1 :] + seats[: place + 1] for place, player in enumerate(seats)}


def usual_deal(state: State) -> Action:
    """The deal that the rules would give now, with its seats, dealer and standing spelt out."""
    return with_seating(state, Action("deal"))


def with_seating(state: State, deal: Action) -> Action:
    """A deal with what the table goes by filled in, so that correcting an earlier round leaves this one alone."""
    if not state.table.present:
        return deal
    seats, dealer, standing = seating(state, deal)
    return deal._replace(player=dealer, seats=seats, places=standing)


def without_usual_seating(state: State, deal: Action) -> Action:
    """The same deal with only what differs from the rules' own seating."""
    if not state.table.present:
        return Action("deal", hands=deal.hands)
    wanted = seating(state, deal)
    short = Action("deal", hands=deal.hands)
    if seating(state, short._replace(seats=wanted.seats)).standing != wanted.standing:
        short = short._replace(places=wanted.standing)
    if seating(state, short).seats != wanted.seats:
        short = short._replace(seats=wanted.seats)
    return short._replace(player=NOBODY if seating(state, short).dealer == wanted.dealer else wanted.dealer)
