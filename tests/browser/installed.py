"""Profiles in which the app is already installed, which spare a test the first visit."""

from contextlib import closing

from tests.browser.driver import SHORT_LIVED, App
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
    flags = [*SHORT_LIVED, route_to(host)]
    with closing(
        App(playwright, address(host), profile, flags=flags, init_script=init_script)
    ) as app:
        app.launch().wait_until_cached()
        app.page.goto("about:blank")
        session = app.context.new_cdp_session(app.page)
        session.send("Network.clearBrowserCache")
        saved = {"origin": app.origin, "storageTypes": "indexeddb,local_storage"}
        session.send("Storage.clearDataForOrigin", saved)
    host.stop()
