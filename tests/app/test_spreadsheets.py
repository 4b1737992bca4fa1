"""Importing and exporting spreadsheets, through the screens."""

import csv
import io
import zipfile
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from app.game import characters, undo
from app.model.library import ItemKind
from app.model.routes import SpreadsheetImport
from app.session.actions import CLOSE_ALL, changes, opens, prefers
from app.storage.saved import Saved
from app.text.spreadsheet_words import vocabulary
from app.transfer.spreadsheet import files, importing
from app.transfer.spreadsheet.tables import MAX_ROWS, MAX_SHEETS
from core.sheet import Character, DamageType, Health, Kind, Trait, Weapon, WeaponKind
from tests.app.convention import CHARACTERS, ENEMIES, ROWS, SECRET, as_text, as_xlsx
from tests.app.harness import User

HEADER, *BODY = ROWS
CLEAN = as_text().encode()
ENGLISH = (
    "NAME,role,Creature type,Coordination,Strength,will,Reflexes,Karma,Resolution,HP,Skills,"
    "Weapon,Weapon type,Damage type,Damage class,Bonus to hit,Ammo,Weapon skill,Notes,GM notes"
)
WORDS = {"Personaggio": "PC", "Nemico": "enemy", "Da fuoco": "Firearm", "Taglio": "CUT"}


@pytest.fixture
def user():
    return User().tap("Cartomante")


def offer(user, content):
    """A file's bytes, or pasted text."""
    user.do(CLOSE_ALL, opens(SpreadsheetImport()))
    if isinstance(content, bytes):
        user.pick_file(content)
    else:
        user.device.clipboard = content
        user.tap("Incolla le celle")
    assert not user.app.feedback.crash
    return user


def take(user, content):
    return offer(user, content).tap("Importa tutto")


def library(user):
    """The characters and the templates, without their random ids."""
    groups = (user.app.saved.characters(), user.app.saved.templates())
    return [[replace(sheet, id="") for sheet in group] for group in groups]


def sheet(user, name):
    saved = user.app.saved
    return next(each for each in saved.characters() + saved.templates() if each.name == name)


def exported(user, button):
    user.do(CLOSE_ALL).tap("Menu", "Personaggi", "Esporta", button)
    return user.device.files[-1]


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def tampered(old, new):
    """The convention's workbook, with a change to the XML of its tab."""
    with zipfile.ZipFile(io.BytesIO(as_xlsx())) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    tab = "xl/worksheets/sheet1.xml"
    assert old in parts[tab]
    return zipped(parts | {tab: parts[tab].replace(old, new, 1)})


def without_roles(role):
    rows = [HEADER, *(BODY[:6] if role == "Personaggio" else BODY[6:])]
    return [[row[0], *row[2:]] for row in rows]


def test_a_file_is_previewed_and_then_imported_as_one_step(user):
    user.tap("Menu", "Personaggi", "Importa").pick_file(as_xlsx())
    assert user.sees("Personaggi: 5. Nemici: 7.")
    assert user.sees("Beretta: Perforazione · classe 1 · Da fuoco")
    assert library(user) == [[], []]
    user.tap("Importa tutto")
    assert [[each.name for each in group] for group in library(user)] == [CHARACTERS, ENEMIES]
    assert replace(sheet(user, "Niccolò"), id="") == Character(
        *("", "Niccolò", Kind.HUMAN, 6, 5, 6, 7, 5),
        skills=(Trait("Uso pistola", 2), Trait("Furtività", 1)),
        weapons=(
            Weapon(
                "Beretta",
                WeaponKind.FIREARM,
                DamageType.PERFORAZIONE,
                1,
                skill="Uso pistola",
                shots=7,
            ),
            Weapon("Coltello", WeaponKind.MELEE, DamageType.TAGLIO, bonus=-1),
        ),
        notes="Disertore; non dorme più, né prega.",
        private_notes=SECRET,
    )
    brigand = sheet(user, "Brigante")
    assert (brigand.risoluzione, brigand.max_pv) == (15, 10)
    user.tap("Annulla")
    assert library(user) == [[], []]


