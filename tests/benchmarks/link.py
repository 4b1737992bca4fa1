"""The live table with 12 combatants and 6 phones.

One phone is the whole app. The other five are pages with no screen, since real ones would not
share the tablet's processor. Everything runs in a network namespace of its own.
"""

import json
import os
import re
import sys
import time
from contextlib import ExitStack, closing
from dataclasses import asdict, replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

from playwright.sync_api import sync_playwright

from app.link import invitations
from app.link.wire import SILENCE, News
from app.model.navigation import Role
from core import commands as c
from core.cards import Minor, Rank
from tests.benchmarks.device import processor_share
from tests.browser import linking
from tests.browser.driver import PHONE, TABLET, App
from tests.browser.isolation import run_inside
from tests.link.devices import seated
from tests.link.serving import Server

SCRIPT = "".join(
    Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("probe.js", "link.js")
)
SETTLING_MS = 900
PHONES = ENEMIES = 6
TAPS_A_RUN = 3


def measure(site, runs):
    """Rows of (what, our figure, the figure it is compared with, unit)."""
    done = run_inside(["-m", __spec__.name, str(runs)], site)
    if done is None:
        raise SystemExit("This system cannot make a network namespace.")
    if done.returncode:
        raise SystemExit(done.stderr)
    yield from json.loads(done.stdout)
    yield "Sent to a phone by a tap, log of 2,000 against 0", _bytes(2000), _bytes(0), "B"


def _bytes(log):
    tablet, phone, *_ = seated(heroes=PHONES, enemies=ENEMIES)
    for _ in range(log):
        tablet.play(c.PlainMinor())
    tablet.network.run(0.1)
    phone.port.received.clear()
    phone.play(c.EnterMinor(Minor(Rank.TEN)))
    return max(len(text.encode()) for text in phone.port.received)


def _time_tap(phone, *, linked):
    box = phone.control(re.compile("^Pesca")).first.bounding_box()
    phone.page.wait_for_timeout(SETTLING_MS)
    phone.page.evaluate("(linked) => watchResult(linked)", linked)
    phone.page.mouse.click(box["x"] + 20, box["y"] + 20, delay=60)
    taken = phone.page.evaluate("resultTime")
    phone.page.wait_for_timeout(500)
    return taken


def _time_waking(tablet, phone):
    with linking.frozen(phone):
        tablet.page.keyboard.press("n")
        tablet.page.wait_for_timeout(2000 * SILENCE)
    start = time.monotonic()
    phone.wait_for("Tocca a Eroe 1")
    return 1000 * (time.monotonic() - start)


def _take_back(tablet, phone):
    tablet.page.keyboard.press("z")
    phone.wait_for("Tocca a te")


def _seat_stand_ins(tablet, page):
    for number in range(1, PHONES):
        shown = linking.shown_code(tablet)
        code = invitations.read(shown)
        direct = isinstance(code, invitations.Handshake)
        guest = {"key": code.key, "secret": invitations.new_secret(), "character": f"hero{number}"}
        news = page.evaluate(
            "(guest) => standIn(guest)", guest | {"contact": direct and asdict(code.contact)}
        )
        if direct:
            answer = replace(code, contact=News.read(news).contact, is_answer=True)
            tablet.fill("Incolla qui il codice", str(answer))
            linking.tap(tablet, "Usa il codice")
            tablet.wait_gone(shown)


def _carrier(playwright, folder, url, runs, *, direct):
    film = folder / "camera.y4m"
    misses = [Rank.TEN] * runs * TAPS_A_RUN
    with ExitStack() as stack:

        def device(viewport, records=None):
            options = linking.with_camera(film) | {"init_script": SCRIPT}
            app = App(playwright, url, mkdtemp(dir=folder), viewport, **options)
            stack.enter_context(closing(app)).seed(records or {}).launch().wait_until_cached()
            return app.relaunch()

        tablet = device(TABLET, linking.table_records(PHONES, ENEMIES, misses))
        unlinked = device(PHONE, linking.table_records(1, 1, misses, Role.PLAYER))
        phone = device(PHONE)
        linking.tap(phone, "Giocatore")
        linking.tap(tablet, "Collega", *(["Senza server"] if direct else []))
        if direct:
            tablet.wait_for("SRT1")
            linking.pair(tablet, phone, film)
        else:
            linking.hold_up(tablet, film)
            linking.tap(phone, "Collega")
        linking.tap(phone, "Eroe 0")
        others = App(
            playwright, url, mkdtemp(dir=folder), **linking.with_camera(film), init_script=SCRIPT
        )
        _seat_stand_ins(tablet, stack.enter_context(closing(others)).seed({}).page)
        linking.tap(tablet, "Chiudi")
        tablet.wait_for(f"{PHONES} su {PHONES} in linea")

        alone, linked, waking = [], [], []
        for _ in range(runs):
            for _ in range(TAPS_A_RUN):
                alone.append(_time_tap(unlinked, linked=False))
                linked.append(_time_tap(phone, linked=True))
                _take_back(tablet, phone)
            waking.append(_time_waking(tablet, phone))
            _take_back(tablet, phone)
        resting = processor_share(phone)
    name = "direct" if direct else "through the server"
    yield f"Linked tap against unlinked, {name}", median(linked), median(alone), "ms"
    yield f"Back in step after waking, {name}, slowest", max(waking), None, "ms"
    yield f"Processor at rest, linked {name}", resting, None, "%"


def main():
    """Inside the namespace that `measure` makes."""
    runs = int(sys.argv[1])
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        url = Server(Path(os.environ["SINE_REQUIE_SITE"])).start().url
        with sync_playwright() as playwright:
            carriers = (_carrier(playwright, folder, url, runs, direct=d) for d in (False, True))
            print(json.dumps([row for rows in carriers for row in rows]))


if __name__ == "__main__":
    main()
