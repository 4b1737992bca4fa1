"""What a Cartomante prepares once and runs for one table after another."""

from dataclasses import dataclass, field

from app.model.library import Party
from core.fight import Fight, HouseRules
from core.sheet import Character
from core.veil import Veil

MAX_FIGHTS = 30
MAX_CAST = 100


@dataclass(frozen=True, slots=True)
class Prepared:
    fight: Fight
    veil: Veil = field(default_factory=Veil)


@dataclass(frozen=True, slots=True)
class Scenario:
    """It holds its own copy of everything, so no play and no deletion changes it."""

    id: str
    name: str
    fights: tuple[Prepared, ...] = ()
    parties: tuple[Party, ...] = ()
    characters: tuple[Character, ...] = ()
    """Those of its fights and parties."""
    rules: HouseRules = field(default_factory=HouseRules)
    draft: bool = False
    """Until it is first played, it follows whatever is prepared."""

    @property
    def part_ids(self) -> list[str]:
        return [*(each.fight.id for each in self.fights), *(party.id for party in self.parties)]
