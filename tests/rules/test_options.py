import random
import re

import pytest

from presidentlog.errors import UnreadableError
from presidentlog.rules.choosing import parse_rules, stored_rules
from presidentlog.rules.options import OPTIONS
from presidentlog.rules.rulebooks import RULEBOOKS
from presidentlog.rules.rules_file import read_rules_file
from presidentlog.rules.sheet import examples, rule_sentence, rule_sheet
from tests.support.simulation import random_rules

# Stored games rely on these. They may gain options, and never change.
FIRST_VALUES = (
    "decks=1 jokers=0 deal=all first_lead=dealer_left must_open=off later_lead=first pass_locks=off wild=none "
    "sequences=off kh_as_king=off downfall=off exchange=none tribute=best returns=any reseat=off scoring=2-1 "
    "target=none titles=classic drinks=off drink_words=drink equal=forbid bigger_sets=off twos=plain transparent=none "
    "suit_lock=off foul_finish=off spade_three=off eight_cut=off eleven_back=off four_in_a_row=off revolution=off "
    "jump_in=off ranks=usual suits=none must_play=off own_play=off in_sequences=off wilds_owed=off penalties=none "
    "rounds=none referee=on"
)
RULEBOOK_VALUES = {
    "pa": "decks=auto jokers=2 first_lead=3C later_lead=last pass_locks=on exchange=2-1 returns=worst reseat=on "
    "titles=pa equal=skip four_in_a_row=on",
    "classic": "exchange=1 reseat=on",
    "kamikaze": "deal=even later_lead=dealer_left pass_locks=on scoring=1 titles=winner",
    "party": "first_lead=3C pass_locks=on exchange=2-1 titles=pa equal=skip twos=single four_in_a_row=on",
    "daifugo": "jokers=2 deal=even later_lead=last pass_locks=on wild=joker sequences=on downfall=on exchange=2-1 "
    "scoring=6-4-2 titles=daifugo suit_lock=on foul_finish=on spade_three=on eight_cut=on revolution=on",
    "dalmuti": "jokers=2 wild=joker exchange=2-1 reseat=on scoring=places titles=dalmuti",
}


@pytest.mark.parametrize("name", RULEBOOK_VALUES)
def test_rulebooks_keep_their_values(name):
    with_seating = dict(pair.split("=") for pair in f"{FIRST_VALUES} {RULEBOOK_VALUES[name]}".split())
    assert with_seating.items() <= parse_rules(name).options.items()


def test_an_option_that_a_stored_game_lacks_is_not_taken_from_todays_rulebook():
    assert stored_rules("pa", {"equal": "skip"})["four_in_a_row"] == "off"


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ("clasic", "Did you mean 'classic'"),
        ("pa, revolutoin", "Did you mean 'revolution'"),
        ("pa, equal=skp", "Did you mean 'skip'"),
        ("pa, equal=skip, equal=allow", "twice"),
        ("pa, target=0", "target"),
        ("classic, first_lead=JK", "first_lead"),
        ("classic, first_lead=3", "first_lead"),
        *((f"kamikaze, {o}", o.split("=")[0]) for o in ("revolution", "reseat", "later_lead=last", "first_lead=3C")),
        *((f"kamikaze, {o}", o.split("=")[0]) for o in ("exchange=1", "jokers=1", "scoring=places", "jump_in")),
        *((f"pa, {o}", o.split("=")[0]) for o in ("wild=3", "transparent=7", "bigger_sets", "sequences")),
        *((f"dalmuti, {o}", o.split("=")[0]) for o in ("twos=clear", "jokers=0", "foul_finish", "revolution")),
        ("daifugo, wild=5", "wild"),
        ("classic, wild=8, eight_cut", "two jobs"),
        ("classic, wild=3, twos=clear, revolution", "two jobs"),
        ("classic, suit_lock, bigger_sets", "suit_lock"),
        ("party, suit_lock", "suit_lock"),
        ("classic, wild=joker", "needs jokers"),
        ("classic, spade_three", "needs jokers"),
        ("classic, must_open", "first_lead"),
        ("classic, kh_as_king", "kh_as_king"),
    ],
)
def test_rules_with_no_clear_meaning_are_refused_by_name(rules, named):
    with pytest.raises(UnreadableError, match=named):
        parse_rules(rules)


@pytest.mark.parametrize(
    ("rules", "players", "titles"),
    [
        ("pa", 3, "President/Neutral/Asshole"),
        ("pa", 6, "President/Vice President/Neutral/Neutral/Vice Asshole/Asshole"),
        ("classic", 3, "President/Vice President/Scum"),
        ("classic", 5, "President/Vice President/Citizen/Citizen/Scum"),
        ("dalmuti", 4, "Greater Dalmuti/Lesser Dalmuti/Lesser Peon/Greater Peon"),
        ("classic, titles=A/B/C/D/E", 4, "A/B/D/E"),
    ],
)
def test_p12_l7_titles(rules, players, titles):
    assert "/".join(parse_rules(rules).title(place, players) for place in range(players)) == titles


@pytest.mark.parametrize("seed", range(30))
def test_any_rules_read_back_and_have_a_text_for_every_option_in_use(seed):
    rules = random_rules(random.Random(seed), changes=12)
    assert parse_rules(str(rules)) is rules
    for name in filter(rules.uses, OPTIONS):
        assert rule_sentence(rules, name)


def test_the_sheet_has_exactly_the_rules_in_force():
    assert "D5" not in [rule.id for rule in rule_sheet(parse_rules("classic"))]
    assert "8s" in rule_sentence(parse_rules("classic, eight_cut"), "D5")
    assert "that turn only" in rule_sentence(parse_rules("pa, pass_locks=off"), "P6")
    assert "4♣" in rule_sentence(parse_rules("party, wild=3"), "first_lead")
    assert all(list(examples(parse_rules(name))) for name in RULEBOOKS)
    assert all(re.fullmatch("[A-Z][0-9]+", option.rule) for option in OPTIONS.values())


OURS = 'extends = "classic"\ntitles = ["Ace", "Mate", "Hand", "Rat"]\npoints = [3, 1]\n\n[options]\nrevolution = true\n'


@pytest.mark.parametrize(
    "data",
    [
        OURS.encode(),
        OURS.replace("\n", "\r\n").encode("utf-16"),
        OURS.replace("\n", "\r").encode("utf-8-sig"),
        OURS.replace('"classic"', "“Classic”").replace("true", "True").replace("extends ", "Extends\u00a0").encode(),
        OURS.replace("[options]\n", "").replace("true", '"on"').encode(),
    ],
)
def test_a_rules_file_as_people_save_it(data):
    assert str(read_rules_file(data).rules) == "classic, scoring=3-1, titles=Ace/Mate/Hand/Rat, revolution"


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("revolution", "revoluton", 6, "Did you mean 'revolution'"),
        ("true", '"maybe"', 6, "Expected off or on"),
        ("classic", "clasic", 1, "Did you mean 'classic'"),
        ("points", "ponts", 3, "Did you mean 'points'"),
        ('"Rat"]', '"Rat", "a", "b"]', 2, "four or five"),
        ("true", "", 6, "not TOML"),
        ("revolution", "must_open", 6, "first_lead"),
        ('extends = "classic"', "", 1, "extends"),
    ],
)
def test_a_mistake_in_a_rules_file_is_named_with_its_line(old, new, line, said):
    with pytest.raises(UnreadableError, match=said) as raised:
        read_rules_file(OURS.replace(old, new))
    assert raised.value.line == line
