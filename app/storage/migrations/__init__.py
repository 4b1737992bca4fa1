"""Bringing what an earlier release saved to today's format, one format at a time."""

from app.device import Storage
from app.storage.migrations import to_format_2
from app.storage.migrations.driver import Migration, migrated
from app.storage.schema import FORMAT, VERSION

_FROM: dict[int, Migration] = {1: to_format_2.MIGRATION}


def saved_format(storage: Storage) -> int:
    """An empty device, or one whose number is damaged, counts as up to date."""
    text = storage.get(VERSION.prefix) or ""
    return int(text) if text.isascii() and text.isdecimal() and int(text[:9]) else FORMAT


def upgraded(records: dict[str, str], old_format: int) -> dict[str, str]:
    for number in range(old_format, FORMAT):
        records = migrated(records, _FROM[number])
    return records


def upgrade(storage: Storage) -> None:
    """All in one write, so that a launch that is killed leaves the old data whole."""
    old_format = saved_format(storage)
    if old_format < FORMAT:
        old = {key: storage.get(key) or "" for key in storage.keys("")}
        new = upgraded(old, old_format) | {VERSION.prefix: str(FORMAT)}
        storage.write({key: new.get(key) for key in old | new if old.get(key) != new.get(key)})


def upgraded_parcel(content: str, old_format: int) -> str:
    for number in range(old_format, FORMAT):
        content = _FROM[number].parcel(content)
    return content
