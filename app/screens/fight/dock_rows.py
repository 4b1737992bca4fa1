"""The rows of controls around the draw button. Each is redrawn only when it changes."""

from collections.abc import Callable
from fractions import Fraction

from app.flet_internals.controls import Box, Control, Semantics, Stack
from app.i18n import _
from app.model import routes
from app.model.routes import Chapter, Route
from app.screens.fight.cards import Key
from app.session.actions import opens
from app.text import labels, narration
from app.ui import kit, styles
from app.ui.actions import Action, Repeatable
from app.ui.glyphs import Icon
from app.ui.look import MAIN_TARGET, TARGET, Look, room_for
from core import commands as c
from core.effects import Effect
from core.limits import MAX_SCORE
from core.order import BOOK_ACTIONS, action_modifier
from core.sheet import Weapon

_WEAPONS_IN_A_ROW = 3
SUM_INSET = 50
SIDE_KEY = 54


@kit.component
def question(words_: str, detail: str = "") -> Control:
    lines = [
        kit.name(words_, styles.HEADING, Look.palette.gold)
        if words_[-1:].isdigit()
        else kit.title(words_, styles.TITLE, Look.palette.gold, centred=True, lines=1),
        kit.text(detail, styles.KEY, Look.palette.dim, centred=True, lines=1) if detail else None,
    ]
    content = Box(content=kit.column(lines, 0, centred=True), height=TARGET, alignment=kit.CENTRE)
    return Semantics(content=content, container=True, heading_level=2)


@kit.component
def weapons(
    who: str,
    arms: tuple[Weapon, ...],
    wielded: str,
    unusable: tuple[bool, ...],
    shots: tuple[int | None, ...],
) -> Control:
    """With more than fit, the row scrolls, and the one in hand is brought to its start."""
    held = next(index for index, weapon in enumerate(arms) if weapon.id == wielded)
    reloads = shots[held] not in (None, arms[held].shots)
    in_sight = _WEAPONS_IN_A_ROW - reloads
    many, order = len(arms) > in_sight, list(range(len(arms)))
    if held >= in_sight:
        order.insert(0, order.pop(held))

    def button(index: int) -> Control:
        weapon, left = arms[index], shots[index]
        count = "" if left is None else f" {left}/{weapon.shots}" if left else _(" (scarica)")
        return kit.button(
            labels.weapon(weapon.name) + count,
            c.Wield(who, weapon.id),
            icon=Icon.WARNING if unusable[index] else None,
            selected=index == held,
            style=styles.LINE,
            width=room_for(100, styles.LINE) if many else None,
        )

    row = kit.row(map(button, order), expand=1)
    row.scroll = "hidden" if many else None
    tone = kit.Tone.PLAIN if shots[held] else kit.Tone.WARNING
    reload = kit.tool(Icon.RELOAD, _("Ricarica"), c.Reload(who, wielded), tone, width=SIDE_KEY + 6)
    return kit.row([row, reload if reloads else None])


def action_buttons(
    who: str, actions: int | None, done: int, most: int = BOOK_ACTIONS
) -> list[Control]:
    return [
        kit.button(
            str(count),
            c.SetActions(who, count) if count >= done else None,
            spoken=_("Azioni: {count}, modificatore {modifier}").format(
                count=count, modifier=labels.signed(action_modifier(count))
            ),
            selected=count == actions,
            style=styles.LEAD,
        )
        for count in range(1, most + 1)
    ]


@kit.component
def actions(who: str, declared: int | None, done: int) -> Control:
    label = Box(content=kit.text(_("Azioni"), styles.LABEL, Look.palette.dim, spoken=""), width=68)
    return kit.row([label, *action_buttons(who, declared, done)])


@kit.component
def difficulty(value: int, command: Callable[..., Action], *arguments: object) -> Control:
    """`command(*arguments, difficulty)` is what a step does."""

    def step(icon: str, spoken: str, to: int) -> Control:
        action = Repeatable(command(*arguments, to)) if abs(to) <= MAX_SCORE else None
        return kit.icon_button(icon, spoken.format(what=_("Difficoltà")), action, kit.Tone.PLAIN)

    reading = [
        kit.text(_("Difficoltà"), styles.CAPTION, Look.palette.dim),
        kit.text(labels.number(value), styles.LEAD, bold=True),
    ]
    value_box = Box(content=kit.column(reading, 0, centred=True), width=66)
    return kit.row(
        [
            step(Icon.MINUS, _("Diminuisci {what}"), value - 1),
            Semantics(content=value_box, container=True),
            step(Icon.PLUS, _("Aumenta {what}"), value + 1),
        ],
        0,
    )


