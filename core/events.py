"""What happened, told in full: an event carries names, so it outlives those who leave."""

from dataclasses import dataclass
from enum import StrEnum

from core.cards import Major, Minor
from core.damage import Blow, Damage
from core.effects import Effect
from core.fumbles import Fumble
from core.outcomes import Outcome, Purpose
from core.sheet import Health, Kind, Part, State
from core.terms import Term


@dataclass(frozen=True, slots=True)
class Tested:
    who: str
    purpose: Purpose
    terms: tuple[Term, ...]
    outcome: Outcome
    card: Minor | None = None
    """`None` when the outcome was declared."""
    weapon: str = ""
    who_id: str | None = None
    victim: str = ""
    victim_id: str | None = None


@dataclass(frozen=True, slots=True)
class Fumbled:
    who: str
    card: Minor
    fumble: Fumble


class Reason(StrEnum):
    PLAIN = "plain"
    DESTINO = "destino"
    DAMAGE = "damage"
    CHOSEN = "chosen"
    """A row of the damage table, picked with no draw."""


@dataclass(frozen=True, slots=True)
class Drew:
    reason: Reason
    who: str = ""
    majors: tuple[Major, ...] = ()
    minor: Minor | None = None


@dataclass(frozen=True, slots=True)
class Wounded:
    serial: int
    """Tells this wound from the others of its fight."""
    damage: Damage
    victim_id: str | None = None
    """`None` on a phone, whose owner hits someone that only the Cartomante tracks."""
    victim: str = ""
    kind: Kind | None = None
    attacker: str = ""
    blow: Blow | None = None
    pv: int | None = None
    paralyses: bool = False
    corrects: int | None = None
    """The serial of the wound that this one replaces."""
    attacker_id: str | None = None
    """Set only if the attacker chose this victim, and so remembers it."""
    at: int = 0
    """Its time in `core.past`, or 0 if it was dealt before any was kept."""
    stray: bool = False
    """It comes of a fumble: on the attacker if halved, and otherwise on a companion."""


@dataclass(frozen=True, slots=True)
class Healed:
    who: str
    amount: int
    pv: int | None = None
    part: Part | None = None
    correction: bool = False
    """Not a cure: a wound was taken back."""


@dataclass(frozen=True, slots=True)
class Revised:
    """What a correction did to someone."""

    who: str
    before: Health
    after: Health
    max_pv: int | None = None


@dataclass(frozen=True, slots=True)
class StateChanged:
    who: str
    state: State


class Omission(StrEnum):
    ACTION = "action"
    REST_OF_ROUND = "rest_of_round"
    ATTACK = "attack"
    """What was left of it."""
    FAINTING_TEST = "fainting_test"
    TEST = "test"


@dataclass(frozen=True, slots=True)
class Skipped:
    """The fight moved on with no card."""

    who: str
    what: Omission
    deed: str = ""
    """A `DeedKind`, if the action had a name."""


@dataclass(frozen=True, slots=True)
class EffectChanged:
    who: str
    """Empty for a modifier of the scene."""
    effect: Effect
    began: bool
    by_hand: bool = False


class Topic(StrEnum):
    ROUND = "round"
    RESTARTED = "restarted"
    JOINED = "joined"
    LEFT = "left"
    EDITED = "edited"
    REFRESHED = "refreshed"
    ACTIONS = "actions"
    PASSED = "passed"
    PICKED_UP = "picked_up"
    RELOADED = "reloaded"
    REPEATED = "repeated"
    ACTS_NOW = "acts_now"
    WINS_TIES = "wins_ties"
    LOSES_TIES = "loses_ties"
    ABANDONED = "abandoned"
    SEVERED = "severed"
    REATTACHED = "reattached"
    PARALYSED = "paralysed"
    MOBILE = "mobile"
    RESHUFFLED = "reshuffled"
    UNDONE = "undone"
    REDONE = "redone"


@dataclass(frozen=True, slots=True)
class Noted:
    topic: Topic
    who: str = ""
    label: str = ""
    value: int = 0


Result = Tested | Fumbled | Drew | Wounded | Healed | Revised | StateChanged | Skipped
"""The events that stay on screen."""
Event = Result | EffectChanged | Noted


def _revealed(event: Event) -> tuple[Minor | Major, ...]:
    match event:
        case Tested(card=Minor() as card) | Fumbled(card=card) | Drew(minor=Minor() as card):
            return (card,)
        case Drew():
            return event.majors
        case Wounded(blow=blow) if blow and blow.major is not None:
            return (blow.major,)
    return ()


def face_up(events: tuple[Event, ...]) -> tuple[Minor | Major, ...]:
    """The cards that these events leave on the table."""
    return next((found for event in reversed(events) if (found := _revealed(event))), ())


def leading(events: tuple[Event, ...]) -> Event:
    """The event that a command was given for. What it skipped on the way comes before."""
    return next((event for event in events if not isinstance(event, Skipped)), events[0])
