import random
from contextlib import suppress
from dataclasses import replace

import pytest

from app.data import codec, log, shelves
from app.data.model import Entry, Role, Spot
from core import commands as c
from core.decks import Luck
from core.events import Noted, Topic
from core.play import RefusedError, apply
from core.sheet import Character
from tests.app.games import TABLE, Launch, table
from tests.core.playing import random_command


@pytest.mark.parametrize("spot", [TABLE, Spot(Role.PLAYER, "ada")], ids=["table", "solo"])
@pytest.mark.parametrize("seed", range(3))
def test_a_relaunch_finds_the_fight_that_the_rules_gave(seed, spot):
    rng, rolls = random.Random(seed), random.Random(seed)
    game = table(seed)
    game.go(spot)
    game, expected = game.again(seed), game.fight
    for _ in range(120):
        command = random_command(expected, rng)
        with suppress(RefusedError):
            expected, events = apply(expected, command, game.rules, Luck(rolls.getrandbits))
            game.play(command)
            other = game.again()
            assert other.fight == expected
            if events:
                number = log.size(other.records, expected.id) - 1
                assert log.get(other.records, expected.id, number).events == events


def test_every_command_is_serialisable():
    rng, seen = random.Random(0), set()
    kinds = {kind for kind in vars(c).values() if isinstance(kind, type)}
    kinds = {kind for kind in kinds if c.Command in kind.__bases__}
    game = table()
    for number in range(200):
        if seen == kinds:
            break
        game.go(Spot(Role.PLAYER, "ada") if number % 4 == 0 else TABLE)
        fight = game.fight
        for _ in range(100):
            command = random_command(fight, rng)
            assert codec.loads(codec.dumps(command), type(command)) == command
            seen.add(type(command))
            with suppress(RefusedError):
                fight, _events = apply(fight, command, game.rules, Luck(rng.getrandbits))
    assert kinds - seen == set()


def test_a_character_has_one_set_of_wounds_in_all_its_fights():
    game = table()
    game.play(c.Harm("ada", 3))
    game.go(replace(TABLE, fight="two"))
    game.play(c.Join((game.sheet("ada"),)), c.Harm("ada", 2))
    game.go(TABLE)
    assert game.again().fight.find("ada").sheet.health.lost == 5


def test_a_tap_is_one_write_and_a_rollback_none():
    game = table()
    before = game.fight
    game.storage.writes.clear()
    game.play(c.Harm("ada", 3))
    game.records.rollback()
    assert (game.fight, game.storage.writes) == (before, [])
    game.play(c.Harm("ada", 3))
    game.records.commit()
    assert len(game.storage.writes) == 1


def cost_of_an_attack(game):
    """The bytes written, and the records read or listed, after a fresh launch."""
    game, reads = game.again(seed=5), []
    game.fight.find("ada")
    storage = game.storage
    get, keys = storage.get, storage.keys
    storage.get = lambda key: reads.append(key) or get(key)
    storage.keys = lambda prefix: reads.extend(keys(prefix)) or keys(prefix)
    for command in (c.ActNow("ada"), c.Aim("#1"), c.Declare(True), c.Draw()):
        game.play(command)
        game.records.commit()
    game.undo()
    game.records.commit()
    written = (key + (text or "") for write in storage.writes for key, text in write.items())
    return sum(map(len, written)), len(reads)


def test_the_cost_of_a_tap_grows_with_neither_the_log_nor_the_roster():
    large = table()
    large.play(c.Spawn(Character("x", "Comparsa"), 114))
    for number in range(200):
        large.records.put(shelves.CHARACTERS, f"c{number}", Character(f"c{number}", "Tizio"))
    for _ in range(5000):
        log.append(large.records, "one", Entry(1, (Noted(Topic.RESHUFFLED),)))
    (few_bytes, few_reads), (bytes_, reads) = map(cost_of_an_attack, (table(), large))
    # Only the digits of the numbers grow.
    assert bytes_ < few_bytes * 1.05
    assert reads == few_reads


def test_an_empty_device_is_not_written_to_by_reading():
    game = Launch()
    assert (game.characters(), game.fight.combatants, game.undo()) == ([], (), None)
    assert game.saved == {}
