"""The rows of controls around the draw button. Each is redrawn only when it changes."""

from fractions import Fraction

from app import story, words
from app.flet_internals.controls import Box, Control, Semantics, Stack
from app.i18n import _
from app.places import Screen
from app.screens.sheet import opens
from app.session import App
from app.ui import kit
from app.ui.actions import Action, Once, do
from app.ui.glyphs import Icon
from app.ui.look import MAIN_TARGET, TARGET, Look
from core import commands as c
from core.effects import Effect
from core.limits import MAX_SCORE
from core.order import BOOK_ACTIONS, action_modifier
from core.terms import Term

_WEAPONS_IN_A_ROW = 3
SUM_SIZE = 13
SUM_INSET = 50


@kit.component
def question(words_: str, detail: str = "") -> Control:
    lines = [
        kit.title(words_, 22 / Look.scale, Look.palette.gold, centred=True, lines=1),
        kit.note(detail, centred=True, lines=1) if detail else None,
    ]
    content = Box(content=kit.column(lines, 0), height=TARGET, alignment=kit.CENTRE)
    return Semantics(content=content, container=True, heading_level=2)


def _wield(app: App, index: int) -> None:
    app.play(c.Wield(app.game.actor_id, index))


@kit.component
def weapons(names: tuple[str, ...], wielded: int, unusable: tuple[bool, ...]) -> Control:
    many = len(names) > _WEAPONS_IN_A_ROW
    row = kit.row(
        kit.button(
            words.weapon(name),
            do(_wield, index),
            icon=Icon.WARNING if unusable[index] else None,
            selected=index == wielded,
            width=104 * Look.scale if many else None,
        )
        for index, name in enumerate(names)
    )
    row.scroll = "hidden" if many else None
    return row


def action_buttons(who: str, actions: int, done: int, most: int = BOOK_ACTIONS) -> list[Control]:
    return [
        kit.button(
            str(count),
            c.SetActions(who, count) if count >= done else None,
            spoken=_("Azioni: {count}, modificatore {modifier}").format(
                count=count, modifier=words.signed(action_modifier(count))
            ),
            selected=count == actions,
            size=18,
        )
        for count in range(1, most + 1)
    ]


@kit.component
def actions(who: str, declared: int, done: int) -> Control:
    label = Box(content=kit.text(_("Azioni"), 14, Look.palette.dim, spoken=""), width=68)
    return kit.row([label, *action_buttons(who, declared, done)])


@kit.component
def difficulty(value: int) -> Control:
    def step(icon: str, spoken: str, to: int) -> Control:
        command = c.SetDifficulty(to) if abs(to) <= MAX_SCORE else None
        return kit.icon_button(icon, spoken.format(what=_("Difficoltà")), command, kit.Tone.PLAIN)

    reading = [
        kit.text(_("Difficoltà"), 12 / Look.scale, Look.palette.dim),
        kit.text(words.number(value), 18, bold=True),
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
def victim(name: str, screen: Screen) -> Control:
    spoken = _("Vittima: {name}").format(name=name)
    return kit.button(name, opens(screen), icon=Icon.TARGET, spoken=spoken)


@kit.component
def buttons(*options: tuple[str, Action | Once | None, bool | None]) -> Control:
    return kit.row(kit.button(label, action, selected=on) for label, action, on in options)


@kit.component
def effects(who: str, present: tuple[Effect, ...], now: int) -> Control:
    many = len(present) > 1
    row = kit.row(effect_button(who, effect, now, 210 if many else None) for effect in present)
    row.scroll = "hidden" if many else None
    return row


def effect_button(who: str, effect: Effect, now: int, width: float | None = None) -> Control:
    name = words.effect(effect, now)
    return kit.button(
        name,
        c.RemoveEffect(who, effect),
        kit.Tone.WARNING,
        icon=Icon.CLOSE,
        spoken=_("Ignora: {effect}").format(effect=name),
        size=13 / Look.scale,
        width=width,
    )


@kit.component
def target_sum(terms: tuple[Term, ...], height: float) -> Control:
    colours = Look.palette
    content = [
        kit.text(story.target_sum(terms), SUM_SIZE, expand=1),
        kit.glyph(Icon.ODDS, 22, colours.gold, _("Probabilità e regole")),
    ]
    return kit.pressable(kit.row(content), opens(Screen.ODDS), height=height, padding=kit.inset(8))


@kit.component
def warning(message: str) -> Control:
    return kit.button(
        message,
        opens(Screen.RULE, "actions"),
        kit.Tone.WARNING,
        icon=Icon.WARNING,
        size=13 / Look.scale,
        expand=None,
    )


@kit.component
def main_button(label: str, detail: str, action: Action, alone: bool = True) -> Control:
    bone = Look.palette.bone
    size = (30 if len(label) < 10 else 23 if alone and len(label) < 17 else 19) / Look.scale
    small, most = (14, 1) if alone and len(detail) < 26 else (13 / Look.scale, 2)
    lines = [
        kit.title(label, size, bone, centred=True, lines=1 if detail else 2),
        kit.text(detail, small, bone, bold=True, centred=True, lines=most) if detail else None,
    ]
    once = Once(action)
    button = kit.pressable(kit.column(lines, 0), once, kit.Tone.PRIMARY, height=None)
    # Fingers land on a bare layer: the frames of a press mark would hold up the result.
    layers = Stack(controls=[button, kit.touch_area(once)], fit="expand")
    return Box(content=layers, height=MAIN_TARGET, expand=1)


@kit.component
def real_cards(on: bool) -> Control:
    toggle = do(App.prefer, "real_cards", not on)
    label = _("Carte vere")
    return kit.tool(
        Icon.HAND, label, toggle, kit.Tone.PLAIN, width=54, height=MAIN_TARGET, selected=on
    )


@kit.component
def advance() -> Control:
    return kit.tool(
        Icon.NEXT, _("Avanti"), Once(c.Advance()), kit.Tone.PLAIN, width=54, height=MAIN_TARGET
    )


def waiver(modifier: int, waived: bool) -> Control:
    label = _("Senza il {modifier} per più azioni").format(modifier=words.signed(modifier))
    return buttons((label, c.Waive(not waived), waived))


def at_most(target: int) -> str:
    return _("{target} o meno").format(target=words.number(target))


def odds_line(target: int, chance: Fraction) -> str:
    return story.joined(at_most(target), words.percent(chance))
