"""An attack after its test: the Asso's choice, the fumble, the Major and its questions."""

from dataclasses import replace

from core import commands as c
from core import life
from core.cards import Major, Minor
from core.damage import Blow, Damage, assess, injures_spine, strength_modifier
from core.events import Drew, Fumbled, Reason
from core.fight import Attack, Combatant, Need
from core.fumbles import Fumble, aftermath, fumble
from core.limits import MAX_SCORE
from core.outcomes import Outcome
from core.play.turn import Refusal, RefusedError, Turn, handle, within
from core.play.wounds import inflict
from core.sheet import Weapon, WeaponKind


def follow_test(
    turn: Turn, who: Combatant, victim: Combatant | None, outcome: Outcome, card: Minor | None
) -> None:
    if victim:
        turn.put(replace(turn.get(who.id), victim=victim.id))
    blow = Blow(who.weapon, strength_modifier(who.weapon, who.sheet.forza))
    if outcome is Outcome.FUMBLE:
        turn.push(Attack(Need.FUMBLE, blow, who.id, jack=card, stray=True))
    elif outcome.passed:
        need = Need.ASSO if outcome is Outcome.CRITICAL else Need.MAJOR
        turn.push(Attack(need, blow, who.id, victim.id if victim else None, called=card is None))


def settle_fumble(turn: Turn, attack: Attack, card: Minor) -> None:
    who = turn.get(attack.attacker)
    result = fumble(card.rank, attack.blow.weapon)
    turn.pop()
    turn.tell(Fumbled(who.name, card, result))
    for effect in aftermath(result, attack.blow.weapon, turn.fight.round):
        turn.begin_effect(who.id, effect)
    if result is Fumble.SELF_WOUND:
        blow = replace(attack.blow, halved=True)
        turn.push(replace(attack, need=Need.MAJOR, victim=who.id, blow=blow))
    elif result is Fumble.COMPANION:
        turn.push(replace(attack, need=Need.DODGE, victim=None))


def settle_dodge(turn: Turn, attack: Attack, *, avoided: bool) -> None:
    turn.pop()
    if not avoided:
        turn.push(replace(attack, need=Need.MAJOR))


def draw_damage(turn: Turn, attack: Attack) -> None:
    _require_victim(turn, attack)
    cards = turn.majors(attack.majors)
    turn.tell(Drew(Reason.DAMAGE, _attacker_name(turn, attack), cards))
    if attack.majors == 1:
        _proceed(turn, attack, replace(attack.blow, major=cards[0]))
    else:
        _update(turn, replace(attack, need=Need.KEEP, offered=cards))


def _attack(turn: Turn, *needs: Need) -> Attack:
    front = turn.fight.front
    if not isinstance(front, Attack) or front.need not in needs:
        raise RefusedError(Refusal.OUT_OF_TURN)
    return front


def _update(turn: Turn, attack: Attack) -> None:
    turn.pop()
    turn.push(attack)


def _attacker_name(turn: Turn, attack: Attack) -> str:
    return turn.get(attack.attacker).name if attack.attacker else ""


def _require_victim(turn: Turn, attack: Attack) -> None:
    if attack.victim is None and not turn.fight.solo:
        raise RefusedError(Refusal.NO_VICTIM)


def _can_be_paralysed(victim: Combatant | None, damage: Damage) -> bool:
    if victim is None:
        return True
    after = life.damaged(victim.sheet, damage.amount, None)
    return not (after.health.paralysed or life.is_killed(after))


def _proceed(turn: Turn, attack: Attack, blow: Blow) -> None:
    """Ask the next question that matters about a blow with a Major, or else let it land."""
    _require_victim(turn, attack)
    victim = turn.fight.find(attack.victim)
    kind = victim.sheet.kind if victim else None if attack.stray else turn.fight.prey
    damage = assess(blow, kind, turn.rules.table)
    if blow.major is Major.MATTO and blow.base is None:
        _update(turn, replace(attack, blow=blow, need=Need.BASE if blow.part else Need.PART))
    elif injures_spine(blow, damage, kind) is None and _can_be_paralysed(victim, damage):
        _update(turn, replace(attack, blow=blow, need=Need.BEHIND))
    else:
        turn.pop()
        if victim and attack.attacker and not attack.stray:
            turn.put(replace(turn.get(attack.attacker), victim=victim.id))
        inflict(turn, attack.victim, kind, damage, blow, _attacker_name(turn, attack))


@handle.register
def _choose_asso(command: c.ChooseAsso, turn: Turn) -> None:
    attack = _attack(turn, Need.ASSO, Need.MAJOR)
    # A hit that was only called out may turn out to have been an Asso.
    if attack.need is Need.MAJOR and not attack.called:
        raise RefusedError(Refusal.OUT_OF_TURN)
    two = attack.need is Need.ASSO and not command.bonus
    blow = replace(attack.blow, asso=command.bonus)
    attack = replace(attack, need=Need.MAJOR, blow=blow, majors=2 if two else 1)
    _update(turn, attack)
    if command.draw:
        draw_damage(turn, attack)


@handle.register
def _enter_major(command: c.EnterMajor, turn: Turn) -> None:
    attack = _attack(turn, Need.MAJOR, Need.KEEP)
    if command.card not in attack.offered:
        if attack.offered and not command.chosen:
            raise RefusedError(Refusal.OUT_OF_RANGE)
        reason = Reason.CHOSEN if command.chosen else Reason.DAMAGE
        turn.tell(Drew(reason, _attacker_name(turn, attack), (command.card,)))
    _proceed(turn, attack, replace(attack.blow, major=command.card))


@handle.register
def _choose_part(command: c.ChoosePart, turn: Turn) -> None:
    attack = _attack(turn, Need.PART)
    _proceed(turn, attack, replace(attack.blow, part=command.part))


@handle.register
def _choose_base(command: c.ChooseBase, turn: Turn) -> None:
    attack = _attack(turn, Need.BASE)
    most = turn.rules.table.base(Major.MATTO, attack.blow.weapon.damage_type)
    _proceed(turn, attack, replace(attack.blow, base=within(command.base, 0, most)))


@handle.register
def _choose_behind(command: c.ChooseBehind, turn: Turn) -> None:
    attack = _attack(turn, Need.BEHIND)
    _proceed(turn, attack, replace(attack.blow, behind=command.behind))


@handle.register
def _aim(command: c.Aim, turn: Turn) -> None:
    victim = turn.get(command.victim).id
    front = turn.fight.front
    if isinstance(front, Attack):
        _update(turn, replace(front, victim=victim))
    else:
        turn.fight = replace(turn.fight, aim=victim)


@handle.register
def _wield(command: c.Wield, turn: Turn) -> None:
    who = turn.get(command.who)
    turn.put(replace(who, wielding=within(command.weapon, 0, len(who.sheet.arms) - 1)))


@handle.register
def _set_prey(command: c.SetPrey, turn: Turn) -> None:
    turn.fight = replace(turn.fight, prey=command.kind)


@handle.register
def _locate(command: c.Locate, turn: Turn) -> None:
    damage_class = within(command.damage_class, 0, MAX_SCORE)
    cause = Weapon("", WeaponKind.RANGED, command.damage_type, damage_class)
    attack = Attack(Need.MAJOR, Blow(cause), victim=turn.get(command.who).id)
    turn.push(attack)
    turn.fight = replace(turn.fight, shown=())
    if command.draw:
        draw_damage(turn, attack)
