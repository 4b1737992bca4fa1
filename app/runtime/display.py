"""The app on a Flet page: drawing it, and hearing the page's and the device's events."""

from collections.abc import Callable
from typing import Any

import flet as ft

from app import i18n
from app.data.model import Theme
from app.device import Device
from app.flet_internals.controls import Box, Control, SafeArea
from app.i18n import _
from app.screens import backups, root, trouble
from app.session import App, Size
from app.ui import kit, look
from app.ui.actions import Action, Once, do
from core.commands import Advance, Draw

_KEYS: dict[str, Action | Once] = {
    "P": Once(Draw()),
    "D": Once(Draw()),
    "N": Once(Advance()),
    "Z": do(App.undo),
    "Y": do(App.redo),
}


@ft.component
def _holder(content: Callable[[], Control]) -> Control:
    return content()


class Display:
    def __init__(self, page: ft.Page, device: Device) -> None:
        self._page = page
        self._style: object = None
        self._asked: tuple[bool, bool] | None = None
        self._mounts = 0
        self._drawing = False
        self.app = page.data = App(device, self._draw, page.session.connection.loop)
        self.app.file_picker = ft.FilePicker(on_result=self._on_file)
        page.padding = 0
        page.title = "Sine Requie"
        page.theme_animation_style = ft.AnimationStyle.no_animation()
        page.on_resize = page.on_media_change = self.app.render
        page.on_keyboard_event = self._on_key
        device.listen(self._on_status, self._on_back)
        self._restyle()
        page.render(_holder, self._content)
        self._root: Any = page.views[0].controls
        self._on_status()

    def _content(self) -> Control:
        screen = root.screen(self.app) if self._drawing else None
        # A new key builds the whole screen anew, where Flet would reuse its unchanged parts.
        return SafeArea(content=Box(content=screen, key=self._mounts), expand=1)

    def _draw(self, app: App) -> None:
        """Draw at once: in Flet's own scheduler, an error would freeze the screen for good."""
        if self._restyle():
            self._page.update()
        page = self._page
        safe = page.media.padding
        width, height = page.width or app.size.width, page.height or app.size.height
        app.size = Size(width - safe.left - safe.right, height - safe.top - safe.bottom)
        self._drawing = True
        try:
            self._root.update()
        except Exception:
            self._mounts += 1
            raise
        app.game.records.commit()
        view = app.game.view
        asked = (bool(view.places), view.spot.role is not None)
        if asked != self._asked:
            self._asked = asked
            app.device.catch_back(asked[0])
            app.device.keep_awake(asked[1])

    def _restyle(self) -> bool:
        app = self.app
        preferences = app.game.preferences
        language = i18n.language_for(preferences.language or app.device.status.language)
        style = (language, preferences.theme, preferences.text_size)
        if style == self._style:
            return False
        self._style = style
        self._mounts += 1
        self._drawing = False
        i18n.use(language)
        look.adopt(preferences)
        theme = look.material_theme()
        theme.text_theme = kit.text_theme()
        page = self._page
        page.theme = page.dark_theme = theme
        dark = preferences.theme is Theme.DARK
        page.theme_mode = ft.ThemeMode.DARK if dark else ft.ThemeMode.LIGHT
        page.bgcolor = look.Look.palette.page
        app.device.set_look(look.Look.palette.page, language)
        return True

    def _on_status(self) -> None:
        self.app.turn_up_card()
        lost = self.app.device.status.screen_lost
        self.app.run(do(trouble.regain_screen if lost else _announce_offline))

    def _on_back(self) -> None:
        self._asked = None
        self.app.tap(do(App.close))

    def _on_key(self, event: ft.KeyboardEvent) -> None:
        app = self.app
        if event.key == "Escape":
            self._on_back()
        elif event.key in _KEYS and not app.game.view.places and app.game.spot.role:
            undoing = event.key in "ZY"
            if undoing or not (event.ctrl or event.meta or event.alt or app.trouble):
                app.tap(_KEYS["Y" if undoing and event.shift else event.key])

    def _on_file(self, event: ft.FilePickerResultEvent) -> None:
        if event.files:
            self.app.tap(do(backups.picked, event.files[0].size))


def _announce_offline(app: App) -> None:
    if app.device.status.offline == "ready" and not app.game.preferences.told_offline:
        app.prefer("told_offline", True)
        app.say(_("Pronta per l’uso offline."))
