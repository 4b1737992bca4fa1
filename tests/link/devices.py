"""A tablet and its phones with no screens: the saved game and the link, on the memory network."""

import random

from app.game import characters, fights
from app.game.game import Game
from app.game.play import play
from app.link import invitations
from app.link.invitations import Directions
from app.link.link import Link
from app.link.messages import Wish
from app.link.wire import HEARTBEAT, News
from app.model.navigation import Home, Navigation, Role
from app.storage.memory import MemoryStorage
from core import commands as c
from core.sheet import Character, DamageType, Kind, Weapon
from tests.link.network import ADDRESS, Network, Port

AXE = Weapon("Ascia", damage_type=DamageType.TAGLIO, damage_class=2)
KNIFE = Weapon("Coltello", damage_type=DamageType.TAGLIO)
CLAWS = Weapon("Artigli segreti")
MORTO = Character(
    "morto", "Morto", Kind.PUTREFATTO, 7, 77, typed_risoluzione=3, weapons=(CLAWS,), notes="segreto"
)


def hero(number):
    """Lower numbers act first."""
    return Character(
        f"hero{number}",
        f"Eroe {number}",
        coordinazione=7,
        typed_risoluzione=20 - number,
        weapons=(AXE, KNIFE),
        notes=f"diario {number}",
        private_notes="nota segreta",
    )


class Device:
    def __init__(self, network):
        self.network = network
        self.storage = MemoryStorage()
        self.port = None
        self.launch()

    def launch(self):
        """Start from what is saved, killing the earlier launch if there is one."""
        if self.port:
            self.port.kill()
        port = self.port = Port(self.network)
        self.game = Game(self.storage, random.Random(self.network.random.random()).getrandbits)
        self.link = Link(self.game, port.tell, lambda: self.network.now, ADDRESS)
        port.listener = self._hear
        self._beat(port)

    def wake(self):
        self.port.asleep = False
        self.link.hear(News("woke"))

    @property
    def state(self):
        return self.link.state()

    def _hear(self, news):
        self.link.hear(News.read(news))

    def _beat(self, port):
        if port.listener:
            if not port.asleep:
                self.link.tick()
            self.network.later(HEARTBEAT, lambda: self._beat(port))


class Tablet(Device):
    def __init__(self, network, heroes=2, enemies=1):
        super().__init__(network)
        for number in range(heroes):
            characters.create(self.game, hero(number))
        self.new_fight(heroes, enemies)
        self.link.open_table()
        network.run(0.1)

    def new_fight(self, heroes, enemies=1):
        fight_id = fights.create(self.game, "Scontro segreto")
        self.game.navigate(Navigation(Home(Role.CARTOMANTE, fight=fight_id)))
        party = tuple(self.game.saved.character(hero(number).id) for number in range(heroes))
        self.play(c.Join(party), c.Spawn(MORTO, enemies))

    @property
    def fight(self):
        return self.game.saved.fight(self.game.saved.navigation.home.fight)

    def play(self, *commands):
        play(self.game, self.fight.id, *commands)
        self.publish()

    def publish(self):
        if self.link.host:
            self.link.host.publish()

    def scan(self, phone):
        self.network.run(0.1)
        code = phone.state.answer
        accepted = bool(code) and self.link.host.lines.direct.accept(invitations.read(code))
        self.network.run(0.1)
        return accepted

    def _hear(self, news):
        before = self.link.host.requests
        super()._hear(news)
        if self.link.host.requests != before:
            self.publish()


class Phone(Device):
    def join(self, tablet, carrier="relay", claim=""):
        if carrier == "relay":
            self.link.join(Directions(ADDRESS, tablet.state.key, claim))
        else:
            tablet.link.host.lines.direct.prepare()
            self.network.run(0.1)
            self.link.join(invitations.read(tablet.state.offer))
            tablet.scan(self)
        self.network.run(0.2)
        return self

    @property
    def view(self):
        return self.link.guest.view

    def wish(self, **wish):
        """Ask, wait for the answer, and give the reason if it was no."""
        guest = self.link.guest
        guest.verdict = None
        assert guest.ask(Wish(**wish))
        self.network.run(0.1)
        return guest.verdict

    def play(self, *commands):
        return self.wish(play=commands)


def seated(carrier="relay", heroes=2, enemies=1, seed=0):
    """A tablet, and a phone for each hero."""
    network = Network(seed)
    network.has_relay = carrier != "direct"
    tablet = Tablet(network, heroes, enemies)
    phones = []
    for number in range(heroes):
        way = ("relay", "direct")[number % 2] if carrier == "both" else carrier
        phones.append(Phone(network).join(tablet, way))
        assert phones[-1].wish(sit=hero(number).id) is None
    return tablet, *phones
