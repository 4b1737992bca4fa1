"""The home-screen icons, the favicon and the picture shown while the app loads."""

import subprocess
from pathlib import Path

from pwa.art.emblem import emblem, skull_on_blood
from pwa.art.lettering import line
from pwa.art.picture import EM, Ink, Layer, Picture, moved, to_svg
from pwa.art.shape import disc, place, polygons
from pwa.art.sources import fell
from pwa.files import Files
from pwa.npm import node

_HALF = EM / 2
# A launcher may crop a maskable icon to a circle of this diameter.
_SAFE_ZONE = 0.8


def icon_files() -> Files:
    square = Layer(polygons([[(0, 0), (EM, 0), (EM, EM), (0, EM)]]))
    plain = [Layer(disc(_HALF, _HALF, _HALF)), *_centred(emblem(), 0.96)]
    maskable = [square, *_centred(emblem(), _SAFE_ZONE)]
    return {
        **{f"icons/icon-{size}.png": _png(plain, size) for size in (192, 512)},
        **{f"icons/icon-maskable-{size}.png": _png(maskable, size) for size in (192, 512)},
        "icons/apple-touch-icon-192.png": _png([square, *_centred(emblem(), 0.92)], 192),
        "favicon.png": _png(_centred(skull_on_blood(), 1.3), 64),
        "icons/loading.svg": to_svg(_loading()).encode(),
    }


def _loading() -> Picture:
    name = line("Sine Requie", fell(), x=_HALF, baseline=940, size=180, ink=Ink.BONE)
    return [*moved(emblem(), place(_HALF, 375, 0.74)), *name]


def _centred(picture: Picture, scale: float) -> Picture:
    return moved(picture, place(_HALF, _HALF, scale))


def _png(picture: Picture, size: int) -> bytes:
    script = Path(__file__).with_name("rasterise.cjs")
    return subprocess.check_output([node(), script, str(size)], input=to_svg(picture).encode())
