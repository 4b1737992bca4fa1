"""Everyone in the fight, and the order in which they act."""

from collections.abc import Sequence

from app import story, words
from app.data.model import Place
from app.flet_internals.controls import Box, Control, Semantics
from app.i18n import _
from app.places import Screen
from app.screens.sheet import opens, paged
from app.screens.stage import STATE_ICONS
from app.session import Size
from app.ui import kit
from app.ui.glyphs import Icon
from app.ui.look import GAP, TARGET, Look
from core import commands as c
from core import life
from core.effects import Effect
from core.fight import Attack, Combatant, DeedKind, Fight, Side
from core.order import BOOK_ACTIONS, Moment, Slot, action_modifier, order, repeats, skipped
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


def vitals(sheet: Character) -> tuple[str, str]:
    """The number that matters, and what it stands against."""
    if not sheet.has_pv:
        return story.damage_amount(sheet.health.lost), ""
    limits = _("su {most}, muore a {threshold}")
    threshold = words.number(sheet.death_threshold)
    return words.pv(sheet.pv), limits.format(most=sheet.max_pv, threshold=threshold)


def injuries(sheet: Character) -> str:
    hurt = sorted((i for i in sheet.health.injuries if i.damage), key=lambda i: -i.damage)
    return story.joined(*(f"{words.part(i.part, sheet.kind)} {i.damage}" for i in hurt))


def conditions(sheet: Character, effects: Sequence[Effect] = (), now: int | None = None) -> str:
    health = sheet.health
    severed = (words.part(i.part, sheet.kind) for i in health.injuries if i.severed)
    return story.joined(
        words.state(health.state) if health.state is not State.ACTIVE else "",
        _("Paralisi") if health.paralysed else "",
        *(words.effect(effect, now) for effect in effects),
        *(_("Senza: {part}").format(part=part) for part in severed),
    )


@kit.component
def _summary(sheet: Character, side: Side, state: str) -> Control:
    colours = Look.palette
    standing = sheet.health.state is State.ACTIVE
    ink = colours.ink if standing else colours.dim
    icon = kind_icon(sheet.kind, side) if standing else STATE_ICONS[sheet.health.state]
    amount, limits = vitals(sheet)
    limits = limits or injuries(sheet)
    # The tile has a fixed size, so larger text gives way when there is more to say.
    scale = Look.scale if state else Look.scale**0.5
    name = kit.text(sheet.name, 15 / Look.scale**0.6, ink, bold=True, lines=1, expand=1)
    lines = [
        kit.row(
            [kit.glyph(icon, 18, colours.gold if side is Side.PARTY else colours.red), name], 5
        ),
        kit.text(amount, 21 / scale, colours.red if life.is_down(sheet) else ink, bold=True),
        kit.text(limits, 12 / scale, colours.dim, lines=1) if limits else None,
        kit.text(state, 12 / scale, colours.red, lines=2 if limits else 3) if state else None,
    ]
    return kit.pressable(
        kit.column(lines, 1),
        opens(Screen.COMBATANT, sheet.id),
        height=2 * TARGET,
        expand=1,
        alignment=kit.LEFT,
        padding=kit.inset(6),
    )


@kit.component
def _keys(who: str, name: str, actions: int, done: int, aimed: bool) -> Control:
    more = actions + 1 if actions < BOOK_ACTIONS else max(1, done)
    spoken = _("Azioni di {name}: {count}").format(name=name, count=actions)
    modifier = f"\n{words.signed(action_modifier(actions))}" if actions > 1 else ""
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
                c.SetActions(who, more),
                kit.Tone.QUIET,
                spoken=spoken,
                size=15 / Look.scale,
                width=TARGET,
            ),
        ],
        0,
        centred=True,
    )


@kit.component
def _tile(who: Combatant, round_number: int, acting: bool, aimed: bool) -> Control:
    colours = Look.palette
    standing = who.sheet.health.state is State.ACTIVE
    content = [
        _summary(who.sheet, who.side, conditions(who.sheet, who.effects, round_number)),
        _keys(who.id, who.name, who.actions, who.done if who.actions >= BOOK_ACTIONS else 0, aimed),
    ]
    return Box(
        content=kit.row(content, 0),
        expand=1,
        height=TILE,
        bgcolor=colours.glow if acting else colours.panel if standing else colours.page,
        border=kit.edge(colours.gold if acting else colours.faint, 2),
    )


@kit.component
def _tiles(tiles: tuple[tuple[Combatant, int, bool, bool], ...], columns: int) -> Control:
    spare = (Box(expand=1) for _ in range(columns - len(tiles)))
    return kit.row([*(_tile(*tile) for tile in tiles), *spare])


def combatants(fight: Fight, now: Moment, place: Place, width: float) -> Control:
    party_first = sorted(fight.combatants, key=lambda who: who.side is not Side.PARTY)
    shown, pager = paged(party_first, place)
    columns = max(1, int((width + GAP) // _TILE_WIDTH))
    tiles = [
        (who, fight.round if who.effects else 0, who is now.who, who is now.victim) for who in shown
    ]
    lines = (_tiles(tuple(tiles[i : i + columns]), columns) for i in range(0, len(tiles), columns))
    return kit.scrolling([pager, *lines])


def _remark(slot: Slot, round_number: int) -> str:
    who = slot.combatant
    if not slot.spent and (reason := skipped(who, round_number)):
        return words.state(reason)
    if not who.deeds:
        return ""
    if slot.number in repeats(who):
        return _("Terza azione uguale")
    deed = who.deed(slot.number).kind
    return "" if slot.spent or deed is DeedKind.UNNAMED else words.deed(deed)


@kit.component
def _slot(risoluzione: int, name: str, remark: str, spent: bool, current: bool) -> Control:
    colours = Look.palette
    ink = colours.page if current else colours.dim if spent or remark else colours.ink
    mark = "·" if spent and not current else words.number(risoluzione)
    label = f"{mark}\u00a0\u00a0{name}" + (f"\n{remark}" if remark else "")
    status = _("tocca a questa") if current else _("fatta") if spent else remark
    spoken = story.joined(f"{risoluzione} {name}", status)
    words_ = kit.text(label, 14 / Look.scale**0.5, ink, bold=current, lines=2, spoken=spoken)
    return Box(content=words_, bgcolor=colours.gold if current else None, padding=kit.inset(6, 4))


@kit.component
def _slots(lines: tuple[tuple[int, str, str, bool, bool], ...]) -> Control:
    return kit.column((_slot(*line) for line in lines), 0)


def order_of_play(fight: Fight, now: Moment, size: Size) -> Control:
    """As many actions as fit, keeping the current one in sight."""
    slots = order(fight)
    fits = max(4, int((size.height - 2 * _LINE) // (_LINE * Look.scale**0.5)))
    current = now.slot
    if isinstance(fight.front, Attack) and now.who and now.who.done:
        # An attack spends its action at the first card, but it is still the one being played.
        current = Slot(now.who, now.who.done - 1)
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
