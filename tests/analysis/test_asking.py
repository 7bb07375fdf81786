"""The judge's whole answer: the rules' name, the one sentence, and what would go."""

import random
from itertools import product

import pytest

from presidentlog.analysis.asking import ask
from presidentlog.analysis.other_answer import suggest_for_question
from presidentlog.errors import UnreadableError
from presidentlog.rules.choosing import parse_options, parse_rules
from presidentlog.rules.handout import differences, the_rest
from presidentlog.rules.judging import read_question
from presidentlog.rules.naming import name_of_rules
from presidentlog.rules.ready_made import READY_MADE
from presidentlog.rules.rulebooks import RULEBOOKS
from presidentlog.rules.sheet import rule_sheet


def question(rules, pile, cards, revolution=False):
    return read_question(parse_rules(rules), cards, filter(None, pile.split(",")), revolution), parse_rules(rules)


def asked(rules, pile, cards, players=None, revolution=False):
    return ask(*question(rules, pile, cards, revolution), players, may_be_won=True)


@pytest.mark.parametrize(
    ("rules", "pile", "would_go"),
    [
        ("pa, equal=forbid", "9 9", "A pair of 10s or better, one joker, K♥, AK-47, or 666."),
        ("pa", "4 4 4", "Three 5s or better, K♥, AK-47, 666, or a pair of jokers."),
        ("classic", "A", "A 2."),
        ("classic", "2", "Nothing."),
        ("party", "9 9", "A pair of 9s or better, or one 2."),
        ("party", "3", "Any card."),
        ("trou_du_cul", "9, 9", "A 9."),
        ("arschloch", "K K", "A pair of aces."),
        ("daifugo", "JK", "3♠."),
        ("daifugo", "5S, 9S", "A 10 or better in ♠, or a joker."),
        ("daifugo", "5 5 5 5", "Four 4s or lower."),
        ("daifugo", "4H 5H 6H 7H 8H 9H 10H", "A sequence from 5 to J or better in one suit."),
        ("kamikaze", "4H 5S 6H", "A run from 5 to 7 or better."),
        ("dalmuti", "7 7 7", "Three 6s or lower."),
        ("classic, when_10=any_pile+wins", "K K", "A pair of aces or better, or any number of 10s."),
        ("classic, bigger_sets", "K K", "A pair of aces or better, or any larger set."),
        ("classic, when_7=lower, jokers=2", "7", "A 6 or lower, or a joker."),
        ("classic, suits=D-C-H-S", "9C", "A 10 or better, 9♥, or 9♠."),
        ("classic, when_2=resets", "2 2", "Any pair."),
        ("classic", "?", None),
        ("classic", "", None),
    ],
)
def test_what_would_go(rules, pile, would_go):
    assert asked(rules, pile, "?").grounds.would_go == would_go


@pytest.mark.parametrize("name", [*RULEBOOKS, *(each.name for each in READY_MADE)])
def test_every_verdict_has_one_sentence_of_its_own_rule(name):
    rules, rng = parse_rules(name), random.Random(name)
    sheet, deck, seen = {rule.id: rule.text for rule in rule_sheet(rules)}, rules.deck(4).cards, set()
    for _, sizes in product(range(60), product((1, 2), repeat=2)):
        top, cards = (" ".join(deck[at : at + size]) for size in sizes for at in [rng.randrange(len(deck) - 1)])
        try:
            judgement, _, grounds, _ = asked(name, top, cards)
        except UnreadableError:
            continue
        seen.add(judgement.code)
        assert grounds.rule_text in sheet[judgement.rule]
        assert (grounds.rule_text.count(". "), grounds.rule_text[-1]) == (0, ".")
    assert {None, "too_low", "wrong_shape"} <= seen


@pytest.mark.parametrize(
    ("rules", "pile", "cards", "players", "message"),
    [
        ("classic", "", "7 7 7 7 7", None, "The deck has only four 7s."),
        ("classic, equal=allow", "7 7 7", "7 7 7", None, "The deck has only four 7s."),
        ("pa", "KH", "KH", 4, "The deck has only one K♥."),
        ("pa", "", "K K K K", 4, "The deck has only three kings besides K♥."),
        ("arschloch", "", "5", None, "The deck has no 5s."),
        ("dalmuti", "", "1 1", None, "The deck has only one 1."),
    ],
)
def test_the_pile_and_the_play_are_counted_against_the_deck(rules, pile, cards, players, message):
    judgement = asked(rules, pile, cards, players).judgement
    assert (judgement.legal, judgement.code, judgement.message) == (False, "card_exhausted", message)


def test_a_second_deck_is_a_condition_until_the_players_are_counted():
    assert [asked("pa", "KH", "KH", players).only_if for players in (None, 9)] == ["two decks are used", None]


def test_a_won_trick_and_a_revolution_are_answered():
    won = asked("daifugo", "8", "9")
    assert (won.judgement.legal, won.grounds.rule_text) == (False, "A set of 8s wins the trick at once.")
    assert [asked("daifugo", "9", "5", revolution=way).judgement.legal for way in (False, True)] == [False, True]


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        ("classic", "President"),
        ("trou_du_cul", "Trou du cul"),
        ("trou_du_cul, twos=plain, target=11", "Trou du cul, with 2 changes"),
        ("classic, later_lead=last, exchange=2-1, reseat=off", "President, with 3 changes"),
        ("daifugo_5_7_10, when_10=none", "Daifugō, with 2 changes"),
    ],
)
def test_rules_go_by_the_name_of_what_they_started_from(rules, name):
    assert str(name_of_rules(parse_rules(rules))) == name


def test_a_changed_ready_made_set_says_what_was_changed_and_keeps_its_own_powers():
    rules = parse_rules("daifugo_5_7_10, eleven_back")
    heading, (line,) = differences(rules)
    assert (heading, "jacks" in line) == ("What differs from the usual Daifugō 5-7-10", True)
    assert any(line.startswith("A 7 makes you hand") for section in the_rest(rules) for line in section.lines)


@pytest.mark.parametrize(
    ("rules", "pile", "cards", "likeliest"),
    [
        ("classic", "9", "9", "equal=allow"),
        ("classic", "7", "4", "when_7=lower"),
        ("classic", "K K", "10", "when_10=any_pile"),
        ("trou_du_cul", "9", "9", "equal=forbid, when_match=none"),
        ("daifugo", "8", "9", "eight_cut=off"),
    ],
)
def test_the_likeliest_rule_that_turns_the_answer_is_offered_first(rules, pile, cards, likeliest):
    suggestion = suggest_for_question(*question(rules, pile, cards), 4)
    assert suggestion.changes[0] == parse_options(likeliest)
    was_legal = asked(rules, pile, cards).judgement.legal
    assert all(asked(offer.rules, pile, cards).judgement.legal != was_legal for offer in suggestion.offers)
