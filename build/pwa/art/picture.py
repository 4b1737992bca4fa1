"""Pictures as a printer makes them: shapes in a few inks, one over another."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from fontTools.misc.transform import Identity, Transform
from fontTools.pens.svgPathPen import SVGPathPen

from pwa.art.shape import Shape

# The height of every glyph, and so of every picture.
EM = 1000


class Ink(StrEnum):
    BLACK = "#14100e"
    BONE = "#e9dfc8"
    BLOOD = "#9e2a22"
    GOLD = "#b08d45"
    STAIN = "#d3c39f"
    CLOT = "#5a1a15"
    ASH = "#4d463f"


class Layer(NamedTuple):
    shape: Shape
    ink: Ink = Ink.BLACK
    transform: Transform = Identity


Picture = list[Layer]


def moved(picture: Iterable[Layer], transform: Transform) -> Picture:
    return [Layer(shape, ink, transform.transform(own)) for shape, ink, own in picture]


def reinked(picture: Iterable[Layer], inks: dict[Ink, Ink]) -> Picture:
    return [layer._replace(ink=inks.get(layer.ink, layer.ink)) for layer in picture]


def to_svg(picture: Picture, width: float = EM, height: float = EM) -> str:
    paths = []
    for shape, ink, transform in picture:
        pen = SVGPathPen(None, ntos=lambda number: str(round(number)))
        shape.moved(transform).path.draw(pen)
        paths.append(f'<path fill="{ink}" d="{pen.getCommands()}"/>')
    size = f'width="{width:g}" height="{height:g}" viewBox="0 0 {width:g} {height:g}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(paths)}</svg>\n'
