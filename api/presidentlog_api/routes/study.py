from typing import Any

from flask import Response

from presidentlog_api.blueprint import Blueprint, ready
from presidentlog_api.context import caller, service
from presidentlog_api.routes import Args
from presidentlog_schemas import requests, study

blueprint = Blueprint("study", "Replaying and analysing.")


@blueprint.get("/games/<id>/rounds/<int:number>/frames")
@blueprint.query(requests.FramesQuery)
@blueprint.response(200, study.Replay)
def frames(query: Args, id: str, number: int) -> Response:
    """A round's frames: the table and the hands after each action"""
    return ready(service().study.round(caller(), id, number, query["seat"], query["at"]))


@blueprint.get("/games/<id>/rounds/<int:number>/endgame")
@blueprint.response(200, study.Endgame)
def endgame(id: str, number: int) -> Any:
    """The best place that each player could force in the endgame, with all cards seen"""
    return service().study.endgame(caller(), id, number)


@blueprint.post("/games/<id>/variations")
@blueprint.body(requests.VariationRequest)
@blueprint.response(200, study.Variation)
def variation(body: Args, id: str) -> Response:
    """Play out another line, and store nothing. To keep it, send it as an annotation"""
    return ready(service().study.variation(caller(), id, body["action_id"], body["variation"]))
