"""A character, a party or the table's settings, as a QR code and as text."""

import io
from dataclasses import replace
from functools import lru_cache

import flet as ft
import segno

from app.flet_internals.controls import Box, Control, Semantics
from app.i18n import _
from app.model import routes
from app.model.library import Item, ItemKind
from app.screens.overlay import Overlay, builds, paged, room
from app.session import handover
from app.session.actions import CLOSE, chooses, do
from app.session.context import Context
from app.text import differences
from app.transfer import codes, exchange
from app.ui import kit
from app.ui.glyphs import Icon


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


def qr_side(context: Context) -> float:
    space = room(context.size)
    return int(max(200, min(space.width, space.height - 120, 440)))


def copy_button(text: str) -> Control:
    return kit.button(_("Copia"), do(handover.copy, text), icon=Icon.COPY)


@builds(routes.Share)
def _share(context: Context, route: routes.Share) -> Overlay | None:
    return _code(context, route, route.item)


@builds(routes.HandOut)
def _hand_out(context: Context, route: routes.HandOut) -> Overlay | None:
    party = context.saved.party(route.party)
    members = context.saved.members(party) if party else []
    if not members:
        return None
    number = min(route.member, len(members) - 1)
    shown = _code(context, route, Item(ItemKind.CHARACTER, members[number].id))
    before = chooses(member=number - 1, page=0) if number else None
    onward = kit.button(_("Fatto"), CLOSE, kit.Tone.PRIMARY)
    if number + 1 < len(members):
        label = _("Poi: {name}").format(name=members[number + 1].name)
        onward = kit.button(label, chooses(member=number + 1, page=0), kit.Tone.PRIMARY)
    back = kit.icon_button(Icon.BACK, _("Personaggio precedente"), before, kit.Tone.PLAIN)
    return replace(shown, footer=[back, onward]) if shown else None


def _code(context: Context, route: routes.Route, item: Item) -> Overlay | None:
    parcel = exchange.parcel_of(context.saved, item, from_cartomante=context.at_the_table)
    if parcel is None:
        return None
    name = differences.thing_name(parcel.things[-1].thing)
    code = codes.encode(parcel)
    (frame,), pager = paged(codes.frames(code), route, 1)
    body = [
        qr_code(frame, qr_side(context)),
        pager,
        kit.note(
            _("Sull’altro dispositivo apri l’app e tocca Ricevi. Non serve la rete."), centred=True
        ),
        kit.wide_button(_("Mostra il codice come testo"), do(handover.show, code), icon=Icon.LOG),
    ]
    share = kit.button(_("Condividi"), do(handover.share, code), icon=Icon.SHARE)
    return Overlay(name, body, [copy_button(code), share if context.status.can_share else None])
