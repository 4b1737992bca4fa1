"""Wounds landing on combatants, and the Cartomante's say over them."""

from dataclasses import replace

from core import commands as c
from core import life
from core.cards import Major
from core.damage import Blow, Damage, assess, injures_spine, landing
from core.effects import Effect, EffectKind
from core.events import Healed, StateChanged, Topic, Wounded
from core.fight import Check
from core.limits import MAX_SCORE
from core.outcomes import Purpose
from core.play.turn import Refusal, RefusedError, Turn, handle, within
from core.sheet import Character, Health, Kind, Part, State
from core.terms import Source, Term


def set_state(turn: Turn, who: str, state: State) -> None:
    combatant = turn.get(who)
    if combatant.sheet.health.state is state:
        return
    if combatant.sheet.health.state is State.ACTIVE:
        turn.put(replace(combatant, fell=turn.fight.round))
    _set_health(turn, who, replace(combatant.sheet.health, state=state))
    turn.tell(StateChanged(combatant.name, state))
    forget_fainting(turn, who)


def forget_fainting(turn: Turn, who: str) -> None:
    owed = Check(who, Purpose.FAINT)
    turn.fight = replace(turn.fight, pending=tuple(p for p in turn.fight.pending if p != owed))


def _set_health(turn: Turn, who: str, health: Health) -> None:
    combatant = turn.get(who)
    turn.put(replace(combatant, sheet=replace(combatant.sheet, health=health)))


def _add_damage(turn: Turn, who: str, amount: int, part: Part | None) -> Character:
    sheet = life.damaged(turn.get(who).sheet, amount, part)
    _set_health(turn, who, sheet.health)
    return sheet


def _pv(sheet: Character) -> int | None:
    return sheet.pv if sheet.has_pv else None


def inflict(
    turn: Turn,
    victim: str | None,
    kind: Kind | None,
    damage: Damage,
    blow: Blow | None = None,
    attacker: str = "",
) -> None:
    _record(turn, Wounded(turn.serial(), damage, victim, kind=kind, attacker=attacker, blow=blow))
    if victim is not None:
        _suffer(turn, victim, damage.amount)


def _record(turn: Turn, wound: Wounded) -> None:
    """Put a wound on its victim's sheet, and tell it with the PV and paralysis that it leaves."""
    paralyses = bool(wound.blow and injures_spine(wound.blow, wound.damage, wound.kind))
    if wound.victim_id is not None:
        sheet = _add_damage(turn, wound.victim_id, wound.damage.amount, wound.damage.part)
        paralyses = paralyses and not sheet.health.paralysed
        if paralyses:
            _set_health(turn, sheet.id, replace(sheet.health, paralysed=True))
        wound = replace(wound, victim=sheet.name, pv=_pv(sheet))
    turn.tell(replace(wound, paralyses=paralyses))


def _give_back(
    turn: Turn, who: str, amount: int, part: Part | None, *, correction: bool = False
) -> None:
    lost = turn.get(who).sheet.health.lost
    sheet = _add_damage(turn, who, -amount, part)
    turn.tell(Healed(sheet.name, lost - sheet.health.lost, _pv(sheet), part, correction))


def _suffer(turn: Turn, who: str, amount: int) -> None:
    sheet = turn.get(who).sheet
    if amount and life.is_killed(sheet):
        set_state(turn, who, State.DEAD)
    elif life.may_faint(sheet, amount):
        turn.push(Check(who, Purpose.FAINT))


@handle.register
def _harm(command: c.Harm, turn: Turn) -> None:
    kind = turn.get(command.who).sheet.kind
    term = Term(Source.DIRECT, within(command.amount, 0, MAX_SCORE))
    inflict(turn, command.who, kind, Damage((term,), landing(command.part, kind)))


@handle.register
def _heal(command: c.Heal, turn: Turn) -> None:
    before = turn.get(command.who).sheet
    amount = within(command.amount, 0, MAX_SCORE)
    if command.part and not before.has_pv:
        amount = min(amount, before.health.injury(command.part).damage)
    _give_back(turn, command.who, amount, command.part)
    if not life.is_down(turn.get(command.who).sheet):
        forget_fainting(turn, command.who)


