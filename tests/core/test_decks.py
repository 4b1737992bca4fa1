import random
from collections import Counter

import pytest

from core import commands as c
from core.cards import MAJORS, MINORS, Major, Minor, Suit
from core.decks import Custom, Decks, Luck, Rolls, draw_majors, draw_minor, remaining
from core.events import Drew, Fumbled
from core.play import Refusal
from core.sheet import State
from tests.core.positions import (
    ASSO,
    AXE,
    JACK,
    RE,
    Game,
    MemoryPast,
    duel,
    no_chance,
    scripted,
    someone,
    step,
)

PICCHE = Minor(ASSO, Suit.PICCHE)


def seeded():
    return Luck(random.Random(1).getrandbits)


@pytest.mark.parametrize("custom", Custom)
def test_each_card_has_one_roll_of_a_full_deck(custom):
    minors = {draw_minor(Decks(), custom, scripted([roll]))[1] for roll in range(52)}
    majors = {draw_majors(Decks(), custom, scripted(majors=[roll]), 1)[1] for roll in range(22)}
    assert (len(minors), len(majors)) == (52, 22)
    assert Counter(card.rank for card in minors) == dict.fromkeys(range(1, 14), 4)


def test_by_default_every_draw_is_from_a_full_deck():
    game = duel().do(c.PlainMinor(), c.PlainMinor(), luck=scripted([7, 7]))
    assert (game.log[-1], game.fight.decks) == (game.log[-2], Decks())


def test_minors_stay_out_until_the_asso_di_picche():
    rng, decks, seen, everything = random.Random(1), Decks(), [], set()
    for _ in range(1500):
        decks, card = draw_minor(decks, Custom.DISCARD, Luck(rng.getrandbits))
        assert card not in seen
        seen = [] if card == PICCHE else [*seen, card]
        assert Counter(seen + remaining(MINORS, decks.minors_out, Custom.DISCARD)) == Counter(
            MINORS
        )
        everything.add(card)
    assert everything == set(MINORS)


def test_majors_stay_out_until_il_matto():
    rng, decks, seen, everything = random.Random(1), Decks(), [], set()
    for _ in range(500):
        decks, (card,) = draw_majors(decks, Custom.DISCARD, Luck(rng.getrandbits), 1)
        assert card not in seen
        seen = [] if card is Major.MATTO else [*seen, card]
        assert sorted(seen + remaining(MAJORS, decks.majors_out, Custom.DISCARD)) == list(range(22))
        everything.add(card)
    assert everything == set(MAJORS)


@pytest.mark.parametrize("custom", Custom)
def test_majors_drawn_together_are_distinct_even_when_the_deck_runs_out(custom):
    for out in range(22):
        decks = Decks(majors_out=MAJORS[1 : out + 1])
        for luck in (seeded(), scripted(majors=[0] * 6)):
            assert len(set(draw_majors(decks, custom, luck, 6)[1])) == 6


@pytest.mark.parametrize("custom", Custom)
def test_the_fumble_card_is_any_but_the_jack_itself(custom):
    jack = Minor(JACK, Suit.CUORI)
    games = (duel(custom=custom).draw(jack).do(c.Draw(), luck=scripted([n])) for n in range(52))
    assert {game.last(Fumbled).card for game in games} == set(MINORS) - {jack}


def test_real_cards_leave_the_apps_decks_alone():
    game = duel(AXE, custom=Custom.DISCARD).hit(Major.PAPA).do(c.PlainMajor(Major.MATTO))
    assert (game.fight.decks, game.last(Drew).majors) == (Decks(), (Major.MATTO,))


def test_the_cartomante_can_reshuffle():
    game = duel(custom=Custom.DISCARD).do(c.PlainMinor(), c.PlainMajor(), luck=scripted([0], [1]))
    assert game.fight.decks == Decks((MINORS[0],), (Major.BAGATTO,))
    assert game.do(c.Reshuffle()).fight.decks == Decks()


def test_luck_spends_returned_rolls_first_and_by_deck():
    luck = Luck(lambda bits: 99, Rolls((1, 2), (0,)))
    assert [luck.major(), luck.major(), luck.minor()] == [0, 99, 1]
    assert (luck.spent, luck.returned.after(luck.spent)) == (Rolls((1,), (0, 99)), Rolls((2,)))


def test_undoing_a_killing_blow_restores_the_victim_and_repeats_the_card():
    game, luck = duel(AXE, foe={"pv": 1, "forza": 1}).minors(RE), seeded()
    before = game.fight
    killed = game.do(c.Draw(), luck=luck).fight
    assert (game.health("B").state, game.actor) == (State.DEAD, None)
    game.fight, game.past = before, MemoryPast()
    assert (game.pv("B"), game.health("B").state, game.now.slot.combatant.id) == (1, "active", "B")
    assert game.do(c.Draw(), luck=Luck(no_chance, luck.spent)).fight == killed


def test_undoing_a_reshuffle_restores_the_discards_and_repeats_the_card():
    game, luck = duel(custom=Custom.DISCARD).draw(MINORS[9]), scripted([38])
    after, events = step(game.fight, c.PlainMinor(), game.rules, luck)
    assert (events[0].minor, after.decks) == (PICCHE, Decks())
    assert game.fight.decks == Decks((MINORS[9],))
    assert game.do(c.PlainMinor(), luck=Luck(no_chance, luck.spent)).fight == after


def test_destino_deals_each_player_a_hand_and_nothing_else():
    game = Game(someone("A", destino_cards=3), someone("B"), someone("C")).minors(RE)
    before = game.fight
    game.do(c.SetHandSize("C", 2), c.DrawDestino(("A", "B", "C")))
    assert [len(game[name].hand) for name in "ABC"] == [3, 1, 2]
    assert (game.fight.pending, game.fight.last_results) == (before.pending, before.last_results)


def test_real_destino_cards_fill_a_hand_and_then_start_another():
    game = Game(someone("A", destino_cards=2)).do(c.EnterDestino("A", Major.MATTO))
    assert game.refusal(c.EnterDestino("A", Major.MATTO)) is Refusal.OUT_OF_RANGE
    assert game.do(c.EnterDestino("A", Major.SOLE))["A"].hand == (Major.MATTO, Major.SOLE)
    assert game.do(c.EnterDestino("A", Major.SOLE))["A"].hand == (Major.SOLE,)


def test_two_majors_chosen_for_real_cards_are_still_two_if_the_app_draws_them():
    game = duel(AXE).minors(1).do(c.ChooseAsso(bonus=False, draw=False))
    assert len(game.do(c.Draw(), luck=seeded()).fight.front.offered) == 2
