"""The credits and licence texts that must travel with the fonts, the art and the libraries."""

from importlib.metadata import distribution

from fontTools.ttLib import TTFont

from app.ui.glyphs import CREDITS
from pwa.archives import PACKAGES, SPREADSHEET_PACKAGES
from pwa.art.sources import fell
from pwa.art.text_fonts import MATERIAL_ICONS
from pwa.npm import node_modules
from pwa.runtime import NOTICES

_CC_BY = "https://creativecommons.org/licenses/by"
_PREAMBLE = """Sine Requie companion: credits and licences

The art and fonts below were subset or converted to glyphs, and the tarot figures were
recoloured, drawn over and framed. Their authors do not endorse this app."""
_RUNTIME = f"""Flet: https://www.apache.org/licenses/LICENSE-2.0
Pyodide: https://mozilla.org/MPL/2.0/, with its source at https://github.com/pyodide/pyodide
Python: https://docs.python.org/3/license.html
Flutter and its packages: see {NOTICES} on this site."""


def credits_text() -> str:
    notices = _notices()
    sections = [
        _PREAMBLE,
        *(f"{work}\n{authors}\n{licence}\n\n{notices[work]}" for work, authors, licence in CREDITS),
        _RUNTIME,
        *_libraries(),
    ]
    return f"\n\n{'=' * 78}\n\n".join(section.strip() for section in sections) + "\n"


def _libraries() -> list[str]:
    qr = (node_modules() / "qr/LICENSE-MIT").read_text(encoding="utf-8")
    # `attr` is the other folder of attrs.
    shipped = (distribution(name) for name in (*PACKAGES, *SPREADSHEET_PACKAGES) if name != "attr")
    licences = (
        f"{package.name}\n\n{file.read_text()}"
        for package in shipped
        for file in package.files or ()
        if file.name.startswith(("LICEN", "COPYING"))
    )
    return [*licences, f"qr\n\n{qr}"]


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
