"""The running app: a tap becomes a change, the change is saved, and then it is shown."""

import asyncio
import time
import traceback
from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import Any, NamedTuple

from app.data import history
from app.data.game import Game
from app.data.memory import MemoryStorage
from app.data.model import Change, Place, Spot, Step, View
from app.data.records import Records
from app.data.validity import InputError
from app.device import Device
from app.i18n import _, mark
from app.places import Screen
from app.transfer.backup import Plan
from app.transfer.codes import Collector, Parcel
from app.ui import cards
from app.ui.actions import Action, Do, Once
from app.ui.cards import AT_REST, Flip
from core.commands import Command
from core.events import Drew, Fumbled, Tested
from core.play import Refusal, RefusedError

DOUBLE_TAP = 0.3
"""Seconds within which a second tap on the draw button is the same tap."""
_FLIP_FRAME = 0.07
_TOAST = 4.0
_REFUSALS = {
    Refusal.OUT_OF_TURN: mark("Non è il momento per questo."),
    Refusal.NO_VICTIM: mark("Prima scegli la vittima."),
    Refusal.NOBODY: mark("Non è più nello scontro."),
    Refusal.OUT_OF_RANGE: mark("Questa scelta non è possibile."),
    Refusal.CROWDED: mark("Lo scontro è al completo."),
}
_CHANGES = {
    Change.CREATE: mark("creazione di {name}"),
    Change.EDIT: mark("modifica di {name}"),
    Change.DELETE: mark("eliminazione di {name}"),
    Change.REFRESH: mark("guarigione di {name}"),
    Change.RULES: mark("regole del tavolo"),
    Change.IMPORT: mark("importazione"),
}


class Size(NamedTuple):
    width: float
    height: float


