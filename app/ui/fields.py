"""Boxes to type in."""

from typing import Any, NamedTuple

import flet as ft

from app.flet_internals.controls import Control, Semantics
from app.ui import kit, styles
from app.ui.actions import Action, listener
from app.ui.glyphs import Icon
from app.ui.look import Look, pixels


class Binding(NamedTuple):
    name: str
    """Tells the field from the others on its screen."""
    action: Action


def _on_change(event: ft.Event[Any]) -> None:
    name, action = event.control.data
    listener(event).type(name, event.control.value, action)


def _box(binding: Binding, value: str, label: str, **properties: Any) -> ft.TextField:
    colours = Look.palette
    return ft.TextField(
        value=value,
        label=label,
        autocorrect=False,
        border={
            ft.ControlState.DEFAULT: _outline(colours.line, 1),
            ft.ControlState.FOCUSED: _outline(colours.gold, 2),
        },
        on_change=_on_change,
        data=binding,
        **properties,
    )


@kit.stateful
def text_box(binding: Binding, value: str, label: str, hint: str, lines: int) -> Control:
    return _box(
        binding,
        value,
        label,
        hint_text=hint or None,
        multiline=lines > 1,
        min_lines=lines,
        max_lines=lines * 2 if lines > 1 else 1,
        text_size=pixels(styles.LEAD),
        content_padding=kit.inset(12, 14),
    )


@kit.stateful
def number_box(binding: Binding, value: str, label: str) -> Control:
    """A tap selects the number, so that what is typed next replaces it."""
    selected, select = ft.use_state("")

    def on_change(event: ft.Event[Any]) -> None:
        select("")
        _on_change(event)

    box = _box(
        binding,
        value,
        label,
        # The label stands beside the field, which keeps it only to be spoken.
        label_style=ft.TextStyle(size=0.01, color=ft.Colors.TRANSPARENT),
        text_size=pixels(styles.LEAD),
        text_align=ft.TextAlign.CENTER,
        keyboard_type=ft.KeyboardType.NUMBER,
        content_padding=kit.inset(4, 14),
        selection=ft.TextSelection(0, len(value)) if selected == value else None,
        on_focus=lambda: select(value),
        on_blur=lambda: select(""),
    )
    box.on_change = on_change
    return box


def _outline(colour: str, width: int) -> ft.OutlineInputBorder:
    return ft.OutlineInputBorder(side=ft.BorderSide(width, colour), border_radius=0, gap_padding=0)


def refusal(message: str) -> Control | None:
    if not message:
        return None
    words = kit.text(message, styles.LABEL, Look.palette.red, expand=1)
    line = kit.row([kit.glyph(Icon.WARNING, 20, Look.palette.red), words])
    return Semantics(content=line, container=True, live_region=True)
