"""Text, buttons and their arrangements."""

import re
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from functools import cache
from math import ceil
from typing import Any

import flet as ft

from app.flet_internals.controls import Box, Column, Control, Row, Semantics, Text, Touch
from app.flet_internals.parts import part
from app.ui import glyphs, styles
from app.ui.actions import Action, listener
from app.ui.look import GAP, TARGET, Look, pixels, room_for
from app.ui.styles import Style

CENTRE = ft.Alignment(0, 0)
LEFT = ft.Alignment(-1, 0)
TOP = ft.Alignment(0, -1)
_GLYPH = ft.TextStyle(height=1, letter_spacing=0)
_PRINTABLE = re.compile(r"[A-Za-zÀ-ÖØ-öø-ÿ\s.,:;!?’…()-]*")
_NUMBERED = re.compile(r"(.{11,}) ([0-9]{1,4})")
_LINE_HEIGHT = 1.2
_LETTER_WIDTH = 0.54
"""Of the body font, on average, as a share of its size."""


component = part
"""A piece of a screen that is redrawn only when its arguments change."""


def stateful[**P](function: Callable[P, Control]) -> Callable[P, Control]:
    """A component that has Flet's hooks, and follows the observables among its arguments."""
    memoized: Callable[P, Control] = ft.memo(ft.component(function))  # type: ignore[no-untyped-call]
    return memoized


@cache
def edge(colour: str, width: float = 1) -> ft.Border:
    return ft.Border.all(width, colour)


@cache
def inset(horizontal: float, vertical: float = 0) -> ft.Padding:
    return ft.Padding.symmetric(horizontal=horizontal, vertical=vertical)


def text_theme() -> ft.TextTheme:
    plain = ft.TextStyle(height=_LINE_HEIGHT, letter_spacing=0, color=Look.palette.ink, size=16)
    return ft.TextTheme(body_medium=plain, body_large=plain)


def text(
    value: str,
    style: Style = styles.BODY,
    colour: str | None = None,
    *,
    bold: bool = False,
    centred: bool = False,
    lines: int | None = None,
    spoken: str | None = None,
    expand: int | None = None,
) -> Text:
    return Text(
        value=value,
        size=pixels(style),
        color=colour,
        weight="bold" if bold else None,
        text_align="center" if centred else None,
        max_lines=lines,
        overflow="ellipsis" if lines else None,
        semantics_label=spoken if Look.labelled else None,
        expand=expand,
    )


def name(
    value: str,
    style: Style,
    colour: str | None = None,
    *,
    bold: bool = True,
    spoken: str | None = None,
) -> Control:
    """One line. If it is too long, it loses its last letters but never the number that ends it."""
    found = _NUMBERED.fullmatch(value)
    said = value if spoken is None else spoken
    first = text(found[1] if found else value, style, colour, bold=bold, lines=1, spoken=said)
    if found is None:
        return first
    first.expand, first.expand_loose = 1, True
    number = text(f"\u00a0{found[2]}", style, colour, bold=bold, spoken="")
    return Row(controls=[first, number], spacing=0, tight=True)


def note(value: str, *, centred: bool = False, lines: int | None = None) -> Text:
    return text(value, styles.NOTE, Look.palette.dim, centred=centred, lines=lines)


def title(
    value: str,
    style: Style = styles.TITLE,
    colour: str | None = None,
    *,
    centred: bool = False,
    lines: int | None = None,
    spoken: str | None = None,
    expand: int | None = None,
) -> Text:
    """In the old-print face, unless that would blur a numeral or lacks a letter."""
    printed = _PRINTABLE.fullmatch(value) is not None
    style = style if printed else styles.fixed(pixels(style) * 0.85)
    control = text(
        value,
        style,
        colour,
        bold=not printed,
        centred=centred,
        lines=lines,
        spoken=spoken,
        expand=expand,
    )
    control.font_family = glyphs.TITLE if printed else None
    return control


def heading(value: str) -> Control:
    words = Box(content=title(value, styles.HEADING, Look.palette.gold), padding=inset(0, 4))
    return Semantics(content=words, container=True, heading_level=2)


def paragraph(value: str, colour: str | None = None, style: Style = styles.BODY) -> Control:
    """Text that a screen reader can stop on."""
    return Semantics(content=text(value, style, colour), container=True)


