"""A character sheet: anyone who can fight, with the wounds that outlive a fight."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from core.effects import Effect

BASE_PV = 8
COORDINAZIONE = "coordinazione"
FORZA = "forza"
VOLONTA = "volonta"
RIFLESSI = "riflessi"
KARMA = "karma"
CHARACTERISTICS = (COORDINAZIONE, FORZA, VOLONTA, RIFLESSI, KARMA)


class Kind(StrEnum):
    HUMAN = "human"
    ANIMAL = "animal"
    SNAKE = "snake"
    VEHICLE = "vehicle"
    PUTREFATTO = "putrefatto"
    MUMMIFICATO = "mummificato"
    RECENTE = "recente"
    """Dead for less than a day."""
    DIABOLICUS = "diabolicus"
    INSCIUS = "inscius"


LIVING = frozenset({Kind.HUMAN, Kind.ANIMAL, Kind.SNAKE})
"""Those with PV. The Morti have none; by our ruling, neither have vehicles."""
MORTI = (Kind.PUTREFATTO, Kind.MUMMIFICATO, Kind.RECENTE, Kind.DIABOLICUS, Kind.INSCIUS)


class WeaponKind(StrEnum):
    FIREARM = "firearm"
    POWERED = "powered"
    MELEE = "melee"
    RANGED = "ranged"
    """Any other ranged or thrown weapon."""


class DamageType(StrEnum):
    BOTTA = "botta"
    TAGLIO = "taglio"
    PERFORAZIONE = "perforazione"
    MORSO = "morso"
    SPECIALE = "speciale"


class Part(StrEnum):
    HEAD = "head"
    NECK = "neck"
    TORSO = "torso"
    ABDOMEN = "abdomen"
    LEFT_ARM = "left_arm"
    RIGHT_ARM = "right_arm"
    LEFT_LEG = "left_leg"
    RIGHT_LEG = "right_leg"


LIMBS = frozenset({Part.LEFT_ARM, Part.RIGHT_ARM, Part.LEFT_LEG, Part.RIGHT_LEG})


class State(StrEnum):
    ACTIVE = "active"
    FAINTED = "fainted"
    DEAD = "dead"
    DESTROYED = "destroyed"


@dataclass(frozen=True, slots=True)
class Trait:
    """An extra characteristic, or a skill."""

    name: str
    value: int = 0


@dataclass(frozen=True, slots=True)
class Weapon:
    name: str
    kind: WeaponKind = WeaponKind.MELEE
    damage_type: DamageType = DamageType.BOTTA
    damage_class: int = 0
    characteristic: str = COORDINAZIONE
    """One of `CHARACTERISTICS`, or the name of an extra one."""
    skill: str = ""
    bonus: int = 0
    id: str = ""
    """Tells it from its owner's other weapons. Unless given, it is the weapon's first name."""
    shots: int = 0
    """How many it holds, or 0 if nobody counts them."""

    def __post_init__(self) -> None:
        if not self.id:
            object.__setattr__(self, "id", self.name)


BARE_HANDS = Weapon("")


@dataclass(frozen=True, slots=True)
class Injury:
    part: Part
    damage: int = 0
    severed: bool = False


@dataclass(frozen=True, slots=True)
class Health:
    lost: int = 0
    """Damage taken and not healed."""
    state: State = State.ACTIVE
    paralysed: bool = False
    injuries: tuple[Injury, ...] = ()
    owed: tuple[int, ...] = ()
    """The times of the wounds whose fainting test has yet to be taken."""

    def injury(self, part: Part) -> Injury:
        return next((injury for injury in self.injuries if injury.part is part), Injury(part))


@dataclass(frozen=True, slots=True)
class Character:
    id: str
    name: str
    kind: Kind = Kind.HUMAN
    coordinazione: int = 5
    forza: int = 5
    volonta: int = 5
    riflessi: int = 5
    karma: int = 5
    typed_risoluzione: int | None = None
    typed_pv: int | None = None
    destino_cards: int = 1
    extras: tuple[Trait, ...] = ()
    skills: tuple[Trait, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    notes: str = ""
    example: bool = False
    health: Health = field(default_factory=Health)
    lasting: tuple[Effect, ...] = ()
    """The effects that go from one fight to the next, such as a broken weapon."""
    fired: tuple[Trait, ...] = ()
    """The shots spent since the last reload, by the weapon's id."""
    private_notes: str = ""
    """The Cartomante's. No code and no linked phone ever gets them."""

    @property
    def risoluzione(self) -> int:
        if self.typed_risoluzione is not None:
            return self.typed_risoluzione
        return self.volonta + self.riflessi + self.karma

    @property
    def has_pv(self) -> bool:
        return self.kind in LIVING

    @property
    def max_pv(self) -> int:
        return max(BASE_PV, self.forza) if self.typed_pv is None else self.typed_pv

    @property
    def pv(self) -> int:
        return self.max_pv - self.health.lost

    @property
    def death_threshold(self) -> int:
        return -self.forza

    @property
    def arms(self) -> tuple[Weapon, ...]:
        """What this character can attack with."""
        return self.weapons or (BARE_HANDS,)

    def arm(self, weapon_id: str) -> Weapon | None:
        return next((weapon for weapon in self.arms if weapon.id == weapon_id), None)

    def shots_left(self, weapon: Weapon) -> int | None:
        return max(0, weapon.shots - _value(self.fired, weapon.id)) if weapon.shots else None

    def with_shots_left(self, weapon: Weapon, left: int) -> Character:
        others = tuple(count for count in self.fired if count.name != weapon.id)
        spent = weapon.shots - max(0, left)
        return replace(self, fired=(*others, Trait(weapon.id, spent)) if spent else others)

    @property
    def characteristics(self) -> tuple[Trait, ...]:
        return (*(Trait(key, getattr(self, key)) for key in CHARACTERISTICS), *self.extras)

    def characteristic(self, name: str) -> int:
        return _value(self.characteristics, name)

    def skill(self, name: str) -> int:
        return _value(self.skills, name)


def _value(traits: tuple[Trait, ...], name: str) -> int:
    return next((trait.value for trait in traits if trait.name == name), 0)
