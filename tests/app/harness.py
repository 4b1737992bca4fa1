"""The app with no browser: read its screen as a screen reader would, tap it and type in it."""

import asyncio
import random
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from types import SimpleNamespace
from typing import Any, NamedTuple
from unittest.mock import patch

import flet as ft
from flet.components.component import Component
from flet.controls.context import _context_page

from app.device import CameraError, Touch
from app.flet_internals import controls
from app.runtime.rehearsal import QuietDevice, Rehearsal
from app.storage.memory import MemoryStorage
from app.ui import glyphs
from app.ui.look import Look, Size
from core.cards import MINORS, Major, Minor, Suit

EPOCH = 1_800_000_000
PHONE = Size(360, 640)
SIDEWAYS = Size(844, 390)
UPRIGHT = Size(768, 1024)
TABLET = Size(1024, 768)


@contextmanager
def seeded_ids(seed):
    rng = random.Random(seed)
    with patch("secrets.token_hex", lambda size: rng.randbytes(size).hex()):
        yield


class RecordingStorage(MemoryStorage):
    def __init__(self, records=None):
        super().__init__(records)
        self.writes = []

    def write(self, changes):
        self.writes.append(dict(changes))
        super().write(changes)


class RecordingDevice(QuietDevice):
    def __init__(self, records=None, **status):
        super().__init__(RecordingStorage(records))
        self.status = replace(self.status, **status)
        self.files = []
        self.printed = []
        self.rescues = []
        """The backups offered ahead of a restart."""
        self.clipboard = None
        self.willing = True
        """Whether the user and the browser let a file or a text out."""
        self.picked = b""
        self.in_view = []
        """What the camera will read. With nothing in view, there is no camera."""
        self.awake = self.catching = False
        self.restarts = 0

    def listen(self, on_status, on_back):
        self.on_status, self.on_back = on_status, on_back

    def catch_back(self, catch):
        self.catching = catch

    def keep_awake(self, awake):
        self.awake = awake

    def restart(self):
        self.restarts += 1

    def restart_after_saving(self, name, text):
        self.rescues.append(text)

    async def save_file(self, name, text):
        if self.willing:
            self.files.append(text)
        return self.willing

    save_bytes = save_pages = save_file

    async def print_pages(self, html):
        self.printed.append(html)

    async def copy(self, text):
        if self.willing:
            self.clipboard = text
        return self.willing

    show_text = copy

    async def paste(self):
        return self.clipboard

    async def read_picked(self):
        return self.picked

    async def scan(self, hint, cancel):
        if not self.in_view:
            raise CameraError
        return self.in_view.pop(0)


class Button(NamedTuple):
    name: str
    box: Any
    enabled: bool
    selected: bool | None

    @property
    def action(self):
        return self.box.data


class Field(NamedTuple):
    name: str
    control: Any


class Lettering(NamedTuple):
    text: str
    font: str | None
    colour: str
    fill: str
    enabled: bool


@dataclass
class Reading:
    """What is on screen, leaving out whatever a sheet covers."""

    spoken: list[str] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)
    lettering: list[Lettering] = field(default_factory=list)

    def visit(self, control, fill, enabled=True, label=None):
        if control is None:
            return
        if isinstance(control, list):
            for child in control:
                self.visit(child, fill, enabled)
        elif isinstance(control, Component):
            self.visit(control._b, fill, enabled, label)
        elif isinstance(control, controls.Text):
            self._text(control, fill, enabled)
        elif isinstance(control, ft.TextField):
            self.fields.append(Field(control.label or label, control))
        elif not getattr(control, "exclude_semantics", False):
            self._container(control, fill, enabled)

    def _text(self, text, fill, enabled):
        spoken = text.value if text.semantics_label is None else text.semantics_label
        self.spoken += [spoken.replace("\u00a0", " ")] if spoken else []
        colour = text.color or Look.palette.ink
        # A picture that says nothing only decorates, and a card has its own colours.
        if text.value and ((spoken and text.color) or text.font_family != glyphs.ART):
            self.lettering.append(Lettering(text.value, text.font_family, colour, fill, enabled))

    def _container(self, control, fill, enabled):
        start = len(self.spoken)
        enabled = enabled and not getattr(control, "disabled", False)
        label = getattr(control, "label", None)
        self.spoken += [label.replace("\u00a0", " ")] if label else []
        fill = getattr(control, "bgcolor", None) or fill
        inside = getattr(control, "content", None) or getattr(control, "controls", None)
        self.visit(inside, fill, enabled, label)
        if isinstance(control, controls.Semantics) and control.button:
            name = " ".join(self.spoken[start:])
            self.buttons.append(Button(name, control.content, enabled, control.selected))

    @property
    def text(self):
        return "\n".join(self.spoken)