def glyph(character: str, size: float = 22, colour: str | None = None, spoken: str = "") -> Text:
    return Text(
        value=str(character),
        size=size,
        color=colour,
        font_family=glyphs.ART,
        style=_GLYPH,
        semantics_label=spoken if Look.labelled else None,
    )


def text_width(value: str, style: Style) -> float:
    """An estimate, like `text_height`."""
    return len(value) * pixels(style) * _LETTER_WIDTH


def text_height(value: str, style: Style, width: float) -> float:
    """An estimate, for sharing out the screen before Flutter has laid anything out."""
    lines, used = 1, 0.0
    for word in value.split(" "):
        if used and used + text_width(word, style) > width:
            lines, used = lines + 1, 0
        used += text_width(f"{word} ", style)
    return lines * pixels(style) * _LINE_HEIGHT


def column(
    controls: Iterable[Control | None],
    spacing: float = GAP,
    *,
    centred: bool = False,
    expand: int | None = None,
) -> Column:
    return Column(
        controls=[control for control in controls if control is not None],
        spacing=spacing,
        horizontal_alignment="center" if centred else "stretch",
        tight=expand is None,
        expand=expand,
    )


def scrolling(controls: Iterable[Control | None], spacing: float = GAP) -> Column:
    result = column(controls, spacing, expand=1)
    result.scroll = "auto"
    return result


def row(
    controls: Iterable[Control | None], spacing: float = GAP, *, expand: int | None = None
) -> Row:
    return Row(controls=[c for c in controls if c is not None], spacing=spacing, expand=expand)


def grid(
    cells: Sequence[Control], columns: int, spacing: float = GAP, *, top: bool = False
) -> Column:
    """`cells` must expand, as buttons do unless they are given a width."""
    padded = [*cells, *(Box(expand=1) for _ in range(-len(cells) % columns))]
    rows = (
        Row(
            controls=padded[i : i + columns],
            spacing=spacing,
            vertical_alignment="start" if top else None,
        )
        for i in range(0, len(padded), columns)
    )
    return column(rows, spacing)


def panel(content: Control, fill: str | None = None, border: str | None = None) -> Box:
    colours = Look.palette
    return Box(
        content=content,
        padding=10,
        bgcolor=fill or colours.panel,
        border=edge(border or colours.faint),
    )


class Tone(Enum):
    PLAIN = "plain"
    PRIMARY = "primary"
    CHOSEN = "chosen"
    QUIET = "quiet"
    WARNING = "warning"

    @property
    def colours(self) -> tuple[str | None, str | None, str]:
        """Fill, edge and text."""
        p = Look.palette
        match self:
            case Tone.PLAIN:
                return p.panel, p.line, p.ink
            case Tone.PRIMARY:
                return p.signal, p.ink, p.bone
            case Tone.CHOSEN:
                return p.glow, p.gold, p.gold
            case Tone.QUIET:
                return None, None, p.ink
            case Tone.WARNING:
                return p.stain, p.red, p.red


_STRONG = (Tone.CHOSEN, Tone.PRIMARY)
"""Bold and thickly edged, so that colour is not all that sets them apart."""


def on_tap(event: ft.Event[Any]) -> None:
    listener(event).tap(event.control.data)


def touch_area(action: Action, fill: str | None = None) -> Control:
    """For fingers only: a keyboard or a screen reader needs another way to the same action."""
    return Touch(content=Box(bgcolor=fill), on_tap=on_tap, exclude_from_semantics=True, data=action)


def pressable(
    content: Control,
    action: Action | None,
    tone: Tone = Tone.QUIET,
    *,
    width: float | None = None,
    height: float | None = TARGET,
    expand: int | None = None,
    alignment: ft.Alignment = CENTRE,
    padding: ft.Padding | None = None,
    selected: bool | None = None,
    gesture: ft.ClientAction | None = None,
    spoken: str | None = None,
    announced: bool = False,
) -> Control:
    """A button around anything, spoken as the text inside it. With no action it is disabled.

    One that is `announced` is read out when it changes, and with no action is plain text.
    `gesture` is for what a browser allows only during the tap itself: copy, share, pick a file.
    """
    fill, border, _ink = tone.colours
    box = Box(
        content=content,
        width=width,
        height=height,
        padding=padding,
        alignment=alignment,
        bgcolor=fill,
        border=edge(border, 2 if tone in _STRONG else 1) if border else None,
        ink=True,
        on_click=on_tap if action else None,
        action=gesture,
        data=action,
        expand=None if Look.labelled else expand,
    )
    if not Look.labelled:
        return box
    is_button = action is not None or not announced
    return Semantics(
        content=box,
        label=spoken,
        container=True,
        button=is_button,
        selected=selected,
        live_region=announced or None,
        disabled=is_button and action is None,
        expand=expand,
    )


