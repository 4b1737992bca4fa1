"""Drives the built site in Chromium as a user would."""

import os
import re
import shutil
import signal
import time
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, expect

from app.session.double_taps import DOUBLE_TAP

PHONE = (390, 844)
TABLET = (1024, 768)
TIMEOUT_MS = int(os.environ.get("SINE_REQUIE_TIMEOUT_MS", "60000"))
"""Generous, since it only ends a test that has already failed."""

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    # The camera is a fake one, and is refused unless a test gives the permission.
    "--use-fake-device-for-media-stream",
    "--deny-permission-prompts",
]
WITHOUT_SKWASM = "delete window.ImageDecoder"
"""An `init_script` that leaves the page with CanvasKit, as in Safari and Firefox."""
PAINTED = {"device_scale_factor": 1}
"""The options of a device whose pixels a test looks at."""
IPHONE_AGENT = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15"
IPHONE = {
    "has_touch": True,
    "is_mobile": True,
    "init_script": f"""{WITHOUT_SKWASM};
        Object.defineProperty(Navigator.prototype, "userAgent", {{ value: "{IPHONE_AGENT}" }})""",
}
"""Only the page is told, since a worker in another browser would refuse the installed snapshot."""
NO_REAL_OFFER = """addEventListener(
  "beforeinstallprompt", (event) => event.isTrusted && event.stopImmediatePropagation())"""
"""Chromium offers to install when it sees fit, and its dialog takes all input from the page."""

_NOTE_PRESSES = """for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, (event) => (globalThis.lastPress = event), { capture: true });
}"""
# The app's own reach is a little shorter.
_AWAIT_NEW_PRESS = f"""async (target) => {{
  const last = globalThis.lastPress;
  const box = target?.getBoundingClientRect();
  const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : [];
  const moves = box && (y < 0 || y > innerHeight || x < 0 || x > innerWidth);
  if (!last || (box && !moves && !(Math.hypot(x - last.x, y - last.y) < 64))) return;
  const left = last.timeStamp + {1000 * DOUBLE_TAP + 20} - performance.now();
  await new Promise((resolve) => setTimeout(resolve, left));
}}"""

SETTLED = """() => document.querySelector(
  "#loading button:not([hidden]), body:not(:has(#loading)) flt-semantics-placeholder"
)"""
ENABLE_SEMANTICS = """() => {
  const placeholder = document.querySelector("flt-semantics-placeholder");
  const { x, y, width, height } = placeholder.getBoundingClientRect();
  const centre = { clientX: x + width / 2, clientY: y + height / 2 };
  placeholder.dispatchEvent(new MouseEvent("click", { bubbles: true, ...centre }));
}"""
SEMANTIC_TEXT = """() => {
  const walker = document.createTreeWalker(document.body);
  const parts = [];
  for (let node; (node = walker.nextNode()); ) {
    const element = node.closest ? node : node.parentElement;
    const shown = element?.closest("flt-semantics-host, flt-announcement-host, .cover");
    if (shown && !element.closest("noscript, [hidden]")) parts.push(node.data ?? node.ariaLabel);
  }
  return parts.map((part) => part?.trim()).filter(Boolean).join("\\n");
}"""
RECORDS = """async (changes) => {
  const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const opening = indexedDB.open("sine-requie", 1);
  opening.onupgradeneeded = () =>
    ["records", "fences"].forEach((name) => opening.result.createObjectStore(name));
  const database = await done(opening);
  const transaction = database.transaction("records", changes.length ? "readwrite" : "readonly");
  const store = transaction.objectStore("records");
  for (const [key, value] of changes) value === null ? store.delete(key) : store.put(value, key);
  const [keys, values] = [store.getAllKeys(), store.getAll()];
  await done(transaction);
  database.close();
  return keys.result.map((key, index) => [key, values.result[index]]);
}"""

_HAS_SNAPSHOT = """async () => {
  const folder = await navigator.storage?.getDirectory?.().catch(() => {});
  for await (const handle of folder?.values() ?? []) {
    // It cannot be opened for as long as it is being written.
    const written = (await handle.getFile()).size && (await handle.createWritable().catch(() => 0));
    await written.abort?.();
    return Boolean(written);
  }
  const name = "sine-requie-snapshot";
  if (!(await indexedDB.databases()).some((each) => each.name === name)) return false;
  const done = (request) => new Promise((end) => (request.onsuccess = () => end(request.result)));
  const database = await done(indexedDB.open(name));
  const count = await done(database.transaction("records").objectStore("records").count());
  database.close();
  return count > 0;
}"""


def chromium_path(*preferred):
    """The chosen Chromium, or else the system's, or `None` for Playwright's own."""
    found = map(shutil.which, [*preferred, "chromium", "chromium-browser"])
    return os.environ.get("SINE_REQUIE_CHROMIUM") or next(filter(None, found), None)


