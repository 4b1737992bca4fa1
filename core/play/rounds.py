"""Spending actions, turning rounds, and the effects that last through them."""

from dataclasses import replace

from core import commands as c
from core.effects import Effect, EffectKind, Lasting
from core.events import EffectChanged, Topic
from core.fight import Attack, Check, Combatant, Deed, Need
from core.limits import MAX_EFFECTS, MAX_SCORE
from core.order import MAX_ACTIONS, can_act, deed_for, is_repeated, moment, next_round, upcoming
from core.play.turn import Refusal, RefusedError, Turn, handle, within
from core.targets import has_difficulty


def catch_up(turn: Turn) -> None:
    """Start the round that a phone is already showing."""
    if upcoming(turn.fight) is not turn.fight:
        _turn_round(turn)


def _turn_round(turn: Turn) -> None:
    before, turn.fight = turn.fight, next_round(turn.fight)
    turn.note(Topic.ROUND, value=turn.fight.round)
    for combatant in before.combatants:
        for effect in combatant.effects:
            if effect.expired(turn.fight.round):
                turn.tell(EffectChanged(combatant.name, effect, began=False))


def spend_action(turn: Turn, who: str, deed: Deed) -> None:
    actor = turn.get(who)
    if is_repeated(actor, actor.done, deed):
        turn.note(Topic.REPEATED, actor.name)
    turn.put(replace(actor.named(actor.done, deed), done=actor.done + 1))
    turn.fight = replace(turn.fight, acting=None, aim=None)


def free_weapon(turn: Turn, actor: Combatant) -> None:
    effect = actor.disarmed(actor.weapon)
    if effect:
        turn.end_effect(actor.id, effect)


@handle.register
def _advance(_: c.Advance, turn: Turn) -> None:
    catch_up(turn)
    now = moment(turn.fight)
    if front := turn.fight.front:
        turn.pop()
        # What was set for a test goes with it.
        if isinstance(front, Check) and has_difficulty(front.purpose):
            turn.fight = replace(turn.fight, difficulty=0)
        turn.fight = replace(turn.fight, waived=False)
        turn.note(Topic.ABANDONED, now.who.name if now.who else "")
    elif now.who:
        deed = now.who.deed(now.who.done)
        spend_action(turn, now.who.id, deed)
        turn.note(Topic.PASSED, now.who.name, deed.kind)
        turn.fight = replace(turn.fight, shown=(), difficulty=0, waived=False)
    else:
        _start_round(turn)


@handle.register
def _new_round(_: c.NewRound, turn: Turn) -> None:
    catch_up(turn)
    _start_round(turn)


def _start_round(turn: Turn) -> None:
    # Tests that are owed, such as fainting, are still owed in the new round.
    owed = tuple(item for item in turn.fight.pending if not isinstance(item, Attack))
    if owed != turn.fight.pending:
        turn.note(Topic.ABANDONED)
    turn.fight = replace(turn.fight, pending=owed, shown=())
    _turn_round(turn)


@handle.register
def _pick_up(_: c.PickUp, turn: Turn) -> None:
    catch_up(turn)
    now = moment(turn.fight)
    if now.need is not Need.PICK_UP or now.who is None:
        raise RefusedError(Refusal.OUT_OF_TURN)
    spend_action(turn, now.who.id, deed_for(now.need, now.who))
    turn.note(Topic.PICKED_UP, now.who.name, now.who.weapon.name)
    turn.fight = replace(turn.fight, shown=())
    free_weapon(turn, now.who)


@handle.register
def _set_actions(command: c.SetActions, turn: Turn) -> None:
    catch_up(turn)
    combatant = turn.get(command.who)
    actions = within(command.actions, max(1, combatant.done), MAX_ACTIONS)
    if actions != combatant.actions:
        turn.put(replace(combatant, actions=actions, deeds=combatant.deeds[:actions]))
        turn.note(Topic.ACTIONS, combatant.name, value=actions)


@handle.register
def _name_action(command: c.NameAction, turn: Turn) -> None:
    catch_up(turn)
    combatant = turn.get(command.who)
    turn.put(combatant.named(within(command.number, 0, combatant.actions - 1), command.deed))


@handle.register
def _act_now(command: c.ActNow, turn: Turn) -> None:
    combatant = turn.get(command.who)
    if not can_act(combatant, turn.fight.round):
        raise RefusedError(Refusal.OUT_OF_TURN)
    turn.fight = replace(turn.fight, acting=combatant.id, aim=None)
    turn.note(Topic.ACTS_NOW, combatant.name)


@handle.register
def _settle_ties(command: c.SettleTies, turn: Turn) -> None:
    combatant = turn.get(command.who)
    ranks = [0, *(other.precedence for other in turn.fight.combatants)]
    turn.put(replace(combatant, precedence=max(ranks) + 1 if command.wins else min(ranks) - 1))
    turn.note(Topic.WINS_TIES if command.wins else Topic.LOSES_TIES, combatant.name)


@handle.register
def _add_modifier(command: c.AddModifier, turn: Turn) -> None:
    catch_up(turn)
    within(len(turn.get(command.who).effects), 0, MAX_EFFECTS - 1)
    now = turn.fight.round
    effect = Effect(
        EffectKind.MODIFIER,
        first=now,
        last=now if command.lasting is Lasting.ROUND else None,
        label=command.label,
        value=within(command.value, -MAX_SCORE, MAX_SCORE),
        once=command.lasting is Lasting.TEST,
    )
    turn.begin_effect(command.who, effect, by_hand=True)


@handle.register
def _remove_effect(command: c.RemoveEffect, turn: Turn) -> None:
    turn.end_effect(command.who, command.effect, by_hand=True)
