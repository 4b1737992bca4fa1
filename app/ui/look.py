"""Colours and sizes. Changing them redraws everything, so widgets read them as constants."""

from dataclasses import dataclass
from typing import NamedTuple

import flet as ft

from app.model.preferences import Preferences, TextSize, Theme
from app.ui.styles import BODY, Style

TARGET = 48
MAIN_TARGET = 72
GAP = 6
MARGIN = 8


class Size(NamedTuple):
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Palette:
    page: str
    panel: str
    line: str
    """The edge of a control."""
    faint: str
    """Lines and shapes that carry no meaning alone."""
    ink: str
    dim: str
    red: str
    gold: str
    blood: str
    """A fill, under `bone` text."""
    bone: str
    signal: str
    """The fill of the next thing to do, under `bone` text."""
    stain: str
    """A reddish panel."""
    glow: str
    """A golden panel."""


PALETTES = {
    Theme.DARK: Palette(
        page="#14100e",
        panel="#221b17",
        line="#7a6a58",
        faint="#3d322a",
        ink="#e9dfc8",
        dim="#b5a78e",
        red="#f08f7d",
        gold="#d9b566",
        blood="#8f241d",
        bone="#f3ead6",
        signal="#bd2f24",
        stain="#3a1512",
        glow="#33280f",
    ),
    Theme.LIGHT: Palette(
        page="#f1e9d6",
        panel="#e5d9bd",
        line="#7d6b55",
        faint="#c9b995",
        ink="#1d1512",
        dim="#544535",
        red="#8a1c15",
        gold="#634607",
        blood="#8f241d",
        bone="#f3ead6",
        signal="#a8241b",
        stain="#ebcabb",
        glow="#ecd695",
    ),
}


class Look:
    palette = PALETTES[Theme.DARK]
    text_size = TextSize.NORMAL
    labelled = True
    """Buttons and texts say what a screen reader needs, which makes them slower to build."""


def adopt(preferences: Preferences) -> None:
    Look.palette = PALETTES[preferences.theme]
    Look.text_size = preferences.text_size


def pixels(style: Style) -> float:
    size: float = getattr(style, Look.text_size)
    return size


def room_for(length: float, style: Style = BODY) -> float:
    """A length that holds text of this style, grown as that text has."""
    return length * pixels(style) / style.normal


def material_theme() -> ft.Theme:
    """For what Flutter draws by itself: text fields, selections, focus and press marks."""
    colours = Look.palette
    return ft.Theme(
        color_scheme=ft.ColorScheme(
            primary=colours.gold,
            surface=colours.page,
            on_surface=colours.ink,
            on_surface_variant=colours.dim,
            outline=colours.line,
            error=colours.red,
        ),
        splash_color="#00000000",
        highlight_color="#44a08c6e",
        hover_color="#00000000",
        focus_color="#66b8923c",
    )
