import pytest

from presidentlog.rules.choosing import parse_rules
from presidentlog.rules.rulebooks import RULEBOOKS
from tests.browser.phone import new_game, recorded
from tests.browser.recorder import Recorder
from tests.support.server import OWNER
from tests.support.simulation import NAMES, Simulation
from tests.support.tables import DEPTH

NOTHING_OVERLAPS = """async () => {
    await Promise.all(document.getAnimations().map((each) => each.finished));
    const parts = document.querySelectorAll(".bar, .seat, .pile .top .cards, .pad");
    const boxes = [...parts].map((each) => each.getBoundingClientRect());
    const apart = (a, b) => a === b || a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
    return boxes.every((a) => boxes.every((b) => apart(a, b)));
}"""


WITH_POWERS = "classic, when_10=any_pile+wins, when_7=lower, when_9=turns"
RECORDED = RULEBOOKS if DEPTH > 1 else ["pa", "daifugo"]  # a round takes 10 s


def recorder_of(server, phone, rulebook, **lapses):
    steps = Simulation(parse_rules(rulebook), seed=4, wildness=0.15).play_game().history.steps
    id, tokens = new_game(server, rulebook)
    return Recorder(phone(tokens["host"]), server, id, steps, **lapses).record()


@pytest.mark.parametrize("rulebook", [*RECORDED, WITH_POWERS])
def test_a_whole_round_takes_little_more_than_a_gesture_a_play(server, phone, rulebook):
    recorder = recorder_of(server, phone, rulebook)
    recorder.phone.sees("Round 1 is over")
    assert (recorder.is_right, recorder.remedies) == (True, 0)
    assert recorder.phone.taps <= 1.3 * recorder.plays


def test_a_recorder_who_misses_plays_and_takes_the_first_remedy_ends_with_the_right_order(server, phone):
    recorder = recorder_of(server, phone, "pa", misses=0.15)
    assert recorder.is_right
    assert recorder.remedies > 0


@pytest.mark.parametrize(
    ("rules", "players"), [("pa", 16), ("pa", 12), ("pa", 3), ("kamikaze", 8), ("daifugo", 6), ("dalmuti", 8)]
)
def test_recording_needs_no_scrolling(server, phone, rules, players):
    recorder = phone(new_game(server, rules, "Ann: 4 4", NAMES[:players])[1]["host"], height=560)
    recorder.is_due("Bob")
    assert recorder.fits()
    assert recorder.page.evaluate(NOTHING_OVERLAPS)
    recorder.tap_seat("Cy")
    assert recorder.fits()


def test_taps_faster_than_the_server_go_to_the_right_players(server, phone):
    id, tokens = new_game(server, "pa", "Ann: 4 4")
    recorder = phone(tokens["host"])
    recorder.is_due("Bob")
    recorder.page.evaluate(
        """() => ["7", "p", "9", "9", "5"].forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key })))"""
    )
    recorder.is_due("Bob")
    recorder.settled()
    assert recorded(server, id)[1:] == ["Bob: 7 7", "Cy: pass", "Dee: 9 9", "Ann: 9 9", "Ann: 5"]


def test_a_dimmed_rank_shows_the_rule_and_may_stand(server, phone):
    id, tokens = new_game(server, "classic", "Ann: 9")
    recorder = phone(tokens["host"])
    recorder.tap("5, not playable")
    recorder.sees("Bob's 5 does not beat Ann's 9.", "dialog")
    recorder.tap("Take it back", "6, not playable", "Let it stand")
    recorder.is_due("Cy")
    recorder.tap("Didn't see it", "All pass", "Undo", "Undo")
    recorder.settled()
    assert recorded(server, id) == ["Ann: 9", "Bob: 6"]


def test_the_keys_do_not_flash_while_a_tap_is_answered_but_all_light_up_if_that_is_slow(server, phone):
    _, tokens = new_game(server, "classic", "Ann: 9")
    recorder, held = phone(tokens["host"]), []
    recorder.is_due("Bob")
    recorder.page.route("**/actions", lambda route: held.append(route), times=1)
    dim_just_after_the_tap = recorder.page.evaluate("""async () => {
        document.querySelector('.pad [data-key="pass"]').click();
        await new Promise((done) => setTimeout(done));
        return document.querySelectorAll(".key.dim").length;
    }""")
    assert dim_just_after_the_tap >= 6
    recorder.page.wait_for_function("() => !document.querySelector('.key.dim')")
    held[0].continue_()
    recorder.is_due("Cy")
    recorder.page.wait_for_selector(".key.dim")


def test_the_table_outranks_the_count_in_two_taps(server, phone):
    id, tokens = new_game(server, "classic", "Ann: has 1 left\nAnn: 9", NAMES[:3])
    recorder = phone(tokens["host"])
    recorder.tap_seat("Bob")
    recorder.tap("Is out")
    recorder.sees("Round 1 is over")
    recorder.tap_seat("Ann")
    recorder.tap("Still has cards")
    recorder.is_due("Cy")
    assert server.call(f"games/{id}/findings")["findings"] == []


def test_an_evening_of_results_from_a_new_game_with_a_name_that_stays_text(server, phone):
    owner = phone(OWNER)
    owner.follow("New game")
    owner.type("Name", "<b>Zoë</b>, Bob, Cy", exact=True)
    owner.sees("For 2 to 12 players")
    owner.unfold("More house rules")
    owner.type("Find a rule", "8s end")
    owner.touch(owner.page.get_by_role("group", name="Do 8s end the trick?").get_by_role("button", name="Yes"))
    owner.tap("Start the game", "Just the result", "Cy", "<b>Zoë</b>", "Save the result", "No, we stay put")
    owner.sees("Cy is President")
    owner.sees("Bob gives Cy their best card")
    owner.tap("Deal round 2")
    owner.is_due("Cy")
    assert sorted(owner.page.locator(".seat b").all_inner_texts()) == ["<b>Zoë</b>", "Bob", "Cy"]
    assert "token" not in owner.page.url
    owner.go("#/")
    owner.tap("Same again")
    owner.sees("Ready to deal")
    assert [game["rules"] for game in server.call("games")["games"]] == ["classic, reseat=off, eight_cut"] * 2


def test_the_quick_judge_needs_no_sign_in(phone):
    guest = phone()
    guest.go("judge")
    guest.tap("Other rules")
    guest.page.get_by_label("Game", exact=True).select_option("pa")
    guest.tap("Done", "9", "9", "And on that goes…", "joker")
    guest.sees("The joker may go on the pair of 9s.")
