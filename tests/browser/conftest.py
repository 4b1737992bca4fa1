"""Fixtures: the built `site`, a `host` that serves it, and devices that open it."""

import os
import shutil
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from pwa.pack import build_site
from tests.browser import released
from tests.browser.driver import NO_PAINT, NO_SNAPSHOT, SHORT_LIVED, WITHOUT_SKWASM, App
from tests.browser.host import Host
from tests.browser.installed import address, install, route_to
from tests.browser.standing import Visit, stand_up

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
    """Makes devices that are not yet launched. Takes the options of `App`.

    An `installed` one has the offline cache and the snapshot of an earlier visit, and no data. It
    is a tab of a standing browser, unless it is `alone`, has flags or finds that browser taken.
    Any other makes a `snapshot` only if asked to.
    Only one that is given a scale factor, as by `PAINTED`, paints its pixels.
    """
    apps = []

    def make(url=None, installed=False, alone=False, snapshot=False, flags=(), **options):
        scripts = [options.get("init_script", "")]
        if "device_scale_factor" not in options:
            options["device_scale_factor"] = 0.5
            scripts.insert(0, NO_PAINT)
        if not (installed or snapshot):
            scripts.insert(0, NO_SNAPSHOT)
        options["init_script"] = ";".join(scripts)
        origin = installed_profile(options["init_script"]) if installed else None
        app = visit(origin, options) if installed and not (alone or flags) else None
        if app is None:
            if installed:
                url, flags = address(host), [route_to(host), *flags]
            flags = [*SHORT_LIVED, *flags]
            app = App(playwright, url or host.url, profile_from(origin), flags=flags, **options)
        apps.append(app)
        return app

    def installed_profile(init_script):
        script = WITHOUT_SKWASM if WITHOUT_SKWASM in init_script else ""
        name = f"{site.name}-installed-with-{'canvaskit' if script else 'skwasm'}"
        return made_once(name, partial(install, playwright, site, host.path, script))

    def profile_from(origin):
        profile = tmp_path_factory.mktemp("profile")
        return shutil.copytree(origin, profile, dirs_exist_ok=True) if origin else profile

    def visit(origin, options):
        own = {name: value for name, value in options.items() if name in Visit.OPTIONS}
        lasting = {name: value for name, value in options.items() if name not in own}
        key = (origin, *sorted(lasting.items()))
        if key not in standing:
            standing[key] = stand_up(playwright, host, profile_from(origin), **lasting)
        taken = any(each.profile == standing[key].profile for each in apps)
        return None if taken else Visit(standing[key], **own)

    yield make
    for each in apps:
        each.close()
        if not isinstance(each, Visit):
            shutil.rmtree(each.profile, ignore_errors=True)
    assert [url for each in apps for url in each.foreign_requests] == []


@pytest.fixture
def installed_app(new_app):
    """A phone on the first screen of a later visit, which takes half the time to start."""
    return new_app(installed=True).launch()
