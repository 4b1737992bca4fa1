"""Joining and leaving a fight."""

from collections.abc import Sequence
from dataclasses import replace

from core import commands as c
from core import life
from core.events import Topic
from core.fight import Attack, Check, Combatant, Side
from core.limits import MAX_COMBATANTS, MAX_NAME
from core.play.turn import Refusal, RefusedError, Turn, handle, within
from core.play.wounds import forget_fainting
from core.sheet import Character

COPY_PREFIX = "#"
"""Starts the id of a copy that exists only in its fight."""


def _admit(turn: Turn, sheets: Sequence[Character], side: Side) -> None:
    if len(turn.fight.combatants) + len(sheets) > MAX_COMBATANTS:
        raise RefusedError(Refusal.CROWDED)
    newcomers = tuple(Combatant(sheet, side) for sheet in sheets)
    turn.fight = replace(turn.fight, combatants=turn.fight.combatants + newcomers)
    for sheet in sheets:
        turn.note(Topic.JOINED, sheet.name)


@handle.register
def _join(command: c.Join, turn: Turn) -> None:
    absent = {sheet.id: sheet for sheet in command.sheets if turn.fight.find(sheet.id) is None}
    _admit(turn, list(absent.values()), command.side)


@handle.register
def _spawn(command: c.Spawn, turn: Turn) -> None:
    count = within(command.count, 1, MAX_COMBATANTS)
    name = command.sheet.name
    stem = name[: MAX_NAME - len(" 9999")]
    highest = 0
    for other in turn.fight.combatants:
        front, _, number = other.name.rpartition(" ")
        if other.name == name:
            highest = max(highest, 1)
        elif front == stem and number.isdecimal() and len(number) < len("9999"):
            highest = max(highest, int(number))
    alone = count == 1 and not highest
    names = [name] if alone else [f"{stem} {highest + n + 1}" for n in range(count)]
    model = life.refreshed(command.sheet)
    copies = [replace(model, id=f"{COPY_PREFIX}{turn.serial()}", name=n) for n in names]
    _admit(turn, copies, command.side)


@handle.register
def _leave(command: c.Leave, turn: Turn) -> None:
    who = turn.get(command.who)
    fight = turn.fight
    pending: list[Attack | Check] = []
    for item in fight.pending:
        if isinstance(item, Check):
            pending += [item] if item.who != who.id else []
        # Damage with no attacker belongs to its victim.
        elif (item.attacker or item.victim) != who.id:
            pending.append(replace(item, victim=None) if item.victim == who.id else item)
    turn.fight = replace(
        fight,
        combatants=tuple(other for other in fight.combatants if other is not who),
        pending=tuple(pending),
        acting=None if fight.acting == who.id else fight.acting,
        aim=None if fight.aim == who.id else fight.aim,
    )
    turn.note(Topic.LEFT, who.name)


@handle.register
def _edit(command: c.Edit, turn: Turn) -> None:
    who = turn.get(command.sheet.id)
    sheet = life.rewritten(who.sheet, command.sheet)
    turn.put(replace(who, sheet=sheet))
    if not life.is_down(sheet):
        forget_fainting(turn, who.id)
    turn.note(Topic.EDITED, command.sheet.name)


@handle.register
def _set_side(command: c.SetSide, turn: Turn) -> None:
    turn.put(replace(turn.get(command.who), side=command.side))


@handle.register
def _refresh(command: c.Refresh, turn: Turn) -> None:
    for who in map(turn.get, command.who):
        turn.put(replace(who, sheet=life.refreshed(who.sheet), effects=(), fell=0))
        forget_fainting(turn, who.id)
        turn.note(Topic.REFRESHED, who.name)
    turn.fight = replace(turn.fight, shown=())
