"""The marshmallow schema of an answer, derived from its type. It only describes it, for OpenAPI."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Any, Literal, get_args, get_origin, get_type_hints

from marshmallow import Schema, fields

from presidentlog.answers.record import EventView, NamedAction
from presidentlog.checking import common
from presidentlog.checking.common import Field
from presidentlog.json_form import JsonField, alternatives, is_a, is_answer, json_fields
from presidentlog_schemas.actions import ShownAction
from presidentlog_schemas.events import Event

_PLAIN: dict[type, type[Field]] = {str: fields.String, int: fields.Integer, float: fields.Float, bool: fields.Boolean}
_OF_MANY_SHAPES: dict[type, type[Schema]] = {EventView: Event, NamedAction: ShownAction}

# Generated clients name their types after the schemas. Any other has its type's name, less a final `View`.
_PUBLISHED_AS = {
    "EndgameMoment": "Moment", "FileFault": "Fault", "EventPage": "Events", "GamePage": "Summaries",
    "GameState": "State", "GameTokens": "Tokens", "LeftOut": "GameLeftOut", "OptionChoice": "Choice",
    "Preview": "DryRun", "RecentTurn": "Move", "Reply": "Judgement", "RoundReplay": "Replay",
    "RulebookPage": "Rulebooks", "SheetRow": "FileRow", "Text": "Found", "TriggerChoice": "Trigger",
}  # fmt: skip


@cache
def schema_of(answer_type: type) -> type[Schema]:
    name = _PUBLISHED_AS.get(answer_type.__name__, answer_type.__name__.removesuffix("View"))
    return _OF_MANY_SHAPES.get(answer_type) or Schema.from_dict(fields_of(answer_type), name=name)


def fields_of(answer_type: type) -> dict[str, Field]:
    return {each.name: _described(each) for each in json_fields(answer_type)}


def _described(field: JsonField) -> Field:
    about = common.about(field.about) if field.about else None
    if field.is_left_out_if_none:
        return _field(alternatives(field.type)[0], metadata=about)
    return _field(field.type, required=True, metadata=about)


def _field(hint: Any, **more: Any) -> Field:
    kinds = alternatives(hint)
    kind, more = kinds[0], more | {"allow_none": type(None) in get_args(hint)}
    if get_origin(kind) is Literal:
        return common.choice((value for each in kinds for value in get_args(each)), **more)
    if is_answer(kind):
        return fields.Nested(partial(schema_of, kind), **more)
    if hasattr(kind, "as_json"):
        return _PLAIN[get_type_hints(kind.as_json)["return"]](**more)
    if is_a(kind, Mapping):
        return common.by_name(_field(get_args(kind)[1]), **more)
    if is_a(kind, Sequence):
        return fields.List(_field(get_args(kind)[0]), **more)
    return _PLAIN[kind](**more)
