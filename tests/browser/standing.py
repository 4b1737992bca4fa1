"""Browsers that outlive a test, since starting one and compiling the app cost more than most do."""

from tests.browser.driver import PHONE, App
from tests.browser.economy import SHORT_LIVED
from tests.browser.installed import address, forget_play, route_to
from tests.browser.steps import CLIPBOARD

# Pages of one process share the compiled code of a module for as long as any of them holds it.
_HOLD_MODULES = """async () => {
  const [cache] = await caches.keys();
  const files = (await (await caches.open(cache)).keys()).map(({ url }) => url);
  const options = (url) => (url.endsWith("dart.wasm") ? { builtins: ["js-string"] } : {});
  const compile = (url) => WebAssembly.compileStreaming(fetch(url), options(url));
  globalThis.held = await Promise.all(files.filter((url) => url.endsWith(".wasm")).map(compile));
}"""


def stand_up(playwright, host, profile, **options):
    """A browser with the app installed, for one `Visit` after another."""
    flags = [*SHORT_LIVED, "--process-per-site", route_to(host)]
    browser = App(playwright, address(host), profile, flags=flags, **options).seed({})
    browser.page.evaluate(_HOLD_MODULES)
    return browser


class Visit(App):
    """A device that is a tab of a standing browser. It finds no saved data there."""

    OPTIONS = ("viewport", "init_script", "permissions")
    """Those of `App` in which tabs of one browser can differ."""

    def __init__(self, browser, viewport=PHONE, init_script="", permissions=()):
        super().__init__(None, browser.url, browser.profile, init_script=init_script)
        self.browser = browser
        self._viewport = dict(zip(("width", "height"), viewport, strict=True))
        forget_play(browser)
        browser.context.grant_permissions(CLIPBOARD)
        browser.page.evaluate("navigator.clipboard.writeText('')")
        browser.context.clear_permissions()
        if permissions:
            browser.context.grant_permissions(permissions)

    def start_browser(self):
        if self.context is None:
            self._attach(self.browser.context)
            self.page = self.context.new_page()
            self.page.set_viewport_size(self._viewport)
        return self

    def close(self):
        if self.context is not None:
            context, self.context = self.context, None
            for page in context.pages:
                if page is not self.browser.page:
                    page.close()
            self._script.close()
            for event, listener in self._listeners.items():
                context.remove_listener(event, listener)

    def kill(self):
        raise AssertionError("Only a device that is `alone` can be killed.")
