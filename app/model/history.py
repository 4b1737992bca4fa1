"""The log of a fight, and the steps of undo."""

from dataclasses import dataclass, field
from enum import StrEnum

from app.model.navigation import Home
from app.model.routes import Route
from core.commands import Command
from core.decks import Rolls
from core.events import Event, Wounded

MAX_STEPS = 500
"""How far back undo reaches."""


@dataclass(frozen=True, slots=True)
class Entry:
    """One step of a fight, in its log."""

    round: int
    events: tuple[Event, ...]
    undone: bool = False
    corrected: bool = False

    @property
    def standing_wound(self) -> Wounded | None:
        wounds = (event for event in self.events if isinstance(event, Wounded))
        return None if self.undone or self.corrected else next(wounds, None)


class Change(StrEnum):
    PLAY = "play"
    DESTINO = "destino"
    CREATE = "create"
    EDIT = "edit"
    DELETE = "delete"
    RESET = "reset"
    REFRESH = "refresh"
    RULES = "rules"
    IMPORT = "import"


@dataclass(frozen=True, slots=True)
class Origin:
    """Where the user was when a step was made."""

    before: Home = field(default_factory=Home)
    after: Home = field(default_factory=Home)
    overlays: tuple[Route, ...] = ()
    """Those that showed its outcome."""


@dataclass(frozen=True, slots=True)
class Step:
    """Something that can be undone or redone."""

    change: Change
    subject: str = ""
    """The name of what it changed."""
    fight: str = ""
    """The id of the fight in which it was played."""
    entry: int | None = None
    """Its number in that fight's log."""
    command: Command | None = None
    """What was played, if that left nothing in the log."""
    rolls: Rolls = field(default_factory=Rolls)
    origin: Origin = field(default_factory=Origin)
    records: dict[str, str | None] = field(default_factory=dict)
    """The other side of every record that it changed. Undo and redo both swap them in."""
    packed: str = ""
    """The same, compressed, when it is large."""


@dataclass(frozen=True, slots=True)
class Cursor:
    """Steps from `first` up to `next` can be undone, and from `next` up to `end` redone."""

    first: int = 0
    next: int = 0
    end: int = 0
