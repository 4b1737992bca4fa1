"""The kinds of record, each under its own prefix."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from app.data.model import Cursor, Damaged, Entry, Lineage, Party, Preferences, Step, View
from core.fight import Combatant, Fight, HouseRules
from core.sheet import Character

T = TypeVar("T")

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Shelf(Generic[T]):
    prefix: str
    kind: type[T]
    cached: bool = True
    """Off for the kinds that pile up as play goes on."""


VERSION = Shelf("format", int)
PREFERENCES = Shelf("preferences", Preferences)
VIEW = Shelf("view", View)
RULES = Shelf("rules", HouseRules)
CHARACTERS = Shelf("character/", Character)
LINEAGES = Shelf("lineage/", Lineage)
TEMPLATES = Shelf("template/", Character)
PARTIES = Shelf("party/", Party)
FIGHTS = Shelf("fight/", Fight)
LINEUPS = Shelf("lineup/", tuple[str, ...])
COMBATANTS = Shelf("combatant/", Combatant)
LOG_SIZES = Shelf("logsize/", int)
LOGS = Shelf("log/", Entry, cached=False)
CURSOR = Shelf("cursor", Cursor)
STEPS = Shelf("step/", Step, cached=False)
DAMAGED = Shelf("damaged/", Damaged, cached=False)
