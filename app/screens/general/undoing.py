"""Before an undo or a redo changes something that is not on screen."""

from app.i18n import _
from app.model import routes
from app.screens.overlay import Overlay, builds
from app.session import undo
from app.session.actions import CLOSE, do
from app.session.context import Context
from app.text import steps
from app.ui import kit, styles


@builds(routes.UndoElsewhere)
def _elsewhere(context: Context, route: routes.UndoElsewhere) -> Overlay | None:
    step = context.saved.next_step(redo=route.redo)
    if step is None:
        return None
    what, where = steps.what(context.saved, step), steps.where(context.saved, step)
    body = [
        kit.paragraph(_("Questo passo non è su questa schermata:")),
        kit.panel(kit.paragraph(f"{where}: {what}" if where else what, style=styles.LEAD)),
    ]
    label = _("Ripeti comunque") if route.redo else _("Annulla comunque")
    footer = [
        kit.button(_("Lascia così"), CLOSE),
        kit.button(label, do(undo.cross_and_go_there, route.redo), kit.Tone.PRIMARY),
    ]
    return Overlay(_("Ripetere?") if route.redo else _("Annullare?"), body, footer, rows=3)
