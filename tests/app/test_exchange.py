"""A character going back and forth between devices."""

import random
from dataclasses import replace

import pytest

from app.data.model import Change
from app.data.validity import MAX_VERSIONS
from app.transfer import codes, exchange
from app.transfer.exchange import Choice, Standing
from core import life
from core.sheet import Character
from tests.app.games import Launch, owned
from tests.app.harness import cartomante, player, seeded_ids

MARTA = Character("marta", "Marta")


def sent(game):
    parcel = codes.Parcel(exchange.carried(game.records, [game.sheet("marta")]))
    return codes.decode(codes.encode(parcel))


def take(game, parcel, choice=None):
    standing = exchange.standing(game.records, parcel.characters[0])
    with game.step(Change.IMPORT):
        exchange.receive(game.records, parcel, {"marta": choice} if choice else {})
    return standing


def wound(game):
    game.keep(life.damaged(game.sheet("marta"), 1, None))


def edit(game, **changes):
    game.keep(replace(game.sheet("marta"), **changes))


@pytest.fixture
def devices():
    with seeded_ids(0):
        phone, tablet = Launch(), Launch()
        phone.keep(MARTA)
        assert take(tablet, sent(phone)) is Standing.NEW
        yield phone, tablet


def test_the_same_character_makes_no_twin(devices):
    phone, tablet = devices
    assert take(tablet, sent(phone)) is Standing.SAME
    assert tablet.characters() == [MARTA]


def test_a_long_back_and_forth_never_asks(devices):
    one, other = devices
    for _ in range(4 * MAX_VERSIONS):
        wound(one)
        assert take(other, sent(one)) is Standing.NEWER
        one, other = other.again(), one.again()
    assert one.sheet("marta").health.lost == 4 * MAX_VERSIONS


def test_a_stale_copy_is_never_taken_unasked(devices):
    phone, tablet = devices
    wound(tablet)
    with pytest.raises(LookupError):
        take(tablet, sent(phone))
    assert take(tablet, sent(phone), Choice.MINE) is Standing.OLDER
    assert tablet.sheet("marta").health.lost == 1
    assert take(phone, sent(tablet)) is Standing.NEWER


@pytest.mark.parametrize(
    ("choice", "karma", "lost"),
    [(Choice.MINE, 9, 0), (Choice.THEIRS, 5, 1), (Choice.THEIR_WOUNDS, 9, 1)],
)
def test_changes_on_both_sides_are_settled_once(devices, choice, karma, lost):
    phone, tablet = devices
    edit(phone, karma=9)
    wound(tablet)
    assert take(phone, sent(tablet), choice) is Standing.DIVERGED
    take(tablet, sent(phone))
    assert tablet.sheet("marta") == phone.sheet("marta")
    assert (phone.sheet("marta").karma, phone.sheet("marta").health.lost) == (karma, lost)


def test_receiving_can_be_undone_and_done_again(devices):
    phone, tablet = devices
    wound(tablet)
    before, parcel = owned(phone), sent(tablet)
    take(phone, parcel)
    phone.undo()
    assert owned(phone) == before
    assert take(phone, parcel) is Standing.NEWER


@pytest.mark.parametrize("seed", range(6))
def test_no_change_is_lost_unasked_among_three_devices(seed):
    """The notes list the changes that a sheet descends from, or that someone chose to drop."""
    rng = random.Random(seed)
    games, parcels, seen = [Launch() for _ in range(3)], [], set()
    for game in games:
        game.keep(MARTA)
    with seeded_ids(seed):
        for number in range(150):
            game, luck = rng.choice(games), rng.random()
            mine = set(game.sheet("marta").notes.split())
            if luck < 0.2 or not parcels:
                edit(game, notes=" ".join(sorted({*mine, str(number)})))
            if luck < 0.55 or not parcels:
                parcels.append(sent(game))
                continue
            parcel = rng.choice(parcels[-3:] + parcels[:1])
            theirs = set(parcel.characters[0].sheet.notes.split())
            if exchange.questions(game.records, parcel):
                seen.add(take(game, parcel, Choice.MINE))
                edit(game, notes=" ".join(sorted(mine | theirs)))
            else:
                seen.add(take(game, parcel))
                assert mine <= theirs
    assert seen >= {Standing.NEWER, Standing.OLDER, Standing.DIVERGED}


def test_the_screens_show_the_difference_and_change_nothing_until_answered():
    phone, tablet = player(), cartomante()
    tablet.device.in_view = [phone.tap("Invia").code()]
    tablet.tap("Ricevi", "Metti in campo", "Marta", "Infliggi 3", "Marta", "Invia")
    phone.tap("Chiudi", "Personaggi", "Modifica Marta", "Aumenta Karma", "Fatto", "Ricevi")
    assert phone.sees("La fotocamera manca")
    phone.type("Incolla qui il codice", f"Eccola:\n{tablet.code()}")
    phone.tap("Importa il codice")
    assert all(map(phone.sees, ("Qui: 8 PV", "Ricevuto: 5 PV", "Qui: 6", "Ricevuto: 5")))
    assert phone.fight.combatants[0].sheet.pv == 8
    phone.tap("La scheda di qui")
    (sheet,) = phone.app.game.characters()
    assert (sheet.pv, sheet.karma) == (5, 6)
