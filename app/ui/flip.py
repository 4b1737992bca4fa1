"""How far the card on the table has turned over."""

from dataclasses import dataclass

import flet as ft

WIDTHS = (0.5, 0.5, 1.0)
"""How wide the card is in each frame of a flip. The first shows its back."""
AT_REST = len(WIDTHS) - 1


@ft.observable
@dataclass(eq=False)
class Flip(ft.Observable):
    frame: int = AT_REST
    captured: bool = False
    """Whether the card is drawn once and then copied."""
