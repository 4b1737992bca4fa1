"""Each task, in the number of taps that the design allows it, from the main screen."""

import pytest

from core.cards import Major, Rank
from core.effects import EffectKind
from core.events import Drew, Reason, Wounded
from core.events import Tested as CardTested
from core.fight import Need
from core.order import moment
from core.outcomes import Outcome, Purpose
from core.sheet import Part, State
from tests.app.harness import PHONE, SIDEWAYS, TABLET, UPRIGHT, User, cartomante, player


@pytest.fixture(params=[PHONE, SIDEWAYS], ids=str)
def phone(request):
    return player(request.param)


@pytest.fixture(params=[TABLET, UPRIGHT], ids=str)
def table(request):
    return cartomante(request.param)


def last(user, kind):
    return next(event for event in reversed(user.fight.last_results) if isinstance(event, kind))


def named(user, name):
    return next(who for who in user.fight.combatants if who.name == name)


def turn_of(user, name):
    while moment(user.fight).who.name != name:
        user.tap("Avanti")


def test_a_miss_is_one_tap(phone):
    phone.rig(Rank.TEN)
    phone.tap("Pesca")
    assert phone.sees("Mancato")
    assert phone.fight.pending == ()


@pytest.mark.parametrize(
    ("cards", "taps", "damage"),
    [
        ((Rank.TWO, Major.MORTE), ("Pesca", "Pesca il danno"), 6),
        ((Rank.ASSO, Major.MORTE), ("Pesca", "Pesca una carta"), 7),
        ((Rank.ASSO, Major.MORTE, Major.PAPA), ("Pesca", "Pesca due carte", "Morte Testa"), 6),
        ((Rank.TWO, Major.MATTO), ("Pesca", "Pesca il danno", "Collo", "Danno base 4"), 5),
    ],
)
def test_a_hit_is_two_taps_with_one_more_for_the_asso_and_two_for_the_matto(
    phone, cards, taps, damage
):
    phone.rig(*cards)
    phone.tap(*taps)
    assert phone.sees(f"{damage} danni")
    assert phone.fight.pending == ()


def test_actions_weapon_and_difficulty_are_one_tap_each(phone):
    phone.tap("Azioni: 3", "Coltello", "Aumenta Difficoltà")
    assert phone.sees("6 Coordinazione + 1 Uso coltello − 1 difficoltà − 5 per 3 azioni = 1")


def test_any_other_test_is_two_taps(phone):
    phone.rig(Rank.SEVEN)
    phone.tap("Prova", "Riflessi")
    assert phone.sees("Successo")
    assert phone.sees("7 contro 7")


def test_a_real_card_is_one_tap(phone):
    phone.tap("Carte vere")
    assert sum(b.name.startswith("Carta vera: ") for b in phone.screen.buttons) == len(Rank)
    phone.tap("Carta vera: 3", "Diavolo")
    assert phone.sees("4 danni")


def test_an_enemy_misses_in_one_tap(table):
    turn_of(table, "Soldato 1")
    table.rig(Rank.TEN)
    table.tap("Pesca")
    assert last(table, CardTested).outcome is Outcome.FAILURE
    assert moment(table.fight).who.name != "Soldato 1"


def test_an_enemy_hits_in_three_taps_and_remembers_its_victim(table):
    turn_of(table, "Soldato 1")
    table.rig(Rank.TWO, Major.IMPERATORE, Rank.TWO, Major.IMPERATORE)
    table.tap("Mira a Bruno", "Pesca", "Pesca il danno")
    assert named(table, "Bruno").sheet.pv == 5
    table.tap("Inizia un nuovo round")
    turn_of(table, "Soldato 1")
    table.tap("Pesca", "Pesca il danno")
    assert named(table, "Bruno").sheet.pv == 2


def test_a_players_hit_is_the_victim_and_the_major(table):
    turn_of(table, "Bruno")
    table.tap("Mira a Putrefatto 1", "Diavolo")
    assert table.sees("6 Diavolo + 2 Ascia + 1 forza + 2 Putrefatto = 11")
    assert named(table, "Putrefatto 1").sheet.health.injury(Part.NECK).damage == 11


def test_direct_damage_and_healing_are_three_taps_at_most(table):
    table.tap("Irene", "Infliggi 5")
    assert named(table, "Irene").sheet.pv == 3
    table.tap("Irene", "Cura", "Cura 2")
    assert named(table, "Irene").sheet.pv == 5


def test_a_players_main_button_takes_a_called_hit_on_the_last_victim(table):
    table.tap("Mira a Putrefatto 1", "Papa", "Inizia un nuovo round")
    assert not any(
        b.name.startswith("Pesca ") and b.box.height is None for b in table.screen.buttons
    )
    table.tap("Ha colpito", "Papa")
    assert named(table, "Putrefatto 1").sheet.health.lost == 8


def test_a_player_with_real_cards_gets_the_pad_and_nobody_else_does(table):
    table.tap("Carte vere", "Carta vera: 10")
    assert not table.sees("Carta vera: 10")
    assert table.tap("Inizia un nuovo round").sees("Carta vera: 10")
    assert not any(button.name.startswith("Pesca") for button in table.screen.buttons)


def test_the_assos_two_real_majors_are_entered_and_compared(phone):
    phone.tap("Carte vere", "Carta vera: Asso", "Due carte", "Papa", "Morte")
    assert phone.button("Papa Gamba destra: 3")
    assert phone.tap("Morte Testa: 6").sees("6 danni")


def test_from_a_result_severing_and_destroying_are_one_tap_each(table):
    table.tap("Mira a Putrefatto 2", "Sole", "Mozza: Braccio destro")
    assert table.sees("Braccio destro mozzato")
    assert named(table.tap("Distruggi"), "Putrefatto 2").sheet.health.state is State.DESTROYED


