"""Wounds landing on combatants, and the Cartomante's say over them."""

from dataclasses import replace

from core import commands as c
from core import life, past
from core.damage import Damage, injures_spine, landing
from core.effects import Effect, EffectKind
from core.events import Healed, StateChanged, Topic, Wounded
from core.fight import Combatant, Intent
from core.happenings import Cure, Happening, Hit, Ruling, Severing
from core.limits import MAX_SCORE
from core.play.transition import Refusal, RefusedError, Transition, handle, within
from core.sheet import Character, State
from core.terms import Source, Term


def with_sheet(who: Combatant, sheet: Character, round_number: int) -> Combatant:
    """Whoever falls loses what was set for their next action."""
    if who.sheet.health.state is State.ACTIVE and sheet.health.state is not State.ACTIVE:
        return replace(who, sheet=sheet, fell=round_number, intent=Intent())
    return replace(who, sheet=sheet)


def _take_sheet(change: Transition, who: Combatant, sheet: Character) -> None:
    change.put(with_sheet(who, sheet, change.fight.round))
    if sheet.health.state is not who.sheet.health.state:
        change.tell(StateChanged(who.name, sheet.health.state))


def undergo(change: Transition, who_id: str, happening: Happening) -> Character:
    who = change.get(who_id)
    sheet = past.befall(change.past, who.sheet, happening)
    _take_sheet(change, who, sheet)
    return sheet


def hit_of(wound: Wounded) -> Hit:
    paralyses = bool(wound.blow and injures_spine(wound.blow, wound.damage, wound.kind))
    return Hit(wound.damage.amount, wound.damage.part, paralyses)


def told(wound: Wounded, victim: Character) -> Wounded:
    """The wound with its victim's name, and the PV that it leaves."""
    return replace(wound, victim=victim.name, pv=_pv(victim))


def _pv(sheet: Character) -> int | None:
    return sheet.pv if sheet.has_pv else None


def inflict(change: Transition, wound: Wounded) -> None:
    wound, hit = replace(wound, at=change.past.tick()), hit_of(wound)
    if wound.victim_id is None:
        change.tell(replace(wound, paralyses=hit.paralyses))
        return
    who = change.get(wound.victim_id)
    sheet = past.befall(change.past, who.sheet, hit, wound.at)
    paralyses = hit.paralyses and not who.sheet.health.paralysed
    change.tell(replace(told(wound, sheet), paralyses=paralyses))
    _take_sheet(change, who, sheet)


@handle.register
def _harm(command: c.Harm, change: Transition) -> None:
    kind = change.get(command.who).sheet.kind
    term = Term(Source.DIRECT, within(command.amount, 0, MAX_SCORE))
    damage = Damage((term,), landing(command.part, kind))
    inflict(change, Wounded(change.serial(), damage, command.who, kind=kind))


@handle.register
def _heal(command: c.Heal, change: Transition) -> None:
    lost = change.get(command.who).sheet.health.lost
    sheet = undergo(change, command.who, Cure(within(command.amount, 0, MAX_SCORE), command.part))
    change.tell(Healed(sheet.name, lost - sheet.health.lost, _pv(sheet), command.part))


@handle.register
def _set_state(command: c.SetState, change: Transition) -> None:
    who = change.get(command.who)
    if command.state not in life.states(who.sheet):
        raise RefusedError(Refusal.OUT_OF_RANGE)
    if command.state is who.sheet.health.state:
        return
    undergo(change, who.id, Ruling(command.state))
    now = change.fight.round
    # Falling cancelled this round's actions, and getting up does not bring them back.
    woken = command.state is State.ACTIVE
    if woken and who.fell == now and not who.under(EffectKind.ROUND_LOST, now):
        change.begin_effect(who.id, Effect(EffectKind.ROUND_LOST, now, now))


@handle.register
def _set_paralysed(command: c.SetParalysed, change: Transition) -> None:
    sheet = undergo(change, command.who, Ruling(paralysed=command.paralysed))
    change.note(Topic.PARALYSED if command.paralysed else Topic.MOBILE, sheet.name)


@handle.register
def _sever(command: c.Sever, change: Transition) -> None:
    sheet = undergo(change, command.who, Severing(command.part, command.severed))
    change.note(Topic.SEVERED if command.severed else Topic.REATTACHED, sheet.name, command.part)
