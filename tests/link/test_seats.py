"""Joining, playing and coming back, with no screens."""

from dataclasses import replace

import pytest

from app.game import characters, sheets, undo
from app.game import table as seating
from app.link import invitations, messages
from app.link.invitations import seat_claim
from app.link.messages import Call, Denial, Edit, Ending, Request, Wish
from app.link.state import Pairing
from app.model.library import SheetRef
from core import commands as c
from core.cards import Major, Minor, Rank, Suit
from core.events import Tested as Drawn
from core.fight import Need, Side
from core.order import moment
from core.sheet import RIFLESSI, Character, Health
from core.terms import Source, Term
from tests.link.devices import KNIFE, Phone, hero, seated

HIT = c.EnterMinor(Minor(Rank.THREE, Suit.CUORI))
MISS = c.EnterMinor(Minor(Rank.TEN, Suit.CUORI))
GUEST = Character("guest", "Ospite", health=Health(lost=2))
on_both = pytest.mark.parametrize("carrier", ["relay", "direct"])


def log_size(tablet):
    return tablet.game.saved.log_size(tablet.fight.id)


@on_both
def test_an_attack_from_a_phone_wounds_the_tablets_enemy(carrier):
    tablet, first, second = seated(carrier)
    assert (first.view.is_asked, second.view.is_asked) == (True, False)
    for command in (c.Aim("#1"), HIT, c.EnterMajor(Major.DIAVOLO)):
        assert first.play(command) is None
    wound = first.view.fight.last_results[-1]
    assert Source.MORTO in (term.source for term in wound.damage.terms)
    assert tablet.fight.find("#1").sheet.health.lost == wound.damage.amount
    assert second.view.fight.last_results == first.view.fight.last_results
    assert second.view.is_asked


def test_a_character_has_one_seat():
    tablet, _, _ = seated()
    late = Phone(tablet.network).join(tablet)
    assert late.view.free == ()
    assert late.wish(sit="hero0") is late.wish(sit="#1") is Denial.TAKEN
    assert late.wish(bring=hero(0)) is Denial.TAKEN
    assert late.wish(sit="") is None
    assert (late.view.you, len(late.view.order)) == ("", 3)
    assert late.play(c.Draw()) is Denial.FORBIDDEN


@pytest.mark.parametrize(
    "commands",
    [
        [c.Draw()],
        [c.Advance()],
        [c.NewRound()],
        [c.Aim("#1")],
        [c.Aim("#1", "hero0")],
        [c.Heal("hero1", 1)],
        [c.Harm("#1", 9)],
        [c.Wield("hero0", KNIFE.id)],
        [c.SetActions("hero0", 3)],
        [c.DrawDestino(("hero0", "hero1"))],
        [c.StartCheck("hero0", RIFLESSI)],
        [c.StartCheck("hero1", "inventata")],
        [c.StartCheck("hero1", RIFLESSI, draw=False)],
        [c.Wield("hero1", KNIFE.id), c.Draw()],
        [c.StartCheck("hero1", RIFLESSI, waived=(Term(Source.MODIFIER, 0, "buio"),))],
        [c.Command()],
    ],
    ids=str,
)
def test_a_phone_cannot_act_for_another_or_rule(commands):
    tablet, _, second = seated()
    before = tablet.fight
    second.link.guest.ask(Wish(tuple(commands)))
    tablet.network.run(0.1)
    assert tablet.fight == before
    assert second.link.guest.verdict is Denial.FORBIDDEN or commands == [c.Command()]


@pytest.mark.parametrize("arrived", [0, 0.1], ids=["on the wire", "under the finger"])
def test_a_tap_that_crosses_the_cartomantes_does_not_take_the_next_action(arrived):
    tablet, first, _ = seated()
    first.play(c.SetActions("hero0", 2))
    tablet.play(c.SetActions("hero1", 1), c.ActNow("hero0"))
    tablet.network.run(0.4)
    tablet.play(MISS, c.ActNow("hero0"))
    tablet.network.run(arrived)
    assert first.play(c.Draw()) is Denial.LATE
    assert tablet.fight.find("hero0").done == 1


def test_a_tap_from_before_an_undo_is_late():
    tablet, first, _ = seated()
    tablet.play(MISS)
    undo.undo(tablet.game)
    tablet.publish()
    assert first.play(c.Draw()) is Denial.LATE
    tablet.network.run(0.4)
    assert first.play(MISS) is None


def test_another_players_test_or_declaration_leaves_a_draw_good():
    tablet, first, second = seated()
    for wish in ([c.StartCheck("hero1", RIFLESSI, draw=False), HIT], [c.SetActions("hero1", 2)]):
        second.link.guest.ask(Wish(tuple(wish)))
    tablet.network.run(0.03)
    assert first.play(MISS) is None
    assert (tablet.fight.find("hero0").done, tablet.fight.find("hero1").actions) == (1, 2)


