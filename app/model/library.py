"""What the user keeps, and how it is addressed."""

import secrets
from dataclasses import dataclass
from enum import StrEnum

SOLO_PREFIX = "solo-"


def new_id() -> str:
    return secrets.token_hex(6)


def solo_id(character_id: str) -> str:
    """Of the fight in which a player's phone holds that character alone."""
    return SOLO_PREFIX + character_id


@dataclass(frozen=True, slots=True)
class Party:
    id: str
    name: str
    members: tuple[str, ...] = ()


class ItemKind(StrEnum):
    RULES = "rules"
    CHARACTER = "character"
    TEMPLATE = "template"
    PARTY = "party"
    FIGHT = "fight"
    SCENARIO = "scenario"
    DAMAGED = "damaged"


@dataclass(frozen=True, slots=True)
class Item:
    """One whole thing, as the user counts them: what can be sent, restored or deleted."""

    kind: ItemKind
    id: str = ""


@dataclass(frozen=True, slots=True)
class SheetRef:
    """A sheet to edit: a saved character's, a template's, or one that exists only in a fight."""

    holder: Item
    member: str = ""
    """The combatant's id, if the holder is a fight."""

    @classmethod
    def character(cls, character_id: str) -> SheetRef:
        return cls(Item(ItemKind.CHARACTER, character_id))

    @classmethod
    def template(cls, template_id: str) -> SheetRef:
        return cls(Item(ItemKind.TEMPLATE, template_id))


@dataclass(frozen=True, slots=True)
class Damaged:
    """A record that could not be read, exactly as it was found."""

    key: str
    text: str
