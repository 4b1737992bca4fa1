from dataclasses import replace

import pytest

from core import commands as c
from core import events
from core.cards import Major, Rank
from core.effects import Lasting
from core.fight import Need
from core.outcomes import Outcome
from core.play import Refusal
from core.sheet import State, Trait
from core.terms import Source
from tests.core.positions import ASSO, CLUB, DONNA, FLAMETHROWER, JACK, PISTOL, RE, duel


@pytest.mark.parametrize(
    ("target", "rank", "outcome", "need"),
    [
        (-1, RE, Outcome.SUCCESS_BUT, Need.MAJOR),
        (-1, ASSO, Outcome.CRITICAL, Need.ASSO),
        (-1, 2, Outcome.FAILURE, Need.ATTACK),
        (13, DONNA, Outcome.FAILURE_BUT, Need.ATTACK),
        (13, JACK, Outcome.FUMBLE, Need.FUMBLE),
        (13, 10, Outcome.SUCCESS, Need.MAJOR),
    ],
)
def test_asso_and_court_cards_ignore_the_target(target, rank, outcome, need):
    game = duel(CLUB, coordinazione=target).minors(rank)
    assert (game.last(events.Tested).outcome, game.need) == (outcome, need)


@pytest.mark.parametrize(("rank", "hits"), [(9, True), (10, False)])
def test_target_adds_characteristic_skill_and_item(rank, hits):
    game = duel(replace(FLAMETHROWER, skill="fire"), coordinazione=6, skills=(Trait("fire", 1),))
    assert game.minors(rank).last(events.Tested).outcome.passed is hits


def test_a_weapon_can_use_an_extra_characteristic():
    assert duel(replace(PISTOL, characteristic="Mira"), extras=(Trait("Mira", 9),)).target == 9


def test_a_test_tells_every_term_of_its_sum():
    game = (
        duel(FLAMETHROWER, actions=2).do(c.SetDifficulty("A", 1), c.AddModifier("A", 4)).minors(2)
    )
    assert [(term.source, term.value) for term in game.last(events.Tested).terms] == [
        (Source.CHARACTERISTIC, 5),
        (Source.WEAPON_BONUS, 2),
        (Source.DIFFICULTY, -1),
        (Source.ACTIONS, -3),
        (Source.MODIFIER, 4),
    ]


@pytest.mark.parametrize("rank", Rank)
def test_other_tests_just_pass_or_fail_and_cost_no_action(rank):
    game = duel(volonta=4).do(c.StartCheck("A", "volonta", draw=False)).minors(rank)
    expected = Outcome.SUCCESS if rank in (ASSO, 2, 3, 4, RE) else Outcome.FAILURE
    assert game.last(events.Tested).outcome is expected
    assert (game.fight.pending, game["A"].done) == ((), 0)


def test_difficulty_lasts_one_test():
    game = duel(actions=2).do(c.SetDifficulty("A", 2))
    assert (game.target, game.minors(10).target) == (0, 2)


def test_difficulty_waits_out_a_fainting_test():
    game = duel().do(c.SetDifficulty("A", 2), c.Harm("A", 8))
    assert (game.target, game.minors(RE).target) == (5, 3)


def test_the_action_modifier_can_be_waived_for_one_test():
    game = duel(actions=2).do(c.Harm("A", 8))
    assert (game.target, game.do(c.Waive(waived=True)).target) == (2, 5)
    assert game.minors(RE).target == 2


def test_an_abandoned_test_takes_its_difficulty_and_waiver_with_it():
    game = duel(actions=2).do(c.StartCheck("A", "karma", draw=False, difficulty=4))
    assert game.do(c.Waive(waived=True)).target == 1
    game.do(c.Advance())
    assert (game.target, game.do(c.Harm("A", 8)).target) == (2, 2)


@pytest.mark.parametrize(
    ("lasting", "targets"),
    [(Lasting.TEST, (4, 2, 5)), (Lasting.ROUND, (4, 4, 5)), (Lasting.UNTIL_REMOVED, (4, 4, 7))],
)
def test_a_modifier_lasts_a_test_a_round_or_until_removed(lasting, targets):
    game = duel(actions=2).do(c.AddModifier("A", 2, "aim", lasting))
    assert (game.target, game.minors(10).target, game.do(c.NewRound()).target) == targets


def test_damage_at_the_table_waits_for_a_victim():
    game = duel(CLUB).do(c.NewRound()).minors(RE)
    assert game.refusal(c.Draw()) is game.refusal(c.EnterMajor(Major.PAPA)) is Refusal.NO_VICTIM
    assert game.do(c.Aim("B"), c.EnterMajor(Major.PAPA)).pv("B") == 6


def test_the_last_victim_is_proposed_again_until_dead():
    game = duel(CLUB, actions=2).minors(10)
    assert game.now.victim.id == "B"
    assert game.do(c.Harm("B", 13)).now.victim is None


def test_an_aim_does_not_pass_to_the_next_attacker():
    game = duel(CLUB).do(c.Harm("A", 13))
    assert (game.actor, game.now.victim) == ("B", None)


def test_an_attack_stays_on_screen_until_the_next_one():
    game = duel(CLUB).hit(Major.PAPA)
    assert [type(e) for e in game.fight.last_results] == [
        events.Tested,
        events.Drew,
        events.Wounded,
    ]
    assert game.minors(10).fight.last_results == (game.last(events.Tested),)


@pytest.mark.parametrize(
    "instead", [c.SetState("A", State.FAINTED), c.ActNow("B"), c.Advance(), c.NewRound()]
)
def test_a_difficulty_reaches_no_other_attack(instead):
    assert duel().do(c.SetDifficulty("A", 3), instead).target == 5


def test_a_free_test_has_no_difficulty_and_the_attack_keeps_its_own():
    game = duel().do(c.SetDifficulty("A", 2), c.StartCheck("A", "karma", draw=False))
    assert (game.target, game.minors(2).target) == (5, 3)


@pytest.mark.parametrize("aside", [c.StartCheck("B", "karma"), c.PlainMinor(), c.Harm("A", 1)])
def test_an_attack_keeps_its_own_cards_whatever_comes_in_between(aside):
    game = duel(CLUB).minors(RE)
    (test,) = game.fight.last_results
    assert test not in game.do(aside).fight.last_results
    first, *rest = game.do(c.EnterMajor(Major.PAPA)).fight.last_results
    assert (first, [type(e) for e in rest]) == (test, [events.Drew, events.Wounded])
