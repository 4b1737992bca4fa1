"""A browser under the stopwatch."""

import re
from pathlib import Path

from app.session.double_taps import DOUBLE_TAP
from core.fight import Need
from core.order import moment
from tests.benchmarks.scenes import FIGHT
from tests.browser.driver import WITHOUT_SKWASM, App
from tests.browser.steps import centre, saved

PROBE = Path(__file__).with_name("probe.js").read_text(encoding="utf-8")
PAUSE_MS = DOUBLE_TAP * 1000 + 100
"""Before a tap, so that it counts as a new one."""
AWAITS_COMPANION = f"""() => new Promise((resolve) => {{
  indexedDB.open("sine-requie").onsuccess = ({{ target: {{ result: database }} }}) => {{
    const read = database.transaction("records").objectStore("records").get("fight/{FIGHT}");
    read.onsuccess = () => resolve(read.result.includes('"need":"dodge"'));
    database.close();
  }};
}})"""

_DRAWS = (Need.ATTACK, Need.MAJOR, Need.ASSO, Need.FUMBLE, Need.CHECK, Need.UNSTICK)


def processor_share(app, seconds=10):
    """Per cent of one core that the page and its graphics use while nobody touches them."""
    session = app.context.browser.new_browser_cdp_session()

    def used():
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return sum(each["cpuTime"] for each in processes if each["type"] in ("renderer", "GPU"))

    app.page.wait_for_timeout(5000)  # The compilers finish what the last tap began.
    before = used()
    app.page.wait_for_timeout(1000 * seconds)
    return 100 * (used() - before) / seconds


class Timed(App):
    def __init__(self, playwright, url, profile, viewport, canvaskit=False, flags=()):
        script = f"{WITHOUT_SKWASM};{PROBE}" if canvaskit else PROBE
        super().__init__(playwright, url, profile, viewport, flags=flags, init_script=script)
        self.point = None
        """Where the first button is."""

    def time_launch(self, name):
        """Milliseconds to the first button in a freshly started browser."""
        self.close()
        self.start_browser().page.wait_for_timeout(1500)  # The browser's own start-up ends.
        self.page.goto(self.url, wait_until="commit")
        found = self.page.evaluate("(name) => firstButton(name)", name)
        self.point = (found["x"], found["y"])
        return found["time"]

    def locate(self, *names):
        """A point on each of these buttons, for use with no accessibility tree."""
        self.time_launch("Pesca")
        boxes = [self.control(name).bounding_box() for name in names]
        return [(box["x"] + 20, box["y"] + 20) for box in boxes]

    def time_tap(self, tap=None, draws=True):
        self.page.wait_for_timeout(PAUSE_MS)
        self.page.evaluate("(draws) => watchTap(draws)", draws)
        if tap:
            tap()
        else:
            self.click(self.point)
        times = self.page.evaluate("tapTimes")
        assert times, f"The tap showed no result. Open: {saved(self).overlays}"
        self.page.wait_for_timeout(500)  # Its animations end before another device is timed.
        return times

    def click(self, point):
        self.page.mouse.click(*point, delay=60)

    def find_and_tap(self, name):
        """Gives the point that was tapped."""
        control = self.control(re.compile(name)).first
        point = centre(control.bounding_box())
        self.time_tap(lambda: self.click(point))
        return point

    def time_named(self, name, draws=True):
        control = self.control(re.compile(name)).first
        return self.time_tap(lambda: control.click(delay=60), draws)["shown"]

    def start_plain(self):
        """Relaunch as a sighted user does, with no accessibility tree to keep up."""
        self.close()
        self.start_browser().page.goto(self.url)
        started = "() => globalThis.replies && !document.querySelector('#loading')"
        self.page.wait_for_function(started)
        self.page.wait_for_timeout(4000)

    def skip_companion(self):
        """A stray blow asks for a companion, which the draw button alone cannot answer."""
        if self.page.evaluate(AWAITS_COMPANION):
            self.page.wait_for_timeout(PAUSE_MS)
            self.page.keyboard.press("n")

    def skip_to_a_draw(self):
        """On a phone. False if there is none to come, as once a fumble has broken the weapon."""
        for _ in range(6):
            if moment(saved(self).fight).need in _DRAWS:
                return True
            self.page.wait_for_timeout(PAUSE_MS)
            self.page.keyboard.press("n")
            self.page.wait_for_timeout(PAUSE_MS)
        return False

    def memory(self):
        """Megabytes held by the page's process, Python included. Needs Linux."""
        self.context.new_cdp_session(self.page).send("HeapProfiler.collectGarbage")
        self.page.wait_for_timeout(3000)
        session = self.context.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        statuses = (
            Path(f"/proc/{process['id']}/status").read_text()
            for process in processes
            if process["type"] == "renderer"
        )
        return max(int(re.search(r"RssAnon:\s+(\d+)", text)[1]) for text in statuses) / 1000
