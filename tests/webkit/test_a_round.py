from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from presidentlog.cards.faces import rank_of
from presidentlog.engine.actions import Pass, Play
from presidentlog.rules.choosing import make_rules
from tests.browser.phone import new_game, recorded
from tests.support.client import PLAYERS
from tests.support.simulation import Simulation, hidden, plog
from tests.webkit.page import Page


def record(page, action, state):
    if isinstance(action, Play) and len(action.cards) > 1 and not state["pile"]:
        page.click(f".shapes button:nth-child({len(action.cards) - 1})")
    key = rank_of(action.cards[0]) if isinstance(action, Play) else "pass"
    page.click(f'.pad [data-key="{key}"]')
    page.find('.game[aria-busy="false"]')


def test_a_round_is_recorded_with_clicks_and_replayed(webkit, server):
    actions = hidden(Simulation(make_rules("classic"), PLAYERS, seed=18, wildness=0).play_game().actions)
    lines = plog(actions).partition("Round 1\n")[2].splitlines()
    id, tokens = new_game(server)
    page = Page(webkit)
    webkit.get(f"http://127.0.0.1:{server.port}/#token={tokens['host']}")

    for action in actions:
        if isinstance(action, Play | Pass):
            record(page, action, server.call(f"games/{id}/state"))
    page.sees("Round 1 is over")
    assert recorded(server, id) == lines

    page.find(".game:not(.resting)")
    page.click("Replay", By.LINK_TEXT)
    plays = [action for action in actions if isinstance(action, Play)]
    page.click('[aria-label="Forward a step"]')
    page.sees(PLAYERS[plays[0].player], within=".said")
    page.sees(plays[0].cards[0], within=".said")
    ActionChains(webkit).send_keys(Keys.END).perform()
    page.sees(PLAYERS[plays[-1].player], within=".said")
    page.sees(plays[-1].cards[0], within=".said")
