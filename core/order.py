"""Rounds: who acts when, and what the fight is waiting for."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from core.effects import EffectKind, Scope
from core.fight import Attack, Check, Combatant, Deed, DeedKind, Fight, Intent, Need
from core.life import is_gone
from core.sheet import MORTI, State

MAX_ACTIONS = 9
BOOK_ACTIONS = 5
"""The book's table stops here; further actions are the Cartomante's call."""
MAX_REPEATS = 2
RISOLUZIONE_STEP = 2

_REMEDIES = {EffectKind.DROPPED: Need.PICK_UP, EffectKind.STUCK: Need.UNSTICK}
_DEEDS = {
    Need.ATTACK: DeedKind.ATTACK,
    Need.PICK_UP: DeedKind.PICK_UP,
    Need.UNSTICK: DeedKind.UNSTICK,
}


class Skip(StrEnum):
    FAINTED = "fainted"
    DEAD = "dead"
    DESTROYED = "destroyed"
    ROUND_LOST = "round_lost"


class Slot(NamedTuple):
    """One action in the order of play."""

    combatant: Combatant
    number: int
    """From 0, among the combatant's own actions."""

    @property
    def risoluzione(self) -> int:
        return self.combatant.sheet.risoluzione - RISOLUZIONE_STEP * self.number

    @property
    def spent(self) -> bool:
        return self.number < self.combatant.done


def action_modifier(actions: int) -> int:
    """The modifier on every test of a round with this many actions."""
    return 0 if actions <= 1 else 1 - 2 * actions


def actions_costing(modifier: int) -> int:
    return (1 - modifier) // 2


def skipped(combatant: Combatant, round_number: int) -> Skip | None:
    state = combatant.sheet.health.state
    if state is not State.ACTIVE:
        return Skip(state.value)
    if combatant.effects and combatant.under(EffectKind.ROUND_LOST, round_number):
        return Skip.ROUND_LOST
    return None


def can_act(combatant: Combatant, round_number: int) -> bool:
    return combatant.done < combatant.actions and not skipped(combatant, round_number)


def _rank(slot: Slot) -> tuple[int, int, int, int]:
    """Lower goes first. Sorting is stable, so the order of entry settles what is left."""
    combatant, number = slot
    base = combatant.sheet.risoluzione
    at = base - RISOLUZIONE_STEP * number
    return (-at, -combatant.precedence, -base, -combatant.sheet.riflessi)


def order(fight: Fight) -> list[Slot]:
    return sorted((Slot(c, n) for c in fight.combatants for n in range(c.actions)), key=_rank)


def current(fight: Fight) -> Slot | None:
    """The next action to be taken."""
    called = fight.find(fight.acting) if fight.acting else None
    if called and can_act(called, fight.round):
        return Slot(called, called.done)
    waiting = (Slot(c, c.done) for c in fight.combatants if can_act(c, fight.round))
    return min(waiting, key=_rank, default=None)


def next_round(fight: Fight) -> Fight:
    number = fight.round + 1

    def rested(combatant: Combatant) -> Combatant:
        passing = tuple(e for e in combatant.passing if not e.expired(number))
        return replace(combatant, actions=1, done=0, deeds=(), intent=Intent(), passing=passing)

    combatants, away = (tuple(map(rested, group)) for group in (fight.combatants, fight.away))
    modifiers = tuple(each for each in fight.modifiers if not each.effect.expired(number))
    return replace(
        fight, round=number, combatants=combatants, away=away, acting=None, modifiers=modifiers
    )


def turns_by_itself(fight: Fight) -> bool:
    """Whether a phone's round is played out and leaves nothing behind.

    Several actions, or this round's modifier on every test, still count in a fainting test
    until the table's round is over. Such a round waits for its owner to close it.
    """
    if not fight.solo or fight.pending or current(fight):
        return False
    return any(
        who.done
        and who.actions == 1
        and not any(
            (e.last, e.scope) == (fight.round, Scope.EVERY_TEST) for e in fight.modifiers_on(who)
        )
        for who in fight.combatants
    )


class Moment(NamedTuple):
    """What the fight is waiting for, and from whom."""

    need: Need
    who: Combatant | None
    victim: Combatant | None = None
    slot: Slot | None = None
    """The next action, even while an earlier one is being settled."""


def moment(fight: Fight) -> Moment:
    slot = current(fight)
    match fight.front:
        case Check(who=who):
            return Moment(Need.CHECK, fight.find(who), None, slot)
        case Attack() as attack:
            return Moment(attack.need, fight.find(attack.attacker), fight.find(attack.victim), slot)
    if slot is None:
        return Moment(Need.NEW_ROUND, None)
    actor = slot.combatant
    aimed = fight.find(actor.intent.aim) if actor.intent.aim else None
    return Moment(_need(actor), actor, aimed or usual_victim(fight, actor), slot)


def usual_victim(fight: Fight, attacker: Combatant) -> Combatant | None:
    """The last one attacked. A Morto that has none of its own goes for that of its pack."""

    def victim_of(who: Combatant) -> Combatant | None:
        victim = fight.find(who.victim) if who.victim else None
        return None if victim is None or is_gone(victim.sheet) else victim

    own = victim_of(attacker)
    if own or attacker.sheet.kind not in MORTI:
        return own
    at = next(n for n, who in enumerate(fight.combatants) if who.id == attacker.id)
    nearest = (*fight.combatants[:at][::-1], *fight.combatants[at + 1 :])
    pack = [who for who in nearest if who.side is attacker.side and who.sheet.kind in MORTI]
    pack.sort(key=lambda who: who.sheet.kind is not attacker.sheet.kind)
    return next(filter(None, map(victim_of, pack)), None)


def playing(fight: Fight, now: Moment) -> Slot | None:
    """The action being played. An attack is spent at its first card, but lasts until its last."""
    if isinstance(fight.front, Attack) and now.who and now.who.done:
        return Slot(now.who, now.who.done - 1)
    return now.slot


def _need(actor: Combatant) -> Need:
    effect = actor.disarmed(actor.weapon)
    need = _REMEDIES.get(effect.kind, Need.NO_TEST) if effect else Need.ATTACK
    planned = actor.deed(actor.done).kind
    with_weapon = planned in (DeedKind.UNNAMED, DeedKind.ATTACK, _DEEDS.get(need))
    return need if with_weapon else Need.NO_TEST


def is_repeated(combatant: Combatant, number: int, deed: Deed) -> bool:
    """Whether `deed`, as that action of the round, is one too many of its kind."""
    same = combatant.deeds[:number].count(deed)
    return deed.kind is not DeedKind.UNNAMED and same >= MAX_REPEATS


def repeats(combatant: Combatant) -> Iterator[int]:
    """The actions, done or planned, that are one too many of their kind."""
    for number, deed in enumerate(combatant.deeds[: combatant.actions]):
        if is_repeated(combatant, number, deed):
            yield number


def deed_for(need: Need, actor: Combatant) -> Deed:
    """The name that the actor's next action takes."""
    return Deed(_DEEDS[need], actor.weapon.id) if need in _DEEDS else actor.deed(actor.done)
