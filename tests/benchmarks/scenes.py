"""Saved games to measure with, played by the real rules from a seed."""

import random
from dataclasses import replace
from itertools import cycle, islice

from app.game import characters as library
from app.game import play as playing
from app.game.game import Game
from app.model.history import Origin
from app.model.navigation import Home, Navigation, Role
from app.storage.memory import MemoryStorage
from app.text import examples
from core import commands as c
from core.cards import Major
from core.fight import Need
from core.order import moment
from core.sheet import MORTI, Part

FIGHT = "bench"
SMALL = {"combatants": 12, "characters": 4, "entries": 40}
LARGE = {"combatants": 120, "characters": 200, "entries": 5000}
_ANSWERS = {
    Need.ASSO: c.ChooseAsso(True),
    Need.PART: c.ChoosePart(Part.TORSO),
    Need.BASE: c.ChooseBase(1),
    Need.BEHIND: c.ChooseBehind(False),
    Need.KEEP: c.EnterMajor(Major.PAPA),
    Need.PICK_UP: c.PickUp(),
    **dict.fromkeys([Need.NO_TEST, Need.NEW_ROUND, Need.DODGE], c.Advance()),
}


def _tap(game, *commands):
    home = game.saved.navigation.home
    with game.transaction(lambda: Origin(home, home)):
        playing.play(game, FIGHT, *commands)


def step(game):
    """One tap of a fight in which everyone hacks at the last Morto, who never falls."""
    fight = game.saved.fight(FIGHT)
    now = moment(fight)
    aims = now.need in (Need.ATTACK, Need.MAJOR) and not now.victim
    aim = [c.Aim(fight.combatants[-1].id)] if aims else []
    _tap(game, *aim, _ANSWERS.get(now.need, c.Draw()))


def play(role, combatants, characters, entries, seed, storage=None):
    game = Game(storage or MemoryStorage(), random.Random(seed).getrandbits)
    saved = game.saved
    models = islice(cycle(examples.party()), characters)
    sheets = [replace(s, id=f"c{n}", name=f"{s.name} {n}") for n, s in enumerate(models)]
    for sheet in sheets:
        library.provide(game, sheet)
    game.prefer("told_offline", True)
    game.prefer("backup_settled_at", int(game.now()))  # Its offer would move the buttons.
    home = Home(Role.CARTOMANTE, sheets[0].id, FIGHT)
    game.navigate(Navigation(home))
    enemies = islice(cycle(MORTI), combatants - 4)
    _tap(game, c.Join(tuple(sheets[:4])), *(c.Spawn(examples.enemy(kind)) for kind in enemies))
    # Until everyone has attacked, and so remembers a victim.
    while saved.log_size(FIGHT) < entries or (now := saved.fight(FIGHT)).round < 2 or now.pending:
        step(game)
    _tap(game, c.Refresh(tuple(who.id for who in now.combatants)), c.NewRound())
    game.navigate(Navigation(replace(home, role=role)))
    return game


def records(role, size, seed):
    storage = MemoryStorage()
    play(role, **size, seed=seed, storage=storage)
    return storage.records
