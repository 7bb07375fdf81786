from typing import Any

from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import caller, service
from presidentlog_api.routes import Args
from presidentlog_schemas import requests, study

blueprint = Blueprint("disputes", "Contesting a play. Each answer has the verdict, as far as this token can know it.")


@blueprint.post("/games/<id>/disputes")
@blueprint.body(requests.DisputeRequest)
@blueprint.response(201, study.Dispute)
def contest(body: Args, id: str) -> Any:
    """Contest an action, an exchange, or a play that was refused"""
    return service().disputes.open(caller(), id, body["action_id"], body["text"], body["action"], body["exchange"])


@blueprint.get("/games/<id>/disputes")
@blueprint.response(200, study.Disputes)
def disputes(id: str) -> Any:
    """List disputes. Open ones are judged again each time"""
    return {"disputes": service().disputes.all(caller(), id)}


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
def rule(body: Args, id: str, number: int) -> Any:
    """Rule on a dispute, with a remedy and perhaps a new house rule (host)"""
    return service().disputes.rule(caller(), id, number, **body)
