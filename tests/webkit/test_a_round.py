import time

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from presidentlog.cards.faces import rank_of
from presidentlog.engine.actions import Pass, Play
from presidentlog.rules.choosing import make_rules
from tests.browser.phone import new_game, recorded
from tests.support.client import PLAYERS
from tests.support.simulation import Simulation, hidden, plog

DOUBLE_TAP = 0.32  # seconds within which the page takes two clicks on one spot for one
AFTER_A_ROUND = 0.75  # seconds for which it ignores clicks


class Page:
    def __init__(self, driver):
        self.driver, self.last_clicked = driver, None
        self.wait = WebDriverWait(driver, 15, 0.02, [StaleElementReferenceException])

    def find(self, selector, by=By.CSS_SELECTOR):
        return self.wait.until(lambda driver: driver.find_element(by, selector), f"There is no {selector}")

    def click(self, selector, by=By.CSS_SELECTOR):
        if selector == self.last_clicked:
            time.sleep(DOUBLE_TAP)
        self.find(selector, by).click()
        self.last_clicked = selector

    def sees(self, text, within="body"):
        """By `innerText`, since the driver's own reading leaves out some text that is on the screen."""
        self.wait.until(lambda _: text in self.find(within).get_property("innerText"), f"No {text!r} in {within}")

    def record(self, action, state):
        if isinstance(action, Play) and len(action.cards) > 1 and not state["pile"]:
            self.click(f".shapes button:nth-child({len(action.cards) - 1})")
        key = rank_of(action.cards[0]) if isinstance(action, Play) else "pass"
        self.click(f'.pad [data-key="{key}"]')
        self.find('.game[aria-busy="false"]')


def test_a_round_is_recorded_with_clicks_and_replayed(webkit, server):
    actions = hidden(Simulation(make_rules("classic"), PLAYERS, seed=18, wildness=0).play_game().actions)
    lines = plog(actions).partition("Round 1\n")[2].splitlines()
    id, tokens = new_game(server)
    page = Page(webkit)
    webkit.get(f"http://127.0.0.1:{server.port}/#token={tokens['host']}")

    for action in actions:
        if isinstance(action, Play | Pass):
            page.record(action, server.call(f"games/{id}/state"))
    page.sees("Round 1 is over")
    assert recorded(server, id) == lines

    time.sleep(AFTER_A_ROUND)
    page.click("Replay", By.LINK_TEXT)
    plays = [action for action in actions if isinstance(action, Play)]
    page.click('[aria-label="Forward a step"]')
    page.sees(PLAYERS[plays[0].player], within=".said")
    page.sees(plays[0].cards[0], within=".said")
    ActionChains(webkit).send_keys(Keys.END).perform()
    page.sees(PLAYERS[plays[-1].player], within=".said")
    page.sees(plays[-1].cards[0], within=".said")
