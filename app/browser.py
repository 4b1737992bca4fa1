"""The device as a browser provides it, and the app's launch in Pyodide's worker."""

import asyncio
import gc
import json
import logging
import pkgutil
import random
import sys
from collections.abc import Awaitable, Callable, Mapping
from contextvars import copy_context
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, Protocol, cast

import flet as ft
import msgpack
from flet.controls.context import _context_page
from flet.messaging.protocol import Message, MessageAction, RegisterClientResponseBody
from flet.messaging.session import Session

from app import main
from app.device import CameraError, Status

# Flet's connection expects its stock worker to provide this module. A Python one can be part of
# the start-up snapshot, which cannot hold JavaScript objects.
flet_js: Any = sys.modules.setdefault("flet_js", ModuleType("flet_js"))
flet_js.documentUrl = ""

from flet.messaging.pyodide_connection import PyodideConnection  # noqa: E402


class Host(Protocol):
    """What `worker.js` offers. Anything with a structure crosses as JSON."""

    def read(self, key: str) -> str | None: ...
    def list(self, prefix: str) -> str: ...
    def write(self, changes: str) -> None: ...
    def status(self) -> str: ...
    def send(self, packet: bytes) -> None: ...
    def call(self, service: str, *args: str | bool) -> None: ...
    def scan(self, hint: str, cancel: str) -> Awaitable[str]: ...
    def read_picked(self) -> Awaitable[Any]: ...


class BrowserStorage:
    def __init__(self, host: Host) -> None:
        self._host = host

    def get(self, key: str) -> str | None:
        return self._host.read(key)

    def keys(self, prefix: str) -> list[str]:
        return sorted(json.loads(self._host.list(prefix)))

    def write(self, changes: Mapping[str, str | None]) -> None:
        self._host.write(json.dumps(list(changes.items())))


class BrowserDevice:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.storage = BrowserStorage(host)
        self.status = self._read_status()
        self._on_status: Callable[[], None] = lambda: None
        self._on_back: Callable[[], None] = lambda: None

    def listen(self, on_status: Callable[[], None], on_back: Callable[[], None]) -> None:
        # Flet finds the page in the context, which a call from JavaScript does not have.
        context = copy_context()
        self._on_status = partial(context.run, on_status)
        self._on_back = partial(context.run, on_back)

    def catch_back(self, catch: bool) -> None:
        self._host.call("catchBack", catch)

    def keep_awake(self, awake: bool) -> None:
        self._host.call("keepAwake", awake)

    def set_look(self, background: str, language: str) -> None:
        self._host.call("setLook", background, language)

    def install(self) -> None:
        self._host.call("install")

    def restart(self) -> None:
        self.storage.write({})  # One more try for whatever failed to be saved.
        self._host.call("restart")

    def save_file(self, name: str, text: str) -> None:
        self._host.call("saveFile", name, text)

    async def read_picked(self) -> bytes:
        try:
            return cast("bytes", (await self._host.read_picked()).to_bytes())
        except Exception as error:
            raise OSError(str(error)) from error

    async def scan(self, hint: str, cancel: str) -> str | None:
        outcome: dict[str, str] = json.loads(await self._host.scan(hint, cancel))
        if "error" in outcome:
            raise CameraError(outcome["error"])
        return outcome.get("text")

    async def status_changed(self) -> None:
        """Tell the app, and return once it has drawn the news."""
        status = self._read_status()
        if status != self.status:
            self.status = status
            self._on_status()
            await _rendering()

    def back_pressed(self) -> None:
        self._on_back()

    def _read_status(self) -> Status:
        return Status(**json.loads(self._host.status()))


class Bridge(PyodideConnection):
    """Flet's connection to its client, and what `worker.js` calls.

    Flet would wait for the client to register before it opens a session. Here the session opens
    at once, so that the first screen is drawn while Flutter is still starting.
    """

    def __init__(self, host: Host) -> None:
        super().__init__(on_session_created=None, before_main=None)
        self._device = BrowserDevice(host)
        self._registered = False
        self.status_changed = self._device.status_changed
        self.back_pressed = self._device.back_pressed

    async def start(self, page: dict[str, Any]) -> None:
        """Draw the first screen, for a page with the properties `page`."""
        session = self.session = Session(self)
        session.apply_page_patch({**page, "title": "Sine Requie"})
        patch = session.get_page_patch()  # type: ignore[no-untyped-call]
        welcome = RegisterClientResponseBody(session.id, patch, error="")
        self.send_message(Message(MessageAction.REGISTER_CLIENT, welcome))
        _context_page.set(session.page)
        ft.context.reset_auto_update()  # type: ignore[no-untyped-call]
        main.start(session.page, self._device)
        await session.after_event(session.page)
        await _rendering()

    def receive(self, packet: Any) -> None:
        if self._registered:
            self.send_from_js(packet)
        else:
            self._registered = True
            _, registration = msgpack.unpackb(packet.to_bytes()[1:])
            self._catch_up(registration["page"])

    async def receive_loop(self) -> None:
        # Flet's own loop ends for good at the first message that it cannot handle, such as the
        # reply to a method of a control that has since been removed.
        while True:
            try:
                await super().receive_loop()  # type: ignore[no-untyped-call]
            except Exception:
                logging.getLogger(__name__).warning("A message was dropped.", exc_info=True)

    def _catch_up(self, actual: dict[str, Any]) -> None:
        """Take the client's word for the page, which may have changed since `start`."""
        page = self.session.page
        size, brightness = (page.width, page.height), page.platform_brightness
        self.session.apply_page_patch(actual)
        if size != (page.width, page.height):
            self._raise("resize", {"width": page.width, "height": page.height})
        if brightness != page.platform_brightness:
            self._raise("platform_brightness_change", {"brightness": actual["platform_brightness"]})

    def _raise(self, event: str, data: dict[str, Any]) -> None:
        self.loop.create_task(self.session.dispatch_event(self.session.page._i, event, data))


async def _rendering() -> None:
    """Give Flet's scheduler its turn to send the updates that are pending."""
    await asyncio.sleep(0)


def prepare(thorough: bool) -> None:
    """Get ready to launch. Only a snapshot is worth the time that being `thorough` takes."""
    if thorough:
        main.warm_up()
        gc.collect()
    # What exists now lives as long as the app, so no later collection need look at it.
    gc.freeze()


def _use_compiled_packer() -> None:
    """Neither a zip nor a snapshot can load msgpack's C module, which packs every redraw."""
    folder, name = Path("/lib"), "_cmsgpack.so"
    (folder / name).write_bytes(cast("bytes", pkgutil.get_data("msgpack", name)))
    msgpack.__path__.append(str(folder))
    msgpack.Packer = import_module("msgpack._cmsgpack").Packer


async def launch(host: Host, page: str) -> Bridge:
    _use_compiled_packer()
    random.seed()  # A snapshot would give every launch the same numbers.
    bridge = Bridge(host)
    await bridge.connect(host.send)  # type: ignore[no-untyped-call]
    await bridge.start(json.loads(page))
    return bridge
