import pytest

from core import commands as c
from core.cards import Major
from core.events import Fumbled, Wounded
from core.fight import Deed, DeedKind, Need
from core.fumbles import Fumble
from core.play import Refusal
from core.sheet import Kind, State
from tests.core.positions import (
    ASSO,
    AXE,
    CHAINSAW,
    CLUB,
    DONNA,
    HATCHET,
    JACK,
    PISTOL,
    RE,
    SPEAR,
    duel,
    phone,
    someone,
)

ARMS = (PISTOL, CHAINSAW, AXE, SPEAR, CLUB, HATCHET)
ROWS = {
    (ASSO,): ["action_lost"] * 6,
    (2,): ["dropped"] * 6,
    (3, 4): ["shot_in_air"] + ["slip"] * 5,
    (5, 6): ["off_balance"] * 6,
    (7, 8): ["hesitates", "plain_miss", "stuck", "plain_miss", "plain_miss", "plain_miss"],
    (9, 10): ["nose"] * 6,
    (JACK,): ["self_wound"] * 6,
    (DONNA,): ["companion"] * 6,
    (RE,): ["jammed"] * 2 + ["broken"] * 4,
}
LOST = None
# What is asked of the attacker straight after the fumble, and in the next round.
SEQUELS = {
    "action_lost": (Need.ATTACK, Need.ATTACK),
    "dropped": (LOST, Need.PICK_UP),
    "shot_in_air": (LOST, Need.ATTACK),
    "slip": (LOST, Need.ATTACK),
    "off_balance": (Need.ATTACK, Need.ATTACK),
    "hesitates": (LOST, Need.ATTACK),
    "stuck": (Need.UNSTICK, Need.UNSTICK),
    "plain_miss": (Need.ATTACK, Need.ATTACK),
    "nose": (LOST, LOST),
    "self_wound": (Need.MAJOR, Need.ATTACK),
    "companion": (Need.DODGE, Need.ATTACK),
    "jammed": (Need.NO_TEST, Need.NO_TEST),
    "broken": (Need.NO_TEST, Need.NO_TEST),
}


def asked_of_a(game):
    return game.need if game.actor == "A" else LOST


@pytest.mark.parametrize(("rank", "row"), [(r, row) for ranks, row in ROWS.items() for r in ranks])
def test_every_fumble_by_kind_of_weapon(rank, row):
    for weapon, result in zip(ARMS, row, strict=True):
        game = duel(weapon, actions=2).minors(JACK, rank)
        assert game.last(Fumbled).fumble is Fumble(result), weapon.name
        assert (asked_of_a(game), asked_of_a(game.do(c.NewRound()))) == SEQUELS[result]


def test_a_dropped_weapon_costs_the_round_and_an_action_of_the_next():
    game = duel(AXE, actions=3, coordinazione=8).minors(JACK, 2)
    assert game.rest_of_round() == "B"
    game.do(c.Advance(), c.SetActions("A", 2))
    assert game.refusal(c.Draw()) is Refusal.OUT_OF_TURN
    game.do(c.PickUp())
    assert (game.need, game.target, game["A"].done) == (Need.ATTACK, 8 - 3, 1)


@pytest.mark.parametrize(
    ("rank", "deed", "need"),
    [
        (2, DeedKind.PICK_UP, Need.PICK_UP),
        (7, DeedKind.UNSTICK, Need.UNSTICK),
        (2, DeedKind.MOVE, Need.NO_TEST),
        (ASSO, DeedKind.PICK_UP, Need.NO_TEST),
    ],
)
def test_an_action_named_for_recovering_the_weapon_recovers_it(rank, deed, need):
    game = duel(AXE).minors(JACK, rank).do(c.NewRound(), c.NameAction("A", 0, Deed(deed)))
    assert game.need is need


def test_off_balance_costs_two_in_the_next_round_only():
    game = duel(CLUB, actions=2, coordinazione=8).minors(JACK, 5)
    assert game.target == 8 - 3
    game.do(c.NewRound(), c.SetActions("A", 2))
    assert game.target == game.minors(10).target == 8 - 5
    assert game.do(c.NewRound()).target == 8