def test_the_res_trouble_is_two_taps(table):
    table.tap("Carte vere", "Mira a Soldato 1", "Carta vera: Re", "Papa")
    table.tap("Guaio", "L’arma si inceppa")
    assert [effect.kind for effect in named(table, "Nino").effects] == [EffectKind.JAMMED]


def test_the_donnas_upside_is_two_taps(table):
    table.tap("Carte vere", "Carta vera: Donna")
    table.tap("Vantaggio", "+2", "Inizia un nuovo round")
    assert table.sees("+ 2 Vantaggio")


def test_the_same_blow_on_another_victim_is_two_taps(table):
    table.tap("Mira a Soldato 1", "Papa")
    table.tap("Anche un’altra vittima", "Soldato 2")
    assert [named(table, f"Soldato {n}").sheet.pv for n in (1, 2)] == [5, 5]


def test_darkness_on_a_side_is_four_taps_and_dropping_it_from_a_sum_two(table):
    table.tap("Scena", "Personaggi", "Al buio", "−2")
    assert table.sees("+ 1 Uso pistola − 2 Al buio = 5")
    assert table.tap("6 Coordinazione", "Togli −2 Al buio").sees("+ 1 Uso pistola = 7")
    assert table.tap("Irene", "Infliggi 8").sees("4 Forza fisica = 4")


def test_one_modifier_goes_on_several_combatants(table):
    table.tap("Scena", "Alcuni", "Irene", "Soldato 1", "A terra", "−1")
    assert [who.name for who in table.fight.combatants if who.effects] == ["Irene", "Soldato 1"]


def test_a_part_is_chosen_on_the_body(table):
    table.tap("Putrefatto 2", "Braccio destro", "Mozza: Braccio destro")
    assert named(table, "Putrefatto 2").sheet.health.injury(Part.RIGHT_ARM).severed


def test_destroying_a_morto_is_two_taps(table):
    table.tap("Putrefatto 2", "Distrutto")
    assert named(table, "Putrefatto 2").sheet.health.state is State.DESTROYED


@pytest.mark.parametrize(
    ("tap", "state"),
    [("Pesca", State.FAINTED), ("Prova superata", State.ACTIVE), ("Prova fallita", State.FAINTED)],
)
def test_fainting_is_settled_in_one_tap(table, tap, state):
    table.tap("Irene", "Infliggi 8")
    assert moment(table.fight).need is Need.CHECK
    table.rig(Rank.TEN)
    table.tap(tap)
    assert last(table, CardTested).purpose is Purpose.FAINT
    assert (named(table, "Irene").sheet.health.state, table.fight.pending) == (state, ())


def test_next_action_new_round_undo_and_redo_are_one_tap_each(table):
    first = moment(table.fight).who
    assert moment(table.tap("Avanti").fight).who != first
    assert table.tap("Inizia un nuovo round").fight.round == 2
    assert table.tap("Annulla").fight.round == 1
    assert table.tap("Ripeti").fight.round == 2


@pytest.mark.parametrize(
    ("ruling", "wound"),
    [
        ("9", ("Putrefatto 1", Part.NECK, 9)),
        ("Putrefatto 3", ("Putrefatto 3", Part.NECK, 11)),
        ("Testa", ("Putrefatto 1", Part.HEAD, 11)),
    ],
)
def test_a_wound_is_overruled_in_two_taps(table, ruling, wound):
    turn_of(table, "Bruno")
    table.tap("Mira a Putrefatto 1", "Ha colpito", "Diavolo")
    table.tap("Correggi…", ruling)
    ruled = last(table, Wounded)
    assert (ruled.victim, ruled.damage.part, ruled.damage.amount) == wound


def test_an_effect_is_ignored_in_two_taps(table):
    turn_of(table, "Bruno")
    table.rig(Rank.JACK, Rank.TWO)
    table.tap("Pesca per Bruno", "Pesca")
    assert len(named(table, "Bruno").effects) == 2
    table.tap("Bruno", "Ignora: Round perso")
    assert len(named(table, "Bruno").effects) == 1


def test_destino_opens_in_one_tap_and_deals_in_another(table):
    table.tap("Destino", "Pesca per tutti")
    assert [len(who.hand) for who in table.fight.combatants] == [1] * 4 + [0] * 7


def test_a_plain_draw_is_two_taps(phone):
    phone.tap("Mazzi", "Pesca un Maggiore")
    assert last(phone, Drew).reason is Reason.PLAIN


def test_a_saved_party_meets_seven_enemies_within_twenty_taps():
    table = User(size=TABLET).tap("Cartomante", "Menu", "Personaggi")
    names = ["Ada", "Bice", "Ciro", "Dino"]
    for name in names:
        table.tap("Nuovo personaggio").type("Nome", name)
        table.tap("Fatto")
    table.tap("Nuovo gruppo", *names, "Indietro", "Indietro", "Chiudi")
    table.taps = 0
    table.tap(
        "Aggiungi", "Gruppo", "× 3", "Putrefatto", "× 2", "Mummificato", "× 2", "Soldato", "Fatto"
    )
    assert table.taps <= 20
    present = [who.name for who in table.fight.combatants]
    assert present[:7] == [*names, "Putrefatto 1", "Putrefatto 2", "Putrefatto 3"]
    assert len(present) == 11


def test_a_character_travels_in_two_taps_on_each_device(phone, table):
    table.device.in_view = [phone.tap("Invia").code()]
    table.tap("Ricevi", "Metti in campo")
    assert named(table, "Marta").sheet == phone.fight.combatants[0].sheet
