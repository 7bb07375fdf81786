from presidentlog.answers.record import Entries, EventPage, Findings, Reading, Receipt
from presidentlog.answers.table import GameState
from presidentlog.dictation.hearing import Wishes
from presidentlog.inputs import Terms
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import caller, commands, views
from presidentlog_schemas import requests
from presidentlog_schemas.actions import SentAction

blueprint = Blueprint("play", "Recording a game, and reading what was recorded.")

_LARGEST_PAGE = 5000


@blueprint.post("/games/<id>/actions")
@blueprint.action_body
@blueprint.answers(201)
def submit_action(action: SentAction, id: str) -> Receipt:
    """Record an action

    An irregular action gets 422 and stores nothing, unless it is sent with `let_stand`.
    """
    return commands().recording.act(caller(), id, action, action.terms)


@blueprint.post("/games/<id>/notation")
@blueprint.body(requests.Paste)
@blueprint.answers(201)
def submit_notation(
    id: str,
    text: str,
    let_stand: bool,
    expected_version: int | None = None,
    override: bool = False,
    fill_passes: bool = False,
) -> Receipt:
    """Record lines in the notation or in plain words, all together or not at all"""
    return commands().recording.paste(caller(), id, text, Terms(let_stand, expected_version, override, fill_passes))


@blueprint.post("/games/<id>/readings")
@blueprint.body(requests.Dictation)
@blueprint.answers(200)
def read_lines(
    id: str, text: str, chosen: list[str], others_for: int | None = None, fill_passes: bool = False
) -> Reading:
    """The likeliest actions in typed or dictated text. Nothing is stored"""
    return views().readings.read(caller(), id, text, fill_passes, Wishes(chosen, others_for))


@blueprint.get("/games/<id>/state")
@blueprint.query(requests.StateQuery)
@blueprint.answers(200)
def get_state(id: str, at: int | None, log_since: str | None) -> GameState:
    """The table as this token may know it"""
    return views().games.state(caller(), id, at, log_since)


@blueprint.get("/games/<id>/events")
@blueprint.query(requests.PageQuery)
@blueprint.answers(200)
def list_events(id: str, after: int, limit: int) -> EventPage:
    """The log, a page at a time"""
    return views().games.events(caller(), id, after, min(limit, _LARGEST_PAGE))


@blueprint.get("/games/<id>/actions")
@blueprint.query(requests.ActionsQuery)
@blueprint.answers(200)
def list_actions(id: str, round: int | None, at: int | None) -> Entries:
    """The actions as now believed, with void ones and corrections"""
    return Entries(views().games.actions(caller(), id, round, at))


@blueprint.get("/games/<id>/findings")
@blueprint.query(requests.AsOf)
@blueprint.answers(200)
def list_findings(id: str, at: int | None) -> Findings:
    """Every broken rule that this token can see proved"""
    return views().games.findings(caller(), id, at)
