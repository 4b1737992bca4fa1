"""Fixtures: the built `site`, a `host` that serves it, and devices that open it."""

import os
import shutil
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from pwa.pack import build_site
from tests.browser import released
from tests.browser.devices import Devices
from tests.browser.host import Host

PROBE = Path(__file__).parent / "probe"


@pytest.fixture(scope="package")
def playwright():
    """It keeps an event loop running, which other packages' tests must not find."""
    with sync_playwright() as instance:
        yield instance


@pytest.fixture(scope="session")
def app_site(made_once):
    """The real app: the folder that SINE_REQUIE_SITE names, or else a fresh build."""
    if prebuilt := os.environ.get("SINE_REQUIE_SITE"):
        return Path(prebuilt).resolve()
    return made_once("app-site", partial(build_site, codings=()))


@pytest.fixture(scope="session")
def probe_site(made_once):
    """The shell around a small app that exposes all of `Device`."""
    return made_once("probe-site", partial(build_site, app=PROBE, codings=()))


@pytest.fixture(scope="session")
def released_site(made_once):
    """The first release, which devices in the field update from."""
    return made_once("released-site", released.build_released)


@pytest.fixture
def site(request):
    """What `host` serves: the probe for the tests of the shell, and otherwise the real app."""
    of_the_shell = request.path.name.startswith("test_shell")
    return request.getfixturevalue("probe_site" if of_the_shell else "app_site")


@pytest.fixture(scope="package")
def hosts():
    """One for each site. It keeps its port from test to test, for the browsers that do."""
    by_site = {}
    yield by_site
    for each in by_site.values():
        each.stop()


@pytest.fixture
def host(site, hosts):
    server = hosts.setdefault(site, Host(site, "/games/sine-requie/"))
    server.begin(site)
    return server.start()


@pytest.fixture(scope="package")
def standing(playwright):
    """The browsers that this worker keeps running, by profile and options."""
    browsers = {}
    yield browsers
    for each in browsers.values():
        each.close()
        shutil.rmtree(each.profile, ignore_errors=True)


@pytest.fixture
def new_app(playwright, site, host, made_once, standing, tmp_path_factory):
    """`Devices.new`. No device may ask anything of another origin."""
    new_folder = partial(tmp_path_factory.mktemp, "profile")
    devices = Devices(playwright, site, host, made_once, standing, new_folder)
    yield devices.new
    devices.close()
    assert [url for app in devices.made for url in app.foreign_requests] == []


@pytest.fixture
def installed_app(new_app):
    """A phone on the first screen of a later visit, which takes half the time to start."""
    return new_app(installed=True).launch()
