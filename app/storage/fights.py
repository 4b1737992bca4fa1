"""A fight as records: one for each combatant, so that a tap rewrites only those it touched."""

from dataclasses import replace

from app.data.records import Records
from app.data.shelves import CHARACTERS, COMBATANTS, FIGHTS, LINEUPS, LOG_SIZES, LOGS, SOLO_PREFIX
from core.fight import Combatant, Fight
from core.play.lineup import COPY_PREFIX
from core.sheet import Character


def solo_id(character_id: str) -> str:
    return SOLO_PREFIX + character_id


def all_ids(records: Records) -> list[str]:
    return sorted({*records.ids(FIGHTS), *records.ids(LINEUPS)})


def table_ids(records: Records) -> list[str]:
    return [fight_id for fight_id in all_ids(records) if not fight_id.startswith(SOLO_PREFIX)]


def load(records: Records, fight_id: str) -> Fight:
    """A fight that was never saved is an empty one; a solo fight always holds its owner."""
    solo = fight_id.startswith(SOLO_PREFIX)
    head = records.get(FIGHTS, fight_id) or Fight(fight_id, solo=solo)
    lineup = (fight_id.removeprefix(SOLO_PREFIX),) if solo else records.get(LINEUPS, fight_id)
    if lineup is None:
        lineup = tuple(key.partition("/")[2] for key in records.ids(COMBATANTS, f"{fight_id}/"))
    combatants = []
    serial = head.serial
    for member in lineup:
        combatant = records.get(COMBATANTS, f"{fight_id}/{member}")
        copy = member.startswith(COPY_PREFIX)
        if copy and combatant:
            # Even if the fight's own record was lost, a new copy never takes the id of this one.
            serial = max(serial, int(member.removeprefix(COPY_PREFIX)))
        # A saved character has one sheet and one set of wounds, whatever fights it is in.
        sheet = None if copy else records.get(CHARACTERS, member)
        if sheet and not combatant:
            combatant = Combatant(sheet)
        elif sheet and combatant and sheet is not combatant.sheet and sheet != combatant.sheet:
            combatant = replace(combatant, sheet=sheet)
        if combatant:
            combatants.append(combatant)
    return replace(head, combatants=tuple(combatants), serial=serial)


def save(records: Records, old: Fight, new: Fight) -> None:
    records.put(FIGHTS, new.id, replace(new, combatants=()))
    before = {combatant.sheet.id: combatant for combatant in old.combatants}
    lineup = tuple(combatant.sheet.id for combatant in new.combatants)
    records.put(LINEUPS, new.id, lineup)
    for member, combatant in zip(lineup, new.combatants, strict=True):
        if before.pop(member, None) is not combatant:
            records.put(COMBATANTS, f"{new.id}/{member}", combatant)
            if records.get(CHARACTERS, member):
                records.put(CHARACTERS, member, combatant.sheet)
    for member in before:
        records.put(COMBATANTS, f"{new.id}/{member}", None)


def keep_copies(records: Records, sheet: Character) -> None:
    """Before a character is deleted, leave its latest sheet in the fights where it stays."""
    for fight_id in table_ids(records):
        if combatant := records.get(COMBATANTS, f"{fight_id}/{sheet.id}"):
            records.put(COMBATANTS, f"{fight_id}/{sheet.id}", replace(combatant, sheet=sheet))


def keys(records: Records, fight_id: str) -> list[str]:
    """Every record of a fight, its log included."""
    whole = [shelf.prefix + fight_id for shelf in (FIGHTS, LINEUPS, LOG_SIZES)]
    parts = [s.prefix + key for s in (COMBATANTS, LOGS) for key in records.ids(s, f"{fight_id}/")]
    return [key for key in whole if records.text(key) is not None] + parts


def delete(records: Records, fight_id: str) -> None:
    for key in keys(records, fight_id):
        records.put_text(key, None)
