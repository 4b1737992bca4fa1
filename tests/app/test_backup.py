import json
import random
from contextlib import suppress

import pytest

from app.game import characters, fights, parties, sheets
from app.model.library import SheetRef
from app.model.navigation import Home, Role
from app.storage import codec, history, schema
from app.storage.input_checks import InputError
from app.text.differences import item_name
from app.transfer import backup
from app.transfer.restore import Choice
from core import commands as c
from core.limits import MAX_COMBATANTS
from core.sheet import Character
from tests.app.games import NAMES, TABLE, Launch, owned, table
from tests.app.harness import TABLET, RecordingDevice, User, cartomante, seeded_ids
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


def sealed(records):
    """A backup with a good checksum, whatever it holds."""
    file = backup._File("sine-requie", 2, backup._checksum(TABLE, records, 1), TABLE, records, 1)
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
        ('"format": 2', '"format": 0'),
        ('"date": 18', '"date": 17'),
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
    assert "più recente" in refusal('{"other":[],"format":3,"app":"sine-requie"}')


@pytest.mark.parametrize(
    "extra",
    [
        {"format": "2"},
        {"cursor": "{}"},
        {"unknown/a": "{}"},
        {"log/one/x": "{}"},
        {"character/z": '{"id":"y","name":"Z"}'},
        {"fight/one": "{oops"},
        {"lineup/one": json.dumps([f"#{n}" for n in range(MAX_COMBATANTS + 1)])},
    ],
)
def test_one_bad_record_refuses_the_whole_backup(text, extra):
    records = json.loads(text)["records"]
    Launch().restore(sealed(records))
    assert ALTERED in refusal(sealed(records | extra))


def test_limits_are_refused_before_any_record_is_read(text, monkeypatch):
    monkeypatch.setattr(backup, "_check_records", pytest.fail)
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


def names(plan, items):
    return sorted(item_name(plan.there, item).partition(" · ")[2] for item in items)


def test_the_plan_names_what_changes_and_only_that_changes():
    game = table()
    game.go(Home(Role.PLAYER, "ciro"))
    game.play(c.PlainMinor())
    game.go(TABLE)
    data, then = game.backup(), owned(game)
    game.play(c.Harm("ada", 2), c.Spawn(Character("x", "Nuovo")))
    game.keep(Character("dino", "Dino"))
    parties.delete(game.game, game.read.party("p"))
    now = owned(game)
    plan = game.plan(data)
    assert owned(game) == now
    assert names(plan, plan.added) == ["Gli Erranti"]
    assert names(plan, plan.choices) == ["Ada", "Ada, Bice, Ciro…"]
    game.restore(data)
    assert owned(game) == then | {key: text for key, text in now.items() if key.endswith("/dino")}
    game.undo()
    assert owned(game) == now


def test_restoring_what_is_already_there_is_no_step(source, text):
    game = source.again()
    game.restore(text.encode())
    assert history.cursor(game.records) == history.cursor(source.records)


def renamed_since_the_backup():
    game = table()
    data = game.backup()
    sheets.rename(game.game, SheetRef.character("ada"), "", "Adele")
    fights.rename(game.game, "one", "Il ponte")
    game.play(c.Harm("#1", 2))
    parties.rename(game.game, "p", "I Nuovi")
    return game, data


def test_newer_work_is_kept_by_default_on_either_side():
    game, old = renamed_since_the_backup()
    now, other = owned(game), Launch()
    game.restore(old, None)
    assert owned(game) == now
    other.restore(old)
    other.restore(game.backup(), None)
    assert owned(other) == now


def test_keeping_both_loses_neither():
    game, data = renamed_since_the_backup()
    now = owned(game)
    game.restore(data, Choice.BOTH)
    assert now.items() <= owned(game).items()
    assert [s.name for s in game.characters()] == ["Ada (backup)", "Adele", "Bice", "Ciro"]
    assert [party.name for party in game.read.parties()] == ["Gli Erranti (backup)", "I Nuovi"]
    both = {fight.name: fight for fight in map(game.read.fight, game.read.table_fights())}
    lost = {name: fight.find("#1").sheet.health.lost for name, fight in both.items()}
    assert lost == {"Il ponte": 2, "(backup)": 0}


def test_the_preview_shows_the_date_and_both_sides_and_takes_a_choice_for_each():
    game, data = renamed_since_the_backup()
    user = User(RecordingDevice(game.saved), TABLET).tap("Menu", "Backup")
    user.pick_file(data)
    for said in ("Backup del 15/01/2027", "Personaggio · Adele", "Nome: Adele", "Nome: Ada\n"):
        assert user.sees(said)
    user.tap("Prendi dal backup: Personaggio · Adele", "Ripristina")
    assert (user.fight.name, user.fight.find("ada").name) == ("Il ponte", "Ada")


def test_a_deleted_character_who_fought_on_comes_back_with_its_wounds():
    game = table()
    data = game.backup()
    characters.delete(game.game, "ada")
    game.play(c.Harm("ada", 3))
    game.restore(data, None)
    assert game.sheet("ada").health.lost == 3


def test_wounds_dealt_after_a_restore_come_after_the_restored_ones():
    old, new = table(), Launch()
    old.play(c.Harm("ada", 1), c.Heal("ada", 1), c.Harm("ada", 5))
    new.restore(old.backup())
    new.play(c.Heal("ada", 5), c.Harm("ada", 4))
    new.play(c.Correct(old.fight.serial, amount=7))
    assert new.sheet("ada").health.lost == 6


@pytest.mark.parametrize("limit", ["MAX_RECORDS", "MAX_BYTES"])
def test_no_backup_is_written_that_could_not_be_read(source, text, monkeypatch, limit):
    size = len(json.loads(text)["records"] if limit == "MAX_RECORDS" else text.encode())
    monkeypatch.setattr(backup, limit, size - 12)
    user = User(RecordingDevice(source.saved), TABLET).tap("Menu", "Backup", "Salva un backup")
    assert user.sees("I registri erano troppo lunghi")
    game = Launch()
    game.restore(user.device.files.pop().encode())
    assert (game.fight, game.characters()) == (source.fight, source.characters())
    monkeypatch.setattr(backup, limit, 3)
    assert user.tap("Salva un backup").sees("troppi per un backup")
    assert user.device.files == []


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
    records = {
        key: record for key, record in records.items() if not key.startswith(("log/", "past/"))
    }
    for _ in range(150):
        key, game = rng.choice(list(records)), Launch()
        with suppress(InputError):
            game.restore(sealed(records | {key: mutated(records[key], rng)}))
            kept += 1
        for kind in schema.OWNED:
            game.records.all(kind)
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
