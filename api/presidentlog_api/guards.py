"""What holds for every request: a rate limit, a budget for its searches, and the headers that keep a page to itself."""

from contextlib import ExitStack

from flask import Flask, Response, g, request
from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from presidentlog import limits
from presidentlog.budget import Budget, sharing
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
_RATE_WINDOW = 10  # seconds over which the rate is averaged, so that a burst is let through
_BUDGET = 900_000  # for all the searches of one request
_UNHURRIED = ("games.import_game", "games.export_game")


def register(app: Flask) -> None:
    limiter = FixedWindowRateLimiter(MemoryStorage())
    allowance = RateLimitItemPerSecond(limits.RATE.most * _RATE_WINDOW, _RATE_WINDOW)

    @app.before_request
    def throttle() -> None:
        client = request.environ.get("REMOTE_ADDR"), request.environ.get("HTTP_AUTHORIZATION")
        if not limiter.hit(allowance, str(hash(client))):  # hashed, so that no token is kept
            raise limits.RATE.error()

    @app.before_request
    def bound_searches() -> None:
        if request.endpoint not in _UNHURRIED:
            g.searches = ExitStack()
            g.searches.enter_context(sharing(Budget(_BUDGET)))

    @app.teardown_request
    def end_searches(_: BaseException | None) -> None:
        if "searches" in g:
            g.pop("searches").close()

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.extend(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response
