from tests.browser.phone import new_game, recorded
from tests.support.server import OWNER


def test_a_refused_play_becomes_the_tables_rule_and_undo_takes_that_back(server, phone):
    id, tokens = new_game(server, "classic", "Ann: K")
    recorder = phone(tokens["host"])
    recorder.tap("10, not playable", "That's our rule", "A 10 goes on anything.")
    recorder.is_due("Cy")
    recorder.tap("7, not playable", "That's our rule", "A 7 goes on anything.")
    recorder.is_due("Dee")
    recorder.settled()
    assert (recorded(server, id), server.call(f"games/{id}/findings")["findings"]) == (
        ["Ann: K", "Bob: 10", "Cy: 7"],
        [],
    )
    recorder.tap("Undo", "Undo")
    recorder.sees("Undone: Our rule")
    assert server.call(f"games/{id}/state")["rules"] == "classic, when_10=any_pile"


def test_cards_that_are_handed_on_can_be_named(server, phone):
    id, tokens = new_game(server, "daifugo_5_7_10")
    recorder = phone(tokens["host"])
    recorder.tap("7")
    recorder.sees("Name the gift")
    assert recorder.fits()
    recorder.tap("Name the gift", "4", "Done: 1 card")
    recorder.settled()
    assert recorded(server, id, tokens["Bob"]) == ["Ann: 7", "Ann: gives 4 to Bob"]


def test_rules_are_made_named_shared_and_printed(phone):
    owner, guest = phone(OWNER), phone()
    owner.go("#/rules")
    owner.unfold("Other rules")
    owner.page.get_by_label("Game", exact=True).select_option(label="Arschloch")
    owner.sees("typical, not official")
    owner.unfold("Cards with powers")
    owner.tap("10", "wins the trick", "Done")
    owner.sees("A 10 wins the trick.", ".handout")
    owner.type("What you call these rules", "Stammtisch <b>")
    owner.tap("Share")
    guest.page.goto(owner.page.get_by_label("Link", exact=True).input_value())
    guest.sees("Stammtisch <b>", ".handout h2")
    guest.sees("A 10 wins the trick.", ".differs")
    assert guest.page.pdf(format="A4").count(b"/Type /Page\n") == 1


def test_a_clash_is_said_in_words_and_mended_in_a_tap(phone):
    guest = phone()
    guest.go("#/rules?rules=classic,wild=2")
    guest.unfold("Other rules")
    guest.tap("Yes, even one 2")
    guest.sees("That clashes with another of your rules.")
    guest.tap("Change that too")
    guest.page.wait_for_url(lambda url: "twos" in url and "wild" not in url)
