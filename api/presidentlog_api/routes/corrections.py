from collections.abc import Mapping

from flask import Response

from presidentlog.analysis.offers import Suggestion
from presidentlog.answers.record import Preview, Receipt
from presidentlog.inputs import SetupChanges, Terms, WrittenAction, WrittenQuestion
from presidentlog.log.events import CorrectionOp
from presidentlog.service.writing.writer import Command
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import caller, commands, views
from presidentlog_api.replies import reply
from presidentlog_schemas import requests

blueprint = Blueprint("corrections", "Putting the record right. Nothing is ever deleted.")

_or_dry_run = blueprint.also_answers(200, Preview, "What a dry run would change.")


def _carry_out(id: str, command: Command[None], dry_run: bool, expected_version: int | None) -> Receipt | Response:
    if dry_run:
        return reply(commands().corrections.preview(caller(), id, command))
    return commands().corrections.store(caller(), id, command, expected_version)


@blueprint.post("/games/<id>/corrections")
@blueprint.body(requests.CorrectionRequest)
@blueprint.answers(201)
@_or_dry_run
def correct_action(
    id: str,
    op: CorrectionOp,
    action_id: int,
    action: WrittenAction | None,
    reason: str,
    dry_run: bool,
    expected_version: int | None = None,
) -> Receipt | Response:
    """Void or replace an action, insert one before it, or void a correction"""
    correction = commands().corrections.correction(caller(), op, action_id, action, reason)
    return _carry_out(id, correction, dry_run, expected_version)


@blueprint.post("/games/<id>/setup")
@blueprint.body(requests.Amendment)
@blueprint.answers(201)
@_or_dry_run
def correct_setup(
    id: str, changes: SetupChanges, reason: str, dry_run: bool, expected_version: int | None = None
) -> Receipt | Response:
    """Put right a name, a forgotten player, the seats, the dealer, the rules or a header (host)"""
    return _carry_out(id, commands().corrections.amendment(caller(), changes, reason), dry_run, expected_version)


@blueprint.post("/games/<id>/rule-suggestions")
@blueprint.body(requests.SuggestionRequest)
@blueprint.answers(200)
def suggest_rules(
    id: str, action: WrittenAction | None, action_id: int | None, question: WrittenQuestion | None
) -> Suggestion:
    """The smallest rule changes that would allow a refused or flagged action. It stores nothing

    For a `question`, those under which the judge would say the opposite.
    """
    if question:
        return views().suggestions.rules_for_other_answer(caller(), id, question)
    return views().suggestions.rules_that_allow(caller(), id, action, action_id)


@blueprint.post("/games/<id>/adoptions")
@blueprint.body(requests.AdoptionRequest)
@blueprint.answers(201)
@_or_dry_run
def adopt_rule(
    id: str, options: Mapping[str, object], dry_run: bool, expected_version: int | None = None
) -> Receipt | Response:
    """Play by other options, from the deal of this round on. Undo takes that back (host)"""
    return _carry_out(id, commands().corrections.adoption(caller(), options), dry_run, expected_version)


@blueprint.post("/games/<id>/undo")
@blueprint.body(requests.Undo)
@blueprint.answers(201)
def undo(id: str, expected_version: int | None = None, override: bool = False) -> Receipt:
    """Void the last action or adopted rule that stands, passing over hands and gifts that others entered"""
    return commands().corrections.undo(caller(), id, Terms(expected_version=expected_version, override=override))
