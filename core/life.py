"""What wounds and healing do to a body."""

from dataclasses import replace

from core.effects import DISARMING, Effect
from core.happenings import Cure, FaintingTest, Happening, Hit, Physique, Reset, Ruling, Severing
from core.sheet import Character, Health, Injury, Part, State

MAX_DAMAGE = 9999


def after(sheet: Character, happening: Happening, at: int) -> Character:
    """The sheet once this has happened to it, at the time `at`."""
    health = sheet.health
    match happening:
        case Hit():
            health = _hit(sheet, happening, at)
        case Cure(amount, part):
            if part and not sheet.has_pv:
                amount = min(amount, health.injury(part).damage)
            health = damaged(sheet, -amount, part).health
        case FaintingTest(wound, passed) if wound in health.owed:
            owed = tuple(other for other in health.owed if other != wound)
            health = replace(health, owed=owed, state=health.state if passed else State.FAINTED)
        case Ruling(state, paralysed):
            paralysed = health.paralysed if paralysed is None else paralysed
            health = replace(health, state=state or health.state, paralysed=paralysed)
        case Severing(part, severed):
            health = _with_injury(health, replace(health.injury(part), severed=severed))
        case Reset():
            health = happening.health
        case Physique(kind, forza, typed_pv):
            sheet = replace(sheet, kind=kind, forza=forza, typed_pv=typed_pv)
    return _consistent(replace(sheet, health=health))


def _hit(sheet: Character, hit: Hit, at: int) -> Health:
    sheet = damaged(sheet, hit.amount, hit.part)
    health = replace(sheet.health, paralysed=sheet.health.paralysed or hit.paralyses)
    if hit.amount and is_killed(sheet):
        return replace(health, state=State.DEAD)
    if hit.amount and is_down(sheet):
        return replace(health, owed=(*health.owed, at))
    return health


def _consistent(sheet: Character) -> Character:
    """A state fits its kind of body, and only someone conscious at 0 PV or less owes a test."""
    state = sheet.health.state
    if state not in states(sheet):
        state = states(sheet)[-1] if is_gone(sheet) else State.ACTIVE
    owed = sheet.health.owed if state is State.ACTIVE and is_down(sheet) else ()
    return replace(sheet, health=replace(sheet.health, state=state, owed=owed))


def _with_injury(health: Health, injury: Injury) -> Health:
    injuries = (injury if part is injury.part else health.injury(part) for part in Part)
    return replace(health, injuries=tuple(i for i in injuries if i.damage or i.severed))


def damaged(sheet: Character, amount: int, part: Part | None) -> Character:
    """The sheet after taking `amount`, or after getting it back when negative."""
    health = replace(sheet.health, lost=_clamped(sheet.health.lost + amount))
    if part is not None:
        injury = health.injury(part)
        health = _with_injury(health, replace(injury, damage=_clamped(injury.damage + amount)))
    if not health.lost:
        severed = tuple(Injury(i.part, severed=True) for i in health.injuries if i.severed)
        health = replace(health, injuries=severed)
    return replace(sheet, health=health)


def is_killed(sheet: Character) -> bool:
    return sheet.has_pv and sheet.pv <= sheet.death_threshold


def is_down(sheet: Character) -> bool:
    return sheet.has_pv and sheet.pv <= 0


def states(sheet: Character) -> tuple[State, ...]:
    """The states that this body can be in."""
    if sheet.has_pv:
        return (State.ACTIVE, State.FAINTED, State.DEAD)
    return (State.ACTIVE, State.DESTROYED)


def is_gone(sheet: Character) -> bool:
    return sheet.health.state in (State.DEAD, State.DESTROYED)


def refreshed(sheet: Character) -> Character:
    return replace(sheet, health=Health(), lasting=(), fired=())


def _clamped(damage: int) -> int:
    return max(0, min(MAX_DAMAGE, damage))


def on_present_weapons(effects: tuple[Effect, ...], sheet: Character) -> tuple[Effect, ...]:
    """An effect on a weapon follows its name, and goes when the weapon does."""
    kept = []
    for effect in effects:
        if effect.kind not in DISARMING:
            kept.append(effect)
        elif weapon := sheet.arm(effect.weapon):
            kept.append(replace(effect, label=weapon.name))
    return tuple(kept)
