from flask import Response

from presidentlog.service.repository import Decide
from presidentlog_api.blueprint import Blueprint, ready, stored
from presidentlog_api.context import caller, service
from presidentlog_api.routes import Args
from presidentlog_schemas import games, requests

blueprint = Blueprint("corrections", "Putting the record right. Nothing is ever deleted.")

_dry_run = blueprint.alt_response(200, schema=games.DryRun, success=True, description="What a dry run would change.")


def _carry_out(id: str, decide: Decide, body: Args) -> Response:
    corrections = service().corrections
    if body["dry_run"]:
        return ready(corrections.dry_run(caller(), id, decide))
    return stored(corrections.store(caller(), id, decide, body.get("expected_version")))


@blueprint.post("/games/<id>/corrections")
@blueprint.body(requests.CorrectionRequest)
@blueprint.response(201, games.Receipt)
@_dry_run
def correct(body: Args, id: str) -> Response:
    """Void or replace an action, insert one before it, or void a correction"""
    action = body["action"] or body.get("line")
    return _carry_out(
        id, service().corrections.correction(caller(), body["op"], body["action_id"], action, body["reason"]), body
    )


@blueprint.post("/games/<id>/setup")
@blueprint.body(requests.Amendment)
@blueprint.response(201, games.Receipt)
@_dry_run
def amend(body: Args, id: str) -> Response:
    """Put right a name, a forgotten player, the seats, the dealer, the rules or a header (host)"""
    return _carry_out(id, service().corrections.amendment(caller(), body, body["reason"]), body)


@blueprint.post("/games/<id>/undo")
@blueprint.body(requests.Undo)
@blueprint.response(201, games.Receipt)
def undo(body: Args, id: str) -> Response:
    """Void the last action that stands, passing over hands and gifts that others entered"""
    return stored(service().corrections.undo(caller(), id, body.get("expected_version"), body.get("override", False)))
