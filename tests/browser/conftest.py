"""Fixtures: the built `site`, a `host` that serves it, and an `app` launched from there."""

import os
import shutil
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from pwa.pack import build_site
from tests.browser import released
from tests.browser.driver import NO_PAINT, SHORT_LIVED, WITHOUT_SKWASM, App
from tests.browser.host import Host
from tests.browser.installed import address, install, route_to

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


@pytest.fixture
def host(site):
    server = Host(site, "/games/sine-requie/").start()
    yield server
    server.stop()


@pytest.fixture
def new_app(playwright, site, host, made_once, tmp_path):
    """Makes devices that are not yet launched. Takes the options of `App`.

    An `installed` one has the offline cache and the snapshot of an earlier visit, and no data.
    Only one that is given a scale factor, as by `PAINTED`, paints its pixels.
    """
    apps = []

    def installed_profile(init_script):
        script = WITHOUT_SKWASM if WITHOUT_SKWASM in init_script else ""
        name = f"{site.name}-installed-with-{'canvaskit' if script else 'skwasm'}"
        return made_once(name, partial(install, playwright, site, host.path, script))

    def make(url=None, installed=False, flags=(), **options):
        profile = tmp_path / f"profile{len(apps)}"
        if installed:
            shutil.copytree(installed_profile(options.get("init_script", "")), profile)
            url, flags = address(host), [route_to(host), *flags]
        flags = [*SHORT_LIVED, *flags]
        if "device_scale_factor" not in options:
            options["device_scale_factor"] = 0.5
            options["init_script"] = f"{NO_PAINT};{options.get('init_script', '')}"
        apps.append(App(playwright, url or host.url, profile, flags=flags, **options))
        return apps[-1]

    yield make
    for each in apps:
        each.close()
        shutil.rmtree(each.profile, ignore_errors=True)
    assert [url for each in apps for url in each.foreign_requests] == []


@pytest.fixture
def app(new_app):
    """A phone on the first screen of its first visit."""
    return new_app().launch()


@pytest.fixture
def installed_app(new_app):
    """A phone on the first screen of a later visit, which takes half the time to start."""
    return new_app(installed=True).launch()
