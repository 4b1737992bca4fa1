"""What a linked phone learns of the Cartomante's rulings, and which it may change."""

from core import commands as c
from core.effects import Scope
from core.fight import Side
from core.order import moment
from core.seats import may_play
from core.targets import next_check, target_terms
from core.terms import Source, Term, total
from core.veil import Veil, personal, public
from tests.core.positions import PISTOL, RE, duel


def seen_by_the_attacker(fight, veil):
    return personal(fight, veil, public(fight, veil), fight.find("A"), asked=True)


def test_a_seat_sums_the_scenes_modifiers_and_never_gets_the_enemies():
    game = duel(PISTOL, coordinazione=9).do(
        c.AddSceneModifier(None, -2, "dark", scope=Scope.RANGED),
        c.AddSceneModifier(Side.ENEMY, 3, "ambush"),
    )
    fight = seen_by_the_attacker(game.fight, Veil())
    assert total(target_terms(fight, *next_check(fight, moment(fight)))) == 7
    assert "ambush" not in repr(fight)


def test_a_test_does_not_name_a_victim_who_is_hidden():
    fight = duel(PISTOL).do(c.SetSide("B", Side.ENEMY), c.Aim("B")).minors(RE).fight
    (test,) = fight.last_results
    (told,) = public(fight, Veil(hides_newcomers=True)).last_results
    assert test.victim
    assert (told.card, told.victim, told.victim_id) == (test.card, "", None)


def test_a_seat_reloads_its_own_weapon_and_drops_no_modifier():
    fight = duel(PISTOL).do(c.StartCheck("A", "karma", draw=False)).fight
    who = fight.find("A")
    commands = {
        c.Reload("A", PISTOL.id): True,
        c.Reload("B", PISTOL.id): False,
        c.Waive(True): True,
        c.Waive(True, Term(Source.MODIFIER, 0, "dark")): False,
    }
    assert {command: may_play(fight, Veil(), who, [command]) for command in commands} == commands