AS_PEOPLE_SAVE_IT = {
    "Italian Excel": as_text(separator=";").encode("cp1252"),
    "Excel's CSV UTF-8": as_text(separator=";").encode("utf-8-sig"),
    "Excel's Unicode text": as_text(separator="\t").encode("utf-16"),
    "a separator line": f"sep=;\r\n{as_text(separator=';')}".encode(),
    "old Mac line ends": CLEAN.replace(b"\r\n", b"\r"),
    "pasted": as_text(separator="\t"),
    "a title": as_text([["Lucca, sabato, tavolo 3"], [], *ROWS], ";").encode(),
    "empty rows": as_text([r for row in ROWS for r in (row, [""] * 20)]).encode(),
    "columns backwards": as_text([row[::-1] for row in ROWS]).encode(),
    "capitals": as_text([[f" {h.upper()} " for h in HEADER], *BODY]).encode(),
    "decimals": as_text([[f"{c},00" if c.isdigit() else c for c in row] for row in ROWS]).encode(),
    "dashes": as_text([[c or "-" for c in row[:-2]] + row[-2:] for row in ROWS]).encode(),
    "a repeated header": as_text([*ROWS[:4], HEADER, *ROWS[4:]]).encode(),
    "a total": as_text([*ROWS, ["Totale", "", "", "72"]]).encode(),
    "English": f"{ENGLISH}\n{as_text([[WORDS.get(c, c) for c in row] for row in BODY])}".encode(),
    "xlsx away from A1": as_xlsx(Cast=[["Titolo"], [], *(["", *row] for row in ROWS)]),
    "a tab for each role": as_xlsx(
        Trama=[["Piove."]], PG=without_roles("Personaggio"), Nemici=without_roles("Nemico")
    ),
    "a title for each role": as_text(
        [["Personaggi"], *without_roles("Personaggio"), ["NEMICI"], *without_roles("Nemico")]
    ),
    "a formula": tampered(b'r="D2" t="n"><v>', b'r="D2"><f>3+3</f><v>'),
    "a wrong declared size": tampered(b"A1:T14", b"A1:A1"),
}


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_a_file_as_people_save_it_equals_a_clean_one(user, form):
    clean = library(take(User().tap("Cartomante"), CLEAN))
    assert library(take(user, AS_PEOPLE_SAVE_IT[form])) == clean


@pytest.mark.parametrize(
    "text",
    [
        "Nome,Arma 1,Classe 1,Arma 2,Classe 2\nAda,Pistola,1,Ascia,2",
        "Nome,Arma,Classe,Arma,Classe\nAda,Pistola,1,Ascia,2",
        "Nome,Forza,Arma,Classe\nAda,5,Pistola,1\nLeo,4,,\nada,5,Ascia,2",
        "Nome,Ruolo,Arma,Classe,Caratteristica\nAda,Personaggio,Pistola,1,\nAda,Personaggio,Ascia,2,Forza",
    ],
)
def test_weapons_may_be_side_by_side_or_on_rows_with_the_same_name(user, text):
    weapons = sheet(take(user, text), "Ada").weapons
    assert [(w.name, w.kind, w.damage_class) for w in weapons] == [
        ("Pistola", WeaponKind.FIREARM, 1),
        ("Ascia", WeaponKind.MELEE, 2),
    ]


def test_skills_are_read_as_people_write_them(user):
    take(user, 'Nome\tAbilità\nAda\t"Lotta: 1; Uso MP 40 +2\nNuoto −1, Scasso (3), Tiro+1"')
    found = {skill.name: skill.value for skill in sheet(user, "Ada").skills}
    assert found == {"Lotta": 1, "Uso MP 40": 2, "Nuoto": -1, "Scasso": 3, "Tiro": 1}


