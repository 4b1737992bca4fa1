"""What leaves the app: copies, backups, and the data carried from Safari to the installed app."""

from dataclasses import replace

import pytest

from app.storage.schema import FORMAT
from tests.app.harness import TABLET, RecordingDevice, User

OFFER = "Il browser può cancellare i tuoi dati"
DAY = 24 * 3600


def with_own_character(**status):
    user = User(RecordingDevice(**status)).tap("Giocatore", "Personaggi", "Modifica")
    user.type("Nome", "Ada")
    return user.tap("Fatto", "Chiudi")


def becomes(user, **status):
    user.device.status = replace(user.device.status, **status)
    user.act(user.device.on_status)


@pytest.mark.parametrize("button", ["Copia", "Mostra il codice come testo"])
def test_copied_is_said_only_when_it_is_true(button):
    user = with_own_character().tap("Invia")
    user.device.willing = False
    assert not user.tap(button).sees("Copiato.")
    user.device.willing = True
    assert user.tap(button).sees("Copiato.")
    assert user.device.clipboard == user.code()


def test_the_paste_button_receives_a_code():
    user = User(RecordingDevice(can_paste=True)).tap("Giocatore", "Menu", "Ricevi", "Incolla")
    assert user.sees("Importa il codice")
    user.device.clipboard = with_own_character().tap("Invia").code()
    user.tap("Incolla")
    assert user.fight.combatants[0].name == "Ada"


def test_pasting_from_safari_explains_a_wrong_clipboard_and_previews_over_existing_data():
    safari = with_own_character(install="ios")
    safari.tap("Menu", "Installa e passa l’app", "Copia i miei dati")
    user = User(RecordingDevice(install="installed", ios_app=True))
    for text, reason in (("ciao", "non ci sono i tuoi dati"), ("{}", "non è un backup")):
        user.device.clipboard = text
        assert user.tap("Incolla i dati da Safari").sees(reason)
    user.device.clipboard = safari.device.clipboard
    user.tap("Giocatore", "Menu", "Backup", "Incolla i dati da Safari", "Ripristina")
    assert [sheet.name for sheet in user.app.saved.characters()] == ["Ada", "Marta"]


def test_a_backup_is_offered_between_fights_until_one_has_left():
    user = with_own_character(persistent=False)
    assert user.sees(OFFER)
    assert not user.tap("Pesca").sees(OFFER)
    assert user.tap("Menu", "Nuovo scontro").sees(OFFER)
    user.device.willing = False
    assert user.tap(OFFER, "Salva un backup", "Chiudi").sees(OFFER)
    user.device.willing = True
    assert not user.tap(OFFER, "Salva un backup", "Chiudi").sees(OFFER)


def test_a_declined_backup_is_offered_again_after_another_days_play():
    user = with_own_character(persistent=False).tap("Non ora", "Pesca", "Menu", "Nuovo scontro")
    assert not user.sees(OFFER)
    user.act(user.relaunch, after=DAY)
    assert not user.sees(OFFER)
    assert user.tap("Pesca", "Menu", "Nuovo scontro").sees(OFFER)


def test_no_backup_is_offered_for_an_example_or_for_data_that_is_safe():
    assert not with_own_character(persistent=True).sees(OFFER)
    assert not User(RecordingDevice(persistent=False)).tap("Giocatore").sees(OFFER)
    table = User(RecordingDevice(persistent=False), TABLET)
    assert not table.tap("Cartomante", "Scontro di esempio").sees(OFFER)


def test_a_restart_first_hands_over_play_that_is_only_in_memory():
    user = with_own_character(saving="unavailable", unsaved=True)
    user.tap("Memoria non disponibile", "Riavvia e riprova a salvare")
    becomes(user, screen_lost=True)
    assert ["Ada" in backup for backup in user.device.rescues] == [True, True]
    assert user.device.restarts == 0
    becomes(user, unsaved=False)
    assert user.device.restarts == 1


def test_play_beside_a_newer_versions_data_is_handed_over_too():
    user = User(RecordingDevice({"format": str(FORMAT + 1)})).tap("Dati di una versione")
    assert user.device.restarts == 1
    user.tap("Giocatore", "Dati di una versione")
    assert (user.device.restarts, len(user.device.rescues)) == (1, 1)
