from presidentlog.answers.access import SharedLink
from presidentlog.answers.league import Merges, Renamed, SavedRules, SavedRulesList
from presidentlog.inputs import GameFilter
from presidentlog.league.careers import Career
from presidentlog.league.seasons import Season
from presidentlog.rules.ruleset import Rules
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import caller, commands, views
from presidentlog_api.links import shared_link
from presidentlog_schemas import club_requests, requests

blueprint = Blueprint("history", "Players, seasons and saved rules, across games. Only the owner changes them.")


@blueprint.post("/standings/links")
@blueprint.body(club_requests.ShareRequest)
@blueprint.answers(201)
def share_standings(page: str, wanted: GameFilter) -> SharedLink:
    """Make a read-only link to the standings"""
    return shared_link(page, "standings", commands().links.share_standings(caller(), wanted))


@blueprint.delete("/standings/links")
@blueprint.response(204)
def unshare_standings() -> None:
    """Revoke every link to the standings"""
    commands().links.unshare_standings(caller())


@blueprint.get("/player")
@blueprint.query(club_requests.PlayerQuery)
@blueprint.answers(200)
def get_player(name: str, wanted: GameFilter) -> Career:
    """One player's record (owner or member)"""
    return views().standings.player(caller(), name, wanted)


@blueprint.post("/merges")
@blueprint.body(club_requests.MergeRequest)
@blueprint.response(204)
def merge_players(name: str, into: str) -> None:
    """Count one spelling of a name as another. Merging a name into itself undoes that"""
    commands().league.merge(caller(), name, into)


@blueprint.get("/merges")
@blueprint.answers(200)
def list_merges() -> Merges:
    """The spellings that count as another name"""
    return Merges(views().league.merges(caller()))


@blueprint.delete("/merges")
@blueprint.query(requests.NameQuery)
@blueprint.response(204)
def undo_merge(name: str) -> None:
    """Set a merged spelling apart again"""
    commands().league.unmerge(caller(), name)


@blueprint.post("/renamings")
@blueprint.body(club_requests.RenameRequest)
@blueprint.answers(201)
def rename_player(name: str, to: str) -> Renamed:
    """Rename a player in every game, and in their member's link"""
    return commands().renaming.rename(caller(), name, to)


@blueprint.post("/seasons")
@blueprint.body(club_requests.SeasonRequest)
@blueprint.answers(201)
def save_season(season: Season) -> Season:
    """Set a season up, in place of any with that name

    It holds the games whose `Season` header names it, and those with no such header that fall within its dates.
    """
    return commands().league.save_season(caller(), season)


@blueprint.delete("/seasons")
@blueprint.query(requests.NameQuery)
@blueprint.response(204)
def remove_season(name: str) -> None:
    """Forget a season's dates and scoring. Its games stay"""
    commands().league.remove_season(caller(), name)


@blueprint.get("/saved-rules")
@blueprint.answers(200)
def list_saved_rules() -> SavedRulesList:
    """The rules that this table has saved by name (owner or scorer)"""
    return SavedRulesList(views().league.saved_rules(caller()))


@blueprint.post("/saved-rules")
@blueprint.body(requests.SavedRulesRequest)
@blueprint.answers(201)
def save_rules(name: str, rules: Rules) -> SavedRules:
    """Save rules by name"""
    return commands().league.save_rules(caller(), name, rules)


@blueprint.delete("/saved-rules")
@blueprint.query(requests.NameQuery)
@blueprint.response(204)
def remove_saved_rules(name: str) -> None:
    """Forget saved rules. Games that used them keep their own copy"""
    commands().league.remove_rules(caller(), name)
