"""The working state of one command."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import singledispatch

from core.cards import Major, Minor
from core.commands import Command
from core.decks import Luck, draw_majors, draw_minor
from core.effects import Effect
from core.events import EffectChanged, Event, Noted, Topic
from core.fight import Attack, Check, Combatant, Fight, HouseRules, Intent
from core.past import Past


class Refusal(StrEnum):
    OUT_OF_TURN = "out_of_turn"
    NO_VICTIM = "no_victim"
    NOBODY = "nobody"
    OUT_OF_RANGE = "out_of_range"
    CROWDED = "crowded"
    CORRECTED = "corrected"


class RefusedError(Exception):
    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


def within(value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise RefusedError(Refusal.OUT_OF_RANGE)
    return value


@dataclass(slots=True)
class Transition:
    fight: Fight
    rules: HouseRules
    luck: Luck
    past: Past
    events: list[Event] = field(default_factory=list)
    shows: bool = True
    """Whether this command's results take the place of those on screen."""

    def get(self, combatant_id: str | None) -> Combatant:
        combatant = self.fight.find(combatant_id)
        if combatant is None:
            raise RefusedError(Refusal.NOBODY)
        return combatant

    def anyone(self, combatant_id: str) -> Combatant:
        """Like `get`, but also of those who have left."""
        return self.fight.remembered(combatant_id) or self.get(combatant_id)

    def put(self, combatant: Combatant) -> None:
        def among(group: tuple[Combatant, ...]) -> tuple[Combatant, ...]:
            return tuple(combatant if c.sheet.id == key else c for c in group)

        key, fight = combatant.id, self.fight
        self.fight = replace(fight, combatants=among(fight.combatants), away=among(fight.away))

    def intend(self, who: Combatant, intent: Intent) -> None:
        self.put(replace(who, intent=intent))

    def clear_results(self) -> None:
        self.fight = replace(self.fight, last_results=())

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

    def update(self, front: Attack | Check) -> None:
        self.pop()
        self.push(front)

    def minor(self, beside: Minor | None = None) -> Minor:
        decks, card = draw_minor(self.fight.decks, self.rules.custom, self.luck, beside)
        self.fight = replace(self.fight, decks=decks)
        return card

    def majors(self, count: int, beside: Sequence[Major] = ()) -> tuple[Major, ...]:
        decks, cards = draw_majors(self.fight.decks, self.rules.custom, self.luck, count, beside)
        self.fight = replace(self.fight, decks=decks)
        return cards

    def begin_effect(self, who: str, effect: Effect, *, by_hand: bool = False) -> None:
        combatant = self.get(who)
        sheet = combatant.sheet
        if effect.outlasts_the_fight:
            effect = replace(effect, first=1)
            self.put(replace(combatant, sheet=replace(sheet, lasting=(*sheet.lasting, effect))))
        else:
            self.put(replace(combatant, passing=(*combatant.passing, effect)))
        self.tell(EffectChanged(combatant.name, effect, began=True, by_hand=by_hand))

    def end_effect(self, who: str, effect: Effect, *, by_hand: bool = False) -> None:
        combatant = self.get(who)
        sheet = combatant.sheet
        if effect in combatant.passing:
            self.put(replace(combatant, passing=_without(combatant.passing, effect)))
        elif effect in sheet.lasting:
            lasting = _without(sheet.lasting, effect)
            self.put(replace(combatant, sheet=replace(sheet, lasting=lasting)))
        else:
            raise RefusedError(Refusal.OUT_OF_TURN)
        self.tell(EffectChanged(combatant.name, effect, began=False, by_hand=by_hand))


def _without(effects: tuple[Effect, ...], effect: Effect) -> tuple[Effect, ...]:
    index = effects.index(effect)
    return effects[:index] + effects[index + 1 :]


@singledispatch
def handle(command: Command, change: Transition) -> None:
    raise NotImplementedError(command)
