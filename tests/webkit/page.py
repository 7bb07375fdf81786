import time

from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

DOUBLE_TAP = 0.32  # seconds within which the page takes two clicks on one spot for one


class Page:
    def __init__(self, driver, patience=15):
        self.driver, self.last_clicked = driver, None
        self.wait = WebDriverWait(driver, patience, 0.02, [StaleElementReferenceException])

    def find(self, selector, by=By.CSS_SELECTOR):
        return self.wait.until(lambda driver: driver.find_element(by, selector), f"There is no {selector}")

    def click(self, selector, by=By.CSS_SELECTOR):
        if selector == self.last_clicked:
            time.sleep(DOUBLE_TAP)
        self.find(selector, by).click()
        self.last_clicked = selector

    def sees(self, text, within="body"):
        """By `innerText`, since the driver's own reading leaves out some text that is on the screen."""
        try:
            self.wait.until(lambda _: text in self.find(within).get_property("innerText"))
        except TimeoutException:
            raise AssertionError(f"No {text!r} in {within}: {self.find('body').get_property('innerText')!r}") from None