class App:
    def __init__(
        self, device: Device, draw: Callable[["App"], None], loop: asyncio.AbstractEventLoop
    ) -> None:
        self._loop = loop
        self.device = device
        self._draw = draw
        records = Records(device.storage)
        self.newer_data = records.is_newer()
        """A later release's data is on the device: it is left alone, and nothing is saved."""
        self.game = Game(Records(MemoryStorage()) if self.newer_data else records)
        self.size = Size(390, 844)
        self._face_down = device.status.launching and not device.status.reduced_motion
        """The card waits for the first screen, which is much quicker to paint without it."""
        self.flip = Flip(0 if self._face_down else AT_REST, device.status.keeps_pictures)
        self.toast = ""
        self.trouble = ""
        """The traceback of an error that nothing expected, while it is on screen."""
        self.typed: dict[str, tuple[str, str]] = {}
        """What is in each field being typed in, and why it is refused, if it is."""
        self.pasted = ""
        self.problem = ""
        """Why the open screen's last request failed."""
        self.collector = Collector()
        self.parcel: Parcel | None = None
        self.plan: Plan | None = None
        self.file_picker: Any = None
        self._last_once = -DOUBLE_TAP
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    # Input

    def tap(self, action: Action | Once) -> None:
        if isinstance(action, Once):
            if time.monotonic() - self._last_once >= DOUBLE_TAP:
                self.tap(action.action)
                self._last_once = time.monotonic()
            return
        self.typed = {}
        self.problem = self.toast = ""
        self.run(action)

    def type(self, name: str, text: str, action: Do) -> None:
        refusal = self._attempt(Do(action.function, (*action.arguments, text)))
        self.typed[name] = (text, refusal)
        self.render()

    def run(self, action: Action) -> None:
        refusal = self._attempt(action)
        if refusal:
            self.say(refusal)
        self.render()

    def _attempt(self, action: Action) -> str:
        """All of the action is saved, or none of it. Gives the reason if it was refused."""
        records = self.game.records
        try:
            face_up = cards.latest(self.game.shown)
            if isinstance(action, Command):
                self.play(action)
            else:
                action.function(self, *action.arguments)
            records.commit()
            if cards.latest(self.game.shown) != face_up:
                self._flip()
        except RefusedError as error:
            return _(_REFUSALS[error.reason])
        except InputError as error:
            return str(error)
        except Exception:
            self.trouble = traceback.format_exc()
        finally:
            records.rollback()
        return ""

    def render(self) -> None:
        try:
            self._draw(self)
        except Exception:
            self.game.records.rollback()
            self.trouble = traceback.format_exc()
            self._draw(self)

    def spawn(self, work: Coroutine[Any, Any, Action]) -> None:
        """Wait for something, then act on it as on a tap."""

        async def finish() -> None:
            try:
                self.run(await work)
            except Exception:
                self.trouble = traceback.format_exc()
                self.render()

        task = asyncio.ensure_future(finish())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    # Changes

    def play(self, *commands: Command, corrects: int | None = None) -> None:
        events = self.game.play(*commands, corrects=corrects)
        drew = any(
            isinstance(e, Drew | Fumbled) or (isinstance(e, Tested) and e.card) for e in events
        )
        if drew:
            self._flip()  # Even if the same card came up again.

    def finish(self, command: Command) -> None:
        """Play a command and go back to the fight, to see it happen."""
        self.play(command)
        self.close_all()

    def undo(self) -> None:
        if history.can_undo(self.game.records):
            self._revisited(self.game.undo(), _("Annullato: {what}"))

    def redo(self) -> None:
        if history.can_redo(self.game.records):
            self._revisited(self.game.redo(), _("Ripetuto: {what}"))

    def _revisited(self, step: Step | None, message: str) -> None:
        self.trouble = ""
        if step and step.change in _CHANGES:
            self.say(message.format(what=_(_CHANGES[step.change]).format(name=step.subject)))

    def complain(self, problem: str) -> None:
        self.problem = problem

    def prefer(self, name: str, value: Any) -> None:
        self.game.preferences = replace(self.game.preferences, **{name: value})

    # Moving between screens

    @property
    def place(self) -> Place:
        view = self.game.view
        return view.places[-1] if view.places else view.main

    def go(self, spot: Spot) -> None:
        self.trouble = ""
        self.game.view = View(spot)

    def open(self, screen: Screen, subject: str = "") -> None:
        self.pasted = ""
        self._stack(*self.game.view.places, Place(screen.value, subject))

    def swap(self, screen: Screen, subject: str = "") -> None:
        self.close()
        self.open(screen, subject)

    def close(self) -> None:
        self._stack(*self.game.view.places[:-1])

    def close_all(self) -> None:
        self._stack()

    def pick(self, name: str, value: object) -> None:
        """Make a choice on the open screen."""
        view = self.game.view
        picks = dict(self.place.picks) | {name: str(value)}
        place = replace(self.place, picks=tuple(picks.items()))
        if view.places:
            self._stack(*view.places[:-1], place)
        else:
            self.game.view = replace(view, main=place)

    def _stack(self, *places: Place) -> None:
        self.game.view = replace(self.game.view, places=places)

    # What passes by itself

    def say(self, message: str) -> None:
        self.toast = message
        self._later("toast", _TOAST, self._hush)

    def _hush(self) -> None:
        if self.toast:
            self.toast = ""
            self.render()

    def turn_up_card(self) -> None:
        if self._face_down and not self.device.status.launching:
            self._face_down = False
            self._flip_to(0)

    def _flip(self) -> None:
        if not self.device.status.reduced_motion:
            self._flip_to(0)

    def _flip_to(self, frame: int) -> None:
        self.flip.frame = frame
        if frame < AT_REST:
            self._later("flip", _FLIP_FRAME, lambda: self._flip_to(frame + 1))

    def _later(self, name: str, delay: float, callback: Callable[[], None]) -> None:
        if earlier := self._timers.get(name):
            earlier.cancel()
        self._timers[name] = self._loop.call_later(delay, callback)
