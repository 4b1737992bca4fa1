"""Characters, parties and rules going back and forth between devices."""

import random
from dataclasses import replace

import pytest

from app.game import characters, house_rules, parties, sheets
from app.model.library import Item, ItemKind, Party, SheetRef
from app.model.navigation import Home, Role
from app.storage.input_checks import MAX_STAMPS
from app.transfer import codes, exchange
from app.transfer.fields import fields_of
from core import commands as c
from core.cards import Major
from core.decks import Custom
from core.sheet import Character, DamageType, Health, Kind, Part, Weapon
from tests.app.games import TABLE, Launch, owned
from tests.app.harness import cartomante, player, seeded_ids

MARTA = Character("marta", "Marta", weapons=(Weapon("Ascia"),))
HER, SHEET = Item(ItemKind.CHARACTER, "marta"), SheetRef.character("marta")
RULES, PARTY = Item(ItemKind.RULES), Item(ItemKind.PARTY, "p")


def sent(game, item=HER):
    exchange.stamp(game.game, item)
    return codes.decode(codes.encode(exchange.parcel_of(game.read, item)))


def receive(game, parcel, take=None):
    """Gives the fields that were asked about. With no answer to `take`, none may be."""
    asked = [q for merge in exchange.merges(game.read, parcel) for q in merge.asked]
    decisions = [question.decision(take=take) for question in asked if take is not None]
    exchange.receive(game.game, exchange.merges(game.read, parcel, decisions))
    return [question.name for question in asked]


def edit(game, **changes):
    for name, value in changes.items():
        sheets.set_field(game.game, SHEET, name, value)


def pv(game):
    return game.sheet("marta").pv


@pytest.fixture
def devices():
    with seeded_ids(0):
        phone, tablet = Launch(), Launch()
        phone.keep(MARTA)
        phone.go(Home(Role.PLAYER, "marta"))
        receive(tablet, sent(phone))
        tablet.go(TABLE)
        tablet.play(c.Join((MARTA,)))
        yield phone, tablet


def test_the_same_character_makes_no_twin_and_no_step(devices):
    phone, tablet = devices
    step = tablet.read.next_step()
    receive(tablet, sent(phone))
    assert (tablet.characters(), tablet.read.next_step()) == ([MARTA], step)


def test_a_long_back_and_forth_never_asks(devices):
    one, other = devices
    for _ in range(4 * MAX_STAMPS):
        one.play(c.Harm("marta", 1))
        receive(other, sent(one))
        one, other = other.again(), one.again()
    assert one.sheet("marta").health.lost == 4 * MAX_STAMPS


def test_edits_on_the_phone_and_wounds_on_the_tablet_combine_with_no_question(devices):
    phone, tablet = devices
    edit(phone, karma=9, notes="Un segreto")
    sheets.add_weapon(phone.game, SHEET, Weapon("Fucile"))
    tablet.play(c.Harm("marta", 5), c.AddModifier("marta", -1, "Zoppica"))
    receive(tablet, sent(phone))
    receive(phone, sent(tablet))
    sheet = phone.sheet("marta")
    assert sheet == tablet.sheet("marta")
    assert (sheet.karma, sheet.notes, len(sheet.weapons), sheet.pv) == (9, "Un segreto", 2, 3)
    assert [effect.label for effect in sheet.lasting] == ["Zoppica"]


def test_a_stale_copy_changes_nothing(devices):
    phone, tablet = devices
    tablet.play(c.Harm("marta", 1))
    receive(tablet, sent(phone))
    assert pv(tablet) == 7


@pytest.mark.parametrize(("called", "asked"), [(3, []), (2, ["health"])])
def test_wounds_are_never_added_up(devices, called, asked):
    phone, tablet = devices
    phone.play(c.Harm("marta", called))
    tablet.play(c.Harm("marta", 3))
    assert (receive(phone, sent(tablet), take=True), pv(phone)) == (asked, 5)


def test_a_wound_healed_on_the_tablet_does_not_come_back_unasked(devices):
    phone, tablet = devices
    phone.play(c.Harm("marta", 3))
    tablet.play(c.Harm("marta", 3), c.Heal("marta", 3))
    assert receive(tablet, sent(phone), take=False) == ["health"]


