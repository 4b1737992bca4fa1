"""Draws the fonts and icons of the site from assets/ and the pinned npm packages."""

from pathlib import Path

from app.ui import glyphs
from pwa.art.app_icon import icon_files
from pwa.art.art_font import art_font
from pwa.art.credits import credits_text
from pwa.art.text_fonts import body_font, title_font, widget_icon_font
from pwa.files import write_whole


def write_art(site: Path) -> list[dict[str, object]]:
    """Writes the fonts, icons and credits under `site`, and returns the font manifest."""
    families = {
        # Flutter's default family. Unless the site has one of this name, it asks a CDN for it.
        "Roboto": {400: body_font("400Regular"), 700: body_font("700Bold")},
        glyphs.TITLE: {400: title_font()},
        glyphs.ART: {400: art_font()},
        "MaterialIcons": {400: widget_icon_font()},
    }
    files = {**icon_files(), "CREDITS.txt": credits_text().encode()}
    manifest: list[dict[str, object]] = []
    for family, weights in families.items():
        fonts = []
        for weight, content in weights.items():
            asset = f"fonts/{family}-{weight}.{'otf' if content.startswith(b'OTTO') else 'ttf'}"
            files[f"assets/{asset}"] = content
            fonts.append({"asset": asset, "weight": weight})
        manifest.append({"family": family, "fonts": fonts})
    for name, content in files.items():
        write_whole(site / name, content)
    return manifest
