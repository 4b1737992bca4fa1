"""Where a blow lands and how much it hurts."""

from dataclasses import dataclass

from core.cards import Major
from core.sheet import LIMBS, DamageType, Kind, Part, Weapon, WeaponKind
from core.terms import Source, Term, total, written

SPINE_DAMAGE = 6
ASSO_BONUS = 1

# The columns follow DamageType: Botta, Taglio, Perforazione, Morso, Speciale.
# Il Matto has no place of its own, and its cells are the most that can be chosen.
_ROWS: dict[Major, tuple[Part | None, tuple[int, int, int, int, int]]] = {
    Major.BAGATTO: (Part.TORSO, (3, 2, 2, 2, 1)),
    Major.PAPESSA: (Part.LEFT_LEG, (2, 2, 2, 2, 0)),
    Major.IMPERATRICE: (Part.LEFT_ARM, (1, 1, 1, 1, 0)),
    Major.IMPERATORE: (Part.RIGHT_ARM, (1, 1, 1, 1, 0)),
    Major.PAPA: (Part.RIGHT_LEG, (2, 2, 2, 2, 0)),
    Major.INNAMORATO: (Part.TORSO, (2, 5, 5, 2, 3)),
    Major.CARRO: (Part.ABDOMEN, (2, 2, 2, 3, 2)),
    Major.GIUSTIZIA: (Part.TORSO, (1, 1, 2, 2, 1)),
    Major.EREMITA: (Part.TORSO, (1, 2, 3, 2, 1)),
    Major.RUOTA: (Part.ABDOMEN, (3, 1, 2, 3, 2)),
    Major.FORZA: (Part.RIGHT_ARM, (1, 2, 2, 2, 1)),
    Major.APPESO: (Part.ABDOMEN, (3, 1, 1, 3, 1)),
    Major.MORTE: (Part.HEAD, (4, 2, 5, 3, 3)),
    Major.TEMPERANZA: (Part.LEFT_ARM, (1, 2, 1, 2, 1)),
    Major.DIAVOLO: (Part.NECK, (3, 6, 3, 5, 3)),
    Major.TORRE: (Part.HEAD, (0, 0, 0, 0, 0)),
    Major.STELLE: (Part.ABDOMEN, (3, 2, 3, 3, 2)),
    Major.LUNA: (Part.LEFT_ARM, (3, 4, 3, 3, 1)),
    Major.SOLE: (Part.RIGHT_ARM, (3, 4, 3, 3, 1)),
    Major.GIUDIZIO: (Part.RIGHT_LEG, (4, 3, 3, 2, 2)),
    Major.MONDO: (Part.LEFT_LEG, (4, 3, 3, 2, 2)),
    Major.MATTO: (None, (6, 6, 6, 6, 3)),
}
_BOOK = {
    (major, damage_type): value
    for major, (_, values) in _ROWS.items()
    for damage_type, value in zip(DamageType, values, strict=True)
}
ROWS = tuple(_ROWS)
"""The Majors in the table's order."""

UNCERTAIN = frozenset(
    {
        (Major.INNAMORATO, DamageType.TAGLIO),
        (Major.APPESO, DamageType.TAGLIO),
        (Major.APPESO, DamageType.PERFORAZIONE),
        (Major.APPESO, DamageType.MORSO),
        (Major.MORTE, DamageType.MORSO),
        (Major.GIUDIZIO, DamageType.SPECIALE),
        (Major.MONDO, DamageType.SPECIALE),
    }
)
"""The cells on which the known copies of the table disagree."""

_MORTO_BONUS = {
    Kind.PUTREFATTO: dict(zip(DamageType, (1, 2, 1, 1, 0), strict=True)),
    Kind.MUMMIFICATO: dict(zip(DamageType, (2, 1, 1, 1, 0), strict=True)),
}


@dataclass(frozen=True, slots=True)
class Cell:
    major: Major
    damage_type: DamageType
    value: int


@dataclass(frozen=True, slots=True)
class DamageTable:
    """The book's table, but for the cells that this table of players has changed."""

    edits: tuple[Cell, ...] = ()

    def base(self, major: Major, damage_type: DamageType) -> int:
        for cell in self.edits:
            if cell.major is major and cell.damage_type is damage_type:
                return cell.value
        return _BOOK[major, damage_type]

    def edited(self, cell: Cell) -> DamageTable:
        place = (cell.major, cell.damage_type)
        others = tuple(c for c in self.edits if (c.major, c.damage_type) != place)
        return DamageTable(others if cell.value == _BOOK[place] else (*others, cell))


@dataclass(frozen=True, slots=True)
class Blow:
    """Everything about a hit that does not depend on its victim."""

    weapon: Weapon
    strength: int = 0
    asso: bool = False
    halved: bool = False
    major: Major | None = None
    base: int | None = None
    """Chosen with Il Matto."""
    part: Part | None = None
    """Chosen with Il Matto, or by a ruling."""
    behind: bool | None = None


@dataclass(frozen=True, slots=True)
class Damage:
    terms: tuple[Term, ...]
    part: Part | None = None
    halved: bool = False
    ruled: int | None = None
    """The Cartomante's number, which stands in place of the sum."""

    @property
    def amount(self) -> int:
        if self.ruled is not None:
            return self.ruled
        whole = max(0, total(self.terms))
        return whole // 2 if self.halved else whole


def location(major: Major) -> Part | None:
    return _ROWS[major][0]


def landing(part: Part | None, victim: Kind | None) -> Part | None:
    """A snake has no limbs."""
    return Part.TORSO if victim is Kind.SNAKE and part in LIMBS else part


def strength_modifier(weapon: Weapon, forza: int) -> int:
    if weapon.kind is not WeaponKind.MELEE:
        return 0
    return 1 if forza >= 8 else -1 if forza <= 3 else 0


def morto_bonus(victim: Kind | None, damage_type: DamageType) -> int:
    return _MORTO_BONUS[victim][damage_type] if victim in _MORTO_BONUS else 0


def may_take_morto_bonus(weapon: Weapon, major: Major | None = None) -> bool:
    """Whether any kind of Morto would take more from it."""
    bonuses = (morto_bonus(kind, weapon.damage_type) for kind in _MORTO_BONUS)
    return major is not Major.TORRE and any(bonuses)


def assess(blow: Blow, victim: Kind | None, table: DamageTable) -> Damage:
    """The damage of a blow whose Major is known."""
    if blow.major is None:
        raise ValueError("the blow has no Major yet")
    weapon = blow.weapon
    base = table.base(blow.major, weapon.damage_type) if blow.base is None else blow.base
    bonuses = [Term(Source.CLASS, weapon.damage_class, weapon.name)]
    if blow.major is not Major.TORRE:
        bonuses += [
            Term(Source.STRENGTH, blow.strength),
            Term(Source.ASSO, ASSO_BONUS if blow.asso else 0),
            Term(Source.MORTO, morto_bonus(victim, weapon.damage_type), victim or ""),
        ]
    terms = written(Term(Source.CARD, base, str(blow.major.value)), *bonuses)
    return Damage(terms, landing(blow.part or location(blow.major), victim), blow.halved)


def injures_spine(blow: Blow, damage: Damage, victim: Kind | None) -> bool | None:
    """Whether Le Stelle paralyse; `None` while that hangs on the blow coming from behind."""
    if blow.major is not Major.STELLE or damage.amount < SPINE_DAMAGE or victim is Kind.VEHICLE:
        return False
    return blow.weapon.damage_type is DamageType.PERFORAZIONE or blow.behind
