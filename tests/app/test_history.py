import random
from dataclasses import replace

import pytest

from app.data import fights, history, log, shelves
from app.data.model import MAX_STEPS, Change
from core import commands as c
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
    assert not game.records.ids(shelves.DAMAGED)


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
    game.play(c.SetDifficulty(2))
    game.play(c.PlainMinor())
    assert game.again().play(c.PlainMajor()) == first


def test_two_launches_from_one_saved_state_never_share_a_shuffle():
    saved = table().saved
    one, other = ([game.play(d) for d in DRAWS * 5] for game in (Launch(saved), Launch(saved)))
    assert one != other


def test_the_history_keeps_only_its_latest_steps():
    game = table()
    for number in range(MAX_STEPS + 20):
        game.play(c.SetDifficulty(1 + number % 2))
        game.records.commit()
    game = game.again()
    assert len(game.records.ids(shelves.STEPS)) == MAX_STEPS
    assert sum(1 for _step in iter(game.undo, None)) == MAX_STEPS


def test_keystrokes_are_one_step_and_one_log_entry_with_the_final_name():
    game = table()
    sheet, before, size = game.fight.find("#1").sheet, owned(game), log.size(game.records, "one")
    for name in ("U", "Ug", "Ugo"):
        game.play(c.Edit(replace(sheet, name=name)), edit="name")
    assert log.size(game.records, "one") == size + 1
    assert log.get(game.records, "one", size).events[0].who == "Ugo"
    game.undo()
    assert owned(game) == before


def test_keystrokes_in_two_fights_are_two_steps():
    game = table()
    sheet = game.fight.find("#1").sheet
    game.go(replace(TABLE, fight="two"))
    game.play(c.Spawn(sheet))
    game.play(c.Edit(replace(sheet, name="Ugo")), edit="#1 name")
    game.go(TABLE)
    game.play(c.Edit(replace(sheet, name="Ivo")), edit="#1 name")
    game.undo()
    assert fights.load(game.records, "two").find("#1").name == "Ugo"


def test_undo_goes_back_to_where_the_step_was_made():
    game = table()
    game.play(c.Harm("ada", 1))
    game.go(replace(TABLE, fight="two"))
    game.undo()
    assert game.spot == TABLE


def test_a_deleted_character_stays_in_its_fights_as_it_last_was():
    game = table()
    sheet = replace(game.sheet("ada"), name="Adele")
    game.keep(sheet)
    with game.step(Change.DELETE):
        fights.keep_copies(game.records, sheet)
        game.records.put(shelves.CHARACTERS, "ada", None)
    assert game.again().fight.find("ada").sheet == sheet
