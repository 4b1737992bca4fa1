"""The odds against brute force: every roll is played through the engine."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from core import commands as c
from core import events
from core.cards import MAJORS, MINORS, Major
from core.damage import Cell, DamageTable
from core.decks import Custom, Decks, remaining
from core.fight import HouseRules, Need
from core.odds import chance, damage_odds, once_or_twice
from core.order import moment
from core.sheet import DamageType, Health, Kind, Part, State
from tests.core.positions import (
    AXE,
    CHAINSAW,
    CLUB,
    FLAMETHROWER,
    JACK,
    PISTOL,
    duel,
    phone,
    scripted,
    step,
)

THINNED = Decks(MINORS[:24] + MINORS[41:47], MAJORS[3:15])
NO_JACKS = Decks(tuple(m for m in MINORS if m.rank in (JACK, 2, 5, 9, 10)), MAJORS[1:20])
LAST_CARDS = Decks(MINORS[:39] + MINORS[40:49] + MINORS[50:], MAJORS[1:])
DECKS = {
    "full": (Custom.FULL, Decks()),
    "full, ignoring discards": (Custom.FULL, THINNED),
    "just shuffled": (Custom.DISCARD, Decks()),
    "thinned": (Custom.DISCARD, THINNED),
    "no jacks": (Custom.DISCARD, NO_JACKS),
    "a jack and the asso di picche": (Custom.DISCARD, LAST_CARDS),
}


def dealt(game, decks):
    custom, out = DECKS[decks]
    game.fight, game.rules = replace(game.fight, decks=out), replace(game.rules, custom=custom)
    return game


def every_minor(fight, rules):
    """Each result of a draw, with its chance."""
    size = len(remaining(MINORS, fight.decks.minors_out, rules.custom))
    if rules.custom is Custom.FULL and moment(fight).need is Need.FUMBLE:
        size -= 1
    for roll in range(size):
        yield *step(fight, c.Draw(), rules, scripted([roll])), Fraction(1, size)


def hits_by_play(fight, rules, known):
    """The chance of each number of further hits by A in this round."""
    fight = replace(fight, last_results=())
    now = moment(fight)
    if now.who.id != "A" or now.need in (Need.NO_TEST, Need.UNSTICK):
        return {0: 1}
    if now.need is Need.FUMBLE and now.who.done == now.who.actions:
        return {0: 1}
    if now.need not in (Need.ATTACK, Need.FUMBLE):
        return hits_by_play(step(fight, c.Advance(), rules, scripted())[0], rules, known)
    if fight not in known:
        known[fight] = odds = Counter()
        for after, (first, *_), weight in every_minor(fight, rules):
            hit = isinstance(first, events.Tested) and first.outcome.passed
            over = moment(after).slot.combatant.id != "A"
            for more, rest in ({0: 1} if over else hits_by_play(after, rules, known)).items():
                odds[hit + more] += weight * rest
    return known[fight]


def wounds_by_play(game):
    """Each way that the attack can land: its chance, its wound, and the fight after it."""
    rules = game.rules
    size = len(remaining(MAJORS, game.fight.decks.majors_out, rules.custom))
    for tested, (test, *_), weight in every_minor(game.fight, rules):
        for roll in range(size) if test.outcome.passed else ():
            fight = tested
            while fight.pending and moment(fight).need is not Need.CHECK:
                command = {
                    Need.ASSO: c.ChooseAsso(bonus=True),
                    Need.MAJOR: c.Draw(),
                    Need.PART: c.ChoosePart(Part.HEAD),
                    Need.BASE: c.ChooseBase(
                        rules.table.base(Major.MATTO, game["A"].weapon.damage_type)
                    ),
                    Need.BEHIND: c.ChooseBehind(behind=False),
                }[moment(fight).need]
                fight, _ = step(fight, command, rules, scripted(majors=[roll]))
            wound = next(e for e in fight.last_results if isinstance(e, events.Wounded))
            yield weight / size, wound, fight


@pytest.mark.parametrize("target", range(-2, 15))
def test_chance_from_a_full_deck(target):
    assert chance(target, Decks(), Custom.FULL) == Fraction(min(max(target, 1), 10) + 1, 13)


@pytest.mark.parametrize("decks", DECKS)
def test_chance_matches_play(decks):
    for target in (-1, 2, 6, 10, 13):
        game = dealt(duel(coordinazione=target), decks)
        draws = every_minor(game.fight, game.rules)
        passes = sum(weight for _, (test,), weight in draws if test.outcome.passed)
        assert chance(target, game.fight.decks, game.rules.custom) == passes


@pytest.mark.parametrize(
    ("decks", "weapon"),
    [
        *((decks, AXE) for decks in DECKS),
        *((decks, w) for decks in ("full", "thinned") for w in (CLUB, FLAMETHROWER, CHAINSAW)),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_once_or_twice_matches_play(decks, weapon):
    game = dealt(duel(weapon, actions=4, coordinazione=8).do(c.AddModifier("A", -1)), decks)
    plans = once_or_twice(game.fight, game["A"], game.rules)
    for actions, plan in enumerate(plans, 1):
        odds = hits_by_play(game.do(c.SetActions("A", actions)).fight, game.rules, {})
        assert (plan.actions, plan.target) == (actions, game.target)
        assert plan.hits == tuple(odds[count] for count in range(actions + 1))
        assert plan.at_least_one == odds[1] + odds[2]
        assert plan.expected == odds[1] + 2 * odds[2]


def test_once_or_twice_holds_the_difficulty_for_both_attacks():
    hard, clumsy = (
        duel(AXE, coordinazione=9).do(c.SetDifficulty("A", 2)),
        duel(AXE, coordinazione=7),
    )
    plans = [once_or_twice(game.fight, game["A"], game.rules) for game in (hard, clumsy)]
    assert plans[0] == plans[1]
    assert [plan.target for plan in plans[0]] == [7, 4]


def with_edited_table(game):
    cells = (Cell(Major.MATTO, DamageType.PERFORAZIONE, 9), Cell(Major.SOLE, PISTOL.damage_type, 0))
    game.rules = HouseRules(table=DamageTable(cells))
    return game


ATTACKS = {
    "wounded": lambda: duel(AXE, forza=8, foe={"forza": 3, "health": Health(lost=3)}),
    "at 0 PV, weak blows": lambda: duel(CLUB, forza=3, actions=2, foe={"pv": 0}),
    "morto": lambda: duel(CLUB, foe={"kind": Kind.MUMMIFICATO}).do(c.SetDifficulty("A", 2)),
    "fire": lambda: duel(FLAMETHROWER, foe={"pv": 4, "forza": 2}),
    "edited table": lambda: with_edited_table(duel(PISTOL, foe={"forza": 3})),
    "phone": lambda: phone(AXE).do(c.SetPrey(Kind.PUTREFATTO)),
}


@pytest.mark.parametrize(
    ("decks", "attack"),
    [
        *((decks, "wounded") for decks in DECKS if decks not in ("full", "thinned")),
        *((decks, attack) for decks in ("full", "thinned") for attack in ATTACKS),
    ],
)
def test_damage_odds_match_play(decks, attack):
    game = dealt(ATTACKS[attack](), decks)
    victim = game["B"] and game["B"].sheet
    amounts, down, kill = Counter(), 0, 0
    for weight, wound, fight in wounds_by_play(game):
        amounts[wound.damage.amount] += weight
        if wound.pv is not None:
            down += weight * (wound.damage.amount > 0 and wound.pv <= 0)
            kill += weight * (fight.find("B").sheet.health.state is State.DEAD)
    odds = damage_odds(game.fight, game["A"], victim, game.rules)
    assert odds.amounts == tuple(sorted(amounts.items()))
    assert odds.miss == 1 - amounts.total()
    assert odds.mean == sum(amount * weight for amount, weight in amounts.items())
    assert (odds.down, odds.kill) == ((down, kill) if victim and victim.has_pv else (None, None))
