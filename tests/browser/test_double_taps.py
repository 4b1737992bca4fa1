"""The second half of a double tap does nothing, whatever has come under the finger."""

import re
from dataclasses import replace

import pytest

from app.model import routes
from app.model.exchange import Incoming
from app.model.library import SheetRef
from app.storage.schema import INCOMING
from app.transfer import codes
from core import commands as c
from tests.browser import saves
from tests.browser.driver import PHONE, TABLET
from tests.browser.finger import Finger
from tests.browser.steps import answered, centre, controls, saved, sees, start, start_again

# With a mouse and the accessibility tree, and with a finger and no tree.
WAYS = [(False, 0.15), (True, 0.25)]


def opened(save, *overlays):
    return save.go(save.home, *overlays)


def called_hit():
    save = saves.fight()
    return save.play(c.Aim(save.fight.combatants[-1].id), c.Declare(True))


def editing():
    return opened(saves.player(), routes.Characters(), routes.Editor(SheetRef.character("ada")))


def party_in_conflict():
    save = saves.fight()
    parcel = codes.Parcel(tuple(codes.Carried(replace(s, karma=7)) for s in saves.PARTY))
    with save.game.transaction() as records:
        records.put(INCOMING, "", Incoming(codes.encode(parcel)))
    return opened(save, routes.Questions())


# A save, its screen, the controls to choose from, and what a second half must not reach.
CASES = {
    "tile": (saves.fight(), TABLET, r"\w+( \d)? (\d+ PV|Nessun danno)", "Infliggi|Senza sensi"),
    "bin": (opened(saves.fight(), routes.Characters()), TABLET, "Elimina Ada", "Elimina"),
    "done": (editing(), PHONE, "Fatto", "Nuovo personaggio"),
    "destino": (saves.player().play(c.DrawDestino(("ada",))), PHONE, "Destino", "Pesca"),
    "major": (called_hit(), TABLET, "Papessa|Imperat|Papa|Carro|Morte|Diavolo|Sole", ".* Diffic"),
    "conflict": (party_in_conflict(), TABLET, "Prendi il ricevuto", "Prendi il ricevuto"),
}


def usable(app, pattern=""):
    found = (each for each in controls(app) if each["enabled"] and each["in_sight"])
    return [each for each in found if re.match(pattern, each["name"])]


def overlap(one, other):
    x, y = (max(one[edge], other[edge]) for edge in "xy")
    width = min(box["x"] + box["width"] for box in (one, other)) - x
    height = min(box["y"] + box["height"] for box in (one, other)) - y
    return {"x": x, "y": y, "width": width, "height": height} if min(width, height) > 4 else None


def worst_point(app, tapped, feared):
    """A point of a `tapped` control at which a `feared` one then appears, or else any other."""
    choices = app.until(lambda: usable(app, tapped), f"a control like {tapped!r}")
    with answered(app):
        app.page.mouse.click(*centre(choices[0]))
    next_ones = app.until(lambda: usable(app, feared), f"a control like {feared!r}") + usable(app)
    shared = (overlap(choice, other) for other in next_ones for choice in choices)
    return centre(next(filter(None, shared), choices[0]))


def at_rest(app):
    """What is saved once Flutter has passed on every press, and Python has answered it."""
    app.pause()
    app.frames()
    for worker in app.page.workers:
        worker.evaluate("new Promise((resolve) => setTimeout(resolve, 50))")
    return app.records()


def press_to_change(app, finger, point):
    before = at_rest(app)
    finger.press(point)
    app.until(lambda: app.records() != before, f"a press at {point} to count")


@pytest.mark.parametrize("case", CASES)
def test_a_second_half_changes_nothing_where_a_later_tap_does(new_app, case):
    save, viewport, tapped, feared = CASES[case]
    app = start(new_app, save, viewport=viewport, has_touch=True)
    point = worst_point(app, tapped, feared)
    for touch, apart in WAYS:
        finger = Finger(start_again(app, save, semantics=not touch), touch)
        press_to_change(app, finger, point)
        after_one = at_rest(app)
        finger.press(point, after=apart)
        assert at_rest(app) == after_one, f"touch={touch}"
        press_to_change(app, finger, point)
    assert app.errors == []


def test_steppers_undo_and_redo_take_quick_repeats(new_app):
    save = saves.player()
    app = start(new_app, save, has_touch=True)
    sees(app, "Aumenta Difficoltà")
    points = {each["name"]: centre(each) for each in controls(app)}

    def difficulty():
        return saved(app).fight.combatants[0].intent.difficulty

    for touch, apart in WAYS:
        finger = Finger(start_again(app, save, semantics=False) if touch else app, touch)
        for name, values in (
            ("Aumenta Difficoltà", (1, 2, 3)),
            ("Annulla", (2, 1, 0)),
            ("Ripeti", (1, 2, 3)),
        ):
            for value, after in zip(values, (None, apart, apart), strict=True):
                finger.press(points[name], after)
                app.until(lambda value=value: difficulty() == value, f"{name} to give {value}")
                app.frames()
