"""Double taps, refused entries and changes of mind, through the screens."""

import pytest

from app.model import routes
from core import commands as c
from core.cards import Major, Rank
from core.events import Noted, Topic
from core.order import moment
from core.sheet import DamageType, Health
from tests.app.harness import TABLET, cartomante, player


def sheet(user):
    return user.fight.combatants[0].sheet


def has(user, name):
    return any(button.name == name for button in user.screen.buttons)


def with_marta_at_the_table():
    user = player(TABLET).tap("Menu", "Passa a Cartomante", "Aggiungi", "Marta", "Soldato", "Fatto")
    return user.tap("Menu", "Personaggi", "Nuovo gruppo", "Indietro", "Indietro", "Chiudi")


# Double taps


@pytest.mark.parametrize(
    ("after", "at", "pv"), [(0.25, (5, 5), 8), (0.35, (0, 0), 5), (0.05, (0, 90), 5)]
)
def test_only_a_press_soon_after_and_in_the_same_place_is_a_second_half(after, at, pv):
    user = player().tap("Ferite")
    user.press(user.button("Infliggi 3"), after, at)
    assert sheet(user).pv == pv


def test_steppers_and_undo_take_quick_repeats():
    user = player()
    for name, difficulty in (("Aumenta Difficoltà", 3), ("Annulla", 0), ("Ripeti", 3)):
        for after in (1, 0.1, 0.1):
            user.press(user.button(name), after)
        assert user.fight.combatants[0].intent.difficulty == difficulty


def test_a_stepper_that_comes_under_the_finger_takes_no_second_half():
    user = player().tap("Personaggi", "Modifica Marta")
    user.press(user.button("Aumenta Karma"), after=0.2)
    assert sheet(user).karma == 5


# Fields


@pytest.mark.parametrize(
    ("field", "keys"),
    [
        ("Karma", "100"),
        ("Karma", "3,5"),
        ("Forza fisica", "-3"),
        ("Forza fisica", "0"),
        ("Punti Vita", "120"),
        ("Nome", "x" * 61),
    ],
)
def test_a_refused_entry_leaves_all_as_it_was_before_the_edit(field, keys):
    user = player().tap("Personaggi", "Modifica Marta")
    before = user.saved
    user.type_keys(field, keys)
    assert (user.field(field).control.value, user.saved) == (keys, before)


def test_a_refused_cell_and_an_erased_weapon_name_leave_what_was_there():
    user = player().tap("Menu", "Impostazioni", "Tabella dei danni", "Papa")
    user.type_keys("Taglio", "19")
    user.tap("Papa", "Papa").type_keys("Taglio", "25")
    assert user.app.saved.rules.table.base(Major.PAPA, DamageType.TAGLIO) == 19
    user = player().tap("Ferite", "Scheda", "Pistola")
    for text in ("Pis", "P", ""):
        user.type("Nome dell’arma", text)
    assert sheet(user.tap("Fatto")).weapons[0].name == "Pistola"


def test_a_refused_entry_leaves_a_choice_that_is_not_yet_saved_anywhere():
    user = cartomante().tap("Aggiungi", "Nemico rapido")
    user.type_keys("Risoluzione", "100")
    assert user.tap("Metti in campo").fight.combatants[-1].sheet.risoluzione == 12


def test_an_old_impossible_score_opens_and_other_fields_can_be_edited():
    user = player()
    key = f"character/{sheet(user).id}"
    user.device.storage.records[key] = user.saved[key].replace(
        '"riflessi"', '"forza":-3,"riflessi"'
    )
    user.relaunch()
    assert sheet(user.tap("Ferite", "Scheda", "Aumenta Karma")).forza == -3
    assert sheet(user.tap("Aumenta Forza fisica")).forza == 1


def test_keystrokes_are_one_step_and_one_log_entry_with_the_final_name():
    user = cartomante().tap("Soldato 1", "Scheda")
    size = user.app.saved.log_size(user.fight.id)
    user.type_keys("Nome", "Ugo")
    assert user.app.saved.log_size(user.fight.id) == size + 1
    assert user.app.saved.entry(user.fight.id, size).events == (Noted(Topic.EDITED, "Ugo"),)
    assert user.tap("Annulla").field("Nome").control.value == "Soldato 1"


def test_news_that_arrives_while_typing_changes_neither_the_field_nor_what_it_goes_back_to():
    user = player().tap("Ferite", "Scheda")
    user.type_keys("Karma", "10")
    user.act(lambda: user.app.run(c.Harm(sheet(user).id, 2)))
    assert (sheet(user).karma, sheet(user).pv) == (10, 6)
    user.type("Karma", "100")
    assert (sheet(user).karma, sheet(user).pv) == (5, 6)


# Undo


def test_two_visits_to_the_notes_are_two_steps():
    user = player().tap("Ferite", "Scheda")
    user.type_keys("Note", "Uno")
    user.tap("Fatto", "Scheda").type_keys("Note", "Due")
    assert sheet(user.tap("Annulla")).notes == "Uno"
    assert user.sees("Annullato: modifica di Marta")


@pytest.mark.parametrize(
    "way",
    [("Menu",), ("Menu", "Impostazioni"), ("Menu", "Regole"), ("6 Coordinazione",), ("Destino",)],
)
def test_a_screen_has_no_arrow_for_what_lies_behind_it(way):
    assert not has(player().tap("Ferite", "Infliggi 3", *way), "Annulla")


