"""Makes a test's devices, each in the cheapest way that its options allow."""

import shutil
from functools import partial

from tests.browser.driver import WITHOUT_SKWASM, App
from tests.browser.economy import GRANT_CAMERA, LIGHT, NO_PAINT, NO_SNAPSHOT, SHORT_LIVED
from tests.browser.installed import address, install, route_to
from tests.browser.standing import Visit, stand_up


class Devices:
    def __init__(self, playwright, site, host, made_once, standing, new_folder):
        self._playwright = playwright
        self._site = site
        self._host = host
        self._made_once = made_once
        self._standing = standing
        self._new_folder = new_folder
        self.made = []

    def new(self, url=None, installed=False, alone=False, snapshot=False, flags=(), **options):
        """A device that is not yet launched. Takes the options of `App`.

        An `installed` one has the offline cache and the snapshot of an earlier visit, and no data.
        It is a tab of a standing browser, unless it is `alone`, has flags or finds that browser
        taken. Any other makes a `snapshot` only if asked to.
        Only one that is given a scale factor, as by `PAINTED`, paints its pixels.
        """
        options = LIGHT | options
        if "camera" in options.get("permissions", ()):
            flags = [GRANT_CAMERA, *flags]
        scripts = [options.get("init_script", "")]
        if "device_scale_factor" not in options:
            options["device_scale_factor"] = 0.5
            scripts.insert(0, NO_PAINT)
        if not (installed or snapshot):
            scripts.insert(0, NO_SNAPSHOT)
        options["init_script"] = ";".join(scripts)
        original = self._installed_profile(options["init_script"]) if installed else None
        app = self._visit(original, options) if installed and not (alone or flags) else None
        if app is None:
            if installed:
                url, flags = address(self._host), [route_to(self._host), *flags]
            options["flags"] = [*SHORT_LIVED, *flags]
            app = App(self._playwright, url or self._host.url, self._profile(original), **options)
        self.made.append(app)
        return app

    def close(self):
        for app in self.made:
            app.close()
            if not isinstance(app, Visit):
                shutil.rmtree(app.profile, ignore_errors=True)

    def _installed_profile(self, init_script):
        script = WITHOUT_SKWASM if WITHOUT_SKWASM in init_script else ""
        name = f"{self._site.name}-installed-with-{'canvaskit' if script else 'skwasm'}"
        make = partial(install, self._playwright, self._site, self._host.path, script)
        return self._made_once(name, make)

    def _profile(self, original):
        profile = self._new_folder()
        return shutil.copytree(original, profile, dirs_exist_ok=True) if original else profile

    def _visit(self, original, options):
        own = {name: value for name, value in options.items() if name in Visit.OPTIONS}
        lasting = {name: value for name, value in options.items() if name not in own}
        key = (original, *sorted(lasting.items()))
        if key not in self._standing:
            profile = self._profile(original)
            self._standing[key] = stand_up(self._playwright, self._host, profile, **lasting)
        browser = self._standing[key]
        taken = any(app.profile == browser.profile for app in self.made)
        return None if taken else Visit(browser, **own)
