"""The target number of each kind of test."""

from core.effects import EffectKind
from core.fight import Check, Combatant, Fight, Need
from core.order import Moment, action_modifier
from core.outcomes import Purpose
from core.sheet import FORZA, RIFLESSI
from core.terms import Source, Term, written

DODGE_MODIFIER = -2
UNSTICK_MODIFIER = 1


def target_terms(fight: Fight, who: Combatant, check: Check) -> tuple[Term, ...]:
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
    waived = fight.waived and check.purpose is not Purpose.ATTACK
    return written(
        Term(Source.CHARACTERISTIC, who.sheet.characteristic(characteristic), characteristic),
        Term(Source.SKILL, who.sheet.skill(skill), skill),
        *own,
        Term(Source.DIFFICULTY, -fight.difficulty if has_difficulty(check.purpose) else 0),
        Term(Source.ACTIONS, 0 if waived else action_modifier(who.actions)),
        *(
            Term(Source.MODIFIER, e.value, e.label)
            for e in who.under(EffectKind.MODIFIER, fight.round)
        ),
    )


def has_difficulty(purpose: Purpose) -> bool:
    """Difficulty is set for what someone chooses to do, not for a test that interrupts it."""
    return purpose in (Purpose.ATTACK, Purpose.FREE)


def next_check(fight: Fight, now: Moment) -> tuple[Combatant, Check] | None:
    """The test that the next Minor decides, and who takes it."""
    front = fight.front
    if isinstance(front, Check) and now.who:
        return now.who, front
    if now.need is Need.DODGE and now.victim:
        return now.victim, Check(now.victim.id, Purpose.DODGE)
    if now.need is Need.ATTACK and now.who:
        return now.who, Check(now.who.id, Purpose.ATTACK)
    if now.need is Need.UNSTICK and now.who:
        return now.who, Check(now.who.id, Purpose.UNSTICK)
    return None
