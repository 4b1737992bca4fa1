"""Joining and leaving a fight."""

from collections.abc import Sequence
from dataclasses import replace

from core import commands as c
from core import life, past
from core.events import Topic
from core.fight import Attack, Check, Combatant, Intent, Side
from core.limits import MAX_COMBATANTS, MAX_NAME
from core.play.transition import Refusal, RefusedError, Transition, handle, within
from core.sheet import Character

COPY_PREFIX = "#"
"""Starts the id of a copy that exists only in its fight."""


def unnumbered(name: str) -> str:
    """Without the number that tells a copy from the others."""
    front, _, number = name.rpartition(" ")
    return front if front.strip() and number.isdecimal() and len(number) < len("9999") else name


def _admit(change: Transition, sheets: Sequence[Character], side: Side) -> None:
    """Whoever had left comes back with the actions and effects that they had."""
    fight = change.fight
    away = {who.id: who for who in fight.away}
    newcomers = tuple(away.pop(sheet.id, Combatant(sheet, side)) for sheet in sheets)
    combatants = fight.combatants + newcomers
    if len(combatants) + len(away) > MAX_COMBATANTS:
        raise RefusedError(Refusal.CROWDED)
    change.fight = replace(fight, combatants=combatants, away=tuple(away.values()))
    for sheet in sheets:
        change.note(Topic.JOINED, sheet.name)


@handle.register
def _join(command: c.Join, change: Transition) -> None:
    absent = {sheet.id: sheet for sheet in command.sheets if change.fight.find(sheet.id) is None}
    _admit(change, list(absent.values()), command.side)


@handle.register
def _spawn(command: c.Spawn, change: Transition) -> None:
    count = within(command.count, 1, MAX_COMBATANTS)
    name = command.sheet.name
    stem = unnumbered(name)[: MAX_NAME - len(" 9999")]
    highest = 0
    for other in change.fight.combatants:
        if unnumbered(other.name) in (stem, name):
            highest = max(highest, int(other.name[len(unnumbered(other.name)) :] or 1))
    alone = count == 1 and not highest
    names = [name] if alone else [f"{stem} {highest + n + 1}" for n in range(count)]
    model = life.refreshed(command.sheet)
    copies = [replace(model, id=f"{COPY_PREFIX}{change.serial()}", name=n) for n in names]
    _admit(change, copies, command.side)


@handle.register
def _leave(command: c.Leave, change: Transition) -> None:
    who = change.get(command.who)
    fight = change.fight
    pending: list[Attack | Check] = []
    for item in fight.pending:
        if isinstance(item, Check):
            pending += [item] if item.who != who.id else []
        # Damage with no attacker belongs to its victim.
        elif (item.attacker or item.victim) != who.id:
            pending.append(replace(item, victim=None) if item.victim == who.id else item)
    remembered = () if who.id.startswith(COPY_PREFIX) else (replace(who, intent=Intent()),)
    change.fight = replace(
        fight,
        combatants=tuple(other for other in fight.combatants if other is not who),
        pending=tuple(pending),
        acting=None if fight.acting == who.id else fight.acting,
        away=fight.away + remembered,
    )
    change.note(Topic.LEFT, who.name)


@handle.register
def _edit(command: c.Edit, change: Transition) -> None:
    who = change.get(command.sheet.id)
    change.put(replace(who, sheet=past.edited(change.past, who.sheet, command.sheet)))
    change.note(Topic.EDITED, command.sheet.name)


@handle.register
def _set_side(command: c.SetSide, change: Transition) -> None:
    change.put(replace(change.get(command.who), side=command.side))


@handle.register
def _refresh(command: c.Refresh, change: Transition) -> None:
    for who in map(change.anyone, command.who):
        change.put(replace(who, sheet=past.refreshed(change.past, who.sheet), passing=(), fell=0))
        change.note(Topic.REFRESHED, who.name)
    change.clear_results()
