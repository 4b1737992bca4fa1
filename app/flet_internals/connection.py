"""Flet's connection to its client, in Pyodide's worker."""

import asyncio
import logging
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

import flet as ft
import msgpack
from flet.controls.context import _context_page
from flet.messaging.protocol import Message, MessageAction, RegisterClientResponseBody

from app.flet_internals.redraws import LeanSession

# Flet's connection expects its stock worker to provide this module. A Python one can be part of
# the start-up snapshot, which cannot hold JavaScript objects.
flet_js: Any = sys.modules.setdefault("flet_js", ModuleType("flet_js"))
flet_js.documentUrl = ""

from flet.messaging.pyodide_connection import PyodideConnection  # noqa: E402


class EagerConnection(PyodideConnection):
    """Opens its session at once, so the first screen is drawn while Flutter is still starting.

    Flet's own connection would wait for the client to register.
    """

    def __init__(self) -> None:
        super().__init__(on_session_created=None, before_main=None)
        self._registered = False

    async def start(self, page: dict[str, Any], main: Callable[[ft.Page], None]) -> None:
        """Let `main` draw the first screen, on a page with the properties `page`."""
        session = self.session = LeanSession(self)
        session.apply_page_patch({**page, "title": "Sine Requie"})
        patch = session.get_page_patch()  # type: ignore[no-untyped-call]
        welcome = RegisterClientResponseBody(session.id, patch, error="")
        self.send_message(Message(MessageAction.REGISTER_CLIENT, welcome))
        _context_page.set(session.page)
        ft.context.reset_auto_update()  # type: ignore[no-untyped-call]
        main(session.page)
        await session.after_event(session.page)
        await updates_sent()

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


async def updates_sent() -> None:
    """Give Flet's scheduler its turn to send the updates that are pending."""
    await asyncio.sleep(0)
