"""Everything that can be done to a fight, each as a small value."""

from dataclasses import dataclass

from core.cards import Major, Minor
from core.effects import Effect, EffectKind, Lasting, Scope
from core.fight import Deed, Habit, SceneModifier, Side
from core.sheet import Character, DamageType, Kind, Part, State
from core.terms import ACTIONS_TERM, Term


@dataclass(frozen=True, slots=True)
class Command:
    pass


@dataclass(frozen=True, slots=True)
class Answer(Command):
    """Gives the fight what it is waiting for, and so carries an action on."""


# The action at hand


@dataclass(frozen=True, slots=True)
class Draw(Answer):
    """Draw the card that the fight is waiting for."""


@dataclass(frozen=True, slots=True)
class EnterMinor(Answer):
    card: Minor


@dataclass(frozen=True, slots=True)
class EnterMajor(Answer):
    """A real Major, one of the Asso's two, or (`chosen`) a row picked with no draw."""

    card: Major
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Declare(Answer):
    """Settle the test at hand with no card."""

    passed: bool


@dataclass(frozen=True, slots=True)
class ChooseAsso(Answer):
    bonus: bool
    """One Major and +1 damage, rather than two Majors."""
    draw: bool = True


@dataclass(frozen=True, slots=True)
class ChoosePart(Answer):
    part: Part


@dataclass(frozen=True, slots=True)
class ChooseBase(Answer):
    base: int


@dataclass(frozen=True, slots=True)
class ChooseBehind(Answer):
    behind: bool


@dataclass(frozen=True, slots=True)
class Aim(Command):
    victim: str
    who: str | None = None
    """Whose victim it is, if not that of the action at hand."""


@dataclass(frozen=True, slots=True)
class Wield(Command):
    who: str
    weapon: str
    """Its id."""


@dataclass(frozen=True, slots=True)
class Reload(Command):
    who: str
    weapon: str


@dataclass(frozen=True, slots=True)
class SetHabit(Command):
    who: str
    habit: Habit


@dataclass(frozen=True, slots=True)
class SetDifficulty(Command):
    """For that combatant's next attack."""

    who: str
    difficulty: int


@dataclass(frozen=True, slots=True)
class Waive(Command):
    """Leave a term out of the test at hand, or put it back."""

    waived: bool
    term: Term = ACTIONS_TERM


@dataclass(frozen=True, slots=True)
class SetPrey(Command):
    kind: Kind | None


@dataclass(frozen=True, slots=True)
class StartCheck(Command):
    who: str
    characteristic: str
    skill: str = ""
    draw: bool = True
    difficulty: int = 0
    waived: tuple[Term, ...] = ()


# Rounds


@dataclass(frozen=True, slots=True)
class Advance(Command):
    """Move on: drop what is half done, or else spend an action, or else start a round."""


@dataclass(frozen=True, slots=True)
class PickUp(Command):
    pass


@dataclass(frozen=True, slots=True)
class NewRound(Command):
    pass


@dataclass(frozen=True, slots=True)
class Restart(Command):
    """Begin again from round 1, with the wounds and whatever else outlasts a fight."""


@dataclass(frozen=True, slots=True)
class SetActions(Command):
    """Once a round is over, this starts the next one and declares for it."""

    who: str
    actions: int


@dataclass(frozen=True, slots=True)
class NameAction(Command):
    who: str
    number: int
    deed: Deed


@dataclass(frozen=True, slots=True)
class ActNow(Command):
    who: str


@dataclass(frozen=True, slots=True)
class SettleTies(Command):
    who: str
    wins: bool


@dataclass(frozen=True, slots=True)
class AddModifier(Command):
    who: str
    value: int
    label: str = ""
    lasting: Lasting = Lasting.UNTIL_REMOVED
    scope: Scope = Scope.ATTACKS


@dataclass(frozen=True, slots=True)
class AddSceneModifier(Command):
    """With no `side`, on everyone. It ends with the fight at the latest."""

    side: Side | None
    value: int
    label: str = ""
    lasting: Lasting = Lasting.UNTIL_REMOVED
    scope: Scope = Scope.ATTACKS


@dataclass(frozen=True, slots=True)
class RemoveSceneModifier(Command):
    modifier: SceneModifier


@dataclass(frozen=True, slots=True)
class GiveEffect(Command):
    """One of those that fumbles give. On a weapon, it is the one in hand."""

    who: str
    kind: EffectKind


@dataclass(frozen=True, slots=True)
class RemoveEffect(Command):
    who: str
    effect: Effect


# Wounds


@dataclass(frozen=True, slots=True)
class Harm(Command):
    who: str
    amount: int
    part: Part | None = None


@dataclass(frozen=True, slots=True)
class Heal(Command):
    who: str
    amount: int
    part: Part | None = None


@dataclass(frozen=True, slots=True)
class Locate(Command):
    """Damage with a location but no test, such as fire spreading."""

    who: str
    damage_type: DamageType
    damage_class: int = 0
    draw: bool = True


@dataclass(frozen=True, slots=True)
class SetState(Command):
    who: str
    state: State


@dataclass(frozen=True, slots=True)
class SetParalysed(Command):
    who: str
    paralysed: bool


@dataclass(frozen=True, slots=True)
class Sever(Command):
    who: str
    part: Part
    severed: bool = True


@dataclass(frozen=True, slots=True)
class Correct(Command):
    """Replace a wound, however old, keeping all that came after it as it happened."""

    serial: int
    victim: str | None = None
    major: Major | None = None
    part: Part | None = None
    amount: int | None = None


@dataclass(frozen=True, slots=True)
class HitAlso(Command):
    """The blow of an earlier wound lands on someone else too."""

    serial: int
    victim: str


# Who is in the fight


@dataclass(frozen=True, slots=True)
class Join(Command):
    """Bring in characters who keep their identity."""

    sheets: tuple[Character, ...]
    side: Side = Side.PARTY


@dataclass(frozen=True, slots=True)
class Spawn(Command):
    """Bring in numbered copies of a sheet."""

    sheet: Character
    count: int = 1
    side: Side = Side.ENEMY


@dataclass(frozen=True, slots=True)
class Leave(Command):
    who: str


@dataclass(frozen=True, slots=True)
class Edit(Command):
    sheet: Character


@dataclass(frozen=True, slots=True)
class SetSide(Command):
    who: str
    side: Side


@dataclass(frozen=True, slots=True)
class Refresh(Command):
    """Take away all wounds and effects."""

    who: tuple[str, ...]


# Cards outside an attack


@dataclass(frozen=True, slots=True)
class PlainMinor(Command):
    card: Minor | None = None


@dataclass(frozen=True, slots=True)
class PlainMajor(Command):
    card: Major | None = None


@dataclass(frozen=True, slots=True)
class DrawDestino(Command):
    who: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class EnterDestino(Command):
    """Add a real card to a hand, or start a new hand with it when the last is full."""

    who: str
    card: Major


@dataclass(frozen=True, slots=True)
class SetHandSize(Command):
    """For this hand only. One that has been dealt loses its last cards, or (`draw`) gains some."""

    who: str
    size: int
    draw: bool = True


@dataclass(frozen=True, slots=True)
class Reshuffle(Command):
    pass
