"""Sending and receiving characters, so that a stale copy never replaces a newer one unasked."""

import secrets
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import StrEnum

from app.data import codec
from app.data.model import Lineage
from app.data.records import Records
from app.data.shelves import CHARACTERS, LINEAGES, PARTIES, RULES
from app.data.validity import MAX_VERSIONS
from app.transfer.codes import Carried, Parcel
from core import life
from core.sheet import Character


class Standing(StrEnum):
    """How a received character relates to the one on this device."""

    NEW = "new"
    SAME = "same"
    NEWER = "newer"
    OLDER = "older"
    DIVERGED = "diverged"


class Choice(StrEnum):
    MINE = "mine"
    THEIRS = "theirs"
    THEIR_WOUNDS = "their_wounds"


def _fingerprint(sheet: Character) -> int:
    return zlib.crc32(codec.dumps(sheet).encode())


def stamp(records: Records, sheets: Iterable[Character]) -> None:
    """Give a new version to each sheet that has changed since it last travelled."""
    for sheet in sheets:
        lineage = records.get(LINEAGES, sheet.id)
        if lineage is None or lineage.fingerprint != _fingerprint(sheet):
            versions = (*(lineage or Lineage()).versions, secrets.token_hex(3))
            records.put(LINEAGES, sheet.id, Lineage(versions[-MAX_VERSIONS:], _fingerprint(sheet)))


def carried(records: Records, sheets: list[Character]) -> tuple[Carried, ...]:
    stamp(records, sheets)
    return tuple(Carried(s, (records.get(LINEAGES, s.id) or Lineage()).versions) for s in sheets)


def standing(records: Records, received: Carried) -> Standing:
    mine = records.get(CHARACTERS, received.sheet.id)
    if mine is None:
        return Standing.NEW
    if mine == received.sheet:
        return Standing.SAME
    lineage = records.get(LINEAGES, mine.id) or Lineage()
    if received.versions[-1] in lineage.versions:
        return Standing.OLDER
    unchanged = bool(lineage.versions) and lineage.fingerprint == _fingerprint(mine)
    if unchanged and lineage.versions[-1] in received.versions:
        return Standing.NEWER
    return Standing.DIVERGED


def questions(records: Records, parcel: Parcel) -> list[Carried]:
    """The characters that cannot be taken without asking."""
    doubtful = (Standing.OLDER, Standing.DIVERGED)
    return [c for c in parcel.characters if standing(records, c) in doubtful]


def receive(records: Records, parcel: Parcel, choices: Mapping[str, Choice]) -> None:
    """`choices` answers `questions`, by character id."""
    if any(asked.sheet.id not in choices for asked in questions(records, parcel)):
        raise LookupError("a question has no answer")
    for received in parcel.characters:
        theirs = received.sheet
        mine = records.get(CHARACTERS, theirs.id) or theirs
        kept = {
            Choice.MINE: mine,
            Choice.THEIRS: theirs,
            Choice.THEIR_WOUNDS: life.rewritten(theirs, mine),
        }[choices.get(theirs.id, Choice.THEIRS)]
        records.put(CHARACTERS, theirs.id, kept)
        lineage = records.get(LINEAGES, theirs.id) or Lineage()
        # A version already seen tells nothing new; going back to it counts as a change made here.
        if received.versions[-1] not in lineage.versions:
            own = (v for v in lineage.versions if v not in received.versions)
            versions = (*received.versions[:-1], *own, received.versions[-1])[-MAX_VERSIONS:]
            lineage = replace(lineage, versions=versions, fingerprint=_fingerprint(theirs))
            records.put(LINEAGES, theirs.id, lineage)
    if parcel.party:
        records.put(PARTIES, parcel.party.id, parcel.party)
    if parcel.rules:
        records.put(RULES, "", parcel.rules)
