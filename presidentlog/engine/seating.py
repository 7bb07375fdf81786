"""Who is at the table, and how they sit for the next round."""

from dataclasses import replace
from typing import NamedTuple

from presidentlog.engine.actions import Deal, Join, Leave, Start
from presidentlog.engine.finishing import drop_out
from presidentlog.engine.players import PlayerId, Players, besides
from presidentlog.engine.round import Round
from presidentlog.engine.state import State, Table, with_item
from presidentlog.engine.steps import Step
from presidentlog.words import name_key


class Seating(NamedTuple):
    seats: Players
    dealer: PlayerId
    standing: Players


def start(action: Start) -> State:
    """The state before the first deal."""
    names = dict(action.names)
    by_player = tuple(names.get(player, "") for player in range(max(names) + 1))
    implied = "implied" in ways_of_passing(action)
    zeros = (0,) * len(by_player)
    table = Table(by_player, action.rules, tuple(names), zeros, zeros, passes_implied=implied)
    return State(table, Round(action.rules), zeros)


def ways_of_passing(setup: Start) -> list[str]:
    """What its `Passes` header says, such as `implied` or `presumed`."""
    values = (name_key(value) for name, value in setup.headers if name_key(name) == "passes")
    return [way for value in values for way in value.split(", ")]


def join(state: State, action: Join) -> Step:
    """The player is dealt in from the next round."""
    table, player = state.table, action.player
    new_ids = max(0, player + 1 - len(table.names))
    zeros = (0,) * new_ids
    table = table._replace(
        names=with_item(table.names + ("",) * new_ids, player, action.name),
        earlier_points=table.earlier_points + zeros,
        presumed_points=table.presumed_points + zeros,
    )
    if player not in table.present:
        table = table._replace(present=(*table.present, player), arrivals=(*table.arrivals, player))
    return Step(action, state._replace(table=table, counts=state.counts + zeros))


def leave(state: State, action: Leave) -> Step:
    table, player = state.table, action.player
    table = table._replace(present=besides(table.present, player), arrivals=besides(table.arrivals, player))
    state = state.with_table(table)
    if state.in_play and player in state.active:
        return Step(action, *drop_out(state, player))
    return Step(action, state)


def awaits_redeal(state: State) -> bool:
    """Whether a deal now would take the place of one that was just called off."""
    return state.round.deal.is_redeal and not state.round.led and not state.round.complete


def seating(state: State, deal: Deal, again: bool = False) -> Seating:
    """How a deal seats the table: as the action says, and for the rest as the rules do. `again` is for a misdeal."""
    table, round, rules = state.table, state.round, state.table.rules
    again = again or awaits_redeal(state)
    before = round.deal.standing if again else round.filled_in(round.places.finish or round.places.rejected_result)
    places = deal.places or tuple(player for player in before if player not in table.arrivals)
    standing = _everyone(table, places) if places else ()
    if rules.book.one_winner:
        standing = tuple(player for player in places[:1] if player in table.present)
    reseats = rules.uses("reseat") and not again
    seats = _everyone(table, deal.seats or (standing if reseats else ()))
    if rules.book.ranked_seats and not standing:
        standing = seats
    dealers = (deal.dealer, *_usual_dealers(state, standing, again))
    return Seating(seats, next((player for player in dealers if player in seats), seats[-1]), standing)


def clockwise_orders(seats: Players) -> dict[PlayerId, Players]:
    return {player: seats[place + 1 :] + seats[: place + 1] for place, player in enumerate(seats)}


def usual_deal(state: State) -> Deal:
    """The deal that the rules would give now, with its seats, dealer and standing spelt out."""
    return with_seating(state, Deal())


def with_seating(state: State, deal: Deal) -> Deal:
    """A deal with what the table goes by filled in, so that correcting an earlier round leaves this one alone."""
    if not state.table.present:
        return deal
    seats, dealer, standing = seating(state, deal)
    return Deal(dealer, seats, standing, deal.hands)


def without_usual_seating(state: State, deal: Deal) -> Deal:
    """The same deal with only what differs from the rules' own seating."""
    short = Deal(hands=deal.hands)
    if not state.table.present:
        return short
    wanted = seating(state, deal)
    if seating(state, replace(short, seats=wanted.seats)).standing != wanted.standing:
        short = replace(short, places=wanted.standing)
    if seating(state, short).seats != wanted.seats:
        short = replace(short, seats=wanted.seats)
    if seating(state, short).dealer != wanted.dealer:
        short = replace(short, dealer=wanted.dealer)
    return short


def _usual_dealers(state: State, standing: Players, again: bool) -> Players:
    """Who deals by the rules, and after them who does if they have left."""
    last = state.round
    if again:
        return (last.deal.dealer,)
    if not state.table.rules.book.one_winner:
        return standing[-1:]
    return last.deal.clockwise_from[last.deal.dealer] if last.complete or last.places.rejected_result else ()


def _everyone(table: Table, order: Players) -> Players:
    """Those present, in this order. Any that it leaves out come last."""
    return tuple(dict.fromkeys(player for player in (*order, *table.present) if player in table.present))
