"""The browser dies at random moments of a fight."""

import random
from functools import partial

from app.model.library import Item, ItemKind
from core import commands as c
from core.cards import Major, Rank
from core.fight import Need
from core.life import is_gone
from core.order import moment
from tests.browser import saves
from tests.browser.driver import TABLET
from tests.browser.steps import button, saved, screen, start

KILLS = 50
LONGEST_WAIT_MS = 600
NUMBERS = [rank for rank in Rank if Rank.TWO <= rank <= Rank.TEN]
UNQUESTIONING = [card for card in Major if card not in (Major.MATTO, Major.STELLE)]


def next_move(game, chance):
    """The button that carries the fight on, and the command behind it."""
    now = moment(game.fight)
    if now.need is Need.NEW_ROUND:
        return "Nuovo round", c.NewRound()
    if now.need is Need.MAJOR and now.victim is None:
        others = [who for who in game.fight.combatants if who is not now.who]
        victim = chance.choice([who for who in others if not is_gone(who.sheet)])
        return f"Mira a {victim.name}", c.Aim(victim.id)
    return "Pesca", c.Draw()


def test_every_relaunch_has_all_that_was_shown_and_no_half_step(new_app):
    chance = random.Random(1944)
    deck = chance.choices(NUMBERS, k=KILLS) + chance.choices(UNQUESTIONING, k=KILLS)
    app = start(new_app, saves.fight(morti=3).dealing(*deck), viewport=TABLET, alone=True)
    survivors = 0

    for _ in range(KILLS):
        game, screen_before = saved(app), screen(app)
        before = game.as_records()
        name, command = next_move(game, chance)
        button(app, name).click()
        # Cubed, since the moments that matter are the first few.
        app.page.wait_for_timeout(LONGEST_WAIT_MS * chance.random() ** 3)
        last_seen = screen(app)
        app.kill()

        app.launch().wait_for("Ordine")
        found = saved(app)
        # The only thing that cannot be foreseen is the time of the change.
        game.game.now = partial(found.read.changed_at, Item(ItemKind.FIGHT, game.fight.id))
        after = game.play(command).as_records()
        survivors += found.as_records() == after
        if last_seen == screen_before:
            assert found.as_records() in (before, after)
        else:
            assert found.as_records() == after
            assert screen(app) == last_seen

    assert survivors, "No tap outlived its kill"
    assert app.errors == []