def test_the_preview_says_what_was_left_out_or_assumed(user):
    offer(user, "Nome,Età,Arma,Abilità arma\nAda,31,Frusta,Domare\nda finire,,,")
    assert user.sees("Colonna B (Età) ignorata")
    assert user.sees("Riga 3 saltata")
    assert user.sees("vale: Da mischia, Botta")
    assert user.sees("Frusta usa «Domare», che non è tra le sue abilità: vale 0.")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Titolo\n\nNome;Forza\nAda;5\nLeo;sei", "Riga 5, colonna B (Forza), «sei»: Scrivi un"),
        ("Nome;Forza\nAda;0", "Riga 2, colonna B (Forza), «0»: 0 è fuori dai limiti"),
        ("Nome;Karma\nAda;5,5", "«5,5»: Scrivi un numero intero"),
        ("Nome;Karma\nAda;1.000", "«1.000»: Scrivi un numero intero"),
        ("Nome;Tipo\nAda;Vampiro", "«Vampiro»: Scegli tra: Umano, Animale"),
        ("Nome;Abilità\nAda;Lotta, Nuoto 2", "Dopo ogni nome serve un numero"),
        ("Nome;Karma\nAda;5\n;6", "Riga 3, colonna A (Nome): Serve un nome."),
        ("Nome;Karma\nAda;5\nADA;6", "Riga 3, colonna A (Nome), «ADA»: C’è già alla riga 2"),
        ("Nome;Arma;Classe\nAda;;2", "Riga 2, colonna B (Arma): Manca il nome dell’arma."),
        ("Nome;Arma\nAda;Ascia\n;ascia", "Riga 3, colonna B (Arma), «ascia»: Il nome"),
        ("Nome;Arma;Caratteristica\nAda;Ascia;Mira", "colonna C (Caratteristica), «Mira»: Scegli"),
        ("Nome;Forza;Forza fisica\nAda;5;6", "Riga 1, colonna C (Forza fisica)"),
        (f"Nome;Note\nAda;{'x' * 4001}", "Le note possono avere al massimo"),
        ('Nome;Note\nAda;"Ciao\nLeo;x', "Riga 2: una cella è troppo lunga, o apre le virgolette"),
        ("Nome;Karma;Volontà\nNiccolò;5;5".encode("cp850"), "Ha lettere illeggibili"),
        ("Nome;Karma;Volontà\nNiccolò;5;5".encode("mac_roman"), "Ha lettere illeggibili"),
        (as_xlsx(A=[["Nome", "Karma"], ["Ada", date(2026, 1, 2)]]), "Riga 2, colonna B (Karma)"),
        (as_xlsx(A=[["Nome", "Karma"], ["Ada", "=2+3"]]), "La formula non ha un risultato"),
        (as_xlsx(A=ROWS, B=[["Nome", "Note"], ["Ada", "#REF!"]]), "B · Riga 2, colonna B (Note)"),
        ("Ada;5;6", "Non trovo la riga di intestazione"),
        (b"", "Non trovo la riga di intestazione"),
        ("Nome;Forza", "Sotto l’intestazione non c’è nessuna scheda."),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81\x8d\0", "Non so leggere questo file"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "È un vecchio .xls"),
        (as_xlsx()[:900], "Il file è danneggiato"),
        (zipped({"content.xml": "<ods/>"}), "non è un .xlsx"),
        (b"x" * 2_000_001, "al massimo 2 MB"),
        ("x" * 2_000_001, "al massimo 2 MB"),
        ("Nome;Karma\n" + "Ada;5\n" * MAX_ROWS, "al massimo 1000 righe"),
        ("Nome;Karma\n" + "".join(f"A{n};5\n" for n in range(MAX_SHEETS + 1)), "200 schede"),
        (zipped({"xl/sharedStrings.xml": bytes(20_000_000)}), "aperto, supera i 5 MB"),
        (tampered(b'<row r="14"', b'<row r="4000000000"'), "al massimo 1000 righe"),
        (tampered(b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "b">]><worksheet'), "è danneggiato"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "file",
)
def test_bad_input_is_named_and_nothing_is_imported(user, content, message):
    offer(user, content)
    assert message in user.screen.text
    assert "Importa tutto" not in [button.name for button in user.screen.buttons]
    assert library(user) == [[], []]


def test_an_archive_that_lies_about_its_size_is_refused(user):
    bomb = bytearray(zipped({"[Content_Types].xml": bytes(20_000_000)}))
    declared = bomb.rindex(b"PK\x01\x02") + 24
    bomb[declared : declared + 4] = (100).to_bytes(4, "little")
    assert offer(user, bytes(bomb)).sees("Il file è danneggiato")


def test_a_second_import_updates_and_keeps_what_the_file_does_not_say(user):
    old = Character(
        "ada",
        "Ada",
        karma=7,
        weapons=(Weapon("Luger", WeaponKind.FIREARM, id="Pistola", shots=8), Weapon("Sasso")),
        health=Health(lost=3),
        fired=(Trait("Pistola", 2),),
        notes="Zoppica.",
        private_notes="Mente.",
    )
    user.do(changes(characters.create, old))
    offer(user, "Nome;Forza;Note;Arma;Classe\nADA;8;;luger;2\n;;;Pistola;1")
    assert user.sees("Personaggio · aggiornato")
    assert user.sees("Forza fisica: 5 → 8")
    user.tap("Importa tutto")
    luger = replace(old.weapons[0], damage_class=2)
    pistol = Weapon("Pistola", WeaponKind.FIREARM, DamageType.PERFORAZIONE, 1, id="Pistola 2")
    assert user.app.saved.characters() == [replace(old, forza=8, notes="", weapons=(luger, pistol))]


