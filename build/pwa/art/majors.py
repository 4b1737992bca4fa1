"""The 22 Majors: a bone figure against a blood sun, under an arch."""

from functools import cache
from typing import NamedTuple

from fontTools.misc.transform import Transform

from pwa.art.lettering import line
from pwa.art.picture import EM, Ink, Layer, Picture
from pwa.art.shape import Point, Shape, disc, place, rays, union
from pwa.art.sources import fell, icon, literata, stencil
from pwa.art.stock import MIDDLE, WIDTH, card


class Major(NamedTuple):
    numeral: str
    name: str
    icon: str
    # The centres of the pieces of the icon that are printed in gold.
    gilded: tuple[Point, ...]


# The icon set swaps Strength and Justice, so its numbers are not this game's.
MAJORS = (
    Major("0", "Il Matto", "00-the-fool", ((405, 130),)),
    Major("I", "Il Bagatto", "01-the-magician", ((325, 50), (92, 355))),
    Major("II", "La Papessa", "02-the-high-priestess", ((255, 90),)),
    Major("III", "L’Imperatrice", "03-the-empress", ((275, 75), (105, 425), (135, 90))),
    Major("IV", "L’Imperatore", "04-the-emperor", ((283, 60), (120, 175))),
    Major("V", "Il Papa", "05-the-hierophant", ((232, 70), (398, 90))),
    Major("VI", "L’Innamorato", "06-the-lovers", ((120, 75), (390, 75))),
    Major("VII", "Il Carro", "07-the-chariot", ((255, 265), (140, 120))),
    Major("VIII", "La Giustizia", "11-justice", ((255, 100), (375, 345))),
    Major("IX", "L’Eremita", "09-the-hermit", ((90, 165),)),
    Major("X", "La Ruota\ndella Fortuna", "10-wheel-of-fortune", ((256, 256),)),
    Major("XI", "La Forza", "08-strength", ((205, 60), (330, 400))),
    Major("XII", "L’Appeso", "12-the-hanged-man", ((255, 445),)),
    Major("XIII", "La Morte", "13-death", ((380, 150),)),
    Major("XIV", "La Temperanza", "14-temperance", ((110, 115), (400, 115))),
    Major("XV", "Il Diavolo", "15-the-devil", ((90, 125), (420, 125))),
    Major("XVI", "La Torre", "16-the-tower", ((430, 110), (85, 75))),
    Major("XVII", "Le Stelle", "17-the-star", ((150, 115), (150, 125))),
    Major("XVIII", "La Luna", "18-the-moon", ((235, 115),)),
    Major("XIX", "Il Sole", "19-the-sun", ((250, 150),)),
    Major("XX", "Il Giudizio", "20-judgement", ((300, 130), (395, 175))),
    Major("XXI", "Il Mondo", "21-the-world", ((256, 256),)),
)

_SUN = (MIDDLE, 480)
_FIGURE = place(MIDDLE - 256 * 0.96, 318, 0.96)


def major_card(number: int) -> Picture:
    major = MAJORS[number]
    figure = _figure(major)
    face = [
        *_scene(),
        Layer(figure.grown(11), Ink.BLACK, _FIGURE),
        Layer(figure, Ink.BONE, _FIGURE),
        Layer(union(figure.piece_at(point) for point in major.gilded), Ink.GOLD, _FIGURE),
        *line(major.numeral, literata("800ExtraBold"), x=MIDDLE, baseline=168, size=158),
        *_name(major.name),
    ]
    return card(face, wear=number)


def major_emblem(number: int) -> Picture:
    return [Layer(_figure(MAJORS[number]), transform=place(0, 0, EM / 512))]


def _figure(major: Major) -> Shape:
    return icon(f"game-icons:tarot-{major.icon}")


def _name(name: str) -> Picture:
    rows = name.splitlines()
    size, baselines = (92, [926]) if len(rows) == 1 else (66, [892, 946])
    return [
        letter
        for row, baseline in zip(rows, baselines, strict=True)
        for letter in line(row, fell(), x=MIDDLE, baseline=baseline, size=size, max_width=500)
    ]


@cache
def _scene() -> Picture:
    window = stencil("frames", "major-window")
    spandrel = stencil("frames", "spandrel")
    sun = disc(*_SUN, 190) | rays(_SUN, 202, (520, 330), 48, 0.72)
    return [
        Layer(stencil("frames", "major-panel")),
        Layer((sun & window) - stencil("frames", "graves"), Ink.BLOOD),
        Layer(window.edge(5) | spandrel | spandrel.moved(Transform(-1, 0, 0, 1, WIDTH)), Ink.GOLD),
    ]
