import pytest


@pytest.mark.parametrize(
    ("rules", "lines", "prompt"),
    [
        ("pa, drinks", ["Ann: 4"], None),
        ("pa, drinks", ["Ann: 4", "Bob: pass"], "Bob: drink!"),
        ("pa, drinks", ["Ann: 4", "Bob: 4"], "Cy: drink!"),
        ("pa, drinks", ["Ann: 4", "all pass"], "Bob, Cy and Dee: drink!"),
        ("pa, drinks", ["Ann: 4 4", "Bob: 4 4"], "Everyone: drink!"),
        ("pa, drinks", ["Ann: 4", "Bob: pass", "Cy: 5"], None),
        ("pa, drinks, drink_words=sip your tea", ["Ann: 4", "Bob: pass"], "Bob: sip your tea!"),
        ("pa", ["Ann: 4", "Bob: pass"], None),
    ],
)
def test_whoever_passes_or_is_skipped_drinks_and_everyone_on_four_in_a_row(api, rules, lines, prompt):
    game = api.new_game(rules, *lines)
    assert (game.state["drinks"], game.flagged) == (prompt, [])


def test_a_pass_that_was_left_out_of_the_record_drinks_too(api):
    game = api.imported("Rules: pa, drinks\nPasses: implied\nPlayers: Ann, Bob, Cy, Dee\nAnn: 4\nCy: 5\n")
    assert game.state["drinks"] == "Bob: drink!"


def test_the_prompt_at_a_terminal_says_who_drinks(cli):
    cli("new", "Ann", "Bob", "Cy", "--rules", "classic, drinks")
    assert cli("record", input="4\npass\n").count("Bob: drink!") == 1
