from collections.abc import Mapping

from flask import Response

from presidentlog.answers.disputes import Disputes, DisputeView
from presidentlog.answers.record import Preview
from presidentlog.inputs import Remedy, WrittenAction, WrittenQuestion
from presidentlog.log.events import Decision
from presidentlog.service.writing.writer import Command
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import caller, commands, views
from presidentlog_api.replies import reply
from presidentlog_schemas import requests

blueprint = Blueprint("disputes", "Contesting a play. Each answer has the verdict, as far as this token can know it.")

_or_dry_run = blueprint.also_answers(200, Preview, "What a dry run would change.")


def _carry_out(id: str, command: Command[int], dry_run: bool, expected_version: int | None) -> DisputeView | Response:
    if dry_run:
        return reply(commands().disputes.preview(caller(), id, command))
    return commands().disputes.store(caller(), id, command, expected_version)


@blueprint.post("/games/<id>/disputes")
@blueprint.body(requests.DisputeRequest)
@blueprint.answers(201)
def open_dispute(
    id: str,
    action_id: int | None,
    text: str,
    action: WrittenAction | None,
    exchange: bool,
    question: WrittenQuestion | None,
) -> DisputeView:
    """Contest an action, an exchange, a play that was refused, or cards that nobody recorded

    One play has one open dispute. A second challenge gets that one, and its text becomes a comment.
    """
    if question:
        return commands().disputes.keep_question(caller(), id, question, text)
    return commands().disputes.open(caller(), id, action_id, text, action, exchange)


@blueprint.get("/games/<id>/disputes")
@blueprint.answers(200)
def list_disputes(id: str) -> Disputes:
    """List disputes. Open ones are judged again each time"""
    return Disputes(views().disputes.all(caller(), id))


@blueprint.get("/games/<id>/disputes/<int:number>")
@blueprint.answers(200)
def get_dispute(id: str, number: int) -> DisputeView:
    """One dispute"""
    return views().disputes.get(caller(), id, number)


@blueprint.post("/games/<id>/disputes/<int:number>/comments")
@blueprint.body(requests.Comment)
@blueprint.answers(201)
def comment_on_dispute(id: str, number: int, text: str) -> DisputeView:
    """Comment on a dispute"""
    return commands().disputes.comment(caller(), id, number, text)


@blueprint.post("/games/<id>/disputes/<int:number>/votes")
@blueprint.body(requests.Vote)
@blueprint.answers(201)
def vote_on_dispute(id: str, number: int, decision: Decision, player: str | None) -> DisputeView:
    """Vote, once for each seat"""
    return commands().disputes.vote(caller(), id, number, decision, player)


@blueprint.post("/games/<id>/disputes/<int:number>/ruling")
@blueprint.body(requests.RulingRequest)
@blueprint.answers(201)
@_or_dry_run
def rule_on_dispute(
    id: str,
    number: int,
    decision: Decision,
    text: str,
    remedy: Remedy | None,
    adopt: Mapping[str, object] | None,
    dry_run: bool,
    expected_version: int | None = None,
) -> DisputeView | Response:
    """Rule on a dispute, with a remedy and perhaps a new house rule (host)"""
    ruling = commands().disputes.ruling(caller(), number, decision, text, remedy, adopt)
    return _carry_out(id, ruling, dry_run, expected_version)


@blueprint.post("/games/<id>/disputes/<int:number>/reopening")
@blueprint.body(requests.Previewable)
@blueprint.answers(201)
@_or_dry_run
def reopen_dispute(id: str, number: int, dry_run: bool, expected_version: int | None = None) -> DisputeView | Response:
    """Undo a ruling with all that it did, and leave the dispute open (host)"""
    return _carry_out(id, commands().disputes.reopening(caller(), number), dry_run, expected_version)
