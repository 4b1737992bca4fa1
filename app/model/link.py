"""What each device remembers of a live table, so that all come back to the same seats."""

import re
from dataclasses import dataclass

from core.sheet import Character

MAX_SEATS = 12
SECRET = re.compile(r"[0-9a-f]{32}")
INVITATION = re.compile(r"\s{0,99}(?:SRT[0-9]|https?://[^#]{1,500}#tavolo=)")
"""How a live table's code starts, as against a character's."""


@dataclass(frozen=True, slots=True)
class Seat:
    secret: str
    character: str = ""
    """Empty for a screen that the whole table watches."""
    fight: str = ""
    """The fight in which it was taken, which holds the sheet of a character that is not saved."""


@dataclass(frozen=True, slots=True)
class Table:
    """On the Cartomante's device."""

    secret: str
    has_relay: bool = False
    seats: tuple[Seat, ...] = ()

    def seat(self, secret: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.secret == secret), None)


@dataclass(frozen=True, slots=True)
class Ticket:
    """On a phone."""

    key: str
    secret: str
    relayed: bool = False
    spare: str = ""
    """An offer that the table keeps open for this phone, for when its direct line is gone."""
    character: str = ""
    """The id of this device's copy of the seat's character."""
    sheet: Character | None = None
    """That character as the table last had it."""
