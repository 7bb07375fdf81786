"""What holds for every request: a rate limit, and the headers that keep a page to itself."""

import threading
import time

from flask import Flask, Response, request

from presidentlog import limits
from presidentlog_api.problems import problem

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = (
    ("Content-Security-Policy", POLICY),
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
)
_BURST_SECONDS = 10
_MOST_CLIENTS = 10_000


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
    def throttle() -> Response | None:
        client = request.environ.get("REMOTE_ADDR"), request.environ.get("HTTP_AUTHORIZATION")
        return None if limit.allows(client, time.monotonic()) else problem(429, "limit", limits.RATE.error().message)

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.extend(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response
