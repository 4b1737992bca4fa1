import random
from dataclasses import replace

import pytest

from core import commands as c
from core.cards import Major
from core.damage import Cell, DamageTable
from core.events import Revised, Wounded
from core.fight import HouseRules, Need
from core.play import Refusal
from core.sheet import DamageType, Health, Injury, Kind, Part, State
from tests.core.positions import AXE, CLUB, DONNA, PISTOL, Game, duel, someone


def correct(game, **changes):
    """Correct the first wound of the fight."""
    return game.do(c.Correct(game.all(Wounded)[0].serial, **changes))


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
    game.do(c.Correct(game.last(Wounded).serial, part=Part.HEAD))
    assert game.health("B").injuries == (Injury(Part.HEAD, 6),)


def test_a_card_keeps_the_worth_it_had_before_the_table_was_edited():
    game = duel(CLUB).hit(Major.PAPA)
    game.rules = HouseRules(table=DamageTable((Cell(Major.PAPA, DamageType.BOTTA, 7),)))
    assert correct(game, part=Part.HEAD).pv("B") == 6


@pytest.mark.parametrize(("amount", "pv"), [(0, 8), (3, 8), (5, 7), (7, 5)])
def test_what_was_healed_stays_healed(amount, pv):
    game = correct(duel().do(c.Harm("B", 5), c.Heal("B", 4)), amount=amount)
    assert game.pv("B") == game.last(Wounded).pv == pv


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
    assert [e for e in game.fight.last_results if isinstance(e, Wounded)] == [game.last(Wounded)]


ARM, HEAD = Part.LEFT_ARM, Part.HEAD


@pytest.mark.parametrize(
    ("changes", "pv"),
    [({"amount": 2}, 4), ({"part": Part.NECK}, 4), ({"victim": "A"}, 4), ({"amount": 7}, 2)],
)
def test_a_healed_wound_takes_nothing_from_a_later_one(changes, pv):
    game = correct(duel().do(c.Harm("B", 5, ARM), c.Heal("B", 5), c.Harm("B", 4, HEAD)), **changes)
    assert game.pv("B") == pv
    assert (game.health("B").injuries == (Injury(HEAD, 4),)) is (pv == 4)


def test_a_wound_from_before_a_fresh_start_takes_nothing_from_a_later_one():
    game = duel().do(c.Harm("B", 5), c.Refresh(("A", "B")), c.Harm("B", 2))
    assert (correct(game, victim="A").pv("B"), game.pv("A")) == (6, 8)


STANDING_AT_0 = (c.Harm("B", 8), c.Declare(True))
UNCONSCIOUS_AT_0 = (c.Harm("B", 8), c.Declare(False))


@pytest.mark.parametrize(
    ("before", "amount", "after", "pv", "state"),
    [
        (STANDING_AT_0, 1, [c.Declare(False)], 0, State.ACTIVE),
        (STANDING_AT_0, 1, [], 0, State.ACTIVE),
        (UNCONSCIOUS_AT_0, 5, [], 0, State.FAINTED),
        ((*UNCONSCIOUS_AT_0, c.Heal("B", 2)), 3, [], 2, State.FAINTED),
        ((), 5, [c.Leave("B")], 8, State.ACTIVE),
    ],
)
def test_what_a_wrong_wound_alone_caused_goes_with_it(before, amount, after, pv, state):
    game = duel().do(*before, c.Harm("B", amount), *after)
    game.do(c.Correct(game.last(Wounded).serial, victim="A"))
    sheet = game.fight.remembered("B").sheet
    assert (sheet.pv, sheet.health.state, game.fight.pending) == (pv, state, ())


def test_a_later_wound_on_someone_who_never_fainted_now_asks_for_its_test():
    game = correct(duel().do(*UNCONSCIOUS_AT_0, c.Harm("B", 3)), amount=6)
    assert (game.pv("B"), game.health("B").state, game.need) == (-1, State.ACTIVE, Need.CHECK)


def test_a_wound_is_corrected_once():
    game = correct(duel().do(c.Harm("B", 5)), amount=2)
    assert game.refusal(c.Correct(game.all(Wounded)[0].serial, amount=1)) is Refusal.CORRECTED
    assert game.pv("B") == 6


def test_the_result_says_who_changed_and_how():
    game = correct(duel().do(c.Harm("B", 5)), victim="A")
    assert game.all(Revised) == [
        Revised("B", Health(5), Health(), 8),
        Revised("A", Health(), Health(5), 8),
    ]


