"""The columns of a spreadsheet, and the words by which they and their values are known."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from app.model.library import ItemKind
from core.sheet import DamageType, Kind, Weapon, WeaponKind


class Column(StrEnum):
    """In the order of an export. But for the role, each is a field of `Character` or `Weapon`."""

    NAME = "name"
    ROLE = "role"
    KIND = "kind"
    COORDINAZIONE = "coordinazione"
    FORZA = "forza"
    VOLONTA = "volonta"
    RIFLESSI = "riflessi"
    KARMA = "karma"
    RISOLUZIONE = "typed_risoluzione"
    PV = "typed_pv"
    DESTINO = "destino_cards"
    SKILLS = "skills"
    EXTRAS = "extras"
    WEAPON = "weapon.name"
    WEAPON_KIND = "weapon.kind"
    DAMAGE_TYPE = "weapon.damage_type"
    DAMAGE_CLASS = "weapon.damage_class"
    BONUS = "weapon.bonus"
    SHOTS = "weapon.shots"
    WEAPON_CHARACTERISTIC = "weapon.characteristic"
    WEAPON_SKILL = "weapon.skill"
    NOTES = "notes"
    PRIVATE_NOTES = "private_notes"

    @property
    def of_weapon(self) -> bool:
        return self.startswith("weapon.")

    @property
    def field(self) -> str:
        return self.removeprefix("weapon.")


def folded(word: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word.casefold())))


def name_key(name: str) -> str:
    """Two names are the same if they differ only in case and spacing."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


class Words[T]:
    """The name of each value in the app's language, and every spelling that is read as it."""

    def __init__(self, names: Mapping[T, str], others: Iterable[tuple[T, str]]) -> None:
        self.names = names
        self._meanings = {folded(word): value for value, word in (*others, *names.items())}

    def meaning(self, word: str) -> T | None:
        return self._meanings.get(folded(word))


@dataclass(frozen=True, slots=True)
class Vocabulary:
    columns: Words[Column]
    roles: Words[ItemKind]
    kinds: Words[Kind]
    weapon_kinds: Words[WeaponKind]
    damage_types: Words[DamageType]
    characteristics: Words[str]
    armoury: Words[Weapon]
    """The ready-made weapons, whose names say what kind they are."""
    separator: str
    """What Excel expects between the cells of a CSV file, in the app's language."""

    @property
    def choices(self) -> dict[Column, Words[Any]]:
        """The columns that take one of a few words."""
        return {
            Column.ROLE: self.roles,
            Column.KIND: self.kinds,
            Column.WEAPON_KIND: self.weapon_kinds,
            Column.DAMAGE_TYPE: self.damage_types,
        }
