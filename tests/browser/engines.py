"""Drives the site in WebKit and Firefox, as the system has them. Playwright needs its own builds.

Each engine has the few methods of Playwright's `Page` that `Window` and `steps` read a screen with.
"""

import json
import os
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from itertools import count

import httpx
from websockets.sync.client import connect

from app.session.double_taps import DOUBLE_TAP
from tests.browser.driver import ENABLE_SEMANTICS, SETTLED, TIMEOUT_MS, Window
from tests.browser.needs import cannot_run
from tests.browser.steps import answered, centre, controls, named
from tests.build.hosting import free_port

TIMEOUT = 3 * TIMEOUT_MS / 1000
"""With no graphics card, these engines take several times as long as Chromium to start."""
_NO_DESKTOP = {"LC_ALL": "en_US.UTF-8", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
_SHORT_LIVED = {"JSC_useFTLJIT": "0", "JSC_useOMGJIT": "0"}
"""WebKit's last tiers of compilation pay off only after a test has ended."""


class Engine:
    """A running browser with one tab. A subclass speaks its protocol."""

    def evaluate(self, function, argument=None):
        call = f"(async () => JSON.stringify(await ({function})({json.dumps(argument)}) ?? null))()"
        return json.loads(self._await(call))

    def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._perform([{"type": "pointer", "id": "mouse", "actions": steps}])

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)


class WebKit(Engine):
    """WebKitGTK on a virtual display, through classic WebDriver."""

    def __init__(self, stack, folder, viewport):
        xvfb, driver = shutil.which("xvfb-run"), shutil.which("WebKitWebDriver")
        if not (xvfb and driver):
            cannot_run("WebKit is not tested: it needs WebKitWebDriver and xvfb-run on the PATH.")
        port = free_port()
        display = [xvfb, "--auto-servernum", "--server-args=-screen 0 1600x1200x24"]
        stack.enter_context(_running([*display, driver, f"--port={port}"], folder))
        self._http = stack.enter_context(httpx.Client(trust_env=False, timeout=TIMEOUT))
        self._url = f"http://127.0.0.1:{port}"
        _once_listening(lambda: self._http.get(f"{self._url}/status"), httpx.ConnectError)
        self._url += "/session/" + self._post("/session", capabilities={})["sessionId"]
        self._post("/window/rect", width=viewport[0], height=viewport[1] + 50)  # Its toolbar.

    def goto(self, url):
        self._post("/url", url=url)

    def restart(self):
        """Only the page, since an automated WebKit keeps nothing once it has quit."""
        self.goto("about:blank")

    def _await(self, promise):
        return self._post("/execute/sync", script=f"return {promise}", args=[])

    def _perform(self, actions):
        self._post("/actions", actions=actions)

    def _post(self, path, **body):
        response = self._http.post(self._url + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]


class Firefox(Engine):
    """Headless Firefox, through the WebDriver BiDi that it has built in."""

    def __init__(self, stack, folder, viewport):
        self._program = shutil.which("firefox-esr") or shutil.which("firefox")
        if not self._program:
            cannot_run("Firefox is not tested: neither firefox-esr nor firefox is on the PATH.")
        self._folder, self._viewport, self._ids = folder, viewport, count()
        self._launch = stack.enter_context(ExitStack())
        preferences = {
            "javascript.options.wasm_optimizingjit": False,
            # Its own calls home go to a proxy that is not there. Loopback bypasses it.
            "network.proxy.type": 1,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": free_port(),
        }
        lines = (f'user_pref("{name}", {json.dumps(to)});\n' for name, to in preferences.items())
        (folder / "user.js").write_text("".join(lines))
        self._start()

    def goto(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="interactive")

    def restart(self):
        self._send("browser.close")
        self._process.wait(TIMEOUT)
        self._launch.close()
        self._start()

    def _start(self):
        port = free_port()
        command = [self._program, "--headless", "--no-remote", "--profile", self._folder]
        running = _running([*command, f"--remote-debugging-port={port}"], self._folder)
        self._process = self._launch.enter_context(running)
        address = f"ws://127.0.0.1:{port}/session"
        self._socket = _once_listening(
            lambda: self._launch.enter_context(connect(address, proxy=None, open_timeout=TIMEOUT)),
            ConnectionError,
        )
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]
        size = dict(zip(["width", "height"], self._viewport, strict=True))
        self._send("browsingContext.setViewport", context=self._tab, viewport=size)

    def _await(self, promise):
        target = {"context": self._tab}
        answer = self._send("script.evaluate", expression=promise, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return answer["result"]["value"]

    def _perform(self, actions):
        self._send("input.performActions", context=self._tab, actions=actions)

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(TIMEOUT))
        assert answer["type"] == "success", answer
        return answer["result"]


class EngineWindow(Window):
    """The app in one of these engines."""

    timeout = TIMEOUT

    def launch(self, url):
        self.page.goto(url)
        self.until(lambda: self.page.evaluate(f"() => Boolean(({SETTLED})())"), "the start", 200)
        assert not self.page.evaluate("() => Boolean(document.querySelector('#loading'))"), (
            self.text()
        )
        self.page.evaluate(ENABLE_SEMANTICS)

    def play(self, *names):
        """Tap each of these in turn: the control of that name, or else the first that begins so."""
        for name in names:
            found = self.until(lambda name=name: self._in_sight(name), f"a control called {name!r}")
            control = min(found, key=lambda each, name=name: each["name"] != name)
            with answered(self):
                self.page.click(*centre(control))
            time.sleep(DOUBLE_TAP)

    def _in_sight(self, name):
        usable = (each for each in controls(self) if each["in_sight"] and each["enabled"])
        return [each for each in usable if named(name).match(each["name"])]


@contextmanager
def _running(command, home):
    """Run `command` with its files in `home`, and then end it and all it started."""
    inherited = {key: value for key, value in os.environ.items() if "proxy" not in key.lower()}
    environment = {
        **inherited,
        **_NO_DESKTOP,
        **_SHORT_LIVED,
        "HOME": str(home),
        "TMPDIR": str(home),
    }
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _once_listening(attempt, refusal):
    deadline = time.monotonic() + TIMEOUT
    while time.monotonic() < deadline:
        with suppress(refusal):
            return attempt()
        time.sleep(0.1)
    return attempt()