@kit.component
def victim(name: str, picker: Route) -> Control:
    label = kit.name(name, styles.LINE, bold=False, spoken=_("Vittima: {name}").format(name=name))
    content = kit.row(
        [kit.glyph(Icon.TARGET, 20), Box(content=label, expand=1, alignment=kit.LEFT)], 4
    )
    return kit.pressable(content, opens(picker), kit.Tone.PLAIN, expand=1, padding=kit.inset(6))


@kit.component
def other_ways(real: Action, draw: str) -> Control:
    return kit.row(
        [
            kit.button(_("Carte vere"), real, icon=Icon.HAND, style=styles.LINE),
            kit.button(_("Pesca tu"), c.Draw(), icon=Icon.CARDS, style=styles.LINE, spoken=draw),
        ]
    )


@kit.component
def buttons(*options: tuple[str, Action | None, bool | None]) -> Control:
    return kit.row(kit.button(label, action, selected=on) for label, action, on in options)


@kit.component
def effects(who: str, present: tuple[Effect, ...], now: int) -> Control:
    many = len(present) > 1
    row = kit.row(effect_button(who, effect, now, 210 if many else None) for effect in present)
    row.scroll = "hidden" if many else None
    return row


def effect_button(who: str, effect: Effect, now: int, width: float | None = None) -> Control:
    name = labels.effect(effect, now)
    return kit.button(
        name,
        c.RemoveEffect(who, effect),
        kit.Tone.WARNING,
        icon=Icon.CLOSE,
        spoken=_("Ignora: {effect}").format(effect=name),
        style=styles.KEY,
        width=width,
    )


@kit.component
def target_sum(terms: str, odds: str, height: float, onward: bool) -> Control:
    lines = [kit.text(terms, styles.NOTE), kit.text(odds, styles.NOTE, bold=True) if odds else None]
    content = [
        Box(content=kit.column(lines, 0), expand=1),
        kit.glyph(Icon.ODDS, 22, Look.palette.gold, _("Probabilità e regole")),
    ]
    explain = opens(routes.Odds())
    whole = kit.pressable(kit.row(content), explain, height=height, padding=kit.inset(8), expand=1)
    return kit.row([whole, advance(TARGET) if onward else None])


@kit.component
def warning(message: str) -> Control:
    return kit.button(
        message,
        opens(routes.Rule(Chapter.ACTIONS)),
        kit.Tone.WARNING,
        icon=Icon.WARNING,
        style=styles.fixed(13),
        expand=None,
    )


@kit.component
def main_button(label: str, detail: str, action: Action, alone: bool = True) -> Control:
    bone = Look.palette.bone
    size = styles.fixed(30 if len(label) < 10 else 23 if alone and len(label) < 17 else 19)
    small, most = (styles.LABEL, 1) if alone and len(detail) < 26 else (styles.fixed(13), 2)
    lines = [
        kit.title(label, size, bone, centred=True, lines=1 if detail else 2),
        kit.text(detail, small, bone, bold=True, centred=True, lines=most) if detail else None,
    ]
    button = kit.pressable(kit.column(lines, 0), action, kit.Tone.PRIMARY, height=None)
    # Fingers land on a bare layer: the frames of a press mark would hold up the result.
    layers = Stack(controls=[button, kit.touch_area(action)], fit="expand")
    return Box(content=layers, height=MAIN_TARGET, expand=1)


@kit.component
def real_cards(key: Key) -> Control:
    label, tone = _("Carte vere"), kit.Tone.PLAIN
    return kit.tool(
        key.icon, label, key.action, tone, width=SIDE_KEY, height=MAIN_TARGET, selected=key.selected
    )


@kit.component
def advance(height: float = MAIN_TARGET) -> Control:
    return kit.tool(
        Icon.NEXT, _("Avanti"), c.Advance(), kit.Tone.PLAIN, width=SIDE_KEY, height=height
    )


def waiver(modifier: int, waived: bool, action: Action) -> Control:
    label = _("Ignora il {modifier} delle azioni").format(modifier=labels.signed(modifier))
    return buttons((label, action, waived))


def at_most(target: int) -> str:
    return _("{target} o meno").format(target=labels.number(target))


def odds_line(target: int, chance: Fraction) -> str:
    return narration.joined(at_most(target), labels.percent(chance))
