"""The live table as its users meet it, with no browser."""

import random
from dataclasses import replace

import pytest

from app.model import routes
from app.model.library import SheetRef
from app.session.actions import CLOSE_ALL, opens
from core import commands as c
from core.cards import Major, Rank
from core.fight import Side
from core.order import moment
from core.sheet import Part
from tests.app.harness import SIDEWAYS, TABLET
from tests.link.users import Room


@pytest.fixture
def room(monkeypatch):
    return Room(monkeypatch)


def party(tablet):
    return [who for who in tablet.fight.combatants if who.side is Side.PARTY]


def seat(room, tablet, who, **options):
    return room.phone(**options).open(tablet.shown_code).tap(who.name)


@pytest.fixture
def table(room):
    """The tablet, the phone whose turn it is, and another."""
    tablet = room.tablet()
    one, two = party(tablet)[:2]
    phones = seat(room, tablet, one), seat(room, tablet, two)
    tablet.do(CLOSE_ALL, c.ActNow(one.id))
    return tablet, *phones


def aim(phone):
    return phone.tap("Vittima", "Putrefatto 1")


def enemy(tablet):
    return next(who for who in tablet.fight.combatants if who.name == "Putrefatto 1")


def test_a_phone_that_opens_the_address_is_asked_who_it_is(room):
    tablet = room.tablet()
    phone = room.phone().open(tablet.shown_code)
    assert phone.sees("Chi sei?")
    assert tablet.sees("Stanno scegliendo: 1")
    phone.tap(party(tablet)[0].name)
    assert tablet.sees(f"{party(tablet)[0].name}\nin linea")


def test_a_hit_takes_the_phone_two_taps_and_one_for_the_victim_and_the_tablet_none(table):
    tablet, phone, other = table
    assert (phone.sees("Tocca a te"), other.sees("Tocca a te")) == (True, False)
    tablet.rig(Rank.TWO, Major.DIAVOLO)
    tablet.taps = phone.taps = 0
    phone.tap("Pesca", "Putrefatto 1", "Pesca il danno")
    lost = enemy(tablet).sheet.health.lost
    assert (phone.taps, tablet.taps) == (3, 0)
    for user in table:
        assert user.sees(f"{lost} danni")
        assert "putrefatto = " in user.screen.text.lower()


@pytest.mark.parametrize(
    ("cards", "taps"),
    [
        ((Rank.ASSO, Major.DIAVOLO), ["Pesca", "Pesca una carta"]),
        ((Rank.TWO, Major.MATTO), ["Pesca", "Pesca il danno", "Testa", "Danno base 3"]),
        ((), ["Carte vere", "2", "Diavolo"]),
    ],
    ids=["asso", "matto", "real"],
)
def test_every_kind_of_hit_is_played_on_the_phone(table, cards, taps):
    tablet, phone, _ = table
    tablet.rig(*cards)
    aim(phone).tap(*taps)
    assert enemy(tablet).sheet.health.lost
    assert not tablet.fight.pending


def test_a_fumble_on_a_companion_is_dodged_on_the_companions_phone(table):
    tablet, phone, other = table
    companion = party(tablet)[1]
    # With the first Jack out of the deck, the Donna is in its place.
    tablet.rig(Rank.JACK, Rank.JACK, Major.DIAVOLO)
    phone.tap("Pesca", "Pesca", "Scegli il compagno", companion.name)
    assert other.sees("Tocca a te")
    other.tap("Non schiva")
    phone.tap("Pesca il danno")
    assert other.app.saved.character(companion.id).pv == party(tablet)[1].sheet.pv < 8


def test_a_free_test_with_a_real_card_holds_up_nobody(table):
    tablet, phone, other = table
    other.app.game.prefer("real_cards", True)
    other.tap("Prova", "Riflessi")
    assert phone.sees("Tocca a te")
    other.tap("2")
    assert tablet.fight.last_results[-1].who == party(tablet)[1].name


