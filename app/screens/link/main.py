"""What a link changes in the window: the main screen, a banner and some of the overlays."""

from typing import Any

from app.flet_internals.controls import Control, Semantics
from app.i18n import _
from app.link.state import Sitting
from app.model.navigation import Role
from app.model.routes import Route
from app.screens.link import hosting, joining, seat, seat_overlays
from app.screens.overlay import BUILDERS, Builder
from app.session import linking
from app.session.actions import do
from app.session.context import Context
from app.ui import kit, styles
from app.ui.glyphs import Icon

_OVERLAYS = (hosting, joining)
"""Importing these modules registers their screens in `BUILDERS`."""


def _sitting(context: Context) -> Sitting | None:
    link = context.link
    return link if isinstance(link, Sitting) and context.home.role is Role.PLAYER else None


def screen(context: Context) -> Control | None:
    sitting = _sitting(context)
    if sitting is None or sitting.alone:
        return None
    if sitting.view is None or not sitting.in_touch:
        return joining.out_of_touch(context, sitting)
    if not sitting.view.seated:
        return joining.choice(context, sitting.view)
    return seat.screen(context, sitting.view)


def banner(context: Context) -> Control | None:
    sitting = _sitting(context)
    if sitting is None or not sitting.alone:
        return None
    line = kit.button(
        _("Senza tavolo: pesca qui e annuncia la carta al Cartomante."),
        do(linking.open_joining),
        kit.Tone.WARNING,
        icon=Icon.OFFLINE,
        style=styles.fixed(13),
        expand=None,
    )
    return Semantics(content=line, live_region=True)


def builders(context: Context) -> dict[type[Route], Builder[Any]]:
    return BUILDERS | seat_overlays.BUILDERS if context.seat else BUILDERS
