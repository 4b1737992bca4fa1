"""What each Major shows. Points are in the 512 units of the third-party figure."""

from collections.abc import Callable
from typing import NamedTuple

from pwa.art.picture import Picture
from pwa.art.shape import Point
from pwa.art.skies import day, fire, night


class Skull(NamedTuple):
    """Printed over a head."""

    x: float
    y: float
    height: float = 104
    degrees: float = 0


class Major(NamedTuple):
    numeral: str
    name: str
    # The icon set swaps Strength and Justice, so its numbers are not this game's.
    figure: str
    sky: Callable[[], Picture]
    # The centres of the figure's pieces that are printed in gold.
    gilded: list[Point]
    skulls: list[Skull]
    # Whether assets/majors.svg has details for it.
    detailed: bool = False


_COUPLE = [Skull(124, 260, 96), Skull(388, 260, 96)]

# fmt: off
MAJORS = (
    Major("0", "Il Matto", "00-the-fool", day,
          [], [Skull(246, 92, 116, 12)], detailed=True),
    Major("I", "Il Bagatto", "01-the-magician", night,
          [(325, 50), (92, 355)], [Skull(327, 134, 112)]),
    Major("II", "La Papessa", "02-the-high-priestess", night,
          [(255, 90)], [Skull(256, 176)]),
    Major("III", "L’Imperatrice", "03-the-empress", day,
          [(275, 75), (105, 425), (135, 90)], [Skull(264, 138, 120)], detailed=True),
    Major("IV", "L’Imperatore", "04-the-emperor", fire,
          [(283, 60), (120, 175)], [Skull(285, 142, 120)]),
    Major("V", "Il Papa", "05-the-hierophant", day,
          [(232, 70), (398, 90)], [Skull(232, 154, 116)], detailed=True),
    Major("VI", "L’Innamorato", "06-the-lovers", day,
          [(120, 75), (390, 75)], [Skull(256, 100), *_COUPLE], detailed=True),
    Major("VII", "Il Carro", "07-the-chariot", fire,
          [(255, 265), (140, 120)], [Skull(259, 68), Skull(102, 334), Skull(410, 334)]),
    Major("VIII", "La Giustizia", "11-justice", day,
          [(255, 100), (375, 345)], [Skull(256, 168, 108)]),
    Major("IX", "L’Eremita", "09-the-hermit", night,
          [], [Skull(298, 112, 112, -8)], detailed=True),
    Major("X", "La Ruota\ndella Fortuna", "10-wheel-of-fortune", fire,
          [(256, 256), (80, 55), (432, 55), (80, 457), (432, 457)], [Skull(256, 252)],
          detailed=True),
    Major("XI", "La Forza", "08-strength", day,
          [(205, 60), (330, 400)], [Skull(221, 122, 100, -10)]),
    Major("XII", "L’Appeso", "12-the-hanged-man", night,
          [], [Skull(254, 446, 116, 180)], detailed=True),
    Major("XIII", "La Morte", "13-death", fire,
          [(380, 150)], [Skull(132, 146, 190, 6)], detailed=True),
    Major("XIV", "La Temperanza", "14-temperance", day,
          [(110, 115), (400, 115)], [Skull(257, 90, 112)], detailed=True),
    Major("XV", "Il Diavolo", "15-the-devil", fire,
          [(90, 125), (420, 125)], _COUPLE, detailed=True),
    Major("XVI", "La Torre", "16-the-tower", fire,
          [(430, 110), (85, 75), (225, 275)], [Skull(446, 416, 68, 150)], detailed=True),
    Major("XVII", "Le Stelle", "17-the-star", night,
          [(150, 120)], [Skull(310, 242, 96, -10)], detailed=True),
    Major("XVIII", "La Luna", "18-the-moon", night,
          [(235, 115)], []),
    Major("XIX", "Il Sole", "19-the-sun", day,
          [(250, 150)], [Skull(256, 102, 160), Skull(256, 316, 72)], detailed=True),
    Major("XX", "Il Giudizio", "20-judgement", fire,
          [(300, 130), (395, 175)], [Skull(108, 122, 108, -8), Skull(412, 280, 96)], detailed=True),
    Major("XXI", "Il Mondo", "21-the-world", night,
          [(256, 256)], [Skull(249, 140, 92, 8)]),
)
# fmt: on
