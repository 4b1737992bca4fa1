"""What all cards share: the paper, the frame and the marks of use."""

import math
import random
from functools import cache

from app.ui.glyphs import CARD_RATIO
from pwa.art.picture import EM, Ink, Layer, Picture
from pwa.art.shape import Point, Shape, place, polygons
from pwa.art.sources import drawing, stencil

WIDTH = round(EM * CARD_RATIO)
MIDDLE = WIDTH / 2


def card(face: Picture, wear: int) -> Picture:
    """A face printed on framed paper. `wear` picks one of a few patterns of scuffs."""
    _, red_lines = drawing("frames", "frame")
    frame = [Layer(stencil("frames", "frame")), red_lines]
    turn = place(WIDTH, EM, degrees=180) if wear % 2 else place(0, 0)
    scuffs = Layer(_scuffs(wear // 2 % 2), Ink.STAIN, turn)
    return [*drawing("frames", "stock"), *frame, *face, scuffs]


@cache
def _scuffs(seed: int) -> Shape:
    """Specks and scratches where the ink has come off, thickest near the edges."""
    chance = random.Random(seed)

    def fleck(length: float, width: float) -> list[Point]:
        x = 30 + (WIDTH - 60) * (1 - math.cos(math.pi * chance.random())) / 2
        y = 60 + (EM - 120) * chance.random()
        outline = [(0, -length), (width, -length / 4), (0, length), (-width, length / 3)]
        turn = place(x, y, 0.5 + chance.random() / 2, 50 * chance.random() - 15)
        return list(turn.transformPoints(outline))

    return polygons([fleck(4, 2.6) for _ in range(70)] + [fleck(30, 1.2) for _ in range(10)])
