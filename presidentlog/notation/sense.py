"""Whether an action makes sense at a table at all. One that does not is unreadable, and not merely irregular."""

from presidentlog.engine.actions import Action, Players
from presidentlog.engine.state import State
from presidentlog.errors import UnreadableError
from presidentlog.words import listed


def check_makes_sense(state: State, action: Action) -> None:
    table, type = state.table, action.type
    if state.is_surely_over:
        return
    if type in ("deal", "redeal"):
        table.rules.check_players(len(table.present))
        _check_lists(state, "Seats", action.seats, table.present)
        _check_lists(
            state, "Places", action.places, action.places[:1] if table.rules.book.one_winner else table.present
        )
        if absent := [state.name(player) for player in action.mentions if player not in table.present]:
            raise UnreadableError(f"{absent[0]} is not at the table. Add '{absent[0]}: joins' first.")
    elif type == "result" and state.round.number:
        if not state.round.rules.book.one_winner:
            _check_lists(state, "Result", action.places, state.round.seats)
        elif len(action.places) != 1 or action.places[0] not in state.round.seats:
            raise UnreadableError(f"In {table.rules.book.name}, the result names the round's winner alone.")
    elif type == "join" and action.player in table.present:
        raise UnreadableError(f"{state.name(action.player)} is already at the table.")
    elif type == "leave" and action.player not in table.present:
        raise UnreadableError(f"{state.name(action.player)} has already left.")
    elif type == "call_revolution" and not state.round.rules.book.ranked_seats:
        raise UnreadableError(f"A revolution is called only in dalmuti, not in {table.rules.book.name}.")
    elif type == "set_rules" and action.rules and action.rules.book.suited != table.rules.book.suited:
        raise UnreadableError(f"{action.rules.book.name} is played with another deck. Start a new game for it.")


def _check_lists(state: State, label: str, written: Players, wanted: Players) -> None:
    if written and set(written) != set(wanted):
        missing = listed(state.name(player) for player in wanted if player not in written)
        extra = listed(state.name(player) for player in written if player not in wanted)
        problem = f"leaves out {missing}" if missing else f"should not list {extra}"
        raise UnreadableError(f"'{label}' {problem}. Expected each of {listed(map(state.name, wanted))} once.")
