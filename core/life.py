"""What wounds and healing do to a body."""

from dataclasses import replace

from core.sheet import Character, Health, Injury, Part, State

MAX_DAMAGE = 9999


def with_injury(health: Health, injury: Injury) -> Health:
    injuries = (injury if part is injury.part else health.injury(part) for part in Part)
    return replace(health, injuries=tuple(i for i in injuries if i.damage or i.severed))


def damaged(sheet: Character, amount: int, part: Part | None) -> Character:
    """The sheet after taking `amount`, or after getting it back when negative."""
    health = replace(sheet.health, lost=_clamped(sheet.health.lost + amount))
    if part is not None:
        injury = health.injury(part)
        health = with_injury(health, replace(injury, damage=_clamped(injury.damage + amount)))
    if not health.lost:
        severed = tuple(Injury(i.part, severed=True) for i in health.injuries if i.severed)
        health = replace(health, injuries=severed)
    return replace(sheet, health=health)


def is_killed(sheet: Character) -> bool:
    return sheet.has_pv and sheet.pv <= sheet.death_threshold


def is_down(sheet: Character) -> bool:
    return sheet.has_pv and sheet.pv <= 0


def may_faint(sheet: Character, amount: int) -> bool:
    """Whether the wound that left the sheet like this calls for a test of Forza fisica."""
    conscious = sheet.health.state is State.ACTIVE
    return amount >= 1 and conscious and is_down(sheet) and not is_killed(sheet)


def states(sheet: Character) -> tuple[State, ...]:
    """The states that this body can be in."""
    if sheet.has_pv:
        return (State.ACTIVE, State.FAINTED, State.DEAD)
    return (State.ACTIVE, State.DESTROYED)


def is_gone(sheet: Character) -> bool:
    return sheet.health.state in (State.DEAD, State.DESTROYED)


def refreshed(sheet: Character) -> Character:
    return replace(sheet, health=Health())


def _clamped(damage: int) -> int:
    return max(0, min(MAX_DAMAGE, damage))


def rewritten(old: Character, new: Character) -> Character:
    """An edited sheet keeps the wounds it has now, in a state that fits its kind."""
    state = old.health.state
    if state not in states(new):
        state = states(new)[-1] if is_gone(old) else State.ACTIVE
    return replace(new, health=replace(old.health, state=state))
