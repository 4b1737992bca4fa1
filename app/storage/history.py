"""The steps of undo and redo, kept across launches."""

import base64
import json
import zlib
from dataclasses import replace

from app.model.history import MAX_STEPS, Cursor, Step
from app.storage.records import Records, Texts
from app.storage.schema import CURSOR, STEPS

_PACKED_FROM = 20_000
"""Characters. No step of ordinary play comes near it."""


def cursor(records: Records) -> Cursor:
    return records.get(CURSOR) or Cursor()


def can_undo(records: Records) -> bool:
    at = cursor(records)
    return at.first < at.next


def can_redo(records: Records) -> bool:
    at = cursor(records)
    return at.next < at.end


def to_undo(records: Records) -> Step | None:
    return records.get(STEPS, str(cursor(records).next - 1)) if can_undo(records) else None


def to_redo(records: Records) -> Step | None:
    return records.get(STEPS, str(cursor(records).next)) if can_redo(records) else None


def add(records: Records, step: Step, other_side: Texts, *, make_room: bool = False) -> None:
    """To `make_room`, the earlier steps are packed inside this one, and come back with its undo."""
    at = cursor(records)
    end = at.next + 1
    first = max(at.first, end - MAX_STEPS)
    earlier = [STEPS.prefix + str(number) for number in range(first, at.next) if make_room]
    other_side = other_side | {key: text for key in earlier if (text := records.text(key))}
    records.put_texts(dict.fromkeys(earlier))
    for forgotten in (*range(at.first, first), *range(end, at.end)):
        records.put(STEPS, str(forgotten), None)
    keep(records, at.next, step, other_side)
    records.put(CURSOR, "", Cursor(first, end, end))


def keep(records: Records, number: int, step: Step, other_side: Texts) -> None:
    holds_steps = any(key.startswith(STEPS.prefix) for key in other_side)
    if holds_steps or sum(len(text or "") for text in other_side.values()) >= _PACKED_FROM:
        packed = base64.b64encode(zlib.compress(json.dumps(other_side).encode())).decode()
        step = replace(step, records={}, packed=packed)
    else:
        step = replace(step, records=other_side, packed="")
    records.put(STEPS, str(number), step)


def unpacked(packed: str) -> Texts:
    try:
        texts: Texts = json.loads(zlib.decompress(base64.b64decode(packed)))
    except zlib.error as error:
        raise ValueError(packed) from error
    return texts


def other_side(records: Records, step: Step) -> Texts | None:
    """`None` if it is damaged. Steps packed in it that have since been forgotten are left out."""
    if not step.packed:
        return step.records
    try:
        texts = unpacked(step.packed)
    except ValueError:
        return None
    first = cursor(records).first

    def forgotten(key: str) -> bool:
        return key.startswith(STEPS.prefix) and int(key.removeprefix(STEPS.prefix)) < first

    return {key: text for key, text in texts.items() if not forgotten(key)}
