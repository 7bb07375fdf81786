"""The rounds behind a figure of the league table."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, assert_never, get_args

from presidentlog.league.careers import nights_that_count
from presidentlog.league.outcomes import CountedRound, Placing, person
from presidentlog.league.seasons import Season, points_for
from presidentlog.league.tallies import FORM_ROUNDS, is_last, with_risers
from presidentlog.words import name_key

Figure = Literal[
    "points", "rounds", "points_per_round", "firsts", "lasts", "form", "rating", "penalties", "rises", "streak",
    "best_streak", "ahead", "behind",
]  # fmt: skip
FIGURES: tuple[Figure, ...] = get_args(Figure)


class Share(NamedTuple):
    """One player's part in a round."""

    round: CountedRound
    placing: Placing | None  # None if all that they have in it is a penalty
    points: int
    penalty: int
    rose: bool
    people: dict[str, Placing]  # everyone in the round, by key
    is_dropped: bool = False  # its night is not among the season's best

    @property
    def place(self) -> int | None:
        return self.placing.known_place if self.placing else None


def shares_of(key: str, rounds: Iterable[CountedRound], merged: Mapping[str, str], season: Season) -> list[Share]:
    shares, by_night = [], Counter[str]()
    for round, people, riser in with_risers(rounds, merged):
        placing = people.get(key)
        points = points_for(placing, season.points) if placing else 0
        penalty = sum(each for name, each in round.penalties.items() if name_key(person(name, merged)) == key)
        if placing:
            by_night[round.date] += points
        if placing or penalty:
            shares.append(Share(round, placing, points, penalty, riser == key, people))
    counting = nights_that_count(by_night, season)
    return [each._replace(is_dropped=bool(each.placing) and each.round.date not in counting) for each in shares]


def behind(figure: Figure, shares: list[Share], opponent: str = "") -> list[Share]:
    """`shares` are all of a player's, the oldest first. `opponent` is a key, for `ahead` and `behind`."""
    played = [(share, share.placing) for share in shares if share.placing]
    met = [(share, ours, share.people[opponent]) for share, ours in played if opponent in share.people]
    match figure:
        case "points" | "points_per_round":
            return shares
        case "rounds" | "rating":
            return [share for share, _ in played]
        case "firsts":
            return [share for share in shares if share.place == 1]
        case "lasts":
            return [share for share, ours in played if is_last(ours, share.round)]
        case "form":
            return [share for share, _ in played[-FORM_ROUNDS:]]
        case "penalties":
            return [share for share in shares if share.penalty]
        case "rises":
            return [share for share in shares if share.rose]
        case "streak":
            return _streaks(share for share, _ in played)[-1]
        case "best_streak":
            return max(_streaks(share for share, _ in played), key=len)
        case "ahead":
            return [share for share, ours, theirs in met if ours.is_ahead_of(theirs)]
        case "behind":
            return [share for share, ours, theirs in met if theirs.is_ahead_of(ours)]
        case _:
            assert_never(figure)


def _streaks(played: Iterable[Share]) -> list[list[Share]]:
    """Every run of first places. The last is the one that is still going, and may be empty."""
    streaks: list[list[Share]] = [[]]
    for share in played:
        if share.place == 1:
            streaks[-1].append(share)
        elif streaks[-1]:
            streaks.append([])
    return streaks
