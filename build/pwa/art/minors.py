"""The Minors: a rank to read across the table, over pips or a figure of the court."""

from functools import cache
from typing import NamedTuple

from pwa.art.lettering import line
from pwa.art.picture import Ink, Layer, Picture, moved, reinked
from pwa.art.shape import Point, Shape, disc, place, rays
from pwa.art.sources import drawing, fell, literata, stencil
from pwa.art.stock import MIDDLE, card


class Suit(NamedTuple):
    drawing: str
    suffix: str
    ink: Ink
    robe: Ink


SUITS: dict[int | None, Suit] = {
    0: Suit("cuori", " di Cuori", Ink.BLOOD, Ink.BLOOD),
    1: Suit("quadri", " di Quadri", Ink.BLOOD, Ink.BLOOD),
    2: Suit("fiori", " di Fiori", Ink.BLACK, Ink.ASH),
    3: Suit("picche", " di Picche", Ink.BLACK, Ink.ASH),
    None: Suit("ignoto", "", Ink.BLACK, Ink.CLOT),
}
_NAMES = "Asso Due Tre Quattro Cinque Sei Sette Otto Nove Dieci Jack Donna Re"
RANKS = dict(enumerate(_NAMES.split(), start=1))

_CENTRE = (MIDDLE, 585)


def _sides(*rows: float) -> list[Point]:
    return [(column, row) for row in rows for column in (-1, 1)]


# Columns and rows, each from -1 to 1.
_PIPS: dict[int, list[Point]] = {
    2: [(0, -0.72), (0, 0.72)],
    3: [(0, -0.92), (0, 0), (0, 0.92)],
    4: _sides(-0.8, 0.8),
    5: [*_sides(-0.86, 0.86), (0, 0)],
    6: _sides(-0.92, 0, 0.92),
    7: [*_sides(-0.92, 0, 0.92), (0, -0.46)],
    8: [*_sides(-0.92, 0, 0.92), (0, -0.46), (0, 0.46)],
    9: [*_sides(-1, -1 / 3, 1 / 3, 1), (0, 0)],
    10: [*_sides(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)],
}
_PIP_SCALES = {2: 0.5, 3: 0.38, 4: 0.42, 5: 0.39, 6: 0.36, 7: 0.34, 8: 0.34, 9: 0.27, 10: 0.27}


def minor_card(rank: int, suit_number: int | None) -> Picture:
    suit = SUITS[suit_number]
    name = RANKS[rank]
    index = str(rank) if rank in _PIPS else name[0]
    face = [
        *_backdrop(),
        *(_pips(rank, suit) if rank in _PIPS else _ace(suit) if rank == 1 else _court(name, suit)),
        Layer(_window_edge()),
        *_index(index, suit),
        *moved(_pip(suit), place(474, 174, 0.43)),
        *line(name + suit.suffix, fell(), x=MIDDLE, baseline=934, size=72, max_width=490),
    ]
    return card(face, wear=rank + (suit_number or 0))


def _index(index: str, suit: Suit) -> Picture:
    # The J hangs below the line, so it is smaller and raised to stand as tall as the others.
    size, baseline = (272, 252) if index == "J" else (310, 282)
    font = literata("800ExtraBold")
    return line(
        index, font, x=66, baseline=baseline, size=size, ink=suit.ink, max_width=296, anchor=0
    )


def _pip(suit: Suit) -> Picture:
    return reinked(drawing("suits", suit.drawing), {Ink.BLACK: suit.ink})


def _pips(rank: int, suit: Suit) -> Picture:
    x, y = _CENTRE
    pips = [
        layer
        for column, row in _PIPS[rank]
        for layer in moved(
            _pip(suit),
            place(x + 148 * column, y + 196 * row, _PIP_SCALES[rank], 180 if row > 0 else 0),
        )
    ]
    # One pass for each ink draws faster than two for each pip.
    return sorted(pips, key=lambda layer: layer.ink is not suit.ink)


def _ace(suit: Suit) -> Picture:
    x, y = _CENTRE
    body, *_ = _pip(suit)
    return [
        Layer(_glory(), Ink.GOLD),
        *moved([body], place(x, y, 1.02)),
        *moved(drawing("figures", "skull"), place(x, y - 14, 0.66)),
    ]


def _court(name: str, suit: Suit) -> Picture:
    return reinked(_bust(name.lower()), {Ink.BLOOD: suit.robe})


@cache
def _bust(name: str) -> Picture:
    window = _window()
    return [layer._replace(shape=layer.shape & window) for layer in drawing("figures", name)]


@cache
def _backdrop() -> Picture:
    burst = rays(_CENTRE, 150, (620,), 56, 0.7) | disc(*_CENTRE, 138).edge(8)
    return [Layer(burst & _window(), Ink.STAIN)]


@cache
def _glory() -> Shape:
    return rays(_CENTRE, 150, (254, 214), 28, 0.8) | disc(*_CENTRE, 152)


def _window() -> Shape:
    return stencil("frames", "minor-window")


@cache
def _window_edge() -> Shape:
    return _window().edge(6)
