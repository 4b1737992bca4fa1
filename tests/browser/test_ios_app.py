"""The real app on an iPhone and on a laptop's hotspot."""

import json
import re

from app.transfer import codes
from tests.browser import saves
from tests.browser.driver import IPHONE
from tests.browser.imposed import (
    INSTALLED_IPHONE,
    LOSE_THE_SERVER,
    NO_SPARE_COPY,
    in_view,
    in_worker,
    on_a_hotspot,
    pasted_by_hand,
    show_keyboard,
)
from tests.browser.steps import CLIPBOARD, controls, play, saved, sees, start, tap

OFFER = "Il browser può cancellare i tuoi dati"
NOT_PERSISTENT = (
    "StorageManager.prototype.persist = StorageManager.prototype.persisted = async () => false"
)


def names(app):
    return {control["name"] for control in controls(app)}


def paste_into(app, field):
    app.fill(field, "")
    app.page.keyboard.press("ControlOrMeta+v")


def test_a_hotspot_guest_copies_a_character_and_gets_it_back(new_app, host):
    app = start(new_app, saves.player(), **on_a_hotspot(host))
    play(app, "Invia")
    assert "Condividi" not in names(app)
    tap(app, "Copia")
    sees(app, "Copiato.")
    code = pasted_by_hand(app)
    assert [sheet.name for sheet in codes.decode(code).characters] == ["Ada"]

    app.page.wait_for_function("document.hasFocus()")
    play(app, "Chiudi", "Invia")
    tap(app, "Mostra il codice come testo")
    assert app.page.input_value("dialog textarea") == code
    app.page.keyboard.press("Escape")

    app.seed(dict.fromkeys(app.records())).launch()
    play(app, "Giocatore", "Menu", "Ricevi")
    assert not names(app) & {"Inquadra un codice QR", "Incolla"}
    paste_into(app, "Incolla qui il codice")
    app.until(lambda: app.page.input_value("flt-semantics textarea") == code)
    play(app, "Importa il codice")
    assert saved(app).sheet("Ada") == saves.ADA


def test_safaris_data_is_offered_a_backup_and_follows_into_the_installed_app(new_app):
    options = IPHONE | {"init_script": f"{IPHONE['init_script']}; {NOT_PERSISTENT}"}
    safari = start(new_app, saves.player(), **options, permissions=CLIPBOARD)
    play(safari, "Ferite", "Infliggi 3", "Menu", "Nuovo scontro")
    sees(safari, OFFER)
    play(safari, "Menu", "Installa e passa l’app", "Copia i miei dati")
    sees(safari, "Copiato.")
    clipboard = pasted_by_hand(safari)
    safari.close()

    installed = start(new_app, saves.Save(), **INSTALLED_IPHONE, permissions=CLIPBOARD)
    installed.page.evaluate("(text) => navigator.clipboard.writeText(text)", clipboard)
    tap(installed, "Incolla i dati da Safari")
    sees(installed, "Ada", "Ferite · 5 PV")


def test_an_installed_iphone_shares_its_log_and_its_only_copy_before_a_restart(new_app):
    options = {"init_script": f"{INSTALLED_IPHONE['init_script']}; {NO_SPARE_COPY}"}
    app = start(new_app, saves.player(), **INSTALLED_IPHONE | options, alone=True)
    in_worker(app, LOSE_THE_SERVER)
    play(app, "Ferite", "Infliggi 3", "Menu", "Registro", "Copia o salva come testo")
    tap(app, "Salva")
    [(name, log)] = app.until(lambda: app.page.evaluate("shared.splice(0)"))
    assert re.fullmatch(r"sine-requie-Ada-[-0-9]+\.txt", name)
    assert "Ada" in log

    app.page.evaluate("answers.push('NotAllowedError')")
    app.context.browser.new_browser_cdp_session().send("Browser.crashGpuProcess")
    app.tap("Salva un backup")
    app.tap("Condividi")
    [(_name, backup)] = app.until(lambda: app.page.evaluate("shared"))
    assert saves.Save(json.loads(backup)["records"]).sheet("Ada").pv == 5
    app.tap_to_restart("Ho il backup: riavvia")


def test_the_keyboard_leaves_a_low_field_and_its_button_in_view(new_app):
    app = start(new_app, saves.player(), **IPHONE, viewport=(360, 640))
    play(app, "Personaggi", "Modifica Ada")
    app.fill("Karma", "3")
    field = app.page.get_by_role("textbox", name="Karma")
    assert not in_view(field, 0, 300)
    show_keyboard(app, 0, 300)
    app.until(lambda: in_view(field, 56, 180) and in_view(app.control("Fatto"), 0, 300))
    app.page.keyboard.type("1")
    app.until(lambda: saved(app).sheet("Ada").karma == 31)


def test_a_huge_paste_is_refused_at_once_and_a_long_one_is_read(new_app):
    app = start(new_app, saves.player(), permissions=CLIPBOARD)
    play(app, "Invia", "Copia", "Chiudi")
    code = pasted_by_hand(app)
    app.page.evaluate("navigator.clipboard.writeText('parola '.repeat(750_000))")
    play(app, "Personaggi", "Modifica Ada")
    name = re.compile("^Nome$")
    app.page.get_by_role("textbox", name=name).click()
    app.frames()
    app.page.keyboard.press("ControlOrMeta+v")
    sees(app, "troppo lungo per questo campo")
    assert app.page.get_by_role("textbox", name=name).input_value() == "Ada"

    play(app, "Fatto", "Ricevi")
    sees(app, "La fotocamera manca")
    app.fill("Incolla qui il codice", "")
    app.page.keyboard.press("ControlOrMeta+v")
    sees(app, "troppo lungo per essere un codice")
    assert app.page.input_value("flt-semantics textarea") == ""

    app.page.keyboard.insert_text("parola " * 3000 + code)
    app.wait_gone("Importa il codice")
    sees(app, "Ada")
    app.page.evaluate("(code) => navigator.clipboard.writeText(code)", code)
    app.page.keyboard.press("Escape")
    play(app, "Ricevi")
    sees(app, "La fotocamera manca")
    play(app, "Incolla")
    app.wait_gone("Importa il codice")
    sees(app, "Ada")
