"""Sending and receiving. A received thing is merged field by field with the one that is here."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from app.game import imports
from app.game.game import Game
from app.model.exchange import Decision, Lineage, Shareable, Stamps, Versions
from app.model.library import Item, ItemKind, Party
from app.storage.saved import Saved
from app.transfer.codes import Carried, Parcel
from app.transfer.fields import Fields, differing, fields_of, tidied, with_fields
from app.transfer.versions import WITHHELD, bounded, joined, reconciled, stamped, supersedes
from core.sheet import Character


@dataclass(frozen=True, slots=True)
class Question:
    """Both devices changed this field, and to different values."""

    item: Item
    name: str
    mine: Shareable
    theirs: Shareable

    def decision(self, *, take: bool) -> Decision:
        shown = zlib.crc32(repr(fields_of(self.mine).get(self.name)).encode())
        return Decision(self.item, self.name, shown, take)


@dataclass(slots=True)
class Merge:
    """What receiving one thing comes to."""

    item: Item
    before: Shareable | None
    received: Shareable
    after: Shareable
    lineage: Lineage
    asked: list[Question] = field(default_factory=list)
    unanswered: list[Question] = field(default_factory=list)


def _travelling(saved: Saved, item: Item) -> list[Item]:
    """A party takes its characters along."""
    thing = saved.shareable(item)
    members = saved.members(thing) if isinstance(thing, Party) else []
    return [*(Item(ItemKind.CHARACTER, sheet.id) for sheet in members), item]


def _here(saved: Saved, item: Item) -> tuple[Shareable | None, int]:
    """What this device has of an item, and the time of its last wound."""
    thing = saved.shareable(item)
    if item.kind is not ItemKind.CHARACTER:
        return thing, 0
    fight_id, sheet = ("", thing) if thing else saved.left_in_a_fight(item.id) or ("", None)
    return sheet, saved.last_wound(fight_id, item.id) if sheet else 0


def stamp(game: Game, item: Item) -> None:
    """Save the versions with which an item is about to be sent."""
    for each in _travelling(game.saved, item):
        thing, last_wound = _here(game.saved, each)
        if thing:
            imports.remember(game, each, stamped(game.saved.lineage(each), thing, last_wound))


def parcel_of(saved: Saved, item: Item, *, from_cartomante: bool = False) -> Parcel | None:
    """The item as it was last stamped.

    No code has the Cartomante's notes. A party's is for everyone, so it has nobody's notes.
    """
    things = []
    for each in _travelling(saved, item):
        lineage = saved.lineage(each)
        if lineage is None or lineage.base is None or not saved.exists(each):
            return None
        thing, versions = lineage.base, lineage.versions
        if isinstance(thing, Character):
            thing = replace(thing, private_notes="")
            if each != item:
                thing = replace(thing, notes="")
                versions = replace(versions, own=versions.own | {"notes": WITHHELD})
        things.append(Carried(thing, versions))
    return Parcel(tuple(things), from_cartomante)


def merges(saved: Saved, parcel: Parcel, decisions: Sequence[Decision] = ()) -> list[Merge]:
    """Changes nothing."""
    return [_merge(saved, carried, decisions) for carried in parcel.things]


def _merge(saved: Saved, carried: Carried, decisions: Sequence[Decision]) -> Merge:
    item, theirs = carried.item, with_fields(carried.thing, fields_of(carried.thing))
    their_versions = carried.versions or stamped(None, theirs).versions
    mine, last_wound = _here(saved, item)
    if mine is None:
        return Merge(item, None, theirs, theirs, Lineage(their_versions, theirs))
    lineage = stamped(saved.lineage(item), mine, last_wound)
    merge = Merge(item, mine, theirs, mine, lineage)
    my_fields, their_fields = fields_of(mine), fields_of(theirs)
    values: Fields = {}
    own: dict[str, Stamps] = {}
    refused = dict(lineage.refused)
    for name in {**my_fields, **their_fields, **lineage.versions.own, **their_versions.own}:
        my_stamps, their_stamps = lineage.versions.of(name), their_versions.of(name)
        values[name], own[name] = my_fields.get(name), my_stamps
        value: Any = their_fields.get(name)
        if value == values[name]:
            own[name] = reconciled(my_stamps, their_stamps)
        elif supersedes(my_stamps, their_stamps) or refused.get(name) == their_stamps[-1]:
            continue
        elif supersedes(their_stamps, my_stamps) or _taken(merge, name, decisions):
            values[name], own[name] = value, joined(their_stamps, my_stamps)
        else:
            # The refused stamp stays out of this value's own, so it cannot overwrite the other.
            refused[name] = their_stamps[-1]
    merged = with_fields(mine, values)
    common = reconciled(lineage.versions.common, their_versions.common)
    merge.after = tidied(merged)
    merge.lineage = Lineage(bounded(Versions(common, own)), merged, refused=refused)
    return merge


def _taken(merge: Merge, name: str, decisions: Sequence[Decision]) -> bool:
    question = Question(merge.item, name, merge.after, merge.received)
    merge.asked.append(question)
    take, keep = (question.decision(take=each) in decisions for each in (True, False))
    if not (take or keep):
        merge.unanswered.append(question)
    return take


def receive(game: Game, outcome: Sequence[Merge]) -> None:
    """One step. Raises `InputError` if the two sides together pass a limit."""
    if any(merge.unanswered for merge in outcome):
        raise LookupError("a question has no answer")
    with game.transaction():
        for merge in outcome:
            news = merge.before is None or differing(merge.before, merge.after)
            if news or not game.saved.exists(merge.item):
                imports.adopt(game, merge.after)
            last_wound = _here(game.saved, merge.item)[1]
            imports.remember(game, merge.item, replace(merge.lineage, last_wound=last_wound))
