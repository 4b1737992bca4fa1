import pytest

from core import commands as c
from core.cards import Major
from core.fight import Need
from core.limits import MAX_COMBATANTS
from core.play import Refusal
from core.sheet import DamageType, Health, Kind, State
from tests.core.positions import AXE, CLUB, DONNA, JACK, PISTOL, RE, Game, duel, someone


def test_a_newcomer_acts_in_the_round_of_arrival_however_fast():
    assert duel().minors(10).do(c.Join((someone("C", at=30),))).rest_of_round() == "CB"


def test_a_character_joins_once_and_with_its_wounds():
    hurt = someone("C", health=Health(lost=3))
    game = Game().do(c.Join((hurt, hurt)), c.Join((someone("C"),)))
    assert [combatant.sheet.pv for combatant in game.fight.combatants] == [5]


def test_copies_are_numbered_on_from_those_present_and_start_unhurt():
    rat = someone("Rat", health=Health(lost=3))
    copies = Game().do(c.Spawn(rat), c.Spawn(rat, 2), c.Spawn(rat)).fight.combatants
    assert [copy.name for copy in copies] == ["Rat", "Rat 2", "Rat 3", "Rat 4"]
    assert len({copy.id for copy in copies}) == 4
    assert {copy.sheet.pv for copy in copies} == {8}


def test_a_fight_has_a_largest_size():
    game = Game().do(c.Spawn(someone("Rat"), MAX_COMBATANTS))
    assert game.refusal(c.Join((someone("A"),))) is Refusal.CROWDED


def test_an_attacker_who_leaves_takes_the_attack_along():
    game = duel(CLUB).minors(RE).do(c.Leave("A"))
    assert (game.actor, game.need) == ("B", Need.ATTACK)


def test_a_hit_on_a_victim_who_leaves_waits_for_another():
    game = duel(CLUB).minors(RE).do(c.Leave("B"), c.Join((someone("C"),)))
    assert game.refusal(c.Draw()) is Refusal.NO_VICTIM
    assert game.do(c.Aim("C"), c.EnterMajor(Major.PAPA)).pv("C") == 6


@pytest.mark.parametrize("owed", [c.Harm("B", 8), c.Locate("B", DamageType.SPECIALE, draw=False)])
def test_whoever_leaves_owes_no_card(owed):
    assert duel().do(owed, c.Leave("B")).fight.pending == ()


def test_whoever_left_cannot_be_named():
    assert duel().do(c.Leave("B")).refusal(c.Harm("B", 1)) is Refusal.NOBODY


def test_an_edit_keeps_the_wounds():
    assert duel().do(c.Harm("B", 3), c.Edit(someone("B", pv=12))).pv("B") == 9


def test_an_edit_can_take_away_the_weapon_in_hand():
    assert duel(AXE, PISTOL).do(c.Wield("A", 1), c.Edit(someone("A", AXE)))["A"].weapon == AXE


def test_someone_fainted_who_becomes_a_morto_is_up():
    game = duel().do(c.Harm("B", 8)).minors(DONNA).do(c.Edit(someone("B", kind=Kind.RECENTE)))
    assert game.health("B").state is State.ACTIVE


def test_refreshing_takes_away_wounds_and_effects():
    game = duel(AXE).minors(JACK, RE).do(c.Harm("A", 20), c.Refresh(("A",)))
    assert (game.health("A"), game["A"].effects) == (Health(), ())
