"""The base of the schemas that say how the service's answers look on the wire."""

from collections.abc import Callable
from copy import copy
from functools import cache, cached_property
from operator import attrgetter
from typing import Any, Generic, TypeVar

from marshmallow import Schema, fields, post_dump

T = TypeVar("T")

WHOLE = "."  # as a field's `attribute`: the answer itself, such as a list

Writer = Callable[[Any], object]


class Answer(Schema, Generic[T]):
    """Dumps a `T`. A field that is neither required nor nullable is left out where its value is None."""

    def get_attribute(self, obj: object, attr: str, default: object) -> object:
        """Unlike marshmallow's own, this fails on an attribute that the answer lacks."""
        return _getter(attr)(obj)

    @post_dump
    def _leave_out_unset(self, data: dict[str, object], **_: object) -> dict[str, object]:
        return {name: value for name, value in data.items() if value is not None or _shows_none(self.fields[name])}


class Many(fields.List[Any]):
    """A list of answers.

    Some have 100,000 items. Marshmallow looks each field's settings up anew for each item, and that takes several times
    as long as going by a plan that is made once from the same schema.
    """

    def _serialize(self, value: Any, attr: str | None, obj: Any, **_: Any) -> list[Any] | None:
        return None if value is None else list(map(self._write_item, value))

    @cached_property
    def _write_item(self) -> Writer:
        assert isinstance(self.inner, fields.Nested)
        return planned_writer(self.inner.schema)


class Texts(fields.List[Any]):
    """A list of things, each of which `write` turns into text."""

    def __init__(self, write: Callable[[Any], str], **settings: Any) -> None:
        super().__init__(fields.String(), **settings)
        self._write = write

    def _serialize(self, value: Any, attr: str | None, obj: Any, **_: Any) -> list[Any]:
        return list(map(self._write, value))


def to_wire(schema: type[Answer[T]], answer: T) -> dict[str, object]:
    """The answer as JSON will have it."""
    data: dict[str, object] = _instance(schema).dump(answer)
    return data


def inlined(schema: type[Schema], attribute: str) -> dict[str, fields.Field[Any]]:
    """A schema's fields, for another that shows one part of its answer at its own level, and not nested."""
    taken = {name: copy(field) for name, field in schema._declared_fields.items()}
    for name, field in taken.items():
        field.attribute = f"{attribute}.{field.attribute or name}"
    return taken


@cache
def _instance(schema: type[Schema]) -> Schema:
    return schema()


def planned_writer(schema: Schema) -> Writer:
    """Gives what `schema.dump` would. See `Many`."""
    if not isinstance(schema, Answer):
        return schema.dump
    plan = [
        (name, _getter(field.attribute or name), _converter(field), _shows_none(field))
        for name, field in schema.dump_fields.items()
    ]

    def write(answer: object) -> dict[str, object]:
        data = {}
        for name, get, convert, shows_none in plan:
            value = get(answer)
            if value is not None:
                data[name] = convert(value) if convert else value
            elif shows_none:
                data[name] = None
        return data

    return write


def _converter(field: fields.Field[Any] | None) -> Writer | None:
    """None for a value that JSON takes as it is."""
    if isinstance(field, Many | Texts):
        return lambda items: field._serialize(items, None, None)
    if isinstance(field, fields.Nested):
        return planned_writer(field.schema)
    if isinstance(field, fields.Dict) and (convert := _converter(field.value_field)):
        return lambda items: {key: convert(value) for key, value in items.items()}
    return None


@cache
def _getter(attribute: str) -> Writer:
    return (lambda answer: answer) if attribute == WHOLE else attrgetter(attribute)


def _shows_none(field: fields.Field[Any]) -> bool:
    return field.required or field.allow_none
