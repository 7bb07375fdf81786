"""Finishes the OpenAPI document with what smorest cannot derive: operation ids, unions, tokens and problems."""

import re
from typing import Any

from apispec import APISpec
from werkzeug.routing import Map

from presidentlog import limits
from presidentlog_api.problems import MEDIA_TYPE
from presidentlog_schemas.actions import Action, Submission
from presidentlog_schemas.problems import Problem

_PROBLEMS = {
    "400": "The input is malformed or unreadable, or one value is past its limit.",
    "401": "The token is missing or not valid.",
    "403": "This token may not do that.",
    "404": "There is no such thing.",
    "409": "The request came too late, another phone has the seat, the log forks, or the game is damaged or has moved.",
    "410": "A request with this Idempotency-Key was carried out, and its answer is no longer kept.",
    "413": "The request is too large, or the game can hold no more of this.",
    "422": "A rule was broken, or an Idempotency-Key was used for another request.",
    "429": "Too many requests.",
    "503": "The store or the server is busy, or the disk is full. Nothing was stored.",
}
_STORE_NOTHING = (
    "/judge",
    "/validate",
    "/invitations",
    "/handovers",
    "/variations",
    "/tries",
    "/link",
    "/rule-suggestions",
    "/readings",
    "/imports/previews",
    "/rules/links",
    "/nights/draws",
    "/tickets",
)
_NEED_NO_KEY = (*_STORE_NOTHING, "/samples")
_KEY = {
    "in": "header",
    "name": "Idempotency-Key",
    "description": "A retry with the same key gets the first answer again, and stores nothing more.",
    "schema": {"type": "string", "maxLength": limits.KEY.most},
}


def finished(spec: APISpec, routes: Map, public_tags: set[str]) -> dict[str, Any]:
    spec.components.schema("Problem", schema=Problem)
    spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    for union in (Action, Submission):
        for variant in union.type_schemas.values():
            spec.components.schema(type(variant).__name__, schema=variant)
    document: dict[str, Any] = spec.to_dict()
    document["servers"] = [{"url": "../..", "description": "This server, under whatever path it is reached."}]
    components = document["components"]
    for union in (Action, Submission):
        refs = {name: f"#/components/schemas/{type(each).__name__}" for name, each in union.type_schemas.items()}
        components["schemas"][union.__name__] = {
            "oneOf": [{"$ref": ref} for ref in refs.values()],
            "discriminator": {"propertyName": "type", "mapping": refs},
        }
    for unused in ("Error", "PaginationMetadata"):
        components["schemas"].pop(unused, None)
    for schema in components["schemas"].values():
        for field in schema.get("properties", {}).values():
            _tell_default_in_words(field)
    problem = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    components["responses"] = {code: {"description": text, "content": problem} for code, text in _PROBLEMS.items()}
    for path, item in document["paths"].items():
        for method, operation in item.items():
            if method != "parameters":
                operation["operationId"] = _operation_id(routes, method, path)
                _finish(operation, method, path, public=operation["tags"][0] in public_tags)
    return document


def _tell_default_in_words(field: dict[str, Any]) -> None:
    """Client generators take a field that has a `default` to be always there, and would make senders give it."""
    if default := field.pop("default", None):
        field["description"] = f"{field.get('description', '')} By default, `{default}`.".strip()


def _operation_id(routes: Map, method: str, path: str) -> str:
    """The name of the route's function, in camel case."""
    endpoint, _ = routes.bind("").match(re.sub(r"\{\w+\}", "1", path), method.upper())
    first, *rest = endpoint.rpartition(".")[2].split("_")
    return "".join([first, *map(str.title, rest)])


def _finish(operation: dict[str, Any], method: str, path: str, public: bool) -> None:
    operation["security"] = [] if public else [{"token": []}]
    codes = ["400", "404", "429"]
    if method != "get":
        codes.append("413")
    if not public:
        codes += ["401", "403", "409", "503"]
    if path.endswith("/health"):
        codes.append("503")
    if method != "get" and not path.endswith(_NEED_NO_KEY):
        operation.setdefault("parameters", []).append(_KEY)
        codes += ["410", "422"]
    successes = {code: answer for code, answer in operation["responses"].items() if code.startswith("2")}
    operation["responses"] = successes | {code: {"$ref": f"#/components/responses/{code}"} for code in sorted(codes)}
