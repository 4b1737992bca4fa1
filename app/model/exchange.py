"""What a device remembers of the things that it has sent and received."""

from dataclasses import dataclass, field

from app.model.library import Item, Party
from core.fight import HouseRules
from core.sheet import Character

Shareable = Character | Party | HouseRules
Stamps = tuple[str, ...]
"""Random names for the values that a field has had, oldest first. The last is the present one."""


@dataclass(frozen=True, slots=True)
class Versions:
    """Where the value of each field of a thing comes from."""

    common: Stamps = ()
    """Of every field that has no stamps of its own."""
    own: dict[str, Stamps] = field(default_factory=dict)

    def of(self, name: str) -> Stamps:
        return self.own.get(name, self.common)


@dataclass(frozen=True, slots=True)
class Lineage:
    versions: Versions
    base: Shareable | None = None
    """The thing as those versions describe it. What differs from this has changed since."""
    last_wound: int = 0
    """The time of the last thing to have happened to the body by then."""
    refused: dict[str, str] = field(default_factory=dict)
    """For a field, the stamp of the received value that the user last turned down."""


@dataclass(frozen=True, slots=True)
class Decision:
    """The answer to a question. It holds only while the value here is the one that was shown."""

    item: Item
    name: str
    shown: int
    take: bool


@dataclass(frozen=True, slots=True)
class Incoming:
    """A received code that waits for answers."""

    code: str
    decisions: tuple[Decision, ...] = ()
