"""Correcting a wound: each victim ends as if the right thing had been entered at the time."""

from dataclasses import replace

from core import commands as c
from core import past
from core.cards import Major
from core.damage import assess, landing
from core.events import Revised, Wounded
from core.fight import Combatant
from core.happenings import Hit
from core.limits import MAX_SCORE
from core.play.transition import Refusal, RefusedError, Transition, handle, within
from core.play.wounds import hit_of, inflict, told, with_sheet
from core.sheet import Character, Kind


@handle.register
def _correct(command: c.Correct, change: Transition) -> None:
    old = _standing(change, command.serial)
    wronged = change.fight.remembered(old.victim_id)
    moved = command.victim not in (None, old.victim_id)
    victim = change.get(command.victim) if moved else wronged
    at = past.date(change.past, old, wronged.sheet if wronged else None, _ids(victim))
    kind = past.kind_at(change.past, victim.sheet, at) if victim and moved else old.kind
    new = replace(_corrected(change, command, old, kind), at=at)
    hit = hit_of(new)

    revisions = []
    if wronged and moved:
        revisions.append(_revise(change, wronged, at, None))
    if victim:
        revisions.append(_revise(change, victim, at, hit))
        new = told(new, change.anyone(victim.id).sheet)
    change.tell(replace(new, paralyses=hit.paralyses))
    change.events += (revision for revision in revisions if revision.before != revision.after)
    if moved:
        _remember_victim(change, old, new)
    # What still waits for a card takes these results in place of the old wound.
    pending = (replace(p, shown=()) if old in p.shown else p for p in change.fight.pending)
    change.fight = replace(change.fight, pending=tuple(pending))


@handle.register
def _hit_also(command: c.HitAlso, change: Transition) -> None:
    first, kind = _standing(change, command.serial), change.get(command.victim).sheet.kind
    again = _corrected(change, c.Correct(first.serial, command.victim), first, kind)
    inflict(change, replace(again, corrects=None, attacker_id=None))


def _ids(who: Combatant | None) -> list[str]:
    return [who.id] if who else []


def _standing(change: Transition, serial: int) -> Wounded:
    """A wound is corrected once. After that, it is its replacement that can be."""
    for wound in change.past.wounds():
        if wound.corrects == serial:
            raise RefusedError(Refusal.CORRECTED)
        if wound.serial == serial:
            return wound
    raise RefusedError(Refusal.OUT_OF_RANGE)


def _corrected(change: Transition, command: c.Correct, old: Wounded, kind: Kind | None) -> Wounded:
    blow, damage = old.blow, old.damage
    if blow and command.major is not None:
        if command.major is Major.MATTO:
            raise RefusedError(Refusal.OUT_OF_RANGE)
        blow = replace(blow, major=command.major, base=None, part=command.part)
        damage = assess(blow, kind, change.rules.table)
    elif blow:
        blow = replace(blow, part=command.part or blow.part)
        # The card is worth what it was worth then, even if the table has been edited since.
        then = replace(blow, base=damage.terms[0].value)
        damage = replace(assess(then, kind, change.rules.table), ruled=damage.ruled)
    else:
        damage = replace(damage, part=landing(command.part or damage.part, kind))
    if command.amount is not None:
        damage = replace(damage, ruled=within(command.amount, 0, MAX_SCORE))
    return replace(
        old,
        serial=change.serial(),
        damage=damage,
        victim_id=command.victim or old.victim_id,
        kind=kind,
        blow=blow,
        pv=None,
        corrects=old.serial,
    )


def _revise(change: Transition, who: Combatant, at: int, hit: Hit | None) -> Revised:
    sheet = past.revised(change.past, who.sheet, at, hit)
    change.put(with_sheet(who, sheet, change.fight.round))
    return Revised(sheet.name, who.sheet.health, sheet.health, _max_pv(sheet))


def _max_pv(sheet: Character) -> int | None:
    return sheet.max_pv if sheet.has_pv else None


def _remember_victim(change: Transition, old: Wounded, new: Wounded) -> None:
    """Unless the attacker has hit someone since, the right victim is the one proposed next."""
    attacker = change.fight.find(old.attacker_id)
    if attacker is None or attacker.victim not in (None, old.victim_id):
        return
    for wound in change.past.wounds():
        if wound.serial == old.serial:
            change.put(replace(attacker, victim=new.victim_id))
        if wound.serial == old.serial or (wound.attacker_id == attacker.id and wound.at > new.at):
            return
