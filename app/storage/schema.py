"""The kinds of record, each under its own prefix."""

import re
from dataclasses import dataclass
from typing import Any

from app.model.exchange import Incoming, Lineage
from app.model.history import Cursor, Entry, Step
from app.model.library import SOLO_PREFIX, Damaged, Item, ItemKind, Party
from app.model.link import Table, Ticket
from app.model.navigation import Navigation
from app.model.preferences import Preferences
from app.model.scenario import Scenario
from core.decks import Rolls
from core.fight import Combatant, Fight, HouseRules
from core.past import Episode
from core.play.lineup import COPY_PREFIX
from core.sheet import Character
from core.veil import Veil

FORMAT = 2

_ID = "[0-9a-z-]{1,40}"
_FIGHT = f"(?:{SOLO_PREFIX})?{_ID}"
_MEMBER = f"{_ID}|{COPY_PREFIX}[0-9]{{1,15}}"
_NUMBER = "(?:0|[1-9][0-9]{0,6})"
ID = re.compile(_ID)
MEMBER_ID = re.compile(_MEMBER)
"""Of a saved character, or of a copy that exists only in its fight."""
_SINGLE = re.compile("")
_FIGHT_ID = re.compile(_FIGHT)
_IN_FIGHT = re.compile(f"{_FIGHT}/(?:{_MEMBER})")
_ITEM = re.compile(f"{ItemKind.RULES}|(?:{'|'.join(ItemKind)})/{_ID}")


@dataclass(frozen=True, slots=True, eq=False)
class RecordKind[T]:
    prefix: str
    type: type[T]
    ids: re.Pattern[str] = _SINGLE
    """What may follow the prefix in a key."""
    cached: bool = True
    """Off for the kinds that pile up as play goes on."""


VERSION = RecordKind("format", int)
PREFERENCES = RecordKind("preferences", Preferences)
NAVIGATION = RecordKind("view", Navigation)
INCOMING = RecordKind("incoming", Incoming)
TABLE = RecordKind("table", Table)
TICKET = RecordKind("ticket", Ticket)
CURSOR = RecordKind("cursor", Cursor)
STEPS = RecordKind("step/", Step, re.compile("[0-9]+"), cached=False)
CLOCK = RecordKind("clock", int)
DAMAGED = RecordKind("damaged/", Damaged, ID, cached=False)

RULES = RecordKind("rules", HouseRules)
CHARACTERS = RecordKind("character/", Character, ID)
TEMPLATES = RecordKind("template/", Character, ID)
PARTIES = RecordKind("party/", Party, ID)
SCENARIOS = RecordKind("scenario/", Scenario, ID)
LINEAGES = RecordKind("lineage/", Lineage, _ITEM)
CHANGED = RecordKind("changed/", int, _ITEM)

FIGHTS = RecordKind("fight/", Fight, _FIGHT_ID)
LINEUPS = RecordKind("lineup/", tuple[str, ...], _FIGHT_ID)
AWAY = RecordKind("away/", tuple[str, ...], _FIGHT_ID)
COMBATANTS = RecordKind("combatant/", Combatant, _IN_FIGHT)
LOG_SIZES = RecordKind("logsize/", int, _FIGHT_ID)
LOGS = RecordKind("log/", Entry, re.compile(f"{_FIGHT}/{_NUMBER}"), cached=False)
PAST_SIZES = RecordKind("pastsize/", int, _IN_FIGHT)
PASTS = RecordKind("past/", Episode, re.compile(f"{_IN_FIGHT.pattern}/{_NUMBER}"), cached=False)
RETURNED = RecordKind("returned/", Rolls, _FIGHT_ID)
VEILS = RecordKind("veil/", Veil, _FIGHT_ID)

Kinds = tuple[RecordKind[Any], ...]
ONE_A_FIGHT: Kinds = (FIGHTS, LINEUPS, AWAY, LOG_SIZES, RETURNED, VEILS)
MANY_A_FIGHT: Kinds = (COMBATANTS, LOGS, PAST_SIZES, PASTS)
ABOUT_ITEMS: Kinds = (LINEAGES, CHANGED)
OWNED: Kinds = (
    RULES,
    CHARACTERS,
    TEMPLATES,
    PARTIES,
    SCENARIOS,
    *ABOUT_ITEMS,
    *ONE_A_FIGHT,
    *MANY_A_FIGHT,
)
"""What the user has made, as against the state of the app on this device."""
UNDOABLE: Kinds = (*OWNED, CLOCK, DAMAGED)
ALL: Kinds = (VERSION, PREFERENCES, NAVIGATION, INCOMING, TABLE, TICKET, CURSOR, STEPS, *UNDOABLE)
_BY_PREFIX = {kind.prefix: kind for kind in ALL}


def kind_of(key: str) -> RecordKind[Any] | None:
    """The kind of record under a key, if it is a key that the app writes."""
    name, slash, record_id = key.partition("/")
    kind = _BY_PREFIX.get(name + slash)
    return kind if kind and kind.ids.fullmatch(record_id) else None


def key_of(item: Item) -> str:
    """Of an item's own record. It is also the id of the records about the item."""
    return f"{item.kind}/{item.id}" if item.id else item.kind.value


def item_of(key: str) -> Item | None:
    """What a record is part of. A player's own fight is part of the character."""
    kind = kind_of(key)
    name, _slash, rest = key.partition("/")
    owner = rest.partition("/")[0]
    if kind in ABOUT_ITEMS:
        return item_of(rest)
    if kind in ONE_A_FIGHT or kind in MANY_A_FIGHT:
        solo = owner.startswith(SOLO_PREFIX)
        return Item(ItemKind.CHARACTER if solo else ItemKind.FIGHT, owner.removeprefix(SOLO_PREFIX))
    return Item(ItemKind(name), owner) if kind in OWNED or kind is DAMAGED else None