@handle.register
def _set_state(command: c.SetState, turn: Turn) -> None:
    who = turn.get(command.who)
    if command.state not in life.states(who.sheet):
        raise RefusedError(Refusal.OUT_OF_RANGE)
    set_state(turn, who.id, command.state)
    now = turn.fight.round
    woken = command.state is State.ACTIVE and who.sheet.health.state is not State.ACTIVE
    # Falling cancelled this round's actions, and getting up does not bring them back.
    if woken and who.fell == now and not who.under(EffectKind.ROUND_LOST, now):
        turn.begin_effect(who.id, Effect(EffectKind.ROUND_LOST, now, now))


@handle.register
def _set_paralysed(command: c.SetParalysed, turn: Turn) -> None:
    who = turn.get(command.who)
    _set_health(turn, who.id, replace(who.sheet.health, paralysed=command.paralysed))
    turn.note(Topic.PARALYSED if command.paralysed else Topic.MOBILE, who.name)


@handle.register
def _sever(command: c.Sever, turn: Turn) -> None:
    who = turn.get(command.who)
    injury = replace(who.sheet.health.injury(command.part), severed=command.severed)
    _set_health(turn, who.id, life.with_injury(who.sheet.health, injury))
    turn.note(Topic.SEVERED if command.severed else Topic.REATTACHED, who.name, command.part)


@handle.register
def _correct(command: c.Correct, turn: Turn) -> None:
    old = command.wound
    wronged = turn.fight.find(old.victim_id)
    new = _corrected(turn, command)
    turn.fight = replace(turn.fight, shown=tuple(e for e in turn.fight.shown if e != old))
    if wronged:
        if old.paralyses:
            _set_health(turn, wronged.id, replace(wronged.sheet.health, paralysed=False))
        _give_back(turn, wronged.id, old.damage.amount, old.damage.part, correction=True)
    _record(turn, new)
    if wronged:
        # What had been healed of the old wound stays healed of the new one.
        healed = min(old.damage.amount - wronged.sheet.health.lost, new.damage.amount)
        if healed > 0 and new.victim_id == wronged.id:
            _give_back(turn, wronged.id, healed, new.damage.part, correction=True)
        _reconsider(turn, wronged.sheet)
    if new.victim_id is not None and new.victim_id != old.victim_id:
        _suffer(turn, new.victim_id, new.damage.amount)


def _corrected(turn: Turn, command: c.Correct) -> Wounded:
    old = command.wound
    victim = command.victim or old.victim_id
    kind = old.kind if victim is None else turn.get(victim).sheet.kind
    blow, damage = old.blow, old.damage
    if blow and command.major is not None:
        if command.major is Major.MATTO:
            raise RefusedError(Refusal.OUT_OF_RANGE)
        blow = replace(blow, major=command.major, base=None, part=command.part)
        damage = assess(blow, kind, turn.rules.table)
    elif blow:
        blow = replace(blow, part=command.part or blow.part)
        # The card is worth what it was worth then, even if the table has been edited since.
        then = replace(blow, base=damage.terms[0].value)
        damage = replace(assess(then, kind, turn.rules.table), ruled=damage.ruled)
    else:
        damage = replace(damage, part=landing(command.part or damage.part, kind))
    if command.amount is not None:
        damage = replace(damage, ruled=within(command.amount, 0, MAX_SCORE))
    return Wounded(turn.serial(), damage, victim, "", kind, old.attacker, blow, corrects=old.serial)


def _reconsider(turn: Turn, before: Character) -> None:
    """Bring a state in line with corrected PV, touching only what a crossed threshold decides."""
    who = before.id
    after = turn.get(who).sheet
    state = after.health.state
    if life.is_killed(after):
        if not life.is_killed(before):
            set_state(turn, who, State.DEAD)
    elif life.is_killed(before) and state is State.DEAD:
        set_state(turn, who, State.ACTIVE)
        _suffer(turn, who, 1)
    elif life.is_down(before) and not life.is_down(after):
        forget_fainting(turn, who)
        if state is State.FAINTED:
            set_state(turn, who, State.ACTIVE)
    elif not life.is_down(before):
        _suffer(turn, who, 1)
