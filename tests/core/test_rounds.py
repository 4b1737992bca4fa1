import pytest

from core import commands as c
from core.cards import Major
from core.effects import Lasting, Scope
from core.events import Noted, Topic
from core.fight import Deed, DeedKind, Need
from core.order import Skip, order, repeats, skipped
from core.play import Refusal
from core.sheet import State
from tests.core.positions import AXE, CLUB, JACK, PISTOL, RE, Game, duel, phone, someone


def trio():
    return Game(someone("C", at=16), someone("B", at=17), someone("A", at=18))


def slots(game):
    return [(slot.combatant.id, slot.risoluzione) for slot in order(game.fight)]


def test_risoluzione_is_volonta_riflessi_and_karma_unless_typed():
    assert someone("A", volonta=3, riflessi=6, karma=8).risoluzione == 17
    assert someone("A", at=0).risoluzione == 0


@pytest.mark.parametrize(("actions", "modifier"), list(enumerate([0, -3, -5, -7, -9, -11, -13], 1)))
def test_several_actions_lower_every_test_of_the_round(actions, modifier):
    game = Game(someone("A", at=15, coordinazione=8)).do(c.SetActions("A", actions))
    assert [at for _, at in slots(game)] == [15, 13, 11, 9, 7, 5, 3][:actions]
    for _ in range(actions):
        assert game.target == 8 + modifier
        game.minors(10)
    assert game.need is Need.NEW_ROUND
    assert game.do(c.Advance()).target == 8


def test_actions_interleave():
    game = trio().do(c.SetActions("A", 2))
    assert slots(game) == [("A", 18), ("B", 17), ("A", 16), ("C", 16)]
    assert game.rest_of_round() == "ABAC"


def test_ties_go_to_riflessi_and_then_to_order_of_entry():
    game = Game(someone("Z", at=9), someone("Y", at=9), someone("X", at=9, riflessi=6))
    assert [game.rest_of_round(), game.do(c.Advance()).rest_of_round()] == ["XZY", "XZY"]


@pytest.mark.parametrize("ruling", [c.SettleTies("C", wins=True), c.SettleTies("A", wins=False)])
def test_a_tie_can_be_settled_by_hand_and_nothing_else_moves(ruling):
    assert trio().do(c.SetActions("A", 2), ruling).rest_of_round() == "ABCA"


def test_someone_can_act_out_of_order_but_not_twice():
    game = trio().do(c.ActNow("C"))
    assert game.rest_of_round() == "CAB"
    assert game.refusal(c.ActNow("C")) is Refusal.OUT_OF_TURN


def test_an_action_with_no_test_still_counts():
    game = duel(actions=2).do(c.NameAction("A", 0, Deed(DeedKind.MOVE)))
    assert (game.need, game.do(c.Advance()).target) == (Need.NO_TEST, 5 - 3)


def test_spent_actions_cannot_be_undeclared():
    assert duel(actions=3).minors(10, 10).refusal(c.SetActions("A", 1)) is Refusal.OUT_OF_RANGE


@pytest.mark.parametrize(("third", "flagged"), [(AXE.id, [2]), (PISTOL.id, [])])
def test_a_third_identical_action_is_flagged_and_allowed(third, flagged):
    game = duel(AXE, PISTOL, actions=3).minors(10, 10).do(c.Wield("A", third)).minors(10)
    assert (list(repeats(game["A"])), game["A"].done) == (flagged, 3)
    assert game.log.count(Noted(Topic.REPEATED, "A")) == len(flagged)


def test_the_skipped_have_a_reason():
    game = trio().minors(JACK, 3).do(c.SetState("B", State.FAINTED), c.SetState("C", State.DEAD))
    reasons = [skipped(game[name], 1) for name in "ABC"]
    assert (reasons, game.need) == ([Skip.ROUND_LOST, Skip.FAINTED, Skip.DEAD], Need.NEW_ROUND)


def test_advancing_drops_a_half_done_attack_and_nothing_more():
    game = duel(CLUB).minors(RE).do(c.Advance())
    assert (game.actor, game.pv("B"), game.fight.pending) == ("B", 8, ())


def test_a_fainting_test_is_still_owed_in_a_new_round():
    assert duel().do(c.Harm("B", 8), c.NewRound()).need is Need.CHECK


def test_a_phones_round_of_one_action_turns_once_its_damage_is_drawn():
    game = phone(CLUB).minors(RE)
    assert game.fight.round == 1
    assert game.do(c.EnterMajor(Major.PAPA)).fight.round == 2
    assert game.fight.last_results[-1].damage.amount == 2


@pytest.mark.parametrize(
    ("lingering", "target"),
    [(c.SetActions("A", 2), 2), (c.AddModifier("A", -1, "", Lasting.ROUND, Scope.EVERY_TEST), 4)],
)
def test_a_phones_round_stays_open_while_something_of_it_still_counts(lingering, target):
    game = phone(CLUB).do(lingering)
    game.minors(*[10] * game["A"].actions)
    assert (game.fight.round, game.need) == (1, Need.NEW_ROUND)
    assert game.do(c.Harm("A", 8)).target == target
    assert (game.minors(RE).fight.round, game.do(c.NewRound()).target) == (1, 5)


@pytest.mark.parametrize("start", [phone, duel])
def test_declaring_actions_after_a_round_is_for_the_next(start):
    game = start(CLUB, actions=3)
    game.rest_of_round()
    game.do(c.SetActions("A", 2))
    assert (game.fight.round, game["A"].actions, game["A"].done) == (2, 2, 0)


def test_a_new_fight_keeps_the_wounds_and_what_lasts():
    game = phone(AXE, CLUB).minors(JACK, RE).do(c.Wield("A", CLUB.id)).minors(JACK, 5)
    game.do(c.Harm("A", 3), c.Restart())
    assert (game.fight.round, game.pv("A"), game.target) == (1, 5, 5)
    assert game["A"].disarmed(AXE)


@pytest.mark.parametrize("test", [c.Harm("A", 8), c.StartCheck("A", "karma", draw=False)])
def test_on_a_phone_a_test_after_the_last_action_belongs_to_that_round(test):
    assert phone(CLUB, actions=2).minors(10, 10).do(test).target == 5 - 3


def test_a_phone_sits_out_a_lost_round_with_one_tap():
    game = phone(CLUB).minors(JACK, 9)
    assert (game.fight.round, game.need) == (2, Need.NEW_ROUND)
    assert (game.do(c.Advance()).fight.round, game.need) == (3, Need.ATTACK)


def test_a_phone_counts_down_a_jam_and_a_loss_of_balance():
    game = phone(PISTOL).minors(JACK, RE)
    needs = [game.need, game.do(c.Advance()).need, game.do(c.Advance()).need]
    assert needs == [Need.NO_TEST, Need.NO_TEST, Need.ATTACK]
    assert (game.minors(JACK, 5).target, game.minors(10).target) == (3, 5)