def test_an_enemy_is_updated_in_place_and_an_undo_brings_it_back(user):
    before = sheet(take(user, CLEAN), "Brigante")
    take(user, "Nome;PV\nBrigante;14")
    assert sheet(user, "Brigante") == replace(before, typed_pv=14)
    assert [len(group) for group in library(user)] == [5, 7]
    user.do(changes(undo.undo))
    assert sheet(user, "Brigante") == before


@pytest.mark.parametrize("button", ["Salva come .xlsx", "Salva come CSV"])
def test_an_export_is_imported_whole_elsewhere_and_changes_nothing_here(user, button):
    content = exported(take(user, CLEAN), button)
    assert library(take(User().tap("Cartomante"), content)) == library(user)
    assert offer(user, content).sees("Hai già tutto")


def test_an_english_export_is_read_in_italian(user):
    take(user, CLEAN).do(CLOSE_ALL, prefers("language", "en"))
    content = user.tap("Menu", "Characters", "Export", "Save as CSV").device.files[-1]
    assert content.decode("utf-8-sig").startswith('"Name","Role"')
    assert library(take(User().tap("Cartomante"), content)) == library(user)


def test_namesakes_each_find_their_own_row(user):
    for number, name in enumerate(["Ada", "Ada", "Ada 2"]):
        user.do(changes(characters.create, Character(f"id{number}", name, karma=number)))
    assert offer(user, exported(user, "Salva come CSV")).sees("Personaggi: 3.")
    assert user.sees("Hai già tutto")


def test_the_example_file_has_every_column_and_can_be_imported(user):
    user.do(opens(SpreadsheetImport())).tap("Scarica il foglio di esempio")
    content = user.device.files[-1]
    headings = next(load_workbook(io.BytesIO(content)).active.values)
    assert headings == tuple(vocabulary().columns.names.values())
    assert [len(group) for group in library(take(user, content))] == [1, 1]


def test_exported_text_is_never_a_formula(user):
    sly = Character(
        "sly", "=1+1", skills=(Trait("@SUM(A1)", 1),), weapons=(Weapon("+A1"),), notes="-2+3"
    )
    user.do(changes(characters.create, replace(sly, private_notes="'=A1")))
    texts = ["=1+1", "@SUM(A1) 1", "+A1", "-2+3", "'=A1"]
    row = load_workbook(io.BytesIO(exported(user, "Salva come .xlsx"))).active[2]
    assert [cell.data_type for cell in row if cell.value in texts] == ["s"] * len(texts)
    content = exported(user, "Salva come CSV")
    _header, line = csv.reader(content.decode().splitlines(), delimiter=";")
    assert [cell[1:] for cell in line if cell.startswith("'")] == texts
    assert offer(user, content).sees("Hai già tutto")


def test_libraries_that_cannot_be_fetched_are_reported(user):
    async def offline():
        raise OSError

    user.device.load_spreadsheet_libraries = offline
    assert offer(user, CLEAN).sees("riprova con la rete")


NAMES = st.text("aÈ1 ,;\"'=+-:()", max_size=8).map(lambda text: " ".join(text.split()) or "x")
NAMES = NAMES.filter(lambda name: name != "-")


@settings(max_examples=40, deadline=None)
@given(NAMES, NAMES, NAMES, st.text("a\n\t,;\"'=", max_size=12), st.integers(-9, 9))
def test_any_text_survives_both_formats(name, skill, extra, notes, value):
    weapon = Weapon(name, characteristic=extra, skill=skill, bonus=value)
    original = Character(
        "",
        name,
        skills=(Trait(skill, value), Trait("Lotta", 1)),
        extras=(Trait(extra, 4),),
        weapons=(weapon,),
        notes=notes.strip(),
    )
    words = vocabulary()
    for write in (files.as_xlsx, files.as_csv):
        tables = files.read(write([(ItemKind.CHARACTER, name, original)], words), words)
        preview = importing.preview(Saved.of({}), tables, words)
        assert preview.report.problems == []
        assert [replace(each.after, id="") for each in preview.outcomes] == [original]
