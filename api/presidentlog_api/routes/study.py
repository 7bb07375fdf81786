from collections.abc import Sequence

from presidentlog.answers.study import EndgameView, RoundReplay, VariationView
from presidentlog.inputs import WrittenAction
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import caller, views
from presidentlog_schemas import requests

blueprint = Blueprint("study", "Replaying and analysing.")


@blueprint.get("/games/<id>/rounds/<int:number>/frames")
@blueprint.query(requests.FramesQuery)
@blueprint.answers(200)
def get_frames(id: str, number: int, seat: str | None, at: int | None) -> RoundReplay:
    """A round's frames: the table and the hands after each action"""
    return views().study.round(caller(), id, number, seat, at)


@blueprint.get("/games/<id>/rounds/<int:number>/endgame")
@blueprint.answers(200)
def get_endgame(id: str, number: int) -> EndgameView:
    """The best place that each player could force in the endgame, with all cards seen"""
    return views().study.endgame(caller(), id, number)


@blueprint.post("/games/<id>/variations")
@blueprint.body(requests.VariationRequest)
@blueprint.answers(200)
def play_variation(id: str, action_id: int, variation: Sequence[WrittenAction]) -> VariationView:
    """Play out another line, and store nothing. To keep it, send it as an annotation"""
    return views().study.variation(caller(), id, action_id, variation)
