from presidentlog.analysis.asking import Reply, ask
from presidentlog.analysis.offers import Suggestion
from presidentlog.analysis.other_answer import suggest_for_question
from presidentlog.analysis.rule_views import RulebookPage, SheetView, rulebook_page, sheet_view
from presidentlog.answers.access import RulesLink
from presidentlog.answers.backups import Health
from presidentlog.inputs import WrittenQuestion
from presidentlog.rules.choosing import parse_rules
from presidentlog.rules.ruleset import Rules
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import views
from presidentlog_api.links import rules_link
from presidentlog_schemas import requests

blueprint = Blueprint("rules", "The rules. These routes need no token.", public=True)


@blueprint.get("/health")
@blueprint.answers(200)
def check_health() -> Health:
    """Is the server up, and can it store what it is sent?"""
    views().checks.check_health()
    return Health("ok")


@blueprint.post("/judge")
@blueprint.body(requests.JudgeRequest)
@blueprint.answers(200)
def judge_play(question: WrittenQuestion, rules: Rules, players: int | None, may_be_won: bool) -> Reply:
    """May these cards go on that pile?"""
    return ask(question.read(rules), rules, players, may_be_won)


@blueprint.post("/judge/rule-suggestions")
@blueprint.body(requests.JudgeRequest)
@blueprint.answers(200)
def suggest_other_answer(question: WrittenQuestion, rules: Rules, players: int | None, may_be_won: bool) -> Suggestion:
    """The likeliest house rules under which the judge would say the opposite"""
    return suggest_for_question(question.read(rules), rules, players)


@blueprint.get("/rulebooks")
@blueprint.query(requests.PageQuery)
@blueprint.answers(200)
def list_rulebooks(after: int, limit: int) -> RulebookPage:
    """List the rulebooks"""
    return rulebook_page(after, limit)


@blueprint.get("/rules")
@blueprint.query(requests.SheetQuery)
@blueprint.answers(200)
def get_rule_sheet(rules: str, players: int, name: str) -> SheetView:
    """The rule sheet, options and keypad for exactly these rules"""
    return sheet_view(parse_rules(rules), players, name)


@blueprint.post("/rules/links")
@blueprint.body(requests.RulesLinkRequest)
@blueprint.answers(200)
def link_to_rules(page: str, rules: Rules, name: str) -> RulesLink:
    """A link and a QR code that open these rules on any phone. It stores nothing"""
    return rules_link(page, rules, name)
