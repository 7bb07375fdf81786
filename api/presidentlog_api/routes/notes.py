from typing import Any

from presidentlog_api.blueprint import Blueprint, ready
from presidentlog_api.context import caller, service
from presidentlog_api.routes import Args
from presidentlog_schemas import requests, study

blueprint = Blueprint("annotations", "Notes, marks and variations.")


@blueprint.post("/games/<id>/annotations")
@blueprint.body(requests.AnnotationRequest)
@blueprint.response(201, study.Annotation)
def annotate(body: Args, id: str) -> Any:
    """Annotate an action, a round or the game"""
    return service().annotations.add(caller(), id, author_name=body.pop("author", ""), **body)


@blueprint.get("/games/<id>/annotations")
@blueprint.response(200, study.Annotations)
def annotations(id: str) -> Any:
    """List annotations"""
    return ready({"annotations": service().annotations.all(caller(), id)})


@blueprint.patch("/games/<id>/annotations/<int:number>")
@blueprint.body(requests.AnnotationEdit)
@blueprint.response(200, study.Annotation)
def edit(body: Args, id: str, number: int) -> Any:
    """Change an annotation's text or mark, by a new event"""
    return service().annotations.edit(caller(), id, number, body.get("text"), body.get("mark"))


@blueprint.delete("/games/<id>/annotations/<int:number>")
@blueprint.response(204)
def remove(id: str, number: int) -> None:
    """Remove an annotation, by a new event"""
    service().annotations.remove(caller(), id, number)
