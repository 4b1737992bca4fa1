"""What is saved besides the values of `core`."""

from dataclasses import dataclass, field
from enum import StrEnum

from core.decks import Rolls
from core.events import Event

MAX_STEPS = 500
"""How far back undo reaches."""


class Role(StrEnum):
    PLAYER = "player"
    CARTOMANTE = "cartomante"


class Theme(StrEnum):
    DARK = "dark"
    LIGHT = "light"


class TextSize(StrEnum):
    NORMAL = "normal"
    LARGE = "large"
    LARGEST = "largest"


@dataclass(frozen=True, slots=True)
class Preferences:
    language: str = ""
    """Empty to follow the device."""
    theme: Theme = Theme.DARK
    text_size: TextSize = TextSize.NORMAL
    real_cards: bool = False
    told_offline: bool = False
    """The app has said once that it is ready for offline use."""


@dataclass(frozen=True, slots=True)
class Spot:
    """Which main screen is open, and on what."""

    role: Role | None = None
    character: str = ""
    fight: str = ""


@dataclass(frozen=True, slots=True)
class Place:
    """A screen opened over the main one, with the choices made on it so far."""

    screen: str = ""
    subject: str = ""
    picks: tuple[tuple[str, str], ...] = ()

    def pick(self, name: str, default: str = "") -> str:
        return dict(self.picks).get(name, default)

    def number(self, name: str, default: int = 0) -> int:
        return int(self.pick(name) or default)


@dataclass(frozen=True, slots=True)
class View:
    spot: Spot = field(default_factory=Spot)
    main: Place = field(default_factory=Place)
    places: tuple[Place, ...] = ()


@dataclass(frozen=True, slots=True)
class Party:
    id: str
    name: str
    members: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Lineage:
    """The versions of a character that this device has sent or received."""

    versions: tuple[str, ...] = ()
    """Oldest first."""
    fingerprint: int = 0
    """Of the sheet as it was in the last of them."""


@dataclass(frozen=True, slots=True)
class Entry:
    """One step of a fight, in its log."""

    round: int
    events: tuple[Event, ...]
    undone: bool = False
    corrected: bool = False


class Change(StrEnum):
    PLAY = "play"
    CREATE = "create"
    EDIT = "edit"
    DELETE = "delete"
    REFRESH = "refresh"
    RULES = "rules"
    IMPORT = "import"


@dataclass(frozen=True, slots=True)
class Step:
    """Something that can be undone or redone."""

    change: Change
    subject: str
    """A name to show; for `PLAY`, the fight's id."""
    before: Spot
    after: Spot
    records: dict[str, str | None]
    """The other side of every record that it changed. Undo and redo both swap them in."""
    rolls: Rolls = field(default_factory=Rolls)


@dataclass(frozen=True, slots=True)
class Cursor:
    """Steps from `first` up to `next` can be undone, and from `next` up to `end` redone."""

    first: int = 0
    next: int = 0
    end: int = 0
    returned: Rolls = field(default_factory=Rolls)
    """The rolls of undone draws, which the next draws use again."""


@dataclass(frozen=True, slots=True)
class Damaged:
    """A record that could not be read, exactly as it was found."""

    key: str
    text: str
