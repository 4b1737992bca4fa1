"""Flet's basic controls, declared with only the properties that the app uses.

Flet walks every declared property of a control to build, compare and send it, and its own classes
declare 50 or more. These drive the same Flutter widgets at a fraction of the cost. `_widget` leans
on the internals of the pinned Flet, and a test checks that both kinds send the same messages.
"""

from collections.abc import Callable
from typing import Any, ClassVar, dataclass_transform

import flet as ft
from flet.controls.id_counter import ControlId

Control = ft.BaseControl

_HOLDERS = ("content", "controls", "action")


class Lean(ft.BaseControl):
    """Its only child is `content`, or its children are `controls`."""

    _override_props: ClassVar[dict[str, object]]
    _event_fields: ClassVar[frozenset[str]]


@dataclass_transform(kw_only_default=True)
def _widget[T: Control](name: str, **internals: object) -> Callable[[type[T]], type[T]]:
    """`internals` are the constants that Flet's own class of this name sends to Flutter."""

    def declare(declared: type[T]) -> type[T]:
        kind: Any = ft.control(name, eq=False)(declared)  # type: ignore[arg-type]
        defaults = kind._prop_defaults

        def initialise(self: Any, data: object = None, **values: object) -> None:
            self._values = {k: v for k, v in values.items() if v is not defaults.get(k)}
            self._dirty = {}
            self._i = ControlId.next()
            self.data = data

        kind.__init__ = initialise
        kind.__eq__, kind.__hash__ = object.__eq__, object.__hash__
        kind._c = name
        # Constants are sent once and never compared, and there are no rules to validate.
        kind._override_props = {"_c": name} | ({"_internals": internals} if internals else {})
        kind._structural_fields = frozenset({"_i"})
        kind._before_update_safe = lambda _self: None
        # Mounting and removing look for nested controls in every field that they can see.
        fields = kind.__dataclass_fields__
        kind.__dataclass_fields__ = {k: fields[k] for k in ("_i", *_HOLDERS) if k in fields}
        return declared

    return declare


@_widget("Text")
class Text(Lean):
    value: str = ""
    size: float | None = None
    color: str | None = None
    weight: str | None = None
    font_family: str | None = None
    style: ft.TextStyle | None = None
    text_align: str | None = None
    max_lines: int | None = None
    overflow: str | None = None
    semantics_label: str | None = None
    expand: int | None = None
    expand_loose: bool = False
    scale: ft.Scale | None = None


@_widget("Container", skip_properties=["width", "height", "margin"])
class Box(Lean):
    content: Control | None = None
    width: float | None = None
    height: float | None = None
    left: float | None = None
    top: float | None = None
    expand: int | None = None
    padding: ft.Padding | float | None = None
    alignment: ft.Alignment | None = None
    bgcolor: str | None = None
    border: ft.Border | None = None
    disabled: bool = False
    ignore_interactions: bool = False
    ink: bool = False
    on_click: ft.ControlEventHandler[Box] | None = None
    action: ft.ClientAction | None = None


@_widget("GestureDetector")
class Touch(Lean):
    content: Control | None = None
    on_tap: ft.ControlEventHandler[Touch] | None = None
    exclude_from_semantics: bool = False


@_widget("Row", host_expanded=True)
class Row(Lean):
    controls: list[Control]
    spacing: float = 10
    expand: int | None = None
    alignment: str | None = None
    vertical_alignment: str | None = None
    wrap: bool = False
    run_spacing: float = 10
    run_alignment: str | None = None
    tight: bool = False
    scroll: str | None = None


@_widget("Column", host_expanded=True)
class Column(Lean):
    controls: list[Control]
    spacing: float = 10
    expand: int | None = None
    alignment: str | None = None
    horizontal_alignment: str | None = None
    tight: bool = False
    scroll: str | None = None


@_widget("Stack", host_positioned=True)
class Stack(Lean):
    controls: list[Control]
    fit: str | None = None
    expand: int | None = None


@_widget("Semantics")
class Semantics(Lean):
    content: Control | None = None
    label: str | None = None
    container: bool = False
    button: bool | None = None
    selected: bool | None = None
    image: bool | None = None
    heading_level: int | None = None
    live_region: bool | None = None
    exclude_semantics: bool = False
    disabled: bool = False
    expand: int | None = None


@_widget("SafeArea")
class SafeArea(Lean):
    content: Control | None = None
    expand: int | None = None
