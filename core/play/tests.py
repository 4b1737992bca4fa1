"""Tests: the Minor against a target, and what follows from each kind."""

from dataclasses import replace

from core import commands as c
from core.cards import Minor
from core.events import Tested
from core.fight import Attack, Check, Need
from core.limits import MAX_SCORE
from core.order import deed_for, moment
from core.outcomes import Purpose, judge, plain
from core.play import attacks
from core.play.rounds import catch_up, free_weapon, spend_action
from core.play.turn import Refusal, RefusedError, Turn, handle, within
from core.play.wounds import set_state
from core.sheet import State
from core.targets import has_difficulty, next_check, target_terms
from core.terms import total


@handle.register
def _draw(_: c.Draw, turn: Turn) -> None:
    front = turn.fight.front
    if isinstance(front, Attack) and front.need is Need.MAJOR:
        attacks.draw_damage(turn, front)
    else:
        _play_minor(turn, None)


@handle.register
def _enter_minor(command: c.EnterMinor, turn: Turn) -> None:
    _play_minor(turn, command.card)


def _play_minor(turn: Turn, card: Minor | None) -> None:
    front = turn.fight.front
    if isinstance(front, Attack) and front.need is Need.FUMBLE:
        attacks.settle_fumble(turn, front, card or turn.minor(beside=front.jack))
    else:
        _test(turn, card)


@handle.register
def _declare(command: c.Declare, turn: Turn) -> None:
    front = turn.fight.front
    if isinstance(front, Attack) and front.need is Need.DODGE and turn.fight.solo:
        # The companion is on someone else's phone, and says how it went.
        turn.tell(Tested("", Purpose.DODGE, (), plain(command.passed)))
        attacks.settle_dodge(turn, front, avoided=command.passed)
    else:
        _test(turn, command.passed)


def _test(turn: Turn, given: Minor | bool | None) -> None:
    """Take the test at hand with a real card, a declared outcome, or else a draw."""
    catch_up(turn)
    fight = turn.fight
    now = moment(fight)
    found = next_check(fight, now)
    if found is None:
        raise RefusedError(Refusal.NO_VICTIM if now.need is Need.DODGE else Refusal.OUT_OF_TURN)
    who, check = found
    terms = target_terms(fight, who, check)
    if isinstance(given, bool):
        card, outcome = None, plain(given)
    else:
        card = given or turn.minor()
        outcome = judge(card.rank, total(terms), check.purpose)
    armed = check.purpose in (Purpose.ATTACK, Purpose.UNSTICK)
    turn.tell(
        Tested(who.name, check.purpose, terms, outcome, card, who.weapon.name if armed else "")
    )

    for effect in who.effects:
        if effect.once and effect.applies(fight.round):
            turn.end_effect(who.id, effect)
    difficulty = 0 if has_difficulty(check.purpose) else fight.difficulty
    turn.fight = replace(turn.fight, difficulty=difficulty, waived=False)
    if armed:
        spend_action(turn, who.id, deed_for(now.need, who))

    if isinstance(fight.front, Attack):
        attacks.settle_dodge(turn, fight.front, avoided=outcome.passed)
    elif check.purpose is Purpose.ATTACK:
        attacks.follow_test(turn, who, now.victim, outcome, card)
    elif check.purpose is Purpose.UNSTICK:
        if outcome.passed:
            free_weapon(turn, who)
    else:
        turn.pop()
        if check.purpose is Purpose.FAINT and not outcome.passed and who.sheet.has_pv:
            set_state(turn, who.id, State.FAINTED)


@handle.register
def _start_check(command: c.StartCheck, turn: Turn) -> None:
    who = turn.get(command.who)
    turn.push(Check(who.id, Purpose.FREE, command.characteristic, command.skill))
    turn.fight = replace(turn.fight, shown=())
    if command.draw:
        _test(turn, None)


@handle.register
def _set_difficulty(command: c.SetDifficulty, turn: Turn) -> None:
    turn.fight = replace(turn.fight, difficulty=within(command.difficulty, -MAX_SCORE, MAX_SCORE))


@handle.register
def _waive(command: c.Waive, turn: Turn) -> None:
    turn.fight = replace(turn.fight, waived=command.waived)
