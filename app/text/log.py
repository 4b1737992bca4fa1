"""A fight's log as sentences: one for each attack, with its cards and sums under it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from app.i18n import _
from app.model.history import Entry
from app.text import labels, narration
from core.decks import Custom
from core.events import Drew, Event, Fumbled, Noted, Reason, Tested, Topic, Wounded, leading
from core.outcomes import Purpose

_OF_DAMAGE = (Reason.DAMAGE, Reason.CHOSEN)


class Passage(NamedTuple):
    """One entry, or the few that make up an attack."""

    number: int
    """Of the last of them."""
    entry: Entry
    """That entry, with the events of them all."""


def passages(entries: Iterable[tuple[int, Entry]]) -> list[Passage]:
    """From entries in the order of play."""
    found: list[Passage] = []
    for number, entry in entries:
        if found and _continues(found[-1].entry, entry):
            events = found.pop().entry.events + entry.events
            found.append(Passage(number, Entry(entry.round, events, entry.undone, entry.corrected)))
        else:
            found.append(Passage(number, entry))
    return found


def _continues(earlier: Entry, later: Entry) -> bool:
    first, then = next(iter(earlier.events), None), next(iter(later.events), None)
    if not isinstance(first, Tested) or first.purpose is not Purpose.ATTACK:
        return False
    if earlier.undone != later.undone or any(isinstance(e, Wounded) for e in earlier.events):
        return False
    match then:
        case Drew(reason=reason, who=who):
            return reason in _OF_DAMAGE and who == first.who
        case Fumbled(who=who) | Wounded(attacker=who, corrects=None):
            return who == first.who
    return False


def sentence(entry: Entry) -> str:
    wounded = any(isinstance(event, Wounded) for event in entry.events)

    def told_by_the_wound(event: Event) -> bool:
        hit = isinstance(event, Tested) and event.purpose is Purpose.ATTACK and event.outcome.passed
        return wounded and (hit or (isinstance(event, Drew) and event.reason in _OF_DAMAGE))

    def is_heading(event: Event) -> bool:
        return (
            isinstance(event, Noted)
            and event.topic is Topic.ROUND
            and event is not leading(entry.events)
        )

    told = (e for e in entry.events if not (told_by_the_wound(e) or is_heading(e)))
    flag = _("[annullato]") if entry.undone else _("[corretto]") if entry.corrected else ""
    return " ".join([flag, *(f"{narration.line(event)}." for event in told)]).lstrip()


def workings(entry: Entry) -> str:
    return " ".join(f"{text}." for event in entry.events for text in _workings(event) if text)


def _workings(event: Event) -> Iterator[str]:
    match event:
        case Tested(card=card) if card:
            text = _("Esce {card}, contro {sum}")
            yield text.format(card=labels.card(card), sum=narration.target_sum(event.terms))
        case Fumbled():
            yield _("Poi esce {card}").format(card=labels.card(event.card))
        case Drew(reason=Reason.DAMAGE, majors=(one, other)):
            yield _("A scelta tra {one} e {other}").format(
                one=labels.card(one), other=labels.card(other)
            )
        case Wounded() if damage := narration.damage_sum(event.damage):
            yield _("Danno: {sum}").format(sum=damage)


def custom_line(custom: Custom) -> str:
    return _("Mazzi: {custom}.").format(custom=labels.custom(custom).lower())


def as_text(title: str, custom: Custom, entries: Iterable[tuple[int, Entry]]) -> str:
    lines, current = [title, custom_line(custom)], None
    for _number, entry in passages(entries):
        if entry.round != current:
            current = entry.round
            lines += ["", labels.round_number(current)]
        lines += [sentence(entry), *([f"    {text}"] if (text := workings(entry)) else [])]
    return "\n".join(lines) + "\n"
