"""Every screen's controls can be heard, hit and read, on a small phone and on a tablet."""

import re
from dataclasses import replace

import pytest

from app.model import routes
from app.model.navigation import Role
from app.model.preferences import TextSize
from app.screens import root
from app.transfer import backup, codes
from core import commands as c
from core.cards import Major, Rank
from tests.browser import saves
from tests.browser.cut_text import WATCH_TEXT, cut_text
from tests.browser.driver import TABLET
from tests.browser.steps import (
    CLIPBOARD,
    controls,
    named,
    pick_file,
    play,
    saved,
    sees,
    start,
)

SMALL_PHONE = (360, 640)
TARGET, DRAW_BUTTON = 48, 72
PRIVATE_USE = re.compile("[\ue000-\uf8ff\U000f0000-\U0010ffff]")
MAY_BE_CUT = re.compile(r"SR\d:|Ada, Bruno, Carla")
"""A code is not a word, and a list of names in a summary has no end."""


def flaws(control, width):
    name = control["name"]
    least_height = DRAW_BUTTON if is_draw_button(name) else TARGET
    beyond = control["x"] < -0.5 or control["x"] + control["width"] > width + 0.5
    small = round(control["width"]) < TARGET or round(control["height"]) < least_height
    checks = {
        "no role": not control["role"],
        "no name": not name,
        "a glyph in its name": PRIVATE_USE.search(name),
        "small": small and not control["cut"],
        "off the side": beyond and not control["scrolls_sideways"],
    }
    size = f"{control['width']:.0f} x {control['height']:.0f}"
    return [f"{flaw}: {name!r}, {size}" for flaw, found in checks.items() if found]


def is_draw_button(name):
    """Destino's buttons for a single player's hand are not the main one."""
    return named("Pesca").match(name) and not name.startswith(
        tuple(f"Pesca per {sheet.name}" for sheet in saves.PARTY)
    )


class Tour:
    """Inspects whatever is on screen after each tap."""

    def __init__(self, app):
        self.app = app
        self.visited = set()
        self.flaws = {}
        self.inspect()

    def through(self, *names):
        for name in names:
            play(self.app, name)
            self.inspect()

    def inspect(self):
        navigation = saved(self.app).read.navigation
        self.visited.add(type(navigation.top))
        where = f"{navigation.home.role}, {type(navigation.top).__name__}"
        width = self.app.page.viewport_size["width"]
        for control in controls(self.app):
            for flaw in flaws(control, width):
                self.flaws.setdefault(flaw, where)
        for text in cut_text(self.app):
            if not MAY_BE_CUT.search(text):
                self.flaws.setdefault(text, where)


def tour_the_phone(tour):
    tour.through("Azioni: 2,", "Vittima:", "Chiudi", "5 Coordinazione", "Chiudi")
    tour.through("Pesca", "Pesca due carte", "Matto", "Collo", "Danno base 6")
    tour.through("Ada colpisce", "Chiudi")
    tour.through("Carta: Matto", "Chiudi", "Carte vere", "Carta vera: 2", "Scegli la locazione")
    tour.through("Bagatto", "Nuovo round", "Carta vera: Jack", "Carta vera: Re", "Ascia")
    tour.through("Carte vere")
    tour.through("Prova", "Chiudi", "Mazzi", "Maggiore vero", "Chiudi", "Invia", "Chiudi")
    tour.through("Destino", "Pesca", "Carta vera per Ada", "Indietro", "Chiudi")
    tour.through("Ferite", "Effetto", "Indietro", "Danno con la carta", "Indietro", "Scheda")
    tour.through("Ascia Taglio", "Indietro", "Aggiungi un’arma", "Indietro", "Indietro")
    tour.through("Infliggi 8", "Prova fallita", "Menu", "Registro", "Copia o salva come testo")
    tour.through("Indietro", "Indietro", "Regole", "Ordine e azioni", "Indietro", "Indietro")
    tour.through("Impostazioni", "Tabella dei danni", "Bagatto", "Indietro", "Indietro")
    tour.through("Installa e passa l’app", "Indietro", "Crediti", "Indietro")


def tour_the_imports(tour):
    app, other = tour.app, saves.player(replace(saves.ADA, karma=7))
    tour.through("Personaggi", "Esporta", "Indietro", "Stampa", "Indietro", "Importa")
    app.page.evaluate("navigator.clipboard.writeText('Nome\\tKarma\\nZeno\\t2')")
    tour.through("Incolla le celle copiate", *["Indietro"] * 3, "Backup")
    pick_file(app, backup.write(other.read, 1_800_000_000).text.encode())
    sees(app, "Che cosa cambia")
    tour.inspect()
    tour.through("Indietro", "Indietro", "Ricevi")
    sees(app, "La fotocamera manca")
    parcel = codes.Parcel((codes.Carried(other.sheet("Ada")),))
    app.fill("Incolla qui il codice", codes.encode(parcel))
    tour.through("Importa il codice", "Prendi il ricevuto", "Prendi il ricevuto", "Fatto")


def tour_the_table(tour):
    tour.through("Menu", "Passa a Cartomante", "Ha colpito", "Scegli la vittima", "Putrefatto 1")
    tour.through("Diavolo", "Anche un’altra vittima", "Chiudi", "Carte vere", "Carta vera: Donna")
    tour.through("Vantaggio", "Chiudi", "Scena", "Chiudi", "Destino", "Pesca per tutti", "Chiudi")
    tour.through("Aggiungi", "Nemico rapido", "Indietro", "Personaggi e gruppi", "Superstiti")
    tour.through("Distribuisci", "Indietro", "Indietro", "Indietro", "Chiudi", "Scontri")
    tour.through("Concludi", "Indietro", "Nuovo scenario", "Indietro", "Chiudi")
    tour.through("Annulla", "Lascia così")
    if tour.app.control("Combattenti").count():
        tour.through("Ordine", "Tutte le", "Chiudi", "Combattenti")
    else:
        tour.through("Tutte le", "Chiudi")
    tour.through("Putrefatto 1", "Leggi la scheda", "Indietro", "Azioni")


@pytest.mark.parametrize("text_size", [TextSize.NORMAL, TextSize.LARGEST])
@pytest.mark.parametrize("viewport", [SMALL_PHONE, TABLET], ids=["phone", "tablet"])
def test_controls_are_named_and_large_and_no_text_is_cut(new_app, viewport, text_size):
    save = saves.fight(text_size=text_size)
    save.play(c.Harm("bruno", 2), *(c.SetActions(who.id, 9) for who in save.fight.combatants[-2:]))
    save.go(replace(save.home, role=Role.PLAYER)).dealing(Rank.ASSO, Major.MORTE, Major.MATTO)
    save.go(replace(save.home, role=None))
    options = {"init_script": WATCH_TEXT, "reduced_motion": "reduce"}
    tour = Tour(start(new_app, save, viewport=viewport, permissions=CLIPBOARD, **options))
    tour.through("Giocatore")
    tour_the_phone(tour)
    tour_the_imports(tour)
    tour_the_table(tour)

    # The live table's screens need a network of their own, as in test_link.py.
    screens = {route for route in root.BUILDERS if not issubclass(route, routes.Linking)}
    assert screens - tour.visited == set()
    found = [f"{where}: {flaw}" for flaw, where in tour.flaws.items()]
    assert not found, "\n".join(found)
    assert tour.app.errors == []
