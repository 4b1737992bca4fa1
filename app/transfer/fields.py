"""A character, a party or the rules as named fields, each of which is merged by itself."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from app.game.editing import unused_name
from app.model.exchange import Shareable
from app.model.library import Party
from core.damage import DamageTable
from core.effects import Effect, EffectKind
from core.fight import HouseRules
from core.sheet import CHARACTERISTICS, Character, Weapon

Fields = dict[str, Any]
"""An element of a list is "group/name". What is not there counts as `None`."""

WOUNDS = "health"
_PLAIN = ("name", "kind", *CHARACTERISTICS, "typed_risoluzione", "typed_pv", "destino_cards")


def fields_of(thing: Shareable) -> Fields:
    match thing:
        case Character():
            return {
                **{name: getattr(thing, name) for name in _PLAIN},
                # A fainting test is taken on the device where the wound was entered.
                WOUNDS: replace(thing.health, owed=()),
                **dict(_effects(thing.lasting)),
                **{f"extra/{trait.name}": trait for trait in thing.extras},
                **{f"skill/{trait.name}": trait for trait in thing.skills},
                **{f"weapon/{weapon.id}": weapon for weapon in thing.weapons},
                "notes": thing.notes,
            }
        case Party():
            return {"name": thing.name, **{f"member/{each}": each for each in thing.members}}
        case HouseRules():
            cells = {f"cell/{c.major.value}/{c.damage_type}": c for c in thing.table.edits}
            return {"custom": thing.custom, **cells}


def _effects(effects: tuple[Effect, ...]) -> Iterator[tuple[str, Effect]]:
    """A broken weapon's effect stays the same when the weapon is renamed."""
    seen: Counter[Effect] = Counter()
    for effect in effects:
        bare = effect if effect.kind is EffectKind.MODIFIER else replace(effect, label="")
        seen[bare] += 1
        yield f"effect/{bare.weapon}/{bare.label}/{bare.value}/{seen[bare]}", bare


def with_fields(thing: Shareable, fields: Mapping[str, Any]) -> Shareable:
    def group(name: str) -> tuple[Any, ...]:
        return tuple(v for key, v in fields.items() if v is not None and key.startswith(f"{name}/"))

    match thing:
        case Character():
            return replace(
                thing,
                **{name: fields[name] for name in (*_PLAIN, WOUNDS, "notes")},
                lasting=group("effect"),
                extras=group("extra"),
                skills=group("skill"),
                weapons=group("weapon"),
                example=thing.example and thing.name == fields["name"],
            )
        case Party():
            return replace(thing, name=fields["name"], members=group("member"))
        case HouseRules():
            return HouseRules(fields["custom"], DamageTable(group("cell")))


def tidied(thing: Shareable) -> Shareable:
    """Two devices may each have given the same name to a different weapon."""
    if not isinstance(thing, Character):
        return thing
    weapons: list[Weapon] = []
    for weapon in thing.weapons:
        weapons.append(replace(weapon, name=unused_name(weapon.name, (w.name for w in weapons))))
    return replace(thing, weapons=tuple(weapons))


def differing(one: Shareable, other: Shareable) -> list[str]:
    ones, others = fields_of(one), fields_of(other)
    return [name for name in ones | others if ones.get(name) != others.get(name)]