class User:
    """Someone with the app open on a device."""

    def __init__(self, device=None, size=PHONE, seed=0):
        self.device = device or RecordingDevice()
        self.size = size
        self.taps = 0
        self.fresh = random.Random(seed).getrandbits
        self._now = 0.0
        self._rigged = []
        self.relaunch()

    def relaunch(self):
        self.session = Rehearsal(self.device, self.size)
        self.app = self.session.app
        self.app.game.fresh = lambda bits: self._rigged.pop(0) if self._rigged else self.fresh(bits)
        self.app.game.now = lambda: EPOCH + self._now
        self._reading = None

    @property
    def saved(self):
        return dict(self.device.storage.records)

    @property
    def fight(self):
        return self.app.saved.fight(self.home.fight_id)

    @property
    def home(self):
        return self.app.navigator.home

    @property
    def top(self):
        """The route of the screen in front."""
        return self.app.navigator.now.top

    @property
    def screen(self):
        if self._reading is None:
            self._reading = Reading()
            self._reading.visit(self.session.page.views[0].controls, self.session.page.bgcolor)
        return self._reading

    def sees(self, text):
        return text in self.screen.text

    def rig(self, *cards):
        """The next cards from full decks. Of two drawn together, give the higher first."""
        for card in cards:
            minor = not isinstance(card, Major)
            self._rigged.append(MINORS.index(Minor(card, Suit.CUORI)) if minor else card.value)

    def act(self, happening, after=1.0, at=(0, 0)):
        """Let something happen `after` that many seconds, and wait for all that it starts."""
        self._now += after
        self.device.touch = Touch(self._now, self._now, *at)

        async def run():
            _context_page.set(self.session.page)
            happening()
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

        asyncio.run(run())
        self._reading = None

    def do(self, *actions):
        """Without looking for a control that does it."""
        for action in actions:
            self.act(lambda action=action: self.app.act(action))
        return self

    def button(self, name):
        """The first button with this name, or else the first whose name starts or ends so."""
        buttons = [button for button in self.screen.buttons if button.enabled]
        for fits in (str.__eq__, str.startswith, str.endswith):
            for button in buttons:
                if fits(button.name, name):
                    return button
        names = [button.name for button in buttons]
        raise AssertionError(f"no {name!r} among {names}\n{self.app.feedback.crash}")

    def press(self, button, after=1.0, at=(0, 0)):
        event = SimpleNamespace(page=self.session.page, control=button.box)
        self.taps += 1
        self.act(lambda: button.box.on_click(event), after, at)

    def press_all(self, buttons, after):
        """Each of them, in the same place and instant."""
        events = [SimpleNamespace(page=self.session.page, control=b.box) for b in buttons]
        self.act(lambda: [event.control.on_click(event) for event in events], after)

    def tap(self, *names):
        for name in names:
            self.press(self.button(name))
        return self

    def fill(self, found, text):
        typed = SimpleNamespace(data=found.control.data, value=text)
        event = SimpleNamespace(page=self.session.page, control=typed)
        self.act(lambda: found.control.on_change(event))

    def field(self, name):
        return next(found for found in self.screen.fields if found.name == name)

    def type(self, name, text):
        self.fill(self.field(name), text)

    def type_keys(self, name, text):
        """Over whatever the field holds, one key at a time."""
        for end in range(1, len(text) + 1):
            self.type(name, text[:end])

    def back(self):
        self.act(self.device.on_back)

    def pick_file(self, data, after=1.0):
        self.device.picked = data
        event = SimpleNamespace(files=[SimpleNamespace(size=len(data))])
        self.act(lambda: self.session.display._file_picker.on_result(event), after)

    def code(self):
        """What the open screen's copy button would copy."""
        return self.button("Copia").action.arguments[0]


def player(size=PHONE):
    return User(size=size).tap("Giocatore")


def cartomante(size=TABLET):
    return User(size=size).tap("Cartomante", "Scontro di esempio")
