"""Changes to a sheet that reach further than one field."""

from collections.abc import Iterable
from dataclasses import fields, replace
from itertools import count
from typing import Literal

from core.limits import MAX_NAME
from core.sheet import COORDINAZIONE, Character, Trait, Weapon

Traits = Literal["extras", "skills"]
_NOT_EDITED = ("id", "health", "lasting", "fired", "private_notes")


def numbered(name: str, number: int) -> str:
    return f"{name[: MAX_NAME - len(' 9999')]} {number}"


def unused_name(name: str, taken: Iterable[str]) -> str:
    names = set(taken)
    others = (numbered(name, n) for n in count(2))
    return name if name not in names else next(n for n in others if n not in names)


def _with_item[T](items: tuple[T, ...], index: int, item: T | None) -> tuple[T, ...]:
    return (*items[:index], *(() if item is None else (item,)), *items[index + 1 :])


def with_trait(sheet: Character, group: Traits, index: int, trait: Trait | None) -> Character:
    """Add, change or (with `None`) remove a trait. Weapons that use it follow."""
    traits: tuple[Trait, ...] = getattr(sheet, group)
    old = traits[index].name if index < len(traits) else None

    def following(weapon: Weapon) -> Weapon:
        if group == "skills" and weapon.skill == old:
            return replace(weapon, skill=trait.name if trait else "")
        if group == "extras" and weapon.characteristic == old:
            return replace(weapon, characteristic=trait.name if trait else COORDINAZIONE)
        return weapon

    sheet = replace(sheet, weapons=tuple(map(following, sheet.weapons)))
    traits = _with_item(traits, index, trait)
    return replace(sheet, skills=traits) if group == "skills" else replace(sheet, extras=traits)


def with_weapon(sheet: Character, weapon_id: str, weapon: Weapon | None) -> Character:
    changed = (weapon if old.id == weapon_id else old for old in sheet.weapons)
    return replace(sheet, weapons=tuple(filter(None, changed)))


def armed(sheet: Character, weapon: Weapon) -> Character:
    """Add a weapon, and its skill if the sheet lacks it."""
    if weapon.skill and weapon.skill not in (skill.name for skill in sheet.skills):
        sheet = replace(sheet, skills=(*sheet.skills, Trait(weapon.skill)))
    name = unused_name(weapon.name, (other.name for other in sheet.weapons))
    weapon_id = unused_name(weapon.id, (other.id for other in sheet.weapons))
    return replace(sheet, weapons=(*sheet.weapons, replace(weapon, name=name, id=weapon_id)))


def with_edits(sheet: Character, before: Character, after: Character) -> Character:
    """The sheet, with what an editor changed between two other versions of it."""
    names = (field.name for field in fields(Character) if field.name not in _NOT_EDITED)
    changed = (name for name in names if getattr(before, name) != getattr(after, name))
    return replace(sheet, **{name: getattr(after, name) for name in changed})
