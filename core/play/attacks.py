"""An attack after its test: the Asso's choice, the fumble, the Major and its questions."""

from dataclasses import replace

from core import commands as c
from core import life
from core.cards import Major, Minor
from core.damage import Blow, Damage, assess, injures_spine, strength_modifier
from core.events import Drew, Fumbled, Reason, Topic, Wounded
from core.fight import Attack, Combatant, Need
from core.fumbles import Fumble, aftermath, fumble
from core.limits import MAX_SCORE
from core.order import current, usual_victim
from core.outcomes import Outcome
from core.play.transition import Refusal, RefusedError, Transition, handle, within
from core.play.wounds import inflict
from core.sheet import Weapon, WeaponKind


def remember_victim(change: Transition, attacker_id: str, victim_id: str | None) -> None:
    """A Morto that only followed its pack goes on following it."""
    attacker = change.get(attacker_id)
    usual = usual_victim(change.fight, attacker)
    if usual is None or usual.id != victim_id:
        change.put(replace(attacker, victim=victim_id))


def follow_test(
    change: Transition,
    who: Combatant,
    victim: Combatant | None,
    outcome: Outcome,
    card: Minor | None,
) -> None:
    if victim:
        remember_victim(change, who.id, victim.id)
    blow = Blow(who.weapon, strength_modifier(who.weapon, who.sheet.forza))
    if outcome is Outcome.FUMBLE:
        change.push(Attack(Need.FUMBLE, blow, who.id, jack=card, stray=True))
    elif outcome.passed:
        need = Need.ASSO if outcome is Outcome.CRITICAL else Need.MAJOR
        change.push(Attack(need, blow, who.id, victim.id if victim else None, called=card is None))


def settle_fumble(change: Transition, attack: Attack, card: Minor) -> None:
    who = change.get(attack.attacker)
    result = fumble(card.rank, attack.blow.weapon)
    change.pop()
    change.tell(Fumbled(who.name, card, result))
    for effect in aftermath(result, attack.blow.weapon, change.fight.round):
        change.begin_effect(who.id, effect)
    if result is Fumble.SELF_WOUND:
        blow = replace(attack.blow, halved=True)
        change.push(replace(attack, need=Need.MAJOR, victim=who.id, blow=blow))
    elif result is Fumble.COMPANION:
        change.push(replace(attack, need=Need.DODGE, victim=None))


def settle_dodge(change: Transition, attack: Attack, *, avoided: bool) -> None:
    change.pop()
    if not avoided:
        change.push(replace(attack, need=Need.MAJOR))


def draw_damage(change: Transition, attack: Attack) -> None:
    _require_victim(change, attack)
    cards = change.majors(attack.majors)
    change.tell(Drew(Reason.DAMAGE, _attacker_name(change, attack), cards))
    if attack.majors == 1:
        _proceed(change, attack, replace(attack.blow, major=cards[0]))
    else:
        change.update(replace(attack, need=Need.KEEP, offered=cards))


def _attack(change: Transition, *needs: Need) -> Attack:
    front = change.fight.front
    if not isinstance(front, Attack) or front.need not in needs:
        raise RefusedError(Refusal.OUT_OF_TURN)
    return front


def _attacker_name(change: Transition, attack: Attack) -> str:
    return change.get(attack.attacker).name if attack.attacker else ""


def _require_victim(change: Transition, attack: Attack) -> None:
    if attack.victim is None and not change.fight.solo:
        raise RefusedError(Refusal.NO_VICTIM)


def _can_be_paralysed(victim: Combatant | None, damage: Damage) -> bool:
    if victim is None:
        return True
    after = life.damaged(victim.sheet, damage.amount, None)
    return not (after.health.paralysed or life.is_killed(after))


def _proceed(change: Transition, attack: Attack, blow: Blow) -> None:
    """Ask the next question that matters about a blow with a Major, or else let it land."""
    _require_victim(change, attack)
    victim = change.fight.find(attack.victim)
    kind = change.fight.victim_kind(victim)
    damage = assess(blow, kind, change.rules.table)
    if blow.major is Major.MATTO and blow.base is None:
        change.update(replace(attack, blow=blow, need=Need.BASE if blow.part else Need.PART))
    elif injures_spine(blow, damage, kind) is None and _can_be_paralysed(victim, damage):
        change.update(replace(attack, blow=blow, need=Need.BEHIND))
    else:
        change.pop()
        attacker = change.fight.find(attack.attacker)
        chooser = attacker if victim and not attack.stray else None
        wound = Wounded(
            change.serial(),
            damage,
            attack.victim,
            kind=kind,
            attacker=_attacker_name(change, attack),
            blow=blow,
            attacker_id=chooser.id if chooser else None,
            stray=attack.stray,
        )
        if chooser:
            remember_victim(change, chooser.id, attack.victim)
        inflict(change, wound)


