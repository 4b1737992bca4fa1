"""A sheet can change outside a fight, and the fight then has to follow it."""

from dataclasses import replace

from core import life
from core.fight import Attack, Check, Combatant, Fight
from core.outcomes import Purpose


def settled(fight: Fight) -> Fight:
    """The fight, asking for exactly the fainting tests that are owed, with no effect astray."""
    combatants = tuple(_with_own_effects(who) if who.passing else who for who in fight.combatants)
    owed = [(who.id, wound) for who in combatants for wound in who.sheet.health.owed]
    asked = list(map(_fainting, fight.pending))
    due = [Check(who, Purpose.FAINT, wound=at) for who, at in owed if (who, at) not in asked]
    kept = (item for item in fight.pending if _fainting(item) in (None, *owed))
    return replace(fight, combatants=combatants, pending=(*reversed(due), *kept))


def _fainting(item: Attack | Check) -> tuple[str, int] | None:
    if isinstance(item, Check) and item.purpose is Purpose.FAINT:
        return item.who, item.wound
    return None


def _with_own_effects(who: Combatant) -> Combatant:
    passing = life.on_present_weapons(who.passing, who.sheet)
    return who if passing == who.passing else replace(who, passing=passing)
