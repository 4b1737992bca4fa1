"""Saved games to measure with, played by the real rules from a seed."""

import random
from dataclasses import replace
from itertools import cycle, islice

from app import examples
from app.data import log
from app.data.game import Game
from app.data.memory import MemoryStorage
from app.data.model import Preferences, Role, Spot
from app.data.records import Records
from app.data.shelves import CHARACTERS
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


def step(game):
    """One tap of a fight in which everyone hacks at the last Morto, who never falls."""
    fight = game.fight
    now = moment(fight)
    aim = [] if now.victim or now.need is Need.DODGE else [c.Aim(fight.combatants[-1].id)]
    game.play(*aim, _ANSWERS.get(now.need, c.Draw()))
    game.records.commit()


def play(role, combatants, characters, entries, seed, storage=None):
    game = Game(Records(storage or MemoryStorage()), random.Random(seed).getrandbits)
    models = islice(cycle(examples.party()), characters)
    sheets = [replace(s, id=f"c{n}", name=f"{s.name} {n}") for n, s in enumerate(models)]
    for sheet in sheets:
        game.records.put(CHARACTERS, sheet.id, sheet)
    game.preferences = Preferences(told_offline=True)
    game.go(Spot(Role.CARTOMANTE, sheets[0].id, FIGHT))
    enemies = islice(cycle(MORTI), combatants - 4)
    game.play(c.Join(tuple(sheets[:4])), *(c.Spawn(examples.enemy(kind)) for kind in enemies))
    # Until everyone has attacked, and so remembers a victim.
    while log.size(game.records, FIGHT) < entries or game.fight.round < 2 or game.fight.pending:
        step(game)
    game.play(c.Refresh(tuple(who.id for who in game.fight.combatants)), c.NewRound())
    game.go(replace(game.spot, role=role))
    game.records.commit()
    return game


def records(role, size, seed):
    storage = MemoryStorage()
    play(role, **size, seed=seed, storage=storage)
    return storage.records
