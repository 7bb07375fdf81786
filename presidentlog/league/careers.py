"""Each player's record across games, built up one round at a time."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from presidentlog.league.summary import Placing
from presidentlog.words import name_key

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

CHARTED_ROUNDS = 100


class FinishedRound(NamedTuple):
    date: str
    position: int  # of its game in the store
    round: int
    game: str
    placings: list[Placing]

    @property
    def order(self) -> tuple[str, int, int]:
        """Rounds are counted in this order."""
        return self.date, self.position, self.round


class Rivalry(NamedTuple):
    """In how many rounds a player finished ahead of an opponent, and behind."""

    name: str
    ahead: int
    behind: int


@dataclass
class Career:
    name: str
    games: int = 0
    rounds: int = 0
    points: int = 0
    firsts: int = 0
    lasts: int = 0
    rises: int = 0  # from last place to first, in consecutive rounds of a game
    streak: int = 0  # first places in a row, up to now
    best_streak: int = 0
    place_total: int = 0
    mu: float = 25.0
    sigma: float = 25.0 / 3
    places: list[int] = field(default_factory=list)  # how often first, second and so on
    titles: dict[str, int] = field(default_factory=dict)
    against: dict[str, list[int]] = field(default_factory=dict)  # by opponent: rounds ahead, rounds behind
    ratings: list[float] = field(default_factory=list)  # after each of the latest rounds
    last_game: str = ""
    was_last_in: int = -1  # the round of `last_game` just played, if it ended in last place

    @property
    def rating(self) -> float:
        """What the player's skill very probably exceeds. It starts at 0."""
        return round(self.mu - 3 * self.sigma, 2)

    @property
    def average_place(self) -> float:
        return round(self.place_total / self.rounds, 2)

    @property
    def head_to_head(self) -> list[Rivalry]:
        return [Rivalry(name, ahead, behind) for name, (ahead, behind) in sorted(self.against.items())]


def person(name: str, merged: Mapping[str, str]) -> str:
    """The spelling under which a name is counted."""
    return merged.get(name_key(name), name)


def count_round(finished: FinishedRound, merged: Mapping[str, str], career_of: Callable[[str], Career]) -> None:
    """Adds a round to its players' careers. `career_of` gives the career for a name, a new one if need be."""
    by_person: dict[str, tuple[Career, Placing]] = {}
    for placing in finished.placings:
        name = person(placing.name, merged)
        by_person.setdefault(name_key(name), (career_of(name), placing))
    table = list(by_person.values())
    places = [placing.place for _, placing in table]
    if len(table) > 1:
        model = _model()
        teams = [[model.rating(career.mu, career.sigma)] for career, _ in table]
        for (career, _), (rating,) in zip(table, model.rate(teams, ranks=list(map(float, places))), strict=True):
            career.mu, career.sigma = rating.mu, rating.sigma
    for career, placing in table:
        _count_place(career, finished, placing, is_last=placing.place == len(finished.placings))
        for other, theirs in table:
            if theirs.place != placing.place:
                career.against.setdefault(other.name, [0, 0])[theirs.place < placing.place] += 1


def _count_place(career: Career, finished: FinishedRound, placing: Placing, is_last: bool) -> None:
    won, same_game = placing.place == 1, career.last_game == finished.game
    career.games += not same_game
    career.rounds += 1
    career.points += placing.points
    career.place_total += placing.place
    career.firsts += won
    career.lasts += is_last
    career.rises += won and same_game and career.was_last_in == finished.round - 1
    career.streak = career.streak + 1 if won else 0
    career.best_streak = max(career.best_streak, career.streak)
    career.places += [0] * (placing.place - len(career.places))
    career.places[placing.place - 1] += 1
    if placing.title:
        career.titles[placing.title] = career.titles.get(placing.title, 0) + 1
    career.ratings = [*career.ratings[1 - CHARTED_ROUNDS :], career.rating]
    career.last_game, career.was_last_in = finished.game, finished.round if is_last else -1


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce  # slow to import

    return PlackettLuce()
