from presidentlog.answers.access import SharedLink
from presidentlog.answers.league import SavedRules, Standings
from presidentlog.inputs import GameFilter
from presidentlog.league.careers import Career
from presidentlog.rules.ruleset import Rules
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import bearer, caller, commands, identify, service, views
from presidentlog_api.links import shared_link
from presidentlog_schemas import access, league, requests

blueprint = Blueprint("history", "Players and saved rules, across games. All of these are the owner's.")
standings_blueprint = Blueprint("standings", "For the owner, or for a link that the owner has shared.", public=True)


@standings_blueprint.get("/standings")
@standings_blueprint.query(requests.Period)
@standings_blueprint.answers(200, league.Standings)
def get_standings(wanted: GameFilter) -> Standings:
    """Every player's record, the best rating first

    A shared link reads the period that it was made for, whatever the query says.
    """
    shared_period = service().tokens.standings_period(bearer())
    if shared_period is None:
        identify().must_own()
    return views().league.standings(shared_period or wanted)


@blueprint.post("/standings/links")
@blueprint.body(requests.ShareRequest)
@blueprint.answers(201, access.SharedLink)
def share_standings(page: str, wanted: GameFilter) -> SharedLink:
    """Make a read-only link to the standings"""
    return shared_link(page, "standings", commands().links.share_standings(caller(), wanted))


@blueprint.delete("/standings/links")
@blueprint.response(204)
def unshare_standings() -> None:
    """Revoke every link to the standings"""
    commands().links.unshare_standings(caller())


@blueprint.get("/player")
@blueprint.query(requests.PlayerQuery)
@blueprint.answers(200, league.Career)
def get_player(name: str, wanted: GameFilter) -> Career:
    """One player's record"""
    return views().league.player(caller(), name, wanted)


@blueprint.post("/merges")
@blueprint.body(requests.MergeRequest)
@blueprint.response(204)
def merge_players(name: str, into: str) -> None:
    """Count one spelling of a name as another. Merging a name into itself undoes that"""
    commands().league.merge(caller(), name, into)


@blueprint.get("/saved-rules")
@blueprint.answers(200, league.SavedRulesList)
def list_saved_rules() -> list[SavedRules]:
    """The rules that this table has saved by name"""
    return views().league.saved_rules(caller())


@blueprint.post("/saved-rules")
@blueprint.body(requests.SavedRulesRequest)
@blueprint.answers(201, league.SavedRules)
def save_rules(name: str, rules: Rules) -> SavedRules:
    """Save rules by name"""
    return commands().league.save_rules(caller(), name, rules)


@blueprint.delete("/saved-rules")
@blueprint.query(requests.NameQuery)
@blueprint.response(204)
def remove_saved_rules(name: str) -> None:
    """Forget saved rules. Games that used them keep their own copy"""
    commands().league.remove_rules(caller(), name)
