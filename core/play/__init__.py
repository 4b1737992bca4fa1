"""The one transition: a fight and a command give a new fight and what happened."""

from dataclasses import replace

from core.commands import Command
from core.decks import Luck
from core.events import Event, Result
from core.fight import Fight, HouseRules
from core.order import current
from core.play import attacks, draws, lineup, rounds, tests, wounds
from core.play.turn import Refusal, RefusedError, Turn, handle

__all__ = ["Refusal", "RefusedError", "apply"]

_HANDLERS = (attacks, draws, lineup, rounds, tests, wounds)
"""Importing these modules registers their commands with `handle`."""
_SHOWN = 8


def apply(
    fight: Fight, command: Command, rules: HouseRules, luck: Luck
) -> tuple[Fight, tuple[Event, ...]]:
    """Raises `RefusedError` for a command that means nothing at this moment."""
    turn = Turn(fight, rules, luck)
    handle(command, turn)
    # A victim is chosen for one attacker, and is not handed on if the turn passes to another.
    if fight.aim and turn.fight.aim and _next_to_act(fight) != _next_to_act(turn.fight):
        turn.fight = replace(turn.fight, aim=None)
    results = tuple(e for e in turn.events if isinstance(e, Result)) if turn.shows else ()
    if results:
        earlier = turn.fight.shown if fight.pending else ()
        turn.fight = replace(turn.fight, shown=(earlier + results)[-_SHOWN:])
    return turn.fight, tuple(turn.events)


def _next_to_act(fight: Fight) -> str | None:
    slot = current(fight)
    return slot.combatant.id if slot else None
