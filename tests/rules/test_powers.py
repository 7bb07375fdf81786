"""What powers let a play go on, how they are written, and the mixes that are refused."""

import pytest

from presidentlog import UnreadableError, judge
from presidentlog.rules.choosing import MixError, parse_rules
from presidentlog.rules.handout import differences, the_rest
from presidentlog.rules.options import OPTIONS
from presidentlog.rules.rules_file import read_rules_file
from presidentlog.rules.sheet import rule_sentence

# The options on classic, the pile, the cards, and then the rule that is cited with the effects or the finding.
PLAYS = """
when_6=any_rank                    | A A         | 6 6     | W1
when_6=any_rank                    | A A         | 6       | L3 wrong_shape
when_6=any_rank                    | 6           | 6       | L3 too_low
when_6=any_rank, suit_lock         | 9H, JH      | 6S      | D6 wrong_shape
when_6=any_pile, sequences         | 9H 10H JH   | 6 6     | W2
when_6=any_pile, suit_lock         | 9H, JH, 6S  | 7C      | L3
when_6=any_pile+wins               | 2 2 2       | 6       | W2 wins_trick
when_6D=any_pile                   | K K         | 6D      | W2
when_6D=any_pile                   | K K         | 6D 6S   | L3 too_low
when_6D=any_pile                   | K K         | 6S      | L3 wrong_shape
when_four=any_pile                 | 2           | 4 4 4 4 | W2
when_four=any_pile                 | 9 9 9 9     | 4 4 4 4 | L3 too_low
when_A=one_fewer                   | K K K       | A A     | W3
when_A=one_fewer                   | 2 2 2       | A A     | L3 wrong_shape
when_A=one_fewer, when_K=lower     | K K         | A       | L3 wrong_shape
when_4H=best, jokers=1             | JK          | 4H      | W4
when_4H=best, twos=single          | 4H          | 2       | W4 too_low
when_4H=best                       | 9 9         | 4H      | L3 wrong_shape
when_4H=best, when_5H=best         | 5H          | 4H      | W4
when_4H=best, decks=2, equal=skip  | 4H          | 4H      | L3 skip
when_Q=wins+skips                  | 5           | Q       | L3 wins_trick
when_Q=skips_each                  | 5 5         | Q Q     | L3 skip
when_Q=revolution                  | Q           | 5       | L3
when_Q=revolution, revolution      |             | Q Q Q Q | C3 revolution
when_Q=revolution, jump_in         | Q           | Q Q Q   | V9 wins_trick
when_Q=back                        | Q           | K       | L3 too_low
when_Q=lower                       | Q           | K       | W10 too_low
when_Q=lower                       | Q           | 5       | W10
when_Q=lower                       | Q, 5        | 4       | L3 too_low
when_Q=lower, twos=single          | Q           | 2       | W10 too_low
when_JK=lower, jokers=1            | JK          | 5       | W10
when_Q=lower, when_4=see_through   | Q, 4        | K       | W10 too_low
when_Q=resets, equal=skip          | Q Q         | Q Q     | W11
when_Q=resets, when_four=lower     | Q Q Q Q     | K K K K | W11
when_Q=or_nothing, equal=allow     | Q           | K       | W12 wrong_shape
when_QH=or_nothing, equal=allow    | QH, QS      | K       | W12 wrong_shape
when_Q=or_nothing, equal=allow, jump_in | Q      | Q Q Q   | V9 wins_trick
when_4=see_through                 | K, 4        | Q       | L3 too_low
when_row=wins, equal=allow         | 5 5         | 5 5     | L3 wins_trick
when_row=wins, equal=allow         |             | 5 5 5 5 | C3
when_single_match=wins, equal=allow | 5 5        | 5 5     | L3
when_sequence4=skips, sequences    |             | 4H 5H 6H 7H 8H | D4 skip
when_6=wins, sequences             |             | 5H 6H 7H | D4
when_6=wins, sequences, in_sequences |           | 5H 6H 7H | D4 wins_trick
ranks=2-3-4-5-6-7-8-9-10-J-Q-K-A   | A           | 2       | L3 too_low
ranks=7-8-9-J-Q-K-10-A, twos=clear | 10          | A       | L3 wins_trick
suits=C-D-H-S                      | 8D 8H       | 8C 8S   | X2
suits=C-D-H-S, equal=allow         | 8H          | 8D      | X2 too_low
suits=C-D-H-S                      | 8S          | 8       | X2 too_low
suits=C-D-H-S, when_match=wins     | 8D          | 8H      | X2 wins_trick
suits=C-D-H-S, when_8=lower        | 8H          | 8D      | W10
sequences=mixed                    | 4H 5S 6D    | 5C 6H 7H | D4
referee=off                        | 9, 4 4      | 5 8     | X12
"""


