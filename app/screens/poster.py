"""A whole screen with one thing to say."""

from collections.abc import Sequence

from app.flet_internals.controls import Box, Control, Semantics
from app.ui import glyphs, kit, styles
from app.ui.look import Look, Size

_WIDTH = 440


def poster(
    size: Size, title: str, body: Sequence[Control | None], art: Control | None = None
) -> Control:
    """A title under an emblem, or under `art`."""
    colours = Look.palette
    name = kit.title(title, styles.fixed(46) if art else styles.FIGURE, centred=True)
    top = [
        art or kit.glyph(glyphs.EMBLEM, 72, colours.red),
        Semantics(content=name, container=True, heading_level=1),
        kit.glyph(glyphs.RULE, 26, colours.gold),
    ]
    content = kit.column([kit.column(top, centred=True), *body], 10)
    content.scroll = "auto"
    content.alignment = "center"
    page = Box(content=content, width=min(size.width, _WIDTH), padding=kit.inset(16, 8))
    return Box(content=page, alignment=kit.CENTRE, expand=1)
