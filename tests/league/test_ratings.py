from hypothesis import given
from hypothesis import strategies as st

from presidentlog.league.outcomes import CountedRound, Placing
from presidentlog.league.ratings import rated
from tests.support.club import evening, figures

OTHERS = [f"p{number}" for number in range(14)]


def round_of(levels):
    """`levels` has groups of players who are level with one another, the best first."""
    placings = []
    for level in filter(None, levels):
        above = len(placings)
        placings += [Placing(name, above + 1, above + len(level)) for name in level]
    return CountedRound("game", "", 1, placings, {})


@st.composite
def rounds(draw, gaps):
    """Ann and Bob play in both or neither, and he is one of `gaps` levels behind her."""
    level_of = draw(st.dictionaries(st.sampled_from(OTHERS), st.integers(0, 15), min_size=1))
    if draw(st.integers(0, 3)):
        level_of["ann"] = draw(st.integers(0, 15))
        level_of["bob"] = level_of["ann"] + draw(gaps)
    levels = [[name for name, level in level_of.items() if level == each] for each in range(20)]
    return [round_of(levels)] * draw(st.sampled_from([1, 1, 2, 10]))


def both_ratings(runs):
    ratings = rated([each for run in runs for each in run], {})
    return zip(ratings.get("ann", []), ratings.get("bob", []), strict=True)


@given(st.lists(rounds(st.integers(1, 3)), max_size=8))
def test_of_two_who_played_the_same_rounds_one_who_was_always_behind_is_rated_lower(runs):
    assert all(ann > bob for ann, bob in both_ratings(runs))


@given(st.lists(rounds(st.integers(0, 1)), max_size=8))
def test_one_who_was_never_ahead_is_never_rated_higher(runs):
    assert all(ann >= bob for ann, bob in both_ratings(runs))


@given(st.lists(rounds(st.just(0)), max_size=8))
def test_two_who_were_always_level_rate_alike(runs):
    assert all(ann == bob for ann, bob in both_ratings(runs))


def test_forgotten_places_rate_above_those_behind_them_in_whole_numbers(api):
    evening(api, *["Ann, ?, ?, ?, Eve, Flo"] * 10, players="Ann, Bob, Cy, Dee, Eve, Flo")
    rating = figures(api, "rating")
    assert rating["Ann"] > rating["Bob"] == rating["Cy"] == rating["Dee"] > 1500 > rating["Eve"] > rating["Flo"] > 1000
    assert all(each == round(each) for each in rating.values())
