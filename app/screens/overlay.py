"""The frame of a screen that opens over the main one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from app.flet_internals.controls import Box, Column, Control, Semantics, Stack
from app.i18n import _
from app.model.routes import Route
from app.session.actions import CLOSE, chooses
from app.session.context import Context
from app.session.undo import UNDO
from app.ui import kit, styles
from app.ui.actions import Action, Repeatable
from app.ui.glyphs import Icon
from app.ui.look import GAP, MAIN_TARGET, MARGIN, TARGET, Look, Size, room_for

PAGE = 24
_WIDTH = 560
_BORDER = 16


@dataclass(frozen=True, slots=True)
class Overlay:
    title: str
    body: Sequence[Control | None]
    footer: Sequence[Control | None] = ()
    wide: bool = False
    rows: float | None = None
    """About how many buttons high its body is, if it is too short to want the whole screen."""
    header: Control | None = None
    """Stays in sight above the body."""


type Builder[R: Route] = Callable[[Context, R], Overlay | None]
"""Gives `None` when its subject is gone, as after an undo."""
BUILDERS: dict[type[Route], Builder[Any]] = {}


def builds[R: Route](kind: type[R]) -> Callable[[Builder[R]], Builder[R]]:
    def register(builder: Builder[R]) -> Builder[R]:
        BUILDERS[kind] = builder
        return builder

    return register


def _fills(size: Size) -> bool:
    return size.width < _WIDTH + 2 * _BORDER


def room(size: Size, *, wide: bool = False) -> Size:
    """The space for an overlay's body, with no footer."""
    border = 0 if _fills(size) else _BORDER
    width = size.width - 2 * border if wide or _fills(size) else _WIDTH
    return Size(width - 2 * MARGIN - 2, size.height - 2 * border - TARGET - 3 * MARGIN - 2)


def paged[T](
    items: Sequence[T], route: Route, size: int = PAGE
) -> tuple[Sequence[T], Control | None]:
    """One page of a list, and its buttons. No list then costs more to draw than a short one."""
    pages = ceil(len(items) / size)
    if pages <= 1:
        return items, None
    page = max(0, min(route.page, pages - 1))
    turn = (chooses(page=(page + step) % pages) for step in (-1, 1))
    return items[page * size : (page + 1) * size], pager(page, pages, *turn)


@kit.component
def pager(page: int, pages: int, before: Action, after: Action) -> Control:
    where = _("Pagina {page} di {pages}").format(page=page + 1, pages=pages)
    return kit.row(
        [
            kit.icon_button(Icon.BACK, _("Pagina precedente"), Repeatable(before), kit.Tone.PLAIN),
            Semantics(content=kit.text(where, centred=True), container=True, expand=1),
            kit.icon_button(Icon.NEXT, _("Pagina successiva"), Repeatable(after), kit.Tone.PLAIN),
        ]
    )


@kit.component
def _top(title: str, nested: bool, can_undo: bool) -> Control:
    icon, spoken = (Icon.BACK, _("Indietro")) if nested else (Icon.CLOSE, _("Chiudi"))
    name = kit.title(title, styles.fixed(21), centred=True, lines=2)
    return kit.row(
        [
            kit.icon_button(icon, spoken, CLOSE),
            Semantics(content=name, container=True, heading_level=1, expand=1),
            kit.icon_button(Icon.UNDO, _("Annulla"), UNDO) if can_undo else Box(width=TARGET),
        ]
    )


def frame(overlay: Overlay, context: Context, depth: int, can_undo: bool) -> Control:
    """The same controls at every size, so that an opening keyboard leaves a field its focus."""
    colours, size = Look.palette, context.size
    border = 0 if _fills(size) else _BORDER
    height = size.height - 2 * border
    footer = kit.row(overlay.footer) if any(overlay.footer) else None
    if overlay.rows:
        chrome = TARGET + 3 * MARGIN + (MAIN_TARGET if footer else 0)
        height = min(height, chrome + overlay.rows * room_for(TARGET + GAP, styles.LINE))
    top = _top(overlay.title, depth > 1, can_undo)
    # Flutter builds all that scrolls, so what lies out of sight waits for the second frame.
    body = [control for control in overlay.body if control is not None]
    shown = body[: ceil(height / (TARGET + GAP))] if context.opening and not overlay.rows else body
    paper = Box(
        content=kit.column([top, overlay.header, kit.scrolling(shown), footer], MARGIN, expand=1),
        width=room(size, wide=overlay.wide).width + 2 * MARGIN + 2,
        height=height,
        padding=MARGIN,
        bgcolor=colours.page,
        border=kit.edge(colours.page if height == size.height else colours.line),
    )
    scrim = kit.touch_area(CLOSE, "#b3000000")
    # On a phone a short overlay sits at the bottom, under the thumb. Unlike a box, a column lets
    # the taps around it through to the scrim.
    alignment = "center" if border else "end"
    placed = Column(controls=[paper], alignment=alignment, horizontal_alignment="center")
    return Stack(controls=[scrim, placed], fit="expand")
