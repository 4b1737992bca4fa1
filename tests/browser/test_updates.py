"""A new version takes over in place, and the fight goes on."""

from core.cards import Major, Rank
from tests.browser import saves
from tests.browser.driver import TABLET
from tests.browser.steps import outwait_first_toast, play, saved, screen, sees, start, tap
from tests.browser.variants import site_with

ANOTHER_WORD_FOR_ROUND = """
def round_number(value):
    return f"Giro {value}"
"""


def offer(app, host, site):
    host.publish(site)
    app.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    sees(app, "Nuova versione pronta")


def accept(app):
    with app.page.expect_navigation():
        tap(app, "Nuova versione pronta.")
    app.wait_until_started()


def test_an_update_waits_for_a_tap_and_keeps_the_fight(new_app, host, tmp_path):
    next_site = site_with(tmp_path, "text/labels.py", ANOTHER_WORD_FOR_ROUND)
    app = start(new_app, saves.fight().dealing(Rank.TWO, Major.MORTE), viewport=TABLET, alone=True)
    play(app, "Pesca")
    offer(app, host, next_site)
    play(app, "Mira a Putrefatto 2")
    sees(app, "Round 1", "Nuova versione pronta")

    accept(app)
    sees(app, "Giro 1", "Vittima: Putrefatto 2")
    play(app, "Pesca il danno")
    sees(app, "Putrefatto 2 7 danni")
    assert "Nuova versione" not in screen(app)


def test_a_device_that_played_on_the_first_release_resumes_both_its_attacks(
    new_app, host, site, released_site
):
    host.publish(released_site)
    app = new_app(viewport=TABLET).launch()
    outwait_first_toast(app)
    for name in (
        *("Giocatore", "Ferite", "Infliggi 3", "Carte vere", "Carta vera: 2", "Carte vere"),
        *("Menu", "Passa a Cartomante", "Aggiungi", "Marta", "Soldato", "Fatto"),
        *("Mira a Soldato", "Ha colpito"),
    ):
        app.pause()  # That release had another guard against double taps.
        play(app, name)
    assert app.records()["format"] == "1"

    offer(app, host, site)
    host.stop()
    accept(app)
    sees(app, "Marta 5 PV", "Colpito", "Vittima: Soldato")
    play(app, "Papa")
    sees(app, "2 Papa + 1 Pistola = 3", "Soldato 5 PV")

    play(app, "Annulla", "Annulla")
    sees(app, "Annullato: Marta · Attacco · Colpito", "Soldato 8 PV", "Ha colpito")
    play(app, "Menu", "Passa a Giocatore")
    sees(app, "Ferite · 5 PV", "2 contro 8", "Pesca il danno")
    play(app, "Carte vere", "Morte")
    sees(app, "5 Morte + 1 Pistola = 6")
    assert saved(app).read.damaged() == []
    assert app.errors == []
