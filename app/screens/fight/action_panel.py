"""The stage and the dock together: the card, what it did, and what to do next."""

from app.flet_internals.controls import Control
from app.screens.fight import dock, follow_ups, stage
from app.session.context import Context
from app.ui import kit
from app.ui.look import GAP, TARGET, Size
from core.fight import Fight
from core.order import Moment


def result(context: Context, fight: Fight, size: Size) -> Control:
    """At the table, the likely rulings come under it."""
    if not context.at_the_table:
        return stage.stage(fight.last_results, size, context.flip, context.seat is None)
    above = Size(size.width, size.height - TARGET - 2)
    shown = stage.stage(fight.last_results, above, context.flip)
    return kit.column([shown, follow_ups.row(follow_ups.keys(fight))], 2)


def stacked(context: Context, fight: Fight, now: Moment, size: Size) -> Control:
    """The card over the controls, with the main ones at the bottom."""
    controls = dock.build(context, fight, now, size.width)
    least = stage.LEAST_HEIGHT + (TARGET + 2 if context.at_the_table else 0)
    left = size.height - controls.height
    shown: Control | None = result(context, fight, Size(size.width, max(left, least)))
    # The pad of the Majors comes before the rulings, and then before the card.
    if controls.padded and left < least:
        fits = left >= stage.LEAST_HEIGHT
        shown = (
            stage.stage(fight.last_results, Size(size.width, left), context.flip) if fits else None
        )
    return _with_main(controls, [shown])


def width_beside(width: float) -> float:
    return min(400, max(352, width * 0.45))


def side_by_side(
    context: Context, fight: Fight, now: Moment, size: Size, left: Control | None = None
) -> Control:
    """The card (or `left` in its place) beside the controls."""
    width = width_beside(size.width)
    controls = dock.build(context, fight, now, width)
    card_size = Size(size.width - width - GAP, size.height)
    card = left or result(context, fight, card_size)
    spare = size.height - controls.height
    column = _with_main(controls, [kit.space(spare) if spare > 0 else None])
    return kit.row([kit.sized(card, *card_size), kit.sized(column, width, size.height)])


def _with_main(controls: dock.Dock, above: list[Control | None]) -> Control:
    # The rows come and go in a column of their own, so that Flutter leaves the card alone.
    rows = kit.column(controls.rows) if controls.rows else None
    return kit.column([kit.scrolling([*above, rows]), controls.main], expand=1)
