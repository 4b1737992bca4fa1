"""The Cartomante on a tablet."""

from core import commands as c
from core.cards import Major, Rank
from tests.browser import saves
from tests.browser.driver import TABLET
from tests.browser.steps import (
    CLIPBOARD,
    clipboard,
    controls,
    download,
    named,
    play,
    saved,
    screen,
    sees,
    start,
    tap,
    within,
)
from tests.browser.test_shell_device import FAKE_WAKE_LOCK

HIT, MISS = Rank.TWO, Rank.TEN


def test_three_rounds_of_four_against_seven_keep_to_the_tap_budgets(new_app):
    save = saves.empty_table(saves.PARTY).dealing(
        *(HIT, Major.PAPESSA, MISS, HIT, Major.IMPERATRICE, MISS, MISS, HIT, Major.CARRO, MISS),
        *(HIT, Major.SOLE, MISS, MISS, MISS),
        *(MISS, MISS, HIT, Major.MORTE, MISS),
    )
    app = start(new_app, save, viewport=TABLET)

    def player_hits(victim, card):
        within(app, 2, f"Mira a {victim}", card)

    def enemy_hits(victim):
        within(app, 3, "Pesca", f"Mira a {victim}", "Pesca il danno")

    def enemies_miss(*names):
        for name in names:
            sees(app, f"{name} · tocca a questa")
            within(app, 1, "Pesca")

    enemies = ("× 3", "Putrefatto", "× 2", "Mummificato", "× 2", "Soldato")
    within(app, 20, "Aggiungi", "Superstiti", *enemies, "Fatto")
    app.wait_gone("In campo:")

    player_hits("Soldato 1", "Morte")
    player_hits("Putrefatto 1", "Diavolo")
    sees(app, "6 Diavolo + 2 Ascia + 1 forza + 2 Putrefatto = 11")
    within(app, 1, "Ha mancato")
    player_hits("Mummificato 1", "Carro")
    enemy_hits("Ada")
    enemies_miss("Soldato 2")
    enemy_hits("Bruno")
    enemies_miss("Mummificato 2", "Putrefatto 1")
    enemy_hits("Dino")
    enemies_miss("Putrefatto 3")
    within(app, 1, "Nuovo round")

    within(app, 2, "Putrefatto 1", "Distrutto")
    play(app, "Chiudi")
    within(app, 2, "Ha colpito", "Papa")
    within(app, 1, "Prova fallita")
    sees(app, "Soldato 1: senza sensi")
    player_hits("Soldato 2", "Diavolo")
    within(app, 1, "Prova superata")
    player_hits("Soldato 2", "Innamorato")
    sees(app, "Soldato 2: senza vita")
    within(app, 1, "Avanti")
    within(app, 2, "Pesca", "Pesca il danno")
    enemies_miss("Mummificato 2", "Putrefatto 2", "Putrefatto 3")
    within(app, 1, "Nuovo round")

    within(app, 3, "Ada", "Cura", "Cura 2")
    within(app, 3, "Carla", "Infliggi 3")
    within(app, 3, "Mummificato 1", "Braccio destro", "Mozza: Braccio destro")
    play(app, "Chiudi", "Avanti", "Avanti", "Avanti", "Avanti")
    enemies_miss("Mummificato 1", "Mummificato 2")
    within(app, 2, "Pesca", "Pesca il danno")
    enemies_miss("Putrefatto 3")

    sees(app, "Round 3", "Round concluso", "Braccio destro mozzato")
    sees(app, "Ada 6 PV", "Bruno 4 PV", "Carla 5 PV", "Dino 2 PV")
    sees(app, "Soldato 1 −1 PV", "Soldato 2 −8 PV")
    sees(app, "Putrefatto 1 11 danni", "Mummificato 1 5 danni", "Putrefatto 2 Nessun danno")
    assert app.errors == []


def test_twelve_combatants_fit_and_the_screen_stays_awake(new_app):
    save = saves.fight(morti=8)
    app = start(new_app, save, viewport=TABLET, init_script=FAKE_WAKE_LOCK)
    names = [who.name for who in save.fight.combatants]
    sees(app, *(f"Mira a {name}" for name in names))
    found = controls(app)
    assert [each["name"] for each in found if not each["in_sight"]] == []
    assert [name for name in names if not any(named(name).match(e["name"]) for e in found)] == []
    assert "Tutte le" not in screen(app)
    app.until(lambda: app.page.evaluate("locks.some((lock) => !lock.released)"), "a wake lock")


def test_an_old_wound_is_corrected_from_the_log_which_is_then_copied_and_saved(new_app):
    save = saves.fight()
    for command in (c.Harm("ada", 5), c.NewRound(), c.Harm("bruno", 2), c.Heal("bruno", 1)):
        save.play(command)
    app = start(new_app, save, viewport=TABLET, permissions=CLIPBOARD)
    play(app, "Registro")
    app.tap("Correggi", nth=1)
    play(app, "Carla")
    sees(app, "[corretto]")
    assert [saved(app).sheet(name).pv for name in ("Ada", "Bruno", "Carla")] == [8, 7, 3]

    play(app, "Copia o salva come testo")
    text = download(app, "Salva").read_text(encoding="utf-8")
    lines = ("Round 1", "[corretto] Ferita per Ada", "Round 2", "Bruno recupera 1", "per Carla")
    assert sorted(lines, key=text.index) == list(lines)
    tap(app, "Copia")
    assert clipboard(app) == text
    assert app.errors == []
