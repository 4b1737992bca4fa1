import pytest

from core import commands as c
from core.cards import Major
from core.events import Healed
from core.fight import Need
from core.play import Refusal
from core.sheet import MORTI, Health, Injury, Kind, Part, State
from tests.core.positions import ASSO, CLUB, DONNA, JACK, RE, duel, someone


def test_pv_are_the_higher_of_eight_and_forza_unless_typed():
    assert [someone("A", forza=forza).pv for forza in (3, 8, 10)] == [8, 8, 10]
    assert someone("A", forza=10, pv=4).pv == 4


def test_each_real_wound_at_zero_pv_asks_for_a_test_until_death():
    game = duel(forza=5, pv=1)
    assert game.do(c.Harm("A", 1)).need is Need.CHECK
    assert game.minors(5).do(c.Harm("A", 0)).need is Need.ATTACK
    assert game.do(c.Harm("A", 2)).need is Need.CHECK
    game.minors(5).do(c.Harm("A", 3))
    assert (game.pv("A"), game.health("A").state, game.fight.pending) == (-5, State.DEAD, ())


@pytest.mark.parametrize(
    ("amount", "owed", "dead"), [(7, 0, False), (8, 1, False), (12, 1, False), (13, 0, True)]
)
def test_the_thresholds_are_zero_and_minus_forza(amount, owed, dead):
    game = duel().do(c.Harm("B", amount))
    assert (len(game.fight.pending), game.health("B").state is State.DEAD) == (owed, dead)


def test_a_hit_for_nothing_asks_for_no_test_at_zero_pv():
    game = duel(CLUB, forza=3, foe={"pv": 0}).hit(Major.IMPERATORE)
    assert (game.pv("B"), game.fight.pending) == (0, ())


@pytest.mark.parametrize(
    ("rank", "faints"),
    [(ASSO, False), (7, False), (8, True), (JACK, True), (DONNA, True), (RE, False)],
)
def test_failing_on_forza_is_fainting_and_never_a_fumble(rank, faints):
    game = duel(forza=7).do(c.Harm("A", 8)).minors(rank)
    assert (game.health("A").state is State.FAINTED, game.fight.pending) == (faints, ())
    assert game.rest_of_round() == ("B" if faints else "AB")


def test_two_wounds_owe_two_tests_unless_the_first_fails():
    wounds = (c.Harm("B", 8), c.Harm("B", 1))
    assert duel().do(*wounds).minors(RE).need is Need.CHECK
    assert duel().do(*wounds).minors(DONNA).need is Need.ATTACK


def test_the_fainted_take_no_more_tests_but_can_die():
    game = duel().do(c.Harm("B", 8)).minors(DONNA).do(c.Harm("B", 1))
    assert game.fight.pending == ()
    assert game.do(c.Harm("B", 4)).health("B").state is State.DEAD


def test_healing_stops_at_full_pv_and_wakes_nobody():
    game = duel().do(c.Harm("B", 9, Part.HEAD)).minors(DONNA).do(c.Heal("B", 20))
    assert (game.last(Healed).amount, game.health("B")) == (9, Health(state=State.FAINTED))


@pytest.mark.parametrize("rescue", [c.Heal("B", 1), c.Edit(someone("B", pv=9)), c.Refresh(("B",))])
def test_no_fainting_test_is_owed_above_zero_pv(rescue):
    assert duel().do(c.Harm("B", 8), rescue).fight.pending == ()


def test_waking_does_not_bring_back_the_round_of_the_fall():
    faint, wake = c.SetState("A", State.FAINTED), c.SetState("A", State.ACTIVE)
    assert duel().do(faint, wake).rest_of_round() == "B"
    assert duel().do(faint, c.NewRound(), wake).rest_of_round() == "AB"


@pytest.mark.parametrize("kind", [*MORTI, Kind.VEHICLE])
def test_morti_and_vehicles_stop_only_when_the_cartomante_says(kind):
    game = duel(kind=kind).do(c.Harm("A", 99, Part.HEAD), c.Sever("A", Part.HEAD))
    assert (game.actor, game.need) == ("A", Need.ATTACK)
    assert game.health("A").injuries == (Injury(Part.HEAD, 99, severed=True),)
    assert game.refusal(c.SetState("A", State.FAINTED)) is Refusal.OUT_OF_RANGE
    assert game.do(c.SetState("A", State.DESTROYED)).actor == "B"


def test_mending_one_part_of_a_morto_leaves_the_others():
    game = duel(kind=Kind.INSCIUS).do(c.Harm("A", 2, Part.HEAD), c.Harm("A", 3, Part.NECK))
    assert game.do(c.Heal("A", 9, Part.HEAD)).health("A").injuries == (Injury(Part.NECK, 3),)
