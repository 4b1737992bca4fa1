"""The way into the live table, on each role's main screen."""

from app.flet_internals.controls import Control
from app.i18n import _
from app.session import linking
from app.session.actions import do
from app.session.context import Context
from app.ui import kit
from app.ui.actions import Action
from app.ui.glyphs import Icon


@kit.component
def _tool(label: str, spoken: str, action: Action, missing: bool, width: float | None) -> Control:
    icon, tone = (Icon.OFFLINE, kit.Tone.WARNING) if missing else (Icon.PARTY, kit.Tone.QUIET)
    return kit.tool(icon, label, action, tone, width=width, spoken=spoken)


def link_button(context: Context, width: float | None) -> Control:
    """At an open table it counts the seats that are within reach."""
    name, table = _("Collega"), context.saved.table
    if not context.at_the_table:
        return _tool(name, name, do(linking.open_joining), False, width)
    if not (table and table.seats and context.link):
        return _tool(name, name, do(linking.open_table), False, width)
    near, seats = sum(seat.secret in context.link.present for seat in table.seats), len(table.seats)
    spoken = _("Collega: {near} su {seats} in linea").format(near=near, seats=seats)
    return _tool(f"{near}/{seats}", spoken, do(linking.open_table), near < seats, width)
