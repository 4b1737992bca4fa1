"""The app's emblem, a skull in a halo of thorns, and the card back that carries it."""

from functools import cache

from pwa.art.picture import EM, Ink, Layer, Picture, moved
from pwa.art.shape import Shape, disc, place, polygons, rays
from pwa.art.sources import drawing, stencil
from pwa.art.stock import MIDDLE, card

_ORIGIN = (0, 0)
_SKULL = place(0, -28, 2.2)


@cache
def emblem() -> Picture:
    """In colour, for a black ground: centred on the origin and one em wide."""
    return [Layer(_rays(), Ink.GOLD), *skull_on_blood()]


def skull_on_blood() -> Picture:
    return [Layer(disc(*_ORIGIN, 362), Ink.BLOOD), *moved(drawing("figures", "skull"), _SKULL)]


def plain_emblem() -> Picture:
    _, bone = drawing("figures", "skull")
    shape = _rays() | disc(*_ORIGIN, 376).edge(22) | bone.shape.moved(_SKULL)
    return [Layer(shape, transform=place(EM / 2, EM / 2))]


def card_back() -> Picture:
    window = stencil("frames", "back-window")
    lozenges = polygons(
        [(x, y - 40), (x + 25, y), (x, y + 40), (x - 25, y)]
        for row in range(-10, 11)
        for column in range(-5, 5)
        for x, y in [(MIDDLE + 62 * column + 31 * (row % 2), EM / 2 + 50 * row)]
    )
    medallion = disc(MIDDLE, EM / 2, 236)
    star = stencil("suits", "ignoto")
    face = [
        Layer(window),
        Layer(lozenges & (window - window.edge(24)), Ink.CLOT),
        Layer(medallion | disc(MIDDLE, 160, 62) | disc(MIDDLE, EM - 160, 62)),
        Layer(medallion.edge(5) | window.edge(5), Ink.GOLD),
        Layer(star, Ink.GOLD, place(MIDDLE, 160, 0.26)),
        Layer(star, Ink.GOLD, place(MIDDLE, EM - 160, 0.26)),
        *moved(emblem(), place(MIDDLE, EM / 2, 0.45)),
    ]
    return card(face, wear=0)


@cache
def _rays() -> Shape:
    return rays(_ORIGIN, 382, (498, 446), 32, 0.86)
