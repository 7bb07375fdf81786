"""Actions: one schema for each type, and the union that chooses among them."""

from collections.abc import Mapping
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, fields

from presidentlog import limits
from presidentlog.engine.reducer import ACTION_TYPES
from presidentlog.errors import near_miss
from presidentlog.words import listed
from presidentlog_schemas import kinds
from presidentlog_schemas.kinds import Field, about


def _fields_of(type: str) -> dict[str, Field]:
    player, cards = kinds.name(required=True), kinds.cards(required=True)
    points = limits.POINTS.most
    by_type: dict[str, dict[str, Field]] = {
        "deal": {
            "dealer": kinds.name(allow_none=True),
            "hands": fields.Dict(kinds.name(), kinds.cards(), metadata=about("As dealt. A hand of `?` gives a count.")),
            "seats": kinds.names(metadata=about("Clockwise, if not as the rules would seat them.")),
            "places": kinds.names(metadata=about("The standing that the table goes by, if not the last finish.")),
        },
        "give": {"player": player, "to": kinds.name(required=True), "cards": cards},
        "count": {
            "player": player,
            "left": kinds.number(
                0, limits.CARDS.most, required=True, allow_none=True, metadata=about("Null for some.")
            ),
        },
        "result": {"places": kinds.names(required=True)},
        "adjust": {"player": player, "points": kinds.number(-points, points, required=True)},
        "set_rules": {"rules": kinds.text(), "options": kinds.options()},
        **{each: {"player": player, "cards": cards} for each in ("play", "hold", "show")},
        **{each: {} for each in ("pass_all", "clear", "gap", "redeal", "end")},
    }
    return {"type": kinds.choice([type], required=True), **by_type.get(type, {"player": player})}


SUBMISSION: dict[str, Field] = {
    "let_stand": kinds.flag(metadata=about("Store it even if it is irregular.")),
    "expected_version": kinds.number(metadata=about("Refuse it with 409 if the play has moved on since this.")),
    "override": kinds.flag(metadata=about("For a phone: record it even for a seat that another phone has.")),
}


def _variants(suffix: str, extra: Mapping[str, Field]) -> dict[str, Schema]:
    return {
        type: Schema.from_dict({**_fields_of(type), **extra}, name=type.title().replace("_", "") + suffix)()
        for type in ACTION_TYPES
    }


class Action(Schema):
    """A union on `type`."""

    variants: ClassVar[dict[str, Schema]] = _variants("Action", {})

    def load(self, data: Any, **_: Any) -> Any:
        if not isinstance(data, Mapping):
            raise ValidationError("Expected an action: an object with a type.")
        type = data.get("type")
        if not isinstance(type, str) or type not in self.variants:
            hint = near_miss(str(type), self.variants)
            raise ValidationError({"type": [f"Expected {listed(self.variants, 'or')}.{hint}"]})
        return self.variants[type].load(data)


class Submission(Action):
    """An action as it is sent to a game."""

    variants: ClassVar[dict[str, Schema]] = _variants("Submission", SUBMISSION)


class ShownAction(Schema):
    type = fields.String(required=True)
    player = fields.String()
    cards = kinds.strings()
    to = fields.String()
    dealer = fields.String()
    hands = kinds.by_name(kinds.strings())
    seats = kinds.strings()
    places = kinds.strings()
    left = fields.Integer(allow_none=True)
    points = fields.Raw(metadata=about("A number for `adjust`, and by place for `round_ended`."))
    rules = fields.String()
    options = kinds.by_name(fields.String())
    players = kinds.strings()
    headers = kinds.by_name(fields.String())
