"""Sets a line of text as outlines."""

from functools import cache
from pathlib import Path

import pathops
from fontTools.misc.transform import Transform
from fontTools.ttLib import TTFont

from pwa.art.picture import EM, Ink, Layer, Picture, moved
from pwa.art.shape import Shape, place


def line(
    text: str,
    font: Path,
    *,
    x: float,
    baseline: float,
    size: float,
    ink: Ink = Ink.BLACK,
    max_width: float = EM,
    anchor: float = 0.5,
) -> Picture:
    """Text at `size`, or smaller if it would pass `max_width`.

    `anchor` is the share of its width that lies left of x.
    """
    letters: Picture = []
    width = 0.0
    for character in text:
        shape, advance = _letter(font, character)
        if not character.isspace():
            letters.append(Layer(shape, ink, place(width, 0)))
        width += advance
    scale = min(size / EM, max_width / width)
    return moved(letters, place(x - anchor * width * scale, baseline, scale))


@cache
def _open(font: Path) -> TTFont:
    return TTFont(font)


@cache
def _letter(font: Path, character: str) -> tuple[Shape, float]:
    face = _open(font)
    glyphs = face.getGlyphSet()
    glyph = glyphs[face.getBestCmap()[ord(character)]]
    path = pathops.Path()
    glyph.draw(path.getPen(glyphSet=glyphs))
    scale = EM / face["head"].unitsPerEm
    shape = Shape(pathops.simplify(path)).moved(Transform().scale(scale, -scale))
    return shape, glyph.width * scale
