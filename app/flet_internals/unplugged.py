"""A Flet page with no client behind it."""

from collections.abc import Callable
from typing import Any, cast

import flet as ft
import msgpack
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import Message, configure_encode_object_for_msgpack
from flet.pubsub.pubsub_hub import PubSubHub

from app.flet_internals.redraws import LeanSession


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


class UnpluggedPage(LeanSession):
    def __init__(self, width: float, height: float) -> None:
        super().__init__(_Unplugged())
        make_current(self.page)
        self.apply_page_patch({"width": width, "height": height})
        self.connection.send_message(Message(cast("Any", 0), self.get_page_patch()))  # type: ignore[no-untyped-call]

    def start_updates_scheduler(self) -> None:
        """The app draws by itself, and only a card's flip waits for the scheduler."""


def make_current(page: ft.Page | None) -> None:
    _context_page.set(cast("Any", page))
