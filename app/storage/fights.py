"""A fight as records: one for each combatant, so that a tap rewrites only those it touched."""

from dataclasses import replace

from app.model.library import SOLO_PREFIX
from app.storage.records import Records
from app.storage.schema import AWAY, CHARACTERS, COMBATANTS, FIGHTS, LINEUPS
from core.fight import Combatant, Fight
from core.limits import MAX_COMBATANTS
from core.play.lineup import COPY_PREFIX
from core.settling import settled


def all_ids(records: Records) -> list[str]:
    return sorted({*records.ids(FIGHTS), *records.ids(LINEUPS)})


def table_ids(records: Records) -> list[str]:
    return [fight_id for fight_id in all_ids(records) if not fight_id.startswith(SOLO_PREFIX)]


def holding(records: Records, member: str) -> list[str]:
    """The ids of the fights that someone is in, or has left."""
    return [each for each in all_ids(records) if records.get(COMBATANTS, f"{each}/{member}")]


def lineup(records: Records, fight_id: str) -> tuple[str, ...]:
    """The ids of a fight's combatants. If their list was lost, their own records stand for it."""
    if fight_id.startswith(SOLO_PREFIX):
        return (fight_id.removeprefix(SOLO_PREFIX),)
    listed = records.get(LINEUPS, fight_id)
    if listed is not None:
        return listed
    away = records.get(AWAY, fight_id) or ()
    members = (key.partition("/")[2] for key in records.ids(COMBATANTS, f"{fight_id}/"))
    return tuple(member for member in members if member not in away)[:MAX_COMBATANTS]


def load(records: Records, fight_id: str) -> Fight:
    """A fight that was never saved is an empty one; a solo fight always holds its owner."""
    solo = fight_id.startswith(SOLO_PREFIX)
    head = records.get(FIGHTS, fight_id) or Fight(fight_id, solo=solo)
    away = records.get(AWAY, fight_id) or ()
    present = lineup(records, fight_id)

    def combatants(members: tuple[str, ...]) -> tuple[Combatant, ...]:
        return tuple(filter(None, (_combatant(records, fight_id, member) for member in members)))

    # Even if the fight's own record was lost, a new copy never takes the id of an old one.
    copies = (int(member[1:]) for member in present if member.startswith(COPY_PREFIX))
    serial = max([head.serial, *copies])
    gone = combatants(tuple(member for member in away if member not in present))
    return settled(replace(head, combatants=combatants(present), away=gone, serial=serial))


def _combatant(records: Records, fight_id: str, member: str) -> Combatant | None:
    """A saved character has one sheet and one set of wounds, whatever fights it is in."""
    combatant = records.get(COMBATANTS, f"{fight_id}/{member}")
    sheet = None if member.startswith(COPY_PREFIX) else records.get(CHARACTERS, member)
    if sheet is None or (combatant and (sheet is combatant.sheet or sheet == combatant.sheet)):
        return combatant
    return replace(combatant, sheet=sheet) if combatant else Combatant(sheet)


def save(records: Records, old: Fight, new: Fight) -> None:
    records.put(FIGHTS, new.id, replace(new, combatants=(), away=()))
    records.put(LINEUPS, new.id, tuple(who.sheet.id for who in new.combatants))
    records.put(AWAY, new.id, tuple(who.sheet.id for who in new.away) or None)
    before = {who.sheet.id: who for who in old.combatants + old.away}
    for who in new.combatants + new.away:
        if before.pop(who.sheet.id, None) is not who:
            records.put(COMBATANTS, f"{new.id}/{who.id}", who)
            if records.get(CHARACTERS, who.id):
                records.put(CHARACTERS, who.id, who.sheet)
    for member in before:
        records.put(COMBATANTS, f"{new.id}/{member}", None)
