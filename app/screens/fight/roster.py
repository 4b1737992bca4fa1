"""Everyone in the fight, and the order in which they act."""

from app.flet_internals.controls import Box, Control, Semantics
from app.i18n import _
from app.model import routes
from app.model.routes import Route
from app.screens.fight.stage import STATE_ICONS
from app.screens.overlay import paged
from app.session.actions import opens
from app.text import labels, narration, summaries
from app.ui import kit, styles
from app.ui.actions import Repeatable
from app.ui.glyphs import Icon
from app.ui.look import GAP, TARGET, Look, Size, room_for
from core import commands as c
from core import life
from core.fight import Combatant, DeedKind, Fight, Need, Side
from core.order import BOOK_ACTIONS, Moment, Slot, action_modifier, order, playing, repeats, skipped
from core.sheet import MORTI, Character, Kind, State

TILE = 2 * TARGET + 4
_TILE_WIDTH = 235
_LINE = 27
_KIND_ICONS = {
    Kind.ANIMAL: Icon.ANIMAL,
    Kind.SNAKE: Icon.SNAKE,
    Kind.VEHICLE: Icon.VEHICLE,
    **dict.fromkeys(MORTI, Icon.MORTO),
}


def kind_icon(kind: Kind, side: Side = Side.ENEMY) -> str:
    return _KIND_ICONS.get(kind, Icon.PLAYER if side is Side.PARTY else Icon.FIGHT)


@kit.component
def _summary(sheet: Character, side: Side, state: str) -> Control:
    colours = Look.palette
    standing = sheet.health.state is State.ACTIVE
    ink = colours.ink if standing else colours.dim
    icon = kind_icon(sheet.kind, side) if standing else STATE_ICONS[sheet.health.state]
    amount, limits = summaries.vitals(sheet)
    limits = limits or summaries.injuries(sheet)
    # The tile has a fixed size, so larger text gives way when there is more to say.
    figure, small = (styles.fixed(21), styles.CAPTION) if state else (styles.TITLE, styles.DETAIL)
    name = kit.text(sheet.name, styles.LINE, ink, bold=True, lines=1, expand=1)
    lines = [
        kit.row(
            [kit.glyph(icon, 18, colours.gold if side is Side.PARTY else colours.red), name], 5
        ),
        kit.text(amount, figure, colours.red if life.is_down(sheet) else ink, bold=True),
        kit.text(limits, small, colours.dim, lines=1) if limits else None,
        kit.text(state, small, colours.red, lines=2 if limits else 3) if state else None,
    ]
    return kit.pressable(
        kit.column(lines, 1),
        opens(routes.Combatant(sheet.id)),
        height=2 * TARGET,
        expand=1,
        alignment=kit.LEFT,
        padding=kit.inset(6),
    )


@kit.component
def _keys(who: str, name: str, actions: int, done: int, aimed: bool) -> Control:
    more = actions + 1 if actions < BOOK_ACTIONS else max(1, done)
    spoken = _("Azioni di {name}: {count}").format(name=name, count=actions)
    modifier = f"\n{labels.signed(action_modifier(actions))}" if actions > 1 else ""
    return kit.column(
        [
            kit.button(
                "",
                c.Aim(who),
                kit.Tone.QUIET,
                icon=Icon.TARGET,
                spoken=_("Mira a {name}").format(name=name),
                selected=aimed,
                width=TARGET,
            ),
            kit.button(
                f"×{actions}{modifier}",
                Repeatable(c.SetActions(who, more)),
                kit.Tone.QUIET,
                spoken=spoken,
                style=styles.fixed(15),
                width=TARGET,
            ),
        ],
        0,
        centred=True,
    )


@kit.component
def _tile(who: Combatant, round_number: int, acting: bool, aimed: bool, over: bool) -> Control:
    colours = Look.palette
    standing = who.sheet.health.state is State.ACTIVE
    # Once the round is over, what is declared is for the next.
    actions = 1 if over else who.actions
    content = [
        _summary(who.sheet, who.side, summaries.conditions(who.sheet, who.effects, round_number)),
        _keys(who.id, who.name, actions, who.done if actions >= BOOK_ACTIONS else 0, aimed),
    ]
    return Box(
        content=kit.row(content, 0),
        expand=1,
        height=TILE,
        bgcolor=colours.glow if acting else colours.panel if standing else colours.page,
        border=kit.edge(colours.gold if acting else colours.faint, 2),
    )


@kit.component
def _tiles(tiles: tuple[tuple[Combatant, int, bool, bool, bool], ...], columns: int) -> Control:
    spare = (Box(expand=1) for _ in range(columns - len(tiles)))
    return kit.row([*(_tile(*tile) for tile in tiles), *spare])


def combatants(fight: Fight, now: Moment, route: Route, width: float) -> Control:
    party_first = sorted(fight.combatants, key=lambda who: who.side is not Side.PARTY)
    shown, pager = paged(party_first, route)
    columns = max(1, int((width + GAP) // _TILE_WIDTH))
    over = now.need is Need.NEW_ROUND
    tiles = [
        (who, fight.round if who.effects else 0, who is now.who, who is now.victim, over)
        for who in shown
    ]
    lines = (_tiles(tuple(tiles[i : i + columns]), columns) for i in range(0, len(tiles), columns))
    return kit.scrolling([pager, *lines])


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


@kit.component
def _slot(risoluzione: int, name: str, remark: str, spent: bool, current: bool) -> Control:
    colours = Look.palette
    ink = colours.page if current else colours.dim if spent or remark else colours.ink
    mark = "·" if spent and not current else labels.number(risoluzione)
    label = f"{mark}\u00a0\u00a0{name}" + (f"\n{remark}" if remark else "")
    status = _("tocca a questa") if current else _("fatta") if spent else remark
    spoken = narration.joined(f"{risoluzione} {name}", status)
    words_ = kit.text(label, styles.LINE, ink, bold=current, lines=2, spoken=spoken)
    return Box(content=words_, bgcolor=colours.gold if current else None, padding=kit.inset(6, 4))


@kit.component
def _slots(lines: tuple[tuple[int, str, str, bool, bool], ...]) -> Control:
    return kit.column((_slot(*line) for line in lines), 0)


def order_of_play(fight: Fight, now: Moment, size: Size) -> Control:
    """As many actions as fit, keeping the current one in sight."""
    slots = order(fight)
    fits = max(4, int((size.height - 2 * _LINE) // (room_for(_LINE, styles.LINE))))
    current = playing(fight, now)
    at = slots.index(current) if current else len(slots) - 1
    step = max(1, fits * 2 // 3)
    start = 0 if len(slots) <= fits else at // step * step
    lines = [
        (
            slot.risoluzione,
            slot.combatant.name,
            _remark(slot, fight.round),
            slot.spent,
            current is not None and index == at,
        )
        for index, slot in enumerate(slots[start : start + fits], start)
    ]
    more = len(slots) - start - len(lines)
    content = [
        _order_heading(),
        *(_slots(tuple(lines[i : i + 4])) for i in range(0, len(lines), 4)),
        kit.note(_("e altre {count}").format(count=more)) if more else None,
    ]
    return Semantics(content=kit.scrolling(content, 0), container=True)


@kit.component
def _order_heading() -> Control:
    return kit.heading(_("Ordine"))
