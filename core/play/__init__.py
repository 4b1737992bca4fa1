"""The one transition: a fight and a command give a new fight and what happened."""

from dataclasses import replace

from core.commands import Answer, Command
from core.decks import Luck
from core.events import Event, Result
from core.fight import Fight, HouseRules
from core.order import turns_by_itself
from core.past import Past
from core.play import attacks, checks, corrections, draws, lineup, rounds, rulings, wounds
from core.play.transition import Refusal, RefusedError, Transition, handle
from core.settling import settled

__all__ = ["Refusal", "RefusedError", "apply"]

_HANDLERS = (attacks, checks, corrections, draws, lineup, rounds, rulings, wounds)
"""Importing these modules registers their commands with `handle`."""


def apply(
    fight: Fight, command: Command, rules: HouseRules, luck: Luck, past: Past
) -> tuple[Fight, tuple[Event, ...]]:
    """Raises `RefusedError` for a command that means nothing at this moment."""
    change = Transition(fight, rules, luck, past)
    handle(command, change)
    change.fight = settled(change.fight)
    if change.shows:
        _show(change, fight, continues=isinstance(command, Answer))
    if turns_by_itself(change.fight):
        rounds.turn_round(change)
    return change.fight, tuple(change.events)


def _show(change: Transition, before: Fight, *, continues: bool) -> None:
    """Results join the cards of their own action, whatever has come in between."""
    earlier = before.front.shown if continues and before.front else ()
    shown = earlier + tuple(event for event in change.events if isinstance(event, Result))
    if shown:
        pending = tuple(
            item if any(item is old for old in before.pending) else replace(item, shown=shown)
            for item in change.fight.pending
        )
        change.fight = replace(change.fight, pending=pending, last_results=shown)
