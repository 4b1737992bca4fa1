"""The screens that open over a main one, each as a value.

A route's positional fields say what it is about. Its keyword fields are the choices made on it.
"""

from dataclasses import KW_ONLY, dataclass
from enum import StrEnum
from typing import Self

from app.model.library import Item, SheetRef
from core.cards import Major, Minor
from core.effects import Lasting, Scope
from core.fight import Side
from core.sheet import DamageType, Kind, Part


@dataclass(frozen=True)
class Route:
    _: KW_ONLY
    page: int = 0

    @property
    def bare(self) -> Self:
        """The same screen, with no choice made."""
        subject: tuple[str, ...] = self.__match_args__
        return type(self)(*(getattr(self, name) for name in subject))


class Tab(StrEnum):
    ACTION = "action"
    COMBATANTS = "combatants"
    ORDER = "order"


class Chapter(StrEnum):
    ACTIONS = "actions"
    TESTS = "tests"
    FUMBLES = "fumbles"
    DAMAGE = "damage"
    LIFE = "life"
    MORTI = "morti"
    DESTINO = "destino"


class Deck(StrEnum):
    MINORS = "minor"
    MAJORS = "major"


@dataclass(frozen=True)
class Main(Route):
    """The role's own screen, under all the others."""

    _: KW_ONLY
    tab: Tab = Tab.ACTION
    paged_during: str = ""
    """Whose action it was when `page` was chosen. After it, the page follows the action again."""


# General


@dataclass(frozen=True)
class Menu(Route):
    pass


@dataclass(frozen=True)
class Settings(Route):
    pass


@dataclass(frozen=True)
class Install(Route):
    pass


@dataclass(frozen=True)
class About(Route):
    pass


@dataclass(frozen=True)
class Reference(Route):
    pass


@dataclass(frozen=True)
class Rule(Route):
    chapter: Chapter


@dataclass(frozen=True)
class UndoElsewhere(Route):
    """Says what an undo or a redo would change out of sight, before it does."""

    redo: bool = False


# Library


@dataclass(frozen=True)
class Characters(Route):
    pass


@dataclass(frozen=True)
class Editor(Route):
    sheet: SheetRef


@dataclass(frozen=True)
class Weapon(Route):
    sheet: SheetRef
    weapon: str


@dataclass(frozen=True)
class Armoury(Route):
    sheet: SheetRef


@dataclass(frozen=True)
class Party(Route):
    party: str


@dataclass(frozen=True)
class Fights(Route):
    pass


@dataclass(frozen=True)
class Aftermath(Route):
    pass


@dataclass(frozen=True)
class Scenario(Route):
    scenario: str


@dataclass(frozen=True)
class Add(Route):
    _: KW_ONLY
    count: int = 1


@dataclass(frozen=True)
class QuickEnemy(Route):
    _: KW_ONLY
    name: str = ""
    kind: Kind = Kind.HUMAN
    risoluzione: int = 12
    target: int = 6
    forza: int = 5
    pv: int | None = None
    weapon: str = "club"
    count: int = 1


@dataclass(frozen=True)
class DamageTable(Route):
    _: KW_ONLY
    row: Major | None = None
    """The one being edited."""


# Fight


@dataclass(frozen=True)
class Combatant(Route):
    who: str
    _: KW_ONLY
    healing: bool = False
    part: Part | None = None


@dataclass(frozen=True)
class Sheet(Route):
    who: str


@dataclass(frozen=True)
class Actions(Route):
    who: str
    _: KW_ONLY
    chosen: int | None = None


@dataclass(frozen=True)
class Modifier(Route):
    who: str
    _: KW_ONLY
    label: str = ""
    lasting: Lasting = Lasting.ROUND
    scope: Scope = Scope.ATTACKS


@dataclass(frozen=True)
class Scene(Route):
    _: KW_ONLY
    label: str = ""
    lasting: Lasting = Lasting.UNTIL_REMOVED
    scope: Scope = Scope.ATTACKS
    side: Side | None = None
    some: tuple[str, ...] | None = None
    """The combatants picked one by one, in place of a side."""


@dataclass(frozen=True)
class Twist(Route):
    """The Donna's upside or the Re's trouble."""


@dataclass(frozen=True)
class HitAlso(Route):
    serial: int


@dataclass(frozen=True)
class Order(Route):
    pass


@dataclass(frozen=True)
class Locate(Route):
    who: str
    _: KW_ONLY
    damage_type: DamageType = DamageType.SPECIALE
    damage_class: int = 0


@dataclass(frozen=True)
class FreeTest(Route):
    who: str
    _: KW_ONLY
    skill: str = ""
    difficulty: int = 0
    waived: bool = False


@dataclass(frozen=True)
class Victim(Route):
    pass


@dataclass(frozen=True)
class Prey(Route):
    pass


@dataclass(frozen=True)
class Location(Route):
    pass


@dataclass(frozen=True)
class Odds(Route):
    pass


@dataclass(frozen=True)
class Result(Route):
    """Of an entry of the log, or else of what is on the stage."""

    entry: int | None = None


@dataclass(frozen=True)
class Card(Route):
    minor: Minor | None = None
    major: Major | None = None


@dataclass(frozen=True)
class Decks(Route):
    _: KW_ONLY
    pad: Deck | None = None


@dataclass(frozen=True)
class Destino(Route):
    _: KW_ONLY
    hints: bool = False


@dataclass(frozen=True)
class DestinoPad(Route):
    who: str


@dataclass(frozen=True)
class Log(Route):
    pass


@dataclass(frozen=True)
class LogText(Route):
    pass


# Transfer


@dataclass(frozen=True)
class Share(Route):
    item: Item


@dataclass(frozen=True)
class HandOut(Route):
    party: str
    _: KW_ONLY
    member: int = 0


@dataclass(frozen=True)
class Receive(Route):
    pass


@dataclass(frozen=True)
class Questions(Route):
    pass


@dataclass(frozen=True)
class Received(Route):
    pass


@dataclass(frozen=True)
class Backup(Route):
    pass


@dataclass(frozen=True)
class Restore(Route):
    pass


@dataclass(frozen=True)
class SpreadsheetImport(Route):
    pass


@dataclass(frozen=True)
class SpreadsheetPreview(Route):
    pass


@dataclass(frozen=True)
class SpreadsheetExport(Route):
    pass


@dataclass(frozen=True)
class Printing(Route):
    _: KW_ONLY
    characters: tuple[str, ...] = ()
    """The ids of those that are chosen."""
    rules: bool = False


# Live table


@dataclass(frozen=True)
class Linking(Route):
    """Any screen of the live table."""


@dataclass(frozen=True)
class LiveTable(Linking):
    _: KW_ONLY
    direct: bool = False


@dataclass(frozen=True)
class SeatCode(Linking):
    secret: str


@dataclass(frozen=True)
class Hiding(Linking):
    pass


@dataclass(frozen=True)
class Joining(Linking):
    pass


@dataclass(frozen=True)
class TableOrder(Linking):
    pass
