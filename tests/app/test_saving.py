import random
from contextlib import suppress
from dataclasses import replace

import pytest

from app.game import characters
from app.model.history import Entry
from app.model.navigation import Home, Role
from app.storage import codec, schema, series
from core import commands as c
from core.decks import Luck
from core.events import Noted, Topic
from core.play import RefusedError, apply
from core.sheet import Character, State
from tests.app.games import TABLE, Launch, table
from tests.core.playing import kinds_of_command, random_command
from tests.core.positions import Game, MemoryPast


@pytest.mark.parametrize("home", [TABLE, Home(Role.PLAYER, "ada")], ids=["table", "solo"])
@pytest.mark.parametrize("seed", range(3))
def test_a_relaunch_finds_the_fight_that_the_rules_gave(seed, home):
    rng, rolls = random.Random(seed), random.Random(seed)
    game = table(seed)
    game.go(home)
    game, expected = game.again(seed), game.fight
    told = []
    past = MemoryPast(told)
    for _ in range(120):
        command = random_command(expected, rng)
        with suppress(RefusedError):
            expected, events = apply(expected, command, game.rules, Luck(rolls.getrandbits), past)
            told += events
            game.play(command)
            other = game.again()
            assert other.fight == expected
            if events:
                number = other.read.log_size(expected.id) - 1
                assert other.read.entry(expected.id, number).events == events


def test_every_command_is_serialisable():
    rng, seen = random.Random(0), set()
    kinds, game = kinds_of_command(), table()
    for number in range(200):
        if seen == kinds:
            break
        game.go(Home(Role.PLAYER, "ada") if number % 4 == 0 else TABLE)
        rules = Game()
        rules.fight = game.fight
        for _ in range(100):
            command = random_command(rules.fight, rng)
            assert codec.loads(codec.dumps(command), c.Command) == command
            seen.add(type(command))
            rules.refusal(command)
    assert kinds - seen == set()


def test_a_character_has_one_set_of_wounds_in_all_its_fights():
    game = table()
    game.play(c.Harm("ada", 3))
    game.go(replace(TABLE, fight="two"))
    game.play(c.Join((game.sheet("ada"),)), c.Harm("ada", 2))
    game.go(TABLE)
    assert game.again().fight.find("ada").sheet.health.lost == 5


def test_a_tap_is_one_write_and_a_refused_one_none():
    game = table()
    before = game.fight
    game.storage.writes.clear()
    with pytest.raises(RefusedError):
        game.play(c.Harm("ada", 3), c.Harm("nobody", 1))
    assert (game.fight, game.storage.writes) == (before, [])
    game.play(c.Harm("ada", 3))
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
    game.play(c.Correct(game.fight.serial, "#2"))
    game.undo()
    written = (key + (text or "") for write in storage.writes for key, text in write.items())
    return sum(map(len, written)), len(reads)


def test_the_cost_of_a_tap_grows_with_neither_the_log_nor_the_roster_nor_the_past():
    small, large = table(), table()
    large.play(c.Spawn(Character("x", "Comparsa"), 114))
    for game, wounds in ((small, 1), (large, 300)):
        for _ in range(wounds):
            game.play(c.Harm("#1", 1), c.Heal("#1", 1), c.Harm("#2", 1), c.Heal("#2", 1))
    for number in range(200):
        large.records.put(schema.CHARACTERS, f"c{number}", Character(f"c{number}", "Tizio"))
    for _ in range(5000):
        series.log(large.records, "one").append(Entry(1, (Noted(Topic.RESHUFFLED),)))
    (few_bytes, few_reads), (bytes_, reads) = map(cost_of_an_attack, (small, large))
    # Only the digits of the numbers grow.
    assert bytes_ < few_bytes * 1.05
    assert reads == few_reads


def test_a_tap_does_not_go_through_the_stored_keys(monkeypatch):
    game = table()
    game.play(c.PlainMinor())
    listed = []
    monkeypatch.setattr(game.storage, "keys", lambda prefix: listed.append(prefix) or [])
    game.play(c.Harm("#1", 1), c.Declare(False))
    assert listed == []


def test_an_empty_device_is_not_written_to_by_reading():
    game = Launch()
    assert (game.characters(), game.fight.combatants, game.undo()) == ([], (), None)
    assert game.saved == {}


def test_a_correction_reaches_across_fights():
    game = table()
    game.keep(Character("ugo", "Ugo"))
    game.play(c.Join((game.sheet("ugo"),)), c.Harm("ugo", 5), c.Leave("ugo"))
    wrong = c.Correct(game.fight.serial, "#1")
    game.go(replace(TABLE, fight="two"))
    game.play(c.Join((game.sheet("ugo"),)), c.Heal("ugo", 2), c.Harm("ugo", 6), c.Declare(False))
    assert (game.sheet("ugo").pv, game.sheet("ugo").health.state) == (-1, State.FAINTED)
    game = game.again()
    game.go(TABLE)
    game.play(wrong)
    assert (game.sheet("ugo").pv, game.sheet("ugo").health.state) == (2, State.ACTIVE)


def test_a_test_that_a_correction_makes_due_is_asked_where_its_victim_now_fights():
    game = table()
    game.keep(Character("ugo", "Ugo"))
    game.play(c.Join((game.sheet("ugo"),)), c.Harm("ugo", 1), c.Leave("ugo"))
    game.play(c.Correct(game.fight.serial, amount=8))
    game.go(replace(TABLE, fight="two"))
    game.play(c.Join((game.sheet("ugo"),)))
    assert [check.who for check in game.fight.pending] == ["ugo"]


def test_a_deleted_characters_wound_can_still_be_corrected():
    game = table()
    game.play(c.Harm("ada", 5))
    wrong = c.Correct(game.fight.serial, amount=2)
    game.play(c.Heal("ada", 5), c.Harm("ada", 4))
    characters.delete(game.game, "ada")
    game.play(wrong)
    assert game.fight.find("ada").sheet.health.lost == 4
