"""Adds to a game's summary what the club says of it, and its log does not."""

from presidentlog.league.scoring import Scoring
from presidentlog.league.summary import Summary
from presidentlog.store import members, standings
from presidentlog.store.database import Database


def as_listed(db: Database, game: Summary, scoring: Scoring) -> Summary:
    return game._replace(
        season_points=_season_points(db, game, scoring),
        scorer=members.scorer_of(db, game.id),
    )


def _season_points(db: Database, game: Summary, scoring: Scoring) -> dict[str, int] | None:
    season = scoring.with_points(game.season, game.date, game.archived)
    if not season:
        return None
    totals = scoring.totals(standings.outcomes_in(db, game.id), season)
    return {name: totals[name] for name in game.players}
