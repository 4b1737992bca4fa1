"""What a control does, as a value: equal actions let an unchanged widget skip its redraw."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, Protocol, cast

import flet as ft

Action = Hashable
"""Widgets only carry it to the `Listener`."""


@dataclass(frozen=True, slots=True)
class Repeatable:
    """An action that is meant to be tapped in quick succession, as a stepper's is."""

    action: Action


class Listener(Protocol):
    """Kept in `page.data`."""

    def tap(self, action: Action) -> None: ...
    def type(self, name: str, text: str, action: Action) -> None: ...


def listener(event: ft.Event[Any]) -> Listener:
    return cast("Listener", event.page.data)
