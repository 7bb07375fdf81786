"""Real Chromium at phone size."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.phone import FIRST_START, Phone
from tests.support.chromium import HOST, PHONE, launch_options
from tests.support.forked_server import QuickServer
from tests.support.site import StaticSite

_AS_IN_LOCKDOWN_MODE = "delete window.WebAssembly"


@pytest.fixture(scope="session")
def chromium():
    if not launch_options():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No Chromium is on the path, and CHROMIUM is not set.")
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    return chromium.launch(**launch_options())


@pytest.fixture
def server(db):
    with QuickServer(db) as running:
        yield running


@pytest.fixture
def phones():
    """All that a test opens. A script error or a blocked load on one fails the test."""
    opened = []
    yield opened
    for each in opened:
        each.page.context.close()
    assert [error for each in opened for error in each.errors] == []


@pytest.fixture
def phone(browser, server, phones):
    """Opens a new phone on the server's page, signed in with a token if one is given.

    The engine takes seconds to start, so a phone has none unless it is asked for, and is a notepad while offline.
    """

    def open(token=None, height=640, engine=False, host=HOST, reduced_motion="reduce", **options):
        size = {"viewport": {"width": 360, "height": height}}
        context = browser.new_context(**PHONE | size, reduced_motion=reduced_motion, **options)
        if not engine:
            context.add_init_script(_AS_IN_LOCKDOWN_MODE)
        phones.append(Phone(context, f"http://{host}:{server.port}/", token))
        return phones[-1]

    return open


@pytest.fixture(scope="session")
def visited(chromium, tmp_path_factory):
    """The app's site, and the profile of a browser that has been there once. The file server is then stopped."""
    site, profile = StaticSite(tmp_path_factory.mktemp("site")), tmp_path_factory.mktemp("profile")
    with chromium.launch_persistent_context(profile, **launch_options(), **PHONE) as context:
        visitor = Phone(context, site.address)
        visitor.sees("Ready for flight mode", timeout=FIRST_START)
    site.stop()
    site.first_download = list(site.sent)
    assert visitor.errors == []
    return site, profile


@pytest.fixture
def site(visited):
    yield visited[0]
    visited[0].stop()


@pytest.fixture
def app(chromium, visited, site, phones, tmp_path):
    """Opens the app on a new phone that has visited it once, with its site out of reach."""

    def open(**options):
        profile = tmp_path / f"profile-{len(phones)}"
        shutil.copytree(visited[1], profile)
        context = chromium.launch_persistent_context(
            profile, **launch_options(), **PHONE, reduced_motion="reduce", **options
        )
        phones.append(Phone(context, site.address))
        return phones[-1]

    return open
