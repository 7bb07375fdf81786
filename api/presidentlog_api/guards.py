"""What holds for every request: a rate limit, a budget for its searches, and headers for the browser."""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack
from itertools import count

from cachetools.func import ttl_cache
from flask import Flask, Response, g, request

from presidentlog import limits
from presidentlog.budget import Budget, sharing

_HEADERS = (("Referrer-Policy", "no-referrer"), ("X-Content-Type-Options", "nosniff"))
_RATE_WINDOW = 10  # seconds over which the rate is averaged, so that a burst is let through
_MOST_CLIENTS = 10_000  # whose requests are counted at one time
_BUDGET = 900_000  # for all the searches of one request
_UNHURRIED = (
    "games.import_game",
    "games.preview_import",
    "games.export_game",
    "moving.download_backup",
    "moving.restore_backup",
    "moving.add_samples",
    "moving.download_results",
    "history.rename_player",
)


def bounded_searches() -> AbstractContextManager[Budget]:
    return sharing(Budget(_BUDGET))


def register(app: Flask) -> None:
    allowance = limits.RATE.most * _RATE_WINDOW

    # Not the `limits` package: it starts a thread every 10 ms, which is slow beside 200 open streams.
    @ttl_cache(_MOST_CLIENTS, _RATE_WINDOW, time.monotonic)
    def request_counter(client: int) -> Iterator[int]:
        """A client's count starts again when the cache forgets it."""
        return count(1)

    @app.before_request
    def throttle() -> None:
        client = request.environ.get("REMOTE_ADDR"), request.environ.get("HTTP_AUTHORIZATION")
        if next(request_counter(hash(client))) > allowance:  # hashed, so that no token is kept
            raise limits.RATE.error()

    @app.before_request
    def bound_searches() -> None:
        if request.endpoint not in _UNHURRIED:
            g.searches = ExitStack()
            g.searches.enter_context(bounded_searches())

    @app.teardown_request
    def end_searches(_: BaseException | None) -> None:
        if "searches" in g:
            g.pop("searches").close()

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.extend(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response
