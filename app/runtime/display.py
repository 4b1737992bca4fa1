"""The app on a Flet page: drawing it, and hearing the page's and the device's events."""

from collections.abc import Callable
from functools import partial
from typing import Any

import flet as ft

from app import i18n
from app.device import Device
from app.flet_internals.controls import Box, Control, SafeArea
from app.model.preferences import Theme
from app.model.routes import Route, SpreadsheetImport
from app.screens import root
from app.session import backups, linking, recovery, spreadsheets
from app.session.actions import CLOSE, do
from app.session.context import Context
from app.session.session import Session
from app.session.undo import REDO, UNDO
from app.ui import kit, look
from app.ui.actions import Action
from app.ui.look import Size
from core.commands import Advance, Draw

_KEYS: dict[str, Action] = {"P": Draw(), "D": Draw(), "N": Advance(), "Z": UNDO, "Y": REDO}
_UNKNOWN_SIZE = Size(390, 844)
_FIRST_FRAME = 0.07
"""Seconds between the part of an overlay that is in sight and the rest."""


@ft.component
def _holder(content: Callable[[], Control]) -> Control:
    return content()


class Display:
    def __init__(self, page: ft.Page, device: Device) -> None:
        self._page = page
        self._style: object = None
        self._asked: tuple[bool, bool] | None = None
        self._mounts = 0
        self._context: Context | None = None
        self._overlays = 0
        self._top: Route | None = None
        self._file_picker = ft.FilePicker(on_result=self._on_file)
        self.session = page.data = Session(device, self._draw, page.session.connection.loop)
        page.padding = 0
        page.title = "Sine Requie"
        page.theme_animation_style = ft.AnimationStyle.no_animation()
        page.on_resize = page.on_media_change = self.session.render
        page.on_keyboard_event = self._on_key
        device.listen(self._on_status, self._on_back)
        device.listen_to_link(partial(linking.hear, self.session))
        linking.resume(self.session)
        self._restyle()
        page.render(_holder, self._content)
        self._root: Any = page.views[0].controls
        self._on_status()

    def _content(self) -> Control:
        screen = None
        if self._context:
            screen, self._overlays = root.screen(self._context)
        # A new key builds the whole screen anew, where Flet would reuse its unchanged parts.
        return SafeArea(content=Box(content=screen, key=self._mounts), expand=1)

    def _draw(self) -> int:
        """Draw at once: in Flet's own scheduler, an error would freeze the screen for good."""
        if self._restyle():
            self._page.update()
        self._relabel()
        self._context = self._read_context()
        try:
            self._root.update()
        except Exception:
            self._mounts += 1
            raise
        if self._context.opening:
            self.session.loop.call_later(_FIRST_FRAME, self.session.render)
        self._top = self.session.navigator.now.top.bare
        device = self.session.device
        asked = (self._overlays > 0, self._context.home.role is not None)
        if asked != self._asked:
            self._asked = asked
            device.catch_back(asked[0])
            device.keep_awake(asked[1])
        return self._overlays

    def _read_context(self) -> Context:
        page, session, feedback = self._page, self.session, self.session.feedback
        safe = page.media.padding
        width, height = page.width or _UNKNOWN_SIZE.width, page.height or _UNKNOWN_SIZE.height
        locks, navigation = self._locks_beneath(), session.navigator.now
        return Context(
            saved=session.saved,
            status=session.device.status,
            size=Size(width - safe.left - safe.right, height - safe.top - safe.bottom),
            flip=feedback.flip,
            toast=feedback.toast,
            refusal=feedback.refusal,
            crash=feedback.crash,
            typed=session.typed,
            inbox=session.inbox,
            newer_data=session.game.newer_data,
            file_picker=self._file_picker,
            link=session.live.state() if session.live else None,
            locks_beneath=locks,
            opening=not locks and bool(navigation.overlays) and navigation.top.bare != self._top,
        )

    def _locks_beneath(self) -> bool:
        """Only where it is needed or is already done, since Flutter builds the main screen anew."""
        status = self.session.device.status
        locked = self._context is not None and self._context.locks_beneath and self._overlays > 0
        return locked or status.launching or not status.pointer_only

    def _relabel(self) -> None:
        """Labels go at the first tap with no screen reader, and all come back if one starts."""
        labelled = self.session.device.status.screen_reader or not self.session.tapped
        if labelled and not look.Look.labelled:
            self._mounts += 1
        look.Look.labelled = labelled

    def _restyle(self) -> bool:
        device, preferences = self.session.device, self.session.saved.preferences
        language = i18n.language_for(preferences.language or device.status.language)
        style = (language, preferences.theme, preferences.text_size)
        if style == self._style:
            return False
        self._style = style
        self._mounts += 1
        self._context = None
        i18n.use(language)
        look.adopt(preferences)
        theme = look.material_theme()
        theme.text_theme = kit.text_theme()
        page = self._page
        page.theme = page.dark_theme = theme
        dark = preferences.theme is Theme.DARK
        page.theme_mode = ft.ThemeMode.DARK if dark else ft.ThemeMode.LIGHT
        page.bgcolor = look.Look.palette.page
        device.set_look(look.Look.palette.page, language)
        return True

    def _on_status(self) -> None:
        self.session.feedback.hear_status()
        self.session.run(do(recovery.hear_status))

    def _on_back(self) -> None:
        self._asked = None
        self.session.act(CLOSE)

    def _on_key(self, event: ft.KeyboardEvent) -> None:
        session = self.session
        navigation = session.navigator.now
        if event.key == "Escape":
            self._on_back()
        elif event.key in _KEYS and not navigation.overlays and navigation.home.role:
            undoing = event.key in "ZY"
            if undoing or not (event.ctrl or event.meta or event.alt or session.feedback.crash):
                session.tap(_KEYS["Y" if undoing and event.shift else event.key])

    def _on_file(self, event: ft.FilePickerResultEvent) -> None:
        if event.files:
            importing = isinstance(self.session.navigator.now.top, SpreadsheetImport)
            picked = spreadsheets.picked if importing else backups.picked
            self.session.act(do(picked, event.files[0].size))