class Window:
    """One tab of the app."""

    timeout = TIMEOUT_MS / 1000

    def __init__(self, page):
        self.page = page
        self.taps = 0

    def wait_until_started(self, semantics=True):
        """Wait for the first screen, and switch on the semantics that controls are found by."""
        self.page.wait_for_function(SETTLED, polling=50)
        assert not self.page.locator("#loading").count(), self.text()
        if semantics:
            self.page.evaluate(ENABLE_SEMANTICS)
            self.page.wait_for_selector("flt-semantics", state="attached")
        return self

    def reload(self):
        self.page.reload()
        return self.wait_until_started()

    def control(self, name, exact=True):
        """A locator of the button called `name`, a string or a pattern."""
        return self.page.get_by_role("button", name=name, exact=exact)

    def tap(self, name, exact=True, nth=None):
        control = self.control(name, exact)
        self.tap_on(control if nth is None else control.nth(nth))

    def tap_on(self, locator):
        """Tap, waiting only if it would otherwise be the second half of a double tap."""
        locator.evaluate(_AWAIT_NEW_PRESS)
        locator.click()
        self.taps += 1

    def pause(self):
        """Wait until a press anywhere, or of any key, counts as a new one."""
        self.page.evaluate(_AWAIT_NEW_PRESS)

    def tap_to_restart(self, name):
        """Tap a control that reloads the page, and wait for the app to be back."""
        with self.page.expect_event("domcontentloaded"):
            self.tap(name)
        return self.wait_until_started()

    def fill(self, name, text):
        """Replace the content of the text field whose label contains `name`."""
        field = self.page.get_by_role("textbox", name=name)
        field.click()
        expect(field).to_be_focused(timeout=TIMEOUT_MS)
        self.frames()  # Flutter attaches to the field a frame after it gets the focus.
        self.page.keyboard.press("ControlOrMeta+a")
        if text:
            self.page.keyboard.insert_text(text)
        else:
            self.page.keyboard.press("Delete")
        self.frames()

    def frames(self, count=3):
        for _ in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def text(self):
        """All the text and labels on screen, one to a line."""
        return self.page.evaluate(SEMANTIC_TEXT)

    def wait_for(self, text):
        """Wait until the screen shows `text`, a string or a pattern, and return the match."""
        pattern = re.compile(re.escape(text)) if isinstance(text, str) else text
        return self.until(lambda: pattern.search(self.text()), f"{text!r} to show")

    def wait_gone(self, text):
        self.until(lambda: text not in self.text(), f"{text!r} to go")

    def until(self, condition, what="a condition", every_ms=50):
        """Wait until `condition()` is true, and return its value."""
        deadline = time.monotonic() + self.timeout
        while not (value := condition()):
            assert time.monotonic() < deadline, f"Waited for {what}. On screen:\n{self.text()}"
            self.page.wait_for_timeout(every_ms)
        return value

    def wait_until_cached(self):
        """Wait for the start-up snapshot, which is made once the app is ready offline."""
        self.until(lambda: self.page.evaluate(_HAS_SNAPSHOT), "the start-up snapshot", every_ms=200)

    def records(self):
        """What is on disk, read from the app's open page."""
        return dict(self.page.evaluate(RECORDS, []))

    def screenshot(self, path):
        self.frames()
        self.page.screenshot(path=path)


class App(Window):
    """A device: a browser with its own profile, which outlives `close` and `kill`.

    `options` go to Playwright's `launch_persistent_context`. `init_script` runs in every page
    before the page's own scripts.
    """

    def __init__(
        self, playwright, url, profile, viewport=PHONE, locale="it-IT", flags=(), init_script="",
        **options,
    ):  # fmt: skip
        super().__init__(None)
        self.url = url
        self.origin = "/".join(url.split("/")[:3])
        self.context = None
        self.errors = []
        """Console errors and uncaught exceptions, over all launches."""
        self.foreign_requests = []
        self._playwright = playwright
        self.profile = Path(profile)
        self._init_script = init_script
        self._options = {
            "executable_path": chromium_path(),
            "args": [*FLAGS, *flags],
            "viewport": {"width": viewport[0], "height": viewport[1]},
            "locale": locale,
            **options,
        }

    def start_browser(self):
        """Start the browser on a blank page, unless it is running."""
        if self.context is None:
            chromium = self._playwright.chromium
            context = chromium.launch_persistent_context(self.profile, **self._options)
            self._attach(context)
            self.page = context.pages[0]
        return self

    def _attach(self, context):
        self.context = context
        context.set_default_timeout(TIMEOUT_MS)
        script = f"{NO_REAL_OFFER};{_NOTE_PRESSES};{self._init_script}"
        self._script = context.add_init_script(script)
        self._listeners = {
            "console": self._note_console,
            "weberror": lambda event: self.errors.append(str(event.error)),
            "request": self._note_request,
        }
        for event, listener in self._listeners.items():
            context.on(event, listener)

    def launch(self, semantics=True):
        self.start_browser().page.goto(self.url, wait_until="commit")
        return self.wait_until_started(semantics)

    def relaunch(self):
        self.close()
        return self.launch()

    def new_window(self):
        page = self.context.new_page()
        page.goto(self.url, wait_until="commit")
        return Window(page).wait_until_started()

    def close(self):
        if self.context is not None:
            context, self.context = self.context, None
            context.close()

    def process_group(self):
        session = self.context.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        [group] = (os.getpgid(each["id"]) for each in processes if each["type"] == "browser")
        assert group != os.getpgrp(), "Playwright gives each browser its own process group"
        return group

    def kill(self):
        """End every process of this browser at once, with no chance to save."""
        os.killpg(self.process_group(), signal.SIGKILL)
        with suppress(Error):
            self.close()

    def seed(self, records):
        """Leave the app and put `records` on disk (`None` deletes). `launch` then finds them."""
        self.start_browser().page.goto(self.url + "manifest.json")
        self.page.evaluate(RECORDS, [list(record) for record in records.items()])
        return self

    def _note_console(self, message):
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            self.errors.append(f"{message.text} ({message.location['url']})")

    def _note_request(self, request):
        if not request.url.startswith((f"{self.origin}/", "blob:", "data:")):
            self.foreign_requests.append(request.url)
