"""What the app says and shows for a moment, and never saves."""

import asyncio
from collections.abc import Callable

from app.device import Device
from app.ui.flip import AT_REST, Flip

_FLIP_FRAME = 0.07
_TOAST = 4.0


class Feedback:
    def __init__(
        self, device: Device, loop: asyncio.AbstractEventLoop, redraw: Callable[[], None]
    ) -> None:
        self._device, self._loop, self._redraw = device, loop, redraw
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._face_down = device.status.launching and not device.status.reduced_motion
        """The card waits for the first screen, which is much quicker to paint without it."""
        self.flip = Flip(0 if self._face_down else AT_REST, device.status.keeps_pictures)
        self.toast = ""
        self.refusal = ""
        """Why the open screen's last request failed. It stays until the next tap."""
        self.crash = ""
        """The traceback of an error that nothing expected, while it is on screen."""

    def say(self, message: str) -> None:
        self.toast = message
        self._later("toast", _TOAST, self._hush)

    def _hush(self) -> None:
        if self.toast:
            self.toast = ""
            self._redraw()

    def hear_status(self) -> None:
        """The first card turns up once the launch is over."""
        self.flip.captured = self._device.status.keeps_pictures
        if self._face_down and not self._device.status.launching:
            self._face_down = False
            self._flip_to(0)

    def turn_card(self) -> None:
        if not self._device.status.reduced_motion:
            self._flip_to(0)

    def _flip_to(self, frame: int) -> None:
        self.flip.frame = frame
        if frame < AT_REST:
            self._later("flip", _FLIP_FRAME, lambda: self._flip_to(frame + 1))

    def _later(self, name: str, delay: float, callback: Callable[[], None]) -> None:
        if earlier := self._timers.get(name):
            earlier.cancel()
        self._timers[name] = self._loop.call_later(delay, callback)
