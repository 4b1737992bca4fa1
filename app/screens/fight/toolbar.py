"""The buttons of the main screens' bars."""

from app.data import history
from app.flet_internals.controls import Control
from app.i18n import _
from app.places import Screen
from app.screens.sheet import opens
from app.session import App
from app.ui import kit
from app.ui.actions import Action, Once, do
from app.ui.glyphs import Icon

WIDTH = 62


@kit.component
def tool(icon: str, label: str, action: Action | Once | None, width: float | None) -> Control:
    return kit.tool(icon, label, action, width=width)


def undo_redo(app: App, width: float | None) -> list[Control]:
    records = app.game.records
    return [
        tool(Icon.UNDO, _("Annulla"), do(App.undo) if history.can_undo(records) else None, width),
        tool(Icon.REDO, _("Ripeti"), do(App.redo) if history.can_redo(records) else None, width),
    ]


def cards(width: float | None) -> list[Control]:
    return [
        tool(Icon.CARDS, _("Mazzi"), opens(Screen.DECKS), width),
        tool(Icon.DESTINO, _("Destino"), opens(Screen.DESTINO), width),
    ]


def menu(width: float | None = 48) -> Control:
    return tool(Icon.MENU, _("Menu"), opens(Screen.MENU), width)
