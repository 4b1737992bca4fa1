"""Telling which of two values of a field came later, with no clock to trust.

A value gets a random stamp when it first travels, and carries the stamps of the values that it
replaced. Where stamps have been forgotten, the worst that follows is a question.
"""

import secrets

from app.model.exchange import Lineage, Shareable, Stamps, Versions
from app.storage.input_checks import MAX_STAMPS, MAX_VERSIONED_FIELDS
from app.transfer.fields import WOUNDS, differing
from core.fight import HouseRules

WITHHELD: Stamps = ("withheld",)
"""Of a value that was left out of a code. Any other replaces it."""
_FROM_THE_BOOK = Lineage(Versions(("book",)), HouseRules())
"""Every table's rules descend from the same ones."""


def stamped(lineage: Lineage | None, thing: Shareable, last_wound: int = 0) -> Lineage:
    """The lineage, with a new stamp on each field that has changed since it was written."""
    stamp = secrets.token_hex(3)
    lineage = lineage or (_FROM_THE_BOOK if isinstance(thing, HouseRules) else None)
    if lineage is None:
        return Lineage(Versions((stamp,)), thing, last_wound)
    old = lineage.versions
    if lineage.base is None or type(lineage.base) is not type(thing):
        return Lineage(Versions(_after(old.common, stamp)), thing, last_wound)
    changed = differing(lineage.base, thing)
    # A wound that was dealt and healed again leaves no difference, but is news all the same.
    changed += [WOUNDS] * (last_wound != lineage.last_wound)
    own = old.own | {name: _after(old.of(name), stamp) for name in changed}
    return Lineage(bounded(Versions(old.common, own)), thing, last_wound, lineage.refused)


def bounded(versions: Versions) -> Versions:
    own = {name: stamps for name, stamps in versions.own.items() if stamps != versions.common}
    if len(own) > MAX_VERSIONED_FIELDS:
        return Versions((secrets.token_hex(3),))
    return Versions(versions.common, own)


def _after(stamps: Stamps, stamp: str) -> Stamps:
    return (*stamps, stamp)[-MAX_STAMPS:]


def supersedes(later: Stamps, earlier: Stamps) -> bool:
    if WITHHELD in (later, earlier):
        return later != WITHHELD
    return earlier[-1] in later and later[-1] not in earlier


def joined(winner: Stamps, loser: Stamps) -> Stamps:
    """The stamps of a value that has replaced another, or turned out to equal it."""
    return _after((*winner[:-1], *(stamp for stamp in loser if stamp not in winner)), winner[-1])


def reconciled(mine: Stamps, theirs: Stamps) -> Stamps:
    """For two equal values."""
    return joined(mine, theirs) if supersedes(mine, theirs) else joined(theirs, mine)
