"""The backdrops of the Majors. Several, so that one draw looks unlike the last."""

from functools import cache

from fontTools.misc.transform import Transform

from pwa.art.picture import Ink, Layer, Picture
from pwa.art.shape import Shape, disc, polygons, rays
from pwa.art.sources import drawing, stencil
from pwa.art.stock import MIDDLE

_SUN = (MIDDLE, 470)


@cache
def day() -> Picture:
    return _through_window(rays(_SUN, 204, (620, 400), 48, 0.8), disc(*_SUN, 192))


@cache
def night() -> Picture:
    """An eclipse, over level cuts that thin out towards the ground."""
    cuts = polygons(
        [(0, y), (MIDDLE, y - half), (2 * MIDDLE, y), (MIDDLE, y + half)]
        for y in range(210, 820, 22)
        for half in [10 - y / 130]
    )
    corona = disc(*_SUN, 206) | rays(_SUN, 200, (246, 226), 64, 1)
    return _through_window(cuts - disc(*_SUN, 200), corona - disc(*_SUN, 176))


@cache
def fire() -> Picture:
    whole, embers = (layer.shape for layer in drawing("frames", "flames"))
    behind = whole.moved(Transform(-1.06, 0, 0, 1, 2.12 * MIDDLE, -24))
    return _through_window((behind - whole) | embers, whole - embers)


def _through_window(dim: Shape, bright: Shape) -> Picture:
    window = stencil("frames", "major-window")
    return [Layer(dim & window, Ink.CLOT), Layer(bright & window, Ink.BLOOD)]
