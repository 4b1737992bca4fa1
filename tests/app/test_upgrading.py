"""Fights that the first release really played open as that release showed them."""

import json
import os
import subprocess
import sys

import pytest

from tests.app.format_1 import player
from tests.app.games import Launch
from tests.browser import released

FIGHTS = 200


@pytest.fixture(scope="module")
def fights(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    released.check_out(folder)
    command = [sys.executable, player.__file__, str(FIGHTS)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (folder, folder / "build")))}
    return json.loads(subprocess.check_output(command, cwd=folder, env=environment))


@pytest.mark.slow
def test_each_fight_and_its_steps_of_undo_are_the_same(fights):
    for seed, (saved, seen) in enumerate(fights):
        game = Launch(saved)
        for undos, expected in enumerate(seen):
            found = json.loads(json.dumps(player.facts(game.fight)))
            assert found == expected, (seed, undos)
            game.undo()
        assert game.read.damaged() == []


@pytest.mark.slow
def test_an_upgrade_is_one_write_so_a_kill_leaves_all_old_or_all_new(fights):
    for saved, _seen in fights[:10]:
        game = Launch(saved)
        assert len(game.storage.writes) == 1
        assert game.again().storage.writes == []
