"""JSON from outside: parsing it safely, and saying what is wrong with it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from presidentlog import limits
from presidentlog.errors import UnreadableError, quoted

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}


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


def complaints_in_words(messages: object) -> str:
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
