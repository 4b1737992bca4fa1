"""Two versions of one thing, side by side in words."""

from dataclasses import replace
from typing import NamedTuple

from app.i18n import _, mark
from app.model.exchange import Shareable
from app.model.library import Item, ItemKind, solo_id
from app.storage.saved import Saved
from app.text import labels, narration, summaries
from app.transfer.fields import WOUNDS, differing, fields_of
from core.damage import Cell, DamageTable
from core.decks import Custom
from core.effects import Effect
from core.fight import HouseRules
from core.sheet import Character, Kind, Trait, Weapon

_KINDS = {
    ItemKind.RULES: mark("Regole del tavolo"),
    ItemKind.CHARACTER: mark("Personaggio"),
    ItemKind.TEMPLATE: mark("Modello"),
    ItemKind.PARTY: mark("Gruppo"),
    ItemKind.FIGHT: mark("Scontro"),
    ItemKind.SCENARIO: mark("Scenario"),
    ItemKind.DAMAGED: mark("Dato danneggiato"),
}
_FIELDS = {
    "name": mark("Nome"),
    "kind": mark("Tipo di creatura"),
    "typed_risoluzione": mark("Risoluzione"),
    "typed_pv": mark("Punti Vita"),
    "destino_cards": mark("Carte del Destino"),
    "notes": mark("Note"),
    "custom": mark("Mazzi"),
    WOUNDS: mark("Ferite"),
}
_NOTHING = "—"
_NAMED = 3


class Difference(NamedTuple):
    label: str
    one: str
    other: str


def thing_name(thing: Shareable) -> str:
    return _(_KINDS[ItemKind.RULES]) if isinstance(thing, HouseRules) else thing.name


def item_name(saved: Saved, item: Item) -> str:
    """With its kind. A fight with no name of its own goes by those who are in it."""
    thing, name = saved.shareable(item), ""
    if item.kind is ItemKind.FIGHT:
        fight = saved.fight(item.id)
        sheets = [who.sheet for who in fight.combatants]
        name = fight.name or summaries.names(sheets[:_NAMED]) + "…" * (len(sheets) > _NAMED)
    elif item.kind is ItemKind.SCENARIO and (scenario := saved.scenario(item.id)):
        name = scenario.name
    elif thing and not isinstance(thing, HouseRules):
        name = thing.name
    return narration.joined(_(_KINDS[item.kind]), name)


def of_field(saved: Saved, name: str, one: Shareable, other: Shareable) -> Difference:
    """`saved` gives the names of a party's members."""
    first, second = (fields_of(thing).get(name) for thing in (one, other))
    either = second if first is None else first
    if isinstance(either, Cell):
        book = DamageTable().base(either.major, either.damage_type)
        label = narration.joined(labels.major(either.major), labels.damage_type(either.damage_type))
        return Difference(label, *(str(cell.value if cell else book) for cell in (first, second)))
    return Difference(_label(saved, name, either), _value(name, one), _value(name, other))


def of_things(saved: Saved, one: Shareable, other: Shareable) -> list[Difference]:
    return [of_field(saved, name, one, other) for name in differing(one, other)]


def of_item(here: Saved, there: Saved, item: Item) -> list[Difference]:
    one, other = here.shareable(item), there.shareable(item)
    found = of_things(there, one, other) if one and other else []
    if item.kind is ItemKind.SCENARIO:
        contents = (
            summaries.scenario(each) if (each := side.scenario(item.id)) else _NOTHING
            for side in (here, there)
        )
        found.append(Difference(_(_KINDS[item.kind]), *contents))
    if item.kind in (ItemKind.FIGHT, ItemKind.CHARACTER):
        fight_id = item.id if item.kind is ItemKind.FIGHT else solo_id(item.id)
        mine, theirs = _fight_facts(here, fight_id), _fight_facts(there, fight_id)
        sides = ((label, mine.get(label), theirs.get(label)) for label in mine | theirs)
        found += (
            Difference(label, a or _NOTHING, b or _NOTHING) for label, a, b in sides if a != b
        )
    return found


def _fight_facts(saved: Saved, fight_id: str) -> dict[str, str]:
    fight = saved.fight(fight_id)
    size = _("Voci nel registro: {count}").format(count=saved.log_size(fight_id))
    progress = {_("Scontro"): narration.joined(fight.name, labels.round_number(fight.round), size)}
    # A saved character's wounds are part of the character, which is chosen by itself.
    return progress | {
        who.name: _("in campo") if saved.character(who.id) else _wounds(who.sheet)
        for who in fight.combatants
        if not fight.solo
    }


def _wounds(sheet: Character) -> str:
    parts = (summaries.vitals(sheet)[0], summaries.conditions(sheet), summaries.injuries(sheet))
    return narration.joined(*parts)


def _label(saved: Saved, name: str, value: object) -> str:
    group, _slash, rest = name.partition("/")
    match value:
        case Weapon():
            return narration.joined(_("Arma"), value.name)
        case Trait():
            return _("Abilità: {name}").format(name=rest) if group == "skill" else rest
        case Effect():
            return _("Effetto")
    if group == "member":
        member = saved.character(rest)
        return member.name if member else _(_KINDS[ItemKind.CHARACTER])
    return _(_FIELDS[name]) if name in _FIELDS else labels.characteristic(name)


def _value(name: str, thing: Shareable) -> str:
    value = fields_of(thing).get(name)
    if isinstance(thing, Character):
        derived = {"typed_risoluzione": thing.risoluzione, "typed_pv": thing.max_pv}
        if name == WOUNDS:
            return _wounds(thing)
        if value is None and name in derived:
            return _("{value}, dal calcolo").format(value=derived[name])
        if isinstance(value, Effect) and (weapon := thing.arm(value.weapon)) and value.weapon:
            value = replace(value, label=weapon.name)
    match value:
        case Weapon():
            uses = (labels.characteristic(value.characteristic), value.skill)
            summary = narration.weapon_summary(value)
            return narration.joined(value.name, summary, *uses, labels.signed(value.bonus))
        case Trait():
            return labels.number(value.value)
        case Effect():
            return labels.effect(value)
        case Kind():
            return labels.kind(value)
        case Custom():
            return labels.custom(value)
        case int():
            return labels.number(value)
    return _("nel gruppo") if value and name.startswith("member/") else str(value or _NOTHING)
