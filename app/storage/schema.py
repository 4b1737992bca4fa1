"""The kinds of record, each under its own prefix."""

import re
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from app.data.model import Cursor, Damaged, Entry, Lineage, Party, Preferences, Step, View
from core.fight import Combatant, Fight, HouseRules
from core.play.lineup import COPY_PREFIX
from core.sheet import Character

T = TypeVar("T")

FORMAT = 1
SOLO_PREFIX = "solo-"

_ID = "[0-9a-z-]{1,40}"
_FIGHT = f"(?:{SOLO_PREFIX})?{_ID}"
_MEMBER = f"{_ID}|{COPY_PREFIX}[0-9]{{1,15}}"
_NUMBER = "0|[1-9][0-9]{0,6}"
ID = re.compile(_ID)
MEMBER_ID = re.compile(_MEMBER)
"""Of a saved character, or of a copy that exists only in its fight."""
_SINGLE = re.compile("")
_FIGHT_ID = re.compile(_FIGHT)


@dataclass(frozen=True, slots=True, eq=False)
class Shelf(Generic[T]):
    prefix: str
    kind: type[T]
    ids: re.Pattern[str] = _SINGLE
    """What may follow the prefix in a key."""
    cached: bool = True
    """Off for the kinds that pile up as play goes on."""


VERSION = Shelf("format", int)
PREFERENCES = Shelf("preferences", Preferences)
VIEW = Shelf("view", View)
RULES = Shelf("rules", HouseRules)
CHARACTERS = Shelf("character/", Character, ID)
LINEAGES = Shelf("lineage/", Lineage, ID)
TEMPLATES = Shelf("template/", Character, ID)
PARTIES = Shelf("party/", Party, ID)
FIGHTS = Shelf("fight/", Fight, _FIGHT_ID)
LINEUPS = Shelf("lineup/", tuple[str, ...], _FIGHT_ID)
COMBATANTS = Shelf("combatant/", Combatant, re.compile(f"(?:{_FIGHT})/(?:{_MEMBER})"))
LOG_SIZES = Shelf("logsize/", int, _FIGHT_ID)
LOGS = Shelf("log/", Entry, re.compile(f"(?:{_FIGHT})/(?:{_NUMBER})"), cached=False)
CURSOR = Shelf("cursor", Cursor)
STEPS = Shelf("step/", Step, re.compile("[0-9]+"), cached=False)
DAMAGED = Shelf("damaged/", Damaged, ID, cached=False)

OF_FIGHTS: tuple[Shelf[Any], ...] = (FIGHTS, LINEUPS, COMBATANTS, LOG_SIZES, LOGS)
OWNED: tuple[Shelf[Any], ...] = (RULES, CHARACTERS, LINEAGES, TEMPLATES, PARTIES, *OF_FIGHTS)
"""What the user has made, as against the state of the app on this device."""
ALL: tuple[Shelf[Any], ...] = (VERSION, PREFERENCES, VIEW, *OWNED, CURSOR, STEPS, DAMAGED)
_BY_PREFIX = {shelf.prefix: shelf for shelf in ALL}


def holding(key: str) -> Shelf[Any] | None:
    """The shelf that a key belongs to, if it is a key that the app writes."""
    name, slash, record_id = key.partition("/")
    shelf = _BY_PREFIX.get(name + slash)
    return shelf if shelf and shelf.ids.fullmatch(record_id) else None
