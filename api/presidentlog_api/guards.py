"""What holds for every request: a rate limit, a budget for its searches, and the headers that keep a page to itself."""

import threading
import time
from contextlib import ExitStack

from flask import Flask, Response, g, request

from presidentlog import limits
from presidentlog.budget import Budget, drawing_on
from presidentlog_api.pages import inline_script_hash

POLICY = (
    f"default-src 'none'; script-src 'self' '{inline_script_hash()}'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = (
    ("Content-Security-Policy", POLICY),
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
)
_BURST_SECONDS = 10
_MOST_CLIENTS = 10_000
_BUDGET = 900_000  # for all the searches of one request
_UNHURRIED = ("games.import_game", "games.export_game")


class RateLimit:
    """A client may run a few seconds' worth of requests ahead of the steady rate."""

    def __init__(self, per_second: int) -> None:
        self._interval = 1 / per_second
        self._caught_up: dict[int, float] = {}
        self._lock = threading.Lock()

    def allows(self, client: object, now: float) -> bool:
        key = hash(client)
        with self._lock:
            due = max(self._caught_up.get(key, now), now)
            if due - now >= _BURST_SECONDS:
                return False
            if len(self._caught_up) >= _MOST_CLIENTS:
                self._caught_up = {each: at for each, at in self._caught_up.items() if at > now}
            self._caught_up[key] = due + self._interval
            return True


def register(app: Flask) -> None:
    limit = RateLimit(limits.RATE.most)

    @app.before_request
    def throttle() -> None:
        client = request.environ.get("REMOTE_ADDR"), request.environ.get("HTTP_AUTHORIZATION")
        if not limit.allows(client, time.monotonic()):
            raise limits.RATE.error()

    @app.before_request
    def bound_searches() -> None:
        if request.endpoint not in _UNHURRIED:
            g.searches = ExitStack()
            g.searches.enter_context(drawing_on(Budget(_BUDGET)))

    @app.teardown_request
    def end_searches(_: BaseException | None) -> None:
        if "searches" in g:
            g.pop("searches").close()

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.extend(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response
