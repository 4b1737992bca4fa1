"""Games with no screen, and random things to do to them."""

import random
from contextlib import suppress
from dataclasses import replace
from itertools import count

from app.game import characters, fights, house_rules
from app.game import undo as undoing
from app.game.game import Game
from app.game.play import play
from app.model.history import Change
from app.model.library import Item, ItemKind, Party
from app.model.navigation import Home, Navigation, Role
from app.storage import schema
from app.transfer import backup, exchange, restore
from core import commands as c
from core.decks import Custom
from core.fight import HouseRules
from core.play import RefusedError
from tests.app.harness import RecordingStorage
from tests.core.playing import random_command, random_sheet

TABLE = Home(Role.CARTOMANTE, fight="one")
NAMES = (
    "Niccolò d’Amico",
    'L\'«Orso» "Bruno" \\ /',
    "Jose\u0301",
    "🧟‍♂️👩🏽‍🚀",
    "Иван 死者 عَلِيّ",
    "{name} {0} {{ %s ]]",
    "<b>&amp;</b> **x** _y_",
    '"app": "x", "format": 9',
    "SR1:ABC",
)


_SECONDS = count(1_800_000_000)


class Launch:
    """One run of the app's data layer."""

    def __init__(self, saved=None, seed=None):
        self.storage = RecordingStorage(saved)
        fresh = {} if seed is None else {"fresh": random.Random(seed).getrandbits}
        self.game = Game(self.storage, now=_SECONDS.__next__, **fresh)
        self.read, self.records, self.step = self.game.saved, self.game._records, self.game.step
        self.sheet, self.characters = self.read.character, self.read.characters

    @property
    def saved(self):
        self.records.commit()
        return dict(self.storage.records)

    @property
    def home(self):
        return self.read.navigation.home

    @property
    def fight(self):
        return self.read.fight(self.home.fight_id)

    @property
    def rules(self):
        return self.read.rules

    def again(self, seed=None):
        return Launch(self.saved, seed)

    def go(self, home):
        self.game.navigate(Navigation(home))

    def play(self, *commands):
        return play(self.game, self.home.fight_id, *commands)

    def undo(self):
        return undoing.undo(self.game)

    def redo(self):
        return undoing.redo(self.game)

    def keep(self, sheet):
        with self.step(Change.EDIT, sheet.name):
            characters.adopt(self.game, sheet)

    def backup(self):
        return backup.write(self.read, next(_SECONDS)).text.encode()

    def plan(self, data):
        return restore.plan(self.read, backup.read(data))

    def restore(self, data, choice=restore.Choice.TAKE):
        """With no `choice`, whatever the app proposes."""
        plan = self.plan(data)
        plan.choices = {item: choice or proposed for item, proposed in plan.choices.items()}
        restore.restore(self.game, plan, "(backup)")
        self.go(plan.backup.home)

    def play_at_random(self, rng, commands):
        for _ in range(commands):
            with suppress(RefusedError):
                self.play(random_command(self.fight, rng))


def table(seed=0):
    """Three saved characters and a party, with every kind in use, against three enemies."""
    rng = random.Random(seed)
    game = Launch(seed=seed)
    game.go(TABLE)
    game.game.prefer("language", "it")
    sheets = [random_sheet(rng, name) for name in ("ada", "bice", "ciro")]
    for sheet in sheets:
        game.keep(sheet)
    with game.step(Change.CREATE):
        game.records.put(schema.PARTIES, "p", Party("p", "Gli Erranti", ("ada", "bice")))
        game.records.put(schema.TEMPLATES, "t", random_sheet(rng, "t"))
        game.records.put(schema.RULES, "", HouseRules(Custom.DISCARD))
    exchange.stamp(game.game, Item(ItemKind.PARTY, "p"))
    game.play(c.Join(tuple(sheets)), c.Spawn(random_sheet(rng, "morto"), 3))
    return game


def owned(game):
    """All that undo must restore: every record, and of the logs whatever stands."""
    logs = (schema.LOGS, schema.LOG_SIZES, schema.RETURNED)
    kept = [kind for kind in schema.OWNED if kind not in logs]
    found = {key: text for key, text in game.saved.items() if schema.kind_of(key) in kept}
    for entry_id in game.records.ids(schema.LOGS):
        entry = game.records.get(schema.LOGS, entry_id)
        if not entry.undone and getattr(entry.events[0], "topic", "") not in ("undone", "redone"):
            found[entry_id] = entry
    return found


def do_something(game, rng, backups):
    """At most one step of undo, of any kind."""
    luck, sheets = rng.random(), game.characters()
    if luck < 0.08:
        spots = [replace(TABLE, fight=name) for name in ("one", "two")]
        game.go(rng.choice([*spots, *(Home(Role.PLAYER, sheet.id) for sheet in sheets[:1])]))
    elif luck < 0.11 and game.home.role is Role.CARTOMANTE:
        fights.delete(game.game, game.home.fight, "Scontro")
    elif luck < 0.13 and game.home.role is Role.CARTOMANTE and sheets:
        characters.delete(game.game, sheets[-1].id)
    elif luck < 0.16:
        house_rules.adopt(game.game, HouseRules(rng.choice(list(Custom))))
    elif luck < 0.17:
        characters.refresh(game.game, "Tutti", sheets)
    elif luck < 0.2:
        backups.append(game.backup())
        game.restore(rng.choice(backups), rng.choice([*restore.Choice, restore.Choice.TAKE]))
    else:
        game.play_at_random(rng, 1)
