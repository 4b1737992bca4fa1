"""Cards, the pads for entering real ones, and the body outline."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

import flet as ft

from app.flet_internals.controls import Box, Control, Row, Text
from app.i18n import _
from app.text import labels
from app.ui import glyphs, kit, styles
from app.ui.actions import Action
from app.ui.flip import WIDTHS, Flip
from app.ui.look import TARGET, Look
from app.ui.prints import printed
from core.cards import Major, Minor, Rank

_MAJOR_KEY = 50
RANK_PAD_HEIGHT = 2 * TARGET + 1
MAJOR_PAD_HEIGHT = 5 * _MAJOR_KEY + 4


def face(card: Minor | Major | None) -> str:
    if card is None:
        return glyphs.BACK
    return glyphs.major(card) if isinstance(card, Major) else glyphs.minor(card.rank, card.suit)


def spoken(card: Minor | Major) -> str:
    return _("Carta: {card}").format(card=labels.card(card))


def width_of(height: float) -> int:
    return ceil(height * glyphs.CARD_RATIO)


def picture(card: Minor | Major | None, height: float) -> Text:
    return kit.glyph(face(card), height)


def _turning_back(width: int, height: float) -> Control:
    """Plain, since it shares its frame with the result, and a large picture is slow to paint."""
    colours = Look.palette
    back = Box(
        content=kit.glyph(glyphs.EMBLEM, width * WIDTHS[0] * 0.6, colours.bone),
        alignment=kit.CENTRE,
        bgcolor=colours.blood,
        border=kit.edge(colours.bone, 5),
    )
    return Box(content=back, width=width, height=height, padding=kit.inset(width * WIDTHS[0] / 2))


@kit.stateful
def flipping(card: Minor | Major | None, height: float, flip: Flip) -> Control:
    width = width_of(height)
    if flip.frame == 0:
        return _turning_back(width, height)
    if flip.captured:
        return printed(face(card), width, height, WIDTHS[flip.frame])
    outlines = picture(card, height)
    outlines.scale = ft.Scale(scale_x=WIDTHS[flip.frame], scale_y=1)
    return outlines


class Key(NamedTuple):
    """What goes in a place that a pad has to spare."""

    icon: str
    label: str
    action: Action
    selected: bool | None = None
    spoken: str | None = None


def _spare(keys: tuple[Key, ...], height: float) -> list[Control]:
    return [
        kit.tool(k.icon, k.label, k.action, height=height, selected=k.selected, spoken=k.spoken)
        for k in keys
    ]


@kit.component
def rank_pad(command: Callable[[Minor], Action], spare: tuple[Key, ...] = ()) -> Control:
    keys = [
        kit.button(
            labels.rank(rank)[0] if rank > Rank.TEN or rank is Rank.ASSO else labels.rank(rank),
            command(Minor(rank)),
            kit.Tone.WARNING,
            spoken=_("Carta vera: {card}").format(card=labels.rank(rank)),
            style=styles.TITLE,
        )
        for rank in Rank
    ]
    return kit.grid([*keys, *_spare(spare, TARGET)], 7, spacing=1)


def _major_key(card: Major, action: Action | None) -> Control:
    tone = kit.Tone.WARNING if action else kit.Tone.CHOSEN
    ink = Look.palette.ink
    numeral = kit.text(labels.numeral(card), styles.CAPTION, tone.colours[2], bold=True, spoken="")
    top = Row(
        controls=[kit.glyph(glyphs.major_emblem(card), 26, ink), numeral], spacing=2, tight=True
    )
    name = kit.text(labels.major(card), styles.fixed(11), ink, lines=1)
    return kit.pressable(
        kit.column([top, name], 1, centred=True), action, tone, height=_MAJOR_KEY, expand=1
    )


@kit.component
def major_pad(
    command: Callable[..., Action],
    *arguments: object,
    taken: tuple[Major, ...] = (),
    spare: tuple[Key, ...] = (),
) -> Control:
    """`command(*arguments, card)` is what each key does."""
    keys = [
        _major_key(card, None if card in taken else command(*arguments, card)) for card in Major
    ]
    return kit.grid([*keys, *_spare(spare, _MAJOR_KEY)], 5, spacing=1)
