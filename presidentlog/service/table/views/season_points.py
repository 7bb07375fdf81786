"""A season's points at one table. A tap costs only its own round, and that once for all who follow it."""

from collections import Counter
from typing import NamedTuple

from presidentlog.answers.table import SeasonScores
from presidentlog.engine.steps import Step
from presidentlog.league.outcomes import outcomes_of
from presidentlog.league.scoring import Scoring
from presidentlog.league.seasons import Season
from presidentlog.league.summary import scoring_season
from presidentlog.log.game_view import GameView


class _EarlierRounds(NamedTuple):
    last_step: Step  # a correction to any of them makes it anew
    counted_for: tuple[int, Season, Scoring]  # first, the round that they come before
    totals: Counter[str]


def season_scores(game: GameView, scoring: Scoring) -> SeasonScores:
    """All None, unless the game's season has points by place."""
    if not scoring.seasons:
        return SeasonScores()
    return game.shared((game.history, scoring), lambda: _counted(game, scoring))


def _counted(game: GameView, scoring: Scoring) -> SeasonScores:
    season = scoring_season(game, scoring)
    if not season:
        return SeasonScores()
    number = game.history.state.round.number
    latest = outcomes_of(game.history, number)
    earlier = _earlier_totals(game, scoring, season)
    added = scoring.totals(latest.values(), season)
    points = {name: earlier[name] + added[name] for name in game.history.state.table.names if name}
    gains = scoring.gains(latest[number], season) if number in latest else {}
    return SeasonScores(season.name, points, gains)


def _earlier_totals(game: GameView, scoring: Scoring, season: Season) -> Counter[str]:
    history = game.history
    number = history.state.round.number
    last_step = history.steps[history.starts[-1] - 1]
    counted_for = (number, season, scoring)
    known = game.memo.get(_EarlierRounds)
    if isinstance(known, _EarlierRounds) and known.last_step is last_step and known.counted_for == counted_for:
        return known.totals
    outcomes = (outcome for each, outcome in outcomes_of(history).items() if each < number)
    totals = scoring.totals(outcomes, season)
    game.memo[_EarlierRounds] = _EarlierRounds(last_step, counted_for, totals)
    return totals
