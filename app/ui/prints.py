"""Large pictures that are drawn once, and from then on copied.

Flutter repaints the whole screen in every frame, and keeps no glyph over 256 pixels. A card lying
on the table would otherwise be the largest cost of every tap.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

import flet as ft
from flet import canvas

from app.flet_internals.controls import Box, Control, Stack
from app.ui import glyphs, kit

_LONGEST_CAPTURE = 5
_STRETCHED_FOR = 0.07
"""Seconds for which a print stands in at a new size, so that the rest of the screen goes first."""


@ft.observable
@dataclass(eq=False)
class _Plate(ft.Observable):
    """One canvas. It holds one picture for life, so it can never show the capture of another."""

    width: int
    height: float
    captured: bool = False
    _layouts: int = 0

    async def on_layout(self, event: canvas.CanvasResizeEvent) -> None:
        """A second layout may be of a new widget, with no capture: the glyph then stays."""
        self._layouts += 1
        self.captured = False
        # The canvas may have left the screen meanwhile.
        with suppress(RuntimeError, TimeoutError):
            if self._layouts == 1:
                await asyncio.wait_for(event.control.capture(), _LONGEST_CAPTURE)
                self.captured = self._layouts == 1


def printed(character: str, width: int, height: float, squeeze: float) -> Control:
    """A glyph of the art font, at `squeeze` times its width."""
    content = _print(character, width, height, squeeze)
    return Box(content=content, width=width, height=height, key=character)


@kit.stateful
def _print(character: str, width: int, height: float, squeeze: float) -> Control:
    plate, set_plate = ft.use_state(_Plate(width, height))

    async def print_again() -> None:
        await asyncio.sleep(_STRETCHED_FOR)
        set_plate(lambda old: old if old.height == height else _Plate(width, height))

    ft.use_effect(print_again, [height])
    zoom = height / plate.height
    style = ft.TextStyle(size=plate.height, height=1, letter_spacing=0, font_family=glyphs.ART)
    picture = canvas.Canvas(
        shapes=[] if plate.captured else [canvas.Text(0, 0, character, style)],
        left=(width - plate.width) / 2,
        top=(height - plate.height) / 2,
        width=plate.width,
        height=plate.height,
        scale=ft.Scale(scale_x=zoom * squeeze, scale_y=zoom),
        on_resize=plate.on_layout,
        key=plate.height,
    )
    return Stack(controls=[picture])
