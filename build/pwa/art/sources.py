"""Reads drawings from assets/ and from the icon sets installed by npm."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from picosvg.svg import SVG

from pwa.art.picture import Ink, Layer, Picture
from pwa.art.shape import Shape, place, union
from pwa.files import ROOT
from pwa.npm import node_modules

ASSETS = ROOT / "assets"


@cache
def drawing(file: str, group: str) -> Picture:
    """One top-level group of an SVG in assets/, as one layer for each ink.

    Black comes first. An ink runs on beneath those above it, so no hairline shows between two.
    """
    svg = _parse((ASSETS / f"{file}.svg").read_text(encoding="utf-8"))
    for child in svg.svg_root.findall("{*}g"):
        if child.get("id") != group:
            svg.svg_root.remove(child)
    strokes = _strokes(svg)
    if not strokes:
        raise LookupError(f"assets/{file}.svg has no drawing named {group}")
    plates = {Ink.BLACK: union(shape for shape, _ in strokes)}
    for shape, fill in strokes:
        ink = Ink.BLACK if fill == "black" else Ink(fill)
        plates[ink] = plates[ink] | shape if ink in plates else shape
        order = list(plates)
        for above in order[order.index(ink) + 1 :]:
            plates[above] -= shape
    return [Layer(shape, ink) for ink, shape in plates.items()]


@cache
def stencil(file: str, group: str) -> Shape:
    """What shows black in a drawing."""
    black, *others = drawing(file, group)
    return black.shape - union(layer.shape for layer in others)


@cache
def icon(name: str) -> Shape:
    """An Iconify icon such as "ph:skull", in a square of 512 units."""
    prefix, key = name.split(":")
    icons = _icon_set(prefix)
    side = icons["width"]
    svg = _parse(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">'
        f"{icons['icons'][key]['body']}</svg>"
    )
    return union(shape for shape, _ in _strokes(svg)).moved(place(0, 0, 512 / side))


def literata(weight: str) -> Path:
    return node_modules() / f"@expo-google-fonts/literata/{weight}/Literata_{weight}.ttf"


def fell() -> Path:
    family = "im-fell-english-sc"
    return node_modules() / f"@fontsource/{family}/files/{family}-latin-400-normal.woff2"


@cache
def _icon_set(prefix: str) -> Any:
    return json.loads((node_modules() / f"@iconify-json/{prefix}/icons.json").read_bytes())


def _parse(text: str) -> SVG:
    svg: SVG = SVG.fromstring(text)  # type: ignore[no-untyped-call]
    return svg


def _strokes(svg: SVG) -> list[tuple[Shape, str]]:
    """Every filled area and line with its colour, in painting order."""
    return [
        (Shape.parse(path.as_path().d, even_odd=path.fill_rule == "evenodd"), path.fill)
        for path in svg.topicosvg().shapes()  # type: ignore[no-untyped-call]
    ]
