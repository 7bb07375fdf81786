"""Answers about many games."""

from typing import NamedTuple

from presidentlog.inputs import GameFilter
from presidentlog.league.careers import Career, Order
from presidentlog.league.figures import Share
from presidentlog.league.outcomes import Placing
from presidentlog.league.seasons import Season
from presidentlog.league.summary import Summary
from presidentlog.rules.ruleset import Rules


class Standings(NamedTuple):
    players: list[Career]
    period: GameFilter
    order: Order
    nights: list[str | None]  # that each player's `race` goes by. None is for undated games
    terms: Season | None  # if the season was set up


class RoundBehind(NamedTuple):
    share: Share
    game: Summary | None  # if the caller may open it

    @property
    def date(self) -> str | None:
        return self.share.round.date or None

    @property
    def placings(self) -> list[Placing]:
        return sorted(self.share.round.placings, key=lambda each: each.middle_place)

    @property
    def game_id(self) -> str | None:
        return self.game.id if self.game else None

    @property
    def title(self) -> str | None:
        return self.game.title if self.game else None


class RoundsBehind(NamedTuple):
    rounds: list[RoundBehind]  # the newest first
    total: int
    next: int | None


class Seasons(NamedTuple):
    seasons: list[Season]  # those that were set up, the latest first
    others: list[str]  # names in games' headers that were not


class Merge(NamedTuple):
    name: str
    into: str


class Renamed(NamedTuple):
    games: int
    left: list[str]  # the games that keep the old name, which counts as the new one


class NightOutline(NamedTuple):
    date: str
    tables: int


class NightTable(NamedTuple):
    game: Summary
    opens: bool  # for the caller


class Night(NamedTuple):
    date: str
    season: str | None
    tables: list[NightTable]
    players: list[Career]  # across all the tables, the most points first


class Habits(NamedTuple):
    """Each person is here once, by the name that they count under."""

    players: list[str]  # of the latest games, the latest first
    everyone: list[str]  # those and the members, by the alphabet
    scorers: list[str]
    rules: str
    season: str


class SavedRules(NamedTuple):
    name: str
    rules: Rules

    @property
    def as_text(self) -> str:
        return str(self.rules)
