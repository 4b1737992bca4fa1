"""The rules' tables in words, for the screen and for paper."""

from itertools import groupby

from app.i18n import _
from app.text import labels
from core.cards import Major, Rank
from core.damage import UNCERTAIN, DamageTable, morto_bonus
from core.fumbles import Fumble, fumble
from core.sheet import DamageType, Kind, Weapon, WeaponKind


def _fumble_lines(rank: Rank) -> str:
    """What a card does, told apart by kind of weapon only where that matters."""
    results: dict[Fumble, list[str]] = {}
    for kind in WeaponKind:
        blunt, sharp = (
            fumble(rank, Weapon("", kind, t)) for t in (DamageType.BOTTA, DamageType.TAGLIO)
        )
        results.setdefault(blunt, []).append(labels.weapon_kind(kind))
        if sharp is not blunt:
            name = f"{labels.weapon_kind(kind)} ({labels.damage_type(DamageType.TAGLIO)})"
            results.setdefault(sharp, []).append(name)
    if len(results) == 1:
        return labels.fumble(*results)
    return "\n".join(
        f"{', '.join(kinds)}: {labels.fumble(result)}" for result, kinds in results.items()
    )


def fumbles() -> list[tuple[str, str]]:
    """Each run of cards, and what it does."""
    runs = groupby(Rank, _fumble_lines)
    return [("–".join(map(labels.rank, ranks)), lines) for lines, ranks in runs]


def morto_bonuses(kind: Kind) -> str:
    extra = ((t, morto_bonus(kind, t)) for t in DamageType)
    named = (f"{labels.damage_type(t)} {labels.signed(n)}" for t, n in extra if n)
    return ", ".join(named) or _("Nessun bonus")


def damage_cell(table: DamageTable, major: Major, damage_type: DamageType) -> tuple[str, str]:
    """Its value, and the book's if that is another."""
    value, book = (each.base(major, damage_type) for each in (table, DamageTable()))
    mark = "?" if value == book and (major, damage_type) in UNCERTAIN else ""
    return f"{'0–' if major is Major.MATTO else ''}{value}{mark}", f"({book})" * (value != book)
