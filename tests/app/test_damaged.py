"""A damaged record is set aside, exportable and never overwritten, and the rest opens."""

import json
import random

import pytest

from app.model import routes
from app.model.history import Change
from app.model.library import Damaged, Item, ItemKind
from app.session import receiving
from app.session.actions import CLOSE_ALL, do, opens
from app.session.undo import cross_and_go_there
from app.storage import schema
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
    ("view", '{"home":{"role":"cartomante"}}'),
    ("view", '{"home":{"role":"cartomante","fight":"a/b"}}'),
    ("rules", '{"table":{"edits":[{"major":0,"damage_type":"botta","value":1000000000}]}}'),
    ("character/ada", '{"id":"bice","name":"Ada"}'),
    ("character/ada", '{"id":"ada","name":"Ada","destino_cards":1000000000}'),
    ("character/ada", '{"id":"ada","name":"Ada","skills":{}}'),
    ("character/ada", '{"id":"ada","name":"\\ud83e"}'),
    ("character/No Id", '{"id":"No Id","name":"Ada"}'),
    ("lineage/character/ada", "{}"),
    ("party/p", '{"id":"p","name":"P","members":"ada"}'),
    ("fight/one", '{"id":"two"}'),
    ("fight/one", '{"id":"one","solo":true}'),
    ("fight/one", f'{{"id":"one","pending":[{{"is":"Attack","need":"part",{BLOW}}}]}}'),
    ("fight/one", f'{{"id":"one","pending":[{{"is":"Attack","need":"new_round",{BLOW}}}]}}'),
    (
        "fight/one",
        f'{{"id":"one","last_results":[{{{TEST},"terms":[{{"source":"card","value":1}}]}}]}}',
    ),
    ("lineup/one", '["ada","ada"]'),
    ("lineup/one", "{}"),
    ("combatant/one/#1", f'{{{SHEET},"actions":1000000000}}'),
    ("combatant/one/#1", f'{{{SHEET},"hand_size":1000000000}}'),
    ("combatant/one/#2", f"{{{SHEET}}}"),
    ("table", '{"secret":"short"}'),
    ("ticket", '{"key":"","secret":""}'),
    ("logsize/one", "-3"),
    ("log/one/0", '{"round":1,"events":[{"is":"Noted","topic":"severed","label":"tail"}]}'),
    ("log/one/0", '{"round":1,"events":[{"is":"Wounded","serial":1,"damage":{"terms":[]}}]}'),
    ("cursor", '{"first":-1000000000000,"next":1,"end":1}'),
    ("step/4", '{"change":"edit","records":{"format":"2"}}'),
]
KEYS = (
    *(
        "format",
        "preferences",
        "view",
        "rules",
        "character/ada",
        "lineage/character/ada",
        "template/t",
    ),
    *("party/p", "fight/one", "lineup/one", "combatant/one/#1", "logsize/one", "log/one/0"),
    *("cursor", "step/6", "damaged/old", "incoming", "clock", "changed/party/p", "away/one"),
    *("returned/one", "pastsize/one/#1", "past/one/#1/0"),
    *("table", "ticket", "veil/one", "scenario/s"),
)


@pytest.fixture(scope="module")
def saved():
    game = table()
    game.play(c.Harm("#1", 1), c.Join((Character("dino", "Dino"),)), c.Leave("dino"))
    game.play(c.PlainMinor())
    game.undo()
    return game.saved


def read_everything(game):
    for kind in schema.ALL:
        game.records.all(kind)


def test_the_cases_cover_every_kind_of_record(saved):
    assert {schema.kind_of(key) for key in KEYS} == set(schema.ALL)
    assert set(KEYS) - saved.keys() == {
        "damaged/old",
        "incoming",
        "table",
        "ticket",
        "veil/one",
        "scenario/s",
    }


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
        assert game.records.all(schema.DAMAGED) == [Damaged(key, text)]
        rest = {k: t for k, t in game.saved.items() if not k.startswith("damaged/")}
        # Setting it aside is a write, and every write says its format.
        assert rest == {k: t for k, t in saved.items() if k != key or key == "format"}


def tour(user):
    """Open the screens that read each kind, and play on."""
    app = user.app
    screens = map(opens, (routes.Add(), routes.Fights(), routes.Log(), routes.Destino()))
    sharing = do(receiving.share, Item(ItemKind.PARTY, "p"))
    back = (do(cross_and_go_there, redo) for redo in (False, True))
    playing = (c.Harm("#1", 1), c.Draw(), c.Advance(), c.Correct(4, amount=2))
    for action in (*screens, sharing, *back, CLOSE_ALL, *playing):
        assert not app.feedback.crash, app.feedback.crash
        user.do(action)
    assert not app.feedback.crash, app.feedback.crash


@pytest.mark.parametrize("key", KEYS)
def test_the_app_opens_and_exports_it(saved, key):
    user = User(RecordingDevice(saved | {key: "{oops", "damaged/older": '{"key":"k","text":""}'}))
    if key == "view":
        user.tap("Cartomante")
    tour(user)
    user.tap("Menu", "Backup", "Salva un backup", "Esporta i dati danneggiati")
    everything, exported = user.device.files
    assert {"key": key, "text": "{oops"} in json.loads(exported)
    elsewhere = Launch()
    elsewhere.restore(everything.encode())
    assert Damaged(key, "{oops") in elsewhere.records.all(schema.DAMAGED)
    assert elsewhere.sheet("bice").name == "Bice"


@pytest.mark.parametrize("seed", range(4))
def test_no_nonsense_in_a_fight_stops_the_app(seed):
    rng = random.Random(seed)
    with seeded_ids(seed):
        game = table(seed)
    for _ in range(4):
        game.play_at_random(rng, 10)
        saved = game.saved
        fragile = (*schema.OWNED, schema.CURSOR)
        keys = [key for key in saved if schema.kind_of(key) in fragile]
        spoilt = {key: mutated(saved[key], rng) for key in (*rng.sample(keys, 9), "fight/one")}
        tour(User(RecordingDevice(saved | spoilt), TABLET))


def test_a_view_that_cannot_be_shown_is_left_in_one_tap(saved):
    view = json.loads(saved["view"]) | {"overlays": [{"is": "QuickEnemy", "weapon": "wand"}]}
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
        lambda game, _backup: list(iter(game.undo, None)),
    ],
    ids=["edit", "restore", "undo"],
)
def test_no_write_reaches_a_damaged_record_that_was_never_read(saved, write):
    game = Launch(saved | {"character/ada": "{oops"})
    write(game, Launch(saved).backup())
    game.records.rollback()
    assert Damaged("character/ada", "{oops") in game.again().records.all(schema.DAMAGED)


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
    assert game.read.log_size("one") == 3
    assert game.read.entry("one", 1).events[0].damage.amount == 1
    Launch().restore(game.backup())


def test_undo_stops_at_a_damaged_step(saved):
    game = Launch(saved | {"step/5": "{oops"})
    before = owned(game)
    with game.step(Change.DELETE):
        game.records.put(schema.PARTIES, "p", None)
    assert [bool(game.undo()) for _ in range(3)] == [True, False, False]
    assert owned(game) == before


def test_half_a_surrogate_pair_does_not_stop_a_backup(saved):
    game = Launch(saved | {"log/one/0": "\ud83e", "character/ada": "\ud83e"})
    elsewhere = Launch()
    elsewhere.restore(game.backup())
    read_everything(elsewhere)
    assert {damaged.text for damaged in elsewhere.records.all(schema.DAMAGED)} == {"\\ud83e"}
