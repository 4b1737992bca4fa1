"""Everything that can happen to a body. `core.life.after` says what each one does."""

from dataclasses import dataclass

from core.sheet import Character, Health, Kind, Part, State


@dataclass(frozen=True, slots=True)
class Hit:
    amount: int
    part: Part | None = None
    paralyses: bool = False


@dataclass(frozen=True, slots=True)
class Cure:
    amount: int
    part: Part | None = None


@dataclass(frozen=True, slots=True)
class FaintingTest:
    wound: int
    """The time of the wound that called for it."""
    passed: bool


@dataclass(frozen=True, slots=True)
class Ruling:
    """The Cartomante's word on the state, on paralysis, or on both."""

    state: State | None = None
    paralysed: bool | None = None


@dataclass(frozen=True, slots=True)
class Severing:
    part: Part
    severed: bool


@dataclass(frozen=True, slots=True)
class Reset:
    """Health set outright: a fresh start, or the wounds of a received sheet."""

    health: Health


@dataclass(frozen=True, slots=True)
class Physique:
    """The part of a sheet that decides what wounds do. As a happening, an edit of it."""

    kind: Kind = Kind.HUMAN
    forza: int = 5
    typed_pv: int | None = None

    @classmethod
    def of(cls, sheet: Character) -> Physique:
        return cls(sheet.kind, sheet.forza, sheet.typed_pv)


Happening = Hit | Cure | FaintingTest | Ruling | Severing | Reset | Physique
