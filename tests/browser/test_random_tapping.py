"""Tapping anywhere raises no error and meets no dead end."""

import random
import re

import pytest

from app.session.double_taps import DOUBLE_TAP
from core.cards import Major, Rank
from tests.browser import saves
from tests.browser.driver import PHONE, TABLET
from tests.browser.steps import (
    TROUBLE,
    button,
    centre,
    close_sheets,
    controls,
    play,
    press,
    saved,
    screen,
    start,
)

SPREES, TAPS = 4, 25
# These would hand over to another app, rename the controls, and reach for the local network.
AVOIDED = ("Condividi", "English", "Collega")


def settle(app):
    """Wait until the screen rests, so that the same seed makes the same taps on any machine."""

    def rests():
        before = screen(app)
        app.page.wait_for_timeout(1000 * DOUBLE_TAP + 30)
        app.frames()
        return screen(app) == before

    app.frames()
    app.until(rests, "the screen to rest")


def tap_anywhere(app, chance):
    def tappable():
        usable = (c for c in controls(app) if c["enabled"] and c["in_sight"])
        return [control for control in usable if not control["name"].startswith(AVOIDED)]

    found = app.until(tappable, "something to tap")
    # As with a thumb, a larger control is likelier.
    [control] = chance.choices(found, [c["width"] * c["height"] for c in found])
    app.page.mouse.click(*centre(control))
    settle(app)
    return control["name"]


@pytest.mark.parametrize(
    ("save", "viewport"), [(saves.player, PHONE), (saves.fight, TABLET)], ids=["phone", "table"]
)
def test_after_any_taps_the_fight_can_go_on(new_app, save, viewport):
    chance, trail = random.Random(1944), []
    cards = chance.choices([*Rank, *Major], k=2 * SPREES * TAPS)
    app = start(new_app, save().dealing(*cards), viewport=viewport)
    app.page.on("filechooser", lambda chooser: chooser.set_files([]))
    for _ in range(SPREES):
        for _ in range(TAPS):
            trail.append(tap_anywhere(app, chance))
            assert TROUBLE not in screen(app), (trail, screen(app))
        close_sheets(app)
        button(app, "Menu")
        if saved(app).fight.combatants:
            play(app, "Menu", "Chiudi")
            press(app, "n")
        else:
            app.wait_for(re.compile("Nuovo personaggio|Aggiungi combattenti"))
    assert app.errors == []
