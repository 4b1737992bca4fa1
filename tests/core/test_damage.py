from dataclasses import replace

import pytest

from core import commands as c
from core.cards import Major
from core.damage import UNCERTAIN, Cell, DamageTable
from core.events import Drew, Reason, Wounded
from core.fight import HouseRules, Need
from core.play import Refusal
from core.sheet import DamageType, Kind, Part, State, Weapon, WeaponKind
from core.terms import Source
from tests.core.positions import (
    ASSO,
    AXE,
    CHAINSAW,
    CLUB,
    FLAMETHROWER,
    HATCHET,
    PISTOL,
    RE,
    duel,
    phone,
    scripted,
)

COLUMNS = [DamageType(name) for name in ("botta", "taglio", "perforazione", "morso", "speciale")]
# A star marks a cell on which the known copies disagree.
TABLE = """
     1 BAGATTO     torso      3  2  2  2  1
     2 PAPESSA     left_leg   2  2  2  2  0
     3 IMPERATRICE left_arm   1  1  1  1  0
     4 IMPERATORE  right_arm  1  1  1  1  0
     5 PAPA        right_leg  2  2  2  2  0
     6 INNAMORATO  torso      2  5* 5  2  3
     7 CARRO       abdomen    2  2  2  3  2
     8 GIUSTIZIA   torso      1  1  2  2  1
     9 EREMITA     torso      1  2  3  2  1
    10 RUOTA       abdomen    3  1  2  3  2
    11 FORZA       right_arm  1  2  2  2  1
    12 APPESO      abdomen    3  1* 1* 3* 1
    13 MORTE       head       4  2  5  3* 3
    14 TEMPERANZA  left_arm   1  2  1  2  1
    15 DIAVOLO     neck       3  6  3  5  3
    16 TORRE       head       0  0  0  0  0
    17 STELLE      abdomen    3  2  3  3  2
    18 LUNA        left_arm   3  4  3  3  1
    19 SOLE        right_arm  3  4  3  3  1
    20 GIUDIZIO    right_leg  4  3  3  2  2*
    21 MONDO       left_leg   4  3  3  2  2*
"""
LINES = [line.split() for line in TABLE.strip().splitlines()]


def dealing(damage_type, damage_class=0):
    return Weapon("thing", WeaponKind.RANGED, damage_type, damage_class)


def amount(game):
    return game.last(Wounded).damage.amount


@pytest.mark.parametrize("line", LINES, ids=lambda line: line[1])
def test_each_major_gives_its_location_and_base_damage(line):
    number, name, part, *cells = line
    major = Major[name]
    assert major == int(number)
    for damage_type, cell in zip(COLUMNS, cells, strict=True):
        game = duel(dealing(damage_type)).hit(major)
        assert game.pv("B") == 8 - int(cell[0]), damage_type
        assert game.last(Wounded).damage.part == part
        assert ((major, damage_type) in UNCERTAIN) == cell.endswith("*")


@pytest.mark.parametrize(
    ("kind", "bonuses"),
    [
        (Kind.PUTREFATTO, [1, 2, 1, 1, 0]),
        (Kind.MUMMIFICATO, [2, 1, 1, 1, 0]),
        *(
            (Kind(name), [0] * 5)
            for name in ("recente", "diabolicus", "inscius", "human", "animal", "snake", "vehicle")
        ),
    ],
)
def test_rotten_and_dried_morti_take_extra_damage(kind, bonuses):
    dealt = [amount(duel(dealing(t), foe={"kind": kind}).hit(Major.BAGATTO)) for t in COLUMNS]
    assert dealt == [base + extra for base, extra in zip([3, 2, 2, 2, 1], bonuses, strict=True)]


def test_damage_adds_card_class_strength_and_morto():
    game = duel(AXE, forza=8, foe={"kind": Kind.PUTREFATTO}).hit(Major.DIAVOLO)
    terms = [(term.source, term.value) for term in game.last(Wounded).damage.terms]
    assert terms == [(Source.CARD, 6), (Source.CLASS, 2), (Source.STRENGTH, 1), (Source.MORTO, 2)]
    assert game.health("B").injury(Part.NECK).damage == 11
    assert game.health("B").state is State.ACTIVE


def test_fire_gains_nothing_against_a_mummificato():
    assert amount(duel(FLAMETHROWER, foe={"kind": Kind.MUMMIFICATO}).hit(Major.MORTE)) == 5


@pytest.mark.parametrize(
    ("weapon", "forza", "modifier"),
    [
        *[(CLUB, 8, 1), (CLUB, 7, 0), (CLUB, 4, 0), (CLUB, 3, -1)],
        *[(PISTOL, 8, 0), (PISTOL, 3, 0), (HATCHET, 8, 0), (CHAINSAW, 8, 0)],
    ],
)
def test_strength_counts_only_in_melee(weapon, forza, modifier):
    assert amount(duel(weapon, forza=forza).hit(Major.PAPA)) == 2 + weapon.damage_class + modifier


def test_bare_hands_are_a_blunt_melee_weapon():
    assert amount(duel(forza=8).hit(Major.MORTE)) == 4 + 1


def test_damage_is_never_negative():
    torch = Weapon("torch", WeaponKind.MELEE, DamageType.SPECIALE)
    assert amount(duel(torch, forza=3).hit(Major.PAPA)) == 0


def test_torre_deals_the_class_alone():
    game = duel(AXE, forza=8, foe={"kind": Kind.PUTREFATTO}).minors(ASSO)
    assert amount(game.do(c.ChooseAsso(bonus=True, draw=False), c.EnterMajor(Major.TORRE))) == 2


