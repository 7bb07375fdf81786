import time

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.support.client import PLAYERS
from tests.support.site import StaticSite
from tests.webkit.page import DOUBLE_TAP, Page


def test_the_app_records_and_judges_with_its_site_gone_and_keeps_the_game_over_a_reload(webkit, tmp_path):
    site, page = StaticSite(tmp_path / "site"), Page(webkit, patience=90)
    try:
        webkit.get(site.address)
        page.sees("Ready for flight mode")
    finally:
        site.stop()
    page = Page(webkit)
    page.click("New game", By.LINK_TEXT)
    page.click(".beside input")
    ActionChains(webkit).send_keys(*(name + Keys.ENTER for name in PLAYERS)).perform()
    page.sees("Dee", within=".chips")
    page.click(".foot .main")
    page.sees("Ready to deal")
    time.sleep(DOUBLE_TAP)
    page.click(".between .foot .main")
    for key, then in [("9", "Bob needs"), ("pass", "Cy needs")]:
        time.sleep(DOUBLE_TAP)
        page.click(f'.pad [data-key="{key}"]')
        page.sees(then)
        page.find('.game[aria-busy="false"]')

    webkit.execute_script("localStorage.clear()")  # so that the table can come from nowhere but the store
    webkit.refresh()
    page.sees("Cy needs")
    page.click('.pad [data-key="5"]')
    page.sees("Cy's 5 does not beat Ann's 9", within="dialog")
