"""Saved games for a browser to start from, and for reading back what it saved."""

from app.game import characters
from app.game.game import Game
from app.game.play import keep_returned, play
from app.model.history import Origin
from app.model.library import Party
from app.model.navigation import Home, Navigation, Role
from app.storage.memory import MemoryStorage
from app.storage.schema import PARTIES
from core import commands as c
from core.cards import Major, Rank
from core.decks import Rolls
from core.sheet import Character, DamageType, Kind, Trait, Weapon, WeaponKind

PISTOL = Weapon("Pistola", WeaponKind.FIREARM, DamageType.PERFORAZIONE, 1, skill="Uso pistola")
RIFLE = Weapon("Fucile", WeaponKind.FIREARM, DamageType.PERFORAZIONE, 2, skill="Uso fucile")
AXE = Weapon("Ascia", WeaponKind.MELEE, DamageType.TAGLIO, 2, skill="Uso ascia")
CLUB = Weapon("Mazza", WeaponKind.MELEE, DamageType.BOTTA, 1, skill="Uso mazza")


def hero(name, *weapons, **scores):
    """Hits on 7 or less with every weapon, and has 8 PV."""
    skills = tuple(Trait(weapon.skill, 2) for weapon in weapons)
    return Character(name.lower(), name, skills=skills, weapons=weapons, **scores)


ADA = hero("Ada", PISTOL, AXE, riflessi=9)
PARTY = (
    ADA,
    hero("Bruno", AXE, riflessi=8, forza=8),
    hero("Carla", RIFLE, riflessi=7),
    hero("Dino", CLUB, riflessi=6),
)
"""In the order in which they act."""
MORTO = Character("morto", "Putrefatto", Kind.PUTREFATTO, typed_risoluzione=8)


class Save:
    def __init__(self, records=None):
        self._storage = MemoryStorage(records)
        self.game = Game(self._storage)
        self.read = self.game.saved

    def as_records(self):
        return dict(self._storage.records)

    @property
    def home(self):
        return self.read.navigation.home

    @property
    def overlays(self):
        return self.read.navigation.overlays

    @property
    def fight(self):
        return self.read.fight(self.home.fight_id)

    def characters(self):
        return self.read.characters()

    def sheet(self, name):
        [found] = (sheet for sheet in self.characters() if sheet.name == name)
        return found

    def go(self, home, *overlays):
        self.game.navigate(Navigation(home, overlays=overlays))
        return self

    def play(self, *commands):
        """One step, as if made on the main screen."""
        with self.game.transaction(lambda: Origin(self.home, self.home)):
            play(self.game, self.home.fight_id, *commands)
        return self

    def dealing(self, *cards):
        """Make these ranks and Majors the next cards of the open fight, as an undo does.

        Of two cards drawn together, the second must be the lower.
        """
        minors = tuple(card - 1 for card in cards if isinstance(card, Rank))
        majors = tuple(card.value for card in cards if isinstance(card, Major))
        with self.game.transaction() as records:
            keep_returned(records, self.home.fight_id, Rolls(minors, majors))
        return self


def _save(home, sheets, preferences):
    save = Save()
    for name, value in {"told_offline": True, **preferences}.items():
        save.game.prefer(name, value)
    for sheet in sheets:
        characters.provide(save.game, sheet)
    return save.go(home)


def player(sheet=ADA, **preferences):
    return _save(Home(Role.PLAYER, sheet.id), [sheet], preferences)


def empty_table(party=(), **preferences):
    """A table with nobody in the fight, and `party` saved as "Superstiti"."""
    save = _save(Home(Role.CARTOMANTE, party[0].id if party else "", "fight"), party, preferences)
    if party:
        members = tuple(sheet.id for sheet in party)
        with save.game.transaction() as records:
            records.put(PARTIES, "party", Party("party", "Superstiti", members))
    return save


def fight(morti=7, **preferences):
    return empty_table(PARTY, **preferences).play(c.Join(PARTY), c.Spawn(MORTO, morti))
