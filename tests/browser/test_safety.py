"""Whatever goes wrong, the user is told, play goes on, and no data is lost."""

import json

import pytest

from app.model import routes
from app.storage.schema import FORMAT
from core import commands as c
from core.cards import Major, Rank
from tests.browser import saves
from tests.browser.driver import PAINTED, TABLET, WITHOUT_SKWASM
from tests.browser.imposed import play_without_saving
from tests.browser.steps import TROUBLE, download, play, screen, sees, start, tap
from tests.browser.test_shell_storage import OPEN, set_quota
from tests.browser.variants import site_with

UNDRAWABLE_CREDITS = """
from app.model.routes import About
BUILDERS[About] = lambda context, route: 1 / 0
"""


def fill_the_disk(app):
    set_quota(app, 1)
    return app.launch()


def spoil_the_database(app):
    app.page.evaluate(f"async () => (await ({OPEN})(2)).close()")
    return play_without_saving(app)


def backed_up(app):
    """The game in the backup that the open screen offers."""
    return saves.Save(json.loads(download(app, "Salva un backup").read_bytes())["records"])


@pytest.mark.parametrize(
    ("mishap", "notice"),
    [(fill_the_disk, "Memoria piena:"), (spoil_the_database, "Memoria non disponibile:")],
)
def test_without_storage_a_notice_stays_and_play_can_be_backed_up(new_app, mishap, notice):
    app = new_app(installed=True, alone=True).seed({})
    sees(mishap(app), notice)
    play(app, "Giocatore", "Ferite", "Infliggi 3")
    app.wait_gone("Pronta per l’uso offline.")
    sees(app, "5 PV", notice)
    play(app, notice)
    assert backed_up(app).sheet("Marta").pv == 5
    assert notice in screen(app)


def lose_the_graphics(app):
    with app.page.expect_event("domcontentloaded"):
        app.context.browser.new_browser_cdp_session().send("Browser.crashGpuProcess")
    app.wait_until_started()


@pytest.mark.parametrize("script", ["", WITHOUT_SKWASM], ids=["skwasm", "canvaskit"])
def test_a_fight_is_drawn_again_after_the_browser_loses_its_graphics(new_app, script):
    save = saves.player().dealing(Rank.TWO, Major.MORTE)
    app = start(new_app, save, init_script=script, alone=True, **PAINTED)
    play(app, "Pesca")
    lose_the_graphics(app)
    sees(app, "Colpito")
    before = app.page.screenshot()
    play(app, "Pesca il danno")
    app.until(lambda: app.page.screenshot() != before, "the picture to change")


def test_play_that_could_not_be_saved_outlives_the_loss_of_the_graphics(new_app):
    app = new_app(installed=True, alone=True).seed({})
    play(fill_the_disk(app), "Giocatore", "Ferite", "Infliggi 3")
    lose_the_graphics(app)
    sees(app, "Ferite · 5 PV", "Memoria piena:")


def test_a_damaged_record_is_set_aside_and_the_rest_opens(new_app):
    records = saves.fight().as_records()
    cut = records["character/bruno"][:30]
    app = new_app(installed=True, viewport=TABLET).seed(records | {"character/bruno": cut}).launch()
    sees(app, "Un dato danneggiato", "Ada 8 PV", "Putrefatto 7")
    play(app, "Bruno", "Infliggi 2")

    app.relaunch()
    sees(app, "Bruno 6 PV")
    play(app, "Menu", "Backup")
    exported = json.loads(download(app, "Esporta i dati danneggiati").read_bytes())
    assert exported == [{"key": "character/bruno", "text": cut}]


def test_data_from_a_newer_version_is_left_untouched(new_app):
    records = saves.player().as_records() | {"format": str(FORMAT + 1), "character/ada": "[new]"}
    app = new_app(installed=True).seed(records).launch()
    app.wait_until_cached()
    play(app, "Giocatore", "Ferite", "Infliggi 3")
    sees(app, "5 PV", "Dati di una versione più recente")
    assert app.records() == records


def test_two_windows_take_turns_and_keep_each_others_work(new_app):
    app = start(new_app, saves.player())
    play(app, "Ferite", "Infliggi 1")
    newer = app.new_window()
    play(newer, "Ferite", "Infliggi 2")

    app.page.bring_to_front()
    sees(app, "Aperta in un’altra finestra")
    app.page.keyboard.press("z")
    with app.page.expect_navigation():
        tap(app, "Continua qui")
    sees(app.wait_until_started(), "Ferite · 5 PV")
    newer.page.bring_to_front()
    sees(newer, "Aperta in un’altra finestra")


def test_a_saved_screen_that_cannot_be_drawn_offers_a_backup_and_a_way_out(new_app, host, tmp_path):
    host.publish(site_with(tmp_path, "screens/root.py", UNDRAWABLE_CREDITS))
    save = saves.player().play(c.Harm("ada", 3))
    app = start(new_app, save.go(save.home, routes.About()), installed=False)
    sees(app, TROUBLE, "Annulla l’ultimo passo")
    assert backed_up(app).sheet("Ada").pv == 5
    play(app, "Continua")
    sees(app.reload(), "Ferite · 5 PV", "Pesca")
