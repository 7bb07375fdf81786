from typing import Any

from flask import Response

from presidentlog_api.blueprint import Blueprint, ready, stored
from presidentlog_api.context import caller, service
from presidentlog_api.routes import Args
from presidentlog_schemas import games, requests
from presidentlog_schemas.actions import Submission

blueprint = Blueprint("play", "Recording a game, and reading what was recorded.")

_LARGEST_PAGE = 5000


def _terms(body: Args) -> tuple[bool, int | None, bool]:
    return body.get("let_stand", False), body.get("expected_version"), body.get("override", False)


@blueprint.post("/games/<id>/actions")
@blueprint.body(Submission)
@blueprint.response(201, games.Receipt)
def act(body: Args, id: str) -> Response:
    """Record an action

    An irregular action gets 422 and stores nothing, unless it is sent with `let_stand`.
    """
    return stored(service().recording.act(caller(), id, body, *_terms(body)))


@blueprint.post("/games/<id>/notation")
@blueprint.body(requests.Paste)
@blueprint.response(201, games.Receipt)
def paste(body: Args, id: str) -> Response:
    """Record lines of the notation, all together or not at all"""
    return stored(service().recording.paste(caller(), id, body["text"], *_terms(body)))


@blueprint.get("/games/<id>/state")
@blueprint.query(requests.AsOf)
@blueprint.response(200, games.State)
def state(query: Args, id: str) -> Response:
    """The table as this token may know it"""
    return ready(service().games.state(caller(), id, query["at"]))


@blueprint.get("/games/<id>/events")
@blueprint.query(requests.PageQuery)
@blueprint.response(200, games.Events)
def events(query: Args, id: str) -> Response:
    """The log, a page at a time"""
    return ready(service().games.events(caller(), id, query["after"], min(query["limit"], _LARGEST_PAGE)))


@blueprint.get("/games/<id>/actions")
@blueprint.query(requests.ActionsQuery)
@blueprint.response(200, games.Entries)
def actions(query: Args, id: str) -> Any:
    """The actions as now believed, with void ones and corrections"""
    return ready({"actions": service().games.actions(caller(), id, query["round"], query["at"])})


@blueprint.get("/games/<id>/findings")
@blueprint.query(requests.AsOf)
@blueprint.response(200, games.Findings)
def findings(query: Args, id: str) -> Any:
    """Every broken rule that this token can see proved"""
    return ready(service().games.audit(caller(), id, query["at"]))