@pytest.mark.parametrize("row", [" ".join(row.split()) for row in PLAYS.strip().splitlines()])
def test_play(row):
    options, pile, cards, expected = (cell.strip() for cell in row.split("|"))
    judgement = judge(cards, filter(None, pile.split(",")), f"classic, {options}")
    assert " ".join(filter(None, [judgement.rule, judgement.code, *judgement.effects])) == expected
    assert rule_sentence(parse_rules(f"classic, {options}"), judgement.rule)


@pytest.mark.parametrize(
    ("options", "pile", "cards", "said"),
    [
        ("when_4H=best", ["2"], "4", "only if it is 4♥."),
        ("suits=C-D-H-S", ["8H"], "8", "only if the suits that were not recorded allow it."),
        ("when_7=skips_each+turns", [], "7 7", "It skips the next 2 players. It sends play the other way round."),
        ("when_7=lower", ["7"], "9", "The 9 cannot go on the 7, which forces a weaker play."),
    ],
)
def test_the_judge_says_why(options, pile, cards, said):
    assert said in judge(cards, pile, f"classic, {options}").message


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ("When T = Wins + any pile", "when_10=any_pile+wins"),
        ("when_ace=wins and see-through", "when_A=wins+see_through"),
        ("when_10=any_pile wins", "when_10=any_pile+wins"),  # as an address bar leaves it
        ("jokers=2, when joker=wins", "jokers=2, when_JK=wins"),
        ("when_3♣️=best", "when_3C=best"),
        ("when_10=none", None),
        ("ranks=7 8 9 t j q k a", "ranks=7-8-9-10-J-Q-K-A"),
        ("suits=♦<♣<♥<♠", "suits=D-C-H-S"),
        ("exchange=4–3–2–1", "exchange=4-3-2-1"),
        ("referee=no", "referee=off"),
    ],
)
def test_options_as_people_type_them(written, stored):
    assert str(parse_rules(f"classic, {written}")) == ", ".join(filter(None, ["classic", stored]))


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("when_10=win", "Did you mean 'wins'"),
        ("when_10", "such as when_10=wins"),
        ("when_11=wins", "a rank such as 10"),
        ("when_10=any_pile, wins", "Put \\+ between powers"),
        ("when_10=any_pile, when_10=wins", "when_10=any_pile\\+wins"),
        ("ranks=7-8-8", "weakest to strongest"),
        ("suits=C-D-H", "four suits"),
        ("exchange=1-2", "falling"),
        ("rounds=0", "from 1 up"),
    ],
)
def test_an_option_that_cannot_be_read(written, said):
    with pytest.raises(UnreadableError, match=said):
        parse_rules(f"classic, {written}")


