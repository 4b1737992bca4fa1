"""Typed records over the device's storage, read when first needed and saved all or nothing."""

from typing import Any

from app.device import Storage
from app.model.library import Damaged, new_id
from app.storage import codec, record_checks, schema
from app.storage.schema import DAMAGED, FORMAT, VERSION, RecordKind

Texts = dict[str, str | None]
"""Records by key, where `None` stands for one that is not there."""


class Records:
    """Only `commit` writes to the storage."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._values: dict[str, Any] = {}
        self._listed: dict[str, set[str]] = {}
        """The stored keys of a kind. Asking the storage goes through every key that it has."""
        self._tentative: Texts = {}
        """What a rollback drops."""
        self._firm: Texts = {}
        """What waits for the next commit, whatever becomes of the rest."""
        self.found_damage = False
        self.commits = 0

    def text(self, key: str) -> str | None:
        return self._tentative[key] if key in self._tentative else self._firm_text(key)

    def _firm_text(self, key: str) -> str | None:
        return self._firm[key] if key in self._firm else self._storage.get(key)

    def ids(self, kind: RecordKind[Any], start: str = "") -> list[str]:
        prefix, unsaved = kind.prefix + start, self._firm | self._tentative
        if kind.cached and not start and prefix not in self._listed:
            self._listed[prefix] = set(self._storage.keys(prefix))
        stored = self._listed[prefix] if prefix in self._listed else self._storage.keys(prefix)
        keys = {*stored, *(key for key in unsaved if key.startswith(prefix))}
        present = (key for key in keys if unsaved.get(key, "") is not None)
        return sorted(key.removeprefix(kind.prefix) for key in present)

    def get[T](self, kind: RecordKind[T], record_id: str = "") -> T | None:
        key = kind.prefix + record_id
        if key in self._values:
            value: T | None = self._values[key]
            return value
        text = self.text(key)
        try:
            value = None if text is None else record_checks.read(kind, record_id, text)
        except codec.UnreadableError:
            kept_as = self._set_aside(key, text or "")
            value = self.get(kind, kept_as) if kind.prefix == DAMAGED.prefix else None
        if kind.cached:
            self._values[key] = value
        return value

    def all[T](self, kind: RecordKind[T]) -> list[T]:
        values = (self.get(kind, record_id) for record_id in self.ids(kind))
        return [value for value in values if value is not None]

    def put[T](self, kind: RecordKind[T], record_id: str, value: T | None) -> None:
        """`None` deletes."""
        key = kind.prefix + record_id
        if kind.cached:
            old = self.get(kind, record_id)
            if old is value or old == value:
                return
        self.put_text(key, None if value is None else codec.dumps(value))
        if kind.cached:
            self._values[key] = value

    def put_text(self, key: str, text: str | None) -> None:
        unread = key not in self._values and key not in self._tentative
        kind = schema.kind_of(key) if unread else None
        # Reading first sets a damaged record aside, where this write cannot reach it. A log or a
        # history that is being thrown away is not worth that time.
        if kind and (kind.cached or text is not None):
            self.get(kind, key.removeprefix(kind.prefix))
        self._tentative[key] = text
        self._values.pop(key, None)

    def put_texts(self, texts: Texts) -> None:
        for key, text in texts.items():
            self.put_text(key, text)

    def replaced(self) -> Texts:
        """What a rollback would bring back."""
        earlier = ((key, self._firm_text(key)) for key in self._tentative)
        return {key: text for key, text in earlier if text != self._tentative[key]}

    def make_firm(self) -> None:
        """Put the changes so far beyond a rollback. They are saved with the next commit."""
        self._firm |= self._tentative
        self._tentative = {}

    def commit(self) -> None:
        if self._tentative or self._firm:
            self.put(VERSION, "", FORMAT)
            changes = self._firm | self._tentative
            self._storage.write(changes)
            self.commits += 1
            for prefix, keys in self._listed.items():
                for key in (key for key in changes if key.startswith(prefix)):
                    (keys.discard if changes[key] is None else keys.add)(key)
            self._firm, self._tentative = {}, {}

    def rollback(self) -> None:
        for key in self._tentative:
            self._values.pop(key, None)
        self._tentative = {}

    def _set_aside(self, key: str, text: str) -> str:
        """Outside any step, so that neither a rollback nor an undo loses it."""
        kept_as = new_id()
        kept = Damaged(codec.writable(key), codec.writable(text))
        self._firm[DAMAGED.prefix + kept_as] = codec.dumps(kept)
        # Under a tentative text lies a saved one, which a rollback must find again.
        (self._tentative if key in self._tentative else self._firm)[key] = None
        self.found_damage = True
        return kept_as
