"""A fight's log. It only grows: an undone entry stays in it, marked as such."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from app.data.model import Entry
from app.data.records import Records
from app.data.shelves import LOG_SIZES, LOGS
from core.events import Wounded


def size(records: Records, fight_id: str) -> int:
    """The saved size is trusted only if the entries do end there."""

    def exists(number: int) -> bool:
        return records.text(f"{LOGS.prefix}{fight_id}/{number}") is not None

    known = records.get(LOG_SIZES, fight_id)
    if known and exists(known - 1) and not exists(known):
        return known
    ids = filter(LOGS.ids.fullmatch, records.ids(LOGS, f"{fight_id}/"))
    return max((int(entry_id.partition("/")[2]) + 1 for entry_id in ids), default=0)


def get(records: Records, fight_id: str, number: int) -> Entry | None:
    return records.get(LOGS, f"{fight_id}/{number}")


def put(records: Records, fight_id: str, number: int, entry: Entry) -> None:
    records.put(LOGS, f"{fight_id}/{number}", entry)


def append(records: Records, fight_id: str, entry: Entry) -> int:
    number = size(records, fight_id)
    put(records, fight_id, number, entry)
    records.put(LOG_SIZES, fight_id, number + 1)
    return number


def entries(records: Records, fight_id: str, numbers: Iterable[int]) -> Iterator[tuple[int, Entry]]:
    for number in numbers:
        entry = get(records, fight_id, number)
        if entry:
            yield number, entry


def standing_wound(entry: Entry) -> Wounded | None:
    """The entry's wound, unless it has been undone or corrected."""
    wounds = (event for event in entry.events if isinstance(event, Wounded))
    return None if entry.undone or entry.corrected else next(wounds, None)


def find_wound(records: Records, fight_id: str, serial: int) -> int | None:
    """The number of the entry in which a wound stands."""
    for number, entry in entries(records, fight_id, range(size(records, fight_id))[::-1]):
        wound = standing_wound(entry)
        if wound and wound.serial <= serial:
            return number if wound.serial == serial else None
    return None


def mark_corrected(records: Records, fight_id: str, number: int) -> None:
    entry = get(records, fight_id, number)
    if entry:
        put(records, fight_id, number, replace(entry, corrected=True))
