from typing import Any

from presidentlog.service.disputes import Decide
from presidentlog_api.blueprint import Blueprint, ready
from presidentlog_api.context import caller, service
from presidentlog_api.routes import Args
from presidentlog_schemas import games, requests, study

blueprint = Blueprint("disputes", "Contesting a play. Each answer has the verdict, as far as this token can know it.")

_dry_run = blueprint.alt_response(200, schema=games.DryRun, success=True, description="What a dry run would change.")


def _carry_out(id: str, decide: Decide, body: Args) -> Any:
    if body["dry_run"]:
        return ready(service().disputes.dry_run(caller(), id, decide))
    return service().disputes.store(caller(), id, decide, body.get("expected_version"))


@blueprint.post("/games/<id>/disputes")
@blueprint.body(requests.DisputeRequest)
@blueprint.response(201, study.Dispute)
def contest(body: Args, id: str) -> Any:
    """Contest an action, an exchange, or a play that was refused

    One play has one open dispute. A second challenge gets that one, and its text becomes a comment.
    """
    return service().disputes.open(caller(), id, body["action_id"], body["text"], body["action"], body["exchange"])


@blueprint.get("/games/<id>/disputes")
@blueprint.response(200, study.Disputes)
def disputes(id: str) -> Any:
    """List disputes. Open ones are judged again each time"""
    return ready({"disputes": service().disputes.all(caller(), id)})


@blueprint.get("/games/<id>/disputes/<int:number>")
@blueprint.response(200, study.Dispute)
def dispute(id: str, number: int) -> Any:
    """One dispute"""
    return service().disputes.get(caller(), id, number)


@blueprint.post("/games/<id>/disputes/<int:number>/comments")
@blueprint.body(requests.Comment)
@blueprint.response(201, study.Dispute)
def comment(body: Args, id: str, number: int) -> Any:
    """Comment on a dispute"""
    return service().disputes.comment(caller(), id, number, body["text"])


@blueprint.post("/games/<id>/disputes/<int:number>/votes")
@blueprint.body(requests.Vote)
@blueprint.response(201, study.Dispute)
def vote(body: Args, id: str, number: int) -> Any:
    """Vote, once for each seat"""
    return service().disputes.vote(caller(), id, number, **body)


@blueprint.post("/games/<id>/disputes/<int:number>/ruling")
@blueprint.body(requests.RulingRequest)
@blueprint.response(201, study.Dispute)
@_dry_run
def rule(body: Args, id: str, number: int) -> Any:
    """Rule on a dispute, with a remedy and perhaps a new house rule (host)"""
    ruling = service().disputes.ruling(caller(), number, body["decision"], body["text"], body["remedy"], body["adopt"])
    return _carry_out(id, ruling, body)


@blueprint.post("/games/<id>/disputes/<int:number>/reopening")
@blueprint.body(requests.Previewable)
@blueprint.response(201, study.Dispute)
@_dry_run
def reopen(body: Args, id: str, number: int) -> Any:
    """Undo a ruling with all that it did, and leave the dispute open (host)"""
    return _carry_out(id, service().disputes.reopening(caller(), number), body)
