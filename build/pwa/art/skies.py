"""The backdrops of the Majors. Several, so that one draw looks unlike the last."""

from functools import cache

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
    return _through_window((whole.grown(30) - whole.grown(12)) | embers, whole - embers)


def _through_window(dim: Shape, bright: Shape) -> Picture:
    window = stencil("frames", "major-window")
    return [Layer(dim & window, Ink.CLOT), Layer(bright & window, Ink.BLOOD)]
