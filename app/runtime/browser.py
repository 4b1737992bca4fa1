"""The device as a browser provides it, and the app's launch in Pyodide's worker."""

import gc
import json
import pkgutil
import random
import sys
from base64 import b64encode
from collections.abc import Awaitable, Callable, Mapping
from contextvars import copy_context
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, cast

import msgpack

from app.device import CameraError, Status, Touch
from app.flet_internals.connection import EagerConnection, updates_sent
from app.runtime import main


class Host(Protocol):
    """What `worker.js` offers. Anything with a structure crosses as JSON."""

    def read(self, key: str) -> str | None: ...
    def list(self, prefix: str) -> str: ...
    def write(self, changes: str) -> None: ...
    def start_saving(self) -> None: ...
    def status(self) -> str: ...
    def touch(self) -> str: ...
    def send(self, packet: bytes) -> None: ...
    def call(self, service: str, *args: str | bool) -> None: ...
    def ask(self, service: str, *args: str | int) -> Awaitable[str]: ...
    def read_picked(self) -> Awaitable[Any]: ...
    def mount(self, archive: str) -> Awaitable[None]: ...


class BrowserStorage:
    def __init__(self, host: Host) -> None:
        self._host = host

    def get(self, key: str) -> str | None:
        return self._host.read(key)

    def keys(self, prefix: str) -> list[str]:
        return sorted(json.loads(self._host.list(prefix)))

    def write(self, changes: Mapping[str, str | None]) -> None:
        self._host.write(json.dumps(list(changes.items())))

    def start_saving(self) -> None:
        self._host.start_saving()


class BrowserDevice:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.storage = BrowserStorage(host)
        self.status = self._read_status()
        self._on_status: Callable[[], None] = lambda: None
        self._on_back: Callable[[], None] = lambda: None
        self._on_link: Callable[[str], None] = lambda _news: None

    @property
    def touch(self) -> Touch:
        return Touch(**json.loads(self._host.touch()))

    def listen(self, on_status: Callable[[], None], on_back: Callable[[], None]) -> None:
        # Flet finds the page in the context, which a call from JavaScript does not have.
        context = copy_context()
        self._on_status = partial(context.run, on_status)
        self._on_back = partial(context.run, on_back)

    def listen_to_link(self, on_link: Callable[[str], None]) -> None:
        context = copy_context()
        self._on_link = lambda news: context.run(on_link, news)

    def tell_link(self, order: str) -> None:
        self._host.call("link", order)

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

    def restart_after_saving(self, name: str, text: str) -> None:
        self._host.call("restartAfterSaving", name, text)

    async def save_file(self, name: str, text: str) -> bool:
        return bool(await self._ask("saveFile", name, text))

    async def save_bytes(self, name: str, content: bytes) -> bool:
        return bool(await self._ask("saveBytes", name, b64encode(content).decode()))

    async def print_pages(self, html: str) -> None:
        await self._ask_with_fonts("printPages", html)

    async def save_pages(self, name: str, html: str) -> bool:
        return bool(await self._ask_with_fonts("savePages", name, html))

    async def _ask_with_fonts(self, service: str, *args: str) -> Any:
        outcome = await self._ask(service, *args)
        if isinstance(outcome, dict):
            raise OSError(outcome["error"])
        return outcome

    async def load_spreadsheet_libraries(self) -> None:
        archive = "spreadsheets.bin"
        if f"/lib/{archive}" not in sys.path:
            try:
                await self._host.mount(archive)
            except Exception as error:
                raise OSError(str(error)) from error
            sys.path.append(f"/lib/{archive}")

    async def copy(self, text: str) -> bool:
        return bool(await self._ask("copy", text))

    async def show_text(self, text: str) -> bool:
        return bool(await self._ask("showText", text))

    async def paste(self) -> str | None:
        return cast("str | None", await self._ask("paste"))

    async def take_long_paste(self, limit: int) -> str | None:
        return cast("str | None", await self._ask("takeLongPaste", limit))

    async def share(self, text: str) -> bool:
        return bool(await self._ask("shareText", text))

    async def read_picked(self) -> bytes:
        try:
            return cast("bytes", (await self._host.read_picked()).to_bytes())
        except Exception as error:
            raise OSError(str(error)) from error

    async def scan(self, hint: str, cancel: str) -> str | None:
        outcome: dict[str, str] = await self._ask("scan", hint, cancel)
        if "error" in outcome:
            raise CameraError(outcome["error"])
        return outcome.get("text")

    async def status_changed(self) -> None:
        """Tell the app, and return once it has drawn the news."""
        status = self._read_status()
        if status != self.status:
            self.status = status
            self._on_status()
            await updates_sent()

    def back_pressed(self) -> None:
        self._on_back()

    def link_spoke(self, news: str) -> None:
        self._on_link(news)

    async def _ask(self, service: str, *args: str | int) -> Any:
        return json.loads(await self._host.ask(service, *args))

    def _read_status(self) -> Status:
        return Status(**json.loads(self._host.status()))


class Bridge:
    """What `worker.js` calls."""

    def __init__(self, connection: EagerConnection, device: BrowserDevice) -> None:
        self.receive = connection.receive
        self.status_changed = device.status_changed
        self.back_pressed = device.back_pressed
        self.link_spoke = device.link_spoke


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
    connection, device = EagerConnection(), BrowserDevice(host)
    await connection.connect(host.send)  # type: ignore[no-untyped-call]
    await connection.start(json.loads(page), partial(main.start, device=device))
    return Bridge(connection, device)
