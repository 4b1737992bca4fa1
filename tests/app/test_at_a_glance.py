"""What the fight screens say, and what stays within reach in a crowd or on a small screen."""

from dataclasses import replace

import pytest

from app.screens.fight.body import figure
from app.screens.fight.roster import kind_icon
from app.text import examples, labels
from app.ui import glyphs
from core import commands as c
from core.cards import Major, Rank
from core.order import moment
from core.sheet import MORTI, Kind, Weapon
from tests.app.harness import PHONE, TABLET, cartomante, player


def drawn(user):
    return [said.text for said in user.screen.lettering]


def named(user, name):
    return next(who for who in user.fight.combatants if who.name == name)


def test_an_attack_is_one_sentence_in_a_log_that_states_the_custom():
    user = cartomante()
    user.rig(Rank.FOUR, Major.DIAVOLO, Rank.TEN)
    user.tap("Pesca per Nino", "Mira a Soldato 1", "Pesca il danno", "Pesca per Irene", "Registro")
    for said in (
        "Mazzi: mazzo pieno a ogni prova.",
        (
            "Nino (Pistola) colpisce Soldato 1 al collo: 4 danni, resta a 4 PV.\n"
            "Esce 4 di cuori, contro 6 Coordinazione + 1 Uso pistola = 7. "
            "Danno: 3 Diavolo + 1 Pistola = 4."
        ),
        "Irene (Fucile) manca il colpo.",
    ):
        assert user.sees(said)
    assert user.screen.text.count("Nino (Pistola)") == 1


@pytest.mark.parametrize(
    ("taps", "said"),
    [
        (("Avanti",), "Nino passa l’azione"),
        (("Ha colpito", "Avanti"), "Nino: attacco lasciato a metà"),
        (("Irene", "Infliggi 8", "Avanti"), "Irene salta la prova per non svenire"),
        (("Inizia un nuovo round",), "Azioni non giocate: Bruno, Irene"),
    ],
)
def test_moving_on_says_what_it_dropped(taps, said):
    assert cartomante().tap(*taps).sees(said)


def test_actions_declared_after_a_round_are_for_the_next():
    user = cartomante().tap("Azioni di Bruno", "Azioni di Bruno")
    while moment(user.fight).who:
        user.tap("Avanti")
    user.tap("Azioni di Bruno: 1")
    assert (user.fight.round, named(user, "Bruno").actions) == (2, 2)


def test_a_failed_fainting_test_shows_its_card_against_its_target():
    user = cartomante().tap("Irene", "Infliggi 8")
    user.rig(Rank.NINE)
    assert user.tap("Pesca").sees("9 contro 4\nIrene: senza sensi")


@pytest.mark.parametrize(
    ("cards", "said", "bonus"),
    [
        (("Carta vera: 2", "Papa"), "Marta colpisce\n", True),
        (("Carta vera: 2", "Torre"), "Marta colpisce\n", False),
        (("Carta vera: Jack", "Carta vera: Jack", "Papa"), "Marta si ferisce da sé", False),
        (("Carta vera: Jack", "Carta vera: Donna", "Non schiva", "Papa"), "un compagno", False),
    ],
)
def test_a_phone_says_who_was_hit_and_whether_a_bonus_may_follow(cards, said, bonus):
    user = player().tap("Carte vere", *cards)
    assert (user.sees(said), user.sees("Prima del bonus del Morto")) == (True, bonus)


def test_speciale_damage_promises_no_bonus():
    user = player().tap("Ferite", "Scheda", "Pistola", "Speciale", "Fatto", "Fatto", "Chiudi")
    assert not user.tap("Carte vere", "Carta vera: 2", "Morte").sees("bonus del Morto")


def test_a_real_hit_shows_its_verdict_beside_the_numbered_majors_on_a_small_phone():
    letters = drawn(player(PHONE).tap("Carte vere", "Carta vera: 2"))
    assert {"Colpito", "0", "IV", "IX", "XIV", "XXI"} <= set(letters)


def test_a_fourth_weapon_in_hand_comes_first():
    user = player()
    sheet = user.fight.combatants[0].sheet
    arms = tuple(map(Weapon, ("Uno", "Due", "Tre", "Quattro")))
    user.do(c.Edit(replace(sheet, weapons=arms)), c.Wield(sheet.id, "Quattro"))
    assert [b.name for b in user.screen.buttons if b.name in ("Uno", "Quattro")] == [
        "Quattro",
        "Uno",
    ]


def test_an_upright_phone_turns_to_the_result_and_the_fainting_test():
    user = cartomante(PHONE).tap("Combattenti", "Irene", "Infliggi 8")
    assert user.sees("Ferita per Irene")
    assert user.sees("Prova per non svenire")


def test_the_five_morti_look_different_and_none_says_0_danni():
    user = cartomante(TABLET)
    user.do(*(c.Spawn(examples.enemy(kind)) for kind in MORTI))
    assert len(set(map(kind_icon, MORTI))) == len(MORTI)
    assert not user.sees("0 danni")


def test_a_severed_leg_is_gone_from_the_body():
    user = cartomante().tap("Putrefatto 1", "Gamba destra", "Mozza")
    shown = {layer.value for layer in figure(named(user, "Putrefatto 1").sheet.health, 90).controls}
    assert shown == {glyphs.body_part(part) for part in glyphs.BODY_PARTS if part != "right_leg"}


def horde(count):
    guard = replace(examples.enemy(Kind.INSCIUS), name="Guardia della Santa Inquisizione")
    return cartomante().do(c.Spawn(guard, count))


def test_twenty_four_combatants_are_on_one_page_with_their_numbers():
    user = horde(13)
    assert sum(button.name.startswith("Mira a") for button in user.screen.buttons) == 24
    assert not user.sees("Pagina")
    assert drawn(user).count("\u00a013") == 2


def test_in_a_larger_horde_the_page_follows_whoever_acts_and_the_whole_order_can_be_reached():
    user = horde(50)
    last = user.fight.combatants[-1]
    assert not user.sees(f"Mira a {last.name}")
    assert user.do(c.ActNow(last.id)).sees(f"Mira a {last.name}")
    assert user.tap("Pagina successiva").sees("Mira a Bruno")
    assert user.tap("Avanti").sees("Pagina 1 di")
    assert user.tap("Tutte le 61 azioni", "Pagina successiva").sees("8 Putrefatto 3")


def test_the_fallen_collapse_and_leave_the_order():
    user = cartomante().tap("Putrefatto 1", "Distrutto", "Chiudi")
    assert user.button("Putrefatto 1").box.height < user.button("Putrefatto 2").box.height
    assert not user.sees("Mira a Putrefatto 1")
    assert not user.sees("8 Putrefatto 1")


def test_a_template_has_no_number_and_the_count_is_for_one_enemy():
    user = cartomante().tap("Putrefatto 2", "Azioni", "Salva come modello", "Indietro", "Chiudi")
    assert [sheet.name for sheet in user.app.saved.templates()] == ["Putrefatto"]
    user.tap("Aggiungi", "× 2", "Putrefatto Nessun danno", "Cane")
    assert [who.name for who in user.fight.combatants[11:]] == [
        "Putrefatto 4",
        "Putrefatto 5",
        "Cane",
    ]


def test_the_damage_table_is_edited_in_place_beside_the_books_value():
    user = player().tap("Menu", "Impostazioni", "Tabella dei danni", labels.major(Major.MONDO))
    assert user.tap("Aumenta Botta").sees("Botta 5 (4)")
