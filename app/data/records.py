"""Typed records over the device's storage, read when first needed and saved all or nothing."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from app.data import codec
from app.data.model import Damaged
from app.data.shelves import DAMAGED, FORMAT, VERSION, Shelf
from app.device import Storage

T = TypeVar("T")


def new_id() -> str:
    return secrets.token_hex(6)


class Records:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._values: dict[str, Any] = {}
        self._unsaved: dict[str, str | None] = {}
        self._replaced: dict[str, str | None] | None = None
        self.found_damage = False

    def is_newer(self) -> bool:
        """Whether a later release wrote this data. If so, nothing else may be asked of it."""
        return (self.get(VERSION) or FORMAT) > FORMAT

    def text(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self._storage.get(key)

    def ids(self, shelf: Shelf[Any], start: str = "") -> list[str]:
        prefix = shelf.prefix + start
        keys = {*self._storage.keys(prefix), *(k for k in self._unsaved if k.startswith(prefix))}
        present = (key for key in keys if self._unsaved.get(key, "") is not None)
        return sorted(key.removeprefix(shelf.prefix) for key in present)

    def get(self, shelf: Shelf[T], record_id: str = "") -> T | None:
        key = shelf.prefix + record_id
        if key in self._values:
            value: T | None = self._values[key]
            return value
        text = self.text(key)
        try:
            value = None if text is None else codec.loads(text, shelf.kind)
        except codec.UnreadableError:
            self._set_aside(key, text or "")
            value = None
        if shelf.cached:
            self._values[key] = value
        return value

    def all(self, shelf: Shelf[T]) -> list[T]:
        values = (self.get(shelf, record_id) for record_id in self.ids(shelf))
        return [value for value in values if value is not None]

    def put(self, shelf: Shelf[T], record_id: str, value: T | None) -> None:
        """`None` deletes."""
        key = shelf.prefix + record_id
        if shelf.cached:
            # Reading first sets a damaged record aside, where this write cannot reach it.
            old = self.get(shelf, record_id)
            if old is value or old == value:
                return
        self.put_text(key, None if value is None else codec.dumps(value))
        if shelf.cached:
            self._values[key] = value

    def put_text(self, key: str, text: str | None) -> None:
        if self._replaced is not None and key not in self._replaced:
            self._replaced[key] = self.text(key)
        self._unsaved[key] = text
        self._values.pop(key, None)

    @contextmanager
    def watching(self) -> Iterator[dict[str, str | None]]:
        """Collect what the records changed in this block held before it."""
        self._replaced = {}
        try:
            yield self._replaced
        finally:
            self._replaced = None

    def commit(self) -> None:
        if self._unsaved:
            self.put(VERSION, "", FORMAT)
            self._storage.write(self._unsaved)
            self._unsaved = {}

    def rollback(self) -> None:
        for key in self._unsaved:
            self._values.pop(key, None)
        self._unsaved = {}

    def _set_aside(self, key: str, text: str) -> None:
        """At once and outside any step, so that neither a rollback nor an undo loses it."""
        self._unsaved.pop(key, None)
        kept = codec.dumps(Damaged(key, text.encode(errors="backslashreplace").decode()))
        self._storage.write({DAMAGED.prefix + new_id(): kept, key: None})
        self.found_damage = True
