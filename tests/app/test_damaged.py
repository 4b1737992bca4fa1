"""A damaged record is set aside, exportable and never overwritten, and the rest opens."""

import json
import random

import pytest

from app.data import log, shelves
from app.data.model import Change, Damaged
from app.places import Screen
from app.session import App
from app.ui.actions import do
from core import commands as c
from core.sheet import Character
from tests.app.games import Launch, owned, table
from tests.app.harness import TABLET, RecordingDevice, User, seeded_ids
from tests.app.mutating import mutated

GARBAGE = ('{"id":"ad', "", "null", '"text"', "[" * 5000, '{"unknown":1}', "\x00")
SHEET = '"sheet":{"id":"#1","name":"A"}'
BLOW = '"blow":{"weapon":{"name":""}}'
TEST = '"is":"Tested","who":"A","purpose":"free","outcome":"success"'
NONSENSE = [
    ("format", "0"),
    ("view", '{"spot":{"role":"cartomante"}}'),
    ("view", '{"spot":{"role":"cartomante","fight":"a/b"}}'),
    ("rules", '{"table":{"edits":[{"major":0,"damage_type":"botta","value":1000000000}]}}'),
    ("character/ada", '{"id":"bice","name":"Ada"}'),
    ("character/ada", '{"id":"ada","name":"Ada","destino_cards":1000000000}'),
    ("character/ada", '{"id":"ada","name":"Ada","skills":{}}'),
    ("character/ada", '{"id":"ada","name":"\\ud83e"}'),
    ("character/No Id", '{"id":"No Id","name":"Ada"}'),
    ("lineage/ada", "{}"),
    ("party/p", '{"id":"p","name":"P","members":"ada"}'),
    ("fight/one", '{"id":"two"}'),
    ("fight/one", '{"id":"one","solo":true}'),
    ("fight/one", f'{{"id":"one","pending":[{{"is":"Attack","need":"part",{BLOW}}}]}}'),
    ("fight/one", f'{{"id":"one","pending":[{{"is":"Attack","need":"new_round",{BLOW}}}]}}'),
    ("fight/one", f'{{"id":"one","shown":[{{{TEST},"terms":[{{"source":"card","value":1}}]}}]}}'),
    ("lineup/one", '["ada","ada"]'),
    ("lineup/one", "{}"),
    ("combatant/one/#1", f'{{{SHEET},"actions":1000000000}}'),
    ("combatant/one/#1", f'{{{SHEET},"hand_size":1000000000}}'),
    ("combatant/one/#2", f"{{{SHEET}}}"),
    ("logsize/one", "-3"),
    ("log/one/0", '{"round":1,"events":[{"is":"Noted","topic":"severed","label":"tail"}]}'),
    ("log/one/0", '{"round":1,"events":[{"is":"Wounded","serial":1,"damage":{"terms":[]}}]}'),
    ("cursor", '{"first":-1000000000000,"next":1,"end":1}'),
    ("step/4", '{"change":"edit","subject":"","before":{},"after":{},"records":{"format":"2"}}'),
]
KEYS = (
    *("format", "preferences", "view", "rules", "character/ada", "lineage/ada", "template/t"),
    *("party/p", "fight/one", "lineup/one", "combatant/one/#1", "logsize/one", "log/one/0"),
    *("cursor", "step/4", "damaged/old"),
)


@pytest.fixture(scope="module")
def saved():
    return table().saved


def read_everything(game):
    for shelf in shelves.ALL:
        game.records.all(shelf)


def test_the_cases_cover_every_shelf(saved):
    assert {shelves.holding(key) for key in KEYS} == set(shelves.ALL)
    assert set(KEYS) - saved.keys() == {"damaged/old"}


@pytest.mark.parametrize(
    ("key", "texts"), [*((key, GARBAGE) for key in KEYS), *((k, [t]) for k, t in NONSENSE)]
)
def test_it_is_set_aside_once_and_the_rest_is_untouched(saved, key, texts):
    for text in texts:
        game = Launch(saved | {key: text})
        read_everything(game)
        assert game.records.found_damage
        game = game.again()
        read_everything(game)
        assert not game.records.found_damage
        assert game.records.all(shelves.DAMAGED) == [Damaged(key, text)]
        rest = {k: t for k, t in game.saved.items() if not k.startswith("damaged/")}
        assert rest == {k: t for k, t in saved.items() if k != key}


def tour(user):
    """Open the screens that read each shelf, and play on."""
    app = user.app
    screens = [(screen, "") for screen in (Screen.ADD, Screen.FIGHTS, Screen.LOG, Screen.DESTINO)]
    actions = [do(App.open, *place) for place in (*screens, (Screen.SHARE, "party/p"))]
    for action in (*actions, do(App.close_all), do(App.undo), do(App.redo), c.Draw(), c.Advance()):
        assert not app.trouble, app.trouble
        user.act(lambda action=action: app.tap(action))
    assert not app.trouble, app.trouble