def test_quick_taps_are_played_in_order_and_a_double_one_once():
    tablet, first, _ = seated()
    before = log_size(tablet)
    for command in (c.Wield("hero0", KNIFE.id), MISS, MISS):
        first.link.guest.ask(Wish((command,)))
    tablet.network.run(0.2)
    assert tablet.fight.last_results[0].weapon == KNIFE.name
    assert log_size(tablet) == before + 1


@pytest.mark.parametrize(
    "commands",
    [
        [c.Harm("hero1", 9)],
        [c.StartCheck("hero1", RIFLESSI, draw=False)],
        [
            c.EnterMinor(Minor(Rank.JACK, Suit.CUORI)),
            c.EnterMinor(Minor(Rank.DONNA, Suit.CUORI)),
            c.Aim("hero1"),
        ],
    ],
    ids=["fainting", "asked", "dodge"],
)
def test_a_test_is_drawn_by_the_player_who_takes_it(commands):
    tablet, first, second = seated()
    tablet.play(*commands)
    tablet.network.run(0.4)
    assert moment(second.view.fight).need in (Need.CHECK, Need.DODGE)
    assert first.play(c.Draw()) is Denial.FORBIDDEN
    assert second.play(c.Draw()) is None
    tests = [result for result in tablet.fight.last_results if isinstance(result, Drawn)]
    assert tests[-1].who == "Eroe 1"


def test_a_phone_has_the_scenes_modifiers_for_its_own_side_only():
    tablet, first, _ = seated()
    tablet.play(c.AddSceneModifier(None, -2, "buio"), c.AddSceneModifier(Side.ENEMY, 1, "furia"))
    tablet.network.run(0.1)
    assert [each.effect.label for each in first.view.fight.modifiers] == ["buio"]


def test_seats_last_into_the_next_fight():
    tablet, first, second = seated()
    tablet.new_fight(heroes=1)
    tablet.network.run(0.1)
    assert (first.view.you, first.view.fight.id) == ("hero0", tablet.fight.id)
    assert (second.view.you, second.view.sheet.name) == ("", "Eroe 1")


def test_a_seat_on_a_copy_does_not_pass_to_the_next_fights_copy():
    tablet, *_ = seated()
    tablet.play(c.SetSide("#1", Side.PARTY))
    phone = Phone(tablet.network).join(tablet)
    assert phone.wish(sit="#1") is None
    tablet.new_fight(heroes=2)
    tablet.play(c.SetSide("#1", Side.PARTY))
    tablet.network.run(0.1)
    assert phone.view.you == ""


def test_a_guest_brings_a_character_and_leaves_with_its_wounds():
    tablet, *_ = seated()
    phone = Phone(tablet.network)
    characters.create(phone.game, GUEST)
    phone.join(tablet)
    assert phone.wish(bring=replace(GUEST, forza=1000)) is Denial.INVALID
    assert phone.wish(bring=GUEST) is None
    tablet.play(c.Harm("guest", 3))
    tablet.network.run(0.1)
    phone.link.end()
    tablet.network.run(0.1)
    assert [sheet.health.lost for sheet in phone.game.saved.characters()] == [5]
    assert tablet.game.saved.character("guest").health.lost == 5
    assert len(tablet.game.saved.table.seats) == 2


def test_taking_the_tables_version_keeps_a_different_one_on_the_phone():
    tablet, first, _ = seated()
    first.link.end()
    sheets.set_field(first.game, SheetRef.character("hero0"), "forza", 9)
    first.join(tablet).wish(sit="hero0")
    assert [sheet.forza for sheet in first.game.saved.characters()] == [5, 9]


def test_edits_on_the_phone_and_on_the_tablet_both_stand():
    tablet, first, _ = seated()
    ref = SheetRef.character("hero0")
    sheets.set_field(first.game, ref, "notes", "pista nuova")
    sheets.set_field(tablet.game, ref, "karma", 8)
    tablet.play(c.Harm("hero0", 1))
    tablet.network.run(2)
    sheet = tablet.game.saved.character("hero0")
    assert (sheet.notes, sheet.karma, sheet.health.lost) == ("pista nuova", 8, 1)
    assert first.game.saved.character("hero0") == replace(sheet, private_notes="")


def test_an_edit_cannot_heal_or_reach_another_sheet():
    tablet, first, _ = seated()
    tablet.play(c.Harm("hero0", 3))
    before = tablet.fight
    first.wish(edit=Edit(before.find("hero0").sheet, replace(hero(0), id="hero1")))
    assert tablet.fight == before


def test_a_seats_code_moves_it_to_a_new_phone_once():
    tablet, old, _ = seated()
    claim = seat_claim(tablet.game.saved.table.seats[0].secret)
    new = Phone(tablet.network).join(tablet, claim=claim)
    copier = Phone(tablet.network).join(tablet, claim=claim)
    assert (old.view.seated, new.view.you, copier.view.seated) == (False, "hero0", False)


