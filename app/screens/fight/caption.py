"""What the latest results come to, as lines that give way when room is short."""

from enum import Enum, IntEnum
from typing import NamedTuple

from app.i18n import _
from app.text import labels, narration
from app.ui.glyphs import Icon
from core.damage import may_take_morto_bonus
from core.events import (
    Drew,
    Fumbled,
    Healed,
    Omission,
    Result,
    Revised,
    Skipped,
    StateChanged,
    Tested,
    Wounded,
    face_up,
)
from core.outcomes import Outcome
from core.sheet import State

STATE_ICONS = {
    State.ACTIVE: Icon.HEART,
    State.FAINTED: Icon.FAINT,
    State.DEAD: Icon.SKULL,
    State.DESTROYED: Icon.SKULL,
}


class Mood(Enum):
    PLAIN = "plain"
    HIT = "hit"
    CRITICAL = "critical"
    FUMBLE = "fumble"
    FATAL = "fatal"


class Weight(IntEnum):
    """The lightest lines are the first to be left out."""

    ASIDE = 0
    SUM = 1
    FACT = 2
    LEAD = 3
    HEADLINE = 4


class Line(NamedTuple):
    weight: Weight
    text: str


class Caption(NamedTuple):
    icon: str
    lines: tuple[Line, ...]
    mood: Mood = Mood.PLAIN


def _caption(icon: str, mood: Mood, *lines: tuple[Weight, str]) -> Caption:
    return Caption(icon, tuple(Line(*line) for line in lines if line[1]), mood)


def caption(shown: tuple[Result, ...]) -> Caption:
    """The latest result, keeping in sight the wound or the test that led to it."""
    if not shown:
        return _caption(Icon.CARDS, Mood.PLAIN, (Weight.FACT, _("La carta pescata apparirà qui.")))
    outcomes = [event for event in shown if not isinstance(event, Revised | StateChanged)]
    last = outcomes[-1] if outcomes else shown[-1]
    after = shown[shown.index(last) + 1 :]
    tests = [event for event in shown if isinstance(event, Tested)]
    match last:
        case Wounded():
            said = _wound(last, tests[0] if tests else None)
        case Tested():
            said = _test(last, [event for event in shown if isinstance(event, Wounded)])
        case Skipped():
            skipped = (
                (Weight.SUM if e.what is Omission.REST_OF_ROUND else Weight.LEAD, narration.line(e))
                for e in shown
                if isinstance(e, Skipped)
            )
            said = _caption(Icon.NEXT, Mood.PLAIN, *skipped)
        case _:
            said = _other(last)
    consequences = tuple(Line(Weight.LEAD, narration.line(event)) for event in after)
    fell = [event.state for event in (last, *after) if isinstance(event, StateChanged)]
    mood = Mood.FATAL if fell and fell[-1] in (State.DEAD, State.DESTROYED) else said.mood
    first = tuple(line for line in said.lines if line.weight >= Weight.FACT)
    return Caption(said.icon, first + consequences + said.lines[len(first) :], mood)


def _test(test: Tested, wounds: list[Wounded]) -> Caption:
    icon, mood = {
        Outcome.CRITICAL: (Icon.CRITICAL, Mood.CRITICAL),
        Outcome.FUMBLE: (Icon.FUMBLE, Mood.FUMBLE),
    }.get(test.outcome, (Icon.HIT, Mood.HIT) if test.outcome.passed else (Icon.MISS, Mood.PLAIN))
    aside = {
        Outcome.SUCCESS_BUT: _("Il Cartomante può aggiungere un guaio."),
        Outcome.FAILURE_BUT: _("Il Cartomante può aggiungere un vantaggio."),
    }.get(test.outcome, "")
    who = narration.joined(test.who, test.weapon or narration.purpose(test.purpose))
    if test.victim:
        who = _("{who} attacca {victim}").format(who=test.who, victim=test.victim)
    return _caption(
        icon,
        mood,
        (Weight.LEAD, who),
        (Weight.HEADLINE, narration.verdict(test)),
        (Weight.LEAD, narration.against(test)),
        (Weight.SUM, narration.target_sum(test.terms)),
        *((Weight.ASIDE, narration.line(wound)) for wound in wounds),
        (Weight.ASIDE, aside),
    )


def _wound(wound: Wounded, test: Tested | None) -> Caption:
    blow, unknown = wound.blow, wound.victim_id is None and wound.kind is None and not wound.stray
    bonus_to_come = unknown and blow and may_take_morto_bonus(blow.weapon, blow.major)
    left = "" if wound.pv is None else _("resta a {pv}").format(pv=labels.pv(wound.pv))
    critical = test is not None and test.outcome is Outcome.CRITICAL
    drawn = narration.joined(narration.verdict(test), narration.against(test)) if test else ""
    return _caption(
        Icon.WOUND,
        Mood.FUMBLE if wound.stray else Mood.CRITICAL if critical else Mood.HIT,
        (Weight.LEAD, narration.who_hit_whom(wound, wound.attacker)),
        (Weight.HEADLINE, narration.damage_amount(wound.damage.amount)),
        (Weight.FACT, narration.joined(narration.where(wound), left)),
        (Weight.FACT, _("Colonna lesa: paralisi.") if wound.paralyses else ""),
        (Weight.SUM, narration.damage_sum(wound.damage)),
        (Weight.SUM, _("Prima del bonus del Morto.") if bonus_to_come else ""),
        (Weight.ASIDE, drawn),
    )


def _other(event: Fumbled | Drew | Healed | Revised | StateChanged) -> Caption:
    match event:
        case Fumbled():
            lines = ((Weight.HEADLINE, _("Maldestro!")), (Weight.LEAD, labels.fumble(event.fumble)))
            return _caption(Icon.FUMBLE, Mood.FUMBLE, (Weight.FACT, event.who), *lines)
        case Drew():
            names = ", ".join(map(labels.card, face_up((event,))))
            return _caption(
                Icon.CARDS, Mood.PLAIN, (Weight.FACT, event.who), (Weight.HEADLINE, names)
            )
        case StateChanged():
            lines = ((Weight.LEAD, event.who), (Weight.HEADLINE, labels.state(event.state)))
            return _caption(STATE_ICONS[event.state], Mood.PLAIN, *lines)
    return _caption(Icon.HEAL, Mood.PLAIN, (Weight.LEAD, narration.line(event)))
