"""Profiles in which the app is already installed, which spare a test the first visit."""

from contextlib import closing

from tests.browser.driver import App
from tests.browser.economy import LIGHT, NO_PAINT, SHORT_LIVED
from tests.browser.host import Host

NAME = "installed.localhost"
"""A browser keeps a site's data by origin, so an installed app has this one on any port."""


def address(host):
    return f"http://{NAME}{host.path}"


def route_to(host):
    """The flag that sends that origin's requests to `host`."""
    return f"--host-resolver-rules=MAP {NAME} 127.0.0.1:{host.port}"


def install(playwright, site, path, init_script, profile):
    """Leave in `profile` the site's offline cache and start-up snapshot, and no saved data."""
    host = Host(site, path).start()
    options = {"flags": [*SHORT_LIVED, route_to(host)], "init_script": f"{NO_PAINT};{init_script}"}
    with closing(App(playwright, address(host), profile, **options, **LIGHT)) as app:
        app.launch().wait_until_cached()
        app.page.goto("about:blank")
        app.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
        forget_play(app)
    host.stop()


def forget_play(app):
    saved = {"origin": app.origin, "storageTypes": "indexeddb,local_storage"}
    app.context.new_cdp_session(app.page).send("Storage.clearDataForOrigin", saved)
