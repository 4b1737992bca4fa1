"""The buttons of the main screens' bars."""

from app.flet_internals.controls import Control
from app.i18n import _
from app.model import routes
from app.session.actions import opens
from app.session.context import Context
from app.session.undo import REDO, UNDO
from app.ui import kit
from app.ui.actions import Action
from app.ui.glyphs import Icon

WIDTH = 62


@kit.component
def tool(icon: str, label: str, action: Action | None, width: float | None) -> Control:
    return kit.tool(icon, label, action, width=width)


def undo_redo(context: Context, width: float | None) -> list[Control]:
    saved = context.saved
    return [
        tool(Icon.UNDO, _("Annulla"), UNDO if saved.can_undo else None, width),
        tool(Icon.REDO, _("Ripeti"), REDO if saved.can_redo else None, width),
    ]


def cards(width: float | None) -> list[Control]:
    return [
        tool(Icon.CARDS, _("Mazzi"), opens(routes.Decks()), width),
        tool(Icon.DESTINO, _("Destino"), opens(routes.Destino()), width),
    ]


def menu(width: float | None = 48) -> Control:
    return tool(Icon.MENU, _("Menu"), opens(routes.Menu()), width)