def test_a_player_declares_and_draws_the_destino_while_waiting(table):
    tablet, _, other = table
    other.tap("Azioni: 2", "Destino", "Pesca")
    first, second = party(tablet)[:2]
    assert (second.actions, len(second.hand), first.hand) == (2, 1, ())


def test_a_real_destino_card_fills_the_hand_and_closes_its_pad(table):
    tablet, _, other = table
    other.tap("Destino", "Carta vera", "Torre")
    assert party(tablet)[1].hand == (Major.TORRE,)
    assert isinstance(other.top, routes.Destino)


def test_a_waiver_leaves_a_test_waiting_for_its_real_card(table):
    tablet, _, other = table
    other.app.game.prefer("real_cards", True)
    other.tap("Azioni: 2", "Prova", "Riflessi", "Ignora il", "2")
    assert [term.value for term in tablet.fight.last_results[-1].terms] == [6]


def test_ricevi_takes_a_tables_code_too(room):
    tablet = room.tablet()
    phone = room.phone().tap("Giocatore", "Menu").scan(tablet, "Ricevi")
    assert phone.sees("Chi sei?")


def test_a_phone_reads_its_wounds_and_cannot_change_them(table):
    tablet, phone, _ = table
    who = party(tablet)[0].id
    tablet.do(c.Harm(who, 3, Part.HEAD), c.SetParalysed(who, True))
    phone.tap("Ferite")
    assert all(map(phone.sees, ("5 PV", "Testa 3", "Paralisi")))
    assert [button.name for button in phone.screen.buttons] == ["Chiudi"]


def test_phones_follow_an_undo(table):
    tablet, phone, _ = table
    tablet.rig(Rank.RE, Major.DIAVOLO)
    tablet.do(c.Harm(party(tablet)[0].id, 3))
    assert phone.sees("5 PV")
    tablet.tap("Annulla")
    assert phone.sees("8 PV")


def test_a_result_leaves_the_tablets_typing_alone(table):
    tablet, phone, _ = table
    who = party(tablet)[1]
    tablet.do(opens(routes.Editor(tablet.app.saved.sheet_ref(tablet.fight.id, who.id))))
    tablet.type("Note", "Morso al")
    tablet.rig(Rank.TEN)
    phone.tap("Pesca")
    assert tablet.field("Note").control.value == "Morso al"
    tablet.type("Note", "Morso al braccio")
    assert party(tablet)[1].sheet.notes == "Morso al braccio"
    assert party(tablet)[0].done == 1


def test_notes_typed_on_the_phone_reach_the_table(room, table):
    tablet, phone, _ = table
    phone.tap("Scheda").type_keys("Note", "La chiave è nel pozzo")
    room.wait(2)
    assert party(tablet)[0].sheet.notes == phone.field("Note").control.value
    assert phone.app.saved.sheet(SheetRef.character(phone.home.character)).notes.endswith("pozzo")


def test_enemies_cards_and_hidden_enemies_show_only_when_the_cartomante_says(table):
    tablet, phone, _ = table
    tablet.rig(Rank.TEN)
    tablet.do(c.ActNow(enemy(tablet).id), c.Draw())
    assert (phone.sees("Mancato"), phone.sees("10 contro")) == (True, False)
    tablet.tap("Collega", "Mostra le carte dei nemici")
    assert phone.sees("10 contro")
    tablet.tap("Nemici nascosti", "Putrefatto 1", "I nuovi nemici entrano nascosti")
    tablet.do(c.Spawn(replace(enemy(tablet).sheet, name="Agguato")))
    phone.tap("Ordine")
    assert [phone.sees(name) for name in ("Putrefatto 1", "Agguato", "Putrefatto 2")] == [0, 0, 1]


def test_a_screen_for_the_table_shows_the_order_and_the_card(room, table):
    tablet, phone, _ = table
    tablet.tap("Collega")
    screen = room.phone(TABLET).open(tablet.shown_code).tap("Solo uno schermo")
    tablet.rig(Rank.TEN)
    phone.tap("Pesca")
    assert screen.sees("10 contro")
    assert screen.sees(f"Tocca a {moment(tablet.fight).who.name}")


