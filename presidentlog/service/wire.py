"""Actions as the front ends exchange them, with players by name."""

from collections.abc import Mapping
from typing import Any

from presidentlog import limits
from presidentlog.cards.faces import Cards
from presidentlog.cards.reading import parse_cards
from presidentlog.engine.actions import NOBODY, Action, PlayerId
from presidentlog.engine.state import State
from presidentlog.errors import UnreadableError
from presidentlog.log.chain import Data
from presidentlog.notation.lines import read_line
from presidentlog.notation.notes import split_line
from presidentlog.notation.roster import Roster
from presidentlog.rules.choosing import parse_rules, with_options
from presidentlog.rules.ruleset import Rules

Spec = Mapping[str, Any]


def read_spec(spec: Spec, state: State, taken: int = 0, former: Mapping[str, PlayerId] | None = None) -> Action:
    """The front end has checked that the spec has the fields of its type. The rest is as for a `Roster`."""
    type, rules = spec["type"], state.table.rules
    roster = Roster(state.table.names, taken, former)
    if type == "join":
        arrival = roster.arriving(spec["player"])
        return Action(type, arrival[0], names=(arrival,))
    if type == "set_rules":
        return Action(type, rules=chosen_rules(spec.get("rules"), spec.get("options"), rules))

    def player(field: str) -> int:
        return roster.find(spec[field]) if spec.get(field) is not None else NOBODY

    def cards(written: list[str]) -> Cards:
        if read := parse_cards(written, rules.book.suited):
            return read
        raise UnreadableError("Expected at least one card.")

    if type in ("play", "pass"):
        return Action(type, player("player"), cards(spec["cards"]) if type == "play" else ())
    hands = spec.get("hands") or {}
    number = spec.get("left", spec.get("points"))
    (limits.CARDS if type == "count" else limits.POINTS).check(abs(number or 0))
    return Action(
        type,
        player("dealer" if type == "deal" else "player"),
        cards(spec["cards"]) if "cards" in spec else (),
        player("to"),
        number,
        roster.find_all(spec.get("seats") or ()),
        roster.find_all(spec.get("places") or ()),
        tuple(zip(roster.find_all(hands), map(cards, hands.values()), strict=True)),
    )


def read_written(written: Spec | str, state: State, due: PlayerId | None = None, taken: int = 0) -> Action:
    """A spec, or a line of the notation. A line without a name is `due`'s, or else that of whoever's turn it is."""
    if not isinstance(written, str):
        return read_spec(written, state, taken)
    suited = state.table.rules.book.suited
    if split_line(written)[1]:
        raise UnreadableError("An annotation cannot be given here. Add it as a note of its own.")
    action = read_line(
        split_line(written)[0], Roster(state.table.names, taken), suited, state.turn if due is None else due
    )
    return action._replace(number=None) if action.type == "deal" else action


def chosen_rules(text: str | None, options: Mapping[str, object] | None, otherwise: Rules) -> Rules:
    rules = parse_rules(text) if text else otherwise
    return with_options(rules, options) if options else rules


def show_action(action: Action, state: State) -> Data:
    """The same form as `read_spec` takes."""
    type, name = action.type, state.name
    shown: Data = {"type": type}
    if action.player != NOBODY:
        shown["dealer" if type == "deal" else "player"] = action.names[0][1] if type == "join" else name(action.player)
    if action.cards:
        shown["cards"] = list(action.cards)
    if type in ("play", "pass"):
        return shown
    if action.to != NOBODY:
        shown["to"] = name(action.to)
    if type in ("count", "adjust"):
        shown["left" if type == "count" else "points"] = action.number
    if action.seats:
        shown["seats"] = list(map(name, action.seats))
    if action.places:
        shown["places"] = list(map(name, action.places))
    if action.hands:
        shown["hands"] = {name(player): list(cards) for player, cards in action.hands}
    if action.rules:
        shown |= {"rules": action.rules.book.name, "options": action.rules.options}
    if type == "start":
        shown |= {"players": [each for _, each in action.names], "headers": dict(action.headers)}
    return shown
