"""What the first release saved, read by this one. The files in format_1/ are never rewritten."""

import json
from pathlib import Path
from typing import get_args

import pytest

from app.model.exchange import Versions
from app.model.library import Damaged, Item, ItemKind, Party
from app.model.preferences import Preferences, TextSize, Theme
from app.storage import schema
from app.text import log
from app.transfer import codes, exchange
from core import commands as c
from core.cards import Major, Minor, Rank, Suit
from core.damage import Cell, DamageTable
from core.decks import Custom
from core.events import Event, Revised, Skipped
from core.fight import HouseRules, Need
from core.sheet import (
    Character,
    DamageType,
    Health,
    Injury,
    Kind,
    Part,
    State,
    Trait,
    Weapon,
    WeaponKind,
)
from tests.app.games import Launch
from tests.app.harness import TABLET, RecordingDevice, User
from tests.app.shape import shape

BRUNO = Character(
    "bruno",
    "Niccolò “Orso” 🐻",
    coordinazione=6,
    forza=8,
    karma=7,
    destino_cards=2,
    extras=(Trait("Mira", 7),),
    skills=(Trait("Uso ascia", 2),),
    weapons=(
        Weapon("Ascia", WeaponKind.MELEE, DamageType.TAGLIO, 2, skill="Uso ascia"),
        Weapon("Fucile", WeaponKind.FIREARM, DamageType.PERFORAZIONE, 2, "Mira", bonus=1),
    ),
    notes="Due righe\ndi note",
)
IRENE = Character(
    "irene",
    "Irene",
    typed_risoluzione=12,
    typed_pv=10,
    health=Health(3, injuries=(Injury(Part.LEFT_LEG, 3),)),
)
PARTY = Party("erranti", "Gli Erranti", ("bruno", "irene"))
RULES = HouseRules(Custom.DISCARD, DamageTable((Cell(Major.DIAVOLO, DamageType.TAGLIO, 5),)))


def fixture(name):
    return (Path(__file__).parent / "format_1" / name).read_text(encoding="utf-8")


def launched():
    return Launch(json.loads(fixture("records.json")))


def restored():
    game = Launch()
    game.restore(fixture("backup.json").encode())
    return game.again()


each_source = pytest.mark.parametrize("source", [launched, restored])


def test_no_saved_name_or_default_changes_within_a_format():
    expected = fixture(f"../format_{schema.FORMAT}/shape.txt").splitlines()
    assert shape() == expected, "see “Changing a format” in docs/formats.md"


@each_source
def test_characters_parties_templates_and_rules(source):
    game = source()
    assert (game.characters(), game.rules) == ([IRENE, BRUNO], RULES)
    assert game.read.parties() == [PARTY]
    morto = Character("morto", "Putrefatto", Kind.PUTREFATTO, typed_risoluzione=8)
    assert game.read.templates() == [morto]
    assert game.read.damaged() == [Damaged("template/lost", '{"id":"lo')]
    # Unchanged since it was sent, so it keeps its version.
    bruno = Item(ItemKind.CHARACTER, "bruno")
    exchange.stamp(game.game, bruno)
    assert exchange.parcel_of(game.read, bruno).things == (
        codes.Carried(BRUNO, Versions(("0d9e26",))),
    )


@each_source
def test_a_fight_in_the_middle_of_an_attack(source):
    game = source()
    fight = game.fight
    assert (fight.name, fight.round, fight.front.need) == ("Il ponte", 2, Need.KEEP)
    assert fight.front.offered == (Major.DIAVOLO, Major.GIUSTIZIA)
    assert fight.decks.majors_out == fight.front.offered
    bruno, irene, first, second = fight.combatants
    assert (bruno.actions, bruno.done, irene.effects[0].value) == (2, 1, -2)
    assert first.sheet.health.injuries == (Injury(Part.NECK, 10), Injury(Part.RIGHT_ARM, 0, True))
    assert second.sheet.health.state is State.DESTROYED
    game.play(c.EnterMajor(Major.GIUSTIZIA))
    assert game.fight.find("#1").sheet.health.lost == 16


@each_source
def test_a_log_with_every_kind_of_event(source):
    saved = source().read
    entries = [entry for _n, entry in saved.entries("ponte", range(saved.log_size("ponte")))]
    assert {type(event) for entry in entries for event in entry.events} == set(get_args(Event)) - {
        Revised,
        Skipped,
    }
    text = log.as_text("", Custom.DISCARD, enumerate(entries)).replace("\u00a0", " ")
    for told in (
        "Esce 4, contro 6 Coordinazione + 2 Uso ascia = 8",
        "5 Diavolo + 2 Ascia + 1 forza + 2 Putrefatto = 10",
        "Irene recupera 1 e sale a 7 PV",
        "[annullato] Pescata libera: 3 di fiori",
    ):
        assert told in text


def test_the_history_and_the_rolls_that_an_undo_gave_back():
    game = launched()
    assert game.play(c.PlainMinor())[0].minor == Minor(Rank.THREE, Suit.FIORI)
    assert sum(1 for _step in iter(game.undo, None)) == 9
    assert game.characters() == []


def test_the_preferences_and_the_open_screen():
    user = User(RecordingDevice(launched().saved), TABLET)
    assert user.app.saved.preferences == Preferences("en", Theme.LIGHT, TextSize.LARGE, True, True)
    assert user.tap("Heal 2").fight.find("irene").sheet.pv == 9


def test_a_code():
    parcel = codes.decode(fixture("code.txt"))
    assert [carried.thing for carried in parcel.things] == [BRUNO, IRENE, PARTY, RULES]
    assert parcel.things[0].versions == Versions(("0d9e26",))
    game = Launch()
    exchange.receive(game.game, exchange.merges(game.read, parcel))
    assert (game.characters(), game.read.parties(), game.rules) == ([IRENE, BRUNO], [PARTY], RULES)