def test_a_phone_that_is_cut_off_says_so_draws_alone_and_comes_back(room, table):
    tablet, phone, _ = table
    tablet.do(c.Harm(party(tablet)[0].id, 3))
    before = tablet.fight
    tablet.port.asleep = True
    room.wait(5)
    assert phone.sees("Il tavolo non risponde")
    phone.rig(Rank.TEN)
    phone.tap("Pesca senza tavolo", "Pesca")
    assert phone.sees("Mancato")
    assert phone.sees("5 PV")
    tablet.port.asleep = False
    room.wait(5)
    assert phone.sees("Tocca a te")
    assert tablet.fight == before


def test_the_tablet_shows_who_is_missing(room, table):
    tablet, phone, _ = table
    phone.port.asleep = True
    room.wait(5)
    assert tablet.sees("1 su 2 in linea")


def test_closing_the_table_leaves_each_phone_its_character(table):
    tablet, phone, _ = table
    tablet.do(c.Harm(party(tablet)[0].id, 3))
    tablet.tap("Collega", "Chiudi il tavolo")
    assert phone.sees("Il Cartomante ha chiuso il tavolo.")
    assert phone.fight.combatants[0].sheet == party(tablet)[0].sheet


def test_a_window_that_has_been_taken_over_stops_hosting(room, table):
    tablet, phone, _ = table
    tablet.device.status = replace(tablet.device.status, saving="elsewhere")
    tablet.act(tablet.device.on_status)
    room.wait(5)
    assert phone.sees("Il tavolo non risponde")


def test_with_no_server_five_phones_are_seated_from_one_screen(monkeypatch):
    room = Room(monkeypatch, has_relay=False)
    tablet = room.tablet()
    for _ in range(5):
        phone = room.phone().tap("Giocatore").scan(tablet, "Collega")
        tablet.scan(phone, "Inquadra il telefono")
        phone.tap("Porta")
    assert tablet.screen.text.count("in linea") == 5
    room.wait(2)
    phone.relaunch()
    tablet.scan(phone.tap("Ricollega"), "Inquadra il telefono")
    assert phone.sees("Tocca a")


def test_a_pairing_that_fails_says_what_to_try(monkeypatch):
    room = Room(monkeypatch, has_relay=False)
    room.network.isolates = True
    tablet = room.tablet()
    phone = room.phone().tap("Giocatore").scan(tablet, "Collega")
    tablet.scan(phone, "Inquadra il telefono")
    room.wait(14)
    assert tablet.sees("hotspot")
    assert phone.sees("hotspot")


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("ciao", "non è il codice di un tavolo"),
        ("SRT9O,x", "va aggiornato questo dispositivo"),
        (f"https://altrove.test/#tavolo={'a' * 32}", "un altro indirizzo"),
    ],
)
def test_a_wrong_code_is_explained_and_opens_no_line(room, code, reason):
    phone = room.phone().tap("Giocatore", "Collega")
    phone.type("Incolla qui il codice", code)
    phone.tap("Usa il codice")
    assert phone.sees(reason)
    assert (phone.port.lines, phone.app.saved.ticket) == ({}, None)


def test_an_unlinked_app_starts_no_link(room):
    phone = room.phone().tap("Giocatore", "Pesca")
    assert phone.app.live is None


@pytest.mark.parametrize("seed", range(2))
def test_random_taps_on_linked_devices_raise_no_error(room, seed):
    chance, tablet = random.Random(seed), room.tablet()
    phones = [
        seat(room, tablet, party(tablet)[0]),
        seat(room, tablet, party(tablet)[1], size=SIDEWAYS),
    ]
    tablet.do(CLOSE_ALL)
    leaving = ("Lascia il tavolo", "Chiudi il tavolo", "Menu")
    for _ in range(150):
        user = chance.choice([tablet, *phones, *phones])
        buttons = [b for b in user.screen.buttons if b.enabled and b.name not in leaving]
        assert all(button.name.strip() for button in buttons)
        user.press(chance.choice(buttons))
    assert all(phone.app.live.link.guest.in_touch for phone in phones)
