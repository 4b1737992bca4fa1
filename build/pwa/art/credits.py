"""The credits and licence texts that must travel with the fonts and the art."""

from fontTools.ttLib import TTFont

from app.ui.glyphs import CREDITS
from pwa.art.sources import fell
from pwa.art.text_fonts import MATERIAL_ICONS
from pwa.npm import node_modules

_CC_BY = "https://creativecommons.org/licenses/by"
_PREAMBLE = """Sine Requie companion: credits for art and fonts

The works below were subset or converted to glyphs, and the tarot figures were
recoloured, drawn over and framed. Their authors do not endorse this app."""


def credits_text() -> str:
    notices = _notices()
    sections = [
        _PREAMBLE,
        *(f"{work}\n{authors}\n{licence}\n\n{notices[work]}" for work, authors, licence in CREDITS),
    ]
    return f"\n\n{'=' * 78}\n\n".join(section.strip() for section in sections) + "\n"


def _notices() -> dict[str, str]:
    def read(name: str) -> str:
        return (node_modules() / name).read_text(encoding="utf-8")

    # The icon package has no licence file. The text of the MIT licence is the same in all.
    mit = read("esbuild/LICENSE.md")
    mit = mit[mit.index("Permission is hereby granted") :]
    return {
        "Game-icons.net": f"https://game-icons.net\n{_CC_BY}/3.0/",
        "Phosphor Icons": f"https://phosphoricons.com\nCopyright (c) Phosphor Icons\n\n{mit}",
        "IM Fell English SC": (
            f"{TTFont(fell())['name'].getDebugName(0)}\n"
            + read("@fontsource/im-fell-english-sc/LICENSE")
        ),
        "Literata": read("@expo-google-fonts/literata/LICENSE_FONT"),
        "Material Icons": f"{TTFont(MATERIAL_ICONS)['name'].getDebugName(0)}\n{_CC_BY}/4.0/",
    }
