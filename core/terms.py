"""The terms of a sum, each knowing the rule it comes from."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class Source(StrEnum):
    CHARACTERISTIC = "characteristic"
    SKILL = "skill"
    WEAPON_BONUS = "weapon_bonus"
    DIFFICULTY = "difficulty"
    ACTIONS = "actions"
    OFF_BALANCE = "off_balance"
    MODIFIER = "modifier"
    DODGE = "dodge"
    UNSTICK = "unstick"
    CARD = "card"
    CLASS = "class"
    STRENGTH = "strength"
    ASSO = "asso"
    MORTO = "morto"
    DIRECT = "direct"


@dataclass(frozen=True, slots=True)
class Term:
    source: Source
    value: int
    label: str = ""
    """Which one: a trait's, weapon's or modifier's name, a `Kind`, or a `Major`'s number."""

    @property
    def name(self) -> Term:
        """The term whatever its value, as a waiver refers to it."""
        return Term(self.source, 0, self.label)


def total(terms: Iterable[Term]) -> int:
    return sum(term.value for term in terms)


def written(first: Term, *others: Term) -> tuple[Term, ...]:
    """A sum as people write it: no zeros after its first term."""
    return (first, *(term for term in others if term.value))


ACTIONS_TERM = Term(Source.ACTIONS, 0)
"""The name of the modifier for several actions."""
