"""Answers as JSON responses."""

import json
from typing import TypeVar

from flask import Response

from presidentlog_schemas.answer import Answer, to_wire

T = TypeVar("T")

_ITEMS_AT_ONCE = 200

_encode = json.JSONEncoder(separators=(",", ":")).encode


def reply(schema: type[Answer[T]], answer: T, status: int = 200) -> Response:
    return json_response(to_wire(schema, answer), status)


def json_response(data: object, status: int = 200) -> Response:
    """No other thread gets a turn while JSON is being written, so a long list in it is written a little at a time."""
    if not isinstance(data, dict) or not any(map(_is_long_list, data.values())):
        return Response(_encode(data), status, mimetype="application/json")
    fields = ",".join(f"{_encode(name)}:{_in_pieces(value)}" for name, value in data.items())
    return Response(f"{{{fields}}}", status, mimetype="application/json")


def _is_long_list(value: object) -> bool:
    return isinstance(value, list) and len(value) > _ITEMS_AT_ONCE


def _in_pieces(value: object) -> str:
    if not isinstance(value, list):
        return _encode(value)
    pieces = (_encode(value[at : at + _ITEMS_AT_ONCE])[1:-1] for at in range(0, len(value), _ITEMS_AT_ONCE))
    return f"[{','.join(pieces)}]"
