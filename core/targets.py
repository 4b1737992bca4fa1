"""The target number of each kind of test."""

from core.effects import EffectKind, Scope
from core.fight import Check, Combatant, Fight, Need
from core.order import Moment, action_modifier
from core.outcomes import Purpose
from core.sheet import FORZA, RIFLESSI, Weapon, WeaponKind
from core.terms import Source, Term, written

DODGE_MODIFIER = -2
UNSTICK_MODIFIER = 1


def target_terms(fight: Fight, who: Combatant, check: Check) -> tuple[Term, ...]:
    return tuple(term for term in all_terms(fight, who, check) if term.name not in check.waived)


def covers(scope: Scope, purpose: Purpose, weapon: Weapon) -> bool:
    if scope is Scope.EVERY_TEST or purpose is not Purpose.ATTACK:
        return scope is Scope.EVERY_TEST
    ranged = weapon.kind in (WeaponKind.FIREARM, WeaponKind.RANGED)
    return scope in (Scope.ATTACKS, Scope.RANGED if ranged else Scope.MELEE)


def all_terms(fight: Fight, who: Combatant, check: Check) -> tuple[Term, ...]:
    """Those that have been waived too."""
    characteristic, skill = check.characteristic, check.skill
    own: list[Term] = []
    match check.purpose:
        case Purpose.ATTACK:
            characteristic, skill = who.weapon.characteristic, who.weapon.skill
            own.append(Term(Source.WEAPON_BONUS, who.weapon.bonus, who.weapon.name))
            # Two such fumbles in one round still leave one loss of balance.
            unbalanced = who.under(EffectKind.OFF_BALANCE, fight.round)[:1]
            own += (Term(Source.OFF_BALANCE, effect.value) for effect in unbalanced)
        case Purpose.FAINT:
            characteristic = FORZA
        case Purpose.DODGE:
            characteristic = RIFLESSI
            own.append(Term(Source.DODGE, DODGE_MODIFIER))
        case Purpose.UNSTICK:
            characteristic = FORZA
            own.append(Term(Source.UNSTICK, UNSTICK_MODIFIER))
    return written(
        Term(Source.CHARACTERISTIC, who.sheet.characteristic(characteristic), characteristic),
        Term(Source.SKILL, who.sheet.skill(skill), skill),
        *own,
        Term(Source.DIFFICULTY, -check.difficulty),
        Term(Source.ACTIONS, action_modifier(who.actions)),
        *(
            Term(Source.MODIFIER, e.value, e.label)
            for e in fight.modifiers_on(who)
            if covers(e.scope, check.purpose, who.weapon)
        ),
    )


def attack_check(who: Combatant) -> Check:
    return Check(who.id, Purpose.ATTACK, difficulty=who.intent.difficulty, waived=who.intent.waived)


def next_check(fight: Fight, now: Moment) -> tuple[Combatant, Check] | None:
    """The test that the next Minor decides, and who takes it."""
    front = fight.front
    if isinstance(front, Check) and now.who:
        return now.who, front
    if front and now.need is Need.DODGE and now.victim:
        return now.victim, Check(now.victim.id, Purpose.DODGE, waived=front.waived)
    if now.need is Need.ATTACK and now.who:
        return now.who, attack_check(now.who)
    if now.need is Need.UNSTICK and now.who:
        return now.who, Check(now.who.id, Purpose.UNSTICK, waived=now.who.intent.waived)
    return None
