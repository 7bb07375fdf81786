"""Writes a game in the notation."""

import json
from collections.abc import Iterator, Mapping, Sequence

from presidentlog.engine.actions import Action, Deal, Hold, Join, Leave, Result, SetRules
from presidentlog.engine.finishing import finishing_order
from presidentlog.engine.players import NOBODY
from presidentlog.engine.seating import without_usual_seating
from presidentlog.engine.state import State
from presidentlog.notation.lines import write_line, write_names
from presidentlog.notation.notes import write_tags
from presidentlog.notation.reader import lacks_deal
from presidentlog.notation.record import Note
from presidentlog.referee.history import GameHistory


def write_game(history: GameHistory, notes: Mapping[int, Sequence[Note]] | None = None) -> str:
    """`notes` goes by an action's index in the history. Seats and places are written only where the rules' differ."""
    return "\n".join(_lines(history, notes or {})) + "\n"


def _lines(history: GameHistory, notes: Mapping[int, Sequence[Note]]) -> Iterator[str]:
    steps, names = history.steps, history.state
    setup = history.setup
    yield from (f"{name}: {_header_value(value)}".rstrip() for name, value in setup.headers)
    yield f"Rules: {setup.rules}"
    last_name = setup.names[-1][1]
    closing = "," if last_name.endswith(".") else ""  # or its full stop would be read as the line's
    yield f"Players: {', '.join(name for _, name in setup.names)}{closing}"
    yield from (_write_note(note, names) for note in notes.get(0, ()))
    for index in range(1, len(steps)):
        action = steps[index].action
        if isinstance(action, Deal):
            yield ""
            following = steps[index + 1].action if index + 1 < len(steps) else None
            first, *rest = _deal_lines(steps[index - 1].state, action, steps[index].state, following)
        else:
            if isinstance(action, Result) and steps[index].state.round.is_dealt:
                action = Result(finishing_order(steps[index].state.round, action.places))
            first, rest = write_line(action, names), []
            if lacks_deal(steps[index].state, action):
                first = _write_note(Note(f"Recorded before any deal: {first}"), names)
            elif isinstance(action, SetRules):
                yield ""  # so that it is not taken for a header
        if index in notes:
            first = " ".join([first, *(_write_note(note, names) for note in notes[index])])
        yield first
        yield from rest


def _deal_lines(before: State, deal: Deal, after: State, following: Action | None) -> Iterator[str]:
    short = without_usual_seating(before, deal)
    yield f"Round {before.round.number + 1 if after.round is before.round else after.round.number}"
    if short.seats:
        yield f"Seats: {write_names(short.seats, after)}"
    if short.places:
        yield f"Places: {write_names(short.places, after)}"
    must_end_deal = isinstance(
        following, Join | Leave | SetRules
    )  # or that line would be read as coming before the deal
    if short.dealer != NOBODY or (must_end_deal and after.round.deal.dealer != NOBODY):
        yield write_line(Deal(after.round.deal.dealer if short.dealer == NOBODY else short.dealer), after)
    yield from (write_line(Hold(player, cards), after) for player, cards in deal.hands)


def _header_value(value: str) -> str:
    """A value that would be cut short as a comment is written as a quoted string."""
    if " #" not in f" {value}":
        return value
    return json.dumps(value, ensure_ascii=False).replace("#", "\\u0023").replace('\\"', "\\u0022")


def _write_note(note: Note, names: State) -> str:
    then = [write_line(action, names) for action in note.variation]
    tags = {"mark": [note.mark], "by": [note.author], "ruling": [note.ruling], "then": then, "text": [note.text]}
    return write_tags(tags)
