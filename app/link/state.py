"""What the screens may read of a link. Equal states draw the same screen."""

from dataclasses import dataclass
from enum import Enum, auto

from app.link.messages import View


class Pairing(Enum):
    """How a new direct line is coming along."""

    IDLE = auto()
    CONNECTING = auto()
    FAILED = auto()
    IMPOSSIBLE = auto()


@dataclass(frozen=True, slots=True)
class Hosting:
    key: str
    present: frozenset[str]
    """The secrets of the phones that are within reach."""
    probing: bool
    """It is not yet known whether the app's origin has a relay."""
    addresses: tuple[str, ...]
    """Where phones can join through the relay."""
    relay_lost: bool
    offer: str
    pairing: Pairing
    other_is_newer: bool | None
    """Set when a device with another version has called."""
    showing: None = None
    """A table draws its own fight, and no view."""

    def is_direct(self, *, chosen: bool) -> bool:
        """Whether the next phone joins with no server: by choice, or for want of one."""
        return not self.probing and (chosen or not (self.addresses or self.relay_lost))


@dataclass(frozen=True, slots=True)
class Sitting:
    view: View | None
    in_touch: bool
    starting: bool
    overdue: bool
    relayed: bool
    answer: str
    """The code that the table has to scan."""
    pairing: Pairing
    other_is_newer: bool | None
    alone: bool
    """The player is drawing without the table, until it is back."""
    present: frozenset[str] = frozenset()
    """A phone knows of no other."""

    @property
    def showing(self) -> View | None:
        return None if self.alone else self.view
