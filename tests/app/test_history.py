import random
from dataclasses import replace

import pytest

from app.game import characters, fights
from app.model.history import MAX_STEPS, Entry
from app.model.navigation import Home, Role
from app.storage import history, schema
from core import commands as c
from core.sheet import Character
from tests.app.games import TABLE, Launch, do_something, owned, table

DRAWS = (c.PlainMinor(), c.PlainMajor(), c.DrawDestino(("ada", "bice")))


def position(game):
    return history.cursor(game.records).next


@pytest.mark.parametrize("seed", range(8))
def test_undo_and_redo_restore_exactly(seed):
    rng = random.Random(seed)
    game, backups = table(seed), []
    start = position(game)
    states = {start: owned(game)}
    for _ in range(150):
        luck = rng.random()
        if luck < 0.15:
            back = rng.random() < 0.6
            for _ in range(rng.choice([1, 1, 2, 12])):
                if not back or position(game) > start:
                    (game.undo if back else game.redo)()
        elif luck < 0.2:
            game = game.again(rng.random())
        else:
            at = position(game)
            do_something(game, rng, backups)
            if position(game) > at:
                states[position(game)] = owned(game)
        assert owned(game) == states[position(game)]
    while position(game) > start:
        game.undo()
        assert owned(game) == states[position(game)]
    game = game.again()
    while game.redo():
        assert owned(game) == states[position(game)]
    assert not game.records.ids(schema.DAMAGED)


@pytest.mark.parametrize("relaunch", [False, True])
def test_drawing_again_after_an_undo_gives_the_same_cards(relaunch):
    game = table()
    commands = [*DRAWS * 30, c.Reshuffle(), *DRAWS]
    first = [game.play(command) for command in commands]
    for _ in commands:
        game.undo()
    game = game.again() if relaunch else game
    assert game.redo()
    assert [game.play(command) for command in commands[1:]] == first[1:]


def test_a_change_between_the_undo_and_the_draw_does_not_deal_another_card():
    game = table()
    first = game.play(c.PlainMajor())
    game.undo()
    game.play(c.SetDifficulty("ada", 2))
    game.play(c.PlainMinor())
    assert game.again().play(c.PlainMajor()) == first


def test_two_launches_from_one_saved_state_never_share_a_shuffle():
    saved = table().saved
    one, other = ([game.play(d) for d in DRAWS * 5] for game in (Launch(saved), Launch(saved)))
    assert one != other


def test_the_history_keeps_only_its_latest_steps():
    game = table()
    for number in range(MAX_STEPS + 20):
        game.play(c.SetDifficulty("ada", 1 + number % 2))
    game = game.again()
    assert len(game.records.ids(schema.STEPS)) == MAX_STEPS
    assert sum(1 for _step in iter(game.undo, None)) == MAX_STEPS


def test_a_deleted_character_stays_in_its_fights_as_it_last_was():
    game = table()
    sheet = replace(game.sheet("ada"), name="Adele")
    game.keep(sheet)
    characters.delete(game.game, "ada")
    assert game.again().fight.find("ada").sheet == sheet


def test_cards_given_back_stay_with_their_fight():
    game = table()
    first = game.play(c.PlainMinor(), c.PlainMinor(), c.PlainMinor())
    game.undo()
    game.go(Home(Role.PLAYER, "ada"))
    assert game.play(c.PlainMinor(), c.PlainMinor(), c.PlainMinor()) != first
    game.go(TABLE)
    assert game.play(c.PlainMinor(), c.PlainMinor(), c.PlainMinor()) == first


@pytest.mark.parametrize("throwaway", ["fight", "character"])
def test_undoing_a_creation_leaves_no_trace_and_a_redo_brings_the_log_back(throwaway):
    game = table()
    before = game.read.all_texts(schema.OWNED)
    if throwaway == "fight":
        game.go(replace(TABLE, fight=fights.create(game.game, "Prova")))
    else:
        characters.create(game.game, Character("ugo", "Ugo"))
        game.go(Home(Role.PLAYER, "ugo"))
    drawn = game.play(c.PlainMinor())
    game.undo(), game.undo()
    assert game.read.all_texts(schema.OWNED) == before
    game.redo(), game.redo()
    assert game.read.entry(game.fight.id, 0) == Entry(1, drawn)


def test_deleting_a_fight_frees_its_room_and_can_still_be_undone_to_the_start():
    def room():
        return sum(len(key + text) for key, text in game.saved.items())

    game = table()
    start, at = owned(game), position(game)
    game.play_at_random(random.Random(0), 300)
    played, full = owned(game), room()
    fights.delete(game.game, "one", "Scontro")
    assert room() < full / 8
    game = game.again()
    game.undo()
    assert owned(game) == played
    while position(game) > at:
        game.undo()
    assert owned(game) == start
