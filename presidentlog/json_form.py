"""How an answer looks as JSON. Its type is the only declaration: the writer here and OpenAPI both go by it.

An answer is a `NamedTuple`, and each field is sent under its own name. These change that:

    Annotated[T, "A sentence."]    describes it in OpenAPI
    Annotated[T, SentAs("name")]   gives it another name
    IfAny[T]                       leaves it out when it is None, where `T | None` is sent as null
    Inline[T]                      sends the fields of a nested answer in its place
    Unsent[T]                      keeps it from the front ends' readers
    Sent[T]                        sends a property too, as any of the first three does

A type with a method `as_json` writes itself.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum
from functools import cache, cached_property
from operator import attrgetter, methodcaller
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")


class _Mark(Enum):
    SENT, IF_ANY, INLINE, UNSENT = range(4)


class SentAs(NamedTuple):
    name: str


Sent = Annotated[T, _Mark.SENT]
IfAny = Annotated[T | None, _Mark.IF_ANY]
Inline = Annotated[T, _Mark.INLINE]
Unsent = Annotated[T, _Mark.UNSENT]


class JsonField(NamedTuple):
    name: str
    path: str  # of attributes, with dots between
    type: Any
    about: str
    is_left_out_if_none: bool


def to_json(answer: object) -> dict[str, object]:
    return _plan_for(type(answer)).write(answer)


def json_fields(answer_type: type) -> Iterator[JsonField]:
    for attribute, hint in _hints(answer_type).items():
        bare, *marks = get_args(hint) if get_origin(hint) is Annotated else (hint,)
        if _Mark.INLINE in marks:
            yield from (each._replace(path=f"{attribute}.{each.path}") for each in json_fields(bare))
        elif _Mark.UNSENT not in marks:
            name = next((mark.name for mark in marks if isinstance(mark, SentAs)), attribute)
            about = next((mark for mark in marks if isinstance(mark, str)), "")
            yield JsonField(name, attribute, bare, about, _Mark.IF_ANY in marks)


def alternatives(hint: Any) -> list[Any]:
    """What a value of this type may be, besides None."""
    options = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    return [each for each in options if each is not NoneType]


def is_answer(hint: Any) -> bool:
    return hasattr(hint, "_fields")


def is_a(hint: Any, container: type) -> bool:
    """Such as a `Mapping` or a `Sequence`, of anything."""
    origin = get_origin(hint)
    return isinstance(origin, type) and issubclass(origin, container)


def _hints(answer_type: type) -> dict[str, Any]:
    """Of its fields, and of its properties that have a mark."""
    hints = get_type_hints(answer_type, include_extras=True)
    for name, member in vars(answer_type).items():
        if isinstance(member, property):
            hint = get_type_hints(member.fget, include_extras=True)["return"]
            if get_origin(hint) is Annotated:
                hints[name] = hint
    return hints


class _Plan:
    """It is worked out once for each type, and only when needed, since answers may hold one another."""

    def __init__(self, answer_type: type) -> None:
        self._type = answer_type

    @cached_property
    def _steps(self) -> list[tuple[str, Callable[[Any], Any], Callable[[Any], object] | None, bool]]:
        fields = json_fields(self._type)
        return [(each.name, attrgetter(each.path), _writer(each.type), each.is_left_out_if_none) for each in fields]

    def write(self, answer: object) -> dict[str, object]:
        data = {}
        for name, get, write, is_left_out_if_none in self._steps:
            value = get(answer)
            if value is not None:
                data[name] = write(value) if write else value
            elif not is_left_out_if_none:
                data[name] = None
        return data


_plan_for: Callable[[type], _Plan] = cache(_Plan)


def _writer(hint: Any) -> Callable[[Any], object] | None:
    """None for a value that JSON takes as it is."""
    hint = alternatives(hint)[0]
    if hasattr(hint, "as_json"):
        return methodcaller("as_json")
    if is_answer(hint):
        return _plan_for(hint).write
    if is_a(hint, Mapping) and (write_value := _writer(get_args(hint)[1])):
        return lambda items: {key: write_value(value) for key, value in items.items()}
    if is_a(hint, Sequence) and (write_item := _writer(get_args(hint)[0])):
        return lambda items: list(map(write_item, items))
    return None
