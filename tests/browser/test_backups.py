"""A backup file carries everything to an empty device."""

import pytest

from app.transfer.backup import MAX_BYTES
from core import commands as c
from core.cards import Rank
from tests.browser import saves
from tests.browser.driver import TABLET, WITHOUT_SKWASM
from tests.browser.steps import download, pick_file, play, saved, sees, start, tap


def test_a_fight_in_progress_is_restored_after_a_preview_and_bad_files_change_nothing(new_app):
    save = saves.fight().dealing(Rank.TWO)
    save.play(c.Harm("bruno", 3), c.NewRound(), c.Draw(), c.Aim("carla"))
    old = start(new_app, save, viewport=TABLET)
    play(old, "Menu", "Backup")
    file = download(old, "Salva un backup").read_bytes()
    old.close()

    app = new_app(installed=True, viewport=TABLET).launch()
    app.wait_until_cached()
    play(app, "Backup")
    empty = app.records()
    for content, cause in (
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "non è un backup"),
        (file[: len(file) // 2], "incompleto"),
        (b"", "vuoto"),
        (file.replace(b"Bruno", b"Bruna"), "alterato"),
    ):
        pick_file(app, content)
        sees(app, cause)
    assert app.records() == empty

    pick_file(app, b"\xef\xbb\xbf" + file.replace(b"\n", b"\r\n"))
    sees(app, "Che cosa cambia", "Aggiunge: 6", "Personaggio · Bruno", "Gruppo · Superstiti")
    assert saved(app).characters() == []
    play(app, "Ripristina")
    sees(app, "Round 2", "Bruno 5 PV", "Vittima: Carla")
    assert saved(app).fight == save.fight

    play(app, "Carte vere", "Papa")
    sees(app, "Carla 5 PV")

    play(app, "Annulla", "Annulla", "Annulla", "Annulla comunque")
    sees(app, "Giocatore")
    assert saved(app).characters() == []
    assert app.errors == []


@pytest.mark.parametrize("script", ["", WITHOUT_SKWASM], ids=["skwasm", "canvaskit"])
def test_a_film_is_refused_and_a_backup_can_follow(new_app, tmp_path, script):
    app = start(new_app, saves.player(), init_script=script)
    play(app, "Menu", "Backup")
    file = download(app, "Salva un backup").read_bytes()
    film = tmp_path / "film.mp4"
    for size, cause in ((10 * MAX_BYTES, "troppo grande"), (MAX_BYTES, "non è un backup")):
        with film.open("wb") as stream:
            stream.truncate(size)
        with app.page.expect_file_chooser() as chooser:
            tap(app, "Ripristina da un file")
        chooser.value.set_files(film)
        sees(app, cause)
    pick_file(app, file)
    sees(app, "Hai già tutto")
    assert app.errors == []
