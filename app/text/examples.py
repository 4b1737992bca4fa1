"""Ready-made weapons, enemies and characters. Their figures are ours, not the rulebook's."""

from dataclasses import replace

from app.i18n import _
from app.model.library import new_id
from app.text import labels
from core.sheet import Character, DamageType, Kind, Trait, Weapon, WeaponKind


def weapons() -> dict[str, Weapon]:
    firearm, melee = WeaponKind.FIREARM, WeaponKind.MELEE
    piercing, cutting, blunt = DamageType.PERFORAZIONE, DamageType.TAGLIO, DamageType.BOTTA
    return {
        "pistol": Weapon(_("Pistola"), firearm, piercing, 1, skill=_("Uso pistola")),
        "rifle": Weapon(_("Fucile"), firearm, piercing, 2, skill=_("Uso fucile")),
        "knife": Weapon(_("Coltello"), melee, cutting, 0, skill=_("Uso coltello")),
        "axe": Weapon(_("Ascia"), melee, cutting, 2, skill=_("Uso ascia")),
        "club": Weapon(_("Mazza"), melee, blunt, 1, skill=_("Uso mazza")),
        "spear": Weapon(_("Lancia"), melee, piercing, 1, skill=_("Uso lancia")),
        "fists": Weapon(_("Pugni"), melee, blunt, 0, skill=_("Lotta")),
        "bite": Weapon(_("Morso"), melee, DamageType.MORSO, 0),
        "bow": Weapon(_("Arco"), WeaponKind.RANGED, piercing, 1, skill=_("Uso arco")),
        "chainsaw": Weapon(_("Motosega"), WeaponKind.POWERED, cutting, 3, skill=_("Uso motosega")),
        "flamethrower": Weapon(
            _("Lanciafiamme"), firearm, DamageType.SPECIALE, 2, skill=_("Uso lanciafiamme"), bonus=2
        ),
    }


def _hero(name: str, scores: tuple[int, int, int, int, int], **skills: int) -> Character:
    arms = weapons()
    return Character(
        new_id(),
        name,
        Kind.HUMAN,
        *scores,
        skills=tuple(Trait(arms[key].skill, value) for key, value in skills.items()),
        weapons=tuple(arms[key] for key in skills),
        example=True,
    )


def character() -> Character:
    return _hero("Marta", (6, 5, 6, 7, 5), pistol=2, knife=1)


def party() -> tuple[Character, ...]:
    return (
        _hero("Bruno", (6, 8, 5, 5, 4), axe=2, fists=1),
        _hero("Irene", (7, 4, 6, 6, 5), rifle=2, knife=0),
        _hero("Don Elia", (5, 6, 7, 4, 5), club=1, pistol=0),
        _hero("Nino", (6, 5, 4, 8, 7), pistol=1, knife=2),
    )


def quick_enemy(
    name: str, kind: Kind, risoluzione: int, target: int, forza: int, weapon: str
) -> Character:
    """An enemy with no full sheet: it hits on `target`, all bonuses included."""
    arm = replace(weapons()[weapon], skill="", bonus=0)
    return Character(
        new_id(), name, kind, target, forza, typed_risoluzione=risoluzione, weapons=(arm,)
    )


def enemy(kind: Kind) -> Character:
    name, risoluzione, target, forza, weapon = {
        Kind.PUTREFATTO: (labels.kind(kind), 8, 5, 5, "bite"),
        Kind.MUMMIFICATO: (labels.kind(kind), 9, 5, 6, "fists"),
        Kind.RECENTE: (labels.kind(kind), 12, 6, 6, "bite"),
        Kind.DIABOLICUS: (labels.kind(kind), 18, 8, 8, "axe"),
        Kind.INSCIUS: (labels.kind(kind), 14, 6, 6, "knife"),
        Kind.HUMAN: (_("Soldato"), 15, 7, 5, "rifle"),
        Kind.ANIMAL: (_("Cane"), 16, 6, 4, "bite"),
        Kind.SNAKE: (labels.kind(kind), 17, 7, 2, "bite"),
        Kind.VEHICLE: (_("Autoblindo"), 10, 6, 10, "rifle"),
    }[kind]
    return replace(quick_enemy(name, kind, risoluzione, target, forza, weapon), example=True)
