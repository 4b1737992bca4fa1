"""Undo and redo for everything, kept across launches."""

from dataclasses import replace

from app.data.model import MAX_STEPS, Cursor, Step
from app.data.records import Records
from app.data.shelves import CURSOR, STEPS
from core.decks import Rolls


def cursor(records: Records) -> Cursor:
    return records.get(CURSOR) or Cursor()


def can_undo(records: Records) -> bool:
    at = cursor(records)
    return at.first < at.next


def can_redo(records: Records) -> bool:
    at = cursor(records)
    return at.next < at.end


def add(records: Records, step: Step, *, merge: bool = False) -> None:
    """With `merge`, one undo takes back both this step and the one before it."""
    at = cursor(records)
    last = records.get(STEPS, str(at.next - 1)) if merge else None
    if last:
        merged = replace(last, subject=step.subject, records=step.records | last.records)
        records.put(STEPS, str(at.next - 1), merged)
        return
    end = at.next + 1
    first = max(at.first, end - MAX_STEPS)
    for forgotten in (*range(at.first, first), *range(end, at.end)):
        records.put(STEPS, str(forgotten), None)
    records.put(STEPS, str(at.next), step)
    records.put(CURSOR, "", Cursor(first, end, end, at.returned.after(step.rolls)))


def undo(records: Records) -> Step | None:
    if not can_undo(records):
        return None
    at = cursor(records)
    step = _swap(records, at.next - 1)
    if step is None:
        # Steps before a damaged one no longer fit the data.
        records.put(CURSOR, "", replace(at, first=at.next))
    else:
        returned = step.rolls.then(at.returned)
        records.put(CURSOR, "", replace(at, next=at.next - 1, returned=returned))
    return step


def redo(records: Records) -> Step | None:
    if not can_redo(records):
        return None
    at = cursor(records)
    step = _swap(records, at.next)
    if step is None:
        records.put(CURSOR, "", replace(at, end=at.next))
    else:
        returned = at.returned.after(step.rolls)
        records.put(CURSOR, "", replace(at, next=at.next + 1, returned=returned))
    return step


def returned_rolls(records: Records) -> Rolls:
    return cursor(records).returned


def _swap(records: Records, number: int) -> Step | None:
    step = records.get(STEPS, str(number))
    if step:
        with records.watching() as other_side:
            for key, text in step.records.items():
                records.put_text(key, text)
        records.put(STEPS, str(number), replace(step, records=other_side))
    return step
