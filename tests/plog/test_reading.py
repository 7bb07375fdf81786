import pytest
from hypothesis import given
from hypothesis import strategies as st

from presidentlog import UnreadableError, parse_game, read_game
from presidentlog.cards.reading import parse_cards
from presidentlog.notation.notes import read_tags, split_line, write_tags
from presidentlog.samples import sample_files

CLEAN = """\
Game: Zoë's night
Date: 2026-03-06
Rules: classic, revolution, target=11
Players: Zoë, Big Bob, O'Neil, 小林

Round 1
Zoë: 3C 3D
Big Bob: 10H 10S {Too early? #1}
O'Neil: pass
小林: K K
all pass
Result: O'Neil, Zoë, 小林, Big Bob

Round 2
Big Bob: gives 2 to O'Neil
"""


def body(change):
    head, rest = CLEAN.split("\n\n", 1)
    return head + "\n\n" + "".join(change(line) + "\n" if line else "\n" for line in rest.splitlines())


SAVED = {
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")},
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "code fence": f"```plog\n{CLEAN}```",
    "title line": CLEAN.replace("Game: ", ""),
    "date in words": CLEAN.replace("2026-03-06", "Friday, March 6th, 2026"),
    "header case": CLEAN.replace("Rules: classic, revolution", "RULES : Classic; Revolution").replace(
        "Players", "players"
    ),
    "lower case": body(lambda line: line if "{" in line else line.lower()),
    "upper case": body(lambda line: line if "{" in line else line.upper()),
    "decomposed accents": body(lambda line: line.replace("ë", "e\u0308")),
    "curly quotes": body(lambda line: line.replace("'", "’")),
    "non-breaking spaces": body(lambda line: line if "{" in line else line.replace(" ", "\u00a0")),
    "tabs and blanks": body(lambda line: "\t" + line.replace(": ", " :\t") + "  "),
    "full width": body(
        lambda line: line.replace(":", "：").replace("3", "３").replace(", ", "，").replace("d 2", "d ２")
    ),
    "emoji suits": body(lambda line: line.replace("3C 3D", "3♣️3♦️").replace("10H 10S", "10 ❤️ T♠")),
    "suits first": body(lambda line: line.replace("3C 3D", "♣3 ♦3")),
    "full stops": body(lambda line: line + "."),
    "bullets": body(lambda line: "• " + line),
    "dashes": body(lambda line: "– " + line),
    "numbered": body(lambda line: "12. " + line),
    "comments": body(lambda line: line + " # a {comment"),
    "no first round": CLEAN.replace("Round 1\n", ""),
}


def test_a_clean_game_is_written_back_as_it_was():
    assert str(parse_game(CLEAN)) == CLEAN.replace("revolution, target=11", "target=11, revolution")


@pytest.mark.parametrize("form", SAVED)
def test_files_as_people_save_and_type_them(form):
    assert str(parse_game(SAVED[form])) == str(parse_game(CLEAN))


def test_windows_1252_is_read():
    assert parse_game("Players: Zoë, Bob, Cy".encode("cp1252")).players[0] == "Zoë"


@pytest.mark.parametrize(
    ("written", "cards"),
    [
        ("10h, TH 10♥", "10H 10H 10H"),
        ("77 1010", "7 7 10 10"),
        ("AK-47", "A K 4 7"),
        ("ak–47", "A K 4 7"),
        ("7x3", "7 7 7"),
        ("7 × 2", "7 7"),
        ("jk Joker 🃏 JQK", "JK JK JK J Q K"),
        ("5-6-7", "5 6 7"),
        ("??", "? ?"),
        ("jk = 7s", "JK=7S"),
    ],
)
def test_cards(written, cards):
    assert " ".join(parse_cards(written)) == cards


def test_g1_digits_never_run_together_without_suits():
    assert parse_cards("11 12 1 jester", suited=False) == ("11", "12", "1", "JK")
    with pytest.raises(UnreadableError):
        parse_cards("77", suited=False)


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("Zoë: 3C", "Zoe: 3C", 7, "Did you mean 'Zoë'"),
        ("Round 1\nZoë: 3C", "Zoe: 3C", 6, "Did you mean 'Zoë'"),
        (": pass", ": pas", 9, "Did you mean 'pass'"),
        ("K K", "K 11", 10, "Cannot read '11'. Expected a card"),
        ("K K", "3-6", 10, "two cards or a range"),
        ("#1}", "#1", 8, "not closed"),
        ("all pass", "hello", 11, "Expected a line such as"),
        ("Result:", "Reslut:", 12, "Did you mean 'Result'"),
        ("Zoë, 小林, Big Bob", "Zoë", 12, "leaves out Big Bob and 小林"),
        pytest.param("Result: ", "Result: " + "Zoë, " * 100_000, 12, "The limit is", id="a very long result"),
        ("Round 2", "Round 4", 14, "Expected 'Round 2'"),
        ("Round 2", "Players: A, B, C", 14, "one game"),
        (" to O'Neil", "", 15, "Expected a gift"),
        ("Players:", "Plyers:", 4, "Did you mean 'Players'"),
        ("Rules:", "Rulez:", 3, "Did you mean 'Rules'"),
        ("O'Neil, 小林\n", "Result, 小林\n", 4, "word of the notation"),
        ("O'Neil, 小林\n", "ZOË, 小林\n", 4, "Two players"),
        ("2026-03-06", "03/06/2026", 2, "2026-03-06 or 2026-06-03"),
        ("K K", "7x109", 10, "limit is 108"),
    ],
)
def test_an_error_names_the_line_and_the_cause(old, new, line, said):
    with pytest.raises(UnreadableError, match=said) as raised:
        parse_game(CLEAN.replace(old, new, 1))
    assert raised.value.line == line


@given(st.text(), st.text(max_size=10))
def test_an_annotation_keeps_whatever_text_it_holds(text, author):
    action, (inside,) = split_line(f"Ann: 7 {write_tags({'by': [author], 'text': [text]})} # so")
    tags = read_tags(inside)
    assert (action, tags["text"], tags.get("by", [""])) == ("Ann: 7 ", [text], [author])


@pytest.mark.parametrize("text", ["a {b} c", "smile :-} yes", "frown :-{ no", r"C:\new ¯\_(ツ)_/¯", "# not a comment"])
def test_a_typed_annotation_needs_no_escapes(text):
    assert split_line(f"Ann: 7 {{{text}}}")[1] == [text]


@pytest.mark.parametrize("path", sample_files(), ids=lambda path: path.name)
def test_the_samples_say_that_they_are_generated_and_only_one_is_contested(path):
    game = read_game(path)
    assert game.headers["Source"].startswith("Generated")
    assert len(game.findings) == (2 if path.stem == "contested" else 0)
    assert str(parse_game(str(game))) == str(game)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("plays", [0, 3, 60])
@pytest.mark.parametrize(
    "names", [("Олег", "Ida", "Lou"), ("太郎", "Ñu", "Иван"), ("Søren", "Åsa", "Νίκος")], ids=ascii
)
def test_names_in_any_script_are_not_taken_for_another_encoding(names, plays, encoding):
    lines = [f"Players: {', '.join(names)}", *(f"{names[at % 3]}: {at % 7 + 3}♥" for at in range(plays))]
    assert parse_game("\n".join(lines).encode(encoding)).players == list(names)
