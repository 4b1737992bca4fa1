"""Games with no screen, and random things to do to them."""

import random
from contextlib import suppress
from dataclasses import replace

from app.data import fights, shelves
from app.data.game import Game
from app.data.model import Change, Party, Role, Spot
from app.data.records import Records
from app.transfer import backup, exchange
from core import commands as c
from core.decks import Custom
from core.fight import HouseRules
from core.play import RefusedError
from tests.app.harness import RecordingStorage
from tests.core.playing import random_command, random_sheet

TABLE = Spot(Role.CARTOMANTE, fight="one")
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


class Launch(Game):
    """One run of the app's data layer."""

    def __init__(self, saved=None, seed=None):
        self.storage = RecordingStorage(saved)
        fresh = () if seed is None else (random.Random(seed).getrandbits,)
        super().__init__(Records(self.storage), *fresh)

    @property
    def saved(self):
        self.records.commit()
        return dict(self.storage.records)

    def again(self, seed=None):
        return Launch(self.saved, seed)

    def keep(self, sheet):
        with self.step(Change.EDIT, sheet.name):
            self.records.put(shelves.CHARACTERS, sheet.id, sheet)

    def sheet(self, sheet_id):
        return self.records.get(shelves.CHARACTERS, sheet_id)

    def backup(self):
        return backup.write(self.records, self.spot).encode()

    def restore(self, data):
        plan = backup.read(data, self.records)
        with self.step(Change.IMPORT):
            backup.restore(self.records, plan)
            self.go(plan.spot)

    def play_at_random(self, rng, commands):
        for _ in range(commands):
            with suppress(RefusedError):
                self.play(random_command(self.fight, rng))
            self.records.commit()


def table(seed=0):
    """Three saved characters and a party, with every shelf in use, against three enemies."""
    rng = random.Random(seed)
    game = Launch(seed=seed)
    game.go(TABLE)
    game.preferences = replace(game.preferences, language="it")
    sheets = [random_sheet(rng, name) for name in ("ada", "bice", "ciro")]
    for sheet in sheets:
        game.keep(sheet)
    with game.step(Change.CREATE):
        game.records.put(shelves.PARTIES, "p", Party("p", "Gli Erranti", ("ada", "bice")))
        game.records.put(shelves.TEMPLATES, "t", random_sheet(rng, "t"))
        game.records.put(shelves.RULES, "", HouseRules(Custom.DISCARD))
    exchange.stamp(game.records, sheets)
    game.play(c.Join(tuple(sheets)), c.Spawn(random_sheet(rng, "morto"), 3))
    game.records.commit()
    return game


def owned(game):
    """All that undo must restore: every record, and of the logs whatever stands."""
    logs = (shelves.LOGS, shelves.LOG_SIZES)
    kept = [shelf for shelf in shelves.OWNED if shelf not in logs]
    found = {key: text for key, text in game.saved.items() if shelves.holding(key) in kept}
    for entry_id in game.records.ids(shelves.LOGS):
        entry = game.records.get(shelves.LOGS, entry_id)
        if not entry.undone and getattr(entry.events[0], "topic", "") not in ("undone", "redone"):
            found[entry_id] = entry
    return found


def do_something(game, rng, backups):
    """At most one step of undo, of any kind."""
    luck, sheets = rng.random(), game.characters()
    if luck < 0.08:
        spots = [replace(TABLE, fight=name) for name in ("one", "two")]
        game.go(rng.choice([*spots, *(Spot(Role.PLAYER, sheet.id) for sheet in sheets[:1])]))
    elif luck < 0.11:
        with game.step(Change.DELETE):
            fights.delete(game.records, game.fight_id)
    elif luck < 0.13 and game.spot.role is Role.CARTOMANTE and sheets:
        with game.step(Change.DELETE):
            fights.keep_copies(game.records, sheets[-1])
            game.records.put(shelves.CHARACTERS, sheets[-1].id, None)
    elif luck < 0.16:
        with game.step(Change.RULES):
            game.records.put(shelves.RULES, "", HouseRules(rng.choice(list(Custom))))
    elif luck < 0.2:
        backups.append(game.backup())
        game.restore(rng.choice(backups))
    else:
        game.play_at_random(rng, 1)