@pytest.mark.parametrize(
    ("rules", "clash", "would_work"),
    [
        ("classic, when_7=lower+resets+wins", "both lower and resets", "classic, when_7=wins+lower"),
        ("classic, transparent=7, when_7=lower", "both lower and see_through", "classic, transparent=7"),
        ("classic, when_7=gives+drops", "both gives and drops", "classic, when_7=gives"),
        ("classic, when_7=best+wins", "a 7 cannot have best", "classic, when_7=wins"),
        ("classic, when_out=gives", "no cards to part with", "classic"),
        ("classic, when_JK=wins", "no jokers", "classic, jokers=2, when_JK=wins"),
        ("arschloch, when_2=wins", "no 2s", str(parse_rules("arschloch"))),
        ("classic, when_match=wins", "nobody may match", "classic, equal=allow, when_match=wins"),
        ("classic, when_sequence3=wins", "sequences are not", "classic, sequences, when_sequence3=wins"),
        ("classic, wilds_owed", "a wild rank", "classic, wild=3, wilds_owed"),
        ("party, ranks=7-8-9-10-J-Q-K-A", "no such card", "party, ranks=7-8-9-10-J-Q-K-A, first_lead=7C"),
        ("daifugo, ranks=7-8-9-10-J-Q-K-A", "no 3s", "daifugo, ranks=7-8-9-10-J-Q-K-A, spade_three=off"),
        ("party, suit_lock", "one size", "party, twos=clear, suit_lock"),
        ("pa, when_3C=wins, when_10=wins", "when_3C=wins cannot be played on pa", "pa, when_10=wins"),
        ("kamikaze, when_10=wins, rounds=3", "on kamikaze", "kamikaze, rounds=3"),
        ("dalmuti, later_lead=JK", "no such card", "dalmuti"),
    ],
)
def test_a_clash_is_named_with_a_mix_that_would_work(rules, clash, would_work):
    with pytest.raises(MixError, match=clash) as raised:
        parse_rules(rules)
    assert raised.value.message.endswith(f"This would work: '{would_work}'.")


def test_a_deck_must_go_round():
    with pytest.raises(UnreadableError, match="8 cards is too small for 5 players, who need 2 cards each"):
        parse_rules("classic, ranks=K-A, exchange=2").check_players(5)


@pytest.mark.parametrize(
    ("name", "powers"),
    [("eight_cut", "when_8=wins"), ("eleven_back", "when_J=back"), ("transparent=3", "when_3=see_through"),
     ("revolution", "when_four=revolution")],
)  # fmt: skip
def test_an_option_is_a_name_for_its_powers(name, powers):
    named, spelt_out = parse_rules(f"classic, {name}"), parse_rules(f"classic, {powers}")
    assert not named.play_rules
    assert {each: list(its) for each, its in named.powers.items()} == {
        each: list(its) for each, its in spelt_out.powers.items()
    }


def test_a_rules_file_takes_powers_and_a_ready_made_set():
    written = 'name = "Stammtisch"\nextends = "Arschloch"\nreseat = true\nwhen_10 = ["any_pile", "wins"]\n'
    assert read_rules_file(written) == ("Stammtisch", parse_rules("arschloch, reseat, when_10=any_pile+wins"))
    with pytest.raises(MixError, match="no 2s") as raised:
        read_rules_file(written + 'when_2 = "wins"\n')
    assert raised.value.line == 5


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("Trou du cul", "classic, first_lead=QH, later_lead=last, pass_locks, exchange=2-1, reseat=off, "
         "titles=Président/Vice-président/Neutre/Vice-trou du cul/Trou du cul, equal=allow, twos=clear, foul_finish, "
         "four_in_a_row, when_match=or_nothing"),
        ("arschloch", "classic, ranks=7-8-9-10-J-Q-K-A, later_lead=last, exchange=2-1, reseat=off, "
         "titles=König/Vizekönig/Bürger/Vize-Arschloch/Arschloch"),
        ("daifugo_5_7_10", "daifugo, when_5=skips_each, when_7=gives, when_10=drops"),
    ],
)  # fmt: skip
def test_ready_made_sets_keep_their_values(name, rules):
    assert str(parse_rules(name)) == rules


def test_the_handout_puts_what_differs_first_and_says_it_once():
    rules = parse_rules("party, ranks=2-3-4-5-6-7-8-9-10-J-Q-K-A, twos=clear, four_in_a_row=off, when_7=lower")
    lines = differences(rules).lines
    assert [line.partition(".")[0] for line in lines] == [
        "A 7 forces the next play to be lower",
        "The ranks run 2 3 4 5 6 7 8 9 10 J Q K A, from weakest to strongest",
        "Aces win the trick at once",
        "Four of a rank in a row do not win the trick",
    ]
    assert not set(lines) & {line for section in the_rest(rules) for line in section.lines}


@pytest.mark.parametrize("option", OPTIONS.values(), ids=list(OPTIONS))
def test_every_value_can_be_said_in_a_sentence(option):
    assert all(option.in_words(value).endswith(".") for value in option.values)
