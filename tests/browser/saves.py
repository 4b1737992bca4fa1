"""Saved games for a browser to start from, and for reading back what it saved."""

from dataclasses import replace

from app.data import history
from app.data.game import Game
from app.data.memory import MemoryStorage
from app.data.model import Party, Preferences, Role, Spot
from app.data.records import Records
from app.data.shelves import CHARACTERS, CURSOR, PARTIES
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


class Save(Game):
    def __init__(self, records=None):
        self._storage = MemoryStorage(records)
        super().__init__(Records(self._storage))

    def as_records(self):
        self.records.commit()
        return dict(self._storage.records)

    def dealing(self, *cards):
        """Make these ranks and Majors the next cards drawn, as an undo does.

        Of two cards drawn together, the second must be the lower.
        """
        minors = tuple(card - 1 for card in cards if isinstance(card, Rank))
        majors = tuple(card.value for card in cards if isinstance(card, Major))
        cursor = replace(history.cursor(self.records), returned=Rolls(minors, majors))
        self.records.put(CURSOR, "", cursor)
        return self

    def sheet(self, name):
        [found] = (sheet for sheet in self.characters() if sheet.name == name)
        return found


def _save(spot, sheets, preferences):
    save = Save()
    save.preferences = Preferences(told_offline=True, **preferences)
    for sheet in sheets:
        save.records.put(CHARACTERS, sheet.id, sheet)
    save.go(spot)
    return save


def player(sheet=ADA, **preferences):
    return _save(Spot(Role.PLAYER, sheet.id), [sheet], preferences)


def empty_table(party=(), **preferences):
    """A table with nobody in the fight, and `party` saved as "Superstiti"."""
    save = _save(Spot(Role.CARTOMANTE, party[0].id if party else "", "fight"), party, preferences)
    if party:
        members = tuple(sheet.id for sheet in party)
        save.records.put(PARTIES, "party", Party("party", "Superstiti", members))
    return save


def fight(morti=7, **preferences):
    save = empty_table(PARTY, **preferences)
    save.play(c.Join(PARTY), c.Spawn(MORTO, morti))
    return save
