"""A character, a party or the table's settings, as a QR code and as text."""

import io
from functools import lru_cache

import flet as ft
import segno

from app.data.model import Place
from app.data.shelves import CHARACTERS, PARTIES, RULES
from app.flet_internals.controls import Box, Control, Semantics
from app.i18n import _
from app.places import Screen
from app.screens.log import copy_button
from app.screens.sheet import Sheet, builds, paged, room
from app.session import App
from app.transfer import codes, exchange
from app.ui import kit
from app.ui.actions import NOTHING
from app.ui.glyphs import Icon

_SHOWN = 700


@lru_cache(maxsize=4)
def _png(content: str) -> bytes:
    # Trying all eight masks is slow, and compressed data needs none in particular.
    code = segno.make_qr(content, error="l", mask=2)
    stream = io.BytesIO()
    code.save(stream, kind="png", scale=1, border=4)
    return stream.getvalue()


@kit.component
def qr_code(content: str, side: float) -> Control:
    picture = ft.Image(
        src=_png(content),
        width=side,
        height=side,
        fit=ft.BoxFit.FILL,
        filter_quality=ft.FilterQuality.NONE,
        semantics_label=_("Codice QR"),
    )
    return Box(content=Semantics(content=picture, container=True), alignment=kit.CENTRE)


def qr_side(app: App) -> float:
    space = room(app.size)
    return int(max(200, min(space.width, space.height - 120, 440)))


def _parcel(app: App, subject: str) -> tuple[str, codes.Parcel] | None:
    records = app.game.records
    record_id = subject.partition("/")[2]
    if subject == RULES.prefix:
        return _("Regole del tavolo"), codes.Parcel(rules=app.game.rules)
    if party := records.get(PARTIES, record_id):
        return party.name, codes.Parcel(exchange.carried(records, app.game.members(party)), party)
    if sheet := records.get(CHARACTERS, record_id):
        return sheet.name, codes.Parcel(exchange.carried(records, [sheet]))
    return None


@builds(Screen.SHARE)
def _share(app: App, place: Place) -> Sheet | None:
    found = _parcel(app, place.subject)
    if found is None:
        return None
    name, parcel = found
    # The versions just stamped must be saved before anyone can read them off the screen.
    app.game.records.commit()
    code = codes.encode(parcel)
    (frame,), pager = paged(codes.frames(code), place, 1)
    body = [
        qr_code(frame, qr_side(app)),
        pager,
        kit.note(
            _("Sull’altro dispositivo apri l’app e tocca Ricevi. Non serve la rete."), centred=True
        ),
        kit.panel(kit.paragraph(code, size=11)) if len(code) <= _SHOWN else None,
    ]
    share = kit.button(_("Condividi"), NOTHING, icon=Icon.SHARE, gesture=ft.ShareText(code))
    return Sheet(name, body, [copy_button(code), share])
