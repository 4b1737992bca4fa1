import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from app.data import codec, fights, history, shelves
from app.data.model import Change, Role, Spot
from app.data.validity import InputError
from app.transfer import backup
from core import commands as c
from core.limits import MAX_COMBATANTS
from core.sheet import Character
from tests.app.games import NAMES, TABLE, Launch, owned, table
from tests.app.harness import TABLET, User, cartomante, seeded_ids
from tests.app.mutating import mutated

FOREIGN, CUT, ALTERED = "non è un backup", "incompleto", "alterato"


@pytest.fixture(scope="module")
def source():
    with seeded_ids(0):
        game = table()
    for number, name in enumerate(NAMES):
        game.keep(Character(f"n{number}", name, notes=f"{name}\r\n\u2028\x00"))
    game.play_at_random(random.Random(0), 30)
    return game


@pytest.fixture(scope="module")
def text(source):
    return source.backup().decode()


def refusal(data):
    game = Launch()
    with pytest.raises(InputError) as refused:
        game.restore(data.encode() if isinstance(data, str) else data)
    assert game.saved == {}
    return str(refused.value)


def sealed(records, spot=TABLE):
    """A backup with a good checksum, whatever it holds."""
    file = backup._File("sine-requie", 1, backup._checksum(spot, records), spot, records)
    return codec.dumps(file).encode()


def reversed_keys(text):
    return json.dumps(json.loads(text, object_pairs_hook=lambda pairs: dict(reversed(pairs))))


SAVED_AGAIN = {
    "as it is": str.encode,
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: f"{text}\n\n".replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 BE, no BOM": lambda text: text.encode("utf-16-be"),
    "indented": lambda text: json.dumps(json.loads(text), indent="\t").encode(),
    "sorted": lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
    "reversed": lambda text: reversed_keys(text).encode(),
}


@pytest.mark.parametrize("form", SAVED_AGAIN)
def test_an_empty_device_gets_everything(source, text, form):
    game = Launch()
    game.restore(SAVED_AGAIN[form](text))
    game = game.again()
    assert (owned(game), game.fight) == (owned(source), source.fight)
    assert [game.sheet(f"n{number}").name for number in range(len(NAMES))] == list(NAMES)


@pytest.mark.parametrize("form", SAVED_AGAIN)
def test_a_backup_is_recognised_by_its_ends(source, text, form, monkeypatch):
    monkeypatch.setattr(backup, "_END", 512)
    game = Launch()
    game.restore(SAVED_AGAIN[form](text))
    assert owned(game.again()) == owned(source)


def test_a_file_that_cannot_be_read_says_so():
    async def gone():
        raise OSError

    user = cartomante().tap("Menu", "Backup")
    user.device.read_picked = gone
    user.pick_file(b"{}")
    assert user.sees("Non riesco a leggere il file.")


def test_a_backup_cut_anywhere_is_called_incomplete(text):
    data = text.encode()
    after_braces = [at + 1 for at in range(len(data) - 1) if data[at] == ord("}")]
    for end in (*range(25, 140), *after_braces[:40], *range(len(data) - 40, len(data))):
        assert CUT in refusal(data[:end]), end


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Gli Erranti", "Gli Errante"),
        ('"party/p"', '"party/q"'),
        ('"cartomante"', '"player"'),
        ('"format": 1', '"format": 0'),
        ('"records": {', '"records": ['),
        ('"checksum"', '"sum"'),
    ],
)
def test_an_altered_backup_is_refused(text, old, new):
    assert ALTERED in refusal(text.replace(old, new))


def test_a_backup_saved_in_a_lossy_encoding_is_refused(text):
    assert ALTERED in refusal(text.encode("cp1252", errors="replace"))


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\x00\x00", b"\x00" * 9, b"{}", b"[1]", b'{"app":"x"}', b"SR1:AAAA"]
)
def test_another_file_is_not_taken_for_a_backup(data):
    assert FOREIGN in refusal(data)


def test_an_empty_file_and_a_newer_backup_say_so():
    assert "vuoto" in refusal(b"")
    assert "più recente" in refusal('{"other":[],"format":2,"app":"sine-requie"}')


