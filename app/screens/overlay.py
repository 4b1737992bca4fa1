"""The frame of a screen that opens over the main one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeVar

from app.data.model import Place
from app.flet_internals.controls import Box, Column, Control, Semantics, Stack
from app.i18n import _
from app.places import Screen
from app.session import App, Size
from app.ui import kit
from app.ui.actions import Action, do
from app.ui.glyphs import Icon
from app.ui.look import GAP, MAIN_TARGET, MARGIN, TARGET, Look
from core.commands import Command

T = TypeVar("T")

PAGE = 24
_WIDTH = 560
_BORDER = 16


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    body: Sequence[Control | None]
    footer: Sequence[Control | None] = ()
    wide: bool = False
    rows: float | None = None
    """About how many buttons high its body is, if it is too short to want the whole screen."""


Builder = Callable[[App, Place], Sheet | None]
"""Gives `None` when its subject is gone, as after an undo."""
BUILDERS: dict[str, Builder] = {}


def builds(screen: Screen) -> Callable[[Builder], Builder]:
    def register(builder: Builder) -> Builder:
        BUILDERS[screen] = builder
        return builder

    return register


def opens(screen: Screen, subject: str = "") -> Action:
    return do(App.open, screen, subject)


def finishes(command: Command) -> Action:
    return do(App.finish, command)


def picks(name: str, value: object) -> Action:
    return do(App.pick, name, value)


def _fills(size: Size) -> bool:
    return size.width < _WIDTH + 2 * _BORDER


def room(size: Size, *, wide: bool = False) -> Size:
    """The space for a sheet's body, with no footer."""
    border = 0 if _fills(size) else _BORDER
    width = size.width - 2 * border if wide or _fills(size) else _WIDTH
    return Size(width - 2 * MARGIN - 2, size.height - 2 * border - TARGET - 3 * MARGIN - 2)


def paged(items: Sequence[T], place: Place, size: int = PAGE) -> tuple[Sequence[T], Control | None]:
    """One page of a list, and its buttons. No list then costs more to draw than a short one."""
    pages = ceil(len(items) / size)
    if pages <= 1:
        return items, None
    page = min(place.number("page"), pages - 1)
    return items[page * size : (page + 1) * size], _pager(page, pages)


@kit.component
def _pager(page: int, pages: int) -> Control:
    where = _("Pagina {page} di {pages}").format(page=page + 1, pages=pages)
    before, after = picks("page", (page - 1) % pages), picks("page", (page + 1) % pages)
    return kit.row(
        [
            kit.icon_button(Icon.BACK, _("Pagina precedente"), before, kit.Tone.PLAIN),
            Semantics(content=kit.text(where, centred=True), container=True, expand=1),
            kit.icon_button(Icon.NEXT, _("Pagina successiva"), after, kit.Tone.PLAIN),
        ]
    )


@kit.component
def _top(title: str, nested: bool, can_undo: bool) -> Control:
    icon, spoken = (Icon.BACK, _("Indietro")) if nested else (Icon.CLOSE, _("Chiudi"))
    name = kit.title(title, 21 / Look.scale, centred=True, lines=2)
    return kit.row(
        [
            kit.icon_button(icon, spoken, do(App.close)),
            Semantics(content=name, container=True, heading_level=1, expand=1),
            kit.icon_button(Icon.UNDO, _("Annulla"), do(App.undo) if can_undo else None),
        ]
    )


def frame(sheet: Sheet, size: Size, depth: int, can_undo: bool) -> Control:
    """The same controls at every size, so that an opening keyboard leaves a field its focus."""
    colours = Look.palette
    border = 0 if _fills(size) else _BORDER
    height = size.height - 2 * border
    footer = kit.row(sheet.footer) if any(sheet.footer) else None
    if sheet.rows:
        chrome = TARGET + 3 * MARGIN + (MAIN_TARGET if footer else 0)
        height = min(height, chrome + sheet.rows * (TARGET + GAP) * Look.scale**0.5)
    top = _top(sheet.title, depth > 1, can_undo)
    paper = Box(
        content=kit.column([top, kit.scrolling(sheet.body), footer], MARGIN, expand=1),
        width=room(size, wide=sheet.wide).width + 2 * MARGIN + 2,
        height=height,
        padding=MARGIN,
        bgcolor=colours.page,
        border=kit.edge(colours.page if height == size.height else colours.line),
    )
    scrim = kit.touch_area(do(App.close), "#b3000000")
    # On a phone a short sheet sits at the bottom, under the thumb. Unlike a box, a column lets
    # the taps around it through to the scrim.
    alignment = "center" if border else "end"
    placed = Column(controls=[paper], alignment=alignment, horizontal_alignment="center")
    return Stack(controls=[scrim, placed], fit="expand")
