"""What a spreadsheet's columns and values are called. Every language is read, whichever is set."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction

from app import i18n
from app.i18n import _, mark
from app.model.library import ItemKind
from app.text import examples, labels
from app.transfer.spreadsheet.columns import Column, Vocabulary, Words
from core.sheet import CHARACTERISTICS, DamageType, Kind, WeaponKind

_HEADINGS = {
    Column.NAME: mark("Nome"),
    Column.ROLE: mark("Ruolo"),
    Column.KIND: mark("Tipo di creatura"),
    Column.RISOLUZIONE: mark("Risoluzione"),
    Column.PV: mark("Punti Vita"),
    Column.DESTINO: mark("Carte del Destino"),
    Column.SKILLS: mark("Abilità"),
    Column.EXTRAS: mark("Altre caratteristiche"),
    Column.WEAPON: mark("Arma"),
    Column.WEAPON_KIND: mark("Genere di arma"),
    Column.DAMAGE_TYPE: mark("Tipo di danno"),
    Column.DAMAGE_CLASS: mark("Classe del danno"),
    Column.BONUS: mark("Bonus per colpire"),
    Column.SHOTS: mark("Colpi"),
    Column.WEAPON_CHARACTERISTIC: mark("Caratteristica dell’arma"),
    Column.WEAPON_SKILL: mark("Abilità dell’arma"),
    Column.NOTES: mark("Note"),
    Column.PRIVATE_NOTES: mark("Note del Cartomante"),
}
_ROLES = {ItemKind.CHARACTER: mark("Personaggio"), ItemKind.TEMPLATE: mark("Nemico")}

# Other spellings that people use, in either language.
_OTHER_CHARACTERISTICS = {
    Column.COORDINAZIONE.value: "coord, coo",
    Column.FORZA.value: "forza, for, ff, strength, str",
    Column.VOLONTA.value: "vol, willpower",
    Column.RIFLESSI.value: "rif, rifl, reflex, ref",
    Column.KARMA.value: "kar",
}
_OTHER_HEADINGS = {
    **{Column(key): words for key, words in _OTHER_CHARACTERISTICS.items()},
    Column.NAME: "personaggio, nome personaggio, nome pg, nemico, character, character name, enemy",
    Column.ROLE: "lato, fazione, side",
    Column.KIND: "tipo, creatura, tipo creatura, kind, type, creature, creature type",
    Column.RISOLUZIONE: "ris, resolution, resolve",
    Column.PV: "pv, vitalità, lp, hp, hit points",
    Column.DESTINO: "destino, carte destino, destiny",
    Column.SKILLS: "skill",
    Column.EXTRAS: "extra, extras",
    Column.WEAPON: "armi, nome arma, nome dell’arma, weapons, weapon name",
    Column.WEAPON_KIND: "genere arma, tipo arma, tipo di arma, weapon kind, weapon type",
    Column.DAMAGE_TYPE: "tipo danno, type of damage",
    Column.DAMAGE_CLASS: "classe, classe danno, classe di danno, class",
    Column.BONUS: "bonus, bonus arma, weapon bonus, to hit",
    Column.SHOTS: "munizioni, caricatore, shots, ammo, ammunition",
    Column.WEAPON_CHARACTERISTIC: "caratteristica, caratteristica arma, characteristic",
    Column.WEAPON_SKILL: "abilità arma, weapon skill",
    Column.NOTES: "nota, appunti",
    Column.PRIVATE_NOTES: "note private, note segrete, segreti, private notes, gm notes, secrets",
}
_OTHER_ROLES = {
    ItemKind.CHARACTER: "personaggi, pg, giocatore, giocatori, characters, pc, pcs, player",
    ItemKind.TEMPLATE: "nemici, png, avversario, avversari, modello, enemies, npc, npcs, template",
}
_OTHER_KINDS = {Kind.HUMAN: "umana, uomo, donna"}
_OTHER_WEAPON_KINDS = {
    WeaponKind.FIREARM: "fuoco, arma da fuoco, gun",
    WeaponKind.POWERED: "motore, arma a motore",
    WeaponKind.MELEE: "mischia, arma da mischia, corpo a corpo",
    WeaponKind.RANGED: "tiro, da tiro, lancio, da lancio, ranged, thrown",
}
_OTHER_DAMAGE_TYPES = {
    DamageType.BOTTA: "contundente, blunt",
    DamageType.TAGLIO: "cutting, slashing",
    DamageType.PERFORAZIONE: "perforante, piercing",
}


def heading(column: Column) -> str:
    return _(_HEADINGS[column]) if column in _HEADINGS else labels.characteristic(column)


def role(value: ItemKind) -> str:
    return _(_ROLES[value])


def _words[T](names: Callable[[], Mapping[T, str]], others: Mapping[T, str]) -> Words[T]:
    spellings = [(value, word) for value, words in others.items() for word in words.split(",")]
    for language in i18n.LANGUAGES:
        with i18n.speaking(language):
            spellings += names().items()
    return Words(names(), spellings)


def _labelled[T](
    values: Iterable[T], label: Callable[[T], str], others: Mapping[T, str]
) -> Words[T]:
    return _words(lambda: {value: label(value) for value in values}, others)


def vocabulary() -> Vocabulary:
    return Vocabulary(
        _labelled(Column, heading, _OTHER_HEADINGS),
        _labelled(_ROLES, role, _OTHER_ROLES),
        _labelled(Kind, labels.kind, _OTHER_KINDS),
        _labelled(WeaponKind, labels.weapon_kind, _OTHER_WEAPON_KINDS),
        _labelled(DamageType, labels.damage_type, _OTHER_DAMAGE_TYPES),
        _labelled(CHARACTERISTICS, labels.characteristic, _OTHER_CHARACTERISTICS),
        _words(lambda: {weapon: weapon.name for weapon in examples.weapons().values()}, {}),
        # Where decimals are written with a comma, cells are kept apart by a semicolon.
        ";" if "," in labels.decimal(Fraction(1)) else ",",
    )
