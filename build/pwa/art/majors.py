"""The cards of the Majors: a figure of the Dead under an arch."""

from functools import cache

from fontTools.misc.transform import Transform

from pwa.art.arcana import MAJORS, Major
from pwa.art.lettering import line
from pwa.art.picture import EM, Ink, Layer, Picture, moved
from pwa.art.shape import Shape, place, union
from pwa.art.sources import drawing, fell, icon, literata, stencil
from pwa.art.stock import MIDDLE, WIDTH, card

_FIGURE = place(MIDDLE - 256 * 0.96, 322, 0.96)
_SKULL_HEIGHT = 296


def major_card(number: int) -> Picture:
    major = MAJORS[number]
    face = [
        Layer(stencil("frames", "major-panel")),
        *major.sky(),
        Layer(_arch(), Ink.GOLD),
        *moved(_illustration(number), _FIGURE),
        *line(major.numeral, literata("800ExtraBold"), x=MIDDLE, baseline=168, size=158),
        *_name(major.name),
    ]
    return card(face, wear=number)


def major_emblem(number: int) -> Picture:
    return [Layer(_figure(MAJORS[number]), transform=place(0, 0, EM / 512))]


def _figure(major: Major) -> Shape:
    return icon(f"game-icons:tarot-{major.figure}")


def _illustration(number: int) -> Picture:
    major = MAJORS[number]
    figure = _figure(major)
    picture = [Layer(figure.silhouette(gap=44, margin=10)), Layer(figure, Ink.BONE)]
    if major.gilded:
        picture.append(Layer(union(figure.piece_at(point) for point in major.gilded), Ink.GOLD))
    if major.detailed:
        picture += drawing("majors", str(number))
    _, bone = drawing("figures", "skull")
    places = [place(x, y, height / _SKULL_HEIGHT, turn) for x, y, height, turn in major.skulls]
    picture += [Layer(_skull_shadow(), Ink.BLACK, where) for where in places]
    return picture + [bone._replace(transform=where) for where in places]


def _name(name: str) -> Picture:
    rows = name.splitlines()
    size, baselines = (92, [926]) if len(rows) == 1 else (66, [892, 946])
    return [
        letter
        for row, baseline in zip(rows, baselines, strict=True)
        for letter in line(row, fell(), x=MIDDLE, baseline=baseline, size=size, max_width=500)
    ]


@cache
def _skull_shadow() -> Shape:
    return drawing("figures", "skull")[0].shape.grown(14)


@cache
def _arch() -> Shape:
    spandrel = stencil("frames", "spandrel")
    mirrored = spandrel.moved(Transform(-1, 0, 0, 1, WIDTH))
    return stencil("frames", "major-window").edge(5) | spandrel | mirrored
