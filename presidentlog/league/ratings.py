"""Ratings, which weigh whom a player finished ahead of."""

from collections.abc import Iterable, Mapping

from presidentlog.league.outcomes import CountedRound
from presidentlog.league.tallies import people_in

# Each round's rating hangs on all before it. Over every round ever played, one old correction would take seconds.
RATED_ROUNDS = 500
CHARTED_ROUNDS = 100

Ratings = dict[str, list[float]]  # by a player's key, after each of their latest rounds


def rated(rounds: Iterable[CountedRound], merged: Mapping[str, str]) -> Ratings:
    """A rating is what the player's skill very probably exceeds. It starts at 0."""
    from openskill.models import PlackettLuce, PlackettLuceRating  # slow to import

    model = PlackettLuce()
    skills: dict[str, PlackettLuceRating] = {}
    ratings: Ratings = {}
    for finished in rounds:
        people = people_in(finished.placings, merged)
        teams = [[skills.get(key) or model.rating()] for key in people]
        if len(people) > 1:
            teams = model.rate(teams, ranks=[placing.middle_place for placing in people.values()])
        for key, (skill,) in zip(people, teams, strict=True):
            skills[key] = skill
            ratings.setdefault(key, []).append(round(skill.mu - 3 * skill.sigma, 2))
    return {key: series[-CHARTED_ROUNDS:] for key, series in ratings.items()}
