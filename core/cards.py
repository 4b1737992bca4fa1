"""The 52 Minors and the 22 Majors."""

from dataclasses import dataclass
from enum import IntEnum


class Rank(IntEnum):
    ASSO = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    DONNA = 12
    RE = 13


class Suit(IntEnum):
    CUORI = 0
    QUADRI = 1
    FIORI = 2
    PICCHE = 3


@dataclass(frozen=True, slots=True)
class Minor:
    rank: Rank
    suit: Suit | None = None
    """Suits change nothing, so a real card is entered without one."""


class Major(IntEnum):
    MATTO = 0
    BAGATTO = 1
    PAPESSA = 2
    IMPERATRICE = 3
    IMPERATORE = 4
    PAPA = 5
    INNAMORATO = 6
    CARRO = 7
    GIUSTIZIA = 8
    EREMITA = 9
    RUOTA = 10
    FORZA = 11
    APPESO = 12
    MORTE = 13
    TEMPERANZA = 14
    DIAVOLO = 15
    TORRE = 16
    STELLE = 17
    LUNA = 18
    SOLE = 19
    GIUDIZIO = 20
    MONDO = 21


MINORS = tuple(Minor(rank, suit) for suit in Suit for rank in Rank)
MAJORS = tuple(Major)
