"""Every error as `application/problem+json` (RFC 9457)."""

import json
from http import HTTPStatus
from typing import Any

from flask import Flask, Response
from werkzeug.exceptions import HTTPException

from presidentlog import errors
from presidentlog.service.access import BadTokenError
from presidentlog.service.lateness import AlreadyRecordedError
from presidentlog.service.recording import IrregularError
from presidentlog.service.retries import KeyReusedError
from presidentlog_schemas.reports import Problem

MEDIA_TYPE = "application/problem+json"
_STATUS = (
    (BadTokenError, 401),
    (errors.ForbiddenError, 403),
    (errors.NotFoundError, 404),
    (errors.ConflictError | errors.DamagedError, 409),
    (errors.TooMuchError, 413),
    (IrregularError | KeyReusedError, 422),
    (errors.TooFastError, 429),
    (errors.BusyError | errors.StoreError, 503),
)
_PROBLEM = Problem()


def register(app: Flask) -> None:
    app.register_error_handler(errors.PresidentlogError, _from_library)
    app.register_error_handler(HTTPException, _from_http)


def problem(status: int, code: str, detail: str, **more: Any) -> Response:
    body = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status, "detail": detail}
    response = Response(json.dumps(_PROBLEM.dump(more | body | {"code": code})), status, mimetype=MEDIA_TYPE)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        response.headers["Retry-After"] = "1"
    return response


def status_of(error: errors.PresidentlogError) -> int:
    return next((status for kind, status in _STATUS if isinstance(error, kind)), 400)


def _from_library(error: errors.PresidentlogError) -> Response:
    more: dict[str, Any] = dict(error.finding) if isinstance(error, IrregularError) else {"message": error.message}
    more.pop("code", None)
    if isinstance(error, AlreadyRecordedError):
        more["version"] = error.version
    if error.line is not None:
        more["line"] = error.line
    return problem(status_of(error), error.code, str(error), **more)


def _from_http(error: HTTPException) -> Response:
    status = error.code or 500
    code = "limit" if status == 413 else HTTPStatus(status).name.lower()
    response = problem(status, code, error.description or "")
    response.headers.extend((name, value) for name, value in error.get_headers() if name == "Allow")
    return response
