"""Everything on the device as one file, and back."""

import json
import re
import zlib
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from app.data import codec, fights, shelves, soundness
from app.data.model import Party, Spot
from app.data.records import Records
from app.data.shelves import FORMAT, SOLO_PREFIX, Shelf
from app.data.validity import InputError, check_count
from app.i18n import _
from core.fight import Combatant, Fight
from core.limits import MAX_COMBATANTS
from core.sheet import Character

MAX_BYTES = 100_000_000
MAX_RECORDS = 300_000
_APP = "sine-requie"
# Inside a record every quote is escaped, so these find only the file's own fields.
_OURS = re.compile(rf'"app"\s*:\s*"{_APP}"')
_FORMAT = re.compile(r'"format"\s*:\s*([0-9]{1,9})')
_KEPT = (*shelves.OWNED, shelves.DAMAGED)
_NAMED = 3
_END = 2**16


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


def _checksum(spot: Spot, records: dict[str, str]) -> int:
    lines = [codec.dumps(spot), *(f"{key}={records[key]}" for key in sorted(records))]
    return zlib.crc32("\n".join(lines).encode())


def write(records: Records, spot: Spot) -> str:
    found = {}
    for shelf in _KEPT:
        for record_id in records.ids(shelf):
            key = shelf.prefix + record_id
            # Reading sets a damaged record aside, and the last shelf then picks it up.
            if shelf.cached or not shelf.ids.fullmatch(record_id):
                records.get(shelf, record_id)
            if (text := records.text(key)) is not None:
                found[key] = codec.writable(text)
    file = _File(_APP, FORMAT, _checksum(spot, found), spot, found)
    return json.dumps(codec.converter.unstructure(file), ensure_ascii=False, indent=0)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(_("Il file è troppo grande per essere un backup."))


def read(data: bytes, records: Records) -> Plan:
    """Raises `InputError`, and changes nothing."""
    check_size(len(data))
    # The short fields lie before or after the records, so a film is refused by its ends alone.
    ends = _decoded(data[:_END] + data[max(_END, len(data) - _END) :])
    if not ends:
        raise InputError(_("Il file è vuoto."))
    if not _OURS.search(ends):
        raise InputError(_("Questo file non è un backup di Sine Requie."))
    text = _decoded(data)
    version = _FORMAT.search(text)
    if version and int(version[1]) > FORMAT:
        raise InputError(_("Il backup viene da una versione più recente: aggiorna l’app."))
    try:
        file = codec.loads(text, _File)
        check_count(file.records, MAX_RECORDS)
        if (file.format, file.checksum) != (FORMAT, _checksum(file.spot, file.records)):
            raise ValueError("checksum")
        soundness.check_spot(file.spot)
        items = _items(file.records)
    except ValueError as error:
        if _ends_early(error.__cause__):
            raise InputError(_("Il backup è incompleto: ne manca la fine.")) from error
        raise InputError(_("Il backup è stato alterato o è danneggiato.")) from error
    plan = Plan(file.spot, [], [], [])
    for item in items:
        here = _here(records, item)
        (plan.unchanged if here == item.records else plan.changed if here else plan.added).append(
            item
        )
    return plan


def _decoded(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), errors="replace").rstrip()


def _ends_early(error: BaseException | None) -> bool:
    if not isinstance(error, json.JSONDecodeError):
        return False
    return error.pos >= len(error.doc) or error.msg.startswith("Unterminated string")


def _items(records: dict[str, str]) -> list[Item]:
    items: dict[tuple[str, str], Item] = {}
    values: dict[str, Any] = {}
    crowds: Counter[str] = Counter()
    for key, text in records.items():
        shelf = shelves.holding(key)
        if shelf is None or shelf not in _KEPT:
            raise ValueError(key)
        record_id = key.removeprefix(shelf.prefix)
        owner, group = record_id.partition("/")[0], shelf
        if shelf in shelves.OF_FIGHTS:
            group = shelves.FIGHTS
        elif shelf is shelves.LINEAGES:
            group = shelves.CHARACTERS
        items.setdefault((group.prefix, owner), Item(group, owner)).records[key] = text
        # Logs are long, and are checked entry by entry when they are read.
        if shelf.cached:
            values[key] = soundness.read(shelf, record_id, text)
        crowds[owner] += shelf is shelves.COMBATANTS
        if crowds[owner] > MAX_COMBATANTS:
            raise ValueError(key)
    for item in items.values():
        item.name = _name(item, values)
    return list(items.values())


def _name(item: Item, values: dict[str, Any]) -> str:
    """A fight with no name of its own goes by those who are in it."""
    own = values.get(item.shelf.prefix + item.id)
    if isinstance(own, Character | Party | Fight) and own.name:
        return own.name
    if item.shelf is not shelves.FIGHTS:
        return ""
    solo = (item.id.removeprefix(SOLO_PREFIX),) if item.id.startswith(SOLO_PREFIX) else ()
    members = values.get(shelves.LINEUPS.prefix + item.id, solo)
    present: list[Character | Combatant | None] = [
        values.get(shelves.CHARACTERS.prefix + member)
        or values.get(f"{shelves.COMBATANTS.prefix}{item.id}/{member}")
        for member in members[:_NAMED]
    ]
    return ", ".join(who.name for who in present if who) + "…" * (len(members) > _NAMED)


def _here(records: Records, item: Item) -> dict[str, str]:
    """What this device holds in an item's place."""
    keys = fights.keys(records, item.id) if item.shelf is shelves.FIGHTS else item.records
    return {key: text for key in keys if (text := records.text(key)) is not None}


def restore(records: Records, plan: Plan) -> None:
    """Every item is compared again, since an undo may have come after the plan."""
    for item in (*plan.added, *plan.changed, *plan.unchanged):
        here = _here(records, item)
        for key in here | item.records:
            if here.get(key) != item.records.get(key):
                records.put_text(key, item.records.get(key))
