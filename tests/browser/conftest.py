"""Fixtures: the built `site`, a `host` that serves it, and an `app` launched from there."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from pwa.pack import build_site
from tests.browser.driver import App
from tests.browser.host import Host

PROBE = Path(__file__).parent / "probe"


@pytest.fixture(scope="package")
def playwright():
    """It keeps an event loop running, which other packages' tests must not find."""
    with sync_playwright() as instance:
        yield instance


@pytest.fixture(scope="session")
def app_site(tmp_path_factory):
    """The real app: the folder that SINE_REQUIE_SITE names, or else a fresh build."""
    prebuilt = os.environ.get("SINE_REQUIE_SITE")
    return Path(prebuilt).resolve() if prebuilt else build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def probe_site(tmp_path_factory):
    """The shell around a small app that exposes all of `Device`."""
    return build_site(tmp_path_factory.mktemp("probe"), app=PROBE)


@pytest.fixture
def site(request):
    """What `host` serves: the probe for the tests of the shell, and otherwise the real app."""
    of_the_shell = request.path.name.startswith("test_shell")
    return request.getfixturevalue("probe_site" if of_the_shell else "app_site")


@pytest.fixture
def host(site):
    server = Host(site, "/games/sine-requie/").start()
    yield server
    server.stop()


@pytest.fixture
def new_app(playwright, host, tmp_path):
    """Makes devices that are not yet launched. Takes the options of `App`."""
    apps = []

    def make(url=None, **options):
        apps.append(App(playwright, url or host.url, tmp_path / f"profile{len(apps)}", **options))
        return apps[-1]

    yield make
    for each in apps:
        each.close()
    assert [url for each in apps for url in each.foreign_requests] == []


@pytest.fixture
def app(new_app):
    """A phone on the first screen of its first visit."""
    return new_app().launch()
