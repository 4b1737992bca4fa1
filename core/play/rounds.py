"""Spending actions and turning rounds."""

from dataclasses import replace

from core import commands as c
from core.events import EffectChanged, Omission, Skipped, Topic
from core.fight import Attack, Check, Combatant, Deed, DeedKind, Fight, Intent, Need
from core.happenings import FaintingTest
from core.order import MAX_ACTIONS, can_act, deed_for, is_repeated, moment, next_round
from core.outcomes import Purpose
from core.play.transition import Refusal, RefusedError, Transition, handle, within
from core.play.wounds import undergo

_NAMED = 12
"""Of those whose actions a new round drops."""


def turn_round(change: Transition) -> None:
    before, change.fight = change.fight, next_round(change.fight)
    change.note(Topic.ROUND, value=change.fight.round)
    for combatant in before.combatants:
        for effect in combatant.effects:
            if effect.expired(change.fight.round):
                change.tell(EffectChanged(combatant.name, effect, began=False))
    for ended in (each for each in before.modifiers if each not in change.fight.modifiers):
        change.tell(EffectChanged("", ended.effect, began=False))


def spend_action(change: Transition, who: str, deed: Deed) -> None:
    actor = change.get(who)
    if is_repeated(actor, actor.done, deed):
        change.note(Topic.REPEATED, actor.name)
    change.put(replace(actor.named(actor.done, deed), done=actor.done + 1, intent=Intent()))
    change.fight = replace(change.fight, acting=None)


def free_weapon(change: Transition, actor: Combatant) -> None:
    effect = actor.disarmed(actor.weapon)
    if effect:
        change.end_effect(actor.id, effect)


@handle.register
def _advance(_: c.Advance, change: Transition) -> None:
    now = moment(change.fight)
    if front := change.fight.front:
        change.pop()
        if isinstance(front, Check) and front.purpose is Purpose.FAINT:
            undergo(change, front.who, FaintingTest(front.wound, passed=True))
        change.tell(_dropped(change.fight, front))
    elif now.who:
        deed = now.who.deed(now.who.done)
        spend_action(change, now.who.id, deed)
        named = "" if deed.kind is DeedKind.UNNAMED else deed.kind.value
        change.tell(Skipped(now.who.name, Omission.ACTION, named))
    else:
        _start_round(change)


def _dropped(fight: Fight, item: Attack | Check) -> Skipped:
    if isinstance(item, Attack):
        who, what = fight.find(item.attacker or item.victim), Omission.ATTACK
    else:
        fainting = item.purpose is Purpose.FAINT
        who, what = fight.find(item.who), Omission.FAINTING_TEST if fainting else Omission.TEST
    return Skipped(who.name if who else "", what)


@handle.register
def _new_round(_: c.NewRound, change: Transition) -> None:
    _start_round(change)


def _start_round(change: Transition) -> None:
    fight = change.fight
    # Tests that are owed, such as fainting, are still owed in the new round.
    owed = tuple(item for item in fight.pending if not isinstance(item, Attack))
    change.events += (_dropped(fight, item) for item in fight.pending if item not in owed)
    if waiting := [who.name for who in fight.combatants if can_act(who, fight.round)]:
        names = ", ".join(waiting[:_NAMED]) + "…" * (len(waiting) > _NAMED)
        change.tell(Skipped(names, Omission.REST_OF_ROUND))
    change.fight = replace(fight, pending=owed, last_results=())
    turn_round(change)


@handle.register
def _restart(_: c.Restart, change: Transition) -> None:
    fight = change.fight
    rested = tuple(
        Combatant(who.sheet, who.side, wielding=who.wielding) for who in fight.combatants
    )
    change.fight = Fight(fight.id, fight.name, fight.solo, combatants=rested, serial=fight.serial)
    change.note(Topic.RESTARTED)


@handle.register
def _pick_up(_: c.PickUp, change: Transition) -> None:
    now = moment(change.fight)
    if now.need is not Need.PICK_UP or now.who is None:
        raise RefusedError(Refusal.OUT_OF_TURN)
    spend_action(change, now.who.id, deed_for(now.need, now.who))
    change.note(Topic.PICKED_UP, now.who.name, now.who.weapon.name)
    change.clear_results()
    free_weapon(change, now.who)


@handle.register
def _set_actions(command: c.SetActions, change: Transition) -> None:
    if moment(change.fight).need is Need.NEW_ROUND:
        _start_round(change)
    combatant = change.get(command.who)
    actions = within(command.actions, max(1, combatant.done), MAX_ACTIONS)
    if actions != combatant.actions:
        change.put(replace(combatant, actions=actions, deeds=combatant.deeds[:actions]))
        change.note(Topic.ACTIONS, combatant.name, value=actions)


@handle.register
def _name_action(command: c.NameAction, change: Transition) -> None:
    combatant = change.get(command.who)
    change.put(combatant.named(within(command.number, 0, combatant.actions - 1), command.deed))


@handle.register
def _act_now(command: c.ActNow, change: Transition) -> None:
    combatant = change.get(command.who)
    if not can_act(combatant, change.fight.round):
        raise RefusedError(Refusal.OUT_OF_TURN)
    change.fight = replace(change.fight, acting=combatant.id)
    change.note(Topic.ACTS_NOW, combatant.name)


@handle.register
def _settle_ties(command: c.SettleTies, change: Transition) -> None:
    combatant = change.get(command.who)
    ranks = [0, *(other.precedence for other in change.fight.combatants)]
    change.put(replace(combatant, precedence=max(ranks) + 1 if command.wins else min(ranks) - 1))
    change.note(Topic.WINS_TIES if command.wins else Topic.LOSES_TIES, combatant.name)
