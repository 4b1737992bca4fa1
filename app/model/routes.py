"""The screens that open over a main one."""

from enum import StrEnum, auto


class Screen(StrEnum):
    MENU = auto()
    SETTINGS = auto()
    DAMAGE_TABLE = auto()
    DAMAGE_ROW = auto()
    INSTALL = auto()
    ABOUT = auto()
    REFERENCE = auto()
    RULE = auto()

    CHARACTERS = auto()
    EDITOR = auto()
    WEAPON = auto()
    ARMOURY = auto()
    PARTY = auto()
    FIGHTS = auto()
    ADD = auto()
    QUICK_ENEMY = auto()

    COMBATANT = auto()
    TURN = auto()
    MODIFIER = auto()
    LOCATE = auto()
    TEST = auto()
    VICTIM = auto()
    PREY = auto()
    LOCATION = auto()
    ODDS = auto()
    RESULT = auto()
    CARD = auto()
    DECKS = auto()
    DESTINO = auto()
    DESTINO_PAD = auto()
    LOG = auto()
    LOG_TEXT = auto()

    SHARE = auto()
    RECEIVE = auto()
    CONFLICT = auto()
    RECEIVED = auto()
    BACKUP = auto()
    RESTORE = auto()
