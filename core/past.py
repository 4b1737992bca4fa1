"""What happened to each body, in order, so that a wound can be corrected however old it is."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from core import life
from core.events import Wounded
from core.happenings import Cure, FaintingTest, Happening, Hit, Physique, Reset, Ruling
from core.sheet import Character, Health, Kind, State

BEGINNING = -(2**52)
"""Earlier than any episode."""
_PRESUMED = 3
"""The most episodes that are presumed for a wound with no record."""


@dataclass(frozen=True, slots=True)
class Episode:
    """A happening with the body as it was just before, so a replay can start from any of them."""

    at: int
    physique: Physique
    health: Health
    happening: Happening


class Past(Protocol):
    """Kept outside the fight, since it outlives fights and grows without end."""

    def tick(self) -> int:
        """A time later than every other, from 1."""

    def wounds(self) -> Iterable[Wounded]:
        """Those of this fight, newest first."""

    def add(self, body: str, episode: Episode) -> None: ...

    def since(self, body: str, at: int) -> list[Episode]:
        """The episodes from that time on, oldest first."""

    def forget(self, body: str, at: int) -> None:
        """Drop the episodes from that time on."""


def befall(past: Past, sheet: Character, happening: Happening, at: int | None = None) -> Character:
    """The one way in which health changes. It happens now, unless `at` says when."""
    at = past.tick() if at is None else at
    past.add(sheet.id, Episode(at, Physique.of(sheet), sheet.health, happening))
    return life.after(sheet, happening, at)


def edited(past: Past, old: Character, new: Character) -> Character:
    """An edited sheet keeps the wounds and effects that it has now."""
    if Physique.of(new) != Physique.of(old):
        old = befall(past, old, Physique.of(new))
    lasting = life.on_present_weapons(old.lasting, new)
    fired = tuple(count for count in old.fired if new.arm(count.name))
    return replace(new, health=old.health, lasting=lasting, fired=fired)


def refreshed(past: Past, sheet: Character) -> Character:
    return life.refreshed(befall(past, sheet, Reset(Health())))


def revised(past: Past, sheet: Character, at: int, hit: Hit | None) -> Character:
    """The sheet as it would be, had it taken `hit` (or no wound) at that time."""
    later = past.since(sheet.id, at)
    past.forget(sheet.id, at)
    body = _before(sheet, later)
    if hit:
        body = befall(past, body, hit, at)
    for episode in later:
        if episode.at != at:
            body = befall(past, body, episode.happening, episode.at)
    return life.after(sheet, Reset(body.health), at)


def kind_at(past: Past, sheet: Character, at: int) -> Kind:
    """A soldier hit in the first round may be a Morto by now."""
    return _before(sheet, past.since(sheet.id, at)).kind


def date(past: Past, wound: Wounded, victim: Character | None, others: Sequence[str]) -> int:
    """When a wound was dealt. One from before any record is put at the start of the record.

    `others` are the bodies to which it may move.
    """
    if wound.at:
        return wound.at
    known = past.since(victim.id, BEGINNING) if victim else []
    firsts = (e.at for body in others for e in past.since(body, BEGINNING)[:1])
    at = min([0, *firsts, *(e.at for e in known[:1])]) - _PRESUMED
    if victim:
        _presume(past, victim, known, wound, at)
    return at


def _presume(past: Past, sheet: Character, known: list[Episode], wound: Wounded, at: int) -> None:
    """Record the simplest past that leads from this wound to what is known."""
    then = _before(sheet, known)
    amount, part, state = wound.damage.amount, wound.damage.part, then.health.state
    without = life.damaged(then, -amount, part)
    felled = life.is_killed if state is State.DEAD else life.is_down
    its_doing = felled(then) and not felled(without)
    ruling = Ruling(State.ACTIVE if its_doing else None, False if wound.paralyses else None)
    start = life.after(without, ruling, at)
    happenings: list[tuple[int, Happening]] = [(at, Hit(amount, part, wound.paralyses))]
    if life.is_down(then) and state is not State.DEAD and not then.health.owed:
        happenings.append((at + 1, FaintingTest(at, state is State.ACTIVE)))
    if amount > then.health.lost:
        happenings.append((at + 2, Cure(amount - then.health.lost, part)))
    past.forget(sheet.id, BEGINNING)
    for time, happening in happenings:
        start = befall(past, start, happening, time)
    for episode in known:
        past.add(sheet.id, episode)


def _before(sheet: Character, episodes: list[Episode]) -> Character:
    if not episodes:
        return sheet
    return replace(life.after(sheet, episodes[0].physique, 0), health=episodes[0].health)
