"""The app with no browser behind it, for the warm-up and for tests."""

from collections.abc import Callable
from typing import Any, cast

import flet as ft
import msgpack
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import Message, configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from app.data.memory import MemoryStorage
from app.device import Device, Status, Storage, Touch
from app.runtime.display import Display
from app.session import App, Size


class QuietDevice:
    """A device on which nothing has any effect."""

    def __init__(self, storage: Storage | None = None) -> None:
        self.storage = storage or MemoryStorage()
        self.status = Status(reduced_motion=True, address="http://localhost/")
        self.touch = Touch()

    def listen(self, on_status: Callable[[], None], on_back: Callable[[], None]) -> None: ...
    def listen_to_link(self, on_link: Callable[[str], None]) -> None: ...
    def tell_link(self, order: str) -> None: ...
    def catch_back(self, catch: bool) -> None: ...
    def keep_awake(self, awake: bool) -> None: ...
    def set_look(self, background: str, language: str) -> None: ...
    def install(self) -> None: ...
    def restart(self) -> None: ...
    def save_file(self, name: str, text: str) -> None: ...

    async def read_picked(self) -> bytes:
        return b""

    async def scan(self, hint: str, cancel: str) -> str | None:
        return None


class _StoppedClock:
    """Stands in for the event loop, since a snapshot cannot hold a pending timer."""

    def call_later(self, delay: float, callback: Callable[[], None]) -> None: ...


class _Unplugged(Connection):
    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.pubsubhub = PubSubHub()
        self.loop = cast("Any", _StoppedClock())

    def send_message(self, message: Message) -> None:
        # Encoding is also how Flet notes what it has sent.
        encode = configure_encode_object_for_msgpack(ft.BaseControl)  # type: ignore[no-untyped-call]
        msgpack.packb([message.action, message.body], default=encode)


class Rehearsal(Session):
    def __init__(self, device: Device, size: Size) -> None:
        super().__init__(_Unplugged())
        _context_page.set(self.page)
        self.apply_page_patch({"width": size.width, "height": size.height})
        self.connection.send_message(Message(cast("Any", 0), self.get_page_patch()))  # type: ignore[no-untyped-call]
        self.app: App = Display(self.page, device).app

    def start_updates_scheduler(self) -> None:
        """The app draws by itself, and only a card's flip waits for the scheduler."""
