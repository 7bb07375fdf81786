"""Say or type."""

from playwright.sync_api import expect

from tests.browser.phone import new_game, recorded


def saying(server, phone, lines="Round 1", rules="classic"):
    id, tokens = new_game(server, rules, lines)
    host = phone(tokens["host"])
    host.tap("Say or type")
    return id, host


def dictate(host, text):
    """Into whatever has the focus, as a keyboard's microphone does."""
    host.page.keyboard.insert_text(text)
    expect(host.page.locator('.understood[aria-busy="false"] li').first).to_be_visible()


def test_a_doubt_is_marked_and_a_tap_offers_the_next_likeliest(server, phone):
    id, host = saying(server, phone)
    dictate(host, "And plays nines, Bop knocks.")
    assert recorded(server, id) == []
    host.touch(host.page.locator(".doubtful button", has_text="Ann"))
    host.touch(host.page.locator(".others button", has_text="999").first)
    expect(host.page.locator(".understood li").first.locator(".card")).to_have_count(3)
    expect(host.page.locator(".doubtful")).to_have_count(0)
    host.tap("Record it")
    host.is_due("Cy")
    host.settled()
    assert recorded(server, id) == ["Ann: 9 9 9", "Bob: pass"]


def test_it_stays_open_from_trick_to_trick_until_there_is_a_question(server, phone):
    id, host = saying(server, phone)
    host.tap("Stay open")
    dictate(host, "A 7 and 8, a 10 pass. Sigh wins")
    host.tap("Record it")
    host.sees("Cy to lead", "dialog")
    dictate(host, "dubs fives, a pair of fours")
    host.page.keyboard.press("Enter")
    host.sees("does not beat", "dialog")
    host.tap("Take it back")
    expect(host.page.get_by_label("What happened")).to_have_value("a pair of fours")
    assert recorded(server, id) == ["Ann: 7", "Bob: 8", "Cy: 10", "Dee: pass", "all pass", "Cy: 5 5"]


def test_letting_one_fault_stand_stops_at_the_next(server, phone):
    id, host = saying(server, phone)
    dictate(host, "Ann plays a nine, Bob plays a five, Cy plays a four, Dee plays a king")
    host.tap("Record it")
    host.sees("Bob's 5 does not beat", "dialog")
    host.tap("Let it stand")
    host.sees("Cy's 4 does not beat", "dialog")
    host.tap("Take it back")
    expect(host.page.get_by_label("What happened")).to_have_value("Cy plays a four, Dee plays a king")
    assert recorded(server, id) == ["Ann: 9", "Bob: 5"]


def test_thats_our_rule_works_on_any_action_of_the_trick(server, phone):
    id, host = saying(server, phone)
    dictate(host, "Ann plays a nine, Bob plays a nine, Cy plays a king")
    host.tap("Record it", "That's our rule")
    host.touch(host.page.locator("dialog .rule").first)
    host.is_due("Dee")
    host.settled()
    assert recorded(server, id) == ["Ann: 9", "Bob: 9", "Cy: K"]
    assert server.call(f"games/{id}/findings")["findings"] == []


def test_the_text_outlasts_the_sheet_and_chatter_is_not_sent(server, phone):
    id, host = saying(server, phone)
    host.page.keyboard.type("who wants another beer\n")
    host.sees("Cannot read", "dialog")
    host.tap("Close", "Say or type")
    expect(host.page.get_by_label("What happened")).to_have_value("who wants another beer")
    assert recorded(server, id) == []


def test_a_whole_trick_in_one_breath_is_shown_as_cards_before_it_is_stored(server, phone):
    id, tokens = new_game(server, lines="Ann: 4 4")
    host = phone(tokens["host"])
    host.tap("Say or type")
    host.page.keyboard.insert_text("Sevens. Cy passes and then Dee plays two kngs. Everyone else passes.")
    host.page.keyboard.press("Enter")
    understood = host.page.get_by_label("What was understood")
    expect(understood.get_by_role("listitem")).to_have_text(["77Bob", "Cy: pass", "KKDee", "all pass"])
    expect(understood.get_by_role("img", name="king, king")).to_be_visible()
    assert recorded(server, id) == ["Ann: 4 4"]
    host.page.keyboard.press("Enter")
    host.sees("Dee leads")
    assert recorded(server, id)[1:] == ["Bob: 7 7", "Cy: pass", "Dee: K K", "all pass"]
