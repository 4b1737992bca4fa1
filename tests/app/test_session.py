"""Taps, errors and the device's news, through the screens."""

from dataclasses import replace

import pytest

from app.screens import root
from app.screens.fight import dock, stage
from app.screens.general import welcome
from app.session.session import Session
from app.ui.flip import AT_REST
from core.cards import Major, Rank
from tests.app.harness import TABLET, RecordingDevice, User, cartomante, player


def entries(user):
    return user.app.saved.log_size(user.fight.id)


def but_the_view(saved):
    return {key: text for key, text in saved.items() if key != "view"}


def fail(*_arguments, **_options):
    raise RuntimeError("a planted fault")


@pytest.mark.parametrize(("gap", "draws"), [(0.12, 1), (0.5, 2)])
def test_one_double_tap_is_one_draw(gap, draws):
    user = player()
    user.rig(Rank.TWO, Major.MORTE)
    user.tap("Pesca")
    user.press(user.button("Pesca"), after=gap)
    assert entries(user) == draws


@pytest.mark.parametrize("user", [player, cartomante])
def test_opening_settings_changes_nothing(user):
    user = user()
    before = user.saved
    user.tap("Menu", "Impostazioni", "Tabella dei danni", "Appeso")
    assert but_the_view(user.saved) == but_the_view(before)
    user.tap("Indietro", "Indietro", "Chiudi")
    assert user.saved == before


def test_an_error_in_a_handler_saves_nothing_and_shows_a_way_out(monkeypatch):
    user = cartomante()
    before, screen = user.saved, user.screen.spoken
    play = Session.play
    with monkeypatch.context() as broken:
        broken.setattr(Session, "play", lambda *a, **k: fail(play(*a, **k)))
        user.tap("Pesca")
    assert user.sees("a planted fault")
    assert user.saved == before
    user.tap("Salva un backup")
    assert "Putrefatto 3" in user.device.files[0]
    user.tap("Continua")
    assert (user.saved, user.screen.spoken) == (before, screen)


def test_an_error_in_a_render_saves_nothing_and_shows_a_way_out(monkeypatch):
    user = cartomante()
    before, screen = user.saved, user.screen.spoken

    with monkeypatch.context() as broken:
        broken.setattr(root.table, "screen", fail)
        user.act(user.app.render)
    assert user.sees("a planted fault")
    assert user.saved == before
    assert user.tap("Continua").screen.spoken == screen


def test_an_error_deep_in_a_component_shows_a_way_out(monkeypatch):
    user = player()
    with monkeypatch.context() as broken:
        broken.setattr(stage, "caption", fail)
        user.tap("Pesca")
    assert user.sees("a planted fault")
    assert user.tap("Continua").sees(" contro 8")


def test_a_state_that_cannot_be_drawn_is_left_by_undo_even_after_a_relaunch(monkeypatch):
    user = player()
    build = dock.build
    monkeypatch.setattr(
        dock, "build", lambda app, f, *a: fail() if f.last_results else build(app, f, *a)
    )
    user.tap("Pesca").relaunch()
    assert user.sees("a planted fault")
    user.tap("Annulla l’ultimo passo").relaunch()
    assert user.button("Pesca")


def test_a_role_that_cannot_be_drawn_can_be_left(monkeypatch):
    user = cartomante()
    monkeypatch.setattr(root.table, "screen", fail)
    user.relaunch()
    assert user.tap("Torna all’inizio", "Giocatore").sees("Marta")


def test_the_back_button_closes_a_sheet_and_is_otherwise_left_alone():
    user = player()
    assert (user.device.catching, user.device.awake) == (False, True)
    user.tap("Menu", "Regole").back()
    assert user.device.catching
    user.back()
    assert not user.device.catching
    assert user.button("Pesca")


@pytest.mark.parametrize("saving", ["full", "unavailable"])
def test_storage_that_fails_gives_a_lasting_notice_and_play_goes_on(saving):
    user = player()
    user.device.status = replace(user.device.status, saving=saving)
    user.act(user.device.on_status)
    user.tap("Pesca", "Memoria", "Salva un backup")
    assert entries(user) == 1
    assert "Marta" in user.device.files[0]


def test_data_from_a_newer_version_is_left_untouched():
    newer = cartomante().saved | {"format": "3", "view": '{"layout":3}', "character/a": "?"}
    user = User(RecordingDevice(newer, offline="ready"), TABLET)
    user.tap("Giocatore", "Pesca", "Annulla", "Menu", "Backup", "Salva un backup")
    assert user.sees("Dati di una versione più recente")
    assert user.device.storage.writes == []


def test_the_log_follows_a_change_of_language():
    user = player()
    user.rig(Rank.DONNA)
    user.tap("Pesca", "Menu", "Impostazioni", "English", "Back", "Log")
    assert user.sees("Queen of hearts")


def test_ios_is_told_to_install_before_anything_is_created():
    user = User(RecordingDevice(install="ios"))
    assert user.sees(welcome.ios_advice())


@pytest.mark.parametrize(
    ("typed", "value"), [("+2", 2), (" 3 ", 3), ("−4", -4), ("– 1", -1), ("007", 7), ("８", 8)]
)
def test_a_number_field_reads_numbers_as_people_type_them(typed, value):
    user = player().tap("Personaggi", "Modifica Marta")
    user.type("Uso pistola", typed)
    assert user.fight.combatants[0].sheet.skill("Uso pistola") == value


@pytest.mark.parametrize(
    ("typed", "why"), [("", "in cifre"), ("2,5", "in cifre"), ("tre", "in cifre"), ("100", "a 99")]
)
def test_a_number_field_explains_what_it_refuses(typed, why):
    user = player().tap("Personaggi", "Modifica Marta")
    before = user.saved
    user.type("Karma", typed)
    assert user.sees(why)
    assert (user.field("Karma").control.value, user.saved) == (typed, before)


@pytest.mark.parametrize(("reduced_motion", "frame"), [(False, 0), (True, AT_REST)])
def test_a_launch_leaves_the_card_face_down_until_the_screen_is_painted(reduced_motion, frame):
    device = RecordingDevice(player().saved, launching=True, reduced_motion=reduced_motion)
    user = User(device)
    timers = []
    user.session.connection.loop.call_later = lambda _delay, callback: timers.append(callback)
    user.act(device.on_status)
    assert (user.app.feedback.flip.frame, timers) == (frame, [])

    device.status = replace(device.status, launching=False)
    user.act(device.on_status)
    while timers:
        user.act(timers.pop())
    assert user.app.feedback.flip.frame == AT_REST


def test_the_card_turns_over_when_it_changes_or_is_drawn_again():
    user = User(RecordingDevice(player().saved, reduced_motion=False))

    def turns(name):
        user.app.feedback.flip.frame = AT_REST
        return user.tap(name).app.feedback.flip.frame == 0

    user.rig(Rank.TEN, Rank.TEN)
    taps = ("Pesca", "Pesca", "Menu", "Chiudi", "Annulla", "Annulla", "Ripeti")
    assert [turns(name) for name in taps] == [True, True, False, False, False, True, True]
