"""Text and number fields keep what is typed, or say why not."""

import re

from playwright.sync_api import expect

from tests.browser import saves
from tests.browser.steps import play, saved, screen, sees, start

NAME = re.compile("^Nome$")
NAMES = ("Niccolò D’Alì l'Orbo", "👩‍🚀 Ζωή Жанна 漢字 ليلى", '<b>A</b> **B** {0} %s \\n "C" &amp;')


def editing(new_app):
    app = start(new_app, saves.player())
    play(app, "Personaggi", "Modifica Ada")
    return app


def becomes(app, field, value):
    app.until(lambda: getattr(saved(app).characters()[0], field) == value, f"{field} = {value!r}")


def test_any_name_stays_text_and_comes_back_exactly(new_app):
    app = editing(new_app)
    for name in NAMES:
        app.fill(NAME, name)
        becomes(app, "name", name)
        play(app, "Fatto", "Chiudi", "Ferite", "Infliggi 1")
        sees(app, f"Personaggi {name} Round")
        play(app, "Menu", "Registro")
        sees(app, f"{name} (")
        play(app, "Indietro", "Chiudi", "Personaggi", "Modifica")
    app.fill(NAME, "x" * 61)
    sees(app, "al massimo 60 caratteri")
    sees(app.relaunch(), "Scheda")
    play(app, "Fatto")
    sees(app, f"Modifica {NAMES[-1]}")
    assert app.errors == []


def test_numbers_are_read_generously_and_refused_with_a_reason(new_app):
    app = editing(new_app)
    for text, value in (("+2", 2), (" 3 ", 3), ("−4", -4)):
        app.fill("Karma", text)
        becomes(app, "karma", value)
    for text, reason in (("2,5", "Scrivi un numero intero"), ("100", "100 è fuori dai limiti")):
        app.fill("Karma", text)
        sees(app, reason)
        assert saved(app).sheet("Ada").karma == -4
    play(app, "Aumenta Karma")
    becomes(app, "karma", -3)
    assert "fuori dai limiti" not in screen(app)


def test_fast_typing_loses_no_key_and_is_undone_at_once(new_app):
    app = editing(new_app)
    name = "Pia Nunzia Zanardi dei Conti di Pozzuoli"
    for delay in (0, 15, 40, 90):
        app.fill(NAME, "")
        app.page.keyboard.type(f"{name} {delay}", delay=delay)
        becomes(app, "name", f"{name} {delay}")
        expect(app.page.get_by_role("textbox", name=NAME)).to_have_value(f"{name} {delay}")
    play(app, "Annulla")
    becomes(app, "name", "Ada")
