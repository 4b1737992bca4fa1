"""A convention day: prepare once, hand out, play, and start again for the next table."""

import json
from dataclasses import replace

import pytest

from app.game import characters, fights, sheets, snapshots
from app.game.play import play
from app.model import routes
from app.model.library import SheetRef
from app.session import receiving
from app.session.actions import changes, do
from app.transfer import codes
from core import commands as c
from core.cards import Major, Rank
from core.decks import Custom
from core.sheet import Character, State
from tests.app.harness import TABLET, User, cartomante, player


def named(user, name):
    return next(who for who in user.fight.combatants if who.name == name)


def everything(user):
    """All that a scenario answers for."""
    saved = user.app.saved
    each_fight = [replace(saved.fight(each), serial=0) for each in saved.table_fights()]
    return each_fight, saved.characters(), saved.parties(), saved.rules


def prepared():
    user = cartomante().tap("Menu", "Personaggi", "Tieni il gruppo in campo")
    user.tap("Indietro", "Indietro", "Scontri", "Duplica Scontro", "Nuovo scenario")
    user.type("Nome dello scenario", "Il ponte")
    return user.tap("Indietro", "Scontro Round 1")


def play_a_little(user):
    user.rig(Rank.FOUR, Major.DIAVOLO)
    user.tap("Pesca per Nino", "Mira a Soldato 1", "Pesca il danno")
    user.do(c.Harm(named(user, "Irene").id, 3), c.Leave(named(user, "Soldato 2").id), c.NewRound())


def test_three_taps_put_everything_back_and_keep_the_log():
    user = prepared()
    before, fight_id = everything(user), user.fight.id
    play_a_little(user)
    user.do(changes(sheets.set_field, SheetRef.character(named(user, "Nino").id), "karma", 1))
    user.do(changes(characters.delete, named(user, "Bruno").id))
    user.tap("Menu", "Impostazioni", "Le carte pescate", "Indietro", "Chiudi")
    assert user.app.saved.rules.custom is Custom.DISCARD
    played = everything(user)

    user.taps = 0
    user.tap("Scontri", "Il ponte", "Nuovo tavolo")
    assert (user.taps, everything(user), user.fight.id) == (3, before, fight_id)
    assert user.tap("Registro").sees("Nino (Pistola) colpisce Soldato 1")
    user.tap("Chiudi", "Annulla", "Annulla comunque")
    assert everything(user) == played


def test_what_is_prepared_after_making_the_scenario_counts_until_it_is_first_played():
    user = prepared().tap("Aggiungi", "Cane", "Fatto")
    user.do(changes(sheets.set_field, SheetRef.character(named(user, "Nino").id), "karma", 9))
    before = everything(user)
    play_a_little(user)
    for _table in range(2):
        user.tap("Aggiungi", "Serpente", "Fatto", "Scontri", "Il ponte", "Nuovo tavolo")
        assert everything(user) == before


def test_correcting_the_last_tables_wound_does_not_touch_this_tables_enemy():
    user = prepared()
    play_a_little(user)
    wound = next(w for _n, w in user.app.saved.wounds(user.fight.id) if w.victim == "Soldato 1")
    user.tap("Scontri", "Il ponte", "Nuovo tavolo")
    user.do(c.Harm(wound.victim_id, 1), c.Correct(wound.serial, wound.victim_id, amount=1))
    assert named(user, "Soldato 1").sheet.pv == 7


def test_one_file_takes_it_to_another_cartomante_and_holds_nothing_else():
    user = prepared()
    before = everything(user)
    play_a_little(user)
    user.tap("Scontri", "Il ponte", "Salva come file")
    (file,) = user.device.files
    assert {key.split("/")[0] for key in json.loads(file)["records"]} == {"scenario", "changed"}

    other = User(size=TABLET).tap("Cartomante", "Scontri")
    empty = other.fight.id
    other.pick_file(file.encode())
    other.tap("Ripristina", "Nuovo tavolo")
    fights, *rest = everything(other)
    assert ([fight for fight in fights if fight.id != empty], *rest) == before


def test_the_preview_of_a_scenarios_file_says_what_differs():
    user = prepared().tap("Scontri", "Il ponte", "Salva come file")
    (file,) = user.device.files
    soldier = named(user, "Soldato 1").sheet
    edited = replace(soldier, karma=9, private_notes="Diserta")
    user.do(c.Edit(edited), c.Leave(named(user, "Soldato 2").id))
    user.tap("Salva come file").pick_file(file.encode())
    for line in (
        "Soldato 1 · Karma: 9",
        f"Soldato 1 · Karma: {soldier.karma}",
        "Soldato 1 · Note del Cartomante: Diserta",
    ):
        assert user.sees(line), user.screen.text
    assert user.screen.text.count("Soldato 2") == 1


def test_choosing_its_parts_after_play_keeps_the_rest_as_prepared_until_asked():
    user = prepared()
    play_a_little(user)
    user.tap("Scontri", "Il ponte", "Scontro 2", "Scontro 2", "Nuovo tavolo")
    assert named(user, "Irene").sheet.pv == 8
    user.do(c.Harm(named(user, "Irene").id, 2))
    user.tap("Scontri", "Il ponte", "Ricorda tutto", "Nuovo tavolo")
    assert named(user, "Irene").sheet.pv == 6


def test_a_restart_heals_the_enemies_alone_and_a_duplicate_leaves_the_original():
    user = cartomante()
    play_a_little(user)
    original = user.fight
    user.tap("Scontri", "Duplica Scontro", "Chiudi")
    assert user.app.saved.fight(original.id) == original
    copy = user.fight
    user.tap("Scontri", "Scontro Round 2", "Scontri", "Ricomincia")
    for fight in (copy, user.fight):
        lost = {who.name: who.sheet.health.lost for who in fight.combatants}
        assert (fight.round, lost["Soldato 1"], lost["Irene"]) == (1, 0, 3)


