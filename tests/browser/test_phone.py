"""A player on a phone: making a character, and attacking with it."""

from dataclasses import replace

from core.cards import Major, Rank
from core.limits import MAX_HAND
from tests.browser import saves
from tests.browser.steps import (
    answered,
    button,
    outwait_first_toast,
    play,
    saved,
    screen,
    sees,
    start,
    start_again,
    within,
)


def test_a_typed_character_attacks_offline_across_relaunches(new_app, host):
    app = new_app(snapshot=True).launch()
    outwait_first_toast(app)
    app.wait_until_cached()
    play(app, "Giocatore", "Personaggi", "Nuovo personaggio")
    app.fill("Nome", "Niccolò")
    app.fill("Coordinazione", "7")
    app.fill("Forza fisica", "8")
    play(app, "Aggiungi un’arma", "Un’altra arma")
    app.fill("Nome dell’arma", "Roncola")
    app.fill("Classe del danno", "2")
    play(app, "Taglio", "Fatto")
    sees(app, "Roncola Taglio · classe 2")
    play(app, "Fatto")

    app.close()
    host.stop()
    app.launch()
    sees(app, "Niccolò", "Roncola", "7 o meno")
    play(app, "Carte vere", "Carta vera: 7")
    sees(app, "Colpito")
    halfway = screen(app)

    app.relaunch().until(lambda: screen(app) == halfway, "the attack to resume")
    play(app, "Diavolo")
    sees(app, "9 danni", "Collo", "6 Diavolo + 2 Roncola + 1 forza = 9")
    assert app.errors == []


def test_every_kind_of_hit_keeps_to_its_tap_budget(new_app):
    save = saves.player().dealing(
        Rank.TEN,
        *(Rank.SEVEN, Major.MORTE),
        *(Rank.ASSO, Major.DIAVOLO, Major.INNAMORATO),
        *(Rank.ASSO, Major.PAPA),
        *(Rank.RE, Major.MATTO),
        Rank.NINE,
    )
    app = start(new_app, save)
    within(app, 1, "Pesca")
    sees(app, "Mancato", "10 contro 7")
    within(app, 2, "Pesca", "Pesca il danno")
    sees(app, "Testa", "5 Morte + 1 Pistola = 6")
    within(app, 3, "Pesca", "Pesca due carte", "Innamorato")
    sees(app, "Cuore", "5 Innamorato + 1 Pistola = 6")
    within(app, 3, "Pesca", "Pesca una carta")
    sees(app, "2 Papa + 1 Pistola + 1 Asso = 4")
    within(app, 4, "Pesca", "Pesca il danno", "Collo", "Danno base 6")
    sees(app, "Collo", "6 Matto + 1 Pistola = 7")
    within(app, 2, "Prova", "Riflessi")
    sees(app, "Successo", "9 contro 9")

    within(app, 1, "Ascia")
    within(app, 1, "Azioni: 2,")
    within(app, 1, "Aumenta Difficoltà")
    sees(app, "2 Uso ascia", "− 3 per 2 azioni", "− 1 difficoltà", "3 o meno")
    assert app.errors == []


def test_a_fumble_drops_the_weapon_and_wounds_lead_to_fainting_and_death(new_app):
    app = start(new_app, saves.player(real_cards=True))
    play(app, "Carta vera: Jack", "Carta vera: 2")
    sees(app, "Maldestro!", "L’arma cade", "Arma caduta: Pistola")
    play(app, "Raccogli l’arma")
    assert "Arma caduta: Pistola" not in screen(app)

    within(app, 2, "Ferite", "Infliggi 8")
    sees(app, "Prova per non svenire", "0 PV")
    within(app, 1, "Carta vera: 6")
    sees(app, "Ada: senza sensi", "Senza sensi")
    play(app, "Ferite ·", "Infliggi 5")
    sees(app, "Ada: senza vita", "−5 PV", "Senza vita")
    play(app, "Annulla")
    sees(app, "0 PV · Senza sensi")
    assert app.errors == []


def test_a_double_tap_is_one_draw(new_app):
    app = start(new_app, saves.player().dealing(Rank.TWO))
    with answered(app):
        button(app, "Pesca").dblclick()
    # Taps are answered in order, so by now the second one has been.
    play(app, "Menu")
    game = saved(app)
    assert game.read.log_size(game.fight.id) == 1


def test_a_finger_draws_with_no_accessibility_tree(new_app):
    app = start(new_app, saves.player().dealing(Rank.TEN), has_touch=True)
    box = button(app, "Pesca").bounding_box()
    app.launch(semantics=False)
    app.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    app.until(lambda: saved(app).fight.last_results, "the draw to be saved")
    sees(app.wait_until_started(), "10 contro 7")


def test_an_undo_deals_the_same_cards_and_a_copy_of_the_save_never_does(new_app):
    save = saves.player(replace(saves.ADA, destino_cards=MAX_HAND))
    app = start(new_app, save)
    app.wait_until_cached()

    def hand():
        play(app, "Pesca")
        cards = [line for line in screen(app).splitlines() if line.startswith("Carta: ")]
        assert len(cards) == MAX_HAND
        return cards

    def hand_from_the_save():
        start_again(app, save)
        play(app, "Destino")
        return hand()

    first, second = hand_from_the_save(), hand_from_the_save()
    assert first != second
    play(app, "Annulla")
    app.relaunch()
    assert hand() == second
