"""What a route needs from its request: the service, the caller, and the body."""

import json
from collections.abc import Callable
from hashlib import sha256
from typing import Any, NamedTuple

from flask import current_app, g, request
from werkzeug.exceptions import RequestEntityTooLarge

from presidentlog import limits
from presidentlog.errors import ForbiddenError, UnreadableError
from presidentlog.service import Service
from presidentlog.service.access import BadTokenError
from presidentlog.service.caller import Caller
from presidentlog.store.events import Request
from presidentlog_schemas.kinds import parse_json

_LONGEST_KEY = 255


class Site(NamedTuple):
    service: Service
    lan_urls: Callable[[], list[str]]  # where phones can reach this server, best first


def site() -> Site:
    found: Site = current_app.extensions["presidentlog"]
    return found


def service() -> Service:
    return site().service


def bearer() -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise BadTokenError("This needs a token. Send it as 'Authorization: Bearer TOKEN'.")
    return token.strip()


def identify() -> Caller:
    """Runs before a route's input is read, so that a stranger's body is never parsed."""
    token, access = bearer(), service().access
    if access.shared(token) is not None:
        raise ForbiddenError("This link opens the standings and nothing else.")
    g.caller = who = access.identify(token)
    if request.view_args and "id" in request.view_args:
        who.must_open(request.view_args["id"])
    return who


def caller() -> Caller:
    """With the request's idempotency key, which belongs to its token."""
    who: Caller = g.caller
    key = request.headers.get("Idempotency-Key")
    if not key or request.method == "GET":
        return who
    if len(key) > _LONGEST_KEY:
        raise UnreadableError(f"The limit is {_LONGEST_KEY} characters in an Idempotency-Key.")
    body = json.dumps(g.json, sort_keys=True).encode() if "json" in g else request.get_data()
    asked = sha256(f"{request.method} {request.full_path} ".encode() + body).hexdigest()[:32]
    return who._replace(request=Request(sha256(f"{bearer()} {key}".encode()).hexdigest()[:32], asked))


def raw_body(limit: limits.Limit) -> bytes:
    if (request.content_length or 0) > limit.most:
        raise RequestEntityTooLarge(limit.error().message)
    request.max_content_length = limit.most + 1  # for a chunked body, which names no length
    try:
        data = request.get_data()
    except RequestEntityTooLarge:
        data = None
    if data is None or len(data) > limit.most:
        raise RequestEntityTooLarge(limit.error().message)
    return data


def json_body() -> Any:
    """Whatever the Content-Type says, so that a bare `curl -d` works."""
    try:
        text = raw_body(limits.BODY).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UnreadableError("The body is not UTF-8.") from None
    g.json = parse_json(text) if text.strip() else {}
    if not isinstance(g.json, dict):
        raise UnreadableError("The body must be a JSON object.")
    return g.json
