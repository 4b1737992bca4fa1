"""What a screen is drawn from. Nothing in it can change what is saved."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import flet as ft

from app.device import Status
from app.model.navigation import Home, Role
from app.storage.saved import Saved
from app.transfer.codes import Collector
from app.transfer.exchange import Merge
from app.transfer.restore import Plan
from app.transfer.spreadsheet.importing import Preview
from app.ui.flip import Flip
from app.ui.look import Size
from core.fight import Fight, HouseRules

if TYPE_CHECKING:
    from app.link.messages import View
    from app.link.state import Hosting, Sitting


class Typed(NamedTuple):
    """What is in a field that has been typed in, and why it is refused, if it is."""

    text: str
    refusal: str = ""


@dataclass(slots=True)
class Inbox:
    """What has been read from a code or a file, until the user is done with it."""

    pasted: str = ""
    pieces: Collector = field(default_factory=Collector)
    received: list[Merge] = field(default_factory=list)
    plan: Plan | None = None
    spreadsheet: Preview | None = None


@dataclass(frozen=True)
class Context:
    saved: Saved
    status: Status
    size: Size
    flip: Flip
    toast: str
    refusal: str
    crash: str
    typed: Mapping[str, Typed]
    inbox: Inbox
    newer_data: bool
    file_picker: ft.FilePicker
    link: Hosting | Sitting | None = None
    locks_beneath: bool = True
    """An overlay takes the main screen away from keys and screen readers, as from fingers."""
    opening: bool = False
    """The top overlay has only just opened, and another redraw is about to follow."""

    @property
    def home(self) -> Home:
        return self.saved.navigation.home

    @property
    def at_the_table(self) -> bool:
        return self.home.role is Role.CARTOMANTE

    @property
    def real_cards(self) -> bool:
        return self.saved.preferences.real_cards

    @property
    def seat(self) -> View | None:
        """What the table has sent, while this phone is playing at it."""
        return self.link.showing if self.link and self.home.role is Role.PLAYER else None

    @property
    def rules(self) -> HouseRules:
        return self.seat.rules if self.seat else self.saved.rules

    @cached_property
    def fight(self) -> Fight:
        """The one on the main screen."""
        return self.seat.fight if self.seat else self.saved.fight(self.home.fight_id)
