import json
import time
from collections.abc import Generator
from contextlib import suppress
from itertools import chain

from flask import Response, request

from presidentlog.errors import PresidentlogError, UnreadableError
from presidentlog.service import Service
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import bearer, service
from presidentlog_api.routes import Args
from presidentlog_schemas import requests

blueprint = Blueprint("stream", "Following a game live.")

HEARTBEAT = 5.0  # seconds; writing is the only way to learn that a phone has hung up
LIFETIME = 300.0  # seconds; a phone that has vanished never hangs up, and one that has not comes straight back
_BATCH = 500
_ANSWER = {"200": {"description": "Server-sent events.", "content": {"text/event-stream": {}}}}


@blueprint.get("/games/<id>/stream")
@blueprint.doc(responses=_ANSWER)
@blueprint.query(requests.StreamQuery)
def stream(query: Args, id: str) -> Response:
    """The log as server-sent events

    `id` is `seq`, and `Last-Event-ID` resumes. The server ends a stream after five minutes; open it again.
    """
    last = request.headers.get("Last-Event-ID", "").strip() or str(query["after"])
    if not (last.isascii() and last.isdigit() and len(last) <= 16):
        raise UnreadableError("Last-Event-ID must be the seq of an event.")
    messages = _messages(service(), bearer(), id, int(last))
    first = next(messages)  # so that a refusal is an ordinary answer
    response = Response(chain([first], messages), mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})
    response.call_on_close(messages.close)
    return response


def _messages(service: Service, token: str, id: str, after: int) -> Generator[str, None, None]:
    with service.feed.following(id) as bell:
        service.games.events(service.access.identify(token), id, limit=0)
        yield "retry: 1000\n\n"
        ends = time.monotonic() + LIFETIME
        with suppress(PresidentlogError):  # the token was revoked, or the game purged
            while time.monotonic() < ends:
                bell.clear()
                if service.feed.closed:
                    return
                page = service.games.events(service.access.identify(token), id, after, _BATCH)
                if page["events"]:
                    after = page["events"][-1]["seq"]
                    yield "".join(f"id: {each['seq']}\ndata: {json.dumps(each)}\n\n" for each in page["events"])
                if not page["next"] and not bell.wait(HEARTBEAT):
                    yield ": still here\n\n"
