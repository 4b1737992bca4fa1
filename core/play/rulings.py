"""Modifiers and effects that the Cartomante gives or takes away."""

from dataclasses import replace

from core import commands as c
from core.effects import Effect, EffectKind, Lasting
from core.events import EffectChanged
from core.fight import SceneModifier
from core.fumbles import effect_of
from core.limits import MAX_EFFECTS, MAX_SCORE
from core.order import can_act
from core.play.transition import Refusal, RefusedError, Transition, handle, within


def _modifier(command: c.AddModifier | c.AddSceneModifier, now: int) -> Effect:
    return Effect(
        EffectKind.MODIFIER,
        first=now,
        last=now if command.lasting is Lasting.ROUND else None,
        label=command.label,
        value=within(command.value, -MAX_SCORE, MAX_SCORE),
        once=command.lasting is Lasting.TEST,
        scope=command.scope,
    )


def _give(change: Transition, who: str, effect: Effect) -> None:
    within(len(change.get(who).effects), 0, MAX_EFFECTS - 1)
    change.begin_effect(who, effect, by_hand=True)


@handle.register
def _add_modifier(command: c.AddModifier, change: Transition) -> None:
    _give(change, command.who, _modifier(command, change.fight.round))


@handle.register
def _give_effect(command: c.GiveEffect, change: Transition) -> None:
    who, now = change.get(command.who), change.fight.round
    if command.kind is EffectKind.MODIFIER:
        raise RefusedError(Refusal.OUT_OF_RANGE)
    # Someone with no action left has nothing of this round to lose.
    later = command.kind is EffectKind.ROUND_LOST and not can_act(who, now)
    effect = effect_of(command.kind, who.weapon, now + later)
    if not any(replace(effect, first=old.first) == old for old in who.effects):
        _give(change, who.id, effect)


@handle.register
def _remove_effect(command: c.RemoveEffect, change: Transition) -> None:
    change.end_effect(command.who, command.effect, by_hand=True)


@handle.register
def _add_scene_modifier(command: c.AddSceneModifier, change: Transition) -> None:
    fight = change.fight
    if command.lasting is Lasting.TEST or len(fight.modifiers) >= MAX_EFFECTS:
        raise RefusedError(Refusal.OUT_OF_RANGE)
    added = SceneModifier(_modifier(command, fight.round), command.side)
    change.fight = replace(fight, modifiers=(*fight.modifiers, added))
    change.tell(EffectChanged("", added.effect, began=True, by_hand=True))


@handle.register
def _remove_scene_modifier(command: c.RemoveSceneModifier, change: Transition) -> None:
    modifiers = list(change.fight.modifiers)
    if command.modifier not in modifiers:
        raise RefusedError(Refusal.OUT_OF_TURN)
    modifiers.remove(command.modifier)
    change.fight = replace(change.fight, modifiers=tuple(modifiers))
    change.tell(EffectChanged("", command.modifier.effect, began=False, by_hand=True))
