from collections.abc import Sequence

from presidentlog.answers.study import Annotations, AnnotationView
from presidentlog.inputs import WrittenAction
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import caller, commands, views
from presidentlog_schemas import requests

blueprint = Blueprint("annotations", "Notes, marks and variations.")


@blueprint.post("/games/<id>/annotations")
@blueprint.body(requests.AnnotationRequest)
@blueprint.answers(201)
def add_annotation(
    id: str,
    text: str = "",
    mark: str = "",
    action_id: int | None = None,
    round: int | None = None,
    author: str = "",
    variation: Sequence[WrittenAction] = (),
) -> AnnotationView:
    """Annotate an action, a round or the game"""
    return commands().annotations.add(caller(), id, text, mark, action_id, round, author, variation)


@blueprint.get("/games/<id>/annotations")
@blueprint.answers(200)
def list_annotations(id: str) -> Annotations:
    """List annotations"""
    return Annotations(views().annotations.all(caller(), id))


@blueprint.patch("/games/<id>/annotations/<int:number>")
@blueprint.body(requests.AnnotationEdit)
@blueprint.answers(200)
def edit_annotation(id: str, number: int, text: str | None = None, mark: str | None = None) -> AnnotationView:
    """Change an annotation's text or mark, by a new event"""
    return commands().annotations.edit(caller(), id, number, text, mark)


@blueprint.delete("/games/<id>/annotations/<int:number>")
@blueprint.response(204)
def remove_annotation(id: str, number: int) -> None:
    """Remove an annotation, by a new event"""
    commands().annotations.remove(caller(), id, number)
