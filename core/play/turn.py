"""The working state of one command."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import singledispatch

from core.cards import Major, Minor
from core.commands import Command
from core.decks import Luck, draw_majors, draw_minor
from core.effects import Effect
from core.events import EffectChanged, Event, Noted, Topic
from core.fight import Attack, Check, Combatant, Fight, HouseRules


class Refusal(StrEnum):
    OUT_OF_TURN = "out_of_turn"
    NO_VICTIM = "no_victim"
    NOBODY = "nobody"
    OUT_OF_RANGE = "out_of_range"
    CROWDED = "crowded"


class RefusedError(Exception):
    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


def within(value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise RefusedError(Refusal.OUT_OF_RANGE)
    return value


@dataclass(slots=True)
class Turn:
    fight: Fight
    rules: HouseRules
    luck: Luck
    events: list[Event] = field(default_factory=list)
    shows: bool = True
    """Whether this command's results take the place of those on screen."""

    def get(self, combatant_id: str | None) -> Combatant:
        combatant = self.fight.find(combatant_id)
        if combatant is None:
            raise RefusedError(Refusal.NOBODY)
        return combatant

    def put(self, combatant: Combatant) -> None:
        key = combatant.id
        combatants = tuple(combatant if c.sheet.id == key else c for c in self.fight.combatants)
        self.fight = replace(self.fight, combatants=combatants)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def note(self, topic: Topic, who: str = "", label: str = "", value: int = 0) -> None:
        self.tell(Noted(topic, who, label, value))

    def serial(self) -> int:
        self.fight = replace(self.fight, serial=self.fight.serial + 1)
        return self.fight.serial

    def push(self, item: Attack | Check) -> None:
        self.fight = replace(self.fight, pending=(item, *self.fight.pending))

    def pop(self) -> None:
        self.fight = replace(self.fight, pending=self.fight.pending[1:])

    def minor(self, beside: Minor | None = None) -> Minor:
        decks, card = draw_minor(self.fight.decks, self.rules.custom, self.luck, beside)
        self.fight = replace(self.fight, decks=decks)
        return card

    def majors(self, count: int) -> tuple[Major, ...]:
        decks, cards = draw_majors(self.fight.decks, self.rules.custom, self.luck, count)
        self.fight = replace(self.fight, decks=decks)
        return cards

    def begin_effect(self, who: str, effect: Effect, *, by_hand: bool = False) -> None:
        combatant = self.get(who)
        self.put(replace(combatant, effects=(*combatant.effects, effect)))
        self.tell(EffectChanged(combatant.name, effect, began=True, by_hand=by_hand))

    def end_effect(self, who: str, effect: Effect, *, by_hand: bool = False) -> None:
        combatant = self.get(who)
        if effect not in combatant.effects:
            raise RefusedError(Refusal.OUT_OF_TURN)
        effects = list(combatant.effects)
        effects.remove(effect)
        self.put(replace(combatant, effects=tuple(effects)))
        self.tell(EffectChanged(combatant.name, effect, began=False, by_hand=by_hand))


@singledispatch
def handle(command: Command, turn: Turn) -> None:
    raise NotImplementedError(command)
