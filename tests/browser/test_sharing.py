"""Characters move between devices, by camera or as text."""

import re
from dataclasses import replace

import pytest

from app.text import examples
from core.sheet import Health
from tests.browser import saves
from tests.browser.driver import PAINTED, TABLET
from tests.browser.steps import (
    CLIPBOARD,
    clipboard,
    close_sheets,
    play,
    saved,
    screen,
    sees,
    start,
    tap,
    within,
)


@pytest.fixture
def with_camera(new_app, tmp_path):
    """Starts a device whose camera sees the screenshot at its `film`."""

    def make(save, name, **options):
        film = tmp_path / f"{name}.mjpeg"
        flags = [f"--use-file-for-fake-video-capture={film}"]
        app = start(new_app, save, flags=flags, permissions=["camera"], **PAINTED, **options)
        app.wait_until_cached()
        app.film = film
        return app

    return make


def hold_up(sender, receiver):
    """Put the sender's screen in front of the receiver's camera."""
    sees(sender, "Codice QR")
    # The picture is decoded some frames after it is laid out, so a screen with it is the largest.
    shots = [sender.frames() or sender.page.screenshot(type="jpeg") for _ in range(3)]
    receiver.film.write_bytes(max(shots, key=len))


def test_a_character_is_scanned_offline_and_goes_back_with_its_wounds(with_camera, host):
    phone = with_camera(saves.player(), "phone")
    tablet = with_camera(saves.empty_table(), "tablet", viewport=TABLET)
    host.stop()

    within(phone, 2, "Invia")
    hold_up(phone, tablet)
    within(tablet, 2, "Ricevi", "Metti in campo")
    play(tablet, "Ada", "Testa", "Infliggi 3")

    within(tablet, 2, "Ada", "Invia")
    hold_up(tablet, phone)
    play(phone, "Chiudi")
    within(phone, 2, "Menu", "Ricevi")
    sees(phone, "Ricevuto", "Ada · 5 PV")
    assert saved(phone).characters() == saved(tablet).characters()
    assert phone.errors == tablet.errors == []


def test_a_party_of_six_is_scanned_off_a_phone(with_camera):
    extra = (replace(sheet, notes="Ha lasciato Firenze nel ’44.") for sheet in saves.PARTY[:2])
    sender = with_camera(saves.empty_table((*examples.party(), *extra)), "phone")
    tablet = with_camera(saves.empty_table(), "tablet", viewport=TABLET)
    play(sender, "Menu", "Personaggi", "Superstiti", "Invia")
    hold_up(sender, tablet)
    tap(tablet, "Ricevi")
    pager = re.search(r"Pagina 1 di (\d+)", screen(sender))
    for read in range(1, int(pager[1]) if pager else 1):
        sees(tablet, f"Parti lette: {read} su")
        play(sender, "Pagina successiva")
        hold_up(sender, tablet)
        tap(tablet, "Inquadra un codice QR")
    sees(tablet, "Gruppo · Superstiti")
    sent, received = saved(sender), saved(tablet)
    # A party's code is for everyone, so it has nobody's notes.
    assert received.characters() == [replace(sheet, notes="") for sheet in sent.characters()]
    assert received.read.parties() == sent.read.parties()


def paste(app, text):
    app.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    app.fill("Incolla qui il codice", "")
    app.page.keyboard.press("ControlOrMeta+v")
    app.frames()
    play(app, "Importa il codice")


def copied_code(phone):
    phone.page.evaluate("navigator.clipboard.writeText('')")
    play(phone, "Invia", "Copia")
    code = clipboard(phone)
    play(phone, "Chiudi")
    return code


def test_with_no_camera_a_code_is_pasted_and_a_conflict_is_asked_about(new_app):
    sheet = replace(saves.ADA, name="<b>Zoë</b> d’Alì 😀 Жанна 漢字")
    phone = start(new_app, saves.player(sheet), permissions=CLIPBOARD)
    code = copied_code(phone)
    table = saves.empty_table()
    tablet = start(new_app, table, viewport=TABLET, permissions=CLIPBOARD)
    play(tablet, "Ricevi")
    sees(tablet, "La fotocamera manca o non è permessa")

    untouched = tablet.records()
    for text, cause in (
        (code[:-20], "incompleto"),
        (code[:40] + ("B" if code[40] == "A" else "A") + code[41:], "alterato"),
        ("Ci vediamo alle nove", "non c’è un codice"),
    ):
        paste(tablet, text)
        sees(tablet, cause)
    assert tablet.records() == untouched

    paste(tablet, f"[21:04] Zoe: eccola «{code[:50]}\n> {code[50:]}» a dopo!")
    assert saved(tablet).characters() == [sheet]
    play(tablet, "Metti in campo", sheet.name, "Infliggi 3", sheet.name, "Scheda")
    tap(tablet, "Diminuisci Karma")
    close_sheets(tablet)

    play(phone, "Ferite", "Scheda")
    tap(phone, "Aumenta Karma")
    close_sheets(phone)
    code = copied_code(phone)
    play(tablet, "Ricevi")
    sees(tablet, "La fotocamera manca o non è permessa")
    paste(tablet, code)
    sees(tablet, "Domanda 1 di 1", "Karma", "È cambiato sia qui sia", "Qui 4", "Ricevuto 6")
    assert saved(tablet).characters() == [replace(sheet, karma=4, health=Health(3))]
    play(tablet, "Prendi il ricevuto")
    assert saved(tablet).characters() == [replace(sheet, karma=6, health=Health(3))]
    assert phone.errors == tablet.errors == []
