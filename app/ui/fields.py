"""Text and number fields. Each keystroke that makes sense is applied and saved at once."""

from typing import Any, NamedTuple

import flet as ft

from app import words
from app.data.validity import check_name, check_number, parse_number
from app.flet_internals.controls import Box, Control, Semantics
from app.i18n import _
from app.session import App
from app.ui import kit
from app.ui.actions import Do, do
from app.ui.glyphs import Icon
from app.ui.look import Look
from core.limits import MAX_SCORE


class _Typing(NamedTuple):
    name: str
    action: Do


def _on_change(event: ft.Event[Any]) -> None:
    name, action = event.control.data
    event.page.data.type(name, event.control.value, action)


@kit.component
def _field(
    typing: _Typing, value: str, label: str, hint: str, lines: int, numeric: bool
) -> Control:
    colours = Look.palette
    return ft.TextField(
        value=value,
        label=label,
        # A number's label stands beside its field, and the field keeps it only to be spoken.
        label_style=ft.TextStyle(size=0.01, color=ft.Colors.TRANSPARENT) if numeric else None,
        hint_text=hint or None,
        multiline=lines > 1,
        min_lines=lines,
        max_lines=lines * 2 if lines > 1 else 1,
        text_size=(18 if numeric else 16) * Look.scale,
        text_align=ft.TextAlign.CENTER if numeric else ft.TextAlign.START,
        keyboard_type=ft.KeyboardType.NUMBER if numeric else ft.KeyboardType.TEXT,
        autocorrect=False,
        content_padding=kit.inset(4 if numeric else 12, 14),
        border={
            ft.ControlState.DEFAULT: _outline(colours.line, 1),
            ft.ControlState.FOCUSED: _outline(colours.gold, 2),
        },
        on_change=_on_change,
        data=typing,
    )


def _outline(colour: str, width: int) -> ft.OutlineInputBorder:
    return ft.OutlineInputBorder(side=ft.BorderSide(width, colour), border_radius=0, gap_padding=0)


def problem(message: str) -> Control | None:
    if not message:
        return None
    words_ = kit.text(message, 14, Look.palette.red, expand=1)
    line = kit.row([kit.glyph(Icon.WARNING, 20, Look.palette.red), words_])
    return Semantics(content=line, container=True, live_region=True)


def text_field(
    app: App, name: str, label: str, value: str, action: Do, *, hint: str = "", lines: int = 1
) -> Box:
    """`action` gets the text as one more argument, and may raise `InputError`."""
    shown, refusal = app.typed.get(name, (value, ""))
    field = _field(_Typing(name, action), shown, label, hint, lines, False)
    return Box(content=kit.column([field, problem(refusal)]), padding=kit.inset(0, 4))


def _typed_number(app: App, action: Do, low: int, high: int, text: str) -> None:
    action.function(app, *action.arguments, parse_number(text, low, high))


def _stepped(app: App, action: Do, low: int, high: int, value: int) -> None:
    action.function(app, *action.arguments, check_number(value, low, high))


@kit.component
def _stepper(
    name: str, label: str, value: int, shown: str, action: Do, low: int, high: int
) -> Control:
    def step(icon: str, spoken: str, to: int) -> Control:
        stepped = do(_stepped, action, low, high, to) if low <= to <= high else None
        return kit.icon_button(icon, spoken.format(what=label), stepped, kit.Tone.PLAIN)

    typing = _Typing(name, Do(_typed_number, (action, low, high)))
    return kit.row(
        [
            kit.text(label, 15, spoken="", expand=1),
            step(Icon.MINUS, _("Diminuisci {what}"), value - 1),
            Box(content=_field(typing, shown, label, "", 1, True), width=64),
            step(Icon.PLUS, _("Aumenta {what}"), value + 1),
        ]
    )


def number_field(
    app: App,
    name: str,
    label: str,
    value: int,
    action: Do,
    low: int = -MAX_SCORE,
    high: int = MAX_SCORE,
) -> Control:
    """`action` gets the number as one more argument."""
    shown, refusal = app.typed.get(name, (words.number(value), ""))
    return kit.column([_stepper(name, label, value, shown, action, low, high), problem(refusal)])


def pick_number(app: App, name: str, value: int = 0) -> None:
    app.pick(name, value)


def pick_name(app: App, name: str = "") -> None:
    app.pick("name", name.strip() and check_name(name.strip()))
