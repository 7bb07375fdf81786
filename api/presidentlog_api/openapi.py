"""Finishes the OpenAPI document with what smorest cannot derive: unions, tokens and problems."""

from typing import Any

from presidentlog import limits
from presidentlog_api.problems import MEDIA_TYPE
from presidentlog_schemas.actions import Action, Submission
from presidentlog_schemas.reports import Problem

_PROBLEMS = {
    "400": "The input is malformed or unreadable, or one value is past its limit.",
    "401": "The token is missing or not valid.",
    "403": "This token may not do that.",
    "404": "There is no such thing.",
    "409": "The request came too late, another phone has the seat, the log forks, or the game is damaged.",
    "413": "The request is too large, or the game can hold no more of this.",
    "422": "A rule was broken, or an Idempotency-Key was used for another request.",
    "429": "Too many requests.",
    "503": "The store or the server is busy, or the disk is full. Nothing was stored.",
}
_STORE_NOTHING = ("/judge", "/validate", "/invitations", "/handovers", "/variations")
_KEY = {
    "in": "header",
    "name": "Idempotency-Key",
    "description": "A retry with the same key gets the first answer again, and stores nothing more.",
    "schema": {"type": "string", "maxLength": limits.KEY.most},
}


def finished(spec: Any, public_tags: set[str]) -> dict[str, Any]:
    spec.components.schema("Problem", schema=Problem)
    spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    for union in (Action, Submission):
        for variant in union.variants.values():
            spec.components.schema(type(variant).__name__, schema=variant)
    document: dict[str, Any] = spec.to_dict()
    document["servers"] = [{"url": "../..", "description": "This server, under whatever path it is reached."}]
    components = document["components"]
    for union in (Action, Submission):
        refs = {name: f"#/components/schemas/{type(each).__name__}" for name, each in union.variants.items()}
        components["schemas"][union.__name__] = {
            "oneOf": [{"$ref": ref} for ref in refs.values()],
            "discriminator": {"propertyName": "type", "mapping": refs},
        }
    for unused in ("Error", "PaginationMetadata"):
        components["schemas"].pop(unused, None)
    problem = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    components["responses"] = {code: {"description": text, "content": problem} for code, text in _PROBLEMS.items()}
    for path, item in document["paths"].items():
        for method, operation in item.items():
            if method != "parameters":
                _finish(operation, method, path, public=operation["tags"][0] in public_tags)
    return document


def _finish(operation: dict[str, Any], method: str, path: str, public: bool) -> None:
    codes = ["400", "404", "429"] + ["413"] * (method != "get") + ["401", "403", "409", "503"] * (not public)
    operation["security"] = [] if public else [{"token": []}]
    codes += ["503"] * path.endswith("/health")
    if method != "get" and not path.endswith(_STORE_NOTHING):
        operation.setdefault("parameters", []).append(_KEY)
        codes.append("422")
    successes = {code: answer for code, answer in operation["responses"].items() if code.startswith("2")}
    operation["responses"] = successes | {code: {"$ref": f"#/components/responses/{code}"} for code in sorted(codes)}
