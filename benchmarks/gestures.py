"""What recording costs, and what a lapse does: generated rounds, recorded through the page with no pass tapped."""

from collections import Counter
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from presidentlog.cards.faces import rank_of
from presidentlog.rules.choosing import parse_rules
from presidentlog.rules.rulebooks import RULEBOOKS
from tests.browser.phone import Phone, new_game
from tests.browser.recorder import Recorder
from tests.support.chromium import HOST, PHONE, launch_options
from tests.support.server import RunningServer
from tests.support.simulation import NAMES, Simulation

ROUNDS, ROUNDS_WITH_LAPSES = 4, 8
WILDNESS = 0.15
ONE_IN_TWENTY = 0.05


class KeepingSets(Simulation):
    """Players who would rather pass than break up a set in the weaker two thirds of the ranks."""

    def plays(self, player):
        plays, ranks = super().plays(player), self.state.round.rules.ranks
        held, weaker = Counter(map(rank_of, self.hands[player])), ranks[: len(ranks) * 2 // 3]

        def breaks_a_set(cards):
            return any(rank in weaker and number < held[rank] for rank, number in Counter(map(rank_of, cards)).items())

        return [cards for cards in plays if not breaks_a_set(cards)] if self.state.tricks[0].plays else plays


@contextmanager
def recording(folder):
    """Gives a way to record one round, for four players or five."""
    expect.set_options(timeout=15_000)
    with RunningServer(folder / "games.db") as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())

        def record(rulebook, seed, players=Simulation, misses=0.0):
            names = NAMES[: 4 + seed % 2]
            steps = players(parse_rules(rulebook), names, seed, WILDNESS).play_game().history.steps
            id, tokens = new_game(server, rulebook, players=names)
            with browser.new_context(**PHONE, reduced_motion="reduce") as context:
                context.add_init_script("delete window.WebAssembly")  # the offline engine has no part in this
                phone = Phone(context, f"http://{HOST}:{server.port}/", tokens["host"])
                return Recorder(phone, server, id, steps, misses, seed).record()

        yield record


def gestures(folder):
    with recording(folder) as record:
        for players, who in [(Simulation, "who play whatever they can"), (KeepingSets, "who keep their sets")]:
            for rulebook in RULEBOOKS:
                rounds = [record(rulebook, seed, players) for seed in range(ROUNDS)]
                assert all(each.is_right and not each.remedies for each in rounds)
                made, actions = sum(each.phone.taps for each in rounds), sum(each.actions for each in rounds)
                plays = sum(each.plays for each in rounds)
                figures = f"{made / actions:.2f} an action, against a target of 0.7, and {made / plays:.2f} a play"
                print(f"{rulebook}, players {who}: {made} gestures for {actions} actions: {figures}", flush=True)


def lapses(folder):
    with recording(folder) as record:
        for rulebook in RULEBOOKS:
            rounds = [record(rulebook, seed, misses=ONE_IN_TWENTY) for seed in range(ROUNDS_WITH_LAPSES)]
            missed, remedies = sum(each.missed for each in rounds), sum(each.remedies for each in rounds)
            told, right = sum(each.fouls_told for each in rounds), sum(each.is_right for each in rounds)
            work = f"{missed} plays missed, {remedies} remedies taken, {told} fouls put right"
            print(f"{rulebook}: {right} of {len(rounds)} rounds right and with no finding: {work}", flush=True)
