"""Which character of the Art font shows which picture.

All art is glyphs, so a draw changes one character and loads no image. The build draws the font
from these same names. With a line height of 1, a glyph is exactly as high as its font size.
"""

from enum import StrEnum, auto

ART = "Art"
TITLE = "Title"

CARD_RATIO = 0.62
BODY_RATIO = 0.5
RULE_RATIO = 6.0

BODY_PARTS = (
    "head",
    "neck",
    "torso",
    "abdomen",
    "left_arm",
    "right_arm",
    "left_leg",
    "right_leg",
)

# Blocks of Unicode's Private Use Area.
_MAJORS = 0xE000
_MAJOR_EMBLEMS = 0xE020
_MINORS = 0xE040
_BODY_PARTS = 0xE0A0
_ICONS = 0xE100
_UNKNOWN_SUIT = 4

BACK = "\ue0c0"
WHOLE_BODY = "\ue0c1"
RULE = "\ue0c2"
EMBLEM = "\ue0c3"

CREDITS: tuple[tuple[str, str, str], ...] = (
    ("Game-icons.net", "Caro Asercion", "CC BY 3.0"),
    ("Phosphor Icons", "Helena Zhang, Tobias Fried", "MIT"),
    ("IM Fell English SC", "Igino Marini", "SIL OFL 1.1"),
    ("Literata", "The Literata Project Authors", "SIL OFL 1.1"),
    ("Material Icons", "Google", "CC BY 4.0"),
)


def major(number: int) -> str:
    """The card of a Major, from 0 (Il Matto) to 21 (Il Mondo)."""
    return chr(_MAJORS + number)


def major_emblem(number: int) -> str:
    """A Major's illustration alone: square, in the colour of the text."""
    return chr(_MAJOR_EMBLEMS + number)


def minor(rank: int, suit: int | None) -> str:
    """The card of a Minor.

    Ranks run from 1 (Asso) to 13 (Re). Suits are 0 cuori, 1 quadri, 2 fiori, 3 picche, or None for
    a real card of which only the rank was entered.
    """
    return chr(_MINORS + 16 * (_UNKNOWN_SUIT if suit is None else suit) + rank)


def body_part(name: str) -> str:
    """One part of WHOLE_BODY, in its place. The figure faces the viewer."""
    return chr(_BODY_PARTS + BODY_PARTS.index(name))


class Icon(StrEnum):
    """Square icons in the colour of the text."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return chr(_ICONS + count)

    UNDO = auto()
    REDO = auto()
    MENU = auto()
    CLOSE = auto()
    BACK = auto()
    NEXT = auto()
    UP = auto()
    DOWN = auto()
    PLUS = auto()
    MINUS = auto()
    CHECK = auto()
    EDIT = auto()
    COPY = auto()
    DELETE = auto()
    SHARE = auto()
    QR = auto()
    SCAN = auto()
    SAVE = auto()
    OPEN = auto()
    SETTINGS = auto()
    BOOK = auto()
    LOG = auto()
    ODDS = auto()
    TARGET = auto()
    CARDS = auto()
    HAND = auto()
    SHUFFLE = auto()
    DESTINO = auto()
    ROUND = auto()
    PLAYER = auto()
    CARTOMANTE = auto()
    PARTY = auto()
    FIGHT = auto()
    HEART = auto()
    WOUND = auto()
    HEAL = auto()
    SKULL = auto()
    FAINT = auto()
    PARALYSIS = auto()
    SEVER = auto()
    MORTO = auto()
    ANIMAL = auto()
    SNAKE = auto()
    VEHICLE = auto()
    FIREARM = auto()
    MELEE = auto()
    POWERED = auto()
    RANGED = auto()
    CRITICAL = auto()
    FUMBLE = auto()
    HIT = auto()
    MISS = auto()
    WARNING = auto()
    INFO = auto()
    TAG = auto()
    INSTALL = auto()
    OFFLINE = auto()
    TEST = auto()
    MUMMIFICATO = auto()
    RECENTE = auto()
    DIABOLICUS = auto()
    INSCIUS = auto()
    RELOAD = auto()
    SCENE = auto()
