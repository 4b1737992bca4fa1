"""What the Cartomante adds to the rules, and what the fight does to save taps."""

from dataclasses import replace

import pytest

from core import commands as c
from core.cards import Major
from core.effects import EffectKind, Lasting, Scope
from core.events import Omission, Skipped, Wounded
from core.fight import Need, Side
from core.play import Refusal
from core.sheet import Kind
from core.terms import Source, Term
from tests.core.positions import ASSO, AXE, CLUB, JACK, PISTOL, RE, Game, duel, someone

DARKNESS = c.AddSceneModifier(None, -1, "dark", scope=Scope.RANGED)


def test_darkness_on_ranged_attacks_touches_nothing_else():
    pistol = duel(PISTOL, coordinazione=9).do(DARKNESS)
    club = duel(CLUB, coordinazione=7).do(DARKNESS)
    assert (pistol.target, club.target, pistol.do(c.Harm("A", 8)).target) == (8, 7, 5)


@pytest.mark.parametrize(
    ("scope", "targets"),
    [
        (Scope.ATTACKS, (4, 4, 5)),
        (Scope.RANGED, (4, 5, 5)),
        (Scope.MELEE, (5, 4, 5)),
        (Scope.EVERY_TEST, (4, 4, 4)),
    ],
)
def test_a_modifier_counts_only_within_its_scope(scope, targets):
    game = duel(PISTOL, CLUB).do(c.AddModifier("A", -1, scope=scope))
    found = (game.target, game.do(c.Wield("A", CLUB.id)).target, game.do(c.Harm("A", 8)).target)
    assert found == targets


def test_a_modifier_for_one_attack_waits_out_a_fainting_test():
    game = duel().do(c.AddModifier("A", 2, lasting=Lasting.TEST), c.Harm("A", 8))
    assert game.minors(RE).target == 7


def test_a_sides_modifier_reaches_newcomers_and_ends_with_its_round():
    game = duel().do(c.AddSceneModifier(Side.ENEMY, -2, lasting=Lasting.ROUND))
    assert game.target == 5
    assert game.do(c.Spawn(someone("E", at=30))).target == 3
    assert (game.do(c.NewRound()).target, game.fight.modifiers) == (5, ())


def test_any_term_can_be_dropped_for_one_test():
    game = duel(PISTOL, actions=2).do(DARKNESS, c.Waive(True, Term(Source.MODIFIER, -1, "dark")))
    assert (game.target, game.do(c.Waive(True)).target, game.do(c.Waive(False)).target) == (2, 5, 2)
    assert game.minors(10).target == 1


@pytest.mark.parametrize(
    ("kind", "need"),
    [
        (EffectKind.STUCK, Need.UNSTICK),
        (EffectKind.DROPPED, Need.PICK_UP),
        (EffectKind.JAMMED, Need.NO_TEST),
        (EffectKind.BROKEN, Need.NO_TEST),
    ],
)
def test_a_weapons_effect_can_be_given_once_and_mended(kind, need):
    game = duel(AXE).do(c.GiveEffect("A", kind), c.GiveEffect("A", kind))
    (effect,) = game["A"].effects
    assert (game.need, game.do(c.RemoveEffect("A", effect)).need) == (need, Need.ATTACK)


def test_a_round_lost_after_acting_is_the_next_one():
    game = duel().minors(10).do(*(c.GiveEffect(who, EffectKind.ROUND_LOST) for who in "AB"))
    assert (game.rest_of_round(), game.do(c.NewRound()).rest_of_round()) == ("", "B")


def test_the_same_blow_brings_the_second_victims_own_bonus():
    game = duel(AXE).do(c.Join((someone("M", at=0, kind=Kind.PUTREFATTO),))).hit(Major.PAPA)
    game.do(c.HitAlso(game.last(Wounded).serial, "M"))
    assert (game.pv("B"), game.health("M").lost, game["A"].victim) == (4, 6, "B")


def test_two_real_majors_are_both_entered_before_one_is_kept():
    game = duel(AXE).minors(ASSO).do(c.ChooseAsso(False, draw=False), c.EnterMajor(Major.PAPA))
    assert (game.pv("B"), game.refusal(c.EnterMajor(Major.PAPA))) == (8, Refusal.OUT_OF_RANGE)
    assert game.do(c.EnterMajor(Major.LUNA)).fight.front.offered == (Major.PAPA, Major.LUNA)
    assert game.do(c.EnterMajor(Major.LUNA)).pv("B") == 2


def test_a_pack_shares_its_victim_until_one_is_sent_elsewhere():
    morto = someone("M", at=9, kind=Kind.PUTREFATTO)
    game = Game(someone("A", at=0), someone("B", at=0)).do(c.Spawn(morto, 3))

    def victims(*aims):
        found = []
        for aim in aims:
            found.append(game.do(*[c.Aim(aim)] * bool(aim)).now.victim.id)
            game.minors(10)
        game.do(c.NewRound())
        return "".join(found)

    assert [victims("A", "", ""), victims("B", "", ""), victims("", "", "A")] == [
        "AAA",
        "BBB",
        "BBA",
    ]
    assert victims("", "", "") == "BBA"


@pytest.mark.parametrize(
    ("before", "command", "skipped"),
    [
        ((), c.Advance(), [Skipped("A", Omission.ACTION)]),
        ((c.Declare(True),), c.Advance(), [Skipped("A", Omission.ATTACK)]),
        ((c.Harm("B", 8),), c.Advance(), [Skipped("B", Omission.FAINTING_TEST)]),
        (
            (c.Declare(True),),
            c.NewRound(),
            [Skipped("A", Omission.ATTACK), Skipped("B", Omission.REST_OF_ROUND)],
        ),
    ],
)
def test_nothing_is_skipped_in_silence(before, command, skipped):
    assert list(duel().do(*before, command).fight.last_results) == skipped


def test_a_copy_of_a_numbered_copy_has_one_number():
    game = Game().do(
        c.Spawn(someone("Rat"), 2), c.Spawn(someone("Rat 2"), 2), c.Spawn(someone("Unit 7"))
    )
    assert [who.name for who in game.fight.combatants][2:] == ["Rat 3", "Rat 4", "Unit 7"]


@pytest.mark.parametrize("seed", range(20))
def test_one_deal_of_destino_comes_from_one_deck(seed):
    game = Game(*(someone(name, destino_cards=4) for name in "ABCDE"), seed=seed)
    game.do(c.DrawDestino(tuple("ABCDE")), c.SetHandSize("A", 6))
    assert len({card for who in game.fight.combatants for card in who.hand}) == len(Major)


def test_a_card_is_added_to_a_hand_and_the_sheets_number_then_returns():
    game = Game(someone("A", destino_cards=2)).do(c.DrawDestino(("A",)))
    hand = game["A"].hand
    assert game.do(c.SetHandSize("A", 3))["A"].hand[:-1] == hand
    assert len(game.do(c.DrawDestino(("A",)))["A"].hand) == 2


def test_shots_go_down_warn_at_nothing_and_are_reloaded():
    pistol = replace(PISTOL, shots=2)
    game = duel(pistol, actions=4)
    assert [game.minors(10)["A"].sheet.shots_left(pistol) for _ in range(3)] == [1, 0, 0]
    assert game.do(c.Reload("A", pistol.id))["A"].sheet.shots_left(pistol) == 2


def test_a_fumbles_wound_is_known_for_one():
    assert duel(AXE).minors(JACK, JACK).do(c.EnterMajor(Major.PAPA)).last(Wounded).stray
