from dataclasses import replace

import pytest

from core import commands as c
from core.cards import Major
from core.effects import Lasting
from core.events import Noted, Topic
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
    assert (
        duel(AXE, PISTOL).do(c.Wield("A", PISTOL.id), c.Edit(someone("A", AXE)))["A"].weapon == AXE
    )


def test_someone_fainted_who_becomes_a_morto_is_up():
    game = duel().do(c.Harm("B", 8)).minors(DONNA).do(c.Edit(someone("B", kind=Kind.RECENTE)))
    assert game.health("B").state is State.ACTIVE


def test_refreshing_takes_away_wounds_and_effects():
    game = duel(AXE).minors(JACK, RE).do(c.Harm("A", 20), c.Refresh(("A",)))
    assert (game.health("A"), game["A"].effects) == (Health(), ())


def test_coming_back_gives_no_second_action_and_wipes_no_fumble():
    game = duel(AXE).minors(JACK, 5)
    before = game["A"]
    game.do(c.Leave("A"), c.Join((before.sheet,)))
    assert (game["A"], game.actor) == (before, "B")


def test_rounds_pass_for_whoever_is_away():
    game = duel(AXE).minors(JACK, 3)
    game.do(c.Leave("A"), c.NewRound(), c.Join((someone("A"),)))
    assert (game.actor, game["A"].effects) == ("A", ())


def test_deleting_a_weapon_leaves_another_in_hand():
    game = duel(CLUB, AXE, PISTOL).do(c.Wield("A", AXE.id), c.Edit(someone("A", AXE, PISTOL)))
    assert game["A"].weapon == AXE


@pytest.mark.parametrize(("card", "need"), [(RE, Need.NO_TEST), (7, Need.UNSTICK)])
def test_renaming_a_weapon_does_not_mend_it(card, need):
    game = duel(AXE, actions=2).minors(JACK, card)
    game.do(c.Edit(someone("A", replace(AXE, name="bill"), at=20)))
    assert (game.need, [effect.label for effect in game["A"].effects]) == (need, ["bill"])


@pytest.mark.parametrize("card", [RE, 7])
def test_an_effect_goes_with_its_weapon(card):
    game = duel(AXE, actions=2).minors(JACK, card).do(c.Edit(someone("A", CLUB, at=20)))
    assert (game.need, game["A"].effects) == (Need.ATTACK, ())


def test_a_broken_weapon_and_an_endless_modifier_reach_the_next_fight():
    game = duel(AXE, CLUB).do(c.NewRound(), c.AddModifier("A", 2, lasting=Lasting.ROUND))
    game.do(c.AddModifier("A", -1, "limp")).minors(JACK, RE)
    following = Game(game["A"].sheet)
    assert following.need is Need.NO_TEST
    assert following.do(c.Wield("A", CLUB.id)).target == 4


def test_a_fresh_start_leaves_no_test_no_effect_and_a_line_in_the_log():
    game = duel(AXE).minors(JACK, 2).do(c.Harm("A", 8), c.Refresh(("A",)))
    assert (game.pv("A"), game.fight.pending, game["A"].effects) == (8, (), ())
    assert game.log[-1] == Noted(Topic.REFRESHED, "A")


def test_raising_the_pv_ends_the_need_for_a_fainting_test():
    assert duel().do(c.Harm("B", 8), c.Edit(someone("B", pv=12))).fight.pending == ()
