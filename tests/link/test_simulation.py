"""A tablet and six phones on a bad network, with sleeps, kills and undo."""

import random
from collections import Counter
from itertools import count

import pytest

from app.game import table as seating
from app.game import undo
from app.link import host, messages
from app.link.messages import Reply, Wish
from app.link.views import Views
from core import commands as c
from core.events import Tested as Drawn
from core.events import Wounded, face_up
from core.fight import Need, Side
from core.order import moment
from core.play import RefusedError
from core.seats import awaited
from core.sheet import KARMA, Character, Part
from core.veil import Veil
from tests.link.devices import seated

STEPS = 250
LURKER = Character("lurker", "Agguato", typed_risoluzione=18)


def answer(fight, chance):
    """Something that the fight at hand would accept."""
    now = moment(fight)
    if now.need in (Need.ATTACK, Need.MAJOR, Need.ASSO, Need.DODGE) and not now.victim:
        return c.Aim(chance.choice(fight.combatants).id)
    if now.need is Need.KEEP:
        return c.EnterMajor(fight.front.offered[0])
    return {
        Need.ASSO: c.ChooseAsso(chance.random() < 0.5),
        Need.PART: c.ChoosePart(Part.HEAD),
        Need.BASE: c.ChooseBase(1),
        Need.BEHIND: c.ChooseBehind(False),
        Need.PICK_UP: c.PickUp(),
        Need.NO_TEST: c.Advance(),
        Need.NEW_ROUND: c.Advance(),
    }.get(now.need, c.Draw())


class Simulation:
    def __init__(self, seed, monkeypatch):
        self.chance = random.Random(seed)
        self.tablet, *self.phones = seated("both", heroes=6, enemies=5, seed=seed)
        self.network = self.tablet.network
        seating.set_veil(self.tablet.game, self.tablet.fight.id, Veil(exceptions=(LURKER.id,)))
        self.tablet.play(c.Join((LURKER,), Side.ENEMY))
        self.undoable = 0
        self.ports = [[phone.port] for phone in self.phones]
        self.taps = {}
        """For each request: what its player was looking at."""
        self.applied = Counter()
        self.numbers = count(1000)
        self._spy(monkeypatch)

    def _spy(self, monkeypatch):
        real = host.Host._play

        def spied(table, caller, request, views):
            denial = real(table, caller, request, views)
            if denial is None:
                seen = self.taps[request.number]
                mine = views.fight.find(seen.you)
                assert views.fight.round == seen.fight.round
                assert mine.done == seen.fight.find(mine.id).done
                if isinstance(request.wish.play[0], c.Answer):
                    assert awaited(views.fight) == seen.you
                    assert moment(views.fight).need is moment(seen.fight).need
                self.applied[request.number] += 1
                self.undoable += 1
            return denial

        monkeypatch.setattr(host.Host, "_play", spied)

    def tap(self):
        awake = [p for p in self.phones if p.view and p.view.you and not p.port.asleep]
        asked = [phone for phone in awake if phone.view.is_asked]
        if not awake:
            return
        phone = self.chance.choice(asked if asked and self.chance.random() < 0.8 else awake)
        view, guest = phone.view, phone.link.guest
        test = c.StartCheck(view.you, KARMA, difficulty=len(self.taps) % 99)
        others = [test, c.SetActions(view.you, 2), c.DrawDestino((view.you,))]
        command = answer(view.fight, self.chance) if view.is_asked else self.chance.choice(others)
        # Every tap of the run gets a number of its own, whatever the phone and the launch.
        guest._requests = next(self.numbers)
        self.taps[guest._requests + 1] = view
        guest.ask(Wish((command,)))

    def cartomante(self):
        fight = self.tablet.fight
        if self.tablet.port.asleep:
            return
        if self.undoable > 5 and self.chance.random() < 0.2:
            self.undoable -= 3
            undo.undo(self.tablet.game)
            self.tablet.publish()
        elif not (awaited(fight) or "").startswith("hero") or self.chance.random() < 0.3:
            try:
                self.tablet.play(answer(fight, self.chance))
            except RefusedError:
                self.tablet.play(c.Advance())

    def mishap(self):
        device = self.chance.choice([self.tablet, *self.phones])
        if device.port.asleep:
            device.wake()
        elif self.chance.random() < 0.5:
            device.port.asleep = True
            self.network.later(self.chance.uniform(1, 20), device.wake)
        else:
            device.launch()
            if device is not self.tablet:
                self.ports[self.phones.index(device)].append(device.port)

    def pair_again(self):
        for phone in self.phones[1::2]:
            if not (phone.state.in_touch or phone.port.asleep or self.tablet.port.asleep):
                phone.link.guest.use_spare()
                if not self.tablet.scan(phone):
                    phone.join(self.tablet, "direct")

    def run(self):
        self.network.faults = 0.1
        moves = [self.tap, self.cartomante, self.mishap, self.pair_again]
        for move in self.chance.choices(moves, [50, 40, 4, 6], k=STEPS):
            move()
            self.network.run(self.chance.choice([0, 0.015, 0.1, 0.5]))
        self.network.faults = 0
        self.network.run(30)
        self.pair_again()
        self.network.run(2)


def assert_no_secret(text, number):
    others = [f"diario {other}" for other in range(6) if other != number]
    for secret in ("segret", LURKER.id, LURKER.name, '"forza":77', *others):
        assert secret not in text
    view = messages.read(text, Reply).view
    if view is None:
        return
    for who in view.fight.combatants:
        assert who.id == view.you or (who.sheet.health.lost, who.hand) == (0, ())
    for result in (*view.fight.last_results, *(r for p in view.fight.pending for r in p.shown)):
        actor = result.attacker if isinstance(result, Wounded) else result.who
        if not actor.startswith("Eroe"):
            assert not face_up((result,))
            assert not (isinstance(result, Drawn) and result.terms)


@pytest.mark.parametrize("seed", range(4))
def test_views_converge_requests_count_once_and_no_secret_is_sent(seed, monkeypatch):
    simulation = Simulation(seed, monkeypatch)
    simulation.run()

    saved = simulation.tablet.game.saved
    views = Views(saved, saved.table, ())
    for number, phone in enumerate(simulation.phones):
        assert phone.state.in_touch
        assert phone.view == views.of(phone.game.saved.ticket.secret)[0]
        assert phone.view.you == f"hero{number}"
        assert phone.game.saved.character(phone.view.you).pv == saved.character(phone.view.you).pv
        for text in {text for port in simulation.ports[number] for text in port.received}:
            assert_no_secret(text, number)
    assert len(simulation.applied) > 20
    assert set(simulation.applied.values()) == {1}