def test_a_refused_change_is_not_asked_again_and_overwrites_nothing(devices):
    phone, tablet = devices
    edit(phone, karma=9, notes="Un segreto")
    edit(tablet, karma=2)
    assert receive(tablet, sent(phone), take=False) == ["karma"]
    receive(tablet, sent(phone))
    assert tablet.sheet("marta").karma == 2
    assert receive(phone, sent(tablet), take=False) == ["karma"]
    assert (phone.sheet("marta").karma, phone.sheet("marta").notes) == (9, "Un segreto")


def test_an_accepted_change_is_settled_once(devices):
    phone, tablet = devices
    edit(phone, karma=9)
    edit(tablet, karma=2)
    receive(tablet, sent(phone), take=True)
    edit(tablet, karma=10)
    receive(phone, sent(tablet))
    assert phone.sheet("marta").karma == 10


def test_two_weapons_given_one_name_are_both_kept(devices):
    phone, tablet = devices
    sheets.add_weapon(phone.game, SHEET, Weapon("Roncola", id="a"))
    sheets.add_weapon(tablet.game, SHEET, Weapon("Roncola", damage_class=2, id="b"))
    receive(tablet, sent(phone))
    assert [w.name for w in tablet.sheet("marta").weapons] == ["Ascia", "Roncola", "Roncola 2"]


@pytest.mark.parametrize("backed_up_before_sending", [False, True])
def test_a_sheet_from_an_old_backup_does_not_pass_as_newer(backed_up_before_sending):
    phone, tablet = Launch(), Launch()
    phone.keep(MARTA)
    data = phone.backup()
    receive(tablet, sent(phone))
    data = data if backed_up_before_sending else phone.backup()
    tablet.go(TABLE)
    tablet.play(c.Join((MARTA,)), c.Harm("marta", 5))
    receive(phone, sent(tablet))
    phone.restore(data)
    assert pv(phone) == 8
    receive(tablet, sent(phone), take=False)
    assert pv(tablet) == 3


def test_a_deleted_character_who_is_still_in_a_fight_keeps_its_wounds(devices):
    phone, tablet = devices
    tablet.play(c.Harm("marta", 2))
    wrong = c.Correct(tablet.fight.serial, amount=1)
    characters.delete(tablet.game, "marta")
    tablet.play(c.Harm("marta", 3))
    edit(phone, karma=9)
    receive(tablet, sent(phone))
    assert (pv(tablet), tablet.sheet("marta").karma) == (3, 9)
    tablet.play(wrong)
    assert pv(tablet) == 4


def test_a_healed_sheet_ends_the_need_for_a_fainting_test(devices):
    phone, tablet = devices
    tablet.play(c.Harm("marta", 8))
    receive(phone, sent(tablet))
    phone.play(c.Heal("marta", 8))
    receive(tablet, sent(phone))
    assert (tablet.sheet("marta").health, tablet.fight.pending) == (Health(), ())


def test_receiving_can_be_undone_and_done_again(devices):
    phone, tablet = devices
    tablet.play(c.Harm("marta", 1))
    before, parcel = owned(phone), sent(tablet)
    receive(phone, parcel)
    phone.undo()
    assert owned(phone) == before
    assert (receive(phone, parcel), pv(phone)) == ([], 7)


def test_rules_are_merged_cell_by_cell(devices):
    phone, tablet = devices
    for game, card, value in (
        (phone, Major.PAPA, 7),
        (phone, Major.SOLE, 1),
        (tablet, Major.SOLE, 9),
    ):
        house_rules.set_cell(game.game, card, DamageType.BOTTA, value)
    house_rules.adopt(tablet.game, replace(tablet.rules, custom=Custom.DISCARD))
    assert receive(phone, sent(tablet, RULES), take=True) == ["cell/19/botta"]
    cells = [phone.rules.table.base(card, DamageType.BOTTA) for card in (Major.PAPA, Major.SOLE)]
    assert (phone.rules.custom, cells) == (Custom.DISCARD, [7, 9])


def test_parties_are_merged_member_by_member(devices):
    phone, tablet = devices
    parties.store(tablet.game, Party("p", "Erranti", ("marta",)))
    receive(phone, sent(tablet, PARTY))
    parties.rename(phone.game, "p", "Superstiti")
    tablet.keep(Character("ugo", "Ugo"))
    parties.set_member(tablet.game, "p", "ugo", True)
    receive(phone, sent(tablet, PARTY))
    assert phone.read.parties() == [Party("p", "Superstiti", ("marta", "ugo"))]


