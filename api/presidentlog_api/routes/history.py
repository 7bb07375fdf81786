from typing import Any

from presidentlog.rules.choosing import parse_rules, with_options
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import bearer, caller, identify, service
from presidentlog_api.links import shared_link
from presidentlog_api.routes import Args
from presidentlog_schemas import games, history, requests

blueprint = Blueprint("history", "Players and saved rules, across games. All of these are the owner's.")
standings_blueprint = Blueprint("standings", "For the owner, or for a link that the owner has shared.", public=True)


@standings_blueprint.get("/standings")
@standings_blueprint.query(requests.Period)
@standings_blueprint.response(200, history.Standings)
def standings(query: Args) -> Any:
    """Every player's record, the best rating first

    A shared link reads the period that it was made for, whatever the query says.
    """
    period = service().access.shared(bearer())
    if period is None:
        identify().must_own()
        period = query["filter"]
    return {"players": service().league.standings(period), **period._asdict()}


@blueprint.post("/standings/links")
@blueprint.body(requests.ShareRequest)
@blueprint.response(201, games.SharedLink)
def share(body: Args) -> Any:
    """Make a read-only link to the standings"""
    token = service().access.share(caller(), body["filter"])
    return shared_link(body["page"], "standings", token)


@blueprint.delete("/standings/links")
@blueprint.response(204)
def unshare() -> None:
    """Revoke every link to the standings"""
    service().access.unshare(caller())


@blueprint.get("/player")
@blueprint.query(requests.PlayerQuery)
@blueprint.response(200, history.Career)
def player(query: Args) -> Any:
    """One player's record"""
    return service().league.player(caller(), query["name"], query["filter"])


@blueprint.post("/merges")
@blueprint.body(requests.MergeRequest)
@blueprint.response(204)
def merge(body: Args) -> None:
    """Count one spelling of a name as another. Merging a name into itself undoes that"""
    service().league.merge(caller(), **body)


@blueprint.get("/saved-rules")
@blueprint.response(200, history.SavedRulesList)
def saved_rules() -> Any:
    """The rules that this table has saved by name"""
    return {
        "saved": [{"name": name, "rules": str(rules)} for name, rules in service().league.saved_rules(caller()).items()]
    }


@blueprint.post("/saved-rules")
@blueprint.body(requests.SavedRulesRequest)
@blueprint.response(201, history.SavedRules)
def save_rules(body: Args) -> Any:
    """Save rules by name"""
    rules = with_options(parse_rules(body["rules"]), body["options"])
    return {"name": service().league.save_rules(caller(), body["name"], rules), "rules": str(rules)}


@blueprint.delete("/saved-rules")
@blueprint.query(requests.NameQuery)
@blueprint.response(204)
def remove_rules(query: Args) -> None:
    """Forget saved rules. Games that used them keep their own copy"""
    service().league.remove_rules(caller(), query["name"])
