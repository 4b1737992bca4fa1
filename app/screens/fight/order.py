"""The order in which everyone acts."""

from app.flet_internals.controls import Box, Control, Semantics
from app.i18n import _
from app.model import routes
from app.screens.overlay import Overlay, builds, paged
from app.session.actions import opens
from app.session.context import Context
from app.text import labels, narration
from app.ui import kit, styles
from app.ui.look import TARGET, Look, Size, room_for
from core.fight import DeedKind, Fight
from core.life import is_gone
from core.order import Moment, Slot, moment, order, playing, repeats, skipped

_LINE = 26
_GROUP = 4
_Line = tuple[int, str, str, bool, bool]
"""Risoluzione, name, remark, whether it is spent, and whether it is being played."""


def _remark(slot: Slot, round_number: int) -> str:
    who = slot.combatant
    if not slot.spent and (reason := skipped(who, round_number)):
        return labels.state(reason)
    if not who.deeds:
        return ""
    if slot.number in repeats(who):
        return _("Terza azione uguale")
    deed = who.deed(slot.number).kind
    return "" if slot.spent or deed is DeedKind.UNNAMED else labels.deed(deed)


def _line(slot: Slot, fight: Fight, current: Slot | None) -> _Line:
    remark = _remark(slot, fight.round)
    return slot.risoluzione, slot.combatant.name, remark, slot.spent, slot == current


def _slots(fight: Fight, current: Slot | None) -> list[Slot]:
    """The dead and the destroyed have no place in it."""
    return [s for s in order(fight) if s == current or not is_gone(s.combatant.sheet)]


@kit.component
def _slot(risoluzione: int, name: str, remark: str, spent: bool, current: bool) -> Control:
    colours = Look.palette
    ink = colours.gold if current else colours.dim if spent or remark else colours.ink
    mark = "·" if spent and not current else labels.number(risoluzione)
    status = _("tocca a questa") if current else _("fatta") if spent else remark
    spoken = narration.joined(f"{risoluzione} {name}", status)
    words = kit.name(f"{mark}\u00a0\u00a0{name}", styles.LINE, ink, bold=current, spoken=spoken)
    if remark:
        words = kit.column([words, kit.text(remark, styles.DETAIL, colours.red, spoken="")], 0)
    fill, edge = (colours.glow, kit.edge(colours.gold)) if current else (None, None)
    return Box(content=words, bgcolor=fill, border=edge, padding=kit.inset(5, 3 if current else 4))


@kit.component
def _group(lines: tuple[_Line, ...]) -> Control:
    return kit.column((_slot(*line) for line in lines), 0)


@kit.component
def _heading() -> Control:
    return kit.heading(_("Ordine"))


@kit.component
def _everything(count: int) -> Control:
    label = _("Tutte le {count} azioni").format(count=count)
    return kit.button(label, opens(routes.Order()), style=styles.KEY, expand=None)


def order_of_play(fight: Fight, now: Moment, size: Size) -> Control:
    """As many actions as fit, keeping the current one in sight."""
    current = playing(fight, now)
    slots = _slots(fight, current)
    line = room_for(_LINE, styles.LINE)
    fits = max(4, int((size.height - 2 * line - TARGET) // line))
    at = slots.index(current) if current in slots and current else len(slots) - 1
    step = max(1, fits // 2)
    start = 0 if len(slots) <= fits else at // step * step
    lines = [_line(slot, fight, current) for slot in slots[start : start + fits]]
    groups = (_group(tuple(lines[i : i + _GROUP])) for i in range(0, len(lines), _GROUP))
    listed = Semantics(content=kit.scrolling([_heading(), *groups], 0), container=True, expand=1)
    return kit.column(
        [listed, _everything(len(slots)) if len(lines) < len(slots) else None], expand=1
    )


@builds(routes.Order)
def _whole(context: Context, route: routes.Order) -> Overlay:
    fight = context.fight
    current = playing(fight, moment(fight))
    slots, pager = paged(_slots(fight, current), route, 48)
    lines = Semantics(
        content=_group(tuple(_line(s, fight, current) for s in slots)), container=True
    )
    return Overlay(_("Ordine"), [pager, lines])