@pytest.mark.parametrize(("damage_class", "paralysed"), [(2, False), (3, True), (4, True)])
def test_stelle_paralyse_at_six_piercing_damage(damage_class, paralysed):
    game = duel(replace(PISTOL, damage_class=damage_class)).hit(Major.STELLE)
    assert amount(game) == 3 + damage_class
    assert game.health("B").paralysed is game.last(Wounded).paralyses is paralysed


@pytest.mark.parametrize("behind", [False, True])
def test_other_damage_paralyses_only_from_behind(behind):
    game = duel(dealing(DamageType.BOTTA, 3)).hit(Major.STELLE)
    assert (game.need, game.pv("B")) == (Need.BEHIND, 8)
    game.do(c.ChooseBehind(behind))
    assert (game.pv("B"), game.health("B").paralysed) == (2, behind)


@pytest.mark.parametrize(
    ("damage_class", "foe", "paralysed"),
    [(2, {}, False), (3, {"kind": Kind.VEHICLE}, False), (3, {}, True), (10, {}, False)],
    ids=["light", "no spine", "already paralysed", "lethal"],
)
def test_from_behind_is_not_asked_when_it_changes_nothing(damage_class, foe, paralysed):
    game = duel(dealing(DamageType.BOTTA, damage_class), foe=foe)
    game.do(c.SetParalysed("B", paralysed)).hit(Major.STELLE)
    assert amount(game) == 3 + damage_class


@pytest.mark.parametrize(("damage_type", "most"), list(zip(COLUMNS, [6, 6, 6, 6, 3], strict=True)))
def test_matto_lets_the_attacker_choose_place_and_base(damage_type, most):
    for base in (0, most):
        game = duel(dealing(damage_type, 1)).hit(Major.MATTO).do(c.ChoosePart(Part.NECK))
        assert game.refusal(c.ChooseBase(most + 1)) is Refusal.OUT_OF_RANGE
        assert game.refusal(c.ChooseBase(-1)) is Refusal.OUT_OF_RANGE
        assert game.do(c.ChooseBase(base)).health("B").injury(Part.NECK).damage == base + 1


def test_asso_asks_for_its_choice_before_any_major():
    game = duel(CLUB).minors(ASSO)
    assert game.refusal(c.Draw()) is game.refusal(c.EnterMajor(Major.SOLE)) is Refusal.OUT_OF_TURN


def test_asso_with_one_major_adds_one():
    game = duel(CLUB).minors(ASSO).do(c.ChooseAsso(bonus=True), luck=scripted(majors=[13]))
    assert amount(game) == 4 + 1


@pytest.mark.parametrize(("kept", "dealt"), [(Major.MORTE, 4), (Major.TEMPERANZA, 1)])
def test_asso_with_two_majors_keeps_either_and_adds_nothing(kept, dealt):
    game = duel(CLUB).minors(ASSO).do(c.ChooseAsso(bonus=False), luck=scripted(majors=[13, 13]))
    assert game.fight.front.offered == (Major.MORTE, Major.TEMPERANZA)
    assert game.refusal(c.ChooseAsso(bonus=True)) is Refusal.OUT_OF_TURN
    assert game.refusal(c.EnterMajor(Major.SOLE)) is Refusal.OUT_OF_RANGE
    assert amount(game.do(c.EnterMajor(kept))) == dealt


def test_cartomante_can_pick_a_row_over_the_two_majors():
    game = duel(CLUB).minors(ASSO).do(c.ChooseAsso(bonus=False), luck=scripted(majors=[1, 1]))
    assert amount(game.do(c.EnterMajor(Major.MORTE, chosen=True))) == 4
    assert game.last(Drew).reason is Reason.CHOSEN


def test_only_a_hit_that_was_called_out_can_become_an_asso():
    bonus = c.ChooseAsso(bonus=True, draw=False)
    assert duel(CLUB).minors(RE).refusal(bonus) is Refusal.OUT_OF_TURN
    assert amount(duel(CLUB).do(c.Declare(passed=True), bonus, c.EnterMajor(Major.MORTE))) == 5


def test_a_chosen_row_draws_no_card():
    game = duel(PISTOL).minors(RE).do(c.EnterMajor(Major.MORTE, chosen=True), luck=scripted())
    assert (amount(game), game.last(Drew).reason) == (7, Reason.CHOSEN)


@pytest.mark.parametrize(("major", "part"), [(Major.PAPESSA, Part.TORSO), (Major.MORTE, Part.HEAD)])
def test_limb_hits_land_on_a_snakes_body(major, part):
    game = duel(AXE, foe={"kind": Kind.SNAKE}).hit(major)
    assert game.health("B").injury(part).damage == 4


def test_a_location_can_be_drawn_with_no_test_and_no_action():
    game = duel(forza=9).do(c.Locate("B", DamageType.SPECIALE, 1), luck=scripted(majors=[13]))
    assert (game.health("B").injury(Part.HEAD).damage, game["A"].done) == (4, 0)


def test_a_phone_adds_the_bonus_of_the_morto_it_names():
    game = phone(AXE).do(c.SetPrey(Kind.PUTREFATTO)).hit(Major.PAPA)
    assert (amount(game), game.last(Wounded).victim_id, game.pv("A")) == (6, None, 8)


def test_an_edited_cell_counts_and_leaves_the_others():
    table = DamageTable().edited(Cell(Major.PAPA, DamageType.BOTTA, 7))
    for weapon, dealt in [(CLUB, 7), (AXE, 4)]:
        game = duel(weapon)
        game.rules = HouseRules(table=table)
        assert amount(game.hit(Major.PAPA)) == dealt
    assert table.edited(Cell(Major.PAPA, DamageType.BOTTA, 2)) == DamageTable()
