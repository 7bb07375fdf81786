"""What one game's rounds are worth in its season. The game's own scores never hang on this."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from presidentlog.league.outcomes import Outcome
from presidentlog.league.seasons import Season, points_for, season_on
from presidentlog.league.store_log import StoreLog
from presidentlog.league.tallies import people_in
from presidentlog.words import name_key


class Scoring(NamedTuple):
    """All of a club's own that bears on it."""

    seasons: Mapping[str, Season]  # by `name_key`
    merged: Mapping[str, str]

    def season_of(self, named: str, day: str | None) -> Season | None:
        """For a game with this `Season` header, which may be empty, and this date."""
        if named:
            return self.seasons.get(name_key(named), Season(named))
        return season_on(day, self.seasons.values()) if day else None

    def with_points(self, named: str, day: str | None, is_archived: bool) -> Season | None:
        """The game's season, if the game counts and the season has points by place."""
        season = self.season_of(named, day)
        return season if season and season.points and not is_archived else None

    def gains(self, outcome: Outcome, season: Season) -> dict[str, int]:
        """By the names in the game, as the league counts a round's places."""
        counted = people_in(outcome.placings, self.merged).values()
        return {each.name: points_for(each, season.points) if each in counted else 0 for each in outcome.placings}

    def totals(self, outcomes: Iterable[Outcome], season: Season) -> Counter[str]:
        """Likewise, over many rounds and with their penalties."""
        totals = Counter[str]()
        for outcome in outcomes:
            totals.update(self.gains(outcome, season))
            totals.update(outcome.penalties)
        return totals


NO_SCORING = Scoring({}, {})


def scoring_of(store_log: StoreLog) -> Scoring:
    return Scoring(store_log.seasons, store_log.merged)