def button(
    label: str,
    action: Action | None,
    tone: Tone = Tone.PLAIN,
    *,
    icon: str | None = None,
    spoken: str | None = None,
    selected: bool | None = None,
    style: Style = styles.LABEL,
    width: float | None = None,
    height: float = TARGET,
    expand: int | None = 1,
    gesture: ft.ClientAction | None = None,
) -> Control:
    """Shares a row with its neighbours, unless it has a width or `expand` is `None`."""
    tone = Tone.CHOSEN if selected else tone
    ink = tone.colours[2] if action else Look.palette.line
    bold = tone in _STRONG
    content: Control
    if icon and not label:
        content = glyph(icon, 22, ink, spoken or "")
    elif icon:
        words = text(label, style, ink, bold=bold, lines=2, spoken=spoken, expand=1)
        content = row([glyph(icon, 22, ink), words], 8)
    else:
        content = text(label, style, ink, bold=bold, centred=True, lines=2, spoken=spoken)
    return pressable(
        content,
        action,
        tone,
        width=width,
        height=height,
        expand=None if width else expand,
        padding=inset(8) if icon and label else None,
        selected=selected,
        gesture=gesture,
    )


def wide_button(
    label: str, action: Action | None, tone: Tone = Tone.PLAIN, icon: str | None = None
) -> Control:
    """A button on a line of its own."""
    return button(label, action, tone, icon=icon, style=styles.BODY, expand=None)


def icon_button(icon: str, spoken: str, action: Action | None, tone: Tone = Tone.QUIET) -> Control:
    return button("", action, tone, icon=icon, spoken=spoken, width=TARGET)


def tool(
    icon: str,
    label: str,
    action: Action | None,
    tone: Tone = Tone.QUIET,
    *,
    width: float | None = None,
    height: float = TARGET,
    selected: bool | None = None,
    spoken: str | None = None,
) -> Control:
    """An icon over its name. The name is small and keeps its size, since the icon carries it."""
    tone = Tone.CHOSEN if selected else tone
    ink = tone.colours[2] if action else Look.palette.line
    caption = text(label, styles.CAPTION, ink, centred=True, lines=2, spoken=spoken)
    content = column([glyph(icon, 24, ink), caption], 2, centred=True)
    expand = None if width else 1
    return pressable(
        content, action, tone, width=width, height=height, expand=expand, selected=selected
    )


def entry(
    label: str,
    detail: str,
    action: Action | None,
    *,
    icon: str | None = None,
    selected: bool | None = None,
) -> Control:
    """A line of a list: a name over its details."""
    tone = Tone.CHOSEN if selected else Tone.PLAIN
    ink = tone.colours[2]
    dim = ink if selected else Look.palette.dim
    lines = [
        name(label, styles.NAME, ink),
        text(detail, styles.DETAIL, dim, lines=2) if detail else None,
    ]
    content = row([glyph(icon, 24, ink) if icon else None, Box(content=column(lines, 1), expand=1)])
    height = ceil(room_for(56, styles.DETAIL))
    return pressable(
        content, action, tone, height=height, expand=1, padding=inset(8), selected=selected
    )


def choices(
    options: Iterable[tuple[str, Action | None, bool | None]],
    columns: int,
    style: Style = styles.LABEL,
) -> Control:
    """A grid of buttons from their labels, actions and whether each is the chosen one."""
    cells = [button(label, action, selected=on, style=style) for label, action, on in options]
    return grid(cells, columns)


def space(height: float) -> Control:
    return Box(height=height)


def sized(content: Control, width: float, height: float) -> Control:
    return Box(content=content, width=width, height=height)