def test_a_freed_seat_is_offered_again():
    tablet, first, _ = seated()
    table = tablet.game.saved.table
    seating.free(tablet.game, table, table.seats[0].secret)
    tablet.publish()
    tablet.network.run(0.1)
    assert [sheet.name for sheet in first.view.free] == ["Eroe 0"]


@on_both
def test_closing_the_table_tells_the_phones(carrier):
    tablet, first, _ = seated(carrier)
    tablet.link.end()
    tablet.network.run(0.1)
    assert first.link.guest.ending is Ending.CLOSED


@on_both
def test_each_side_knows_within_five_seconds_that_the_other_is_gone(carrier):
    tablet, first, second = seated(carrier)
    second.port.asleep = True
    tablet.network.run(5)
    assert len(tablet.state.present) == 1
    tablet.port.asleep = True
    tablet.network.run(4)
    assert not first.state.in_touch
    assert not first.link.guest.ask(Wish((c.Draw(),)))


@on_both
def test_a_phone_that_wakes_is_in_step_with_no_tap(carrier):
    tablet, first, _ = seated(carrier)
    first.port.asleep = True
    tablet.play(c.Harm("hero0", 3))
    tablet.network.run(300)
    first.wake()
    tablet.network.run(0.2)
    assert (first.state.in_touch, first.view.sheet.pv) == (True, 5)


@pytest.mark.parametrize("restarted", ["phone", "tablet", "server"])
def test_through_the_server_any_restart_comes_back_by_itself(restarted):
    tablet, first, _ = seated()
    first.play(c.Aim("#1"))
    first.play(HIT)
    if restarted == "server":
        tablet.network.stop_relay()
        tablet.network.run(60)
        tablet.network.has_relay = True
    else:
        (first if restarted == "phone" else tablet).launch()
    tablet.network.run(2.5)
    assert first.play(c.EnterMajor(Major.DIAVOLO)) is None
    assert tablet.fight.find("#1").sheet.health.lost


def test_a_direct_phone_comes_back_from_each_relaunch_with_one_scan():
    tablet, first, _ = seated("direct")
    for _ in range(2):
        tablet.network.run(1.5)
        first.launch()
        first.link.guest.use_spare()
        assert tablet.scan(first)
        assert first.view.you == "hero0"


def test_after_the_tablets_relaunch_a_direct_phone_pairs_again_into_its_seat():
    tablet, first, _ = seated("direct")
    tablet.network.run(1.5)
    tablet.launch()
    first.link.guest.use_spare()
    assert not tablet.scan(first)
    assert first.join(tablet, "direct").view.you == "hero0"
    assert first.play(MISS) is None


def test_a_pairing_that_fails_is_known_within_fifteen_seconds():
    tablet, *_ = seated("direct")
    tablet.network.isolates = True
    phone = Phone(tablet.network).join(tablet, "direct")
    tablet.network.run(14)
    assert (tablet.state.pairing, phone.state.overdue) == (Pairing.FAILED, True)


def call(phone, **changes):
    ticket = phone.game.saved.ticket
    return messages.write(replace(Call(ticket.key, ticket.secret), **changes))


@on_both
@pytest.mark.parametrize(
    "text", ["ciao", "1 {}", '1 {"key":1}', "1 " + "[" * 9999, "1 " + " " * 2**16], ids=len
)
def test_a_malformed_message_costs_its_sender_the_line_and_nothing_else(carrier, text):
    tablet, first, second = seated(carrier)
    second.link.guest.handset.send(text)
    tablet.network.run(0.1)
    assert len(tablet.state.present) == 1
    assert first.play(MISS) is None


@on_both
def test_a_wrong_key_or_another_seats_secret_does_nothing(carrier):
    tablet, first, second = seated(carrier)
    before, draw = tablet.fight, Request(99, 2, Wish((c.Draw(),)))
    first.link.guest.handset.send(call(first, key="0" * 32, request=draw))
    second.link.guest.handset.send(call(first, request=draw))
    tablet.network.run(0.1)
    assert first.link.guest.ending is Ending.WRONG_KEY
    assert tablet.fight == before


def test_each_side_learns_which_version_is_behind():
    tablet, first, _ = seated()
    first.link.guest.handset.send(f"{invitations.VERSION + 1} anything")
    tablet.network.run(0.1)
    first.link.guest.heard("0 anything")
    assert (tablet.state.other_is_newer, first.state.other_is_newer) == (True, False)


def test_a_taps_bytes_do_not_grow_with_the_log():
    def cost():
        tablet.play(c.Restart())
        tablet.network.run(0.4)
        first.port.received.clear()
        assert first.play(MISS) is None
        return max(map(len, first.port.received))

    tablet, first, _ = seated()
    early = cost()
    for _ in range(200):
        tablet.play(c.PlainMinor())
    assert cost() <= early + len("two more digits")
