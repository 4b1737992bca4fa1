"""Flet's basic controls, declared with only the properties that the app uses.

Flet walks every declared property of a control to build, compare and send it, and its own classes
declare 50 or more. These drive the same Flutter widgets at a fraction of the cost.
"""

from collections.abc import Callable
from dataclasses import field
from typing import TypeVar, cast, dataclass_transform

import flet as ft

Control = ft.BaseControl
T = TypeVar("T", bound=Control)


@dataclass_transform(field_specifiers=(field,))
def _widget(name: str) -> Callable[[type[T]], type[T]]:
    return cast("Callable[[type[T]], type[T]]", ft.control(name))


@_widget("Text")
class Text(ft.BaseControl):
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
    scale: ft.Scale | None = None


@_widget("Container")
class Box(ft.BaseControl):
    content: Control | None = None
    width: float | None = None
    height: float | None = None
    expand: int | None = None
    padding: ft.Padding | float | None = None
    alignment: ft.Alignment | None = None
    bgcolor: str | None = None
    border: ft.Border | None = None
    border_radius: float | None = None
    clip_behavior: str | None = None
    disabled: bool = False
    ignore_interactions: bool = False
    ink: bool = False
    on_click: ft.ControlEventHandler["Box"] | None = None
    action: ft.ClientAction | None = None

    def init(self) -> None:
        self._internals["skip_properties"] = ["width", "height", "margin"]


@_widget("Row")
class Row(ft.BaseControl):
    controls: list[Control] = field(default_factory=list)
    spacing: float = 10
    expand: int | None = None
    alignment: str | None = None
    vertical_alignment: str | None = None
    tight: bool = False
    scroll: str | None = None

    def init(self) -> None:
        self._internals["host_expanded"] = True


@_widget("Column")
class Column(ft.BaseControl):
    controls: list[Control] = field(default_factory=list)
    spacing: float = 10
    expand: int | None = None
    alignment: str | None = None
    horizontal_alignment: str | None = None
    tight: bool = False
    scroll: str | None = None

    def init(self) -> None:
        self._internals["host_expanded"] = True


@_widget("Stack")
class Stack(ft.BaseControl):
    controls: list[Control] = field(default_factory=list)
    fit: str | None = None
    expand: int | None = None

    def init(self) -> None:
        self._internals["host_positioned"] = True


@_widget("Semantics")
class Semantics(ft.BaseControl):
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
class SafeArea(ft.BaseControl):
    content: Control | None = None
    expand: int | None = None
