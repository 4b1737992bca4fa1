"""Cuts the third-party fonts down to what the app can show."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from flet_web import get_package_web_dir
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from app.ui.glyphs import TITLE
from pwa.art.sources import fell, literata

MATERIAL_ICONS = Path(get_package_web_dir()) / "assets/fonts/MaterialIcons-Regular.otf"

_LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x100)]
_PUNCTUATION = [*map(ord, "−…–—‘’‚“”„‹›≤≥≈•€←→\u2009")]
_LATIN_EXTENDED = [*range(0x100, 0x180), *range(0x218, 0x21C)]
_GREEK = range(0x384, 0x3CF)
_CYRILLIC = [*range(0x400, 0x460), 0x490, 0x491]

_NAME_RECORDS = (1, 3, 4, 6)

# What Flutter's own dropdowns, menus and text selection toolbar draw.
_WIDGET_ICONS = (
    "arrow_back",
    "arrow_drop_down",
    "arrow_drop_up",
    "arrow_right",
    "check",
    "close",
    "more_vert",
)


def body_font(weight: str) -> bytes:
    font = _open(literata(weight))
    # Literata's own line is tall and leaves capitals low in a button. This one centres them.
    font["hhea"].ascent = font["OS/2"].sTypoAscender = 980
    font["hhea"].descent = font["OS/2"].sTypoDescender = -280
    return _subset(font, [*_LATIN, *_PUNCTUATION, *_LATIN_EXTENDED, *_GREEK, *_CYRILLIC])


def title_font() -> bytes:
    font = _open(fell())
    # Its licence reserves the name for the unmodified font.
    for record in font["name"].names:
        if record.nameID in _NAME_RECORDS:
            record.string = TITLE
    # Its rough outlines are heavy, so it has few symbols.
    letters = [code for code in _LATIN if chr(code).isalnum()]
    return _subset(font, [*letters, *map(ord, " \xa0!\"%&'()+,-./:;?«»·×−–—…‘’“”")])


def widget_icon_font() -> bytes:
    font = _open(MATERIAL_ICONS)
    codes = {name: code for code, name in font.getBestCmap().items()}
    return _subset(font, [codes[f"{name}_baseline"] for name in _WIDGET_ICONS])


def _open(path: Path) -> TTFont:
    return TTFont(path, recalcTimestamp=False)


def _subset(font: TTFont, codes: Iterable[int]) -> bytes:
    subsetter = Subsetter(Options(layout_features=["kern"], hinting=False, notdef_outline=True))
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    font.flavor = None
    file = BytesIO()
    font.save(file)
    return file.getvalue()
