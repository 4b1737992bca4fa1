"""Other ways in: a screen reader, a keyboard, the back button, another language, an iPhone."""

from core import commands as c
from core.cards import Major, Rank
from tests.browser import saves
from tests.browser.driver import IPHONE, PHONE, TABLET
from tests.browser.steps import answered, button, controls, play, press, saved, screen, sees, start

LISTEN = """() => {
  window.heard = "";
  const host = document.querySelector("flt-announcement-host");
  const options = { subtree: true, childList: true, characterData: true };
  new MutationObserver(() => (heard += host.textContent)).observe(host, options);
}"""


def test_the_keyboard_draws_advances_and_undoes_and_results_are_announced(new_app):
    app = start(new_app, saves.player().dealing(Rank.TWO, Major.MORTE))
    app.page.evaluate(LISTEN)
    for result in ("Colpito", "6 danni"):
        press(app, "p")
        app.until(lambda result=result: result in app.page.evaluate("heard"), f"to hear {result}")
    sees(app, "Round 2")
    press(app, "n")
    sees(app, "Round 3")
    press(app, "z", "z")
    sees(app, "Pesca il danno")
    press(app, "y")
    sees(app, "6 danni")


def test_tab_follows_the_screen_and_stays_inside_a_sheet(new_app):
    app = start(new_app, saves.player())

    def focused():
        return next((control["name"] for control in controls(app) if control["focused"]), None)

    def tab_through():
        for name in [control["name"] for control in controls(app) if control["enabled"]]:
            app.page.keyboard.press("Tab")
            app.until(lambda name=name: focused() == name, f"the focus to reach {name}")
            app.frames()

    sees(app, "Pesca")
    tab_through()
    app.page.keyboard.press("Shift+Tab")
    app.until(lambda: focused() == "Destino", "the focus to go back")
    app.frames()
    press(app, "Enter")
    sees(app, "Il Destino")
    tab_through()


def test_a_screen_reader_that_starts_under_a_sheet_is_kept_inside_it(new_app):
    app = new_app(installed=True).seed(saves.player().as_records()).launch(semantics=False)
    app.frames()
    app.page.mouse.click(PHONE[0] - 30, 30)
    app.until(lambda: saved(app).overlays, "the menu")
    app.wait_until_started().wait_for("Regole")
    app.wait_gone("Pesca")
    play(app, "Chiudi")
    sees(app, "Pesca")


def test_the_back_button_closes_one_sheet_at_a_time(new_app):
    app = start(new_app, saves.player())
    play(app, "Menu", "Regole")
    for left in (1, 0):
        with answered(app):
            app.page.evaluate("history.back()")
        assert len(saved(app).overlays) == left
    sees(app, "Pesca")


def test_a_tap_beside_a_sheet_closes_it_and_one_on_its_margin_does_not(new_app):
    app = start(new_app, saves.fight(), viewport=TABLET)
    play(app, "Menu")
    close = button(app, "Chiudi").bounding_box()
    app.pause()
    app.page.mouse.click(close["x"] - 4, close["y"])
    play(app, "Regole", "Indietro")
    app.pause()
    with answered(app):
        app.page.mouse.click(close["x"] - 40, close["y"])
    assert saved(app).overlays == ()


def test_the_language_is_the_devices_and_the_log_follows_a_change(new_app):
    save = saves.player()
    save.play(c.Harm("ada", 3), c.Heal("ada", 1))
    app = start(new_app, save, locale="en-GB")
    sees(app, "Draw", "Undo")
    assert app.page.get_attribute("html", "lang") == "en"
    play(app, "Menu", "Log")
    sees(app, "Ada recovers 1")
    assert "recupera" not in screen(app)
    play(app, "Back", "Settings", "Italiano", "Indietro", "Registro")
    sees(app, "Ada recupera 1")
    sees(app.relaunch(), "Ada recupera 1")
    assert app.page.get_attribute("html", "lang") == "it"


def test_an_iphone_is_told_to_install_before_it_has_a_character(new_app):
    app = new_app(installed=True, **IPHONE).launch()
    sees(app, "Su iPhone e iPad conviene installare l’app")
    assert saved(app).characters() == []
    play(app, "Giocatore")
    sees(app, "Marta", "Pesca")
