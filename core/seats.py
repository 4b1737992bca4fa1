"""What a player at a linked phone may do to the Cartomante's fight."""

from collections.abc import Hashable, Sequence

from core import commands as c
from core.fight import Attack, Check, Combatant, Fight, Need
from core.order import moment
from core.terms import ACTIONS_TERM
from core.veil import Veil

_TESTS = (Need.CHECK, Need.DODGE, Need.UNSTICK)


def _owner(item: Attack | Check) -> str | None:
    if isinstance(item, Check):
        return item.who
    return item.victim if item.need is Need.DODGE and item.victim else item.attacker


def awaited(fight: Fight) -> str | None:
    """Whose card or choice the fight is waiting for."""
    if fight.front:
        return _owner(fight.front)
    who = moment(fight).who
    return who.id if who else None


def cue(fight: Fight, who: Combatant) -> Hashable:
    """What a player's tap answers. The tap is late once this changes.

    It leaves out all that other players can do, so that they never make a tap late.
    """
    own = (item for item in fight.pending if _owner(item) == who.id)
    items = tuple(
        (item.need, item.attacker)
        if isinstance(item, Attack)
        else (item.wound, item.characteristic)
        for item in own
    )
    return fight.id, fight.round, who.done, items


def may_play(fight: Fight, veil: Veil, who: Combatant, commands: Sequence[c.Command]) -> bool:
    """Whether that player may give these commands now, as one step."""
    match commands:
        # A test of the player's own never waits for its card, since it would hold up the table.
        case [c.StartCheck(draw=True) as test] | [c.StartCheck(draw=False) as test, c.EnterMinor()]:
            return test.who == who.id and _is_fair(who, test)
        case [command]:
            return _may_give(fight, veil, who, command)
    return False


def _is_fair(who: Combatant, test: c.StartCheck) -> bool:
    characteristics = [trait.name for trait in who.sheet.characteristics]
    skills = ["", *(trait.name for trait in who.sheet.skills)]
    on_sheet = test.characteristic in characteristics and test.skill in skills
    return on_sheet and test.waived in ((), (ACTIONS_TERM,))


def _may_give(fight: Fight, veil: Veil, who: Combatant, command: c.Command) -> bool:
    need = moment(fight).need
    asked = awaited(fight) == who.id
    testing = need is Need.CHECK or (need is Need.DODGE and moment(fight).victim is not None)
    match command:
        case c.Declare():
            return asked and need in _TESTS
        case c.Waive():
            return asked and need in _TESTS and command.term == ACTIONS_TERM
        case c.Advance():
            return asked and not testing
        case c.Answer() | c.PickUp():
            return asked
        case c.Aim():
            victim = fight.find(command.victim)
            # A blow that went astray cannot be steered once it has found someone.
            astray = isinstance(fight.front, Attack) and fight.front.stray and fight.front.victim
            own = command.who == who.id or (command.who is None and asked and not testing)
            return own and not astray and victim is not None and not veil.hides(victim)
        case c.SetActions():
            return command.who == who.id and not who.done and need is not Need.NEW_ROUND
        case c.NameAction():
            known = not command.deed.weapon or who.sheet.arm(command.deed.weapon) is not None
            return command.who == who.id and command.number >= who.done and known
        case c.Wield() | c.Reload() | c.SetDifficulty() | c.EnterDestino() | c.SetHandSize():
            return command.who == who.id
        case c.DrawDestino():
            return command.who == (who.id,)
    return isinstance(command, c.PlainMinor | c.PlainMajor)
