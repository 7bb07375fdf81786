"""The search for the rules that a table plays by."""

import pytest

from presidentlog.analysis.report import report
from presidentlog.analysis.suggest import suggest_for_step
from presidentlog.rules.choosing import parse_options
from tests.support.tables import SECOND_ROUND, table, text


def for_last_line(rules, *lines):
    history = table(rules, *lines).history
    return suggest_for_step(history, len(history.steps) - 1)


@pytest.mark.parametrize(
    ("rules", "lines", "likeliest"),
    [
        ("pa", "Ann: 4, Bob: pass, Cy: 5, Dee: 6, Ann: 7, Bob: 8", "pass_locks=off"),
        ("classic", "Ann: 4, Bob: 4, Dee: 8, Dee: 3", "equal=skip, eight_cut"),
        ("classic", "Ann: 7, Bob: 4", "when_7=lower"),
        ("classic", "Ann: 2, Bob: A", "ranks=2-3-4-5-6-7-8-9-10-J-Q-K-A"),
        ("classic", "Ann: has 8", "ranks=7-8-9-10-J-Q-K-A"),
        ("classic", "Ann: 5 5, Bob: 9 JK", "jokers=2, wild=joker"),
        ("classic", "Ann: 4, Bob: 9, Ann: 10", "when_9=turns"),
        ("classic", "Ann: 6 6 6 6, all pass, Ann: 9, Bob: 5", "revolution"),
        ("daifugo", "Ann: 7, Ann: gives 4 to Bob", "when_7=gives"),
        ("classic, when_5=skips+turns", "Ann: 5, Dee: 9", "when_5=turns"),
        (
            "classic",
            "Ann: K, Bob: 10, Bob: 7, Cy: 4, Dee: 5, Bob: 6",
            "when_5=skips, when_7=lower, when_10=any_pile+wins",
        ),
    ],
)
def test_the_likeliest_of_the_smallest_changes_comes_first_and_every_offer_works(rules, lines, likeliest):
    suggestion = report("-", text(rules, *lines.split(", ")), suggest=True).suggestion
    assert suggestion.changes[0] == parse_options(likeliest)
    assert suggestion.message.startswith("This game is legal with ")
    assert 1 <= len(suggestion.offers) <= 3
    for changes in suggestion.changes:
        options = parse_options(rules.partition(",")[2]) | changes
        assert len(changes) == len(suggestion.changes[0])
        assert not table(
            ", ".join([rules.partition(",")[0], *map("=".join, options.items())]), *lines.split(", ")
        ).flagged


def test_each_offer_is_a_sentence():
    sentences = [offer.sentence for offer in for_last_line("party", "Ann: K", "Bob: 10").offers]
    assert sentences[:2] == ["A 10 goes on anything.", "A 10 goes on anything, and wins the trick."]


def test_the_surprise_may_come_a_turn_later():
    assert for_last_line("classic", "Ann: 5", "Bob: 10", "Bob: 4").changes[0] == {"when_10": "wins"}
    adopted = for_last_line("classic, when_10=any_pile", "Ann: K", "Bob: 10", "Bob: 4")
    assert adopted.changes == [{"when_10": "any_pile+wins"}]


def test_earlier_rounds_are_evidence():
    earlier = ("Ann: 5", "Bob: 10", "Cy: J", *SECOND_ROUND)
    assert {"when_10": "any_pile+wins"} not in for_last_line("classic", *earlier, "Ann: K", "Bob: 10").changes
    only_now = for_last_line("classic", *earlier, "Ann: 5", "Bob: 10", "Bob: 4")
    assert (only_now.changes[:1], "earlier rounds were not played so" in only_now.message) == (
        [{"when_10": "wins"}],
        True,
    )


def test_a_slip_that_was_let_stand_is_no_obstacle():
    suggestion = for_last_line("classic", "Ann: 4 9", "Bob: K", "Cy: 10")
    assert suggestion.changes[0] == {"when_10": "any_pile"}


def test_where_nothing_helps_the_table_can_do_without_a_referee():
    suggestion = report("-", text("kamikaze", "Ann: pass"), suggest=True).suggestion
    assert (suggestion.offers, suggestion.message) == ((), "No change of up to 3 options makes this game legal.")
    assert suggestion.last_resort.options == {"referee": "off"}
    assert for_last_line("kamikaze, decks=2", "Ann: 777777777").last_resort is None


def test_a_likely_pair_of_rules_comes_before_one_far_fetched_rule():
    lines = ("Ann: 5", "Bob: 10", "Bob: 4", "Cy: 7", "Dee: 10", "Dee: 7", "Ann: 4")
    assert for_last_line("classic, when_10=wins", *lines).changes[0] == parse_options(
        "when_7=lower, when_10=any_pile+wins"
    )


def test_the_offers_explain_a_surprise_in_different_ways():
    changes = for_last_line("classic", "Ann: 6", "Bob: 5").changes
    assert changes == [{"when_5": "any_pile"}, {"when_6": "lower"}, {"when_6": "revolution"}]
