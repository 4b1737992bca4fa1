"""Everything on the device as one file, and back."""

import json
import re
import zlib
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from app.data import codec, fights, shelves
from app.data.model import Party, Spot
from app.data.records import Records
from app.data.shelves import FORMAT, Shelf
from app.data.validity import InputError, check_character, check_count, check_party, check_rules
from app.i18n import _
from core.fight import Combatant, Fight, HouseRules
from core.limits import MAX_COMBATANTS
from core.sheet import Character

MAX_BYTES = 100_000_000
MAX_RECORDS = 300_000
_APP = "sine-requie"
_HEADER = re.compile(rf'\s*\{{\s*"app"\s*:\s*"{_APP}"\s*,\s*"format"\s*:\s*([0-9]{{1,9}})')
_KEY = re.compile(
    r"(rules)|(character/|lineage/|template/|party/|fight/|lineup/|logsize/|damaged/)([0-9a-z-]+)"
    r"|(combatant/)([0-9a-z-]+)/#?[0-9a-z-]+|(log/)([0-9a-z-]+)/[0-9]{1,9}"
)
_OF_FIGHTS: tuple[Shelf[Any], ...] = (
    shelves.FIGHTS,
    shelves.LINEUPS,
    shelves.COMBATANTS,
    shelves.LOG_SIZES,
    shelves.LOGS,
)
_KEPT: tuple[Shelf[Any], ...] = (
    shelves.RULES,
    shelves.CHARACTERS,
    shelves.LINEAGES,
    shelves.TEMPLATES,
    shelves.PARTIES,
    *_OF_FIGHTS,
    shelves.DAMAGED,
)
_SHELVES = {shelf.prefix: shelf for shelf in _KEPT}


@dataclass(frozen=True, slots=True)
class _File:
    app: str
    format: int
    checksum: int
    spot: Spot
    records: dict[str, str]


@dataclass(slots=True)
class Item:
    """One thing that a backup holds: a character, a party, a whole fight..."""

    shelf: Shelf[Any]
    id: str
    name: str = ""
    records: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Plan:
    """What restoring a backup would do."""

    spot: Spot
    added: list[Item]
    changed: list[Item]
    unchanged: list[Item]


def _checksum(records: dict[str, str]) -> int:
    return zlib.crc32("\n".join(f"{key}={records[key]}" for key in sorted(records)).encode())


def write(records: Records, spot: Spot) -> str:
    found = {}
    for shelf in _KEPT:
        for record_id in records.ids(shelf):
            # Reading sets a damaged record aside, and the last shelf then picks it up.
            if not shelf.cached or records.get(shelf, record_id) is not None:
                key = shelf.prefix + record_id
                found[key] = records.text(key) or ""
    file = _File(_APP, FORMAT, _checksum(found), spot, found)
    return json.dumps(codec.converter.unstructure(file), ensure_ascii=False, indent=0)


def read(data: bytes, records: Records) -> Plan:
    """Raises `InputError`, and changes nothing."""
    if len(data) > MAX_BYTES:
        raise InputError(_("Il file è troppo grande per essere un backup."))
    text = data.decode(json.detect_encoding(data), errors="replace")
    header = _HEADER.match(text)
    if header is None:
        raise InputError(_("Questo file non è un backup di Sine Requie."))
    if int(header[1]) > FORMAT:
        raise InputError(_("Il backup viene da una versione più recente: aggiorna l’app."))
    if not text.rstrip().endswith("}"):
        raise InputError(_("Il backup è incompleto: ne manca la fine."))
    try:
        file = codec.loads(text, _File)
        check_count(file.records, MAX_RECORDS)
        if _checksum(file.records) != file.checksum:
            raise ValueError("checksum")
        items = _items(file.records)
    except ValueError as error:
        raise InputError(_("Il backup è stato alterato o è danneggiato.")) from error
    plan = Plan(file.spot, [], [], [])
    for item in items:
        here = {key: records.text(key) for key in item.records}
        absent = all(text is None for text in here.values())
        (plan.added if absent else plan.unchanged if here == item.records else plan.changed).append(
            item
        )
    return plan


def _items(records: dict[str, str]) -> list[Item]:
    items: dict[tuple[str, str], Item] = {}
    combatants: dict[str, list[str]] = defaultdict(list)
    for key, text in records.items():
        found = _KEY.fullmatch(key)
        if found is None:
            raise ValueError(key)
        prefix, owner = [*filter(None, found.groups()), ""][:2]
        shelf = group = _SHELVES[prefix]
        if shelf in _OF_FIGHTS:
            group = shelves.FIGHTS
        elif shelf is shelves.LINEAGES:
            group = shelves.CHARACTERS
        item = items.setdefault((group.prefix, owner), Item(group, owner))
        item.records[key] = text
        # Logs are long, and are checked entry by entry when they are read.
        if shelf.cached:
            item.name = _checked_name(codec.loads(text, shelf.kind), key) or item.name
        if shelf is shelves.COMBATANTS:
            combatants[owner].append(key)
            check_count(combatants[owner], MAX_COMBATANTS)
    return list(items.values())


def _checked_name(value: object, key: str) -> str:
    own_id = key.rpartition("/")[2]
    if isinstance(value, Character | Combatant | Party | Fight) and value.id != own_id:
        raise ValueError(key)
    match value:
        case Character():
            return check_character(value).name
        case Party():
            return check_party(value).name
        case Fight():
            return value.name
        case Combatant():
            check_character(value.sheet)
        case HouseRules():
            check_rules(value)
    return ""


def restore(records: Records, plan: Plan) -> None:
    for item in (*plan.added, *plan.changed):
        if item.shelf is shelves.FIGHTS:
            fights.delete(records, item.id)
        for key, text in item.records.items():
            records.put_text(key, text)
