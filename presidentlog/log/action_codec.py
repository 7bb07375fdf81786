"""An action as the fields of a stored event.

Each field of an action's class is stored under its own name, but for those in `_STORED_AS`. So a new action needs
nothing here, and renaming a field of an old one needs an entry there. A test pins these bytes.
"""

import dataclasses
from typing import Any, NamedTuple

from presidentlog.engine.actions import ACTION_CLASSES, Action
from presidentlog.engine.players import NOBODY
from presidentlog.log.chain import JsonObject
from presidentlog.rules.choosing import stored_rules
from presidentlog.rules.ruleset import Rules

_STORED_AS = {"dealer": "player", "left": "number", "points": "number", "name": "names"}
_LEFT_OUT = ((), None)

ACTION_CLASS_BY_KIND = {each.kind: each for each in ACTION_CLASSES}
ACTION_CLASS_BY_EVENT = {each.event: each for each in ACTION_CLASSES}


class StoredField(NamedTuple):
    attribute: str
    key: str
    is_required: bool


def _stored_fields(action_class: type[Action]) -> tuple[StoredField, ...]:
    return tuple(
        StoredField(each.name, _STORED_AS.get(each.name, each.name), each.default is dataclasses.MISSING)
        for each in dataclasses.fields(action_class)
    )


STORED_FIELDS = {each: _stored_fields(each) for each in ACTION_CLASSES}


def write_fields(action: Action) -> dict[str, object]:
    """The fields that are set. Secrets are written as they are, so the caller turns them face down first."""
    stored: dict[str, object] = {}
    for attribute, key, _ in STORED_FIELDS[type(action)]:
        value = getattr(action, attribute)
        if isinstance(value, Rules):
            stored[key] = {"rulebook": value.book.name, "options": value.options}
        elif attribute == "name":
            stored[key] = [[action.actor, value]]
        elif value not in _LEFT_OUT and value is not False and not (key == "player" and value == NOBODY):
            stored[key] = value
    return stored


def read_fields(action_class: type[Action], data: JsonObject) -> Action:
    given = (field for field in STORED_FIELDS[action_class] if field.key in data)
    return action_class(**{field.attribute: _read_value(field.attribute, data[field.key]) for field in given})


def write_nested(action: Action) -> dict[str, object]:
    """For an action inside another event, such as a correction."""
    return {"type": action.kind, **write_fields(action)}


def read_nested(data: JsonObject) -> Action:
    return read_fields(ACTION_CLASS_BY_KIND[data["type"]], data)


def _read_value(attribute: str, value: Any) -> Any:
    if attribute == "rules":
        return stored_rules(value["rulebook"], value["options"])
    if attribute == "name":
        return value[0][1]
    return tuple(value) if attribute == "cards" else _with_tuples(value)


def _with_tuples(value: object) -> object:
    return tuple(map(_with_tuples, value)) if isinstance(value, list) else value
