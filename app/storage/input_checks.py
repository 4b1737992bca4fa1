"""Checks on what users type or import, each refusal with its cause in words."""

import re
import unicodedata
from collections.abc import Iterable, Sized

from app.i18n import _
from app.model.exchange import Versions
from app.model.library import Party
from app.model.scenario import MAX_CAST, MAX_FIGHTS, Scenario
from app.storage.schema import ID, MEMBER_ID
from core import life
from core.cards import Major
from core.fight import HouseRules
from core.limits import (
    LEAST_FORZA,
    MAX_EFFECTS,
    MAX_HAND,
    MAX_NAME,
    MAX_NOTES,
    MAX_SCORE,
    MAX_TRAITS,
)
from core.sheet import FORZA, Character, DamageType

MAX_MEMBERS = 30
MAX_STAMPS = 12
"""For each field of something that is sent."""
MAX_VERSIONED_FIELDS = 400
MAX_CELL = 20
MAX_CELLS = len(Major) * len(DamageType)
_NUMBER = re.compile(r"([+-]?)\s*0*([0-9]{1,9})")
_DASHES = str.maketrans(dict.fromkeys("−–—‐‑‒", "-"))
_LINE_BREAKING = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


class InputError(Exception):
    """Its message is for the user."""


def parse_number(text: str, low: int = -MAX_SCORE, high: int = MAX_SCORE) -> int:
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", text).translate(_DASHES).strip())
    if found is None:
        raise InputError(_("Scrivi un numero intero, in cifre."))
    return check_number(int(found[1] + found[2]), low, high)


def check_number(number: int, low: int = -MAX_SCORE, high: int = MAX_SCORE) -> int:
    if not low <= number <= high:
        message = _("{number} è fuori dai limiti: da {low} a {high}.")
        raise InputError(message.format(number=number, low=low, high=high))
    return number


def check_name(name: str) -> str:
    if not name.strip():
        raise InputError(_("Serve un nome."))
    if len(name) > MAX_NAME:
        raise InputError(_("Un nome può avere al massimo {most} caratteri.").format(most=MAX_NAME))
    if _LINE_BREAKING.search(name):
        raise InputError(_("Un nome deve stare su una riga, senza tabulazioni."))
    return name


def check_notes(notes: str) -> str:
    if len(notes) > MAX_NOTES:
        message = _("Le note possono avere al massimo {most} caratteri.")
        raise InputError(message.format(most=MAX_NOTES))
    return notes


def check_count(items: Sized, most: int) -> None:
    if len(items) > most:
        raise InputError(_("Un elenco può avere al massimo {most} voci.").format(most=most))


def check_id(record_id: str, form: re.Pattern[str] = ID) -> None:
    if not form.fullmatch(record_id):
        raise InputError(_("I dati contengono un identificativo non valido."))


def check_versions(versions: Versions) -> None:
    check_count(versions.own, MAX_VERSIONED_FIELDS)
    for stamps in (versions.common, *versions.own.values()):
        check_count(stamps, MAX_STAMPS)
        # With no stamp at all, it is the empty id that is refused.
        for stamp in stamps or ("",):
            check_id(stamp)


def _check_names(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if check_name(name) in seen:
            raise InputError(_("Il nome «{name}» è già in uso.").format(name=name))
        seen.add(name)


def check_character(sheet: Character) -> Character:
    check_id(sheet.id, MEMBER_ID)
    check_name(sheet.name)
    check_notes(sheet.notes)
    check_notes(sheet.private_notes)
    for items in (sheet.extras, sheet.skills, sheet.weapons, sheet.health.injuries, sheet.fired):
        check_count(items, MAX_TRAITS)
    for named in (sheet.characteristics, sheet.skills, sheet.weapons):
        _check_names(item.name for item in named)
    _check_names(weapon.id for weapon in sheet.weapons)
    check_count(sheet.lasting, MAX_EFFECTS + MAX_TRAITS)
    for effect in sheet.lasting:
        check_number(effect.value)
        check_name(effect.label or sheet.name)
    for trait in (*sheet.characteristics, *sheet.skills, *sheet.fired):
        check_number(trait.value)
    for weapon in sheet.weapons:
        check_number(weapon.damage_class, 0)
        check_number(weapon.bonus)
        check_number(weapon.shots, 0)
        check_name(weapon.characteristic)
        check_name(weapon.skill or weapon.name)
    check_number(sheet.typed_risoluzione or 0)
    check_number(sheet.max_pv, 1)
    check_number(sheet.destino_cards, 1, MAX_HAND)
    for damage in (sheet.health.lost, *(injury.damage for injury in sheet.health.injuries)):
        check_number(damage, 0, life.MAX_DAMAGE)
    return sheet


def least_score(characteristic: str) -> int:
    return LEAST_FORZA if characteristic == FORZA else 0


def check_edit(old: Character, new: Character) -> Character:
    """An impossible score cannot be entered, though one that was saved long ago may stay."""
    before = {trait.name: trait.value for trait in old.characteristics}
    for trait in check_character(new).characteristics:
        if trait.value != before.get(trait.name, trait.value):
            check_number(trait.value, least_score(trait.name))
    if new.typed_risoluzione != old.typed_risoluzione:
        check_number(new.typed_risoluzione or 0, 0)
    return new


def check_party(party: Party) -> Party:
    check_name(party.name)
    check_count(party.members, MAX_MEMBERS)
    for record_id in (party.id, *party.members):
        check_id(record_id)
    return party


def check_rules(rules: HouseRules) -> HouseRules:
    check_count(rules.table.edits, MAX_CELLS)
    for cell in rules.table.edits:
        check_number(cell.value, 0, MAX_CELL)
    return rules


def check_scenario(scenario: Scenario) -> Scenario:
    check_name(scenario.name)
    check_count(scenario.fights, MAX_FIGHTS)
    check_count(scenario.parties, MAX_FIGHTS)
    check_count(scenario.characters, MAX_CAST)
    check_rules(scenario.rules)
    for party in scenario.parties:
        check_party(party)
    for sheet in scenario.characters:
        check_id(check_character(sheet).id)
    return scenario
