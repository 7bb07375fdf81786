"""The project's way of declaring routes with flask-smorest."""

import json
from collections.abc import Callable
from typing import Any, NoReturn

import flask_smorest
from flask import Response
from marshmallow import Schema, ValidationError
from webargs.flaskparser import FlaskParser

from presidentlog.errors import UnreadableError
from presidentlog.service.desk import Receipt
from presidentlog_api.context import identify, json_body
from presidentlog_schemas.kinds import in_words

PREFIX = "/api/v1"
GAME_FILE = {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}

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


def ready(data: Any, status: int = 200) -> Response:
    """An answer that is in its schema's form already. Busy routes use this, and tests hold them to the schema."""
    return Response(json.dumps(data, separators=(",", ":")), status, mimetype="application/json")


def stored(receipt: Receipt) -> Response:
    return ready({"action_id": receipt.action_id, "version": receipt.version, "events": receipt.events}, 201)
