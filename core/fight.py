"""The state of a fight. A phone holds a solo fight, with its owner as the only combatant."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from core.cards import Major, Minor
from core.damage import Blow, DamageTable
from core.decks import Custom, Decks
from core.effects import DISARMING, Effect, EffectKind
from core.events import Result
from core.outcomes import Purpose
from core.sheet import Character, Kind, Weapon
from core.terms import Term


@dataclass(frozen=True, slots=True)
class HouseRules:
    custom: Custom = Custom.FULL
    table: DamageTable = field(default_factory=DamageTable)


class Side(StrEnum):
    PARTY = "party"
    ENEMY = "enemy"


class DeedKind(StrEnum):
    ATTACK = "attack"
    MOVE = "move"
    DODGE = "dodge"
    RELOAD = "reload"
    PICK_UP = "pick_up"
    UNSTICK = "unstick"
    HELP = "help"
    UNNAMED = "unnamed"


@dataclass(frozen=True, slots=True)
class Deed:
    """The name of an action. Attacks with different weapons are different actions."""

    kind: DeedKind = DeedKind.UNNAMED
    weapon: str = ""
    """Its id."""


class Habit(StrEnum):
    """How the cards of someone's attacks reach this device."""

    CALLED = "called"
    """They draw elsewhere, and say whether they hit and with which Major."""
    DRAWN = "drawn"
    REAL = "real"


@dataclass(frozen=True, slots=True)
class SceneModifier:
    """On everyone of a side, or of both, newcomers included."""

    effect: Effect
    side: Side | None = None


@dataclass(frozen=True, slots=True)
class Intent:
    """What has been set for a combatant's next action. It ends with that action."""

    aim: str | None = None
    difficulty: int = 0
    waived: tuple[Term, ...] = ()
    """The names of the terms that its test leaves out."""


@dataclass(frozen=True, slots=True)
class Combatant:
    sheet: Character
    side: Side = Side.PARTY
    actions: int = 1
    done: int = 0
    """How many of this round's actions are spent."""
    deeds: tuple[Deed, ...] = ()
    intent: Intent = Intent()
    wielding: str = ""
    """The id of the weapon in hand. If the sheet has no such weapon, its first is."""
    victim: str | None = None
    """The last one attacked."""
    passing: tuple[Effect, ...] = ()
    """The effects that end with this fight."""
    precedence: int = 0
    """Settles ties by hand: the higher goes first."""
    fell: int = 0
    """The round of the latest fainting, death or destruction."""
    hand: tuple[Major, ...] = ()
    hand_size: int | None = None
    """For this hand only, in place of the number on the sheet."""
    habit: Habit = Habit.CALLED

    @property
    def id(self) -> str:
        return self.sheet.id

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def weapon(self) -> Weapon:
        return self.sheet.arm(self.wielding) or self.sheet.arms[0]

    @property
    def effects(self) -> tuple[Effect, ...]:
        return self.sheet.lasting + self.passing

    @property
    def destino_cards(self) -> int:
        return self.hand_size or self.sheet.destino_cards

    def deed(self, index: int) -> Deed:
        return self.deeds[index] if index < len(self.deeds) else Deed()

    def named(self, index: int, deed: Deed) -> Combatant:
        count = max(len(self.deeds), index + 1)
        return replace(
            self, deeds=tuple(deed if i == index else self.deed(i) for i in range(count))
        )

    def under(self, kind: EffectKind, round_number: int) -> list[Effect]:
        return [e for e in self.effects if e.kind is kind and e.applies(round_number)]

    def disarmed(self, weapon: Weapon) -> Effect | None:
        """What keeps this weapon from being used."""
        return next(
            (e for e in self.effects if e.kind in DISARMING and e.weapon == weapon.id), None
        )


@dataclass(frozen=True, slots=True)
class Check:
    """A test that waits for its card."""

    who: str
    purpose: Purpose
    characteristic: str = ""
    skill: str = ""
    difficulty: int = 0
    waived: tuple[Term, ...] = ()
    """The names of the terms that it leaves out."""
    wound: int = 0
    """For a fainting test, the time of the wound that calls for it."""
    shown: tuple[Result, ...] = ()
    """The results that led to it."""


class Need(StrEnum):
    """What the fight is waiting for."""

    ATTACK = "attack"
    PICK_UP = "pick_up"
    UNSTICK = "unstick"
    NO_TEST = "no_test"
    """The action is not an attack, or the weapon is jammed or broken."""
    NEW_ROUND = "new_round"
    CHECK = "check"
    ASSO = "asso"
    MAJOR = "major"
    KEEP = "keep"
    PART = "part"
    BASE = "base"
    BEHIND = "behind"
    FUMBLE = "fumble"
    DODGE = "dodge"


@dataclass(frozen=True, slots=True)
class Attack:
    """An attack between its first card and its damage."""

    need: Need
    blow: Blow
    attacker: str | None = None
    victim: str | None = None
    jack: Minor | None = None
    offered: tuple[Major, ...] = ()
    """The two Majors of an Asso, or the first of two real ones."""
    majors: int = 1
    """How many to draw: two when the Asso's choice was that."""
    called: bool = False
    """The hit was called out, so its Major will be too."""
    stray: bool = False
    """It comes of a fumble."""
    waived: tuple[Term, ...] = ()
    """The names of the terms that the companion's dodge leaves out."""
    shown: tuple[Result, ...] = ()
    """Its cards so far."""


@dataclass(frozen=True, slots=True)
class Fight:
    id: str
    name: str = ""
    solo: bool = False
    round: int = 1
    combatants: tuple[Combatant, ...] = ()
    away: tuple[Combatant, ...] = ()
    """The characters who have left."""
    decks: Decks = field(default_factory=Decks)
    pending: tuple[Attack | Check, ...] = ()
    """What is half done. The first is settled first."""
    acting: str | None = None
    """Who was told to act out of order."""
    modifiers: tuple[SceneModifier, ...] = ()
    prey: Kind | None = None
    """In a solo fight, the kind of Morto being hit."""
    last_results: tuple[Result, ...] = ()
    """The cards and results of whichever action went on last."""
    serial: int = 0
    """The last number given to a wound or to a nameless enemy."""

    def find(self, combatant_id: str | None) -> Combatant | None:
        return next((c for c in self.combatants if c.sheet.id == combatant_id), None)

    def remembered(self, combatant_id: str | None) -> Combatant | None:
        """Like `find`, but also among those who have left."""
        return next((c for c in self.combatants + self.away if c.id == combatant_id), None)

    @property
    def front(self) -> Attack | Check | None:
        return self.pending[0] if self.pending else None

    def modifiers_on(self, who: Combatant) -> list[Effect]:
        """The free modifiers that count for someone this round, whatever their scope."""
        scene = (each.effect for each in self.modifiers if each.side in (None, who.side))
        return [*who.under(EffectKind.MODIFIER, self.round), *scene]

    def victim_kind(self, victim: Combatant | None) -> Kind | None:
        """What is being hit. With nobody to point at, a phone goes by the Morto its owner chose."""
        if victim:
            return victim.sheet.kind
        return None if isinstance(self.front, Attack) and self.front.stray else self.prey
