"""Large pictures that are drawn once, and from then on copied.

Flutter repaints the whole screen in every frame, and keeps no glyph over 256 pixels. A card lying
on the table would otherwise be the largest cost of every tap.
"""

import asyncio
from contextlib import suppress

import flet as ft
from flet import canvas

from app import glyphs
from app.ui import kit
from app.ui.controls import Box, Control

_LONGEST_CAPTURE = 5


def printed(character: str, width: int, height: float, scale: ft.Scale) -> Control:
    """A glyph of the art font."""
    # A canvas holds one picture for life, so it can never show the capture of another.
    return Box(content=_print(character, width, height, scale), key=f"{character} {height}")


@kit.component
def _print(character: str, width: int, height: float, scale: ft.Scale) -> Control:
    captured, set_captured = ft.use_state(False)
    layouts = ft.use_ref(0)

    async def on_layout(event: canvas.CanvasResizeEvent) -> None:
        """A second layout may be of a new widget, with no capture: the glyph then stays."""
        layouts.current = (layouts.current or 0) + 1
        set_captured(False)
        # The canvas may have left the screen meanwhile.
        with suppress(RuntimeError, TimeoutError):
            if layouts.current == 1:
                await asyncio.wait_for(event.control.capture(), _LONGEST_CAPTURE)
                set_captured(layouts.current == 1)

    style = ft.TextStyle(size=height, height=1, letter_spacing=0, font_family=glyphs.ART)
    return canvas.Canvas(
        shapes=[] if captured else [canvas.Text(0, 0, character, style)],
        width=width,
        height=height,
        scale=scale,
        on_resize=on_layout,
    )
