"""Ratings, which weigh whom a player finished ahead of."""

from collections.abc import Iterable, Mapping

from presidentlog.league.outcomes import CountedRound
from presidentlog.league.tallies import people_in

# Each round's rating hangs on all before it. Over every round ever played, one old correction would take seconds.
RATED_ROUNDS = 500
CHARTED_ROUNDS = 100

# The scale is that of chess: 400 more is ten to one to finish ahead, and beating an equal gains about 5.
_FIRST_RATING = 1500
_LUCK = 116
# It is the same for everybody, always, and small beside the luck. So no round can lift a player past one who was
# rated as high and did as well, at any table of up to 75.
_DOUBT = 40

Ratings = dict[str, list[int]]  # by a player's key, after each of their latest rounds


def rated(rounds: Iterable[CountedRound], merged: Mapping[str, str]) -> Ratings:
    """A round counts as a win, a loss or a draw against each of the others in it."""
    from openskill.models import BradleyTerryFull  # slow to import

    model = BradleyTerryFull(mu=_FIRST_RATING, sigma=_DOUBT, beta=_LUCK, tau=0)
    skills: dict[str, float] = {}
    ratings: Ratings = {}
    for finished in rounds:
        people = people_in(finished.placings, merged)
        teams = [[model.rating(mu=skills.get(key))] for key in people]
        if len(people) > 1:
            teams = model.rate(teams, ranks=[placing.middle_place for placing in people.values()])
        for key, (skill,) in zip(people, teams, strict=True):
            skills[key] = skill.mu
            ratings.setdefault(key, []).append(round(skill.mu))
    return {key: series[-CHARTED_ROUNDS:] for key, series in ratings.items()}
