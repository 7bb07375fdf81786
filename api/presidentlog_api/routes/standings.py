from presidentlog.answers.league import RoundsBehind, Seasons, Standings
from presidentlog.inputs import GameFilter
from presidentlog.league.careers import Order
from presidentlog.league.figures import Figure
from presidentlog.league.insights import Insights
from presidentlog.service.caller import NO_PART, Caller
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import bearer, identify, service, views
from presidentlog_schemas import club_requests

blueprint = Blueprint("standings", "For the owner, a member, or a link that the owner has shared.", public=True)


@blueprint.get("/standings")
@blueprint.query(club_requests.StandingsQuery)
@blueprint.answers(200)
def get_standings(wanted: GameFilter, sort: Order) -> Standings:
    """The league table

    With a shared link, the query narrows the period that the link was made for.
    """
    _, period = _admitted(wanted)
    return views().standings.table(period, sort)


@blueprint.get("/standings/rounds")
@blueprint.query(club_requests.FigureQuery)
@blueprint.answers(200)
def list_rounds_behind(
    name: str, wanted: GameFilter, figure: Figure, against: str | None, after: int, limit: int
) -> RoundsBehind:
    """The rounds behind one of a player's figures, the newest first"""
    reader, period = _admitted(wanted)
    return views().standings.rounds(reader, name, period, figure, against, after, limit)


@blueprint.get("/standings/insights")
@blueprint.query(club_requests.PlayerQuery)
@blueprint.answers(200)
def get_insights(name: str, wanted: GameFilter) -> Insights:
    """A player's luck, places lost, results by starting title, and nemesis"""
    _, period = _admitted(wanted)
    return views().standings.insights(name, period)


@blueprint.get("/seasons")
@blueprint.answers(200)
def list_seasons() -> Seasons:
    """The seasons, the latest first"""
    _, period = _admitted(GameFilter())
    return views().standings.seasons(period)


def _admitted(wanted: GameFilter) -> tuple[Caller, GameFilter]:
    """Who asks, and as much of the period as they may read."""
    if (shared := service().tokens.standings_period(bearer())) is not None:
        return NO_PART, views().standings.narrowed(shared, wanted)
    reader = identify()
    reader.must_belong()
    return reader, wanted
