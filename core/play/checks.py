"""Tests: the Minor against a target, and what follows from each kind."""

from dataclasses import replace

from core import commands as c
from core.cards import Minor
from core.events import Tested
from core.fight import Attack, Check, Combatant, Habit, Need
from core.happenings import FaintingTest
from core.limits import MAX_SCORE
from core.order import deed_for, moment
from core.outcomes import Purpose, judge, plain
from core.play import attacks
from core.play.rounds import free_weapon, spend_action
from core.play.transition import Refusal, RefusedError, Transition, handle, within
from core.play.wounds import undergo
from core.targets import covers, next_check, target_terms
from core.terms import total


@handle.register
def _draw(_: c.Draw, change: Transition) -> None:
    front = change.fight.front
    if isinstance(front, Attack) and front.need is Need.MAJOR:
        attacks.draw_damage(change, front)
    else:
        _play_minor(change, None)


@handle.register
def _enter_minor(command: c.EnterMinor, change: Transition) -> None:
    _play_minor(change, command.card)


def _play_minor(change: Transition, card: Minor | None) -> None:
    front = change.fight.front
    if isinstance(front, Attack) and front.need is Need.FUMBLE:
        attacks.settle_fumble(change, front, card or change.minor(beside=front.jack))
    else:
        _test(change, card)


@handle.register
def _declare(command: c.Declare, change: Transition) -> None:
    front = change.fight.front
    if isinstance(front, Attack) and front.need is Need.DODGE and change.fight.solo:
        # The companion is on someone else's phone, and says how it went.
        change.tell(Tested("", Purpose.DODGE, (), plain(command.passed)))
        attacks.settle_dodge(change, front, avoided=command.passed)
    else:
        _test(change, command.passed)


def _test(change: Transition, given: Minor | bool | None) -> None:
    """Take the test at hand with a real card, a declared outcome, or else a draw."""
    fight = change.fight
    now = moment(fight)
    found = next_check(fight, now)
    if found is None:
        raise RefusedError(Refusal.NO_VICTIM if now.need is Need.DODGE else Refusal.OUT_OF_TURN)
    who, check = found
    terms = target_terms(fight, who, check)
    if isinstance(given, bool):
        card, outcome = None, plain(given)
    else:
        card = given or change.minor()
        outcome = judge(card.rank, total(terms), check.purpose)
    armed = check.purpose in (Purpose.ATTACK, Purpose.UNSTICK)
    test = Tested(who.name, check.purpose, terms, outcome, card, who_id=who.id)
    if armed:
        test = replace(test, weapon=who.weapon.name)
    if check.purpose is Purpose.ATTACK:
        _note_attack(change, who, given)
        if now.victim:
            test = replace(test, victim=now.victim.name, victim_id=now.victim.id)
    change.tell(test)

    for effect in who.effects:
        if (
            effect.once
            and effect.applies(fight.round)
            and covers(effect.scope, check.purpose, who.weapon)
        ):
            change.end_effect(who.id, effect)
    if armed:
        spend_action(change, who.id, deed_for(now.need, who))

    if isinstance(fight.front, Attack):
        attacks.settle_dodge(change, fight.front, avoided=outcome.passed)
    elif check.purpose is Purpose.ATTACK:
        attacks.follow_test(change, who, now.victim, outcome, card)
    elif check.purpose is Purpose.UNSTICK:
        if outcome.passed:
            free_weapon(change, who)
    else:
        change.pop()
        if check.purpose is Purpose.FAINT:
            undergo(change, who.id, FaintingTest(check.wound, outcome.passed))


def _note_attack(change: Transition, who: Combatant, given: Minor | bool | None) -> None:
    """It spends a shot, and shows how this attacker's cards usually come."""
    left = who.sheet.shots_left(who.weapon)
    sheet = who.sheet if left is None else who.sheet.with_shots_left(who.weapon, left - 1)
    habit = Habit.CALLED if isinstance(given, bool) else Habit.REAL if given else Habit.DRAWN
    change.put(replace(who, sheet=sheet, habit=habit))


@handle.register
def _start_check(command: c.StartCheck, change: Transition) -> None:
    who = change.get(command.who)
    difficulty = within(command.difficulty, -MAX_SCORE, MAX_SCORE)
    traits = (command.characteristic, command.skill)
    change.push(Check(who.id, Purpose.FREE, *traits, difficulty, command.waived))
    change.clear_results()
    if command.draw:
        _test(change, None)


@handle.register
def _set_difficulty(command: c.SetDifficulty, change: Transition) -> None:
    who = change.get(command.who)
    difficulty = within(command.difficulty, -MAX_SCORE, MAX_SCORE)
    change.intend(who, replace(who.intent, difficulty=difficulty))


@handle.register
def _waive(command: c.Waive, change: Transition) -> None:
    front, found = change.fight.front, next_check(change.fight, moment(change.fight))
    if found is None:
        raise RefusedError(Refusal.OUT_OF_TURN)
    (who, check), name = found, command.term.name
    waived = tuple(other for other in check.waived if other != name) + (name,) * command.waived
    if front:
        change.update(replace(front, waived=waived))
    else:
        change.intend(who, replace(who.intent, waived=waived))
