"""Two versions of one thing, side by side in words."""

from dataclasses import replace
from typing import NamedTuple

from app.game.snapshots import as_it_starts
from app.i18n import _, mark
from app.model.exchange import Shareable
from app.model.library import Item, ItemKind, Party, solo_id
from app.model.scenario import Scenario
from app.storage.saved import Saved
from app.text import labels, narration, summaries
from app.transfer.fields import WOUNDS, differing, fields_of
from core.damage import Cell, DamageTable
from core.decks import Custom
from core.effects import Effect
from core.fight import HouseRules, Side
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
    found = _of_stored(there, one, other) if one and other else []
    if item.kind is ItemKind.SCENARIO:
        sides = [as_it_starts(side, s) for side in (here, there) if (s := side.scenario(item.id))]
        found += _of_scenarios(there, *sides) if len(sides) == 2 else []
    if item.kind in (ItemKind.FIGHT, ItemKind.CHARACTER):
        fight_id = item.id if item.kind is ItemKind.FIGHT else solo_id(item.id)
        found += _of_facts(_fight_facts(here, fight_id), _fight_facts(there, fight_id))
    return found


def _of_stored(saved: Saved, one: Shareable, other: Shareable) -> list[Difference]:
    """A backup has the Cartomante's notes too, which no code carries."""
    label = _("Note del Cartomante")
    notes = ({label: getattr(thing, "private_notes", "")} for thing in (one, other))
    return of_things(saved, one, other) + _of_facts(*notes)


def _of_facts(mine: dict[str, str], theirs: dict[str, str]) -> list[Difference]:
    sides = ((label, mine.get(label), theirs.get(label)) for label in mine | theirs)
    return [Difference(label, a or _NOTHING, b or _NOTHING) for label, a, b in sides if a != b]


def _of_scenarios(saved: Saved, one: Scenario, other: Scenario) -> list[Difference]:
    """What each holds, and then how the things that both hold differ."""
    found = _of_facts(_scenario_facts(one), _scenario_facts(other))
    theirs = _held(other)
    for key, thing in _held(one).items():
        found += (
            each._replace(label=narration.joined(thing_name(thing), each.label))
            for each in _of_stored(saved, thing, theirs.get(key, thing))
        )
    return found


def _scenario_facts(scenario: Scenario) -> dict[str, str]:
    facts = {
        _("Nome"): scenario.name,
        _("Personaggi"): summaries.names(scenario.characters),
        _("Gruppi"): ", ".join(party.name for party in scenario.parties),
    }
    for number, each in enumerate(scenario.fights, 1):
        present = summaries.names([who.sheet for who in each.fight.combatants])
        facts[f"{number}. {labels.fight(each.fight)}"] = present or _("vuoto")
    return facts


def _held(scenario: Scenario) -> dict[str, Shareable]:
    enemies = {
        f"{each.fight.id} {who.id}": who.sheet
        for each in scenario.fights
        for who in each.fight.combatants
        if who.side is not Side.PARTY
    }
    named: tuple[Character | Party, ...] = (*scenario.characters, *scenario.parties)
    return {"": scenario.rules, **{each.id: each for each in named}, **enemies}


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