@handle.register
def _choose_asso(command: c.ChooseAsso, change: Transition) -> None:
    attack = _attack(change, Need.ASSO, Need.MAJOR)
    # A hit that was only called out may turn out to have been an Asso.
    if attack.need is Need.MAJOR and not attack.called:
        raise RefusedError(Refusal.OUT_OF_TURN)
    two = attack.need is Need.ASSO and not command.bonus
    blow = replace(attack.blow, asso=command.bonus)
    attack = replace(attack, need=Need.MAJOR, blow=blow, majors=2 if two else 1)
    change.update(attack)
    if command.draw:
        draw_damage(change, attack)


@handle.register
def _enter_major(command: c.EnterMajor, change: Transition) -> None:
    attack = _attack(change, Need.MAJOR, Need.KEEP)
    if attack.need is Need.MAJOR and attack.majors == 2 and not command.chosen:
        _enter_one_of_two(change, attack, command.card)
        return
    if command.chosen or command.card not in attack.offered:
        if attack.offered and not command.chosen:
            raise RefusedError(Refusal.OUT_OF_RANGE)
        reason = Reason.CHOSEN if command.chosen else Reason.DAMAGE
        change.tell(Drew(reason, _attacker_name(change, attack), (command.card,)))
    _proceed(change, attack, replace(attack.blow, major=command.card))


def _enter_one_of_two(change: Transition, attack: Attack, card: Major) -> None:
    _require_victim(change, attack)
    if card in attack.offered:
        raise RefusedError(Refusal.OUT_OF_RANGE)
    offered = (*attack.offered, card)
    if attack.offered:
        change.tell(Drew(Reason.DAMAGE, _attacker_name(change, attack), offered))
    change.update(
        replace(attack, offered=offered, need=Need.KEEP if attack.offered else Need.MAJOR)
    )


@handle.register
def _choose_part(command: c.ChoosePart, change: Transition) -> None:
    attack = _attack(change, Need.PART)
    _proceed(change, attack, replace(attack.blow, part=command.part))


@handle.register
def _choose_base(command: c.ChooseBase, change: Transition) -> None:
    attack = _attack(change, Need.BASE)
    most = change.rules.table.base(Major.MATTO, attack.blow.weapon.damage_type)
    _proceed(change, attack, replace(attack.blow, base=within(command.base, 0, most)))


@handle.register
def _choose_behind(command: c.ChooseBehind, change: Transition) -> None:
    attack = _attack(change, Need.BEHIND)
    _proceed(change, attack, replace(attack.blow, behind=command.behind))


@handle.register
def _aim(command: c.Aim, change: Transition) -> None:
    victim = change.get(command.victim).id
    front = change.fight.front
    if isinstance(front, Attack) and command.who in (None, front.attacker):
        change.update(replace(front, victim=victim))
        return
    slot = current(change.fight)
    if command.who is None and slot is None:
        raise RefusedError(Refusal.OUT_OF_TURN)
    who = slot.combatant if slot and command.who is None else change.get(command.who)
    change.intend(who, replace(who.intent, aim=victim))


@handle.register
def _wield(command: c.Wield, change: Transition) -> None:
    who = change.get(command.who)
    if who.sheet.arm(command.weapon) is None:
        raise RefusedError(Refusal.OUT_OF_RANGE)
    change.put(replace(who, wielding=command.weapon))


@handle.register
def _reload(command: c.Reload, change: Transition) -> None:
    who = change.get(command.who)
    weapon = who.sheet.arm(command.weapon)
    if weapon is None:
        raise RefusedError(Refusal.OUT_OF_RANGE)
    change.put(replace(who, sheet=who.sheet.with_shots_left(weapon, weapon.shots)))
    change.note(Topic.RELOADED, who.name, weapon.name)


@handle.register
def _set_habit(command: c.SetHabit, change: Transition) -> None:
    change.put(replace(change.get(command.who), habit=command.habit))


@handle.register
def _set_prey(command: c.SetPrey, change: Transition) -> None:
    change.fight = replace(change.fight, prey=command.kind)


@handle.register
def _locate(command: c.Locate, change: Transition) -> None:
    damage_class = within(command.damage_class, 0, MAX_SCORE)
    cause = Weapon("", WeaponKind.RANGED, command.damage_type, damage_class)
    attack = Attack(Need.MAJOR, Blow(cause), victim=change.get(command.who).id)
    change.push(attack)
    change.clear_results()
    if command.draw:
        draw_damage(change, attack)
