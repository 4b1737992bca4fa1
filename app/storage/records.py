"""Typed records over the device's storage, read when first needed and saved all or nothing."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from app.data import codec, shelves, soundness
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
            value = None if text is None else soundness.read(shelf, record_id, text)
        except codec.UnreadableError:
            kept_as = self._set_aside(key, text or "")
            value = self.get(shelf, kept_as) if shelf.prefix == DAMAGED.prefix else None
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
            old = self.get(shelf, record_id)
            if old is value or old == value:
                return
        self.put_text(key, None if value is None else codec.dumps(value))
        if shelf.cached:
            self._values[key] = value

    def put_text(self, key: str, text: str | None) -> None:
        unread = key not in self._values and key not in self._unsaved
        shelf = shelves.holding(key) if unread else None
        # Reading first sets a damaged record aside, where this write cannot reach it. A log or a
        # history that is being thrown away is not worth that time.
        if shelf and (shelf.cached or text is not None):
            self.get(shelf, key.removeprefix(shelf.prefix))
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

    def _set_aside(self, key: str, text: str) -> str:
        """At once and outside any step, so that neither a rollback nor an undo loses it."""
        kept_as = new_id()
        kept = codec.dumps(Damaged(codec.writable(key), codec.writable(text)))
        changes: dict[str, str | None] = {DAMAGED.prefix + kept_as: kept}
        # Under an unsaved text lies a saved one, which a rollback must find again.
        (self._unsaved if key in self._unsaved else changes)[key] = None
        self._storage.write(changes)
        self.found_damage = True
        return kept_as
