"""The project's way of declaring routes with flask-smorest."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NoReturn

import flask_smorest
from flask import Response
from marshmallow import Schema, ValidationError
from webargs.flaskparser import FlaskParser

from presidentlog.errors import UnreadableError
from presidentlog.service.repository import Receipt
from presidentlog_api.context import identify, json_body
from presidentlog_schemas.kinds import in_words

PREFIX = "/api/v1"
GAME_FILE = {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}
_ITEMS_AT_ONCE = 200

_encode = json.JSONEncoder(separators=(",", ":")).encode

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


class _Parser(FlaskParser):
    def load_json(self, req: Any, schema: Schema) -> Any:
        return json_body()

    def handle_error(self, error: ValidationError, *_: Any, **__: Any) -> NoReturn:
        by_place = error.messages.values() if isinstance(error.messages, dict) else ()
        raise UnreadableError(in_words(list(by_place)), code="invalid")


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    """Every route of one needs a token, unless the blueprint is made `public`: then its routes check for themselves."""

    ARGUMENTS_PARSER = _Parser()

    def __init__(self, name: str, description: str, public: bool = False) -> None:
        super().__init__(name, __name__, url_prefix=PREFIX, description=description)
        if not public:
            self.before_request(_check_token)

    def body(self, schema: type[Schema]) -> Decorator:
        decorator: Decorator = self.arguments(schema)
        return decorator

    def query(self, schema: type[Schema]) -> Decorator:
        decorator: Decorator = self.arguments(schema, location="query")
        return decorator


def _check_token() -> None:
    identify()


def ready(data: Mapping[str, Any], status: int = 200) -> Response:
    """An answer that is in its schema's form already. Busy routes use this, and tests hold them to the schema."""
    if not any(isinstance(value, list) and len(value) > _ITEMS_AT_ONCE for value in data.values()):
        return Response(_encode(data), status, mimetype="application/json")
    fields = ",".join(f"{_encode(name)}:{_in_pieces(value)}" for name, value in data.items())
    return Response(f"{{{fields}}}", status, mimetype="application/json")


def _in_pieces(value: object) -> str:
    """No other thread gets a turn while JSON is being written, so a long list is written a little at a time."""
    if not isinstance(value, list) or len(value) <= _ITEMS_AT_ONCE:
        return _encode(value)
    pieces = (_encode(value[at : at + _ITEMS_AT_ONCE])[1:-1] for at in range(0, len(value), _ITEMS_AT_ONCE))
    return f"[{','.join(pieces)}]"


def stored(receipt: Receipt) -> Response:
    return ready({"action_id": receipt.action_id, "version": receipt.version, "events": receipt.events}, 201)