@pytest.mark.parametrize("key", KEYS)
def test_the_app_opens_and_exports_it(saved, key):
    user = User(RecordingDevice(saved | {key: "{oops", "damaged/older": '{"key":"k","text":""}'}))
    if key == "view":
        user.tap("Cartomante")
    tour(user)
    user.tap("Menu", "Backup", "Esporta i dati danneggiati", "Salva un backup")
    exported, everything = user.device.files
    assert {"key": key, "text": "{oops"} in json.loads(exported)
    elsewhere = Launch()
    elsewhere.restore(everything.encode())
    assert Damaged(key, "{oops") in elsewhere.records.all(shelves.DAMAGED)
    assert elsewhere.sheet("bice").name == "Bice"


@pytest.mark.parametrize("seed", range(4))
def test_no_nonsense_in_a_fight_stops_the_app(seed):
    rng = random.Random(seed)
    with seeded_ids(seed):
        game = table(seed)
    for _ in range(4):
        game.play_at_random(rng, 10)
        saved = game.saved
        fragile = (*shelves.OWNED, shelves.CURSOR)
        keys = [key for key in saved if shelves.holding(key) in fragile]
        spoilt = {key: mutated(saved[key], rng) for key in (*rng.sample(keys, 9), "fight/one")}
        tour(User(RecordingDevice(saved | spoilt), TABLET))


def test_a_view_that_cannot_be_shown_is_left_in_one_tap(saved):
    view = json.loads(saved["view"]) | {"places": [{"screen": "card", "subject": "77"}]}
    user = User(RecordingDevice(saved | {"view": json.dumps(view)}), TABLET).tap("Continua")
    user.relaunch()
    assert user.sees("Morto 3")


def test_the_user_is_told(saved):
    user = User(RecordingDevice(saved | {"combatant/one/#1": "{oops"}), TABLET)
    assert user.sees("Morto 2")
    assert user.tap("Un dato danneggiato").sees("messi da parte: 1")


@pytest.mark.parametrize(
    "write",
    [
        lambda game, _backup: game.keep(Character("ada", "Nuova")),
        lambda game, backup: game.restore(backup),
        lambda game, _backup: [game.undo() for _ in range(5)],
    ],
    ids=["edit", "restore", "undo"],
)
def test_no_write_reaches_a_damaged_record_that_was_never_read(saved, write):
    game = Launch(saved | {"character/ada": "{oops"})
    write(game, Launch(saved).backup())
    game.records.rollback()
    assert Damaged("character/ada", "{oops") in game.again().records.all(shelves.DAMAGED)


def test_damage_that_is_rolled_back_leaves_the_saved_record(saved):
    game = Launch(saved)
    game.records.put_text("character/ada", "{oops")
    assert game.sheet("ada") is None
    game.records.rollback()
    assert game.again().sheet("ada").name == "Ada"


@pytest.mark.parametrize("head", ["{oops", '{"id":"one"}'])
def test_a_fight_that_lost_its_head_loses_no_combatant(saved, head):
    game = Launch(saved | {"fight/one": head, "lineup/one": "{oops"})
    game.play(c.Spawn(Character("x", "Nuovo")))
    names = {who.name for who in game.again().fight.combatants}
    assert names == {"Ada", "Bice", "Ciro", "Morto 1", "Morto 2", "Morto 3", "Nuovo"}


@pytest.mark.parametrize("size", ["{oops", "1", "9999999"])
def test_a_log_with_a_wrong_size_loses_no_entry(size):
    game = table()
    game.play(c.Harm("ada", 1))
    game = Launch(game.saved | {"logsize/one": size, "log/one/x": "stray"})
    game.play(c.Harm("ada", 2))
    assert log.size(game.records, "one") == 3
    assert log.get(game.records, "one", 1).events[0].damage.amount == 1
    Launch().restore(game.backup())


def test_undo_stops_at_a_damaged_step(saved):
    game = Launch(saved | {"step/4": "{oops"})
    before = owned(game)
    with game.step(Change.DELETE):
        game.records.put(shelves.PARTIES, "p", None)
    assert [bool(game.undo()) for _ in range(3)] == [True, False, False]
    assert owned(game) == before


def test_half_a_surrogate_pair_does_not_stop_a_backup(saved):
    game = Launch(saved | {"log/one/0": "\ud83e", "character/ada": "\ud83e"})
    elsewhere = Launch()
    elsewhere.restore(game.backup())
    read_everything(elsewhere)
    assert {damaged.text for damaged in elsewhere.records.all(shelves.DAMAGED)} == {"\\ud83e"}
