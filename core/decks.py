"""Drawing and reshuffling."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from core.cards import MAJORS, MINORS, Major, Minor, Rank, Suit

LAST_MINOR = Minor(Rank.ASSO, Suit.PICCHE)
LAST_MAJOR = Major.MATTO
ROLL_BITS = 48
"""With rolls this wide, `roll % 52` favours no card by more than one part in 10**12."""


class Custom(StrEnum):
    """When the decks are reshuffled."""

    FULL = "full"
    """Before every draw."""
    DISCARD = "discard"
    """After the Asso di Picche, and after Il Matto."""


@dataclass(frozen=True, slots=True)
class Rolls:
    """Random numbers for each deck, in the order of their use."""

    minors: tuple[int, ...] = ()
    majors: tuple[int, ...] = ()

    def then(self, later: Rolls) -> Rolls:
        return Rolls(self.minors + later.minors, self.majors + later.majors)

    def after(self, spent: Rolls) -> Rolls:
        return Rolls(self.minors[len(spent.minors) :], self.majors[len(spent.majors) :])


@dataclass(slots=True)
class Luck:
    """Chance for one command: first the rolls that an undo gave back, then fresh ones.

    No seed is kept, so no copy of the saved data can foretell or repeat a shuffle.
    """

    fresh: Callable[[int], int]
    """Gives a random number of that many bits."""
    returned: Rolls = field(default_factory=Rolls)
    spent: Rolls = field(default_factory=Rolls)

    def minor(self) -> int:
        roll = self._first(self.returned.after(self.spent).minors)
        self.spent = self.spent.then(Rolls(minors=(roll,)))
        return roll

    def major(self) -> int:
        roll = self._first(self.returned.after(self.spent).majors)
        self.spent = self.spent.then(Rolls(majors=(roll,)))
        return roll

    def _first(self, rolls: tuple[int, ...]) -> int:
        return rolls[0] if rolls else self.fresh(ROLL_BITS)


@dataclass(frozen=True, slots=True)
class Decks:
    """The cards that are out of each deck."""

    minors_out: tuple[Minor, ...] = ()
    majors_out: tuple[Major, ...] = ()


def remaining[Card: (Minor, Major)](
    deck: Sequence[Card], out: Sequence[Card], custom: Custom
) -> list[Card]:
    """The cards that can come up."""
    gone = set(out) if custom is Custom.DISCARD else set()
    return [card for card in deck if card not in gone] or list(deck)


def discarded[Card: (Minor, Major)](
    out: tuple[Card, ...], drawn: Sequence[Card], last: Card, custom: Custom
) -> tuple[Card, ...]:
    """The cards that are out once `drawn` have been seen."""
    return () if custom is Custom.FULL or last in drawn else out + tuple(drawn)


def candidates[Card: (Minor, Major)](
    deck: Sequence[Card], out: Sequence[Card], custom: Custom, held: Sequence[Card]
) -> list[Card]:
    """What can come up beside `held`. A deck that runs out takes its discards back."""
    left = [card for card in remaining(deck, out, custom) if card not in held]
    return left or [card for card in deck if card not in held]


def draw_minor(
    decks: Decks, custom: Custom, luck: Luck, beside: Minor | None = None
) -> tuple[Decks, Minor]:
    cards = candidates(MINORS, decks.minors_out, custom, [beside] if beside else [])
    card = cards[luck.minor() % len(cards)]
    return replace(decks, minors_out=discarded(decks.minors_out, [card], LAST_MINOR, custom)), card


def draw_majors(
    decks: Decks, custom: Custom, luck: Luck, count: int, beside: Sequence[Major] = ()
) -> tuple[Decks, tuple[Major, ...]]:
    """None of those `beside` comes up, while the deck has others."""
    hand: list[Major] = []
    for _ in range(count):
        cards = candidates(MAJORS, decks.majors_out, custom, hand)
        cards = [card for card in cards if card not in beside] or cards
        hand.append(cards[luck.major() % len(cards)])
    out = discarded(decks.majors_out, hand, LAST_MAJOR, custom)
    return replace(decks, majors_out=out), tuple(hand)
