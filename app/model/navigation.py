"""Where the user is in the app."""

from dataclasses import dataclass, field
from enum import StrEnum

from app.model.library import solo_id
from app.model.routes import Main, Route


class Role(StrEnum):
    PLAYER = "player"
    CARTOMANTE = "cartomante"


@dataclass(frozen=True, slots=True)
class Home:
    """Which main screen is open, and on what."""

    role: Role | None = None
    character: str = ""
    fight: str = ""

    @property
    def fight_id(self) -> str:
        return solo_id(self.character) if self.role is Role.PLAYER else self.fight


@dataclass(frozen=True, slots=True)
class Navigation:
    home: Home = field(default_factory=Home)
    main: Main = field(default_factory=Main)
    overlays: tuple[Route, ...] = ()
    """The last is on top."""

    @property
    def top(self) -> Route:
        return self.overlays[-1] if self.overlays else self.main
