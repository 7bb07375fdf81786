"""Real Chromium at phone size. It reaches the server by a name, since 127.0.0.1 would count as a secure context."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.phone import HOST, Phone
from tests.support.server import RunningServer

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-proxy-server"]


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No Chromium is on the path, and CHROMIUM is not set.")
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        only_ours = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
        yield playwright.chromium.launch(executable_path=path, args=[*_QUIET, only_ours])


@pytest.fixture
def server(db):
    with RunningServer(db) as running:
        yield running


@pytest.fixture
def phone(browser, server):
    """Opens a new phone, signed in with a token if one is given. A script error or a blocked load fails the test."""
    phones = []

    def open(token=None, height=640, **options):
        context = browser.new_context(viewport={"width": 360, "height": height}, has_touch=True, **options)
        phones.append(Phone(context, server.port, token))
        return phones[-1]

    yield open
    for each in phones:
        each.page.context.close()
    assert [error for each in phones for error in each.errors] == []