@pytest.mark.parametrize(
    ("taps", "said"),
    [
        (("Irene", "Infliggi 3"), "3 danni a Irene"),
        (("Ha mancato",), "Nino · Attacco · Mancato"),
        (("Mira a Irene",), "scelta della vittima"),
        (("Inizia un nuovo round",), "Inizia il round 2"),
        (("Irene", "Senza sensi"), "Irene: senza sensi"),
        (("Destino", "Pesca per Irene"), "Irene · Destino"),
    ],
)
def test_undo_says_what_it_took_back(taps, said):
    assert cartomante().tap(*taps, "Annulla").sees(f"Annullato: {said}")


def test_undo_says_so_before_it_goes_to_another_fight():
    user = cartomante()
    first = user.fight.id
    user.tap("Scontri", "Nuovo scontro", "Soldato", "Fatto", "Soldato", "Infliggi 3")
    second = user.fight
    user.tap("Scontri", "Scontro Round 1")
    assert user.tap("Annulla").sees("Scontro 2: 3 danni a Soldato")
    assert (user.tap("Lascia così").fight.id, user.app.saved.fight(second.id)) == (first, second)
    user.tap("Annulla", "Annulla comunque")
    assert (user.fight.id, sheet(user).pv) == (second.id, 8)


def test_undo_says_so_before_it_changes_a_sheet_and_then_shows_it():
    user = player().tap("Ferite", "Scheda", "Aumenta Karma", "Fatto", "Chiudi", "Annulla")
    assert (user.sees("modifica di Marta"), sheet(user).karma) == (True, 6)
    assert sheet(user.tap("Annulla comunque")).karma == 5
    assert isinstance(user.top, routes.Editor)


@pytest.mark.parametrize(
    ("way", "back"),
    [
        (("Menu", "Personaggi", "Elimina Marta"), "Modifica Marta"),
        (("Menu", "Personaggi", "Gruppo", "Elimina"), "Gruppo Marta"),
        (("Scontri", "Elimina Scontro"), "Scontro Round 1 · Marta, Soldato"),
    ],
)
def test_a_deletion_is_undone_where_it_was_made(way, back):
    user = with_marta_at_the_table().tap(*way)
    assert not has(user, back)
    assert has(user.tap("Annulla"), back)


# Whose state it is


def test_a_fresh_party_owes_no_test_has_no_effect_and_is_in_the_log():
    user = with_marta_at_the_table()
    user.rig(Rank.JACK, Rank.TWO)
    user.tap("Pesca", "Pesca", "Marta", "Infliggi 8")
    user.tap("Menu", "Personaggi", "Gruppo", "Tutti come nuovi", "Indietro", "Indietro", "Registro")
    marta = user.fight.combatants[0]
    assert (marta.sheet.health, marta.effects, user.fight.pending) == (Health(), (), ())
    assert user.sees("Marta: via ferite ed effetti")


def test_raising_pv_in_the_editor_ends_the_need_for_a_test():
    user = player().tap("Ferite", "Infliggi 8", "Ferite", "Scheda", "Aumenta Punti Vita")
    assert user.fight.pending == ()


def test_a_tap_on_someone_already_in_the_fight_removes_nobody():
    user = with_marta_at_the_table()
    before = user.fight
    assert user.tap("Aggiungi", "Marta").sees("già in campo")
    assert user.fight == before


def test_a_test_in_mid_attack_does_not_relabel_the_attack():
    user = player()
    user.rig(Rank.TWO, Rank.NINE, Major.MORTE)
    user.tap("Pesca", "Prova", "Karma", "Pesca il danno")
    assert user.sees("Colpito · 2 contro 8")
    assert not user.sees("Fallimento")


def test_a_free_tests_difficulty_is_its_own():
    user = player().tap("Aumenta Difficoltà", "Prova", "Aumenta Difficoltà", "Aumenta Difficoltà")
    assert user.tap("Karma").sees("5 Karma − 2 difficoltà = 3")
    assert user.sees("2 Uso pistola − 1 difficoltà = 7")


def test_a_broken_weapon_stays_broken_under_a_new_name_and_in_a_new_fight():
    user = player().tap("Coltello", "Carte vere", "Carta vera: Jack", "Carta vera: Re")
    user.tap("Ferite", "Scheda", "Pistola", "Elimina", "Coltello")
    user.type_keys("Nome dell’arma", "Lama")
    user.tap("Fatto", "Fatto", "Chiudi", "Menu", "Nuovo scontro")
    assert user.sees("Round 1")
    assert user.sees("Arma rotta: Lama")


def test_whatever_counts_in_a_phones_sum_is_on_screen():
    user = player().tap("Ferite", "Effetto", "Al buio", "Ogni prova", "−2")
    user.rig(Rank.TEN)
    assert user.tap("Pesca").sees("Round 1")
    assert has(user, "Ignora: Al buio −2 a ogni prova")
    assert user.tap("Ferite", "Infliggi 8").sees("5 Forza fisica − 2 Al buio = 3")
    user.tap("Annulla", "Nuovo round", "Ferite", "Infliggi 8")
    assert user.sees("Round 2")
    assert user.sees("5 Forza fisica = 5")


def test_a_correction_says_who_changed_and_how():
    user = cartomante().tap("Irene", "Infliggi 8", "Prova fallita", "Correggi…", "Bruno")
    assert user.sees("Irene: da 0 a 8 PV, in piedi")
    assert user.sees("Bruno: da 8 a 0 PV, deve fare la prova per non svenire")
    assert moment(user.fight).who.name == "Bruno"
