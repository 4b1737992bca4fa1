"""Applies a migration to records, and to the records inside each step of undo.

A migration works on JSON, never on today's classes, so that it stays right when those change.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from app.storage import codec, history

Json = Any
State = Mapping[str, str]
"""All the records as they were at some moment, in the old format."""
MALFORMED = (ValueError, TypeError, LookupError, AttributeError)
_STEP = "step/"


@dataclass(frozen=True, slots=True)
class Migration:
    convert: Callable[[str, State], dict[str, Json] | None]
    """What the record under a key becomes, by new key. `None` leaves it as it is."""
    renamed: Callable[[str], str]
    """The new key of a record."""
    entangled: Callable[[State], Iterable[str]]
    """The keys whose conversion takes something over from another record."""
    step: Callable[[Json], Json]
    """Converts all of a step but its records."""
    parcel: Callable[[str], str]
    """Converts the content of a code."""


def migrated(old: State, migration: Migration) -> dict[str, str]:
    new: dict[str, str] = {}
    for key in old:
        new |= _converted(key, old, migration)
    try:
        cursor = codec.parse(old.get("cursor", "{}"))
        first, at, end = (cursor.get(name, 0) for name in ("first", "next", "end"))
        ways = (range(first, at)[::-1], range(at, end))
    except MALFORMED:
        return new
    for numbers in ways:
        state = dict(old)
        for number in numbers:
            key = f"{_STEP}{number}"
            try:
                new[key] = _step(codec.parse(state[key]), state, migration)
            except MALFORMED:
                break  # Undo stops at a damaged step.
    return new


def _converted(key: str, state: State, migration: Migration) -> dict[str, str]:
    """A damaged record stays as it is, and is set aside when it is read."""
    try:
        values = migration.convert(key, state)
    except MALFORMED:
        values = None
    if values is None:
        return {migration.renamed(key): state[key]}
    return {new_key: codec.encode(value) for new_key, value in values.items()}


def _step(step: Json, state: dict[str, str], migration: Migration) -> str:
    """Converts a step, and moves `state` across it."""
    other_side = history.unpacked(step.pop("packed")) if "packed" in step else step["records"]
    keys = {*other_side, *migration.entangled(state)}
    for key, text in other_side.items():
        if text is None:
            state.pop(key, None)
        else:
            state[key] = text
    records = {}
    # Steps that were packed inside this one come next, and are then kept on their own.
    for key in sorted(keys.union(migration.entangled(state))):
        if not key.startswith(_STEP):
            new_key = migration.renamed(key)
            records[new_key] = _converted(key, state, migration)[new_key] if key in state else None
    return codec.encode(migration.step(step) | {"records": records})
