from dataclasses import replace

import pytest

from core import commands as c
from core.cards import Major
from core.damage import Cell, DamageTable
from core.events import Healed, Wounded
from core.fight import HouseRules, Need
from core.sheet import DamageType, Injury, Kind, Part, State
from tests.core.positions import AXE, CLUB, DONNA, PISTOL, duel, someone


def correct(game, **changes):
    """Correct the first wound of the fight."""
    return game.do(c.Correct(game.all(Wounded)[0], **changes))


def test_an_old_wound_changes_and_later_ones_stay():
    game = duel(CLUB).hit(Major.MORTE).do(c.NewRound(), c.Harm("B", 2, Part.NECK))
    correct(game, amount=1)
    assert game.health("B").injuries == (Injury(Part.HEAD, 1), Injury(Part.NECK, 2))
    assert (game.pv("B"), game.last(Wounded).corrects) == (5, game.all(Wounded)[0].serial)


def test_a_new_victim_brings_its_own_modifiers():
    game = duel(AXE).hit(Major.PAPA).do(c.Join((someone("M", kind=Kind.PUTREFATTO),)))
    correct(game, victim="M")
    assert (game.pv("B"), game.health("M").injuries) == (8, (Injury(Part.RIGHT_LEG, 6),))


@pytest.mark.parametrize(
    ("changes", "injury"),
    [
        ({"major": Major.DIAVOLO}, Injury(Part.NECK, 3)),
        ({"part": Part.HEAD}, Injury(Part.HEAD, 2)),
        ({"major": Major.DIAVOLO, "part": Part.HEAD}, Injury(Part.HEAD, 3)),
        ({"major": Major.DIAVOLO, "amount": 7}, Injury(Part.NECK, 7)),
    ],
)
def test_card_place_and_number_can_each_be_changed(changes, injury):
    assert correct(duel(CLUB).hit(Major.PAPA), **changes).health("B").injuries == (injury,)


def test_a_ruled_number_survives_a_change_of_place():
    game = correct(duel(CLUB).hit(Major.PAPA), amount=6)
    game.do(c.Correct(game.last(Wounded), part=Part.HEAD))
    assert game.health("B").injuries == (Injury(Part.HEAD, 6),)


def test_a_card_keeps_the_worth_it_had_before_the_table_was_edited():
    game = duel(CLUB).hit(Major.PAPA)
    game.rules = HouseRules(table=DamageTable((Cell(Major.PAPA, DamageType.BOTTA, 7),)))
    assert correct(game, part=Part.HEAD).pv("B") == 6


@pytest.mark.parametrize(("amount", "pv"), [(0, 8), (3, 8), (5, 7), (7, 5)])
def test_what_was_healed_stays_healed(amount, pv):
    game = correct(duel().do(c.Harm("B", 5), c.Heal("B", 4)), amount=amount)
    assert game.pv("B") == game.last((Wounded, Healed)).pv == pv


@pytest.mark.parametrize(("amount", "need"), [(3, Need.ATTACK), (9, Need.CHECK)])
def test_a_lighter_wound_takes_back_a_death(amount, need):
    game = correct(duel().do(c.Harm("A", 13)), amount=amount)
    assert (game.health("A").state, game.actor, game.need) == (State.ACTIVE, "A", need)


@pytest.mark.parametrize(
    ("amount", "state"), [(7, State.ACTIVE), (9, State.FAINTED), (13, State.DEAD)]
)
def test_a_faint_changes_only_when_a_threshold_is_crossed(amount, state):
    game = correct(duel().do(c.Harm("B", 8)).minors(DONNA), amount=amount)
    assert (game.health("B").state, game.fight.pending) == (state, ())


def test_a_heavier_wound_asks_for_the_test_it_now_deserves():
    assert correct(duel().do(c.Harm("B", 2)), amount=8).need is Need.CHECK


def test_the_fainting_test_follows_the_wound_to_its_new_victim():
    game = correct(duel().do(c.Harm("B", 8)), victim="A")
    assert [check.who for check in game.fight.pending] == ["A"]


@pytest.mark.parametrize(("amount", "paralysed"), [(5, False), (7, True)])
def test_paralysis_follows_the_corrected_number(amount, paralysed):
    game = duel(replace(PISTOL, damage_class=3)).hit(Major.STELLE)
    assert correct(game, amount=amount).health("B").paralysed is paralysed


def test_the_wound_of_someone_who_left_can_go_to_another():
    assert correct(duel().do(c.Harm("B", 3), c.Leave("B")), victim="A").pv("A") == 5


def test_a_replaced_wound_leaves_the_screen():
    game = correct(duel().do(c.Harm("B", 8)), amount=9)
    assert [e for e in game.fight.shown if isinstance(e, Wounded)] == [game.last(Wounded)]
