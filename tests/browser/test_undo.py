"""Undo says what it took back, and asks before it acts out of sight."""

from core.cards import Major, Rank
from tests.browser import saves
from tests.browser.driver import TABLET
from tests.browser.steps import play, press, saved, sees, start


def test_undo_and_redo_say_what_they_did_and_no_panel_hides_it(new_app):
    app = start(new_app, saves.fight().dealing(Rank.TWO, Major.MORTE), viewport=TABLET)
    play(app, "Pesca per Ada", "Mira a Bruno", "Pesca il danno", "Annulla")
    sees(app, "Annullato: 6 danni a Bruno", "Bruno 8 PV")
    press(app, "y")
    sees(app, "Ripetuto: 6 danni a Bruno", "Bruno 2 PV")

    play(app, "Menu")
    for panel, shown in (("Impostazioni", "Regole del tavolo"), ("Regole", "Ordine e azioni")):
        play(app, panel)
        sees(app, shown)
        assert app.control("Annulla").count() == 0
        play(app, "Indietro")

    play(app, "Passa a Giocatore", "Annulla")
    sees(app, "Annullare?", "6 danni a Bruno")
    play(app, "Lascia così")
    assert saved(app).sheet("Bruno").pv == 2
    play(app, "Annulla", "Annulla comunque")
    sees(app, "Annullato: 6 danni a Bruno", "Bruno 8 PV")
    assert app.errors == []