class Referee:
    """Keeps its own books: each value is unique, and it knows which ones a user has let go."""

    def __init__(self):
        self.replaces = {}

    def let_go(self, name, old, new):
        if old != new:
            self.replaces.setdefault((name, new), set()).add(old)

    def may_replace(self, name, old, new):
        reached, waiting = {new}, [new]
        while waiting:
            found = self.replaces.get((name, waiting.pop()), set()) - reached
            reached |= found
            waiting += found
        return old in reached


@pytest.mark.parametrize("seed", range(6))
def test_among_three_devices_no_change_disappears_unless_a_user_chose_that(seed):
    rng, referee = random.Random(seed), Referee()
    games, parcels, backups, silent, asked = [Launch() for _ in range(3)], [], {}, 0, 0

    def values(game):
        fields = fields_of(game.sheet("marta"))
        return {name: fields.get(name) for name in ("name", "notes", "weapon/Ascia", "health")}

    with seeded_ids(seed):
        for game in games:
            game.game.navigate(replace(game.read.navigation, home=Home(Role.PLAYER, "marta")))
            characters.provide(game.game, replace(MARTA, kind=Kind.RECENTE))
            backups[game] = [game.backup()]
        for number in range(1, 260):
            game, luck = rng.choice(games), rng.random()
            before = values(game)
            if luck < 0.15:
                edit(game, **{rng.choice(["name", "notes"]): f"Testo {number}"})
            elif luck < 0.2:
                sheets.set_weapon(game.game, SHEET, "Ascia", "name", f"Ascia {number}")
            elif luck < 0.28:
                game.play(c.Harm("marta", rng.randint(1, 99), rng.choice(list(Part))))
            elif luck < 0.33:
                game.undo()
            elif luck < 0.36:
                backups[game].append(game.backup())
            elif luck < 0.39:
                # A restored value replaces the present one on this device alone.
                game.restore(rng.choice(backups[game]))
                continue
            elif luck < 0.65 or not parcels:
                parcels.append(sent(game))
            else:
                questions = receive(
                    game, rng.choice(parcels[-3:] + parcels[:1]), rng.random() < 0.5
                )
                asked += len(questions)
                for name, new in values(game).items():
                    if name not in questions and new != before[name]:
                        silent += 1
                        assert referee.may_replace(name, before[name], new), (number, name)
            for name, new in values(game).items():
                referee.let_go(name, before[name], new)
    assert silent > 10
    assert asked > 10


def both_changed():
    """The phone is about to receive a code that differs from its own sheet in three ways."""
    phone, tablet = player(), cartomante()
    tablet.device.in_view = [phone.tap("Invia").code()]
    tablet.tap("Ricevi", "Metti in campo", "Marta", "Infliggi 3", "Marta", "Scheda")
    tablet.tap("Diminuisci Karma", "Aumenta Riflessi", "Fatto", "Invia")
    phone.tap("Chiudi", "Ferite", "Infliggi 1", "Ferite", "Scheda", "Aumenta Karma", "Fatto")
    phone.tap("Chiudi", "Menu", "Ricevi")
    assert phone.sees("La fotocamera manca")
    phone.type("Incolla qui il codice", f"Eccola:\n{tablet.code()}")
    return phone.tap("Importa il codice"), tablet


def test_the_screens_ask_one_thing_at_a_time_and_then_say_what_changed():
    phone, tablet = both_changed()
    assert phone.sees("Domanda 1 di 2\nMarta · Karma")
    assert phone.sees("Qui\n6\nRicevuto\n4")
    phone.tap("Tieni questo")
    assert phone.sees("Domanda 2 di 2")
    assert phone.sees("Qui\n7 PV\nRicevuto\n5 PV\nConsigliato")
    assert phone.fight.combatants[0].sheet.riflessi == 7
    phone.tap("Prendi il ricevuto")
    for said in ("Riflessi: ora 8 (era 7)", "Ferite: ora 5 PV (era 7 PV)", "com’è qui: Karma"):
        assert phone.sees(said)
    phone.device.in_view = [tablet.code()]
    assert phone.tap("Fatto", "Menu", "Ricevi").sees("Non è cambiato niente.")


def test_back_or_a_reload_does_not_drop_the_questions():
    phone, _tablet = both_changed()
    phone.tap("Tieni questo").relaunch()
    assert phone.sees("Domanda 2 di 2")
    phone.back()
    phone.relaunch()
    phone.tap("Un codice ricevuto aspetta", "Domanda precedente")
    assert phone.sees("Domanda 1 di 2")
    phone.tap("Scarta il codice")
    assert not phone.sees("aspetta")
    assert phone.fight.combatants[0].sheet.pv == 7
