"""Filled outlines, and the geometry that the drawings need. As in SVG, y grows downwards."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import pathops
from fontTools.misc.transform import Transform
from fontTools.svgLib.path import parse_path

Point = tuple[float, float]
Box = tuple[float, float, float, float]


@dataclass(frozen=True, eq=False)
class Shape:
    """An area. Shapes compare by identity: one used on many cards is stored once in the font."""

    path: pathops.Path

    @classmethod
    def parse(cls, data: str, *, even_odd: bool = False) -> Self:
        """The area inside SVG path data."""
        fill = pathops.FillType.EVEN_ODD if even_odd else pathops.FillType.WINDING
        path = pathops.Path(fillType=fill)
        parse_path(data, path.getPen())
        return cls(pathops.simplify(path))

    @property
    def bounds(self) -> Box:
        left, top, right, bottom = self.path.bounds
        return left, top, right, bottom

    def __or__(self, other: Shape) -> Shape:
        return Shape(pathops.op(self.path, other.path, pathops.PathOp.UNION))

    def __and__(self, other: Shape) -> Shape:
        return Shape(pathops.op(self.path, other.path, pathops.PathOp.INTERSECTION))

    def __sub__(self, other: Shape) -> Shape:
        return Shape(pathops.op(self.path, other.path, pathops.PathOp.DIFFERENCE))

    def moved(self, transform: Transform) -> Shape:
        return Shape(self.path.transform(*transform))

    def edge(self, width: float) -> Shape:
        """A line along the boundary."""
        path = pathops.Path(self.path)
        path.stroke(width, pathops.LineCap.BUTT_CAP, pathops.LineJoin.MITER_JOIN, 2)
        path.convertConicsToQuads()
        return Shape(pathops.simplify(path))

    def grown(self, margin: float) -> Shape:
        return self | self.edge(2 * margin)

    def silhouette(self, gap: float, margin: float) -> Shape:
        """The area with a margin around it, no holes, and gaps narrower than `gap` closed."""
        swollen = union(Shape(contour) for contour in self.grown(gap / 2).path.contours)
        return swollen - swollen.edge(gap - 2 * margin)

    def piece_at(self, point: Point) -> Shape:
        """The separate piece nearest to a point, with whatever it encloses."""

        def distance(contour: pathops.Path) -> float:
            left, top, right, bottom = contour.bounds
            return math.dist(point, ((left + right) / 2, (top + bottom) / 2))

        return self & Shape(min(self.path.contours, key=distance))


def union(shapes: Iterable[Shape]) -> Shape:
    total = Shape(pathops.Path())
    for shape in shapes:
        total |= shape
    return total


def polygons(outlines: Iterable[Sequence[Point]]) -> Shape:
    return Shape.parse(
        "".join("M" + "L".join(f"{x:f} {y:f}" for x, y in points) + "Z" for points in outlines)
    )


def disc(x: float, y: float, radius: float) -> Shape:
    arc = f"A{radius} {radius} 0 0 0"
    return Shape.parse(f"M{x - radius} {y}{arc} {x + radius} {y}{arc} {x - radius} {y}Z")


def rays(centre: Point, inner: float, outer: Sequence[float], count: int, fill: float) -> Shape:
    """Spikes that taper outwards, to each of the `outer` radii in turn.

    `fill` is how much of the inner circle their bases cover.
    """

    def at(step: float, radius: float) -> Point:
        angle = math.tau * step / count
        return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)

    return polygons(
        (at(i - fill / 2, inner), at(i, outer[i % len(outer)]), at(i + fill / 2, inner))
        for i in range(count)
    )


def place(x: float, y: float, scale: float = 1, degrees: float = 0) -> Transform:
    """Takes the origin to (x, y), scaling and turning clockwise around it."""
    return Transform().translate(x, y).rotate(math.radians(degrees)).scale(scale)
