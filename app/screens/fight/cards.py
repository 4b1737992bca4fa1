"""Cards, the pads for entering real ones, and the body outline."""

from collections.abc import Callable
from math import ceil

import flet as ft

from app.flet_internals.controls import Box, Control, Semantics, Stack, Text
from app.i18n import _
from app.text import labels
from app.ui import glyphs, kit, styles
from app.ui.actions import Action
from app.ui.flip import WIDTHS, Flip
from app.ui.look import TARGET, Look
from app.ui.prints import printed
from core.cards import Major, Minor, Rank
from core.sheet import Health, Part

MAJOR_KEY = 54
RANK_PAD_HEIGHT = 2 * TARGET + 1
MAJOR_PAD_HEIGHT = 6 * MAJOR_KEY + 5 * 2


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


@kit.component
def flipping(card: Minor | Major | None, height: float, flip: Flip) -> Control:
    width = width_of(height)
    if flip.frame == 0:
        return _turning_back(width, height)
    if flip.captured:
        return printed(face(card), width, height, WIDTHS[flip.frame])
    outlines = picture(card, height)
    outlines.scale = ft.Scale(scale_x=WIDTHS[flip.frame], scale_y=1)
    return outlines


@kit.component
def rank_pad(command: Callable[..., Action], *arguments: object) -> Control:
    """`command(*arguments, card)` is what each key does."""
    keys = [
        kit.button(
            labels.rank(rank)[0] if rank > Rank.TEN or rank is Rank.ASSO else labels.rank(rank),
            command(*arguments, Minor(rank)),
            spoken=_("Carta vera: {card}").format(card=labels.rank(rank)),
            style=styles.HEADING,
        )
        for rank in Rank
    ]
    return kit.grid(keys, 7, spacing=1)


@kit.component
def major_pad(command: Callable[..., Action], *arguments: object) -> Control:
    keys = [
        kit.tool(
            glyphs.major_emblem(card),
            labels.major(card),
            command(*arguments, card),
            kit.Tone.PLAIN,
            height=MAJOR_KEY,
        )
        for card in Major
    ]
    return kit.grid(keys, 4, spacing=2)


def body(health: Health, height: float) -> Control:
    """Wounded parts are red, and severed ones are missing. The list beside it says the same."""
    colours = Look.palette
    layers: list[Control] = []
    for part in Part:
        injury = health.injury(part)
        if not injury.severed:
            colour = colours.blood if injury.damage else colours.faint
            layers.append(kit.glyph(glyphs.body_part(part), height, colour))
    layers.append(kit.glyph(glyphs.BODY_OUTLINE, height, colours.dim))
    return Semantics(
        content=Stack(controls=layers), container=True, image=True, label=_("Sagoma delle ferite")
    )
