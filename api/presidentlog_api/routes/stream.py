import json
from functools import partial
from itertools import chain

from flask import Response, request

from presidentlog.errors import UnreadableError
from presidentlog.service.feed import Update
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import bearer, service
from presidentlog_schemas import requests
from presidentlog_schemas.events import show_event

blueprint = Blueprint("stream", "Following a game live.")

_ANSWER = {
    "200": {"description": "Server-sent events.", "content": {"text/event-stream": {"schema": {"type": "string"}}}}
}


@blueprint.get("/games/<id>/stream")
@blueprint.doc(responses=_ANSWER)
@blueprint.query(requests.StreamQuery)
def follow_game(id: str, after: int) -> Response:
    """The log as server-sent events

    `id` is `seq`, and `Last-Event-ID` resumes. The server ends a stream after five minutes; open it again.
    The comment `: recorders changed` says that a phone has taken up a seat, or handed one back.
    """
    last = request.headers.get("Last-Event-ID", "").strip() or str(after)
    if not (last.isascii() and last.isdigit() and len(last) <= 16):
        raise UnreadableError("Last-Event-ID must be the seq of an event.")
    batches = service().feed.follow(partial(service().tokens.identify, bearer()), id, int(last))
    first = "retry: 1000\n\n" + _message(next(batches))  # so that a refusal is an ordinary answer
    messages = chain([first], map(_message, batches))
    response = Response(messages, mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})
    response.call_on_close(batches.close)
    return response


def _message(update: Update) -> str:
    batch = update.batch
    if batch.written is None:
        batch.written = "".join(
            f"id: {each.event.seq}\ndata: {json.dumps(show_event(each))}\n\n" for each in batch.events
        )
    if update.recorders_changed:
        return batch.written + ": recorders changed\n\n"
    return batch.written or ": still here\n\n"
