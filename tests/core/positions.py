"""One-line positions to start a test from."""

import random
from collections import defaultdict
from itertools import count

from core import commands as c
from core.cards import MINORS, Minor, Rank
from core.decks import Custom, Luck, Rolls, remaining
from core.events import Wounded
from core.fight import Combatant, Fight, HouseRules
from core.order import moment
from core.play import RefusedError, apply
from core.sheet import Character, DamageType, Weapon, WeaponKind
from core.targets import next_check, target_terms
from core.terms import total

ASSO, JACK, DONNA, RE = Rank.ASSO, Rank.JACK, Rank.DONNA, Rank.RE

AXE = Weapon("axe", WeaponKind.MELEE, DamageType.TAGLIO, 2)
CLUB = Weapon("club", WeaponKind.MELEE, DamageType.BOTTA)
SPEAR = Weapon("spear", WeaponKind.MELEE, DamageType.PERFORAZIONE, 1)
PISTOL = Weapon("pistol", WeaponKind.FIREARM, DamageType.PERFORAZIONE, 2)
CHAINSAW = Weapon("chainsaw", WeaponKind.POWERED, DamageType.TAGLIO, 3)
HATCHET = Weapon("thrown hatchet", WeaponKind.RANGED, DamageType.TAGLIO, 1)
FLAMETHROWER = Weapon("flamethrower", WeaponKind.FIREARM, DamageType.SPECIALE, 2, bonus=2)
WEAPONS = (AXE, CLUB, SPEAR, PISTOL, CHAINSAW, HATCHET, FLAMETHROWER)


def someone(name, *weapons, at=None, pv=None, **scores):
    """A sheet whose id is its name, acting `at` that Risoluzione."""
    return Character(name, name, typed_risoluzione=at, typed_pv=pv, weapons=weapons, **scores)


def no_chance(bits):
    raise AssertionError("a card was drawn that the test did not expect")


def scripted(minors=(), majors=()):
    return Luck(no_chance, Rolls(tuple(minors), tuple(majors)))


class MemoryPast:
    """`log` is the fight's events so far."""

    def __init__(self, log=()):
        self.log, self.bodies, self.tick = log, defaultdict(list), count(1).__next__

    def wounds(self):
        return (event for event in reversed(self.log) if isinstance(event, Wounded))

    def add(self, body, episode):
        self.bodies[body].append(episode)

    def since(self, body, at):
        return [episode for episode in self.bodies[body] if episode.at >= at]

    def forget(self, body, at):
        self.bodies[body] = [episode for episode in self.bodies[body] if episode.at < at]


def step(fight, command, rules, luck):
    """One command, for a test that corrects nothing."""
    past = MemoryPast()
    past.tick = count(fight.serial + 1).__next__
    return apply(fight, command, rules, luck, past)


class Game:
    """A fight being played, with its log."""

    def __init__(self, *sheets, solo=False, custom=Custom.FULL, seed=0):
        self.fight = Fight("fight", solo=solo, combatants=tuple(map(Combatant, sheets)))
        self.rules = HouseRules(custom)
        self.rng = random.Random(seed)
        self.log = []
        self.past = MemoryPast(self.log)

    def do(self, *commands, luck=None):
        for command in commands:
            chance = luck or Luck(self.rng.getrandbits)
            self.fight, events = apply(self.fight, command, self.rules, chance, self.past)
            self.log += events
        return self

    def refusal(self, command):
        try:
            self.do(command)
        except RefusedError as error:
            return error.reason
        return None

    def minors(self, *ranks):
        """Enter real Minors."""
        return self.do(*(c.EnterMinor(Minor(Rank(rank))) for rank in ranks))

    def draw(self, card):
        """Draw from the app's own deck, with a roll that brings up this Minor."""
        left = remaining(MINORS, self.fight.decks.minors_out, self.rules.custom)
        return self.do(c.Draw(), luck=scripted([left.index(card)]))

    def hit(self, major):
        return self.minors(RE).do(c.EnterMajor(major))

    def __getitem__(self, name):
        return self.fight.find(name)

    def pv(self, name):
        return self[name].sheet.pv

    def health(self, name):
        return self[name].sheet.health

    def all(self, kind):
        return [event for event in self.log if isinstance(event, kind)]

    def last(self, kind):
        return self.all(kind)[-1]

    @property
    def now(self):
        return moment(self.fight)

    @property
    def need(self):
        return self.now.need

    @property
    def actor(self):
        return self.now.who and self.now.who.id

    @property
    def target(self):
        return total(target_terms(self.fight, *next_check(self.fight, self.now)))

    def rest_of_round(self):
        """Pass every action that is left, and tell whose they were."""
        actors = []
        while who := moment(self.fight).who:
            actors.append(who.id)
            self.do(c.Advance())
        return "".join(actors)


def duel(*weapons, actions=1, foe=None, custom=Custom.FULL, **scores):
    """A, about to attack B, who acts last."""
    a, b = someone("A", *weapons, at=20, **scores), someone("B", at=1, **foe or {})
    return Game(a, b, custom=custom).do(c.SetActions("A", actions), c.Aim("B"))


def phone(*weapons, actions=1, **scores):
    return Game(someone("A", *weapons, **scores), solo=True).do(c.SetActions("A", actions))