@pytest.mark.parametrize(("hits_again", "victim"), [(False, "C"), (True, "B")])
def test_the_remembered_victim_follows_the_attackers_latest_wound(hits_again, victim):
    game = duel(CLUB, actions=3).do(c.Join((someone("C", at=0),))).hit(Major.PAPA)
    if hits_again:
        game.hit(Major.PAPA)
    assert correct(game, victim="C").now.victim.id == victim


@pytest.mark.parametrize(
    ("then", "changes", "pv", "state"),
    [
        ((c.Harm("B", 5), c.Heal("B", 5)), {"amount": 7}, 6, State.ACTIVE),
        ((c.Harm("B", 5), c.Harm("B", 2)), {"victim": "A"}, 6, State.ACTIVE),
        (UNCONSCIOUS_AT_0, {"amount": 9}, -1, State.FAINTED),
        (UNCONSCIOUS_AT_0, {"amount": 7}, 1, State.ACTIVE),
        ((c.Harm("B", 13),), {"amount": 3}, 5, State.ACTIVE),
    ],
)
def test_a_wound_from_before_any_record_can_be_corrected(then, changes, pv, state):
    game = duel().do(*then)
    game.past.bodies.clear()
    game.log[:] = [replace(e, at=0) if isinstance(e, Wounded) else e for e in game.log]
    correct(game.do(c.Sever("B", ARM)), **changes)
    assert (game.pv("B"), game.health("B").state, game.fight.pending) == (pv, state, ())
    assert game.health("B").injury(ARM).severed


def random_script(rng):
    def part():
        return rng.choice([ARM, HEAD, None])

    def something(who):
        kind = rng.choice([Kind.HUMAN, Kind.HUMAN, Kind.PUTREFATTO])
        return rng.choice(
            [
                *[c.Harm(who, rng.randint(0, 6), part())] * 9,
                *[c.Heal(who, rng.randint(1, 6), part())] * 3,
                c.Locate(who, DamageType.PERFORAZIONE, 3, draw=False),
                c.SetParalysed(who, rng.random() < 0.5),
                c.Sever(who, ARM),
                c.Refresh((who,)),
                c.Edit(someone(who, forza=rng.randint(2, 9), kind=kind)),
                c.NewRound(),
            ]
        )

    return [something(rng.choice("ABC")) for _ in range(rng.randint(3, 25))]


def played(script, outcomes):
    """Takes each fainting test that has an outcome, by line of the script, and leaves the rest."""
    game, lines = Game(*map(someone, "ABC")), {}
    for line, command in enumerate(script):
        game.do(command)
        if isinstance(command, c.Locate):
            game.do(c.EnterMajor(Major.STELLE))
        if isinstance(command, c.Harm | c.Locate):
            wound = game.last(Wounded)
            lines[wound.at] = line
            asked = wound.at in game.health(command.who).owed
            if asked and (passed := outcomes(line, command.who)) is not None:
                game.do(c.Declare(passed))
    return game, lines


def bodies(game, lines):
    healths = (game.health(who) for who in "ABC")
    asked = sorted((check.who, lines[check.wound]) for check in game.fight.pending)
    return [replace(health, owed=tuple(map(lines.get, health.owed))) for health in healths], asked


@pytest.mark.parametrize("seed", range(4))
def test_a_corrected_fight_ends_as_one_that_was_entered_right(seed):
    rng, differed = random.Random(seed), 0
    for _ in range(150):
        script, taken = random_script(rng), {}

        def take(line, who, taken=taken):
            return taken.setdefault((line, who), rng.choice([True, False, None]))

        game, lines = played(script, take)
        wrong = bodies(game, lines)
        for wound in rng.sample(game.all(Wounded), min(2, len(game.all(Wounded)))):
            line, who = lines[wound.at], rng.choice("ABC")
            if isinstance(script[line], c.Locate):
                script[line], fix = replace(script[line], who=who), c.Correct(wound.serial, who)
            else:
                script[line] = c.Harm(who, rng.randint(0, 12), rng.choice([ARM, HEAD]))
                fix = c.Correct(wound.serial, who, None, script[line].part, script[line].amount)
            game.do(fix)
        right = bodies(*played(script, lambda *test, taken=taken: taken.get(test)))
        assert bodies(game, lines) == right, script
        differed += wrong != right
    assert differed > 75
