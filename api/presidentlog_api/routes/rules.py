from typing import Any

from flask import Response

from presidentlog.analysis.rule_views import show_rulebook, show_sheet
from presidentlog.rules.choosing import parse_rules, with_options
from presidentlog.rules.judging import judge_with_condition
from presidentlog.rules.rulebooks import RULEBOOKS
from presidentlog_api.blueprint import Blueprint, ready
from presidentlog_api.context import service
from presidentlog_api.routes import Args
from presidentlog_schemas import reports, requests

blueprint = Blueprint("rules", "The rules. These routes need no token.", public=True)


@blueprint.get("/health")
@blueprint.response(200, reports.Health)
def health() -> Any:
    """Is the server up, and can it store what it is sent?"""
    service().upkeep.check_health()
    return {"status": "ok"}


@blueprint.post("/judge")
@blueprint.body(requests.JudgeRequest)
@blueprint.response(200, reports.Judgement)
def judge_play(body: Args) -> Any:
    """May these cards go on that pile?"""
    judgement, only_if = judge_with_condition(
        body["cards"], body["pile"], with_options(parse_rules(body["rules"]), body["options"])
    )
    return judgement._asdict() | {"only_if": only_if}


@blueprint.get("/rulebooks")
@blueprint.query(requests.PageQuery)
@blueprint.response(200, reports.Rulebooks)
def rulebooks(query: Args) -> Any:
    """List the rulebooks"""
    end = query["after"] + query["limit"]
    books = list(RULEBOOKS.values())[query["after"] : end]
    return {"rulebooks": list(map(show_rulebook, books)), "next": end if end < len(RULEBOOKS) else None}


@blueprint.get("/rules")
@blueprint.query(requests.SheetQuery)
@blueprint.response(200, reports.Sheet)
def sheet(query: Args) -> Response:
    """The rule sheet, options and keypad for exactly these rules"""
    return ready(show_sheet(parse_rules(query["rules"]), query["players"]))
