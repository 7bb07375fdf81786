"""One action of any class, made from the names of its fields."""

from dataclasses import fields

from presidentlog.notation.headers import setup_action
from presidentlog.rules.choosing import parse_rules

SETUP = setup_action(["Ann", "Bob", "Cy"], parse_rules("classic"))
VALUES = {
    "player": 1,
    "dealer": 2,
    "to": 0,
    "cards": ("9H", "9"),
    "fill_passes": False,
    "left": 0,
    "finish": None,
    "points": -1,
    "name": "Bob",
    "seats": (1, 0, 2),
    "places": (2, 1, 0),
    "hands": ((0, ("KS",)),),
    "names": SETUP.names,
    "headers": (("Game", "Friday"),),
    "rules": SETUP.rules,
}


def sample_action(action_class, **values):
    values = VALUES | values
    names = [each.name for each in fields(action_class)]
    for name in names:
        assert name in values, f"{action_class.__name__}.{name} needs a value in tests/support/actions.py"
    return action_class(**{name: values[name] for name in names})
