"""Conditions that last a while, from fumbles or from the Cartomante."""

from dataclasses import dataclass
from enum import StrEnum


class EffectKind(StrEnum):
    ROUND_LOST = "round_lost"
    OFF_BALANCE = "off_balance"
    DROPPED = "dropped"
    STUCK = "stuck"
    JAMMED = "jammed"
    BROKEN = "broken"
    MODIFIER = "modifier"
    """A free modifier, or just a tag when its value is 0."""


DISARMING = frozenset({EffectKind.DROPPED, EffectKind.STUCK, EffectKind.JAMMED, EffectKind.BROKEN})


class Scope(StrEnum):
    """The tests on which a free modifier counts."""

    ATTACKS = "attacks"
    RANGED = "ranged"
    MELEE = "melee"
    EVERY_TEST = "every_test"


class Lasting(StrEnum):
    TEST = "test"
    ROUND = "round"
    UNTIL_REMOVED = "until_removed"


@dataclass(frozen=True, slots=True)
class Effect:
    kind: EffectKind
    first: int
    """The first round in which it applies."""
    last: int | None = None
    """The last round in which it applies, if it expires by itself."""
    label: str = ""
    """The weapon's present name, or a free modifier's."""
    value: int = 0
    once: bool = False
    """Used up by the next test."""
    weapon: str = ""
    """The id of the weapon that it keeps from use."""
    scope: Scope = Scope.EVERY_TEST

    @property
    def outlasts_the_fight(self) -> bool:
        endless = self.last is None and not self.once
        return self.kind is EffectKind.BROKEN or (self.kind is EffectKind.MODIFIER and endless)

    def applies(self, round_number: int) -> bool:
        return self.first <= round_number and not self.expired(round_number)

    def expired(self, round_number: int) -> bool:
        return self.last is not None and self.last < round_number