@pytest.mark.parametrize(
    "extra",
    [
        {"format": "2"},
        {"cursor": "{}"},
        {"unknown/a": "{}"},
        {"log/one/x": "{}"},
        {"character/z": '{"id":"y","name":"Z"}'},
        {"fight/one": "{oops"},
        {
            f"combatant/one/#{n}": f'{{"sheet":{{"id":"#{n}","name":"A"}}}}'
            for n in range(MAX_COMBATANTS + 1)
        },
    ],
)
def test_one_bad_record_refuses_the_whole_backup(text, extra):
    records = json.loads(text)["records"]
    Launch().restore(sealed(records))
    assert ALTERED in refusal(sealed(records | extra))


def test_limits_are_refused_before_any_record_is_read(text, monkeypatch):
    monkeypatch.setattr(backup, "_items", pytest.fail)
    assert ALTERED in refusal(text.replace('"records": {', '"records": ' + "[" * 100_000))
    monkeypatch.setattr(backup, "MAX_RECORDS", 10)
    assert "10 voci" in refusal(text)
    monkeypatch.setattr(backup, "MAX_BYTES", 1000)
    assert "troppo grande" in refusal(text)


def test_the_most_crowded_fight_is_accepted():
    game, other = table(), Launch()
    game.play(c.Spawn(Character("x", "x" * 60), MAX_COMBATANTS - len(game.fight.combatants)))
    other.restore(game.backup())
    assert other.again().fight == game.fight


def names(items):
    return sorted(item.name for item in items)


def test_the_plan_names_what_changes_and_only_that_changes():
    game = table()
    game.go(Spot(Role.PLAYER, "ciro"))
    game.play(c.PlainMinor())
    game.go(TABLE)
    data, then = game.backup(), owned(game)
    game.play(c.Harm("ada", 2), c.Spawn(Character("x", "Nuovo")))
    game.keep(Character("dino", "Dino"))
    with game.step(Change.DELETE):
        game.records.put(shelves.PARTIES, "p", None)
        fights.delete(game.records, fights.solo_id("ciro"))
    now = owned(game)
    plan = backup.read(data, game.records)
    assert owned(game) == now
    assert names(plan.added) == ["Ciro", "Gli Erranti"]
    assert names(plan.changed) == ["Ada", "Ada, Bice, Ciro…"]
    game.restore(data)
    assert owned(game) == then | {"character/dino": now["character/dino"]}
    game.undo()
    assert owned(game) == now


def test_restoring_what_is_already_there_is_no_step(source, text):
    game = source.again()
    game.restore(text.encode())
    assert history.cursor(game.records) == history.cursor(source.records)


def test_an_undo_between_the_preview_and_the_restore_leaves_nothing_out():
    game = table()
    game.keep(replace(game.sheet("ada"), name="Adele"))
    plan, then = backup.read(game.backup(), game.records), owned(game)
    game.undo()
    backup.restore(game.records, plan)
    assert owned(game) == then


def test_arbitrary_changes_are_refused_or_harmless(source, text):
    rng, data = random.Random(0), text.encode()
    for _ in range(300):
        at = rng.randrange(rng.choice([150, len(data)]))
        spliced = data[:at] + rng.randbytes(rng.randint(0, 3)) + data[at + rng.randint(0, 3) :]
        with suppress(InputError):
            game = Launch()
            game.restore(rng.choice([spliced, mutated(text, rng).encode()]))
            assert owned(game) == owned(source)


def test_whatever_a_sealed_backup_holds_is_refused_or_can_be_read(text):
    rng, records, kept = random.Random(0), json.loads(text)["records"], 0
    records = {key: record for key, record in records.items() if not key.startswith("log/")}
    for _ in range(150):
        key, game = rng.choice(list(records)), Launch()
        with suppress(InputError):
            game.restore(sealed(records | {key: mutated(records[key], rng)}))
            kept += 1
        for shelf in shelves.OWNED:
            game.records.all(shelf)
        assert not game.records.found_damage
    assert 0 < kept < 150


def test_a_fight_in_progress_moves_to_a_new_tablet_through_the_screens():
    old = cartomante().tap("Mira a Soldato 1", "Ha colpito")
    screen = old.screen.spoken
    old.tap("Menu", "Backup", "Salva un backup")
    new = User(size=TABLET).tap("Backup")
    new.pick_file(old.device.files[0][:-9].encode())
    assert new.sees(CUT)
    new.pick_file(old.device.files[0].encode())
    assert new.sees("Scontro · Bruno, Irene, Don Elia…")
    new.tap("Ripristina").relaunch()
    assert new.screen.spoken == screen