def test_off_balance_neither_stacks_nor_touches_other_tests():
    game = duel(CLUB, actions=2).minors(JACK, 5, JACK, 6).do(c.NewRound())
    assert (game.target, game.do(c.Harm("A", 8)).target) == (3, 5)


@pytest.mark.parametrize(("rank", "need"), [(9, Need.ATTACK), (10, Need.UNSTICK)])
def test_a_stuck_blade_is_freed_on_forza_plus_one_at_an_action_a_try(rank, need):
    game = duel(AXE, forza=8).minors(JACK, 7).do(c.NewRound()).minors(rank)
    assert game.actor == "B"
    assert game.do(c.NewRound()).need is need


def test_a_blow_on_the_nose_costs_this_round_and_the_next():
    game = duel(CLUB, actions=2).minors(JACK, 9)
    assert game.rest_of_round() == "B"
    assert [game.do(c.Advance()).rest_of_round() for _ in range(2)] == ["B", "AB"]


@pytest.mark.parametrize(("weapon", "works"), [(PISTOL, True), (CHAINSAW, True), (AXE, False)])
def test_a_jam_clears_after_two_whole_rounds_and_a_break_never(weapon, works):
    game = duel(weapon).minors(JACK, RE)
    rounds = [game.do(c.NewRound()).need is Need.ATTACK for _ in range(4)]
    assert rounds == [False, False, works, works]


def test_another_weapon_still_works():
    assert (
        duel(PISTOL, AXE, actions=2).minors(JACK, RE).do(c.Wield("A", AXE.id)).need is Need.ATTACK
    )


def test_a_self_wound_is_halved_down_and_ignores_the_intended_victim():
    game = duel(AXE, forza=8, foe={"kind": Kind.PUTREFATTO}).minors(JACK, JACK)
    game.do(c.EnterMajor(Major.LUNA))
    assert (game.pv("A"), game.health("B").lost) == (8 - 3, 0)


@pytest.mark.parametrize(("rank", "actors"), [(RE, "AB"), (DONNA, "B")])
def test_a_self_wound_keeps_the_round_only_for_the_conscious(rank, actors):
    game = duel(AXE, actions=2, pv=1).minors(JACK, JACK).do(c.EnterMajor(Major.LUNA))
    assert game.minors(rank).rest_of_round() == actors


def test_a_companion_dodges_on_riflessi_minus_two_or_takes_full_damage():
    def stray():
        game = duel(AXE, foe={"kind": Kind.PUTREFATTO}).minors(JACK, DONNA)
        assert game.refusal(c.Draw()) is Refusal.NO_VICTIM
        return game.do(c.Join((someone("C", riflessi=6),)), c.Aim("C"))

    assert stray().minors(4).fight.pending == ()
    game = stray().minors(5).do(c.EnterMajor(Major.LUNA))
    assert (game.pv("C"), game["C"].done, game["A"].victim) == (8 - 6, 0, "B")


def test_a_dodge_suffers_the_companions_own_action_modifier():
    game = duel(AXE, actions=3).minors(JACK, DONNA).do(c.Aim("B"), c.SetActions("B", 2))
    assert game.target == 5 - 2 - 3


def test_on_a_phone_the_companion_says_how_the_dodge_went():
    game = phone(AXE).do(c.SetPrey(Kind.PUTREFATTO)).minors(JACK, DONNA)
    game.do(c.Declare(passed=False), c.EnterMajor(Major.LUNA))
    assert (game.last(Wounded).damage.amount, game.pv("A")) == (6, 8)
    assert game.minors(JACK, DONNA).do(c.Declare(passed=True)).fight.pending == ()


def test_a_morto_that_wounds_itself_takes_its_own_bonus():
    game = duel(AXE, kind=Kind.PUTREFATTO).minors(JACK, JACK).do(c.EnterMajor(Major.DIAVOLO))
    assert (game.health("A").lost, game.health("A").state) == ((6 + 2 + 2) // 2, State.ACTIVE)


def test_a_fumbles_effect_can_be_ignored():
    game = duel(CLUB, actions=2).minors(JACK, 9)
    assert game.do(c.RemoveEffect("A", *game["A"].effects)).rest_of_round() == "AB"
