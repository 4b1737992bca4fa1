"""Text and number fields keep what is typed, or say why not."""

import re

from playwright.sync_api import expect

from core.cards import Major
from core.sheet import DamageType
from tests.browser import saves
from tests.browser.driver import TIMEOUT_MS
from tests.browser.steps import centre, play, saved, screen, sees, start, tap

NAME = re.compile("^Nome$")
NAMES = ("Niccolò D’Alì l'Orbo", "👩‍🚀 Ζωή Жанна 漢字 ليلى", '<b>A</b> **B** {0} %s \\n "C" &amp;')


def editing(new_app, **options):
    app = start(new_app, saves.player(), **options)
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
        sees(app, f"Ferita per {name}:")
        play(app, "Indietro", "Chiudi", "Personaggi", "Modifica")
    app.fill(NAME, "x" * 61)
    sees(app, "al massimo 60 caratteri")
    sees(app.relaunch(), "Scheda")
    play(app, "Fatto")
    sees(app, f"Modifica {NAMES[-1]}")
    assert app.errors == []


def test_numbers_are_read_generously_and_refused_with_a_reason(new_app):
    app = editing(new_app)

    def skill_becomes(value):
        app.until(lambda: saved(app).sheet("Ada").skills[0].value == value, f"a skill of {value}")

    for text, value in (("+1", 1), (" 3 ", 3), ("−4", -4)):
        app.fill("Uso pistola", text)
        skill_becomes(value)
    tap(app, "Diminuisci Uso pistola")
    skill_becomes(-5)
    for text, reason in (("2,5", "Scrivi un numero intero"), ("100", "100 è fuori dai limiti")):
        app.fill("Uso pistola", text)
        sees(app, reason)
        assert saved(app).sheet("Ada").skills[0].value == -5
    play(app, "Aumenta Uso pistola")
    skill_becomes(-4)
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


def tap_field(app, label):
    """Tap a number, and wait for it to be selected whole."""
    field = app.page.get_by_role("textbox", name=label)
    app.tap_on(field)
    whole = "(box) => box.value && box.selectionEnd - box.selectionStart === box.value.length"
    app.until(lambda: field.evaluate(whole), f"{label} to be selected")
    return field


def type_over(app, label, keys):
    field = tap_field(app, label)
    app.page.keyboard.type(keys, delay=80)
    expect(field).to_have_value(keys, timeout=TIMEOUT_MS)


def test_a_tap_selects_a_number_and_a_refused_one_leaves_the_value_from_before(new_app):
    app = editing(new_app)
    type_over(app, "Karma", "6")
    becomes(app, "karma", 6)
    before = saved(app).characters()
    for label, keys, reason in (
        ("Coordinazione", "100", "100 è fuori dai limiti"),
        ("Karma", "3,5", "Scrivi un numero intero"),
        ("Forza fisica", "-3", "3 è fuori dai limiti"),
    ):
        type_over(app, label, keys)
        sees(app, reason)
        assert saved(app).characters() == before

    play(app, "Ascia Taglio")
    app.tap_on(app.page.get_by_role("textbox", name="Nome dell’arma"))
    app.frames()
    app.page.keyboard.press("End")
    for left in ("Asci", "Asc", "As", "A", "Ascia"):
        app.page.keyboard.press("Backspace")
        app.until(lambda left=left: saved(app).sheet("Ada").weapons[1].name == left, repr(left))
    play(app, "Fatto", "Fatto", "Chiudi", "Menu", "Impostazioni", "Tabella dei danni", "Papa")
    assert saved(app).characters() == before

    def cell():
        return saved(app).read.rules.table.base(Major.PAPA, DamageType.TAGLIO)

    type_over(app, "Taglio", "19")
    app.until(lambda: cell() == 19, "the cell to be saved")
    play(app, "Papa", "Papa")
    type_over(app, "Taglio", "25")
    sees(app, "25 è fuori dai limiti")
    assert cell() == 19
    assert app.errors == []


def test_a_finger_selects_a_number_with_no_accessibility_tree(new_app):
    app = editing(new_app, has_touch=True)
    point = centre(app.page.get_by_role("textbox", name="Karma").bounding_box())
    app.launch(semantics=False).page.touchscreen.tap(*point)
    selected = "() => document.activeElement.selectionEnd - document.activeElement.selectionStart"
    app.until(lambda: app.page.evaluate(selected) == 1, "the number to be selected")
    app.page.keyboard.type("6")
    becomes(app, "karma", 6)
