"""Answers about many games."""

from typing import Annotated, NamedTuple

from presidentlog.json_form import Sent
from presidentlog.league.careers import Career, Order
from presidentlog.league.seasons import Season
from presidentlog.league.summary import Summary
from presidentlog.rules.ruleset import Rules


class Standings(NamedTuple):
    players: list[Career]
    since: str | None
    until: str | None
    season: str | None
    sort: Order
    nights: Annotated[list[str | None], "That each player's `race` goes by. Forty at most. Null is for undated games."]
    terms: Annotated[Season | None, "If the season was set up."]


class PlacingView(NamedTuple):
    name: str
    place: int | None


class RoundBehind(NamedTuple):
    game: Annotated[str | None, "If this token opens it."]
    title: str | None
    date: str | None
    round: int
    place: int | None
    points: int
    penalty: int
    dropped: bool
    placings: list[PlacingView]


class RoundsBehind(NamedTuple):
    rounds: list[RoundBehind]  # the newest first
    total: int
    next: int | None


class Seasons(NamedTuple):
    seasons: list[Season]  # those that were set up, the latest first
    others: Annotated[list[str], "Names in games' `Season` headers that were never set up."]
    shown_first: Annotated[str | None, "Of those that were set up, the last to have begun. It may have ended."]


class Merge(NamedTuple):
    name: str
    into: str


class Renamed(NamedTuple):
    games: int
    left: Annotated[list[str], "Games that keep the old name, which counts as the new one."]


class NightOutline(NamedTuple):
    date: str
    tables: int


class NightTable(NamedTuple):
    game: Summary
    opens: Annotated[bool, "Whether this token opens the game."]

    @property
    def scorer(self) -> Sent[str | None]:
        return self.game.scorer


class Night(NamedTuple):
    date: str
    season: Annotated[str | None, "The one whose points it is scored by."]
    tables: list[NightTable]
    players: list[Career]  # across all the tables, the most points first


class Habits(NamedTuple):
    """Each person is here once, by the name that they count under."""

    players: Annotated[list[str], "Of the latest games, each person once."]
    everyone: Annotated[list[str], "Those and the members, by the alphabet."]
    scorers: list[str]
    rules: Annotated[str, "The last game's."]
    season: Annotated[str, "The one to join. It may be empty."]


class SavedRules(NamedTuple):
    name: str
    rules: Rules


class SavedRulesList(NamedTuple):
    saved: list[SavedRules]


class Merges(NamedTuple):
    merges: list[Merge]


class Nights(NamedTuple):
    nights: list[NightOutline]


class Draw(NamedTuple):
    tables: list[list[str]]