def test_the_end_of_a_fight_counts_the_cost_and_carries_on_those_who_live():
    user = cartomante()
    play_a_little(user)
    user.do(c.SetState(named(user, "Bruno").id, State.DEAD))
    user.tap("Scontri", "Concludi")
    fallen, wounded = user.screen.text.split("Caduti")[1].split("Feriti")
    assert "Bruno" in fallen
    assert "Irene · 5 PV" in wounded
    assert "Nino" not in fallen + wounded
    user.tap("Nuovo scontro")
    assert {who.name: who.sheet.pv for who in user.fight.combatants} == {
        "Irene": 5,
        "Don Elia": 8,
        "Nino": 8,
    }


def test_an_edited_template_is_offered_to_prepared_fights_and_not_to_one_under_way():
    user = User(size=TABLET).tap("Cartomante", "Aggiungi combattenti", "Nemico rapido")
    user.type("Punti Vita", "12")
    user.tap("Salva come modello", "× 2", "Metti in campo", "Fatto")
    begun = user.do(c.NewRound()).fight.id
    user.tap("Scontri", "Duplica Scontro", "Nuovo scenario", "Scontro", "Indietro", "Chiudi")
    user.do(c.PlainMinor())
    user.tap("Aggiungi", "Modifica Nemico")
    assert not user.sees("Aggiorna gli scontri")
    user.type("Punti Vita", "15")
    user.tap("Aggiorna gli scontri preparati (1)")
    assert not user.sees("Aggiorna gli scontri")
    (scenario,) = user.app.saved.scenarios()
    for fight, pv in (
        (user.fight, 15),
        (scenario.fights[0].fight, 15),
        (user.app.saved.fight(begun), 12),
    ):
        assert [(w.name, w.sheet.pv) for w in fight.combatants] == [
            ("Nemico 1", pv),
            ("Nemico 2", pv),
        ]


@pytest.mark.parametrize(("name", "target"), [("Riflessi 7", 7), ("Uso pistola +2", 8)])
def test_a_tap_on_the_sheet_takes_that_test(name, target):
    user = player().tap("Menu", "La mia scheda")
    assert user.sees("Pistola · 8 o meno")
    (result,) = user.tap(name).fight.last_results
    assert sum(term.value for term in result.terms) == target


def with_secrets():
    user = cartomante().tap("Menu", "Personaggi", "Tieni il gruppo in campo")
    for sheet in user.app.saved.characters():
        ref = SheetRef.character(sheet.id)
        user.do(changes(sheets.set_field, ref, "notes", f"Storia di {sheet.name}"))
        user.do(changes(sheets.set_field, ref, "private_notes", "Traditore"))
    return user


def shown_code(user):
    return user.button("Mostra il codice").action.arguments[0]


def notes(user):
    return {s.name: (s.notes, s.private_notes) for s in user.app.saved.characters()}


def test_each_player_gets_one_character_with_its_own_notes_and_no_secret():
    tablet = with_secrets().tap("Distribuisci")
    for name in ("Bruno", "Irene", "Don Elia", "Nino"):
        phone = User().tap("Ricevi il tuo personaggio")
        phone.do(do(receiving.read, shown_code(tablet))).tap("Fatto")
        assert notes(phone) == {name: (f"Storia di {name}", "")}
        assert [who.name for who in phone.fight.combatants] == [name]
        assert "Traditore" not in "".join(phone.saved.values())
        tablet.tap("Fatto" if name == "Nino" else "Poi:")
    assert isinstance(tablet.top, routes.Party)


def test_a_partys_code_has_nobodys_notes_and_erases_none():
    tablet = with_secrets()
    kept, party = notes(tablet), shown_code(tablet.tap("Invia"))
    assert {(s.notes, s.private_notes) for s in codes.decode(party).characters} == {("", "")}
    phone = player().tap("Menu", "Ricevi").do(do(receiving.read, party)).tap("Gioca con Bruno")
    assert [who.name for who in phone.fight.combatants] == ["Bruno"]

    own = shown_code(tablet.tap("Indietro", "Distribuisci"))
    for code in (own, party):
        phone.tap("Menu", "Ricevi").do(do(receiving.read, code)).tap("Fatto")
        assert notes(phone)["Bruno"] == ("Storia di Bruno", "")
    for name in ("Bruno", "Nino"):
        back = shown_code(phone.tap("Personaggi", name, "Invia"))
        phone.tap("Chiudi")
        tablet.do(do(receiving.begin), do(receiving.read, back)).tap("Fatto")
        assert notes(tablet) == kept


def test_another_fight_leaves_a_draft_alone_until_someone_of_its_own_plays(monkeypatch):
    user = prepared()
    [scenario] = user.app.saved.scenarios()
    late = Character("late", "Zeno")
    user.do(changes(characters.create, late), c.Join((late,)))
    other = fights.create(user.app.game, "Prova")
    play(user.app.game, other, c.Join((Character("stranger", "Ugo"),)))
    with monkeypatch.context() as patch:
        patch.setattr(snapshots, "as_it_starts", lambda *_: pytest.fail("It was copied."))
        play(user.app.game, other, c.Draw())
    assert user.app.saved.scenario(scenario.id).draft
    play(user.app.game, other, c.Join((late,)))
    play(user.app.game, other, c.Harm(late.id, 1))
    assert not user.app.saved.scenario(scenario.id).draft
