"""Fields that many schemas share."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sized
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from presidentlog import limits
from presidentlog.errors import UnreadableError, quoted

Field = fields.Field[Any]

LARGEST_ID = 2**53

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}


def _within(limit: limits.Limit, least: int = 0) -> validate.Length:
    return validate.Length(least or None, limit.most, error=f"Expected {least} to {limit.most:,} {limit.what}.")


def text(**more: Any) -> Field:
    return fields.String(validate=_within(limits.TEXT), **more)


def name(**more: Any) -> Field:
    return fields.String(validate=_within(limits.NAME, 1), **more)


def names(**more: Any) -> Field:
    return fields.List(name(), validate=_within(limits.PLAYERS, 1), **more)


def cards(**more: Any) -> Field:
    return fields.List(text(), validate=_within(limits.CARDS, 1), metadata={"example": ["9H", "9"]}, **more)


def number(least: int = 0, most: int = LARGEST_ID, strict: bool = True, **more: Any) -> Field:
    """In a query, numbers come as text, so `strict` is off there."""
    return fields.Integer(strict=strict, validate=validate.Range(least, most), **more)


def flag(**more: Any) -> Field:
    return fields.Boolean(truthy={True}, falsy={False}, **more)


def choice(values: Iterable[str], **more: Any) -> Field:
    return fields.String(validate=validate.OneOf(tuple(values)), **more)


def options(**more: Any) -> Field:
    about = {"description": "By option, a string as in the rules' tables, or a number.", "example": {"target": 11}}
    return fields.Dict(name(), fields.Raw(validate=_scalar), metadata=about, **more)


def headers(**more: Any) -> Field:
    return fields.Dict(name(), text(), validate=_within(limits.HEADERS), **more)


def strings(**more: Any) -> Field:
    return fields.List(fields.String(), **more)


def by_name(value: Field, **more: Any) -> Field:
    return fields.Dict(fields.String(), value, **more)


def many(schema: type[Schema], **more: Any) -> Field:
    return fields.List(fields.Nested(schema), **more)


def about(description: str) -> dict[str, str]:
    return {"description": description}


def _scalar(value: object) -> None:
    if not isinstance(value, str | int) or len(str(value)) > limits.TEXT.most:
        raise ValidationError("Expected a short string or a whole number.")


def at_most(limit: limits.Limit) -> Callable[[Sized], None]:
    """A validator that refuses as the limit itself does, and so with its status."""
    return lambda value: limit.check(len(value))


def parse_json(data: str) -> Any:
    """Refuses what would trip later code: deep nesting, huge numbers, NaN, and halves of characters."""
    if data.count("[") + data.count("{") > limits.NESTING.most:
        _check_depth(data)
    try:
        value = json.loads(data, parse_constant=_no_constant, parse_int=_whole_number)
    except json.JSONDecodeError as error:
        raise UnreadableError(
            f"This is not JSON: {error.msg.removesuffix(' at')} at character {error.pos + 1}."
        ) from None
    if re.search(r"\\u[dD][89a-fA-F]|[\ud800-\udfff]", data):
        try:
            json.dumps(value, ensure_ascii=False).encode()
        except UnicodeEncodeError:
            raise UnreadableError("This JSON holds half of a character (a lone surrogate).") from None
    return value


def _no_constant(word: str) -> None:
    raise UnreadableError(f"This is not JSON: {word} is not a number.")


def _whole_number(digits: str) -> int:
    limits.DIGITS.check(len(digits))
    return int(digits)


def _check_depth(data: str) -> None:
    """On the text, because how deep the parser can go differs from one Python to the next."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(data):
        depth += _DEPTH_CHANGE.get(token[0], 0)
        limits.NESTING.check(depth)


def in_words(messages: object) -> str:
    """Marshmallow's nested complaints as a few sentences, each naming its field."""
    return " ".join(list(_complaints(messages, ()))[:5])


def _complaints(messages: object, path: tuple[str, ...]) -> Iterator[str]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _complaints(inner, path if key in ("_schema", "value") else (*path, str(key)))
    elif isinstance(messages, list):
        for inner in messages:
            yield from _complaints(inner, path)
    else:
        yield f"{quoted('.'.join(path))}: {messages}" if path else str(messages)
